/* What holds up floating ground: a bank of earth behind the trail, with roots down it. Like the backdrop it has no
 * outline, because the hero cannot touch it. */
#ifndef SCURRY_SUPPORT_H
#define SCURRY_SUPPORT_H

#include "brush.h"
#include "contour.h"

/* `supports` are the `support` of the biome and of the next. With neither, nothing is drawn. */
void support_draw(const Brush *brush, const Contour *contour, const Colour supports[2]);

#endif
