#include "map_sheet.h"

#include <math.h>

#include "menu.h"

#include "scurry/hash.h"

enum {
    BENDS = REGION_MAX_LEVELS + 4,
    STEPS = 18 /* from one bend to the next */,
    PLOT = 34,
    FOOT = 160 /* under the lowest stone */
};

/* In the frame, wide and upright. The trail has a bend for each stone, and two more beyond either end. */
static const struct Plan {
    double horizon_y;
    Spot bends[BENDS], pond, landmark;
} plans[2] = {
    {122,
     {{-420, 230},
      {-50, 186},
      {68, 222},
      {168, 168},
      {268, 226},
      {368, 170},
      {466, 228},
      {568, 184},
      {690, 222},
      {1060, 190}},
     {168, 268},
     {270, 160}},
    {142,
     {{-300, 540},
      {-30, 470},
      {98, 494},
      {256, 452},
      {104, 380},
      {258, 320},
      {100, 262},
      {236, 204},
      {390, 186},
      {660, 220}},
     {290, 408},
     {52, 190}},
};

MapSheet sheet_of(const Context *context, int index)
{
    Region region = journey_region(context->content, index);
    bool upright = rect_is_upright(context->safe);
    Land land = context->content->level_count ? land_of(&context->content->levels[region.first]) : LAND_MEADOW;
    region.end = context->content->level_count ? region.end : 0;
    return (MapSheet){region, land, upright, menu_frame(context)};
}

/* Fewer stones than bends are spread over them. */
static int bend_of(const MapSheet *sheet, int index)
{
    int place = index - sheet->region.first, last = sheet->region.end - sheet->region.first - 1;
    if (place < 0 || place > last)
        return place < 0 ? 0 : BENDS - 1;
    return 2 + (last ? place * (REGION_MAX_LEVELS - 1) / last : 2);
}

/* Upright, the ground stretches from the horizon to the frame's foot. */
static Spot framed(const MapSheet *sheet, Spot spot)
{
    const struct Plan *plan = &plans[true];
    double lowest = plan->bends[2].y - plan->horizon_y;
    if (sheet->upright)
        spot.y = plan->horizon_y + (spot.y - plan->horizon_y) * (sheet->frame.height - FOOT - plan->horizon_y) / lowest;
    return (Spot){sheet->frame.x + spot.x, sheet->frame.y + spot.y};
}

static Spot bend_at(const MapSheet *sheet, int bend)
{
    return framed(sheet, plans[sheet->upright].bends[bend < BENDS ? bend : BENDS - 1]);
}

Spot sheet_spot(const MapSheet *sheet, int index)
{
    return bend_at(sheet, index < sheet->region.first ? 1 : bend_of(sheet, index));
}

/* The trail passes each bend heading across the sheet, or up it, and so winds between them. */
static Spot trail_at(const MapSheet *sheet, int step)
{
    int bend = step / STEPS;
    double t = (double)(step % STEPS) / STEPS, eased = t * t * (3 - 2 * t), swerve = t * (1 - t) * (1 - 2 * t);
    Spot from = bend_at(sheet, bend), to = bend_at(sheet, bend + 1);
    bool climbs = sheet->upright && bend >= 2 && bend <= REGION_MAX_LEVELS;
    return (Spot){from.x + (to.x - from.x) * eased + (climbs ? 0 : 230 * swerve),
                  from.y + (to.y - from.y) * eased - (climbs ? 190 * swerve : 0)};
}

static void draw_band(const Context *context, const Spot *spots, int count, double width, Colour colour)
{
    RibbonPoint points[BENDS * STEPS];
    Rect origin = ui_pixels(context->ui, (Rect){0});
    double scale = ui_scale(context->ui);
    for (int i = 0; i < count; i++)
        points[i] = (RibbonPoint){origin.x + spots[i].x * scale, origin.y + spots[i].y * scale, width * scale, colour};
    canvas_ribbon(context->canvas, points, count);
}

