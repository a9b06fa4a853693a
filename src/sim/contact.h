/* What the Chipmunk space shares with its collision handlers. */
#ifndef SCURRY_CONTACT_H
#define SCURRY_CONTACT_H

#include <chipmunk/chipmunk.h>

#include "near.h"

/* The hero's shape reaches this far under its feet, so that standing on a floor is a contact. */
#define SOLE_PX 0.0625

enum { TYPE_HERO = CONTACT_COUNT + 1 }; /* an item's collision type is its Contact plus one */

struct Physics {
    const Tuning *tuning;
    cpSpace *space;
    cpBody *body;
    cpShape *stances[STANCE_COUNT], *in_use;
    cpPinJoint *rope;
    cpPolyShape *polygons[MAX_NEAR_ITEMS];
    cpCircleShape *circles[CHUNK_MAX_MOVERS];
    cpShape *shapes[MAX_NEAR_ITEMS]; /* in the space, one for each of `near` */
    Near near[MAX_NEAR_ITEMS];
    int near_count;
    Hillside hill;
    bool met; /* anything was near in the last step */

    /* For the handlers, during a step. */
    Motion before;
    Contacts *contacts;
};

/* From then on a step fills `physics->contacts`. */
void contact_add_handlers(Physics *physics);

#endif
