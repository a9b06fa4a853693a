/* How the items that hurt are drawn, for their rows of item_looks.c. */
#ifndef SCURRY_HAZARD_LOOKS_H
#define SCURRY_HAZARD_LOOKS_H

#include "item_looks.h"

/* The order of each one's pictures. */
enum { ROCK_SMALL, ROCK_PEAK, ROCK_SHAFT, ROCK_FOOT };
enum { HANGING_THORNS, HANGING_TIP, HANGING_FANG, HANGING_SHAFT, HANGING_KNOT, HANGING_LASHING };
enum { BOULDER_BODY, BOULDER_LIGHT, BOULDER_PIECES };

/* How many variants there are. */
enum { SMALL_ROCKS = 3, HANGING_FANGS = 4, HANGING_LASHINGS = 2 };

void hazard_draw_root(const SeenItem *item);
void hazard_draw_rock(const SeenItem *item);
void hazard_draw_thorns(const SeenItem *item);
void hazard_draw_hanging_rock(const SeenItem *item);
void hazard_draw_boulder(const SeenItem *item);

#endif
