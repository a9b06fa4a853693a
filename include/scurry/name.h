/* Names of files, as systems and people spell them. */
#ifndef SCURRY_NAME_H
#define SCURRY_NAME_H

#include "scurry/text.h"

/* An accent may be part of its letter, as keyboards type it, or follow it, as macOS saves the names of files.
 * NAME_FOLDED is the same for all spellings, in any letter case. */
typedef enum NameForm { NAME_COMPOSED, NAME_DECOMPOSED, NAME_FOLDED } NameForm;

/* For the caller to free. A name that is not UTF-8 stays as it is. */
char *name_in_form(Span name, NameForm form);
/* For text whose characters are counted or compared. It never grows. */
void name_compose(char *text);

/* The path of the file of that name in a folder, however it is spelt there, for the caller to free. If there is none,
 * it is spelt as given. */
char *name_find(const char *folder, const char *name);

bool name_is(const char *name, const char *other);

/* Whether a file is named as a copy of another is, by adding words to its name: "a - Copy.ini", "a (1).ini" and
 * "Copy of a.ini" for "a.ini". */
bool name_is_copy(const char *path, const char *original);

#endif
