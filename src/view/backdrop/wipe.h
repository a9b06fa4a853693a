#ifndef SCURRY_WIPE_H
#define SCURRY_WIPE_H

#include "scurry/canvas.h"

/* Of the soft edge between two biomes, in window pixels. */
double wipe_width(Rect window);

#endif
