/* An INI file that can be changed and written back with all else as it was: comments, order, and the keys that this
 * version does not know. */
#ifndef SCURRY_STORE_DOCUMENT_H
#define SCURRY_STORE_DOCUMENT_H

#include "scurry/ini.h"

typedef struct Line {
    char *text;
    char *section;     /* NULL for a comment or a blank line */
    char *key, *value; /* NULL for those, and for a heading */
    char *comment;     /* what follows the value, or NULL */
} Line;

/* Starts as {0}. */
typedef struct Document {
    Line *lines;
    int count;
    const char *last_section; /* NULL, or a heading that new sections go before */
} Document;

/* `ini` is `text` as parsed, with no mistake. */
Document document_from(const Ini *ini, const char *text, const char *last_section);
void document_free(Document *document);

/* For the caller to free. */
char *document_text(const Document *document);

/* NULL if it is not set. */
const char *document_get(const Document *document, const char *section, const char *key);

/* 0 unless it is a count: a whole number up to INT64_MAX. */
int64_t document_count(const Document *document, const char *section, const char *key);

/* A new key goes last in its section. A NULL value removes the key. */
void document_set(Document *document, const char *section, const char *key, const char *value);

/* The keys of a section in order: start with NULL, and stop at NULL. */
const Line *document_next(const Document *document, const char *section, const Line *after);

#endif
