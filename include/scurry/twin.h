/* Whether other gameplay files give the same run. A twin is that run played on them, command for command, and held
 * to what a player sees of it. So a change counts just where it matters, and no key needs to be listed here. */
#ifndef SCURRY_TWIN_H
#define SCURRY_TWIN_H

#include "scurry/replay.h"

/* Starts as {0}. */
typedef struct Twin {
    Sim *sim;
    SimState state;
} Twin;

/* False if `other` cannot play that run at all. `other` must outlive the twin. */
bool twin_start(Twin *twin, const Content *other, RunSpec spec);
void twin_free(Twin *twin);

/* Takes the tick that led to `state`. False if the hero, the score, or the stretch that it is in has turned out
 * differently. */
bool twin_follows(Twin *twin, Command command, const Content *content, const SimState *state);

/* Whether the twin will be dealt the same ground as `state`, for longer than runs last. */
bool twin_has_course_of(const Twin *twin, const Content *content, const SimState *state);

/* Whether a replay's commands give the same run on `other`, so that it can be raced there. */
bool replay_fits(const Replay *replay, const Content *other);

#endif
