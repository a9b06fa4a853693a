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

enum { MAX_SWINGS = 16 };

/* A vine that the hero may have caught. Its speed is in pixels a tick. */
typedef struct Catch {
    const Item *vine;
    double shortest_rope, speed;
} Catch;

/* A scan in progress, for free(). */
typedef struct Scan Scan;

/* Unless `stop_x` is INFINITY it follows no hero past its landing, and so finds a barrier once all have landed. */
Scan *scan_new(const Content *content, const Chunk *chunk, double speed_px_s, double stop_x);
const Landings *scan_landings(const Scan *scan);

/* Before it begins: it sets out from a floor instead, as fast as the chunk could ever make a hero. Its landings are
 * then all the level ground that it crosses, and a barrier shows that there is no way on from any of them. */
void scan_start_at(Scan *scan, double x, double y);

/* Before it begins: it follows no hero who catches this vine, so a barrier shows that every route does. */
void scan_stop_at(Scan *scan, const Item *vine);
const Catch *scan_catch(const Scan *scan); /* which bounds every catch of that vine */

/* Goes on by a tick of running, and adds what that cost to `steps`. True once `out` is known. */
bool scan_advance(Scan *scan, int64_t *steps, Barrier *out);

/* All of it at once. */
Barrier barrier_find(const Content *content, const Chunk *chunk, double speed_px_s);

#endif
