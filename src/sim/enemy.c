/* Where the ordinary enemies go, and when they attack. */
#include "turn.h"

/* The speed of a triangle wave: a quarter of the period up, half down, and a quarter up. */
static double bob_px_s(const Turn *turn)
{
    int period = turn->kind->flight.bob_ticks / 4 * 4, clock = turn->enemy->clock;
    turn->enemy->clock = (clock + 1) % period;
    double speed = on_grid(turn->kind->flight.bob_px * 4 / period) * TICKS_PER_SECOND;
    return clock < period / 4 || clock >= period / 4 * 3 ? speed : 0 - speed;
}

static void patrol(const Turn *turn)
{
    Actor *actor = turn->actor;
    if (enemy_is_blocked(turn, actor->facing))
        actor->facing = -actor->facing;
    actor->vx = on_grid(actor->facing * turn->kind->trail_px_s);
    if (turn->flies)
        actor->vy = bob_px_s(turn);
}

/* Enemies queue up, so that they do not stand inside each other. */
static bool is_queued(const Turn *turn)
{
    for (int i = 0; i < turn->stretch->enemy_count; i++) {
        const Enemy *other = &turn->stretch->enemies[i];
        const EnemyKind *kind = &turn->tick->content->rules.enemies[other->kind];
        double ahead = (other->actor.x - turn->actor->x) * turn->actor->facing;
        if (other->awake && other->actor.life && (kind->behaviour == BEHAVIOUR_FLYER) == turn->flies &&
            kind->speed_px_s >= turn->kind->speed_px_s && (ahead > 0 || (ahead == 0 && i < turn->slot)) &&
            ahead < fabs(turn->tick->actor->x - turn->actor->x) &&
            ahead < (kind->width_px + turn->kind->width_px) / 2 + turn->kind->spacing_px)
            return true;
    }
    return false;
}

/* Closes in to `range_px` and attacks from there, once `ready`. */
static void engage(const Turn *turn, double range_px, bool ready)
{
    Actor *actor = turn->actor;
    double gap = turn->tick->actor->x - actor->x;
    if (gap != 0)
        actor->facing = gap > 0 ? 1 : -1;
    bool near = fabs(gap) <= range_px;
    actor->vx = near || is_queued(turn) ? 0 : on_grid(actor->facing * turn->kind->speed_px_s);
    if (!near || !ready || actor->strike_cooldown || !guard_may_attack(turn) ||
        !actor_begin_swing(actor, &turn->kind->attack, 0))
        return;
    actor->vy = turn->flies ? 0 : actor->vy;
    emit_enemy(turn, EVENT_ENEMY_WINDUP);
}

static double reach_px(const Turn *turn)
{
    const Swing *attack = &turn->kind->attack;
    return attack->front_px + attack->lunge_px_s * attack->active_ticks * TICK_S / 2;
}

static void think_walker(const Turn *turn)
{
    engage(turn, reach_px(turn), turn->actor->grounded);
}

static void think_heavy(const Turn *turn)
{
    think_walker(turn);
    turn->actor->armoured = turn->actor->action == ACTION_STRIKE;
}

/* By turns it fires from above and swoops to fight. */
static void think_flyer(const Turn *turn)
{
    const struct Flight *flight = &turn->kind->flight;
    Actor *actor = turn->actor;
    double ground = 0;
    chunk_floor(turn->chunk, turn->tick->actor->x - turn->stretch->start, turn->tick->actor->y, &ground);
    double rise = ground + (turn->enemy->low ? flight->swoop_px : flight->hover_px) - actor->y;
    bool level = fabs(rise) <= flight->bob_px + 2;
    bool perched = turn->enemy->wary && actor->grounded && rise < 0; /* or its guard would never drop */
    actor->vy = level ? bob_px_s(turn) : on_grid((rise > 0 ? 1 : -1) * turn->kind->speed_px_s * flight->climb_factor);
    engage(turn, turn->enemy->low ? reach_px(turn) : flight->distance_px, level || perched);
}

