#include "item_looks.h"

#include <math.h>

#include "hazard_looks.h"
#include "ride_looks.h"

#define SQUASH_S 0.5

static int frames_of(const SeenItem *item)
{
    return (int)fmax(item_looks[item->kind].pictures[0].count, 1);
}

/* The first picture, bobbing and going through its frames. A wave runs along a line of them. */
static void draw_spinning(const SeenItem *item)
{
    const Brush *brush = item->brush;
    double turns = brush->time_s * 1.6 - item->x / 300;
    double bob = brush->calm ? 0 : sin(brush->time_s * 4 - item->x / 40) * 1.5;
    int frame = (int)((turns - floor(turns)) * frames_of(item)) % frames_of(item);
    brush_sprite(brush, item_picture(item, 0, frame), item->x, item->y + bob, COLOUR_WHITE);
}

/* The first picture, beating twice and then resting. */
static void draw_beating(const SeenItem *item)
{
    const Brush *brush = item->brush;
    double beat = fmod(brush->time_s, 0.9) / 0.2,
           size = 1 + (beat < 2 && !brush->calm ? 0.2 * fabs(sin(beat * M_PI)) : 0);
    brush_placed(brush, item_picture(item, 0, 0), (Placing){item->x, item->y + 2, size, size}, COLOUR_WHITE);
}

/* The first picture, repeated down to the floor. */
static void draw_stem(const SeenItem *item)
{
    Footing footing = chunk_footing(item->chunk, item->x - item->stretch->start, item->cells.bottom + 1);
    double top = item->box.top - 10, floor_y = footing.found ? footing.y : -INFINITY, grade = footing.grade;
    brush_within(item->brush, item_picture(item, 0, 0), item->x, top,
                 (Box){-INFINITY, floor_y - 4 - CELL_PX / 2.0 * fabs(grade), INFINITY, top});
}

/* 1 at the moment of a bounce, and then swinging about 0 until it dies away. */
static double squash_of(const SeenItem *item)
{
    double age_s = item->brush->time_s - item->moment->bounce.time_s;
    if (age_s >= SQUASH_S || fabs(item->moment->bounce.x - item->x) > 1 || item->moment->bounce.y != item->box.top)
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
    draw_stretched(item->brush, item_picture(item, CAP, 0), placing);
    placing.scale_x = wide * fmin(tuning->centre_px, tuning->width_px) / centre_px;
    draw_stretched(item->brush, item_picture(item, CENTRE, 0), placing);
}

static void draw_cap(const SeenItem *item)
{
    draw_cap_made_for(item, 64, 40);
}

