/* The fonts of a desktop. Each is opened when a character first leads to it. */
#include <stdlib.h>
#include <string.h>

#include "face.h"
#include "scurry/system_fonts.h"

struct Loan {
    SystemFont font;
    Face *face; /* NULL if it is of no use */
};

static Face *face_of(Borrowed *borrowed, SystemFont font)
{
    for (int i = 0; i < borrowed->count; i++)
        if (borrowed->loans[i].font.index == font.index && strcmp(borrowed->loans[i].font.path, font.path) == 0)
            return borrowed->loans[i].face;
    Face *face = face_stream(font.path, font.index);
    *MEM_PUSH(borrowed->loans, borrowed->count) = (struct Loan){font, face};
    return face;
}

Face *face_borrow(Borrowed *borrowed, uint32_t character)
{
    SystemFont font;
    for (int rank = 0; system_font_for(character, rank, &font); rank++) {
        Face *face = face_of(borrowed, font);
        if (face && face->advance(face, character) >= 0)
            return face;
    }
    return NULL;
}

void faces_return(Borrowed *borrowed)
{
    for (int i = 0; i < borrowed->count; i++)
        if (borrowed->loans[i].face)
            borrowed->loans[i].face->close(borrowed->loans[i].face);
    free(borrowed->loans);
}
