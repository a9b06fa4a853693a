#include "scurry/plate.h"

#include <stdlib.h>

void plate_free(Plate *plate)
{
    free(plate->bytes);
    free(plate->palette);
    *plate = (Plate){0};
}

/* Most of our art is flat, so eight pixels at a time are tried for being alike. */
static void colour_row(const uint32_t *palette, const uint8_t *indexes, size_t count, uint8_t *out)
{
    enum { BLOCK = 8 };
    size_t x = 0;
    for (uint64_t block; x + BLOCK <= count; x += BLOCK) {
        memcpy(&block, indexes + x, BLOCK);
        uint32_t word = palette[indexes[x]], words[BLOCK] = {word, word, word, word, word, word, word, word};
        for (size_t i = 1; block != indexes[x] * UINT64_C(0x0101010101010101) && i < BLOCK; i++)
            words[i] = palette[indexes[x + i]];
        memcpy(out + 4 * x, words, sizeof words);
    }
    for (; x < count; x++)
        memcpy(out + 4 * x, &palette[indexes[x]], 4);
}

Pixels plate_cut(const Plate *plate, Rect part)
{
    Pixels cut = pixels_new((int)part.width, (int)part.height);
    for (int y = 0; y < cut.height; y++) {
        size_t first = (size_t)(part.y + y) * (size_t)plate->width + (size_t)part.x;
        if (plate->palette)
            colour_row(plate->palette, plate->bytes + first, (size_t)cut.width, pixel_at(&cut, 0, y));
        else
            memcpy(pixel_at(&cut, 0, y), plate->bytes + 4 * first, 4 * (size_t)cut.width);
    }
    return cut;
}
