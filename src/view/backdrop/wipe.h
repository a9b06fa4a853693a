#ifndef SCURRY_WIPE_H
#define SCURRY_WIPE_H

#include "scurry/canvas.h"

/* Of the soft edge between two biomes, in window pixels. */
double wipe_width(Rect window);

/* The window's x of its left side, when the wipe has come `share` of its way. */
double wipe_start(Rect window, double share);

#endif
