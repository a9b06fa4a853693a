#include "lands.h"

#include <math.h>

#include "scurry/journey.h"

#define TURN 6.283185307179586

/* The ground is that of tools/art/journey_map.py, whose horizons end in it. */
const LandLook land_looks[LAND_COUNT] = {
    {"Clover Meadow", UI_GREEN, 0x3F9BE0FFU, 0xD8F1EAFFU, 0x8FD05CFFU, 0xF6E3AEFFU, 0x6BAE48FFU},
    {"Amber Wood", UI_ORANGE, 0x6A4A92FFU, 0xFFB27CFFU, 0xDBA648FFU, 0xFBE9C4FFU, 0xB57C38FFU},
    {"Glowcap Hollow", UI_PLUM, 0x0B1238FFU, 0x35509CFFU, 0x245A72FFU, 0x9CC9CFFFU, 0x184460FFU},
    {"Frost Peaks", UI_BLUE, 0x6C96DAFFU, 0xF6E4ECFFU, 0xE4EEFBFFU, 0xC2A890FFU, 0xB3C5E8FFU},
};

const double piece_widths[PIECE_COUNT] = {
    [PIECE_HORIZON] = 640, [PIECE_PATCH] = 140, [PIECE_POND] = 96,      [PIECE_FLOWERS] = 28,  [PIECE_BUSH] = 36,
    [PIECE_ROCK] = 32,     [PIECE_TREE] = 62,   [PIECE_TALL_TREE] = 44, [PIECE_LANDMARK] = 84, [PIECE_BOSS] = 58};

Land land_of(const Level *level)
{
    int land = text_find(span_of(level->biome), land_names);
    return land < 0 ? LAND_MEADOW : (Land)land;
}

void land_draw(const Context *context, Land land, double horizon_y, double scroll)
{
    const LandLook *look = &land_looks[land];
    Rect window = ui_window(context->ui), sky = {0, 0, window.width, horizon_y};
    canvas_gradient(context->canvas, ui_pixels(context->ui, sky), look->zenith, look->haze);
    double width = piece_widths[PIECE_HORIZON], step = width - 1; /* rounding leaves no seam */
    for (int i = -1; fmod(window.width / 2 - scroll, step) + (i - 0.5) * step < window.width; i++)
        ui_piece(context->ui, land, PIECE_HORIZON, fmod(window.width / 2 - scroll, step) + i * step, horizon_y + 1,
                 width);
    ui_box(context->ui, (Rect){0, horizon_y, window.width, window.height - horizon_y}, 0, look->ground);
}

void land_clip(const Context *context, double left, double right)
{
    Rect area = ui_pixels(context->ui, (Rect){left, 0, right - left, ui_window(context->ui).height});
    canvas_clip(context->canvas, &area);
}

void land_unclip(const Context *context)
{
    canvas_clip(context->canvas, NULL);
}

void draw_mist(const Context *context, double x)
{
    Rect window = ui_pixels(context->ui, ui_window(context->ui));
    double middle = x * ui_scale(context->ui), reach = fmin(window.width / 5, 2 * fmin(middle, window.width - middle));
    for (int side = -1; side <= 1; side += 2) {
        Vertex top = {middle, 0, 0xF4F6FFFFU}, bottom = {middle, window.height, top.colour};
        Vertex far_top = {middle + side * reach, 0, 0xF4F6FF00U}, far_bottom = {far_top.x, bottom.y, far_top.colour};
        canvas_triangles(context->canvas, (Vertex[]){top, far_top, bottom, far_top, far_bottom, bottom}, 6);
    }
}

void draw_burst(const Context *context, double x, double y, double age_s, double reach)
{
    static const Colour colours[] = {UI_GOLD, COLOUR_WHITE, UI_RED, UI_GOLD, UI_BLUE, UI_PLUM};
    enum { BITS = 18 };
    if (age_s <= 0 || age_s >= 1 || context->settings->reduced_motion)
        return;
    for (int i = 0; i < BITS; i++) {
        double far = reach * (i % 2 ? 1 : 0.62) * (1 - pow(1 - age_s, 3)), opacity = fmin(3 * (1 - age_s), 1);
        double bit_x = x + far * cos(TURN * i / BITS), bit_y = y + far * sin(TURN * i / BITS) + 30 * age_s * age_s;
        if (i % 3)
            ui_disc(context->ui, bit_x, bit_y, 3, colour_faded(colours[i % COUNT_OF(colours)], opacity));
        else
            ui_icon(context->ui, ICON_STAR, bit_x, bit_y, (IconStyle){15, colour_faded(COLOUR_WHITE, opacity)});
    }
}

int stars_between(const Context *context, int first, int end)
{
    int stars = 0;
    for (int i = first; i < end; i++)
        stars += journey_stars(context->content, context->store, i);
    return stars;
}
