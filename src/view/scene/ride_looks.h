/* How the items that carry the hero are drawn, for their rows of item_looks.c. */
#ifndef SCURRY_RIDE_LOOKS_H
#define SCURRY_RIDE_LOOKS_H

#include "item_looks.h"

/* The order of each one's pictures. */
enum { VINE_ROPE, VINE_SPRIG, VINE_BOUGH, VINE_TRUNK };
enum { LIFT_DECK, LIFT_END, LIFT_COG, LIFT_TRACK, LIFT_STOP, LIFT_MAST };
enum { CRUMBLING_WHOLE, CRUMBLING_SPLIT, CRUMBLING_PIECES };
enum { UPDRAFT_WISP, UPDRAFT_LEAF };

void ride_draw_tree(const SeenItem *item);
void ride_draw_rope(const SeenItem *item);
void ride_draw_tracks(const SeenItem *item);
void ride_draw_deck(const SeenItem *item);
void ride_draw_crumbling(const SeenItem *item);
void ride_draw_updraft(const SeenItem *item);

#endif
