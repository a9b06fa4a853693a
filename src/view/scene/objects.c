#include "objects.h"

#include <math.h>

#include "camera.h"

enum { ITEM_REACH_PX = 128, SHOT_PICTURE_PX = 12, SHADOW_PICTURE_PX = 44, SHADOW_DROP_PX = 260 };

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

void objects_draw_items(const Brush *brush, const Sight *sight, ItemPass pass, Bounce bounce)
{
    for (const Stretch *stretch = sight->stretches; stretch < sight->stretches + sight->count; stretch++) {
        const Chunk *chunk = stretch_chunk(sight->content, stretch);
        for (int index = 0; chunk && index < chunk->item_count; index++) {
            const Item *item = &chunk->items[index];
            Box cells = box_moved(item_cells(item), stretch->start, 0);
            if (cells.left - ITEM_REACH_PX > brush->bounds.right)
                return;
            if (cells.right + ITEM_REACH_PX < brush->bounds.left || stretch_has_taken(stretch, index))
                continue;
            double x = (cells.left + cells.right) / 2, y = (cells.bottom + cells.top) / 2;
            draw_item(&(SeenItem){brush, item_kind(item->type), x, y, cells, box_moved(item->box, stretch->start, 0),
                                  sight, bounce},
                      pass);
        }
    }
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
