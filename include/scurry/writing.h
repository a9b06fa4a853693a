/* What setting text needs to know of the world's scripts. */
#ifndef SCURRY_WRITING_H
#define SCURRY_WRITING_H

#include "scurry/text.h"

/* Takes the next character off `rest`, which must not be empty. Accents that follow a letter are made one with it
 * wherever Unicode has such a character, and so are the parts of a Korean syllable. */
uint32_t writing_next(Span *rest);

typedef enum WritingKind {
    WRITING_PLAIN,
    WRITING_SQUARE, /* Chinese, Japanese and Korean */
    WRITING_MARK,   /* it lies over or under the one before */
    WRITING_BLANK,  /* a space or a control character */
    WRITING_UNSEEN, /* it takes no room, as a joiner or a soft hyphen */
} WritingKind;

WritingKind writing_kind(uint32_t character);

/* Whether its script runs from right to left, or joins and reorders its letters, as those of India do. */
bool writing_needs_shaping(uint32_t character);

/* Takes off `rest` all up to the next place where a line may end, with any space that is there. Chinese and Japanese
 * have such a place between most characters, but no line starts with a full stop or ends with an opening bracket. */
Span writing_next_word(Span *rest);

#endif
