/* Which floors a hero could get onto if nothing were in its way, by the best leap from the brink of each. It knows
 * nothing of walls and roofs, as the scan of barrier.h does, but it measures a pit to within a few pixels. It also
 * knows that the first tick of a window is not the last chance to jump, so it can rule a window out where there is a
 * route. */
#ifndef SCURRY_SOLVE_BRINK_H
#define SCURRY_SOLVE_BRINK_H

#include "takeoff.h"

typedef struct Brinks {
    Haste haste;
    const Graph *graph;
    /* For each item, no wider window gets the hero onto it, over it or into its ride. 0 if none does. */
    uint8_t widest[CHUNK_MAX_ITEMS];
    uint8_t tried[CHUNK_MAX_ITEMS]; /* what that was when it was last leapt from */
    int through;                    /* the same for the end of the chunk */
    int next;                       /* no item before it is still to be leapt from; -1 at first */
    float hope_x[CHUNK_MAX_ITEMS];  /* a hero on it whose back is past here never gets to the end */
    int back;                       /* no item after it is still to be looked at for that */
    bool unbounded;                 /* something could take the hero anywhere, so nothing is known of the items */
    double last_x, last_y;          /* of the furthest footing */
    double highest;                 /* of any feet */
} Brinks;

/* False where nothing can be told; see haste_of(). */
bool brinks_start(Brinks *brinks, const Graph *graph);

/* Leaps from one more item, and adds what that cost to `steps`. True once all is known. */
bool brinks_advance(Brinks *brinks, int64_t *steps);

#endif
