/* How far a hero in the air can get before it comes down, if it meets nothing and makes the best of its dash. It errs
 * only towards further, and by little. Lengths are pixels, and times ticks. */
#ifndef SCURRY_SOLVE_DESCENT_H
#define SCURRY_SOLVE_DESCENT_H

#include "haste.h"

/* All that it depends on. The hero cannot jump again before it lands. */
typedef struct Airborne {
    double x, y, vy;
    double momentum;
    double dashing;     /* what is left of a dash */
    double ready_ticks; /* until another can begin; INFINITY if none can */
} Airborne;

typedef struct Descent {
    const Haste *haste;
    Airborne from;
    double left, right; /* of the body */
    double highest;
    double apex, apex_ticks; /* from where and when it falls, which may be past */
    double gravity, top_speed;
} Descent;

Airborne airborne_of(const Hero *hero);

/* `haste` must outlive it. */
Descent descent_of(const Haste *haste, Airborne from);

/* How far its front gets on the last tick that begins with its feet at `y` or above. */
double descent_reach(const Descent *descent, double y);

#endif
