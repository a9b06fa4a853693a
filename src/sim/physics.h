/* One Chipmunk step of the hero among the items of one chunk, in that chunk's own space. A cpSpace keeps hidden
 * state between steps; this rebuilds or clears all of it, so the outcome depends on the arguments alone. */
#ifndef SCURRY_SIM_PHYSICS_H
#define SCURRY_SIM_PHYSICS_H

#include <math.h>

#include "scurry/sim.h"

enum { MAX_NEAR_ITEMS = 96, NO_ITEM = -1 };

typedef enum Stance { STANCE_STANDING, STANCE_CROUCHED, STANCE_GROWN, STANCE_COUNT } Stance;

/* The hero's box about the middle of its feet. */
Box stance_box(const Tuning *tuning, Stance stance);

typedef enum Passage {
    PASSAGE_SOLID,
    PASSAGE_CARRIED, /* pits have a floor, and walls and ceilings let the hero through */
    PASSAGE_FLYING,  /* no ground at all */
} Passage;

/* A vine that the hero hangs on, from this point. None has no length. */
typedef struct Rope {
    double x, y, length;
} Rope;

typedef struct Motion {
    const Content *content;
    const Chunk *chunk; /* NULL for flat ground */
    const Stretch *stretch;
    double x, y, vx, vy;
    double impulse_y, gravity;
    Stance stance;
    Passage passage;
    Rope rope;
    bool hugs;    /* it stands on something, and stays with it as that rises and falls */
    bool sinking; /* ledges that crumble let it through */
} Motion;

typedef struct Contacts {
    bool floor, ceiling, wall;
    double floor_y, ceiling_y;
    double wall_x;                              /* where the hero's middle is when it just touches the wall */
    int floor_item;                             /* or NO_ITEM */
    double floor_vy;                            /* how fast the floor carries the hero upwards */
    double gain_px_s;                           /* of forward speed, from the contact with a slope */
    int touched[MAX_NEAR_ITEMS], touched_count; /* items of CONTACT_TOUCH, by rising index */
} Contacts;

typedef struct Physics Physics;

Physics *physics_new(const Tuning *tuning);
void physics_free(Physics *physics);

/* Puts the right shapes in the space for this motion's position. The two calls below rely on it. */
void physics_prepare(Physics *physics, const Motion *motion);

/* Whether the hero could stand, here and a tick further on. */
bool physics_has_headroom(Physics *physics, const Motion *motion);

/* Moves `motion` on by a tick, resting it on any floor or under any ceiling that it meets. */
void physics_step(Physics *physics, Motion *motion, Contacts *contacts);

#endif
