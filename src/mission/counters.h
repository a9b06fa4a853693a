/* The things that a mission can count. */
#ifndef SCURRY_MISSION_COUNTERS_H
#define SCURRY_MISSION_COUNTERS_H

#include "scurry/sim.h"

enum { COUNTER_COUNT = 43 };

const char *counter_name(int counter);

/* What `count` becomes with one more event. */
int counter_after_event(int counter, int count, const Event *event);

/* Some are read off the state instead; the others stay at `count`. */
int counter_in_state(int counter, int count, const SimState *state);

/* Whether it is the longest of something, which does not add up over runs. */
bool counter_is_peak(int counter);

#endif
