#include "item_looks.h"

#include <math.h>

#define SQUASH_S 0.5

/* The sprite of a frame of one of the pictures that the item's row lists. */
static int picture(const SeenItem *item, int index, int frame)
{
    return art_item_sprite(item->kind, index, frame);
}

static int frames_of(const SeenItem *item)
{
    return (int)fmax(item_looks[item->kind].pictures[0].count, 1);
}

static Box between(double bottom, double top)
{
    return (Box){-INFINITY, bottom, INFINITY, top};
}

/* The first picture, in the middle of its cells. Of several frames, each place gets one by chance. */
static void draw_still(const SeenItem *item)
{
    Rng rng = brush_rng(item->x, item->cells.bottom, 0);
    brush_sprite(item->brush, picture(item, 0, rng_below(&rng, frames_of(item))), item->x, item->y, COLOUR_WHITE);
}

/* The first picture, bobbing and going through its frames. A wave runs along a line of them. */
static void draw_spinning(const SeenItem *item)
{
    const Brush *brush = item->brush;
    double turns = brush->time_s * 1.6 - item->x / 300;
    double bob = brush->calm ? 0 : sin(brush->time_s * 4 - item->x / 40) * 1.5;
    int frame = (int)((turns - floor(turns)) * frames_of(item)) % frames_of(item);
    brush_sprite(brush, picture(item, 0, frame), item->x, item->y + bob, COLOUR_WHITE);
}

static void draw_rock(const SeenItem *item)
{
    enum { PEAK = 1, SHAFT, FOOT };
    double x = item->x, neck = item->cells.top - CELL_PX;
    if (neck == item->cells.bottom) {
        draw_still(item);
        return;
    }
    brush_sprite(item->brush, picture(item, PEAK, 0), x, neck + CELL_PX / 2.0, COLOUR_WHITE);
    brush_within(item->brush, picture(item, SHAFT, 0), x, neck - CELL_PX, between(item->cells.bottom + 2, neck));
    brush_sprite(item->brush, picture(item, FOOT, 0), x, item->cells.bottom, COLOUR_WHITE);
}

static void draw_hanging_rock(const SeenItem *item)
{
    enum { TIP = 1, SHAFT, KNOT };
    double x = item->x, neck = item->cells.bottom + CELL_PX;
    brush_sprite(item->brush, picture(item, TIP, 0), x, neck - CELL_PX / 2.0, COLOUR_WHITE);
    brush_within(item->brush, picture(item, SHAFT, 0), x, neck + CELL_PX, between(neck, item->cells.top));
    if (item->box.top > item->cells.top)
        brush_sprite(item->brush, picture(item, KNOT, 0), x, item->cells.top, COLOUR_WHITE);
}

/* The first picture, repeated up to what the item hangs from. */
static void draw_vine(const SeenItem *item)
{
    double top = item->box.top < CHUNK_SKY_PX ? item->box.top + CELL_PX / 2.0 + 4 : INFINITY;
    brush_within(item->brush, picture(item, 0, 0), item->x, item->x, between(item->cells.top, top));
}

/* The first picture, repeated down to the floor. */
static void draw_stem(const SeenItem *item)
{
    double top = item->box.top - 10, floor_y = 0;
    if (!sight_floor(item->sight, item->x, item->cells.bottom, &floor_y))
        floor_y = -INFINITY;
    brush_within(item->brush, picture(item, 0, 0), item->x, top, between(floor_y - 4, top));
}

/* 1 at the moment of a bounce, and then swinging about 0 until it dies away. */
static double squash_of(const SeenItem *item)
{
    double age_s = item->brush->time_s - item->bounce.time_s;
    if (age_s >= SQUASH_S || fabs(item->bounce.x - item->x) > 1 || item->bounce.y != item->box.top)
        return 0;
    return cos(age_s * 24) * pow(1 - age_s / SQUASH_S, 2);
}

/* Stretching is slow and blurs, so a picture that fits is copied. */
static void draw_stretched(const Brush *brush, int id, Placing placing)
{
    if (placing.scale_x == 1 && placing.scale_y == 1)
        brush_sprite(brush, id, placing.x, placing.y, COLOUR_WHITE);
    else
        brush_placed(brush, id, placing, COLOUR_WHITE);
}

/* The pictures were drawn for these widths, and stretch to fit those of the tuning. */
static void draw_cap_made_for(const SeenItem *item, double width_px, double centre_px)
{
    enum { CAP = 1, CENTRE };
    const ItemTuning *tuning = &item->sight->content->rules.tuning.items[item->kind];
    double squash = squash_of(item), wide = 1 + 0.22 * squash;
    Placing placing = {item->x, item->box.top - 11 * squash, wide * tuning->width_px / width_px, 1 - 0.4 * squash};
    draw_stretched(item->brush, picture(item, CAP, 0), placing);
    placing.scale_x = wide * fmin(tuning->centre_px, tuning->width_px) / centre_px;
    draw_stretched(item->brush, picture(item, CENTRE, 0), placing);
}

static void draw_cap(const SeenItem *item)
{
    draw_cap_made_for(item, 64, 40);
}

static void draw_giant_cap(const SeenItem *item)
{
    draw_cap_made_for(item, 128, 88);
}

