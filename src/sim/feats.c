/* Feats, and the multiplier that they raise. None of it bears on where the hero goes. */
#include "scurry/feats.h"

#include "scurry/movers.h"
#include "tick.h"

static Box box_ahead(const Content *content, const Hero *hero, double speed_px_s)
{
    Box box = sim_hero_box(content, hero);
    box.right += speed_px_s * content->rules.tuning.skill.close_s;
    return box;
}

double feat_close_to(const Content *content, const Chunk *chunk, const Hero *hero, double speed_px_s)
{
    Box ahead = box_ahead(content, hero, speed_px_s);
    int count = 0;
    const int *near = chunk_near(chunk, hero->actor.x, &count);
    for (int i = 0; i < count; i++)
        if (chunk->items[near[i]].type->hurts && box_overlaps(chunk->items[near[i]].box, ahead))
            return chunk->items[near[i]].box.right;
    return 0;
}

bool feat_is_on_edge(const Content *content, const Chunk *chunk, const Hero *hero)
{
    bool last_moment = !hero->actor.grounded && hero->coyote_ticks * TICK_S <= content->rules.tuning.skill.close_s / 2;
    return last_moment && hero->ride == RIDE_NONE && !chunk_footing(chunk, hero->actor.x, hero->actor.y).found;
}

bool feat_is_on_upswing(const Content *content, const Hero *hero)
{
    const struct SkillTuning *skill = &content->rules.tuning.skill;
    double forward = fabs(hero->actor.vx);
    return hero->ride == RIDE_SWING && hero->actor.vy >= skill->vine_from * forward &&
           hero->actor.vy <= skill->vine_to * forward;
}

static void set_heat(const Tick *tick, int heat)
{
    Tally *tally = &tick->state->tally;
    int most = tick->tuning->skill.most * HEAT_PER_STEP - 1, was = tally->multiplier;
    heat = heat < 0 ? 0 : heat > most ? most : heat;
    tally->multiplier = 1 + heat / HEAT_PER_STEP;
    tally->heat = heat % HEAT_PER_STEP;
    tally->best_multiplier = tally->multiplier > tally->best_multiplier ? tally->multiplier : tally->best_multiplier;
    if (tally->multiplier != was)
        emit(tick, (Event){EVENT_MULTIPLIER, tally->multiplier, was, .x = tick->actor->x, tick->actor->y});
}

static int heat_of(const Tally *tally)
{
    return (tally->multiplier - 1) * HEAT_PER_STEP + tally->heat;
}

void feats_award(const Tick *tick, Feat feat)
{
    const struct SkillTuning *skill = &tick->tuning->skill;
    Tally *tally = &tick->state->tally;
    if (!tally->multiplier || hero_is_mighty(tick->hero) || tick->actor->safe_ticks || tick->clearing)
        return;
    tally->feats++;
    tally->calm_ticks = skill->calm_ticks;
    tally_award(tick, (Event){EVENT_FEAT, (int)feat, .points = skill->points, tick->actor->x, tick->actor->y});
    set_heat(tick, heat_of(tally) + skill->gains[feat] * (HEAT_PER_STEP / 100));
}

void feats_lose(const Tick *tick)
{
    tick->state->tally.close_x = 0;
    if (tick->state->tally.multiplier)
        set_heat(tick, 0);
}

static Hero in_chunk(const Tick *tick)
{
    Hero hero = *tick->hero;
    hero.actor.x -= tick->here->start;
    return hero;
}

void feats_note_jump(const Tick *tick)
{
    if (!tick->state->tally.multiplier || !tick->chunk)
        return;
    Hero hero = in_chunk(tick);
    if (feat_is_on_upswing(tick->content, &hero))
        feats_award(tick, FEAT_VINE);
    else if (feat_is_on_edge(tick->content, tick->chunk, &hero))
        feats_award(tick, FEAT_EDGE);
}

void feats_note_coin(const Tick *tick, const Item *coin)
{
    const Chunk *chunk = tick->chunk;
    if (!tick->state->tally.multiplier || !coin->line)
        return;
    int count = 0;
    for (int i = coin->line - 1; i < chunk->item_count; i++) {
        if (chunk->items[i].line == coin->line && !stretch_has_taken(tick->here, i))
            return;
        count += chunk->items[i].line == coin->line;
    }
    if (count >= tick->tuning->skill.line_coins)
        feats_award(tick, FEAT_LINE);
}

static double close_to_anything(const Tick *tick)
{
    Hero hero = in_chunk(tick);
    const Stretch *here = tick->here;
    Box ahead = box_ahead(tick->content, &hero, here->speed_px_s), box;
    double x = feat_close_to(tick->content, tick->chunk, &hero, here->speed_px_s);
    for (int i = 0; here->clock && i < tick->chunk->mover_count; i++)
        if (tick->chunk->movers[i].boulder &&
            mover_box(tick->content, here, i, stretch_time(tick->content, here, 0), &box) && box_overlaps(box, ahead))
            x = box.right;
    for (const Enemy *enemy = here->enemies; enemy < here->enemies + here->enemy_count; enemy++)
        if (enemy->actor.life &&
            box_overlaps(box = box_moved(sim_enemy_box(tick->content, enemy), -here->start, 0), ahead))
            x = box.right;
    return x;
}

void feats_step(const Tick *tick)
{
    Tally *tally = &tick->state->tally;
    if (!tally->multiplier || !tick->actor->life || tick->clearing || hero_is_mighty(tick->hero)) {
        tally->close_x = 0;
        return;
    }
    tally->slide_ticks = tick->hero->ride == RIDE_SLIDE ? tally->slide_ticks + 1 : 0;
    if (tally->slide_ticks == tick->tuning->skill.slide_ticks)
        feats_award(tick, FEAT_SLIDE);

    double close_x = tick->chunk ? close_to_anything(tick) : 0;
    if (close_x > 0) {
        tally->close_x = tick->here->start + close_x;
    } else if (tally->close_x > 0 && tick->actor->x > tally->close_x) {
        tally->close_x = 0;
        feats_award(tick, FEAT_CLOSE);
    }

    if (tally->calm_ticks)
        tally->calm_ticks--;
    else
        set_heat(tick, heat_of(tally) - tick->tuning->skill.drain_percent_s);
}
