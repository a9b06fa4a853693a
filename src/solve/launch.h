/* The ways that begin at what the hero can reach in a strip: floors, boards, slopes, lifts, vines and updrafts. */
#ifndef SCURRY_SOLVE_LAUNCH_H
#define SCURRY_SOLVE_LAUNCH_H

#include "barrier.h"
#include "tunnel.h"

/* Starts as {0}, and carries over from one strip to the next. */
typedef struct Launches {
    Catch catches[MAX_SWINGS];
    int catch_count;
    double momentum; /* the most that the hero may have gained in this strip, in pixels a tick; 0 for none */
    double footing_x, footing_y; /* the last */
    Landings landings;
    Tunnel tunnel;
    bool anyhow; /* see scan_start_at() */
    Catch stop;  /* see scan_stop_at() */
} Launches;

/* That anything in the chunk can give, as for Launches.momentum. */
double launch_most_momentum(const Strip *strip);

void launch_all(const Strip *strip, Launches *launches, Ways *ways);

#endif
