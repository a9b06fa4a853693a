/* The ground, from its contour. Every pattern is fixed to the world and not to the cells, so no grid shows. */
#ifndef SCURRY_TERRAIN_H
#define SCURRY_TERRAIN_H

#include "brush.h"
#include "contour.h"

/* How far outside the view the contour must reach, for ends and plants that poke into it. */
enum { TERRAIN_MARGIN_PX = 48 };

Box terrain_reach(Box bounds);

/* Pits and plants, which stems and vines stand in front of. */
void terrain_draw_behind(const Brush *brush, const Contour *contour);
void terrain_draw(const Brush *brush, const Contour *contour);

/* The dark that rises from below. It goes over whatever falls into it. */
void terrain_draw_depths(const Brush *brush);

#endif
