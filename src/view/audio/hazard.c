#include "hazard.h"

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
        bool stops = item->kind == ITEM_GROUND || item->kind == ITEM_ROCK || item->kind == ITEM_HANGING_ROCK;
        if (stops && item->box.left < column.x && column.x < item->box.right && item->box.bottom < top &&
            bottom < item->box.top && !stretch_has_taken(column.stretch, near[i]))
            return item;
    }
    return NULL;
}

/* Also moves `floor_y` to where the hero goes on from. */
static Answer answer_to(const Tuning *tuning, Column column, double *floor_y)
{
    if (!column.chunk || column.x >= chunk_width_px(column.chunk)) {
        *floor_y = 0;
        return ANSWER_NONE;
    }
    double feet = *floor_y + tuning->hero.step_up_px;
    const Item *low = obstacle(column, feet, *floor_y + tuning->hero.crouch_height_px);
    if (low && low->kind == ITEM_GROUND)
        *floor_y = low->box.top;
    if (low)
        return ANSWER_JUMP;
    if (!chunk_floor(column.chunk, column.x, feet, floor_y)) {
        chunk_floor(column.chunk, column.x, *floor_y + tuning->jump.height_px, floor_y); /* a ledge over the pit */
        return ANSWER_JUMP;
    }
    if (obstacle(column, *floor_y + 1, *floor_y + tuning->hero.crouch_height_px))
        return ANSWER_JUMP; /* at the foot of a drop */
    return obstacle(column, *floor_y + 1, *floor_y + tuning->hero.height_px) ? ANSWER_CROUCH : ANSWER_NONE;
}

Hazard hazard_ahead(const Content *content, const SimState *state, double after_x, double ahead_s)
{
    const Tuning *tuning = &content->rules.tuning;
    const Actor *hero = &state->hero.actor;
    if (sim_over(state) || sim_in_clearing(content, state) || state->hero.restart_ticks ||
        hero->action == ACTION_SPECIAL || hero->action == ACTION_SPRINT)
        return (Hazard){ANSWER_NONE};
    double until_x = hero->x + tuning->hero.width_px / 2 + state->stretches[STRETCH_HERE].speed_px_s * ahead_s;
    double floor_y = hero->y;
    Answer before = ANSWER_NONE;
    for (int i = STRETCH_HERE; i < STRETCH_COUNT; i++) {
        const Stretch *stretch = &state->stretches[i];
        const Chunk *chunk = stretch_chunk(content, stretch);
        if (chunk && chunk->kind == CHUNK_CLEARING)
            break;
        for (int at = (int)fmax(hero->x - stretch->start, 0) / CELL_PX; at * CELL_PX < stretch->length; at++) {
            double x = stretch->start + at * CELL_PX;
            if (x > until_x)
                return (Hazard){ANSWER_NONE};
            Answer answer = answer_to(tuning, (Column){stretch, chunk, (at + 0.5) * CELL_PX}, &floor_y);
            if (answer != ANSWER_NONE && answer != before && x > fmax(after_x, hero->x))
                return (Hazard){answer, x};
            before = answer;
        }
    }
    return (Hazard){ANSWER_NONE};
}
