/* The solver's verdict on the chunk under practice, worked out a slice each frame. */
#ifndef SCURRY_JUDGE_H
#define SCURRY_JUDGE_H

#include "scurry/inquiry.h"
#include "scurry/parts.h"

/* Starts as {0}. */
typedef struct Judge {
    const Content *content; /* NULL until it is first asked */
    Inquiry *inquiry;
} Judge;

/* Goes on with the proof, or begins another if the speed has changed. False if there was nothing left to do.
 * `content` must be the same, and live, until judge_forget(). */
bool judge_work(Judge *judge, const Content *content, RunSpec spec, bool real_time);
void judge_forget(Judge *judge);

/* Above the legend of keys while `playing`, and otherwise at the top. */
void judge_draw(const Judge *judge, const Context *context, bool playing);

#endif
