/* Drawing sprites at places in the world. What stands still is rounded to pixels apart from the camera,
 * so that it all scrolls as one sheet. A biome's picture fades into the next one's by itself. */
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
    double fade; /* 0 to 1, towards the next */
    double time_s;
    bool calm; /* reduced motion */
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

/* Darkens `area` with the colour of the biome's depths. */
void brush_shade(const Brush *brush, Box area, double top_opacity, double bottom_opacity);

/* Centred, with an outline. `size` is in world pixels. */
void brush_text(const Brush *brush, double x, double y, double size, Colour colour, const char *text);

/* Random numbers that are the same for the same place and purpose, in every run. */
Rng brush_rng(double x, double y, int purpose);

#endif
