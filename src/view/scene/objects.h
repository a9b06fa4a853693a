/* What stands on the ground or hangs over it: rocks, coins, gems, boards, shots and shadows. */
#ifndef SCURRY_OBJECTS_H
#define SCURRY_OBJECTS_H

#include "brush.h"
#include "sight.h"

/* The board that was last bounced on, by the middle of its top. */
typedef struct Bounce {
    double x, y, time_s;
} Bounce;

/* Stems and vines, which go into the ground and so are drawn before it. */
void objects_draw_roots(const Brush *brush, const Sight *sight);
void objects_draw(const Brush *brush, const Sight *sight, Bounce bounce);

void objects_draw_sprint_gems(const Brush *brush, const SceneFrame *frame);
void objects_draw_shots(const Brush *brush, const SceneFrame *frame);
void objects_draw_shadows(const Brush *brush, const Sight *sight, const SceneFrame *frame);

#endif
