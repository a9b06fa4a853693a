/* Picking chunks by their pictures. */
#ifndef SCURRY_PICKER_PAGE_H
#define SCURRY_PICKER_PAGE_H

#include "gallery.h"

/* The page that opens the picker keeps this first in its state. */
typedef struct Stringing {
    Gallery gallery;
    Draft *level;
    int chosen; /* what is picked goes after this chunk, and is then the chosen one */
} Stringing;

extern const Page picker_page, chunk_page;

/* It makes a copy of one of the game's own, and opens that. */
extern const Page copy_picker_page;

#endif
