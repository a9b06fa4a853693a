/* Text as people save it. Everything past text_decode() is valid UTF-8 with LF line ends. */
#ifndef SCURRY_TEXT_H
#define SCURRY_TEXT_H

#include <stdbool.h>
#include <stdint.h>

#include "scurry/diag.h"

/* Reads UTF-8, UTF-16 or Windows-1252, with or without a BOM, and with any line ends.
 * Returns a string to free, or NULL with a diagnostic if the bytes are not text. */
char *text_decode(const void *bytes, size_t size, const char *file, Diag *diag);

/* file_read() and text_decode() together. It warns if the letters look like those of another code page. */
char *text_read(const char *path, size_t limit, Diag *diag);

/* A piece of a longer string. */
typedef struct Span {
    const char *start, *end;
} Span;

Span span_of(const char *text);
size_t span_size(Span span);
char *span_copy(Span span);

/* Without the spaces, tabs and no-break spaces at either end. */
Span span_trim(Span span);

/* Compares without regard to the case of ASCII letters. */
bool span_is(Span span, const char *word);
bool text_is(const char *text, const char *word);

bool span_starts_with(Span text, const char *prefix);

/* The first of any of `characters`, or the end. */
const char *span_find_any(Span text, const char *characters);

/* Takes the next line off `rest`, without its LF. False when nothing is left. */
bool span_next_line(Span *rest, Span *line);

/* Takes the next word off `rest`. Words are set apart by blanks, line ends and any character of `separators`. */
bool span_next_word(Span *rest, const char *separators, Span *word);

/* The character at `*cursor`, which moves past it. A malformed byte gives U+FFFD. */
uint32_t text_next_character(const char **cursor, const char *end);

/* U+FFFD, which stands for a character that cannot be read or shown. */
#define TEXT_REPLACEMENT "\xEF\xBF\xBD"

/* The column of `at` in the line that begins at `line`. */
int text_column(const char *line, const char *at);

bool text_ends_with(const char *text, const char *suffix);

/* The entry of a NULL-ended list that equals `word` in any letter case, or -1. */
int text_find(Span word, const char *const *words);

/* How many typing slips lie between two words. */
int text_distance(Span typed, const char *word);

/* The entry of a NULL-ended list that is nearest to `typed`, or NULL if the list is empty. */
const char *text_nearest(Span typed, const char *const *words);

/* "a, b or c", for the caller to free. */
char *text_list(const char *const *words);

/* The start of what a user typed, made fit to quote in a message. */
typedef struct Excerpt {
    char text[168];
} Excerpt;

Excerpt text_excerpt(Span span);

#endif
