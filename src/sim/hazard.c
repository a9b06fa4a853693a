#include "scurry/hazard.h"

#include "scurry/movers.h"

#include <math.h>

/* The middle of one column of a stretch. */
typedef struct Column {
    const Stretch *stretch;
    const Chunk *chunk;
    double x;
    double from_x; /* where the hero comes to it from */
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

static Hazard hazard_in(Column column, Answer answer)
{
    double left = column.stretch->start + column.x - CELL_PX / 2.0;
    return (Hazard){answer, left, left};
}

/* Also moves `floor_y` to where the hero goes on from. */
static Hazard look_at(const Tuning *tuning, Column column, double *floor_y)
{
    if (!column.chunk || column.x >= chunk_width_px(column.chunk)) {
        *floor_y = 0;
        return (Hazard){ANSWER_NONE};
    }
    Footing hill = chunk_follow(column.chunk, chunk_footing(column.chunk, column.from_x, *floor_y + 1), column.x);
    if (column.chunk->sloped && hill.found && hill.y > *floor_y)
        *floor_y = hill.y;
    double from_y = *floor_y, feet = from_y + tuning->hero.step_up_px;
    const Item *low = obstacle(column, feet, from_y + tuning->hero.crouch_height_px);
    if (low && item_is_floor(low->type))
        *floor_y = low->box.top;
    if (!low && !chunk_floor(column.chunk, column.x, feet, floor_y)) {
        chunk_floor(column.chunk, column.x, from_y + tuning->jump.height_px, floor_y); /* a ledge over the pit */
        return hazard_in(column, ANSWER_JUMP);
    }
    if (!low) /* at the foot of a drop */
        low = obstacle(column, *floor_y + 1, *floor_y + tuning->hero.crouch_height_px);
    if (low)
        return hazard_in(column, ANSWER_JUMP);
    const Item *high = obstacle(column, *floor_y + 1, *floor_y + tuning->hero.height_px);
    return high ? hazard_in(column, ANSWER_CROUCH) : (Hazard){ANSWER_NONE};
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
            Hazard hazard = look_at(
                &content->rules.tuning,
                (Column){stretch, chunk, (at + 0.5) * CELL_PX, fmax((at - 0.5) * CELL_PX, hero->x - stretch->start)},
                &floor_y);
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
                               box.left + stray_px};
        }
    return nearest;
}

/* Where and how high a boulder will be when the hero meets it. */
static Hazard boulder_met(const Content *content, const Stretch *stretch, int mover, double hero_x, double until_x)
{
    enum { STRIDE_TICKS = 4 };
    const struct HeroTuning *hero = &content->rules.tuning.hero;
    double now = stretch_time(content, stretch, hero_x), stride_px = stretch->speed_px_s * STRIDE_TICKS * TICK_S;
    Box box;
    for (int i = 0;
         hero_x + i * stride_px <= until_x && mover_box(content, stretch, mover, now + i * STRIDE_TICKS, &box); i++) {
        double x = stretch->start + box.left, floor_y = 0;
        if (x > hero_x + i * stride_px)
            continue;
        bool floored = chunk_floor(stretch_chunk(content, stretch), (box.left + box.right) / 2, box.bottom, &floor_y);
        double room = box.bottom - floor_y;
        if (i == 0 || !floored || room >= hero->height_px)
            break;
        return (Hazard){room >= hero->crouch_height_px + hero->step_up_px ? ANSWER_CROUCH : ANSWER_JUMP, x,
                        x + CELL_PX};
    }
    return (Hazard){ANSWER_NONE};
}

static Hazard boulder_ahead(const Content *content, const SimState *state, double after_x, double until_x)
{
    Hazard nearest = {ANSWER_NONE, until_x};
    for (const Stretch *stretch = &state->stretches[STRETCH_HERE]; stretch < state->stretches + STRETCH_COUNT;
         stretch++) {
        const Chunk *chunk = stretch_chunk(content, stretch);
        for (int i = 0; chunk && chunk->kind == CHUNK_TRAIL && i < chunk->mover_count; i++) {
            Hazard met =
                chunk->movers[i].boulder ? boulder_met(content, stretch, i, state->hero.actor.x, nearest.x) : nearest;
            nearest = met.answer != ANSWER_NONE && met.x > after_x ? met : nearest;
        }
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
    static Hazard (*const looks[])(const Content *, const SimState *, double, double) = {item_ahead, enemy_ahead,
                                                                                         boulder_ahead};
    Hazard nearest = {ANSWER_NONE, until_x};
    for (int i = 0; i < COUNT_OF(looks); i++) {
        Hazard found = looks[i](content, state, after_x, nearest.x);
        nearest = found.answer == ANSWER_NONE ? nearest : found;
    }
    return nearest;
}
