/* The four lands, as the Journey's map and its ending show them. */
#ifndef SCURRY_LANDS_H
#define SCURRY_LANDS_H

#include "scurry/page.h"

typedef struct LandLook {
    const char *title;
    Colour ribbon, zenith, haze, ground, trail, verge;
} LandLook;

extern const LandLook land_looks[LAND_COUNT];
extern const double piece_widths[PIECE_COUNT];

/* The meadow stands in for a biome of an author's own. */
Land land_of(const Level *level);

/* Covers the window with sky and ground, which meet at `horizon_y`. The hills are moved left by `scroll`. */
void land_draw(const Context *context, Land land, double horizon_y, double scroll);

/* Keeps all drawing between two upright lines, until land_unclip(). */
void land_clip(const Context *context, double left, double right);
void land_unclip(const Context *context);

/* A bank of mist, to hide the line where two lands meet. It thins towards the window's sides. */
void draw_mist(const Context *context, double x);

/* Stars and paper that fly from a point and fall, for about a second of `age_s`. None with reduced motion. */
void draw_burst(const Context *context, double x, double y, double age_s, double reach);

/* The stars that the levels from `first` to before `end` have. */
int stars_between(const Context *context, int first, int end);

#endif
