/* Draws one biome: the sky, then its parts from the back. A layer's tiles stand edge to edge on whole pixels, and
 * the one that leaves the window leapfrogs the other, so no seam can open in either direction. */
#include <math.h>

#include "scenery.h"

enum {
    DEPTH_PX = 110,     /* under the base ground, where a pit is at its darkest */
    FRINGE_TOP_PX = -32 /* all that the hero can touch is above this */
};

#define SKY_CLIMB 0.25
#define FRINGE_CLIMB 1.2
#define CALM_RATE 0.3 /* of each layer's own, with reduced motion */

static double bottom_of(Rect area)
{
    return area.y + area.height;
}

static Rect band(const SceneryView *at, double top, double bottom)
{
    Rect window = at->view.window;
    top = fmax(top, window.y);
    return (Rect){window.x, top, window.width, fmin(bottom, bottom_of(window)) - top};
}

static double layer_bottom(const Biome *biome, int index, const SceneryView *at)
{
    return round(scenery_y(at, biome->parts[index].y + at->terraces.lifts[index], biome->parts[index].climb));
}

/* The window's y from which the floors of the parts from `first` on hide all that is behind them. */
static double hidden_from(const Biome *biome, int first, const SceneryView *at)
{
    double y = bottom_of(at->view.window);
    for (int i = first; i < biome->part_count; i++)
        if (biome->parts[i].floor)
            y = fmin(y, layer_bottom(biome, i, at));
    return y;
}

static void draw_sky(const Biome *biome, const SceneryView *at)
{
    static const double heights[SKY_COLOURS] = {620, 384, 270, 170, 80};
    const Colour *sky = at->hour.sky;
    Rect window = at->view.window;
    double y = window.y;
    for (int i = 0; i < SKY_COLOURS; i++) {
        double next = scenery_y(at, heights[i] + at->terraces.sky, SKY_CLIMB);
        canvas_gradient(at->canvas, (Rect){window.x, y, window.width, next - y}, sky[i ? i - 1 : 0], sky[i]);
        y = next;
    }
    canvas_fill(at->canvas, band(at, y, hidden_from(biome, 0, at)), sky[SKY_HORIZON]);
}

static void draw_picture(const Picture *picture, const SceneryView *at, double left, double top, Colour tint)
{
    for (int i = 0; i < picture->patch_count; i++) {
        const Patch *patch = &picture->patches[i];
        Rect part = image_bounds(patch->image), area = {left + patch->x, top + patch->y, part.width, part.height};
        canvas_draw(at->canvas, patch->image, part, area, tint);
    }
}

/* The window's x of the leftmost tile that shows. */
static double first_tile(const Part *layer, const Picture *picture, const SceneryView *at, double shift)
{
    const Viewport *view = &at->view;
    double left = view->world_x + (view->window.x - view->origin_x) / view->scale;
    double rate = layer->rate * (at->reduced_motion ? CALM_RATE : 1);
    double tiles = (left * rate - at->time_s * layer->wind_px_s) / layer->width_px + shift;
    return floor(view->window.x) - round((tiles - floor(tiles)) * picture->width);
}

static int tile_count(const Picture *picture, const SceneryView *at)
{
    return (int)(at->view.window.width / picture->width) + 2;
}

void scenery_draw_tiles(const Part *layer, const Picture *picture, const SceneryView *at, double bottom, double shift,
                        Colour tint)
{
    double left = first_tile(layer, picture, at, shift);
    for (int i = 0; i < tile_count(picture, at); i++)
        draw_picture(picture, at, left + i * picture->width, bottom - picture->height, tint);
}

