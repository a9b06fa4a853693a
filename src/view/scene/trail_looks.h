/* The trails of the catalogue. Each is worked out afresh from the hero's path, so it needs no state. */
#ifndef SCURRY_TRAIL_LOOKS_H
#define SCURRY_TRAIL_LOOKS_H

#include "scurry/catalogue.h"
#include "trail.h"

/* Most of every one is in `colour`, that of the score's stage. Of the brush it needs the canvas, the view, the time
 * and whether it is calm. */
void trail_draw_as(const Trail *trail, const Brush *brush, const Ware *ware, Colour colour);

#endif
