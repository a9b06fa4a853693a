/* The gameplay files of each release, which are built into the game from editions/. */
#ifndef SCURRY_EDITION_H
#define SCURRY_EDITION_H

#include "scurry/content.h"

/* The replay of a run of one tick, which carries them. */
typedef struct EditionFile {
    const unsigned char *bytes;
    size_t size;
} EditionFile;

extern const EditionFile edition_files[];
extern const int edition_count;

/* Numbers go from 1 to edition_count. */
Sources edition_sources(int number);
/* The index of the file of that kind and name, or -1. Any folder in `path` is passed over. */
int edition_find(const Sources *edition, SourceKind kind, const char *path);
/* The same, if it has that text too. */
int edition_find_same(const Sources *edition, const Source *source);
/* The one that has most of these files as they are; of several, the latest. */
Sources edition_nearest(const Sources *sources, int *number);

#endif
