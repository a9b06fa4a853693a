/* Props and weather. Where each speck is follows from the time and the camera alone, so there is nothing to keep. */
#include <math.h>
#include <string.h>

#include "scenery.h"
#include "scurry/hash.h"

enum { FIELD_WIDTH_PX = 960, MARGIN_PX = 128, EDGE_FADE_PX = 24, MOST_STRETCH = 4 };

#define TURN (2 * M_PI)

typedef struct Speck {
    double x, y; /* its middle, in the window */
    double size, phase, opacity;
} Speck;

static double fraction(double value)
{
    return value - floor(value);
}

double part_brightness(const Part *part, double time_s, double phase)
{
    return 1 - part->pulse * (1 - cos(TURN * (time_s / part->period_s + phase))) / 2;
}

static void draw_speck(const Part *part, const Picture *picture, const SceneryView *at, Speck speck)
{
    if (!picture->patch_count)
        return;
    double width = picture->width, height = picture->height, time_s = at->time_s;
    double frame = fmin(floor(fraction(time_s / part->period_s + speck.phase) * part->frames), part->frames - 1);
    double angle = part->spin_hz != 0 ? TURN * (part->spin_hz * time_s + speck.phase) : 0;
    double a = cos(angle) * speck.size, b = sin(angle) * speck.size;
    Affine placed = {a, b, -b, a, speck.x - (a * width - b * height) / 2, speck.y - (b * width + a * height) / 2};
    canvas_blend(at->canvas, part->glow ? BLEND_ADD : BLEND_OVER);
    canvas_draw_affine(at->canvas, picture->patches[0].image, (Rect){frame * width, 0, width, height}, placed,
                       colour_faded(part->glow ? COLOUR_WHITE : at->hour.tint,
                                    speck.opacity * part_brightness(part, time_s, speck.phase)));
    canvas_blend(at->canvas, BLEND_OVER);
}

void prop_draw(const Part *part, const Picture *picture, const SceneryView *at, double x, double y)
{
    double half_width = picture->width / 2.0, half_height = picture->height / 2.0;
    draw_speck(part, picture, at,
               (Speck){round(x - half_width) + half_width, round(y - half_height) + half_height, 1,
                       fraction(part->x / 100), 1});
}

/* Upright, what is in the sky goes up with it, and what reaches the ground in front goes on down into the valley. */
static double lowest(const Part *part, const SceneryView *at)
{
    if (part->y > 0)
        return part->y + at->terraces.sky;
    double foot = -at->view.window.height * UPRIGHT_GROUND_SHARE / at->view.scale;
    return at->view.upright && part->front ? fmin(part->y, foot) : part->y;
}

void weather_draw(const Part *part, const Picture *picture, const SceneryView *at, double opacity)
{
    if (at->reduced_motion || at->high_contrast)
        return;
    const Viewport *view = &at->view;
    double width = view->window.width / view->scale + MARGIN_PX, time_s = at->time_s;
    double low = lowest(part, at), height = part->top + at->terraces.sky - low;
    int count = (int)ceil(part->count * width / FIELD_WIDTH_PX * fmin(height / (part->top - part->y), MOST_STRETCH));
    Rng rng = rng_start(hash_bytes(0, part->image, strlen(part->image)), (uint64_t)part->count);
    for (int i = 0; i < count; i++) {
        double across = rng_between(&rng, 0, 1), up = rng_between(&rng, 0, 1), phase = rng_between(&rng, 0, 1);
        double size = rng_between(&rng, 0.55, 1); /* the smaller ones are further off, and so slower */
        double swing = time_s * (0.7 + phase) + phase * 50;
        double x = (part->wind_px_s * time_s - part->rate * view->world_x) * size + part->sway_px * sin(swing);
        double y = -part->fall_px_s * time_s * size + part->sway_px * cos(swing * 0.8) / 2;
        x = fraction(across + x / width) * width - MARGIN_PX / 2.0;
        y = fraction(up + y / height) * height;
        Speck speck = {view->window.x + x * view->scale, scenery_y(at, low + y, part->rate * size), size, phase,
                       opacity * fmin(fmin(y, height - y) / EDGE_FADE_PX, 1)};
        draw_speck(part, picture, at, speck);
    }
}