/* A rocket, with its flame lit and arrows ahead of it. */
static void draw_launcher(const SeenItem *item)
{
    const Brush *brush = item->brush;
    double time_s = brush->calm ? 0 : brush->time_s, y = item->box.top - 6;
    Placing flame = {item->box.left - 12, y, 1, 1.35 + 0.15 * sin(time_s * 14), M_PI / 2};
    brush_placed(brush, item_picture(item, 3, (int)(time_s * 14) % FLAME_FRAMES), flame, COLOUR_WHITE);
    for (int i = 0; i < 3; i++) {
        double part = fmod(time_s * 1.2 + (i + 0.5) / 3, 1);
        brush_placed(brush, SPRITE_CHEVRON,
                     (Placing){item->box.right + 16 + 44 * part, y + 6 + 30 * part, 0.7, 0.7, 0.6},
                     colour_faded(FX_GOLD, sin(part * M_PI)));
    }
    draw_cap(item);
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

static const Spray love       = {SPRITE_STAR,   9, 0xFF8FA3FFU, 0.6, 0.9, 0.2, 280,  90, 180,
                                 .drag = 4, .spin = 5, .carry = 0.9, .traits = SPRAY_EVEN};
static const Spray grit       = {SPRITE_PUFF,   2, FX_DUST, 0.5, 0.4, 1, 60, 270, 80, 0, 0, 8,
                                 .drag = 3, .spin = 2};

static const Recipe healing = {{&spray_gem_pop, &love, &gem_glint}, 0, "EXTRA HEART", 0xFF8FA3FFU};
static const Recipe collapse = {{&grit}, 1.5};
static const Recipe coin_glint = {{&pop, &glint}, .colour = UI_GOLD};
static const Recipe gem_sparkle = {{&spray_gem_pop, &gem_glint}, .colour = FX_PINK};
static const Recipe smash = {{&spray_cloud, &spray_flash, &spray_sparks}, 6, .colour = UI_CREAM};
static const Recipe bounce = {{&spray_ripple, &spores}, .colour = UI_CREAM};
static const Recipe perfect = {{&wide_ripple, &spores, &lift}, 1.5, "PERFECT", UI_GOLD};

enum { STONE = SPRITE_PER_BIOME | SPRITE_HAZARD, LOOSE = SPRITE_PER_BIOME | SPRITE_FREE };

#define BOARD_PICTURES(n) {"stem-" #n, 0, SPRITE_TILES_Y}, {"cap-" #n, 0, SPRITE_FREE}, {"centre-" #n, 0, SPRITE_FREE}
#define BOARD_SOUND {"board", 0.05, 0, LADDER_TRIAD}

const ItemLooks item_looks[ITEM_KIND_COUNT] = {
    [ITEM_GROUND] = {.is_terrain = true},
    [ITEM_LEDGE] = {.is_terrain = true},
    [ITEM_SLOPE_UP] = {.is_terrain = true},
    [ITEM_SLOPE_DOWN] = {.is_terrain = true},
    [ITEM_COIN] = {{{"coin", 8}}, {[PASS_PICKUPS] = draw_spinning}, &coin_glint, {"coin", 0.03, 0, LADDER_LONG}},
    [ITEM_GEM] = {{{"gem", 6}}, {[PASS_PICKUPS] = draw_spinning}, &gem_sparkle, {"gem", 0.03, 0, LADDER_OCTAVE}},
    [ITEM_ROCK] = {
        {{"rock", SMALL_ROCKS, STONE | LOOSE}, {"peak", 0, STONE}, {"shaft", 0, STONE | SPRITE_TILES_Y},
         {"foot", 0, STONE | LOOSE}},
        {NULL, hazard_draw_root, hazard_draw_rock}, &smash, {"smash", 0.05, 2}},
    [ITEM_HANGING_ROCK] = {
        {{"vine", 0, STONE | SPRITE_TILES_Y}, {"tip", 0, STONE}, {"fang", HANGING_FANGS, STONE},
         {"shaft", 0, STONE | SPRITE_TILES_Y}, {"knot", 0, STONE}, {"lashing", HANGING_LASHINGS, STONE}},
        {NULL, hazard_draw_thorns, hazard_draw_hanging_rock}, &smash, {"smash", 0.05, 2}, .tatters = &tatters},
    [ITEM_BOARD] = {{BOARD_PICTURES(0)}, {NULL, draw_stem, draw_cap}, &bounce, BOARD_SOUND, &perfect},
    [ITEM_GIANT_BOARD] = {{BOARD_PICTURES(1)}, {NULL, draw_stem, draw_giant_cap}, &bounce, BOARD_SOUND, &perfect},
    [ITEM_SPRING_BOARD] = {{BOARD_PICTURES(2)}, {NULL, draw_stem, draw_cap}, &bounce, {"spring", 0.1}, &perfect},
    [ITEM_SPRINT_BOARD] = {
        {BOARD_PICTURES(3), {"flame", FLAME_FRAMES, SPRITE_FREE}},
        {NULL, draw_stem, draw_launcher}, &bounce, BOARD_SOUND, &perfect},
    [ITEM_VINE] = {
        {{"rope", 3, SPRITE_FREE}, {"sprig", 0, LOOSE}, {"bough", 0, SPRITE_PER_BIOME},
         {"trunk", 0, SPRITE_PER_BIOME | SPRITE_TILES_Y}},
        {ride_draw_tree, ride_draw_rope}},
    [ITEM_BOULDER] = {
        {{"boulder", 0, STONE | LOOSE}, {"boulder-light", 0, SPRITE_FREE}, {"lump", SHARD_KINDS, LOOSE}},
        {[PASS_OBSTACLES] = hazard_draw_boulder}, &smash, {"smash", 0.05, 2}, .pieces = BOULDER_PIECES},
    [ITEM_LIFT] = {
        {{"deck", 0, SPRITE_TILES_X}, {"deck-end"}, {"cog", 0, SPRITE_FREE}, {"track", 0, SPRITE_TILES_Y}, {"stop"},
         {"mast", 0, SPRITE_TILES_Y}},
        {NULL, ride_draw_tracks, ride_draw_deck}},
    [ITEM_CRUMBLING] = {
        {{"brittle", 3, SPRITE_PER_BIOME}, {"split", 3, SPRITE_PER_BIOME}, {"crumb", SHARD_KINDS, LOOSE}},
        {[PASS_OBSTACLES] = ride_draw_crumbling}, &collapse, {"crumble", 0.12, 2}, .pieces = CRUMBLING_PIECES},
    [ITEM_UPDRAFT] = {{{"wisp", 3}, {"blown", 0, LOOSE}}, {[PASS_BEHIND_GROUND] = ride_draw_updraft}, .blows = true},
    [ITEM_HEART] = {{{"life", 0, SPRITE_FREE}}, {[PASS_PICKUPS] = draw_beating}, &healing, {"heart", 0.1}},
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
    case EVENT_CRUMBLE:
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
