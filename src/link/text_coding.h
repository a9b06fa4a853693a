/* The files in a link. The mixer first learns from the edition's own, and guesses a cell of a map from those round it.
 */
#ifndef SCURRY_TEXT_CODING_H
#define SCURRY_TEXT_CODING_H

#include "mixer.h"
#include "scurry/content.h"

typedef struct TextCoder {
    Mixer *mixer;
    const Sources *edition;
    size_t room; /* how many more bytes the texts may have */
    bool past_limit, taught;
} TextCoder;

/* Each gives what it has read for the caller to free, or NULL if it is writing or has failed. */
char *code_text(TextCoder *coder, const char *text);
/* The text of the file of that name. */
char *code_file(TextCoder *coder, const char *name, const char *text);

#endif
