/* What measuring the pace needs of the autopilot. */
#ifndef SCURRY_SOLVE_PILOT_H
#define SCURRY_SOLVE_PILOT_H

#include "timing.h"

/* With a cache of the caller's, which must outlive it. */
Autopilot *autopilot_sharing(const Content *content, Style style, PlanCache *cache);

/* The plan that it is following on the trail, and whether it has forgotten to. */
Intent autopilot_intent(const Autopilot *autopilot, bool *forgotten);

#endif