/* The way to a level: trodden for `share` of it, and dots from there on. */
static void draw_way(const Context *context, const MapSheet *sheet, int index, double share)
{
    const LandLook *look = &land_looks[sheet->land];
    int first = STEPS * bend_of(sheet, index - 1), count = STEPS * bend_of(sheet, index) - first + 1;
    int trodden = (int)(share * count);
    Spot spots[BENDS * STEPS] = {0};
    for (int i = 0; i < count; i++)
        spots[i] = trail_at(sheet, first + i);
    if (trodden < count)
        draw_band(context, spots, count, 17, colour_mix(look->verge, look->ground, 0.3));
    for (int i = trodden + trodden % 2; i < count; i += 2)
        ui_disc(context->ui, spots[i].x, spots[i].y, 2.6, look->trail);
    if (trodden < 2)
        return;
    draw_band(context, spots, trodden, 23, look->verge);
    draw_band(context, spots, trodden, 17, look->trail);
}

/* From the trail, the pond and the landmark. */
static double clearance(const MapSheet *sheet, const Spot *trail, int count, Spot spot)
{
    Spot pond = framed(sheet, plans[sheet->upright].pond), landmark = framed(sheet, plans[sheet->upright].landmark);
    double least = INFINITY;
    for (int i = 0; i < count; i++)
        least =
            fmin(least, (trail[i].x - spot.x) * (trail[i].x - spot.x) + (trail[i].y - spot.y) * (trail[i].y - spot.y));
    least = sqrt(least);
    for (int i = sheet->region.first; i < sheet->region.end; i++)
        least = fmin(least, hypot(sheet_spot(sheet, i).x - spot.x, sheet_spot(sheet, i).y - 8 - spot.y) - 26);
    least = fmin(least, hypot((pond.x - spot.x) * 0.6, pond.y - 22 - spot.y) - 16);
    return fmin(least, hypot(landmark.x - spot.x, landmark.y - 24 - spot.y) - 22);
}

/* Each plot of the ground grows the same thing in every frame: the tallest that hides nothing, by and large. */
static void draw_growth(const Context *context, const MapSheet *sheet, double top)
{
    Spot trail[BENDS * STEPS / 3];
    for (int i = 0; i < COUNT_OF(trail); i++)
        trail[i] = trail_at(sheet, 3 * i);
    Rect window = ui_window(context->ui);
    int side = (int)(window.width / 2 / PLOT) + 1;
    for (int row = 0; top + row * PLOT * 0.7 < window.height + PLOT; row++)
        for (int column = -side; column <= side; column++) {
            Rng rng = rng_start((uint64_t)sheet->region.number, (uint64_t)row * 1000 + (uint64_t)(column + 500));
            Spot spot = {rect_mid_x(sheet->frame) + (column + rng_between(&rng, -0.45, 0.45)) * PLOT,
                         top + (row + rng_between(&rng, 0, 0.5)) * PLOT * 0.7};
            int luck = rng_below(&rng, 100);
            if (luck >= 62)
                continue;
            double room = clearance(sheet, trail, COUNT_OF(trail), (Spot){spot.x, spot.y - 10});
            bool tall =
                luck < 34 && room > 26 && clearance(sheet, trail, COUNT_OF(trail), (Spot){spot.x, spot.y - 46}) > 30;
            MapPiece piece = tall             ? (luck % 2 ? PIECE_TREE : PIECE_TALL_TREE)
                             : luck % 6 == 0  ? PIECE_BUSH
                             : luck % 12 == 1 ? PIECE_ROCK
                                              : PIECE_FLOWERS;
            if (room > 23)
                ui_piece(context->ui, sheet->land, piece, spot.x, spot.y, piece_widths[piece]);
        }
}

static void place(const Context *context, const MapSheet *sheet, MapPiece piece, Spot spot)
{
    spot = framed(sheet, spot);
    ui_piece(context->ui, sheet->land, piece, spot.x, spot.y, piece_widths[piece]);
}

void sheet_draw(const Context *context, const MapSheet *sheet, int opening, double share)
{
    const struct Plan *plan = &plans[sheet->upright];
    land_draw(context, sheet->land, sheet->frame.y + plan->horizon_y, 0);
    for (int i = 1; i < BENDS - 1; i++)
        place(context, sheet, PIECE_PATCH, (Spot){plan->bends[i].x + 14, plan->bends[i].y + (i % 2 ? 8 : 44)});
    place(context, sheet, PIECE_POND, plan->pond);
    for (int i = sheet->region.first; i <= sheet->region.end && i < context->content->level_count; i++)
        draw_way(context, sheet, i, i == opening ? share : journey_is_open(context->content, context->store, i));
    draw_growth(context, sheet, sheet->frame.y + plan->horizon_y + 6);
    place(context, sheet, PIECE_LANDMARK, plan->landmark);
}
