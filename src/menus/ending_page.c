/* The ending: the hero runs home through the lands that it crossed, and there the tally and the credits come up. */
#include <math.h>

#include "lands.h"
#include "scurry/hash.h"
#include "scurry/journey.h"

#define LAND_S 3.0
#define WIPE_S 0.5
#define HOME_S (LAND_COUNT * LAND_S + 1) /* when the hero gets there */
#define SLOWING_S 1.2
#define SPEED 250.0 /* units a second */

enum { HERO = 84, SPACING = 74 };

static const char *const lines[LAND_COUNT] = {[LAND_SNOW] = "The mountain is quiet at last.",
                                              [LAND_NIGHT] = "The glowcaps light the way back,",
                                              [LAND_AUTUMN] = "the leaves come down to cheer,",
                                              [LAND_MEADOW] = "and there is no hurry any more."};

static const char credits[] = "Made with Chipmunk2D, SDL, SDL_ttf, Vorbis, stb, libzip, Jansson and utf8proc.\n"
                              "The font is League Spartan.";

/* The state is how long the scene has run. */
static double time_of(const Context *context)
{
    return *(const double *)context->state;
}

static void enter(const Context *context, const char *text)
{
    (void)text;
    *(double *)context->state = context->settings->reduced_motion ? HOME_S : 0;
}

static Request update(const Context *context)
{
    double before_s = time_of(context), now_s = *(double *)context->state += context->elapsed_s;
    return (Request){.sound = before_s <= HOME_S && now_s > HOME_S ? SOUND_BEST : SOUND_NONE};
}

static Request skip(const Context *context, const Entry *entry)
{
    (void)entry;
    *(double *)context->state = HOME_S;
    return (Request){REQUEST_STAY};
}

/* Back to the map if it came from there, and after a level to the title. */
static Request close_ending(const Context *context, const Entry *entry)
{
    (void)entry;
    return (Request){context->run->pilot == PILOT_DEMO ? REQUEST_BACK : REQUEST_LEAVE};
}

static void list(const Context *context, Menu *menu)
{
    Rect area = rect_padded(menu->upright ? context->safe : menu->frame, 12, 10),
         row = cut_bottom(&area, menu->upright ? 54 : 46, 0);
    bool home = time_of(context) >= HOME_S;
    menu_add(menu, cut_right(&row, menu->upright ? 150 : 110, 0),
             home ? (Entry){{"Done", ICON_TICK, UI_GREEN}, .act = close_ending}
                  : (Entry){{"Skip", ICON_FORWARD, UI_BLUE}, .act = skip});
}

/* How far the hero still has to go. */
static double way_left(double time_s)
{
    double left_s = fmax(HOME_S - time_s, 0);
    return SPEED * (left_s < SLOWING_S ? left_s * left_s / (2 * SLOWING_S) : left_s - SLOWING_S / 2);
}

/* A row of things that pass at `rate` times the hero's speed. */
typedef struct Row {
    double y, rate, scale;
    MapPiece first, last;
} Row;

static void draw_row(const Context *context, Land land, Row row)
{
    double shift = way_left(time_of(context)) * row.rate, width = ui_window(context->ui).width;
    for (int i = (int)(-shift / SPACING) - 2; i * SPACING + shift < width + SPACING; i++) {
        Rng rng = rng_start((uint64_t)i, (uint64_t)(100 * row.rate));
        MapPiece piece = row.first + (MapPiece)rng_below(&rng, (int)(row.last - row.first) + 1);
        ui_piece(context->ui, land, piece, (i + rng_between(&rng, -0.4, 0.4)) * SPACING + shift,
                 row.y + rng_between(&rng, -6, 6), piece_widths[piece] * row.scale);
    }
}

static double trail_y(const Context *context)
{
    return rect_mid_y(context->safe) + (rect_is_upright(context->safe) ? context->safe.height / 2 - 130 : 100);
}

static double hero_x(const Context *context)
{
    return rect_mid_x(context->safe) - (rect_is_upright(context->safe) ? 40 : 140);
}

static void draw_land(const Context *context, Land land)
{
    double y = trail_y(context), left = way_left(time_of(context)), width = ui_window(context->ui).width;
    land_draw(context, land, y - 74, -0.1 * left);
    draw_row(context, land, (Row){y - 58, 0.35, 0.75, PIECE_BUSH, PIECE_TALL_TREE});
    draw_row(context, land, (Row){y - 28, 0.7, 1.3, PIECE_FLOWERS, PIECE_TALL_TREE});
    ui_box(context->ui, (Rect){0, y - 16, width, 30}, 0, land_looks[land].verge);
    ui_box(context->ui, (Rect){0, y - 12, width, 22}, 0, land_looks[land].trail);
    for (int i = (int)(-left / 30) - 1; i * 30 + left < width; i++) {
        Rng rng = rng_start((uint64_t)i, 0);
        Rect pebble = {i * 30 + left, y + rng_between(&rng, -9, 5), 5 + 4 * rng_below(&rng, 3), 3};
        ui_box(context->ui, pebble, 1.5, colour_mix(land_looks[land].trail, UI_BARK, 0.25));
    }
    if (land == LAND_MEADOW)
        ui_piece(context->ui, land, PIECE_LANDMARK, hero_x(context) - 84 + left, y - 4, 170);
    draw_row(context, land, (Row){y + 46, 1.2, 1.3, PIECE_FLOWERS, PIECE_ROCK});
    draw_row(context, land, (Row){y + 96, 1.6, 1.7, PIECE_FLOWERS, PIECE_BUSH});
}

