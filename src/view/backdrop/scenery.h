/* A biome's art, made ready for one scale so that its layers are drawn pixel for pixel. */
#ifndef SCURRY_SCENERY_H
#define SCURRY_SCENERY_H

#include <math.h>

#include "scurry/plate.h"
#include "tall.h"

typedef struct Patch {
    Image *image;
    int x, y;
} Patch;

/* Props and weather are one patch, with their frames side by side. Wholly clear patches are left out. */
typedef struct Picture {
    int width, height; /* of one frame, in window pixels */
    Patch *patches;
    int patch_count;
    Plate source; /* while it is being prepared */
    int next_patch;
    bool whole;
} Picture;

/* Starts as {biome, scale}. */
typedef struct Scenery {
    const Biome *biome;
    double scale;
    Picture pictures[BIOME_MAX_PARTS];
    int done; /* how many of them are whole */
} Scenery;

static inline bool scenery_ready(const Scenery *scenery)
{
    return scenery->done == scenery->biome->part_count;
}

/* Does a slice of the work that remains: it decodes one file or makes one patch. An image that has been damaged
 * since it was checked is reported and left out. */
void scenery_prepare(Scenery *scenery, Canvas *canvas, Diag *diag);

/* Does all that remains, on several cores. */
void scenery_finish(Scenery *scenery, Canvas *canvas, Diag *diag);

/* Drops the art, to start again at `scale`. */
void scenery_clear(Scenery *scenery, double scale);

/* What scenery is drawn with. */
typedef struct SceneryView {
    Canvas *canvas;
    Viewport view;
    double time_s;
    bool reduced_motion, high_contrast;
    Hour hour;
    Rect part; /* of the window: nothing is drawn outside it */
    Terraces terraces;
} SceneryView;

/* Covers its part of the window. */
void scenery_draw(const Scenery *scenery, const SceneryView *at);

/* The fringe in its part of the window, and the near weather in all of it at that opacity. */
void scenery_draw_front(const Scenery *scenery, const SceneryView *at, double opacity);

/* A layer's tiles across the window, with their lower edge at the window's `bottom`. `shift` is in tiles. */
void scenery_draw_tiles(const Part *layer, const Picture *picture, const SceneryView *at, double bottom, double shift,
                        Colour tint);

/* In its part of an upright window: rows of its own land, in front of the soil and under all that the hero can touch.
 */
void valley_draw(const Scenery *scenery, const SceneryView *at, double opacity);

/* How far the camera is above its rest, at which a height of 64 px is a third of the way up a wide window. */
static inline double camera_rise(const Viewport *view)
{
    if (view->upright)
        return (viewport_y(view, 0) - view->window.y - view->window.height * (1 - UPRIGHT_GROUND_SHARE)) / view->scale;
    return view->world_y + (view->origin_y - view->window.y - view->window.height * 2 / 3) / view->scale - 64;
}

/* The window's y for a height on a part that follows the camera's rise by the share `climb`. All parts keep to
 * the ground when the camera looks lower than usual, or the horizon would sink behind it. */
static inline double scenery_y(const SceneryView *at, double y, double climb)
{
    return viewport_y(&at->view, y + fmax(camera_rise(&at->view), 0) * (1 - climb));
}

/* From 1 down to 1 - `pulse` and back in each period. `phase` is in periods. */
double part_brightness(const Part *part, double time_s, double phase);

void prop_draw(const Part *part, const Picture *picture, const SceneryView *at, double x, double y);
void weather_draw(const Part *part, const Picture *picture, const SceneryView *at, double opacity);

#endif
