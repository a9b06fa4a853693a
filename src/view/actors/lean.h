/* How the ground tilts whoever stands on it. */
#ifndef SCURRY_LEAN_H
#define SCURRY_LEAN_H

#include "../scene/sight.h"
#include "scurry/scene.h"

/* The hillside that feet are on. */
typedef struct Hillside {
    bool found;
    double y;     /* of its surface */
    double angle; /* anticlockwise, averaged over a stance so that a join is rounded; 0 if there is none */
} Hillside;

/* For feet within half a cell of it. The angle is that of the ground `ahead_px` to their right. */
Hillside hillside_at(const Sight *sight, double x, double y, double ahead_px);

/* Moves a value towards a target, by the same curve at any frame rate. */
void approach(double *value, double target, double rate_per_s, const SceneFrame *frame);

#endif