/* clang-format off */
static const Spray glint      = {SPRITE_SPARK,   5, FX_GOLD,  0.38, 0.7, 0.1,  170,  90, 180,
                                 .drag = 5, .carry = 0.75, .traits = SPRAY_EVEN};
static const Spray pop        = {SPRITE_RING,    1, FX_GOLD,  0.22, 0.2, 0.65, .carry = 0.75};
static const Spray gem_glint  = {SPRITE_SPARK,   8, FX_PINK,  0.5,  0.9, 0.1,  230,  90, 180,
                                 .drag = 5, .carry = 0.8, .traits = SPRAY_EVEN};
static const Spray wide_ripple = {SPRITE_RING,   1, FX_GOLD,  0.45, 0.6, 2.4,  .traits = SPRAY_FLAT};
static const Spray spores     = {SPRITE_SPARK,   7, COLOUR_WHITE, 0.55, 0.6, 0.1,  260,  90,  75,   0,  0,  8,
                                 .gravity = 300, .drag = 3, .carry = 0.4};
static const Spray lift       = {SPRITE_CHEVRON, 3, FX_WIND,  0.45, 1,   0.7,  520,  90,   0,   0, 12,
                                 .drag = 4, .carry = 0.3, .traits = SPRAY_AIMED};
static const Spray tatters    = {SPRITE_LEAF,   3, 0x4FA338FFU, 0.9, 1.3, 1, 220,  20,  90,   0,  0, 14,
                                 .gravity = 500, .drag = 2, .spin = 9, .carry = 0.5, .traits = SPRAY_FLUTTER};

static const Recipe coin_glint = {{&pop, &glint}, .colour = UI_GOLD};
static const Recipe gem_sparkle = {{&spray_gem_pop, &gem_glint}, .colour = FX_PINK};
static const Recipe smash = {{&spray_cloud, &spray_flash, &spray_sparks}, 6, .colour = UI_CREAM};
static const Recipe bounce = {{&spray_ripple, &spores}, .colour = UI_CREAM};
static const Recipe perfect = {{&wide_ripple, &spores, &lift}, 1.5, "PERFECT", UI_GOLD};

enum { STONE = SPRITE_PER_BIOME | SPRITE_HAZARD };

#define BOARD_PICTURES(n) {{"stem-" #n, 0, SPRITE_TILES_Y}, {"cap-" #n, 0, SPRITE_FREE}, {"centre-" #n, 0, SPRITE_FREE}}
#define BOARD_SOUND {"board", 0.05, 0, LADDER_TRIAD}

const ItemLooks item_looks[ITEM_KIND_COUNT] = {
    [ITEM_GROUND] = {.is_terrain = true},
    [ITEM_LEDGE] = {.is_terrain = true},
    [ITEM_COIN] = {{{"coin", 8}}, {[PASS_PICKUPS] = draw_spinning}, &coin_glint, {"coin", 0.03, 0, LADDER_LONG}},
    [ITEM_GEM] = {{{"gem", 6}}, {[PASS_PICKUPS] = draw_spinning}, &gem_sparkle, {"gem", 0.03, 0, LADDER_OCTAVE}},
    [ITEM_ROCK] = {
        {{"rock", 3, STONE}, {"peak", 0, STONE}, {"shaft", 0, STONE | SPRITE_TILES_Y}, {"foot", 0, STONE}},
        {[PASS_OBSTACLES] = draw_rock}, &smash, {"smash", 0.05, 2}},
    [ITEM_HANGING_ROCK] = {
        {{"vine", 0, STONE | SPRITE_TILES_Y}, {"tip", 0, STONE},
         {"shaft", 0, STONE | SPRITE_TILES_Y}, {"knot", 0, STONE}},
        {draw_vine, draw_hanging_rock}, &smash, {"smash", 0.05, 2}, .tatters = &tatters},
    [ITEM_BOARD] = {BOARD_PICTURES(0), {draw_stem, draw_cap}, &bounce, BOARD_SOUND, &perfect},
    [ITEM_GIANT_BOARD] = {BOARD_PICTURES(1), {draw_stem, draw_giant_cap}, &bounce, BOARD_SOUND, &perfect},
    [ITEM_SPRING_BOARD] = {BOARD_PICTURES(2), {draw_stem, draw_cap}, &bounce, {"spring", 0.1}, &perfect},
    [ITEM_SPRINT_BOARD] = {BOARD_PICTURES(3), {draw_stem, draw_cap}, &bounce, BOARD_SOUND, &perfect},
};
/* clang-format on */

const ItemLooks *item_looks_of_event(const Event *event)
{
    switch (event->kind) {
    case EVENT_COIN:
        return &item_looks[ITEM_COIN];
    case EVENT_GEM:
        return &item_looks[ITEM_GEM];
    case EVENT_ITEM:
    case EVENT_SMASH:
    case EVENT_BREAK:
        return &item_looks[event->value];
    case EVENT_BOARD:
        return &item_looks[event->detail];
    default:
        return NULL;
    }
}

void item_draw_gem(const Brush *brush, double x, double y)
{
    draw_spinning(&(SeenItem){brush, ITEM_GEM, x, y});
}
