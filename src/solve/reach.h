/* solve_reach() and solve_find_trap(), a slice at a time. The solver does nothing else until the hunt is ended. */
#ifndef SCURRY_REACH_H
#define SCURRY_REACH_H

#include "scurry/solve.h"

typedef struct Hunt Hunt;

Hunt *hunt_prizes(Solver *solver, int chunk, double speed_px_s, bool *reached);
Hunt *hunt_traps(Solver *solver, int index, double speed_px_s); /* NULL if the chunk can have none */

/* Takes about `steps`, and tells whether there is more to do. */
bool hunt_work(Hunt *hunt, int64_t steps);

/* Frees it. Tells whether it had the budget to finish; `trap` has no bait unless it found one. */
bool hunt_end(Hunt *hunt, Trap *trap);

#endif
