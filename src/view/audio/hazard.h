/* What the hero would meet if it ran on along the ground that it is on or above. */
#ifndef SCURRY_HAZARD_H
#define SCURRY_HAZARD_H

#include "scurry/sim.h"

typedef enum Answer { ANSWER_NONE, ANSWER_JUMP, ANSWER_CROUCH } Answer;

typedef struct Hazard {
    Answer answer;
    double x; /* the left edge of its first column */
} Hazard;

/* The first that begins beyond `after_x` and within `ahead_s`. Neighbouring columns with one answer are one hazard.
 * There is none for a hero who walks, flies or cannot be stopped. */
Hazard hazard_ahead(const Content *content, const SimState *state, double after_x, double ahead_s);

#endif
