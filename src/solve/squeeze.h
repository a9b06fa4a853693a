/* An enemy that no hero gets past, because a roof leaves no room over it. An enemy of the trail goes its own way, so it
 * is known where it is on each tick that a hero could meet it. */
#ifndef SCURRY_SOLVE_SQUEEZE_H
#define SCURRY_SOLVE_SQUEEZE_H

#include "brink.h"

enum { SQUEEZE_TICKS = 16 }; /* that are looked at, of the time that a hero is beside an enemy */

typedef struct Squeeze {
    SimState scenery; /* with the hero out of the way */
    struct Rival {
        Box boxes[SQUEEZE_TICKS]; /* by tick, round and round */
        bool met, left;           /* some hero might come up to it, or get away from it, and live */
        bool behind;              /* every hero is past it or lost */
        double x, y;              /* the furthest that any hero meets it */
    } rivals[CHUNK_MAX_ENEMIES];
} Squeeze;

void squeeze_start(Squeeze *squeeze, const Graph *graph);

/* Goes on by a tick, and adds what that cost to Graph.steps. True once `out` is known. All must be known of `brinks`.
 */
bool squeeze_advance(Squeeze *squeeze, Graph *graph, const Brinks *brinks, Barrier *out);

#endif
