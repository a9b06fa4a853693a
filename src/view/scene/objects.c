#include "objects.h"

#include <math.h>

#include "camera.h"

enum { ITEM_REACH_PX = 128, SHOT_PICTURE_PX = 12, SHADOW_PICTURE_PX = 44, SHADOW_DROP_PX = 260 };

#define SQUASH_S 0.5

/* The tuning that the pictures were drawn for. They stretch to fit any other. */
static const ItemTuning board_pictures[BOARD_KIND_COUNT] = {{64, 40}, {128, 88}, {64, 40}, {64, 40}};

/* An item in view. */
typedef struct Object {
    const Brush *brush;
    const Sight *sight;
    const Item *item;
    double x, bottom, top; /* of its cells */
    Bounce bounce;
} Object;

typedef void DrawObject(const Object *object);

static Box between(double bottom, double top)
{
    return (Box){-INFINITY, bottom, INFINITY, top};
}

/* A wave runs along a line of them. */
static void draw_spinning(const Brush *brush, int first, int frames, double x, double y)
{
    double turns = brush->time_s * 1.6 - x / 300, bob = brush->calm ? 0 : sin(brush->time_s * 4 - x / 40) * 1.5;
    brush_sprite(brush, first + (int)((turns - floor(turns)) * frames) % frames, x, y + bob, COLOUR_WHITE);
}

static void draw_coin(const Object *object)
{
    draw_spinning(object->brush, SPRITE_COIN, COIN_FRAMES, object->x, object->bottom + CELL_PX / 2.0);
}

static void draw_gem(const Object *object)
{
    draw_spinning(object->brush, SPRITE_GEM, GEM_FRAMES, object->x, object->bottom + CELL_PX / 2.0);
}

static void draw_rock(const Object *object)
{
    const Brush *brush = object->brush;
    double x = object->x, neck = object->top - CELL_PX;
    if (object->item->rows == 1) {
        Rng dice = brush_dice(x, neck, 0);
        brush_sprite(brush, SPRITE_ROCK + rng_below(&dice, ROCK_KINDS), x, neck + CELL_PX / 2.0, COLOUR_WHITE);
        return;
    }
    brush_sprite(brush, SPRITE_PEAK, x, neck + CELL_PX / 2.0, COLOUR_WHITE);
    brush_within(brush, SPRITE_SHAFT, x, neck - CELL_PX, between(object->bottom + 2, neck));
    brush_sprite(brush, SPRITE_FOOT, x, object->bottom, COLOUR_WHITE);
}

static void draw_hanging_rock(const Object *object)
{
    const Brush *brush = object->brush;
    double x = object->x, neck = object->bottom + CELL_PX;
    brush_sprite(brush, SPRITE_TIP, x, neck - CELL_PX / 2.0, COLOUR_WHITE);
    brush_within(brush, SPRITE_SHAFT, x, neck + CELL_PX, between(neck, object->top));
    if (object->item->box.top > object->top)
        brush_sprite(brush, SPRITE_KNOT, x, object->top, COLOUR_WHITE);
}

static void draw_vine(const Object *object)
{
    double top = object->item->box.top < CHUNK_SKY_PX ? object->item->box.top + CELL_PX / 2.0 + 4 : INFINITY;
    brush_within(object->brush, SPRITE_VINE, object->x, object->x, between(object->top, top));
}

static void draw_stem(const Object *object)
{
    double top = object->item->box.top - 10, floor_y = 0;
    if (!sight_floor(object->sight, object->x, object->bottom, &floor_y))
        floor_y = -INFINITY;
    brush_within(object->brush, SPRITE_STEM + (int)item_kind(object->item->type) - ITEM_BOARD, object->x, top,
                 between(floor_y - 4, top));
}

/* 1 when it is flattest, and it rings from there. */
static double squash_of(const Object *object)
{
    double age_s = object->brush->time_s - object->bounce.time_s;
    if (age_s >= SQUASH_S || fabs(object->bounce.x - object->x) > 1 || object->bounce.y != object->item->box.top)
        return 0;
    return cos(age_s * 24) * pow(1 - age_s / SQUASH_S, 2);
}

/* Stretching is dear and blurs, so a picture that fits is copied. */
static void draw_stretched(const Brush *brush, int id, Placing placing)
{
    if (placing.scale_x == 1 && placing.scale_y == 1)
        brush_sprite(brush, id, placing.x, placing.y, COLOUR_WHITE);
    else
        brush_placed(brush, id, placing, COLOUR_WHITE);
}

static void draw_cap(const Object *object)
{
    int kind = (int)item_kind(object->item->type) - ITEM_BOARD;
    const ItemTuning *tuning = &object->sight->content->rules.tuning.items[ITEM_BOARD + kind];
    double squash = squash_of(object), wide = 1 + 0.22 * squash;
    Placing placing = {object->x, object->item->box.top - 11 * squash,
                       wide * tuning->width_px / board_pictures[kind].width_px, 1 - 0.4 * squash};
    draw_stretched(object->brush, SPRITE_CAP + (int)kind, placing);
    placing.scale_x = wide * fmin(tuning->centre_px, tuning->width_px) / board_pictures[kind].centre_px;
    draw_stretched(object->brush, SPRITE_CENTRE + (int)kind, placing);
}

