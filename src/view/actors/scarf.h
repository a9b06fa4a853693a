/* The loose ends of the hero's scarf: two chains of Chipmunk bodies on joints. They hang in a space that travels with
 * the hero's feet, y down, so its speed is only a wind and a restart cannot whip them. */
#ifndef SCURRY_SCARF_H
#define SCURRY_SCARF_H

#include "scurry/canvas.h"

enum { SCARF_ENDS = 2, SCARF_LINKS = 6 };

/* In window pixels. Each end starts at the knot. */
typedef struct ScarfShape {
    struct ScarfPoint {
        double x, y;
    } ends[SCARF_ENDS][SCARF_LINKS + 1];
    double scale; /* window pixels to a world pixel */
} ScarfShape;

typedef struct ScarfWind {
    double knot_x, knot_y; /* from the feet */
    double x_px_s, y_px_s; /* of the air */
} ScarfWind;

typedef struct Scarf Scarf;

Scarf *scarf_new(void);
void scarf_free(Scarf *scarf);

/* The next step finds it already streaming. */
void scarf_reset(Scarf *scarf);
void scarf_step(Scarf *scarf, ScarfWind wind, double elapsed_s);

/* With the knot at that place in the window. */
ScarfShape scarf_shape(const Scarf *scarf, double x, double y, double scale);

/* Lays what hangs below the ground along it. The ground passes through (x, y), and rises by `grade`. */
void scarf_rest_on(ScarfShape *shape, double x, double y, double grade);

/* A shape that needs no physics, for portraits: rippling to the left, in a wind from 0 to 1. */
ScarfShape scarf_rippling(double time_s, double x, double y, double scale, double wind);

/* Makes both ends that many times as long. */
void scarf_lengthen(ScarfShape *shape, double factor);

#endif
