/* A link's bytes as letters and digits, which no chat takes for markup or for the end of an address. The envelope is
 * the same in every format, so any release can tell a newer link from a damaged one. */
#ifndef SCURRY_LETTERS_H
#define SCURRY_LETTERS_H

#include "scurry/diag.h"
#include "scurry/mem.h"

enum { LINK_FORMAT = 1 };

/* What messages call a link, in place of a file's name. */
#define LINK_PLACE WHOLE_FILE("link")

/* The whole link, for the caller to free. */
char *letters_write(const char *site, unsigned format, const Buffer *body);
/* Of the first link in `text`. */
bool letters_read(const char *text, Buffer *body, Diag *diag);
/* Whether `text` holds the start of a link's data. */
bool letters_are_in(const char *text);

#endif
