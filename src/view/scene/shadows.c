/* The shadows of the hero, the enemies and the boulders, on whatever is under them. */
#include <math.h>

#include "camera.h"
#include "objects.h"
#include "scurry/movers.h"

enum { SHADOW_PICTURE_PX = 44, SHADOW_DROP_PX = 260, BEND_PX = 4 };

/* Whether the floor goes on from (x, y) at about that grade as far as `dx` to the side. */
static bool floor_goes_on(const Sight *sight, double x, double y, double grade, double dx)
{
    double beside = 0, expected = y + grade * dx;
    return sight_floor(sight, x + dx, expected + BEND_PX, &beside) && beside >= expected - BEND_PX;
}

/* The top of the highest lift under a point, if that is above `floor_y`. */
static bool lift_under(const Sight *sight, const SceneFrame *frame, double x, double y, double *floor_y)
{
    bool found = false;
    for (const Stretch *stretch = sight->stretches; stretch < sight->stretches + sight->count; stretch++) {
        const Chunk *chunk = stretch_chunk(sight->content, stretch);
        Box box;
        for (int i = 0; chunk && i < chunk->mover_count; i++)
            if (!chunk->movers[i].boulder &&
                mover_box(sight->content, stretch, i, scene_stretch_time(frame, stretch), &box) &&
                box.left + CELL_PX / 4.0 < x - stretch->start && x - stretch->start < box.right - CELL_PX / 4.0 &&
                box.top <= y + BEND_PX && box.top > *floor_y) {
                *floor_y = box.top;
                found = true;
            }
    }
    return found;
}

/* Whether the floor at a point is a ledge that has fallen. */
static bool has_fallen(const Sight *sight, double x, double y)
{
    for (const Stretch *stretch = sight->stretches; stretch < sight->stretches + sight->count; stretch++) {
        const Chunk *chunk = stretch_chunk(sight->content, stretch);
        const Item *item =
            chunk ? chunk_item(chunk, (int)floor((x - stretch->start) / CELL_PX), (int)ceil(y / CELL_PX)) : NULL;
        if (item && item_is_floor(item->type))
            return stretch_has_taken(stretch, (int)(item - chunk->items));
    }
    return false;
}

/* It lies along a slope, and narrows to fit, so that it never hangs over an edge. */
static void draw_shadow(const Brush *brush, const Sight *sight, const SceneFrame *frame, double x, double y,
                        double width_px)
{
    double floor_y = -INFINITY, ahead = 0;
    if (!brush_sees(brush, x, width_px))
        return;
    if (!sight_floor(sight, x, y + BEND_PX, &floor_y) || has_fallen(sight, x, floor_y))
        floor_y = -INFINITY;
    bool lifted = lift_under(sight, frame, x, y, &floor_y);
    if (y - floor_y > SHADOW_DROP_PX)
        return;
    bool sloped = !lifted && sight_floor(sight, x + 1, floor_y + 2, &ahead) && ahead > floor_y - 2;
    double grade = sloped ? ahead - floor_y : 0;
    double near = 1 - fmax(y - floor_y, 0) / SHADOW_DROP_PX, half = width_px * (0.5 + 0.5 * near) / 2;
    for (int side = -1; side <= 1 && !lifted; side += 2)
        while (half > 2 && !floor_goes_on(sight, x, floor_y, grade, side * half))
            half -= 2;
    brush_placed(brush, SPRITE_SHADOW,
                 (Placing){x, floor_y - 3, 2 * half / SHADOW_PICTURE_PX, 0.5 + 0.3 * near, atan(grade)},
                 colour_faded(COLOUR_WHITE, 0.36 * near));
}

static void draw_boulder_shadows(const Brush *brush, const Sight *sight, const SceneFrame *frame,
                                 const Stretch *stretch)
{
    const Chunk *chunk = stretch_chunk(sight->content, stretch);
    Box box;
    for (int i = 0; chunk && i < chunk->mover_count; i++)
        if (chunk->movers[i].boulder && mover_box(sight->content, stretch, i, scene_stretch_time(frame, stretch), &box))
            draw_shadow(brush, sight, frame, stretch->start + (box.left + box.right) / 2, box.bottom,
                        1.3 * sight->content->rules.tuning.boulder.size_px);
}

void objects_draw_shadows(const Brush *brush, const Sight *sight, const SceneFrame *frame)
{
    const Rules *rules = &frame->content->rules;
    const Actor *hero = &frame->state->hero.actor;
    double x = 0, y = 0;
    camera_hero(frame, &x, &y);
    if (hero->life)
        draw_shadow(brush, sight, frame, x, y,
                    SHADOW_PICTURE_PX * (hero->action == ACTION_SPECIAL ? rules->tuning.special.size_factor : 1));
    for (int i = 0; i < STRETCH_COUNT; i++) {
        const Stretch *stretch = &frame->state->stretches[i];
        draw_boulder_shadows(brush, sight, frame, stretch);
        for (const Enemy *enemy = stretch->enemies; enemy < stretch->enemies + stretch->enemy_count; enemy++)
            if (enemy->actor.life && (enemy->awake || rules->enemies[enemy->kind].behaviour != BEHAVIOUR_BOSS))
                draw_shadow(brush, sight, frame, enemy->actor.x, enemy->actor.y,
                            1.3 * rules->enemies[enemy->kind].width_px);
    }
}
