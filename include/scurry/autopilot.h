/* Plays any course, from the same search that proves chunks fair. */
#ifndef SCURRY_AUTOPILOT_H
#define SCURRY_AUTOPILOT_H

#include "scurry/sim.h"

typedef struct Autopilot Autopilot;

/* With `jitter_ms`, each command comes early or late by up to that much, repeatably for a seed. `content` must
 * outlive the autopilot. */
Autopilot *autopilot_new(const Content *content, double jitter_ms);
void autopilot_free(Autopilot *autopilot);

/* The command for the tick that `state` is about to take. Call it once for each tick; it notices a new run by
 * itself. Every call does a bounded slice of thinking ahead. */
Command autopilot_command(Autopilot *autopilot, const SimState *state);

#endif
