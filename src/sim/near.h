/* What the hero can meet in one step. Neighbouring chunks are never among it: flat ground stands in for them. That is
 * why a proof of a chunk alone holds wherever the chunk is dealt. */
#ifndef SCURRY_SIM_NEAR_H
#define SCURRY_SIM_NEAR_H

#include "physics.h"

typedef struct Near {
    Box box;
    double rise_px; /* in this step, if it is a lift */
    int kind, item; /* an ItemKind, and an index into the chunk's items or NO_ITEM */
} Near;

/* Near a slope it is the middle of the feet that stands on the ground, and the corners of the hero's box sink into the
 * hillside. `from` is the surface under it, and `to` where the step leads along that, if it is unbroken. */
typedef struct Hillside {
    Footing from, to;
} Hillside;

typedef struct Surroundings {
    Near items[MAX_NEAR_ITEMS]; /* without those parts of the hillside that are not under the feet */
    int count;
    Hillside hill;
} Surroundings;

void near_list(const Tuning *tuning, const Motion *motion, Surroundings *out);

Near near_ground(Box box);
double near_top(const Motion *motion, const Near *near, double x);

/* Whether it is the part of the hillside that the step ends over. */
bool near_is_underfoot(const Motion *motion, const Hillside *hill, const Near *near);

#endif
