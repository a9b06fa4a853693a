/* Looking ahead: what the hero would meet if it ran on along the ground that it is on or above. The warning
 * sounds come from here. */
#ifndef SCURRY_HAZARD_H
#define SCURRY_HAZARD_H

#include "scurry/sim.h"

typedef struct Hazard {
    Answer answer;
    double x;      /* where it begins */
    double past_x; /* the `after_x` that leaves it out from now on, even if it moves */
} Hazard;

/* The first that begins beyond `after_x` and within `ahead_s`. Neighbouring columns with one answer are one hazard.
 * There is none for a hero who walks, flies or cannot be stopped. */
Hazard hazard_ahead(const Content *content, const SimState *state, double after_x, double ahead_s);

#endif
