#include "map_stones.h"

#include <math.h>

enum { WIDTH = 54, HEIGHT = 36, DEPTH = 6, HERO = 50, LEAP = 46 };

static bool has_boss(const Content *content, int index)
{
    const Level *level = &content->levels[index];
    for (int i = 0; i < level->chunk_count; i++)
        if (content->chunks[level->chunks[i]].boss[0])
            return true;
    return false;
}

/* A beaten one has ducked down behind its stone. */
static void draw_boss(const Context *context, const MapSheet *sheet, Spot spot, bool beaten)
{
    double width = piece_widths[PIECE_BOSS] * (beaten ? 0.7 : 1);
    ui_piece(context->ui, sheet->land, PIECE_BOSS, spot.x + 18, spot.y - (beaten ? 10 : 14 + 2 * sway(context, 0.6)),
             width);
}

static void draw_slab(const Context *context, Rect top, double depth, Colour colour, bool focused)
{
    Ui *ui = context->ui;
    Rect whole = {top.x, top.y, top.width, top.height + depth};
    double radius = top.height / 2;
    ui_box(ui, (Rect){whole.x - 6, whole.y + 10, whole.width + 12, whole.height - 3}, radius + 4, 0x14203040U);
    if (focused)
        ui_focus(ui, rect_inset(whole, -2), radius + 2);
    ui_box(ui, rect_inset(whole, -2.5), radius + 2.5, UI_INK);
    ui_box(ui, whole, radius, colour_mix(colour, UI_INK, 0.35));
    ui_box(ui, top, radius, colour_mix(colour, COLOUR_WHITE, 0.4));
    ui_box(ui, (Rect){top.x + 1, top.y + 3, top.width - 2, top.height - 3}, radius, colour);
}

void stone_draw(const Context *context, const MapSheet *sheet, int index, ButtonLook look, double open_s)
{
    const Content *content = context->content;
    Spot spot = sheet_spot(sheet, index);
    int stars = journey_stars(content, context->store, index);
    bool open = open_s >= 0 && journey_is_open(content, context->store, index), boss = has_boss(content, index);
    if (boss)
        draw_boss(context, sheet, spot, stars > 0);
    double sunk = look.pressed ? 3 : 0, y = spot.y - 3 + sunk;
    Colour colour = !open ? UI_STONE : stars ? UI_ORANGE : boss ? UI_RED : UI_GREEN;
    draw_slab(context, rect_around(spot.x, y, WIDTH, HEIGHT), DEPTH - sunk, colour, look.focused);
    if (!open) {
        draw_icon(context, ICON_LOCK, spot.x + (open_s < 0 ? 2.5 * sway(context, 9) : 0), y, 22);
        return;
    }
    TextStyle style = style_within(style_bold(20, ALIGN_CENTRE), WIDTH - 8);
    style.swell = fmax(0.5 - 2 * open_s, 0);
    ui_text(context->ui, spot.x, y, style, journey_label(content, index).text);
    draw_stars(context, spot.x, spot.y + 24, 20, stars);
    if (stars > store_level_stars(context->store, content->levels[index].number, false))
        draw_icon(context, ICON_SNAIL, spot.x + WIDTH / 2.0, spot.y - HEIGHT / 2.0, 22);
    draw_burst(context, spot.x, spot.y, open_s, 70);
}

/* Beside the boss, where there is one. */
static Spot perch(const Context *context, const MapSheet *sheet, int index)
{
    Spot spot = sheet_spot(sheet, index);
    return (Spot){spot.x - (index >= 0 && has_boss(context->content, index) ? 24 : 2), spot.y - HEIGHT / 2.0 + 1};
}

void stone_draw_hero(const Context *context, const MapSheet *sheet, int index, double share)
{
    Spot from = perch(context, sheet, index - 1), to = perch(context, sheet, index);
    const char *clip = share <= 0 ? "victory" : share < 0.5 ? "rise" : share < 1 ? "fall" : NULL;
    share = fmin(fmax(share, 0), 1);
    double x = from.x + (to.x - from.x) * share, y = from.y + (to.y - from.y) * share - 4 * LEAP * share * (1 - share);
    draw_hero(context, rect_around(x, y - HERO / 2.0, HERO, HERO), clip);
}
