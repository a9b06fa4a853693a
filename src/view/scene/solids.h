/* The ground in view, as static shapes of a cosmetic Chipmunk space. */
#ifndef SCURRY_SOLIDS_H
#define SCURRY_SOLIDS_H

#include <chipmunk/chipmunk.h>

#include "contour.h"

enum { MAX_SOLIDS = 128 };

typedef struct Solids {
    cpSpace *space;
    cpPolyShape *shapes[MAX_SOLIDS];
    int count;
} Solids;

void solids_init(Solids *solids, cpSpace *space);

/* Before the space is freed. */
void solids_free(Solids *solids);

/* Replaces them by the soil, the slopes and the ledges of `contour`. */
void solids_lay(Solids *solids, const Contour *contour);

#endif
