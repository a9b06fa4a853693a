/* What stands on the ground or hangs over it: items, shots and shadows. */
#ifndef SCURRY_OBJECTS_H
#define SCURRY_OBJECTS_H

#include "item_looks.h"

/* The parts of the items that the ground hides, and the rest. */
void objects_draw_behind(const Brush *brush, const Sight *sight, const Moment *moment);
void objects_draw_stems(const Brush *brush, const Sight *sight, const Moment *moment); /* the same with no scenery */
void objects_draw_front(const Brush *brush, const Sight *sight, const Moment *moment);

void objects_draw_sprint_gems(const Brush *brush, const SceneFrame *frame);
void objects_draw_shots(const Brush *brush, const SceneFrame *frame);
void objects_draw_shadows(const Brush *brush, const Sight *sight, const SceneFrame *frame);

#endif
