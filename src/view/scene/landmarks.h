/* What marks a place on the course: a clearing's decorations, gates, and the flag of the best run. */
#ifndef SCURRY_LANDMARKS_H
#define SCURRY_LANDMARKS_H

#include "brush.h"
#include "sight.h"

/* The gate that was last seen to open. Any other is simply open or shut. */
typedef struct Opening {
    double x, time_s;
} Opening;

void landmarks_draw(const Brush *brush, const Sight *sight, const RunSpec *spec, Opening opening);
void landmarks_draw_flag(const Brush *brush, const Sight *sight, double x);

#endif
