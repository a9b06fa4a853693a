/* Who hits whom. Hits are gathered from the positions after all have moved, and then applied in slot order, so
 * that two who strike at once both land. */
#include "turn.h"

typedef struct Blow {
    const Swing *swing; /* NULL for a body in the way on the trail */
    double from_x;
} Blow;

static const EnemyKind *kind_of(const Tick *tick, int kind)
{
    return &tick->content->rules.enemies[kind];
}

static void knock(Actor *actor, double from_x, double speed_px_s)
{
    if (from_x != actor->x)
        actor->facing = from_x > actor->x ? 1 : -1;
    actor->vx = on_grid(-actor->facing * speed_px_s);
}

static void freeze(const Tick *tick, int ticks)
{
    if (ticks > tick->hero->hit_stop_ticks && tick->actor->action != ACTION_SPECIAL &&
        tick->actor->action != ACTION_SPRINT)
        tick->hero->hit_stop_ticks = ticks;
}

/* On the trail there is no time for a second blow, so any hit fells. So does the special, anywhere. */
static void strike_enemy(const Tick *tick, int slot, int link)
{
    Enemy *enemy = &tick->here->enemies[slot];
    Actor *actor = &enemy->actor;
    const Swing *swing = &tick->moves->links[link];
    const struct ReactionMoves *reaction = &tick->moves->reactions[swing->reaction];
    bool smashed = tick->tuning->rules >= 2 && hero_is_mighty(tick->hero);
    actor->life = tick->clearing && !smashed && actor->life > swing->damage ? actor->life - swing->damage : 0;
    enemy->awake = true;
    bool shrugs = actor->armoured && actor->life && !hero_is_mighty(tick->hero);
    Event event = {shrugs ? EVENT_ARMOUR : EVENT_HIT,
                   link,
                   slot,
                   0,
                   actor->x,
                   actor->y + kind_of(tick, enemy->kind)->height_px / 2};
    emit(tick, event);
    freeze(tick, swing->hit_stop_ticks);
    if (shrugs)
        return;
    const Swing *throw = actor->life ? swing : &tick->moves->links[COMBO_LINKS - 1];
    knock(actor, tick->actor->x, throw->knockback_px_s);
    actor->vy = on_grid(tick->moves->reactions[throw->reaction].lift_px_s);
    actor->reaction = swing->reaction;
    actor->safe_ticks = reaction->safe_ticks;
    actor_begin(actor, actor->life ? ACTION_HURT : ACTION_DEAD, actor->life ? reaction->ticks : 0);
    if (actor->life)
        return;
    tick->state->tally.felled++;
    tally_award(tick, (Event){EVENT_FELL, enemy->kind, slot, tick->tuning->score.enemy, event.x, event.y});
}

static void meet_strike(const Tick *tick, int slot, int link)
{
    Turn turn = turn_of(tick, tick->here, slot);
    bool turned = !hero_is_mighty(tick->hero) && sim_enemy_guards(tick->content, tick->state, turn.enemy);
    if (turned)
        guard_turn_strike(&turn);
    else if (turn.kind->behaviour == BEHAVIOUR_BOSS)
        boss_take_hit(&turn, link);
    else
        strike_enemy(tick, slot, link);
    if (turned || (turn.kind->behaviour == BEHAVIOUR_BOSS && !hero_is_mighty(tick->hero)))
        freeze(tick, tick->moves->links[link].hit_stop_ticks);
}

/* False if a dodge made it miss. */
static bool strike_hero(const Tick *tick, Blow blow)
{
    if (tick->actor->action == ACTION_DODGE) {
        emit_hero(tick, EVENT_EVADE, 0);
        return false;
    }
    if (harm_hero(tick, CAUSE_ENEMY, blow.swing ? blow.swing->damage : 1) && blow.swing && tick->actor->life) {
        knock(tick->actor, blow.from_x, blow.swing->knockback_px_s);
        freeze(tick, blow.swing->hit_stop_ticks);
    }
    return true;
}

