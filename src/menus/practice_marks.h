/* What practice draws over the run. */
#ifndef SCURRY_PRACTICE_MARKS_H
#define SCURRY_PRACTICE_MARKS_H

#include "scurry/practice.h"

/* The shape of all that the hero can touch, where it is in this frame. */
void practice_draw_boxes(const Context *context);

/* Where the feet would go if jump were held from now, by playing a copy of the run. A cross marks harm. */
void practice_draw_arc(const Context *context);

#endif
