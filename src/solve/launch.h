/* The ways that begin at what the hero can reach in a strip: floors, boards, slopes, lifts, vines and updrafts. */
#ifndef SCURRY_SOLVE_LAUNCH_H
#define SCURRY_SOLVE_LAUNCH_H

#include "barrier.h"
#include "way.h"

enum { MAX_SWINGS = 16 };

/* A vine that the hero may have caught. */
typedef struct Catch {
    const Item *vine;
    double shortest_rope, speed;
} Catch;

/* Starts as {0}, and carries over from one strip to the next. */
typedef struct Launches {
    Catch catches[MAX_SWINGS];
    int catch_count;
    double momentum; /* the most that the hero may have gained in this strip, in pixels a tick; 0 for none */
    double footing_x, footing_y; /* the last */
    Landings landings;
} Launches;

void launch_all(const Strip *strip, Launches *launches, Ways *ways);

#endif
