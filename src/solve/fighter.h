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

/* The weighing of detours against a hit that is coming, which can stop after any of them. */
typedef struct Thought {
    int tried; /* 0 before it begins */
    int steps; /* that the last took */
    int safe_ticks;
    double worth; /* of the best so far */
} Thought;

/* One whole fight, which can be played a slice at a time. */
typedef struct Bout {
    SimState state;
    Detour detour;
    Thought thought;
} Bout;

Bout bout_start(const Content *content, int chunk, double speed_px_s);
bool bout_is_over(const Bout *bout);

/* Simulates about `steps` ticks, counting those that it only looks ahead through, and gives their number. */
int64_t bout_play(Sim *sim, Bout *bout, int64_t steps);

#endif
