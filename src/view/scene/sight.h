/* The stretches in view. A state holds three; a wide window or short chunks show more, so this remembers those
 * behind and deals those ahead from a copy of the dealer. */
#ifndef SCURRY_SIGHT_H
#define SCURRY_SIGHT_H

#include "scurry/sim.h"

enum { SIGHT_MAX_STRETCHES = 96 };

/* Starts as {0}. The stretches follow on from each other, left to right. */
typedef struct Sight {
    const Content *content;
    Stretch stretches[SIGHT_MAX_STRETCHES];
    int count;
} Sight;

void sight_update(Sight *sight, const Content *content, const SimState *state, double left, double right);

/* The top of the highest ground or ledge at `x` that is no higher than `y`. False over a pit. */
bool sight_floor(const Sight *sight, double x, double y, double *floor_y);

#endif
