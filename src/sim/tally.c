/* Score, distance, the meter and the stage. */
#include <limits.h>

#include "tick.h"

int sim_multiplier(const SimState *state)
{
    return state->tally.multiplier ? state->tally.multiplier : 1;
}

void tally_award(const Tick *tick, Event event)
{
    event.points *= sim_multiplier(tick->state);
    tick->state->tally.score += event.points;
    emit(tick, event);
}

bool sim_meter_full(const Content *content, const SimState *state)
{
    return state->tally.meter >= content->rules.tuning.meter.full;
}

void tally_fill_meter(const Tick *tick, int amount)
{
    if (tick->actor->action == ACTION_SPECIAL || sim_meter_full(tick->content, tick->state))
        return;
    Tally *tally = &tick->state->tally;
    tally->part_paid += 100 * amount;
    tally->meter += tally->part_paid / (100 + tally->surcharge);
    tally->part_paid %= 100 + tally->surcharge;
    if (sim_meter_full(tick->content, tick->state)) {
        tick->state->tally.meter = tick->tuning->meter.full;
        emit_hero(tick, EVENT_METER_FULL, 0);
    }
}

/* Coins and gems that follow each other quickly make one chain. */
static void collect(const Tick *tick, Event event, int meter)
{
    Tally *tally = &tick->state->tally;
    event.value = ++tally->chain;
    tally->chain_ticks = tick->tuning->score.chain_ticks;
    tally_award(tick, event);
    tally_fill_meter(tick, meter);
}

void tally_coin(const Tick *tick, double x, double y)
{
    tick->state->tally.coins++;
    collect(tick, (Event){EVENT_COIN, .points = tick->tuning->score.coin, x, y}, tick->tuning->meter.coin);
}

void tally_gem(const Tick *tick, double x, double y)
{
    tick->state->tally.gems++;
    collect(tick, (Event){EVENT_GEM, .points = tick->tuning->score.gem, x, y}, tick->tuning->meter.gem);
}

/* Counted from the score itself, so that one award can cross any number of thresholds. */
static int stage_at(const NumberList *stages, double score)
{
    int stage = 0;
    while (stage < stages->count && score >= stages->values[stage])
        stage++;
    if (stage < stages->count)
        return stage;
    double last = stages->values[stage - 1], gap = last - (stage > 1 ? stages->values[stage - 2] : 0);
    return stage + (int)fmin((score - last) / gap, INT_MAX / 2.0);
}

void tally_step(const Tick *tick)
{
    Tally *tally = &tick->state->tally;
    int distance_m = (int)(tick->actor->x / CELL_PX);
    if (distance_m > tally->distance_m) {
        tally->score +=
            (int64_t)(distance_m - tally->distance_m) * tick->tuning->score.metre * sim_multiplier(tick->state);
        tally->distance_m = distance_m;
    }
    count_down(&tally->chain_ticks);
    tally->chain = tally->chain_ticks ? tally->chain : 0;
    int stage = stage_at(&tick->tuning->score.stages, (double)tally->score);
    if (stage != tally->stage)
        emit_hero(tick, EVENT_STAGE, stage);
    tally->stage = stage;
}

int sim_stars(const Content *content, const SimState *state)
{
    const Level *level = state->spec.mode == MODE_JOURNEY ? content_level(content, state->spec.level) : NULL;
    if (!level || !state->finished)
        return 0;
    return 1 + (state->tally.coins >= level->coin_goal) + (state->tally.hearts_lost == 0);
}