static void fire(const Turn *turn)
{
    const Actor *hero = turn->tick->actor;
    double x = turn->actor->x, y = on_grid(turn->actor->y + turn->kind->height_px / 4);
    double dx = hero->x - x, dy = hero->y + turn->tick->tuning->hero.height_px / 2 - y;
    double scale = turn->kind->flight.shot_px_s / fmax(sqrt(dx * dx + dy * dy), 1);
    for (Shot *shot = turn->tick->state->shots; shot < turn->tick->state->shots + MAX_SHOTS; shot++)
        if (!shot->live) {
            *shot = (Shot){x, y, on_grid(dx * scale), on_grid(dy * scale - 1), turn->enemy->kind, true};
            emit_enemy(turn, EVENT_SHOT);
            return;
        }
}

static void end_attack(const Turn *turn)
{
    turn->actor->strike_cooldown =
        turn->kind->attack.cooldown_ticks + rng_below(&turn->enemy->rng, turn->kind->hesitation_ticks + 1);
    turn->enemy->low = turn->flies && !turn->enemy->low;
}

static void follow_swing(const Turn *turn)
{
    Actor *actor = turn->actor;
    const Swing *attack = &turn->kind->attack;
    if (actor_swing_starts(actor, attack) && turn->flies && !turn->enemy->low) {
        actor->struck = ~0U; /* the shot is the whole attack */
        fire(turn);
    } else if (actor_swing_starts(actor, attack)) {
        actor->vx = on_grid(actor->facing * attack->lunge_px_s);
        emit_enemy(turn, EVENT_ENEMY_SWING);
    }
    if (actor->action_ticks != attack->windup_ticks + attack->active_ticks)
        return;
    actor->armoured = false;
    if (turn->enemy->wary && !actor->struck) {
        end_attack(turn);
        guard_drop(turn, turn->kind->opening_ticks);
    }
}

static void end_action(const Turn *turn)
{
    Actor *actor = turn->actor;
    if (actor->action == ACTION_STRIKE)
        end_attack(turn);
    if ((actor->grounded || turn->flies) && !turn->enemy->open_ticks)
        actor_begin(actor, ACTION_NONE, 0);
}

static void take_turn(const Turn *turn)
{
    static void (*const behaviours[])(const Turn *) = {
        [BEHAVIOUR_WALKER] = think_walker, [BEHAVIOUR_FLYER] = think_flyer, [BEHAVIOUR_HEAVY] = think_heavy};
    Actor *actor = turn->actor;
    count_down(&turn->enemy->open_ticks);
    if (actor_advance(actor))
        end_action(turn);
    if (actor->action != ACTION_NONE)
        actor->vx = toward(actor->vx, 0, turn->tick->moves->combo.drag_px_s2 * TICK_S);
    if (actor->action == ACTION_STRIKE)
        follow_swing(turn);
    else if (actor->action == ACTION_NONE)
        (turn->chunk->kind == CHUNK_TRAIL ? patrol : behaviours[turn->kind->behaviour])(turn);
    enemy_move(turn);
}

/* The trail's enemies all start as the hero enters. A clearing's join in from left to right, a few at a time,
 * and its boss comes after them all. */
static void step_stretch(const Tick *tick, Stretch *stretch)
{
    const Chunk *chunk = stretch_chunk(tick->content, stretch);
    int fighting = 0;
    for (int i = 0; i < stretch->enemy_count; i++)
        fighting += stretch->enemies[i].awake && stretch->enemies[i].actor.life;
    for (int i = 0; i < stretch->enemy_count; i++) {
        Enemy *enemy = &stretch->enemies[i];
        Turn turn = turn_of(tick, stretch, i);
        if (turn.kind->behaviour == BEHAVIOUR_BOSS) {
            if (!enemy->awake && !fighting && !tick->state->handover_ticks)
                boss_arrive(&turn);
            boss_take_turn(&turn);
            continue;
        }
        if (chunk->kind == CHUNK_TRAIL) {
            enemy->awake = true;
        } else if (!enemy->awake && fighting < chunk->crowd && !tick->state->handover_ticks) {
            enemy->awake = true;
            fighting++;
            emit_enemy(&turn, EVENT_ENEMY_WAKE);
        }
        if (enemy->awake)
            take_turn(&turn);
    }
}

void enemies_step(const Tick *tick)
{
    step_stretch(tick, &tick->state->stretches[STRETCH_BEHIND]);
    step_stretch(tick, tick->here);
}
