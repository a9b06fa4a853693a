/* The ribbon that the hero leaves in the air. */
#ifndef SCURRY_TRAIL_H
#define SCURRY_TRAIL_H

#include "brush.h"

#define TRAIL_KEPT_S 0.6
#define TRAIL_USUAL_PX 13 /* wide, on a plain run */

enum { TRAIL_POINTS = 32 };

typedef struct TrailPoint {
    double x, y, width_px, time_s;
} TrailPoint;

/* Starts as {0}. The newest point is first. */
typedef struct Trail {
    TrailPoint points[TRAIL_POINTS];
    int count;
} Trail;

/* Call it every frame. A width of 0 leaves a gap. */
void trail_follow(Trail *trail, TrailPoint point);

/* Where the hero was at a time. Before the first that is kept, the width is 0. */
TrailPoint trail_at(const Trail *trail, double time_s);

/* `share` scales its width, for a core of another colour. */
void trail_draw(const Trail *trail, const Brush *brush, double share, Colour colour);

#endif