/* A strike brings down any shot but a boss's. */
static void step_shot(const Tick *tick, Shot *shot, Box hero, const Box *swing)
{
    const EnemyKind *kind = kind_of(tick, shot->kind);
    const BossAttack *attack = sim_shot_attack(tick->content, shot);
    shot->x += on_grid(shot->vx * TICK_S);
    shot->y += on_grid(shot->vy * TICK_S);
    if (attack)
        boss_move_shot(tick, shot);
    double half = (attack ? attack->shot_px : kind->flight.shot_px) / 2, x = shot->x - tick->here->start;
    Box box = {shot->x - half, shot->y - half, shot->x + half, shot->y + half};
    bool ends = !tick->clearing || shot->y < -CELL_PX || shot->y > CHUNK_SKY_PX || x < 0 || x > tick->here->length ||
                chunk_is_solid_at(tick->chunk, x, shot->y) || (swing && !attack && box_overlaps(*swing, box));
    Blow blow = {attack ? &attack->swing : &kind->attack, shot->x - shot->vx};
    if (ends || (box_overlaps(hero, box) && strike_hero(tick, blow))) {
        emit(tick, (Event){EVENT_SHOT_END, attack != NULL, .x = shot->x, .y = shot->y});
        *shot = (Shot){0};
    }
}

typedef struct Hits {
    unsigned on_enemies, on_hero; /* a bit for each slot */
    Blow blows[CHUNK_MAX_ENEMIES];
} Hits;

static void gather(const Tick *tick, int slot, Box hero, const Box *swing, Hits *hits)
{
    const Enemy *enemy = &tick->here->enemies[slot];
    const Swing *attack = sim_enemy_swing(tick->content, enemy);
    Box body = sim_enemy_box(tick->content, enemy), reach;
    bool spent = enemy->actor.struck & ~(unsigned)STRUCK_TURNED;
    bool touching = box_overlaps(hero, body);
    bool swung_at = swing && box_overlaps(*swing, body) && !(tick->actor->struck & BIT(slot));
    bool rammed = touching && hero_is_mighty(tick->hero);
    if (enemy->actor.safe_ticks ? rammed && tick->tuning->rules >= 2 : swung_at || rammed)
        hits->on_enemies |= BIT(slot);
    if (tick->clearing ? !spent && sim_hit_box(&enemy->actor, attack, &reach) && box_overlaps(reach, hero)
                       : touching && !(hits->on_enemies & BIT(slot))) {
        hits->on_hero |= BIT(slot);
        hits->blows[slot] = (Blow){tick->clearing ? attack : NULL, enemy->actor.x};
    }
}

static bool is_in_the_fight(const Tick *tick, const Enemy *enemy)
{
    bool boss = kind_of(tick, enemy->kind)->behaviour == BEHAVIOUR_BOSS;
    return enemy->actor.life && (!boss || tick->state->boss.stage == BOSS_FIGHTING);
}

void combat_step(const Tick *tick)
{
    Box hero = sim_hero_box(tick->content, tick->hero), box;
    const Box *swing = sim_hit_box(tick->actor, &tick->moves->links[tick->actor->link], &box) ? &box : NULL;
    Hits hits;
    hits.on_enemies = hits.on_hero = 0;
    for (int slot = 0; slot < tick->here->enemy_count; slot++)
        if (is_in_the_fight(tick, &tick->here->enemies[slot]))
            gather(tick, slot, hero, swing, &hits);

    for (int slot = 0; slot < tick->here->enemy_count; slot++)
        if (hits.on_enemies & BIT(slot))
            meet_strike(tick, slot, swing ? tick->actor->link : COMBO_LINKS - 1);
    tick->actor->struck |= swing ? hits.on_enemies : 0;
    for (int slot = 0; slot < tick->here->enemy_count; slot++)
        if ((hits.on_hero & BIT(slot)) && strike_hero(tick, hits.blows[slot]) && tick->clearing)
            tick->here->enemies[slot].actor.struck = 1;
    for (Shot *shot = tick->state->shots; shot < tick->state->shots + MAX_SHOTS; shot++)
        if (shot->live)
            step_shot(tick, shot, hero, swing);
}
