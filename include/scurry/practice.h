/* An author's tools for the chunk under practice: boxes, the arc of a jump, slow motion, single ticks and speed. They
 * outlast each try. */
#ifndef SCURRY_PRACTICE_H
#define SCURRY_PRACTICE_H

#include "scurry/page.h"

/* Starts as {0}. */
typedef struct Practice {
    bool boxes, arc, slow, frozen;
    int steps;                /* single ticks that were asked for and not yet taken */
    int lost_to, lost_column; /* the Cause that ended the last try, if one did, and where */
} Practice;

/* REQUEST_NONE if the key is none of the tools'. */
Request practice_key(Practice *practice, const Context *context, int scancode, bool repeat);

void practice_note_loss(Practice *practice, const SimState *end);

/* How fast the run goes under them. */
double practice_clock(const Practice *practice);

/* The legend of keys shows only while `playing`. */
void practice_draw(const Practice *practice, const Context *context, bool playing);

#endif
