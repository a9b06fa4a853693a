/* Drawing sprites at places in the world. What stands still is rounded to pixels apart from the camera,
 * so that it all scrolls as one sheet. A biome's picture gives way to the next one's as the wipe passes it. While the
 * camera is pulled back, pictures are drawn smaller than they were prepared, except for sheets such as the soil. */
#ifndef SCURRY_BRUSH_H
#define SCURRY_BRUSH_H

#include "art.h"
#include "scurry/scene.h"

typedef struct Brush {
    Canvas *canvas;
    const Art *art;
    Ui *ui; /* or NULL */
    Viewport view;
    Box bounds; /* of the view */
    int biome, next_biome;
    double fade; /* 0 to 1: how far the wipe to the next has come */
    double time_s;
    bool calm;             /* reduced motion */
    double slip_x, slip_y; /* see Camera */
} Brush;

/* Stretched, and then turned anticlockwise. */
typedef struct Placing {
    double x, y, scale_x, scale_y, turn;
} Placing;

bool brush_sees(const Brush *brush, double x, double reach_px);
void brush_sprite(const Brush *brush, int id, double x, double y, Colour tint);
void brush_placed(const Brush *brush, int id, Placing placing, Colour tint);

/* Only what lies inside `area`, which may be endless. A tile repeats through it, with one centred on (x, y). */
void brush_within(const Brush *brush, int id, double x, double y, Box area);

/* A tile that goes up from `bottom` without end. Upright it fades into the sky, above where the hero can be. */
void brush_skywards(const Brush *brush, int id, double x, double y, double bottom);

/* brush_sprite() and brush_within() on ground of that grade: what is upright in the picture stays so, and what is level
 * follows the ground. A strip's middle line passes through `y` at the left of `area`, and its pattern is centred on
 * `x`. */
void brush_leaning(const Brush *brush, int id, double x, double y, double grade, Colour tint);
void brush_strip(const Brush *brush, int id, double x, double y, double grade, Box area);

/* Fills `area` with the first colour in this biome, and the second in the next. */
void brush_wash(const Brush *brush, Box area, const Colour colours[2]);

/* The share of the next biome at `x`. */
double brush_fade(const Brush *brush, double x);

/* Darkens `area` with the colour of the biome's depths. */
void brush_shade(const Brush *brush, Box area, double top_opacity, double bottom_opacity);

/* Centred, with an outline. `size` is in world pixels at rest: text does not shrink with a pull-back. */
void brush_text(const Brush *brush, double x, double y, double size, Colour colour, const char *text);
double brush_text_width(const Brush *brush, double size, const char *text); /* in world pixels */

/* Random numbers that are the same for the same place and purpose, in every run. */
Rng brush_rng(double x, double y, int purpose);

#endif
