#include "scurry/hazard.h"

#include <math.h>

/* The middle of one column of a stretch. */
typedef struct Column {
    const Stretch *stretch;
    const Chunk *chunk;
    double x;
} Column;

/* What stands in the column between two heights, or NULL. */
static const Item *obstacle(Column column, double bottom, double top)
{
    int count = 0;
    const int *near = chunk_near(column.chunk, column.x, &count);
    for (int i = 0; i < count; i++) {
        const Item *item = &column.chunk->items[near[i]];
        if (item->type->answer != ANSWER_NONE && item->box.left < column.x && column.x < item->box.right &&
            item->box.bottom < top && bottom < item->box.top && !stretch_has_taken(column.stretch, near[i]))
            return item;
    }
    return NULL;
}

/* A sign stands over what is jumped, and before what is crouched under. `y` is the edge that must be cleared. */
static Hazard hazard_in(Column column, Answer answer, double y)
{
    double middle = column.stretch->start + column.x, left = middle - CELL_PX / 2.0;
    return (Hazard){answer, left, left, answer == ANSWER_JUMP ? middle : left - CELL_PX, y + CELL_PX};
}

/* Also moves `floor_y` to where the hero goes on from. */
static Hazard look_at(const Tuning *tuning, Column column, double *floor_y)
{
    if (!column.chunk || column.x >= chunk_width_px(column.chunk)) {
        *floor_y = 0;
        return (Hazard){ANSWER_NONE};
    }
    double from_y = *floor_y, feet = from_y + tuning->hero.step_up_px;
    const Item *low = obstacle(column, feet, from_y + tuning->hero.crouch_height_px);
    if (low && item_is_floor(low->type))
        *floor_y = low->box.top;
    if (!low && !chunk_floor(column.chunk, column.x, feet, floor_y)) {
        chunk_floor(column.chunk, column.x, from_y + tuning->jump.height_px, floor_y); /* a ledge over the pit */
        return hazard_in(column, ANSWER_JUMP, from_y);
    }
    if (!low) /* at the foot of a drop */
        low = obstacle(column, *floor_y + 1, *floor_y + tuning->hero.crouch_height_px);
    if (low)
        return hazard_in(column, ANSWER_JUMP, fmin(low->box.top, from_y + tuning->jump.height_px));
    const Item *high = obstacle(column, *floor_y + 1, *floor_y + tuning->hero.height_px);
    return high ? hazard_in(column, ANSWER_CROUCH, high->box.bottom) : (Hazard){ANSWER_NONE};
}

static Hazard item_ahead(const Content *content, const SimState *state, double after_x, double until_x)
{
    const Actor *hero = &state->hero.actor;
    double floor_y = hero->y;
    Answer before = ANSWER_NONE;
    for (int i = STRETCH_HERE; i < STRETCH_COUNT; i++) {
        const Stretch *stretch = &state->stretches[i];
        const Chunk *chunk = stretch_chunk(content, stretch);
        if (chunk && chunk->kind == CHUNK_CLEARING)
            break;
        for (int at = (int)fmax(hero->x - stretch->start, 0) / CELL_PX;
             at * CELL_PX < stretch->length && stretch->start + at * CELL_PX <= until_x; at++) {
            Hazard hazard = look_at(&content->rules.tuning, (Column){stretch, chunk, (at + 0.5) * CELL_PX}, &floor_y);
            if (hazard.answer != ANSWER_NONE && hazard.answer != before && hazard.x > after_x)
                return hazard;
            before = hazard.answer;
        }
    }
    return (Hazard){ANSWER_NONE};
}

/* On the trail an enemy is jumped like a rock, or crouched under if it flies high enough. */
static Hazard enemy_ahead(const Content *content, const SimState *state, double after_x, double until_x)
{
    const struct HeroTuning *hero = &content->rules.tuning.hero;
    Hazard nearest = {ANSWER_NONE, until_x};
    for (const Stretch *stretch = &state->stretches[STRETCH_HERE]; stretch < state->stretches + STRETCH_COUNT;
         stretch++)
        for (int i = 0; i < stretch->enemy_count && stretch_chunk(content, stretch)->kind == CHUNK_TRAIL; i++) {
            const Enemy *enemy = &stretch->enemies[i];
            const EnemyKind *kind = &content->rules.enemies[enemy->kind];
            Box box = sim_enemy_box(content, enemy);
            double floor_y = 0;
            chunk_floor(stretch_chunk(content, stretch), enemy->actor.x - stretch->start, box.bottom, &floor_y);
            double room = box.bottom - floor_y - kind->flight.bob_px;
            if (!enemy->actor.life || room >= hero->height_px || box.left <= after_x || box.left > nearest.x)
                continue;
            double closing_px_s = fmax(stretch->speed_px_s - kind->trail_px_s, SPEED_MIN_PX_S);
            double stray_px = kind->trail_px_s * (box.left - state->hero.actor.x) / closing_px_s;
            nearest = (Hazard){box.bottom - floor_y >= hero->crouch_height_px ? ANSWER_CROUCH : ANSWER_JUMP, box.left,
                               box.left + stray_px, enemy->actor.x, box.top + CELL_PX};
        }
    return nearest;
}

Hazard hazard_ahead(const Content *content, const SimState *state, double after_x, double ahead_s)
{
    const Actor *hero = &state->hero.actor;
    if (sim_over(state) || sim_in_clearing(content, state) || state->hero.restart_ticks ||
        hero->action == ACTION_SPECIAL || hero->action == ACTION_SPRINT)
        return (Hazard){ANSWER_NONE};
    double until_x =
        hero->x + content->rules.tuning.hero.width_px / 2 + state->stretches[STRETCH_HERE].speed_px_s * ahead_s;
    after_x = fmax(after_x, hero->x);
    Hazard item = item_ahead(content, state, after_x, until_x);
    Hazard enemy = enemy_ahead(content, state, after_x, item.answer == ANSWER_NONE ? until_x : item.x);
    return enemy.answer == ANSWER_NONE ? item : enemy;
}
