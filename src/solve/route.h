/* One way through a chunk that has been proved, traced a slice at a time. */
#ifndef SCURRY_SOLVE_ROUTE_H
#define SCURRY_SOLVE_ROUTE_H

#include "search.h"

typedef struct Tracer {
    SimState state;
    int crouch_hold, window;
    Plan plan;
    int move_tick, plan_tick;
    int64_t widen_until; /* in Graph.steps; 0 between plans */
    Route route;         /* the caller's to free */
} Tracer;

Tracer tracer_start(const Graph *graph, int window);

/* False if the search was paused first. */
bool tracer_work(Tracer *tracer, Search *search);

#endif
