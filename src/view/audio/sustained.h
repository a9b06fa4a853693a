/* The sounds that last. Each is a short swell that is asked for again and again, so that its playings overlap, and
 * each playing takes its pitch, level and side from the state. */
#ifndef SCURRY_SUSTAINED_H
#define SCURRY_SUSTAINED_H

#include "sounds.h"

enum { SUSTAINED_RIDE, SUSTAINED_WIND, SUSTAINED_LIFT, SUSTAINED_BOULDER, SUSTAINED_COUNT };

/* Of several updrafts, lifts or boulders, it gives the loudest. One that is silent has a gain of 0. */
void sustained_sounds(const Content *content, const SimState *state, SoundRequest out[SUSTAINED_COUNT]);

#endif
