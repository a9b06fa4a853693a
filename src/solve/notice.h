/* How long hazards are in view, at the speed at which they really close. */
#ifndef SCURRY_SOLVE_NOTICE_H
#define SCURRY_SOLVE_NOTICE_H

#include "search.h"

typedef struct Notice {
    int ticks;   /* the least, or NOTICE_TICKS if none has less */
    double x, y; /* where the hero meets that hazard */
} Notice;

enum { WATCH_HISTORY = NOTICE_TICKS + 1, WATCHED = CHUNK_MAX_MOVERS + CHUNK_MAX_ENEMIES };

/* Follows a fair route through the search's chunk, with every slide that leaves it fair. Chunks on which nothing moves
 * but enemies, and nothing adds speed, are held to the run's speeds instead. */
typedef struct Watch {
    const Content *content;
    SimState state;
    Move move;
    int crouch_hold, plan_tick, move_tick;
    double hero_x[WATCH_HISTORY];
    int seen_ticks[WATCHED]; /* how long each thing that moves has been in view and ahead; -1 once it is met */
    Notice least;
} Watch;

Watch watch_start(const Graph *graph);

/* False if the search was paused before `least` was known. */
bool watch_work(Watch *watch, Search *search);

#endif
