/* What touching a coin, a gem, a rock or a board does. */
#include "tick.h"

static bool is_rock(const Item *item)
{
    return item->kind == ITEM_ROCK || item->kind == ITEM_HANGING_ROCK;
}

static Event event_at(const Tick *tick, EventKind kind, const Item *item)
{
    return (Event){kind, (int)item->kind, item->rows, .x = tick->here->start + (item->column + 0.5) * CELL_PX,
                   .y = (item->row - 1 + item->rows / 2.0) * CELL_PX};
}

static void touch(const Tick *tick, int index)
{
    const Item *item = &tick->chunk->items[index];
    Event event = event_at(tick, EVENT_SMASH, item);
    if (!is_rock(item)) {
        tally_collect(tick, item->kind, event.x, event.y);
    } else if (hero_is_mighty(tick->hero)) {
        event.points = tick->tuning->score.smash;
        tick->state->tally.smashed++;
        tally_award(tick, event);
    } else {
        harm_hero(tick, CAUSE_ROCK, 1);
        if (!tick->actor->life)
            return;
        emit(tick, event); /* a hero with hearts to spare blunders through */
    }
    stretch_take(tick->here, index);
}

static void note_cleared(const Tick *tick, double from_x)
{
    double x = tick->actor->x - tick->here->start, behind = tick->tuning->hero.width_px / 2;
    int count = 0;
    const int *near = chunk_near(tick->chunk, x, &count);
    for (int i = 0; i < count; i++) {
        const Item *item = &tick->chunk->items[near[i]];
        if (is_rock(item) && from_x - behind < item->box.right && x - behind >= item->box.right &&
            !stretch_has_taken(tick->here, near[i]))
            emit(tick, event_at(tick, EVENT_CLEAR, item));
    }
}

void items_touch(const Tick *tick, const Contacts *contacts, double from_x)
{
    for (int i = 0; i < contacts->touched_count; i++)
        touch(tick, contacts->touched[i]);
    if (tick->events && tick->chunk && !tick->clearing && tick->actor->life)
        note_cleared(tick, from_x);
}

void items_bounce(const Tick *tick, int item)
{
    const Item *board = &tick->chunk->items[item];
    const BoardTuning *tuning = &tick->tuning->boards[board->board];
    Hero *hero = tick->hero;
    Tally *tally = &tick->state->tally;
    double x = tick->here->start + (board->column + 0.5) * CELL_PX;
    int points = fabs(hero->actor.x - x) <= tuning->centre_px / 2 ? 2 : 1;
    tally->board_points += points;
    tally->streak = points == 2 ? tally->streak + 1 : 0;
    tally_award(tick, (Event){EVENT_BOARD, points, (int)board->board, points * tick->tuning->score.board_point, x,
                              board->box.top});
    if (tally->streak >= 2) {
        emit_hero(tick, EVENT_STREAK, tally->streak);
        tally_fill_meter(tick, tick->tuning->meter.streak);
    }

    if ((hero->actor.action == ACTION_CROUCH && hero_can_stand(tick)) || hero->actor.action == ACTION_DASH)
        actor_begin(&hero->actor, ACTION_NONE, 0);
    hero->actor.grounded = hero->coyote_ticks = hero->jump_buffer = hero->crouch_ticks = 0;
    bool rocket = board->board == BOARD_SPRINT;
    hero->actor.vy = on_grid(launch_speed(tick->tuning, rocket ? tick->tuning->jump.height_px : tuning->bounce_px));
    if (rocket)
        sprint_begin(tick);
}
