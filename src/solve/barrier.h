/* Pits too wide and walls too high, found with no search. It bounds how high any player could be in each column, and
 * errs only towards letting the hero pass: what it finds is a proof that there is no route. */
#ifndef SCURRY_SOLVE_BARRIER_H
#define SCURRY_SOLVE_BARRIER_H

#include "scurry/sim.h"

typedef struct Barrier {
    bool found;
    double x, y; /* the last footing before it */
} Barrier;

Barrier barrier_find(const Content *content, const Chunk *chunk, double speed_px_s);

#endif