static void draw_items(Object object, DrawObject *const draws[ITEM_KIND_COUNT])
{
    for (int i = 0; i < object.sight->count; i++) {
        const Stretch *stretch = &object.sight->stretches[i];
        const Chunk *chunk = stretch_chunk(object.sight->content, stretch);
        for (int index = 0; chunk && index < chunk->item_count; index++) {
            const Item *item = object.item = &chunk->items[index];
            object.x = stretch->start + (item->column + 0.5) * CELL_PX;
            if (object.x - ITEM_REACH_PX > object.brush->bounds.right)
                return;
            object.bottom = (item->row - 1.0) * CELL_PX;
            object.top = object.bottom + item->rows * CELL_PX;
            if (draws[item_kind(item->type)] && brush_sees(object.brush, object.x, ITEM_REACH_PX) &&
                !stretch_has_taken(stretch, index))
                draws[item_kind(item->type)](&object);
        }
    }
}

void objects_draw_roots(const Brush *brush, const Sight *sight)
{
    static DrawObject *const draws[ITEM_KIND_COUNT] = {[ITEM_HANGING_ROCK] = draw_vine,
                                                       [ITEM_BOARD] = draw_stem,
                                                       [ITEM_GIANT_BOARD] = draw_stem,
                                                       [ITEM_SPRING_BOARD] = draw_stem,
                                                       [ITEM_SPRINT_BOARD] = draw_stem};
    draw_items((Object){brush, sight}, draws);
}

void objects_draw(const Brush *brush, const Sight *sight, Bounce bounce)
{
    static DrawObject *const solid[ITEM_KIND_COUNT] = {
        [ITEM_ROCK] = draw_rock,       [ITEM_HANGING_ROCK] = draw_hanging_rock, [ITEM_BOARD] = draw_cap,
        [ITEM_GIANT_BOARD] = draw_cap, [ITEM_SPRING_BOARD] = draw_cap,          [ITEM_SPRINT_BOARD] = draw_cap};
    static DrawObject *const prizes[ITEM_KIND_COUNT] = {[ITEM_COIN] = draw_coin, [ITEM_GEM] = draw_gem};
    draw_items((Object){brush, sight, .bounce = bounce}, solid);
    draw_items((Object){brush, sight}, prizes);
}

void objects_draw_sprint_gems(const Brush *brush, const SceneFrame *frame)
{
    const Sprint *sprint = &frame->state->sprint;
    for (int i = 0; frame->state->hero.actor.action == ACTION_SPRINT && i < sprint->gem_count; i++) {
        double x = 0, y = 0;
        sim_sprint_gem(frame->content, sprint, i, &x, &y);
        if (!(sprint->taken >> i & 1U) && brush_sees(brush, x, CELL_PX))
            draw_spinning(brush, SPRITE_GEM, GEM_FRAMES, x, y);
    }
}

void objects_draw_shots(const Brush *brush, const SceneFrame *frame)
{
    for (int i = 0; i < MAX_SHOTS; i++) {
        const Shot *shot = &frame->state->shots[i];
        if (!shot->live)
            continue;
        const Shot *was = frame->previous->shots[i].live ? &frame->previous->shots[i] : shot;
        double size = frame->content->rules.enemies[shot->kind].flight.shot_px / SHOT_PICTURE_PX;
        Placing placing = {was->x + (shot->x - was->x) * frame->blend, was->y + (shot->y - was->y) * frame->blend, size,
                           size, atan2(shot->vy, shot->vx)};
        Placing tail = {placing.x - cos(placing.turn) * 22 * size, placing.y - sin(placing.turn) * 22 * size, size,
                        2.4 * size, placing.turn};
        brush_placed(brush, SPRITE_STREAK, tail, 0xD8FF6A90U);
        brush_placed(brush, SPRITE_SHOT, placing, COLOUR_WHITE);
    }
}

/* It narrows to fit, so that it never hangs over an edge. */
static void draw_shadow(const Brush *brush, const Sight *sight, double x, double y, double width_px)
{
    double floor_y = 0, beside = 0;
    if (!brush_sees(brush, x, width_px) || !sight_floor(sight, x, y + 1, &floor_y) || y - floor_y > SHADOW_DROP_PX)
        return;
    double near = 1 - (y - floor_y) / SHADOW_DROP_PX, half = width_px * (0.5 + 0.5 * near) / 2;
    for (int side = -1; side <= 1; side += 2)
        while (half > 2 && !(sight_floor(sight, x + side * half, floor_y + 1, &beside) && beside == floor_y))
            half -= 2;
    brush_placed(brush, SPRITE_SHADOW, (Placing){x, floor_y - 3, 2 * half / SHADOW_PICTURE_PX, 0.5 + 0.3 * near},
                 colour_faded(COLOUR_WHITE, 0.36 * near));
}

void objects_draw_shadows(const Brush *brush, const Sight *sight, const SceneFrame *frame)
{
    const Rules *rules = &frame->content->rules;
    const Actor *hero = &frame->state->hero.actor;
    double x = 0, y = 0;
    camera_hero(frame, &x, &y);
    if (hero->life)
        draw_shadow(brush, sight, x, y,
                    SHADOW_PICTURE_PX * (hero->action == ACTION_SPECIAL ? rules->tuning.special.size_factor : 1));
    for (int i = 0; i < STRETCH_COUNT; i++) {
        const Stretch *stretch = &frame->state->stretches[i];
        for (const Enemy *enemy = stretch->enemies; enemy < stretch->enemies + stretch->enemy_count; enemy++)
            if (enemy->actor.life)
                draw_shadow(brush, sight, enemy->actor.x, enemy->actor.y, 1.3 * rules->enemies[enemy->kind].width_px);
    }
}
