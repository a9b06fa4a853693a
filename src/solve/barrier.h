/* Places that no player gets past, found with no search: pits too wide, walls too high, roofs too low. It scans along
 * the chunk with a bound on where the hero could be, so what it finds is a proof that there is no route. */
#ifndef SCURRY_SOLVE_BARRIER_H
#define SCURRY_SOLVE_BARRIER_H

#include "scurry/sim.h"

typedef struct Barrier {
    bool found;
    double x, y; /* the last footing before it */
} Barrier;

enum { MAX_LANDINGS = 64 };

/* Where a hero may first stand at or after `from_x`: on a floor that does not move, with no speed but the trail's. */
typedef struct Landings {
    double from_x;
    struct Landing {
        const Item *floor;
        double from_x, to_x;
    } items[MAX_LANDINGS];
    int count;
    bool hurried; /* it may have gained or lost time on plain running */
    bool swung;   /* it may be any part of a tick out of step with plain running */
} Landings;

/* A scan in progress, for free(). */
typedef struct Scan Scan;

/* Unless `stop_x` is INFINITY it follows no hero past its landing, and so finds a barrier once all have landed. */
Scan *scan_new(const Content *content, const Chunk *chunk, double speed_px_s, double stop_x);
const Landings *scan_landings(const Scan *scan);

/* Goes on by a tick of running, and adds what that cost to `steps`. True once `out` is known. */
bool scan_advance(Scan *scan, int64_t *steps, Barrier *out);

/* All of it at once. */
Barrier barrier_find(const Content *content, const Chunk *chunk, double speed_px_s);

#endif
