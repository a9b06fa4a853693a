#include "objects.h"

#include <math.h>

#include "scurry/movers.h"

enum { ITEM_REACH_PX = 128, TREE_REACH_PX = 192 };
enum { LONGEST_TICK = 8 }; /* of a stretch's time: any more is a restart, which is not smoothed over */
enum { SHOT_PICTURE_PX = 12 };

static void draw_outline(const SeenItem *item)
{
    const Viewport *view = &item->brush->view;
    Box box = item->box;
    Rect area = {viewport_x(view, box.left), viewport_y(view, box.top), (box.right - box.left) * view->scale,
                 (box.top - box.bottom) * view->scale};
    canvas_fill(item->brush->canvas, area, UI_INK);
    canvas_fill(item->brush->canvas, rect_inset(area, 2 * view->scale),
                item_types[item->kind].hurts ? UI_ORANGE : UI_CREAM);
}

static void draw_item(const SeenItem *item, ItemPass pass)
{
    const ItemLooks *looks = &item_looks[item->kind];
    bool has_looks = looks->is_terrain;
    for (int i = 0; i < PASS_COUNT; i++)
        has_looks = has_looks || looks->draw[i];
    if (looks->draw[pass])
        looks->draw[pass](item);
    else if (!has_looks && pass == PASS_OBSTACLES)
        draw_outline(item);
}

double scene_stretch_time(const SceneFrame *frame, const Stretch *stretch)
{
    const Stretch *was = stretch;
    for (int i = 0; i < STRETCH_COUNT; i++)
        if (frame->previous->stretches[i].serial == stretch->serial)
            was = &frame->previous->stretches[i];
    double now = stretch_time(frame->content, stretch, frame->state->hero.actor.x);
    double passed = now - stretch_time(frame->content, was, frame->previous->hero.actor.x);
    return now - (fabs(passed) < LONGEST_TICK ? passed * (1 - frame->blend) : 0);
}

static SeenItem seen_item(SeenItem seen, int index, Shift shift)
{
    seen.item = &seen.chunk->items[index];
    seen.kind = item_kind(seen.item->type);
    seen.cells = box_moved(item_cells(seen.item), seen.stretch->start + shift.x, shift.y);
    seen.box = box_moved(seen.item->box, seen.stretch->start + shift.x, shift.y);
    seen.x = (seen.cells.left + seen.cells.right) / 2;
    seen.y = (seen.cells.bottom + seen.cells.top) / 2;
    seen.turn = shift.turn;
    return seen;
}

static void draw_movers(SeenItem where, ItemPass pass)
{
    const SceneFrame *frame = where.moment->frame;
    for (int i = 0; i < where.chunk->mover_count; i++) {
        double time = scene_stretch_time(frame, where.stretch);
        Shift shift = mover_shift(frame->content, where.stretch, i, time);
        SeenItem seen = seen_item(where, where.chunk->movers[i].item, shift);
        seen.vy = (mover_shift(frame->content, where.stretch, i, time + 1).y - shift.y) * TICKS_PER_SECOND;
        if (!shift.gone && !stretch_has_taken(where.stretch, where.chunk->movers[i].item) &&
            brush_sees(where.brush, seen.x, seen.x - seen.cells.left + CELL_PX))
            draw_item(&seen, pass);
    }
}

/* A vine swings as far to either side as it is long. */
static double reach_of(const Item *item)
{
    return item->type->ride == RIDE_SWING ? fmax(item->rows * CELL_PX, TREE_REACH_PX) : ITEM_REACH_PX;
}

static void draw_pass(const Brush *brush, const Sight *sight, ItemPass pass, const Moment *moment)
{
    for (const Stretch *stretch = sight->stretches; stretch < sight->stretches + sight->count; stretch++) {
        SeenItem where = {brush, .sight = sight, moment, stretch, stretch_chunk(sight->content, stretch)};
        for (int index = 0; where.chunk && index < where.chunk->item_count; index++) {
            const Item *item = &where.chunk->items[index];
            Box cells = box_moved(item_cells(item), stretch->start, 0);
            if (cells.left - CHUNK_MAX_ROWS * CELL_PX > brush->bounds.right)
                break;
            bool elsewhere = moment->frame && (item->type->movement || stretch_has_taken(stretch, index));
            if (elsewhere || cells.left - reach_of(item) > brush->bounds.right ||
                cells.right + reach_of(item) < brush->bounds.left)
                continue;
            SeenItem seen = seen_item(where, index, (Shift){0});
            draw_item(&seen, pass);
        }
        if (where.chunk && moment->frame)
            draw_movers(where, pass);
    }
}

void objects_draw_behind(const Brush *brush, const Sight *sight, const Moment *moment)
{
    draw_pass(brush, sight, PASS_SCENERY, moment);
    draw_pass(brush, sight, PASS_BEHIND_GROUND, moment);
}

void objects_draw_stems(const Brush *brush, const Sight *sight, const Moment *moment)
{
    draw_pass(brush, sight, PASS_BEHIND_GROUND, moment);
}

void objects_draw_front(const Brush *brush, const Sight *sight, const Moment *moment)
{
    draw_pass(brush, sight, PASS_OBSTACLES, moment);
    draw_pass(brush, sight, PASS_PICKUPS, moment);
}

void objects_draw_sprint_gems(const Brush *brush, const SceneFrame *frame)
{
    const Sprint *sprint = &frame->state->sprint;
    for (int i = 0; frame->state->hero.actor.action == ACTION_SPRINT && i < sprint->gem_count; i++) {
        double x = 0, y = 0;
        sim_sprint_gem(frame->content, sprint, i, &x, &y);
        if (!(sprint->taken >> i & 1U) && brush_sees(brush, x, CELL_PX))
            item_draw_gem(brush, x, y);
    }
}

void objects_draw_shots(const Brush *brush, const SceneFrame *frame)
{
    for (int i = 0; i < MAX_SHOTS; i++) {
        const Shot *shot = &frame->state->shots[i];
        if (!shot->live || sim_shot_attack(frame->content, shot)) /* a boss's is an actor */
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
