/* Plays any course, from the same search that proves chunks fair. */
#ifndef SCURRY_AUTOPILOT_H
#define SCURRY_AUTOPILOT_H

#include "scurry/player.h"
#include "scurry/sim.h"

typedef struct Autopilot Autopilot;

/* With {0} it plays for safety, and never errs. Errors repeat for a seed. */
typedef struct Style {
    double jitter_ms; /* each command comes early or late by up to this */
    Player player;    /* or else it errs as this model does */
    bool greedy;      /* it plays for the score */
} Style;

/* `content` must outlive it. A player, and any who is greedy, uses the special as soon as it can. */
Autopilot *autopilot_new(const Content *content, Style style);
void autopilot_free(Autopilot *autopilot);

/* The command for the tick that `state` is about to take. Call it once for each tick; it notices a new run by
 * itself. Every call does a bounded slice of thinking ahead. */
Command autopilot_command(Autopilot *autopilot, const SimState *state);

/* Its two halves, for a caller with a frame to keep. The commands are the same however seldom it rehearses, but a plan
 * that was not rehearsed is made all at once. autopilot_rehearse() is false if there is nothing to think about. */
Command autopilot_follow(Autopilot *autopilot, const SimState *state);
bool autopilot_rehearse(Autopilot *autopilot, const SimState *state);

#endif