/* They pass from the last to the first. */
static Land land_at(double time_s)
{
    return (Land)(LAND_COUNT - 1 - (int)fmin(fmax(time_s, 0) / LAND_S, LAND_COUNT - 1));
}

static void draw_still(const Context *context)
{
    double time_s = time_of(context), width = ui_window(context->ui).width;
    Land land = land_at(time_s), coming = land_at(time_s + WIPE_S);
    draw_land(context, land);
    if (coming != land) {
        double edge = width * (LAND_S - fmod(time_s, LAND_S)) / WIPE_S;
        land_clip(context, edge, width);
        draw_land(context, coming);
        land_unclip(context);
        draw_mist(context, edge);
    }
    double x = hero_x(context), y = trail_y(context);
    double leap = time_s < HOME_S - 2 ? (fmod(time_s + 0.9, LAND_S) - 0.2) / 0.8 : 0; /* into each new land */
    double height = fmax(4 * 64 * leap * (1 - leap), 0);
    const char *clip = time_s >= HOME_S - 0.2 ? "victory" : height == 0 ? "run" : leap < 0.5 ? "rise" : "fall";
    ui_box(context->ui, rect_around(x + 4, y + 1, 54, 9), 4.5, 0x14203038U);
    draw_hero(context, rect_around(x, y + 2 - height - HERO / 2.0, HERO, HERO), clip);
    for (int i = 0; i < 3 && time_s >= HOME_S; i++) {
        double age_s = time_s - HOME_S + i * 0.5;
        Rng rng = rng_start((uint64_t)(age_s / 1.5), (uint64_t)i);
        draw_burst(context, x + rng_between(&rng, -130, 50),
                   y - rng_between(&rng, 130, rect_is_upright(context->safe) ? 190 : 240), fmod(age_s, 1.5), 62);
    }
}

static void draw_line(const Context *context, const Menu *menu)
{
    double time_s = time_of(context);
    Land land = land_at(time_s);
    double age_s = time_s - (LAND_COUNT - 1 - (int)land) * LAND_S;
    double left_s = (land == LAND_MEADOW ? HOME_S - time_s : LAND_S - WIPE_S / 2 - age_s);
    ui_layer(context->ui, 0, 10 * (1 - ease_in(context, age_s, 0, 0.5)), fmax(fmin(4 * fmin(age_s, left_s), 1), 0));
    ui_text(context->ui, rect_mid_x(menu->frame), menu->frame.y + (menu->upright ? 220 : 48),
            style_within(style_bold(menu->upright ? 21 : 28, ALIGN_CENTRE), menu->frame.width - 20), lines[land]);
}

static void draw_tally(const Context *context, const Menu *menu)
{
    double time_s = time_of(context), shown = ease_in(context, time_s, HOME_S, 0.4);
    double counted = ease_in(context, time_s, HOME_S + 0.3, 1.2);
    int levels = journey_finale(context->content) + 1, stars = stars_between(context, 0, levels);
    Rect frame = menu->frame;
    Rect panel = menu->upright ? (Rect){frame.x + 12, (frame.y + trail_y(context)) / 2 - 190, 336, 280}
                               : (Rect){frame.x + 270, frame.y + 34, 346, 236};
    ui_layer(context->ui, 0, (shown - 1) * 40, shown);
    ui_panel(context->ui, panel);
    ui_ribbon(context->ui, rect_mid_x(panel), panel.y + 2, UI_ORANGE, "The End");
    Rect body = rect_padded(panel, 20, 18);
    cut_top(&body, 14, 0);
    draw_wrapped(context, cut_top(&body, 30, 4), style_ink(20, ALIGN_CENTRE), "Home at last!");
    Rect tiles = cut_top(&body, 52, 6);
    int64_t ticks = store_profile(context->store)->totals.ticks;
    draw_tile(context, grid_cell(tiles, (Grid){2, 1, 8}, 0), ICON_STAR, "Stars",
              caption("%ld/%d", lround(stars * counted), 3 * levels).text);
    draw_tile(context, grid_cell(tiles, (Grid){2, 1, 8}, 1), ICON_CALENDAR, "Time played",
              caption_clock((int64_t)((double)ticks * counted)).text);
    draw_wrapped(context, cut_top(&body, menu->upright ? 40 : 30, 2), style_ink(menu->upright ? 16 : 14, ALIGN_CENTRE),
                 stars == 3 * levels ? "Every star is yours. Thank you for playing!"
                                     : "More stars wait. Thank you for playing!");
    ui_paragraph(context->ui, rect_padded(body, 0, 3), style_note(12, ALIGN_CENTRE), credits);
}

static void draw(const Context *context, const Menu *menu)
{
    if (time_of(context) < HOME_S)
        draw_line(context, menu);
    else
        draw_tally(context, menu);
    ui_layer(context->ui, 0, 0, 1);
}

const Page ending_page = {
    "ending",     .state_size = sizeof(double), .enter = enter,       .update = update, .list = list,
    .draw = draw, .draw_still = draw_still,     .back = REQUEST_BACK, .at_edge = true,  .opaque = true};
