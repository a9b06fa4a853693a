/* What to do next from a situation on the trail. A plan depends on the situation alone, so plans are cached. */
#ifndef SCURRY_SOLVE_PLANNER_H
#define SCURRY_SOLVE_PLANNER_H

#include "search.h"

enum { PLAN_STEPS = 400000 }; /* after this many, a plan makes do with a smaller window, or with none */

/* `move` on any of `window` ticks, the first of which is `wait` ticks away. With MOVE_WAIT, nothing: for `wait` ticks,
 * or if that is 0 for the rest of the chunk. */
typedef struct Intent {
    int16_t wait;
    int16_t seen; /* ticks until what it answers comes into view; below 0 if that was earlier */
    uint8_t move, window;
    uint8_t needed; /* the hero is lost without it */
    uint8_t known;  /* 0 in an empty slot */
} Intent;

/* Any number of threads may share one. When it is full, new plans push old ones out. */
typedef struct PlanCache PlanCache;

PlanCache *plan_cache_new(int slots);
void plan_cache_free(PlanCache *cache);

typedef struct Planner {
    Search search;
    PlanCache *cache;
    bool human; /* it looks for the whole of a window, and for none of it that a second move must put right */
    bool greedy;
    int64_t began; /* Graph.steps when the search for the plan in hand began, or -1 */
} Planner;

/* False if `slice_steps` ran out first; asking again goes on from there. */
bool planner_plan(Planner *planner, int chunk, double speed_px_s, const Situation *situation, int64_t slice_steps,
                  Intent *out);

/* True the first time that it is asked about a chunk and a speed. */
bool planner_is_new(Planner *planner, int chunk, double speed_px_s);

#endif
