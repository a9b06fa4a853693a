/* Drawing the loose ends of a scarf: their cut, their pattern and their tips. */
#ifndef SCURRY_CLOTH_H
#define SCURRY_CLOTH_H

#include "scarf.h"
#include "scurry/catalogue.h"

/* A NULL `scarf` is plain. Its length is the shape's business. */
void cloth_draw(Canvas *canvas, const ScarfShape *shape, const Ware *scarf, Colour colour, Colour tint);

#endif
