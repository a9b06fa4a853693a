/* Numbers to and from text, the same in every locale. */
#ifndef SCURRY_NUMBER_H
#define SCURRY_NUMBER_H

#include "scurry/text.h"

typedef enum NumberResult {
    NUMBER_OK,
    NUMBER_MALFORMED,
    NUMBER_AMBIGUOUS, /* such as 1,200: a decimal comma or a thousands separator */
} NumberResult;

/* A finite decimal number, with a point or a comma and an optional exponent. */
NumberResult number_parse(Span text, double *value);

/* Takes `unit`, in any of its spellings, off the end of a number. `unit` may be NULL. */
Span number_without_unit(Span text, const char *unit);

/* Digits alone, for values that a double would round. False if malformed or above `max`. */
bool number_parse_whole(Span text, uint64_t max, uint64_t *value);

typedef struct NumberText {
    char text[40];
} NumberText;

/* With a point, at most `decimals` (0 to 9) places and no trailing zeros: valid in JSON and in our own files. */
NumberText number_text(double value, int decimals);

#endif