/* Each is slower than the one before it, and lies deeper in the haze. */
static void draw_echoes(const Scenery *scenery, const SceneryView *at)
{
    const Terraces *terraces = &at->terraces;
    int index = terraces->furthest;
    const Picture *picture = &scenery->pictures[index];
    for (int i = terraces->echoes; i > 0; i--) {
        Part echo = scenery->biome->parts[index];
        echo.rate /= 1 + i / 2.0;
        double bottom = round(scenery_y(at, echo.y + terraces->lifts[index] + i * terraces->step, echo.climb));
        Colour floor = colour_times(echo.floor | 0xFF, at->hour.tint);
        Rect haze = {at->view.window.x, bottom - 1.5 * picture->height, at->view.window.width, 1.5 * picture->height};
        scenery_draw_tiles(&echo, picture, at, bottom, 0.37 * i, at->hour.tint);
        canvas_gradient(at->canvas, haze, colour_faded(floor, 0), colour_faded(floor, 0.7));
        canvas_fill(at->canvas, band(at, bottom, hidden_from(scenery->biome, index, at)), floor);
    }
}

static void draw_part(const Scenery *scenery, int index, const SceneryView *at)
{
    const Part *part = &scenery->biome->parts[index];
    const Picture *picture = &scenery->pictures[index];
    Rect window = at->view.window;
    if (part->kind == PART_LAYER) {
        double bottom = layer_bottom(scenery->biome, index, at);
        if (index == at->terraces.furthest)
            draw_echoes(scenery, at);
        scenery_draw_tiles(part, picture, at, bottom, 0,
                           colour_faded(at->hour.tint, part_brightness(part, at->time_s, 0)));
        if (part->floor)
            canvas_fill(at->canvas, band(at, bottom, hidden_from(scenery->biome, index + 1, at)),
                        colour_times(part->floor | 0xFF, at->hour.tint));
    } else if (part->kind == PART_LIGHT) {
        draw_picture(
            picture, at, round(window.x + window.width * part->x / 100 - picture->width / 2.0),
            round(scenery_y(at, part->y + at->terraces.sky - at->hour.sink_px, part->climb) - picture->height / 2.0),
            COLOUR_WHITE);
    } else if (part->kind == PART_PROP) {
        const Part *layer = &scenery->biome->parts[part->layer];
        const Picture *tile = &scenery->pictures[part->layer];
        double x = first_tile(layer, tile, at, 0) + fmod(part->x / layer->width_px, 1) * tile->width;
        double y = layer_bottom(scenery->biome, part->layer, at) - (part->y - layer->y) * scenery->scale;
        for (int i = -1; i <= tile_count(tile, at); i++)
            prop_draw(part, picture, at, x + i * tile->width, y);
    } else if (part->kind == PART_WEATHER && !part->front) {
        weather_draw(part, picture, at, 1);
    }
}

void scenery_draw(const Scenery *scenery, const SceneryView *at)
{
    const Biome *biome = scenery->biome;
    Rect window = at->view.window;
    canvas_clip(at->canvas, &at->part);
    draw_sky(biome, at);
    for (int i = 0; i < scenery->done; i++)
        draw_part(scenery, i, at);
    if (at->high_contrast)
        canvas_fill(at->canvas, window, biome->veil);
    double brink = viewport_y(&at->view, 0), dark = viewport_y(&at->view, -DEPTH_PX);
    canvas_gradient(at->canvas, (Rect){window.x, brink, window.width, dark - brink}, colour_faded(biome->depth, 0),
                    biome->depth);
    canvas_fill(at->canvas, band(at, dark, INFINITY), biome->depth);
    canvas_clip(at->canvas, NULL);
}

void scenery_draw_front(const Scenery *scenery, const SceneryView *at, double opacity)
{
    const Viewport *view = &at->view;
    Rect soil = band(at, viewport_y(view, FRINGE_TOP_PX), INFINITY);
    soil.x = at->part.x;
    soil.width = at->part.width;
    double bottom = ceil(bottom_of(view->window) + fmax(camera_rise(view), 0) * FRINGE_CLIMB * view->scale - 0.01);
    for (int i = 0; i < scenery->done && !at->reduced_motion && !at->high_contrast; i++) {
        const Part *part = &scenery->biome->parts[i];
        canvas_clip(at->canvas, part->kind == PART_FRINGE ? &soil : &view->window);
        if (part->kind == PART_FRINGE)
            scenery_draw_tiles(part, &scenery->pictures[i], at, bottom, 0, at->hour.tint);
        else if (part->front)
            weather_draw(part, &scenery->pictures[i], at, opacity);
    }
    canvas_clip(at->canvas, NULL);
}
