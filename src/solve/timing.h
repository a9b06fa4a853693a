/* When a planned move is made, by whoever is playing. */
#ifndef SCURRY_SOLVE_TIMING_H
#define SCURRY_SOLVE_TIMING_H

#include "planner.h"
#include "scurry/autopilot.h"

enum { TIMING_NEVER = INT32_MAX / 2 };

/* In ticks from now. */
typedef struct Timing {
    int move, plan; /* until the move, and until the next plan */
    bool forgotten;
} Timing;

Timing timing_of(const Tuning *tuning, Style style, Intent intent, Rng *rng);

#endif
