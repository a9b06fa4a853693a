/* Which part of a map is on show, and how large. Places on the map are in cells from its lower left corner, y up. */
#ifndef SCURRY_EASEL_H
#define SCURRY_EASEL_H

#include "scurry/scene.h"

typedef struct Spot {
    double x, y;
} Spot;

typedef struct Easel {
    Rect area;   /* where the map shows, in units */
    Spot middle; /* the place in the middle of that */
    double cell; /* units to a cell */
} Easel;

/* From a place on the map to units, and back. */
Spot easel_to_window(const Easel *easel, Spot place);
Spot easel_to_map(const Easel *easel, Spot point);

/* In units, from the place of its lower left corner. */
Rect easel_rect(const Easel *easel, double x, double y, double columns, double rows);

/* The map follows a finger that moves by this many units. */
void easel_pan(Easel *easel, double dx, double dy);

/* The place under `point` stays under it. */
void easel_zoom(Easel *easel, double factor, Spot point);

/* Pans no further than it takes to show a place with `margin` cells round it. */
void easel_reveal(Easel *easel, Spot place, double margin);

/* Keeps a map of this size in sight, with its bottom row near the bottom. */
void easel_confine(Easel *easel, int columns, int rows);

#endif
