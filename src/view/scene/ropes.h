/* The vines that the hero has caught, as chains in a Chipmunk space that the rules know nothing of. One is taut from
 * its top to the hero's hands while it is held, and swings on by itself afterwards. */
#ifndef SCURRY_ROPES_H
#define SCURRY_ROPES_H

#include "scurry/scene.h"

enum { ROPE_LINKS = 14 };

/* From the top down, evenly spaced along the rope. */
typedef struct RopeLine {
    double x[ROPE_LINKS + 1], y[ROPE_LINKS + 1];
} RopeLine;

typedef struct Ropes Ropes;

Ropes *ropes_new(void);
void ropes_free(Ropes *ropes);

/* It needs no event, so a swing looks right after seeking into it. */
void ropes_step(Ropes *ropes, const SceneFrame *frame, double elapsed_s);

/* The vine that fills `box`, with a breeze that moves its end by `sway_px` unless it is held. `ropes` may be NULL. */
RopeLine ropes_line(const Ropes *ropes, Box box, double sway_px, double time_s);

#endif
