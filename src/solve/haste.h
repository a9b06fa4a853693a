/* Bounds on how fast any hero of a proof goes along its chunk. Lengths are pixels, and times ticks. */
#ifndef SCURRY_SOLVE_HASTE_H
#define SCURRY_SOLVE_HASTE_H

#include "graph.h"

#define NUDGE_PX 0.25    /* in a tick, by which momentum brings the hero back into step; as in src/sim/momentum.c */
#define SWING_SPARE 1.05 /* of a swing's speed, for what whole ticks add to a pendulum */

enum { ROPE_STEP_PX = 16 }; /* as in src/sim/vine.c */

typedef struct Haste {
    const Tuning *tuning;
    const Chunk *chunk;
    double step;                    /* a tick of plain running */
    double dash_px;                 /* what a tick of a dash adds to that */
    int dash_ticks, cooldown_ticks; /* 0 and 1 where the chunk needs no dash */
    double unit;                    /* what one step of momentum adds */
    double most;                    /* of those steps */
} Haste;

/* False if the chunk needs more than jump, crouch and dash, or a dash is slow or does not hold its height. */
bool haste_of(const Graph *graph, Haste *out);

/* The steps of momentum that a hero at `x` can have. It falls smoothly along the way, and so is no whole number. */
double haste_momentum(const Haste *haste, double x);

/* What so much momentum can add to a tick. */
double haste_extra_px(const Haste *haste, double momentum);

/* The furthest that a tick takes a hero who has that much. */
double haste_stride(const Haste *haste, double momentum);

/* How far a tick on a vine could take a hero at `x`, or 0 if none swings there. */
double haste_swing_px(const Haste *haste, double x);

/* How far a hero gets in a time, at least and at most, if it stays short of `before_x`. */
typedef struct Travel {
    double least_px, most_px;
} Travel;

Travel haste_travel(const Haste *haste, int ticks, double before_x);

#endif
