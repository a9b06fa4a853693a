/* Ledges that crumble. The cells that the hero runs over without leaving them are one crack, and give way together a
 * set time after the first was touched. Whether the hero falls depends on its own count alone, so a proof need not know
 * which cells are left behind it. */
#include <string.h>

#include "tick.h"

static void give_way(const Tick *tick, Stretch *stretch, Crack *crack)
{
    const Chunk *chunk = stretch_chunk(tick->content, stretch);
    for (int column = crack->first; crack->ticks && column <= crack->last; column++) {
        const Item *item = chunk_item(chunk, column, crack->row);
        if (!item || item->type->ride != RIDE_CRUMBLE || stretch_has_taken(stretch, (int)(item - chunk->items)))
            continue;
        stretch_take(stretch, (int)(item - chunk->items));
        emit(tick, (Event){EVENT_CRUMBLE, (int)item_kind(item->type), 1, .x = stretch->start + (column + 0.5) * CELL_PX,
                           .y = (item->box.bottom + item->box.top) / 2});
    }
    *crack = (Crack){0};
}

bool crumble_lets_through(const Tick *tick)
{
    return tick->hero->crack_ticks > tick->tuning->crumble.ticks;
}

void crumble_stand(Tick *tick, int index)
{
    const Item *item = &tick->chunk->items[index];
    Crack *cracks = tick->here->cracks;
    if (!tick->hero->crack_ticks) {
        give_way(tick, tick->here, &cracks[MAX_CRACKS - 1]);
        memmove(cracks + 1, cracks, (MAX_CRACKS - 1) * sizeof *cracks);
        cracks[0] = (Crack){item->column, item->column, item->row, 1};
    }
    tick->hero->crack_ticks++;
    tick->ride = RIDE_CRUMBLE;

    /* As it gives way, it takes the cells that the hero is about to sink through. */
    double sinking_s = sqrt(2 * CELL_PX / gravity_of(tick->tuning)), half = tick->tuning->hero.width_px / 2;
    double x = tick->actor->x - tick->here->start,
           to_x = x + (crumble_lets_through(tick) ? tick->actor->vx * sinking_s : 0);
    cracks->first = (int)fmin(cracks->first, floor((fmin(x, to_x) - half) / CELL_PX));
    cracks->last = (int)fmax(cracks->last, floor((fmax(x, to_x) + half) / CELL_PX));
}

void crumble_step(const Tick *tick)
{
    const Actor *actor = tick->actor;
    bool sinking = crumble_lets_through(tick) && !actor->grounded && actor->vy <= 0 &&
                   actor->vy * actor->vy < 4 * gravity_of(tick->tuning) * tick->tuning->hero.step_up_px;
    if (tick->ride != RIDE_CRUMBLE && !sinking)
        tick->hero->crack_ticks = 0;
    for (Stretch *stretch = &tick->state->stretches[STRETCH_BEHIND]; stretch <= tick->here; stretch++)
        for (Crack *crack = stretch->cracks; crack < stretch->cracks + MAX_CRACKS && crack->ticks; crack++)
            if (crack->ticks++ > tick->tuning->crumble.ticks)
                give_way(tick, stretch, crack);
}

void crumble_mend(const Tick *tick)
{
    memset(tick->here->cracks, 0, sizeof tick->here->cracks);
    for (int i = 0; tick->chunk && i < tick->chunk->item_count; i++)
        if (tick->chunk->items[i].type->ride == RIDE_CRUMBLE)
            tick->here->taken[i / 64] &= ~(UINT64_C(1) << (i % 64));
}
