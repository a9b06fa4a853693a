/* The signs of levels and chunks. Everything that the hero can meet is drawn after them. */
#ifndef SCURRY_SIGNPOSTS_H
#define SCURRY_SIGNPOSTS_H

#include "brush.h"
#include "sight.h"

void signposts_draw(const Brush *brush, const Sight *sight, const RunSpec *spec);

/* Those of the first chunk in sight, however small that makes their text. */
void signposts_draw_to_scale(const Brush *brush, const Sight *sight);

#endif
