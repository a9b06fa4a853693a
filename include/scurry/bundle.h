/* Text files held in memory, by their paths in a resource folder, such as "chunks/pit.chunk". It is a pack of text
 * alone: what a course link carries, and what the editor plays and sends. */
#ifndef SCURRY_BUNDLE_H
#define SCURRY_BUNDLE_H

#include <stdbool.h>

typedef struct TextFile {
    char *name, *text;
} TextFile;

/* Starts as {0}. The files are in the order of their names' bytes. */
typedef struct Bundle {
    TextFile *files;
    int count;
} Bundle;

/* Adds a copy, in place of any file of that name. */
void bundle_put(Bundle *bundle, const char *name, const char *text);
/* NULL if there is no such file. */
const char *bundle_text(const Bundle *bundle, const char *name);
Bundle bundle_copy(const Bundle *bundle);
void bundle_free(Bundle *bundle);

#endif
