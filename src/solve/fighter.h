/* The autopilot in a clearing. A fight has too many states to prove, so it follows a simple habit, and plays that
 * forward in the real simulation to see a hit coming and find a way out of it. */
#ifndef SCURRY_SOLVE_FIGHTER_H
#define SCURRY_SOLVE_FIGHTER_H

#include "scurry/sim.h"

/* A break from the habit: one press, and the stick held one way for a while. */
typedef struct Detour {
    int button; /* BUTTON_COUNT for none */
    int stick;
    int start_tick, end_tick;
} Detour;

/* `detour` starts as {0} and carries over from one tick to the next. */
Command fighter_command(Sim *sim, const SimState *state, Detour *detour);

#endif
