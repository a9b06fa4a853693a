/* A boss's attack from its wind-up to its opening, and the shots that it sets off. */
#include "turn.h"

enum { RAIN_HEIGHT_PX = 400, LEAP_MOST_PX_S = 900, SWOOP_PX_S = 360 };

const BossAttack *sim_shot_attack(const Content *content, const Shot *shot)
{
    const EnemyKind *kind = &content->rules.enemies[shot->kind];
    return kind->behaviour == BEHAVIOUR_BOSS ? &kind->boss.attacks[shot->attack] : NULL;
}

static void add_shot(const Turn *turn, double x, double y, double vx, double vy)
{
    for (Shot *shot = turn->tick->state->shots; shot < turn->tick->state->shots + MAX_SHOTS; shot++)
        if (!shot->live) {
            *shot =
                (Shot){on_grid(x), on_grid(y), on_grid(vx), on_grid(vy), turn->enemy->kind, true, turn->actor->link};
            return;
        }
}

/* Each is meant for where the hero is as it leaves, give or take the attack's gap to either side by turns. */
static void fire(const Turn *turn, const BossAttack *attack, int index)
{
    const Actor *actor = turn->actor, *hero = turn->tick->actor;
    double speed = attack->shot_px_s, nose = actor->facing * turn->kind->width_px / 2;
    double x = actor->x + nose, y = actor->y + turn->kind->height_px * 0.6, floor_y = enemy_floor(turn, actor->x);
    double aim_x = hero->x + (index % 3 == 2 ? -1 : index % 3) * actor->facing * attack->shot_gap_px;
    double dx = aim_x - x, dy = hero->y + turn->tick->tuning->hero.height_px / 2 - y;
    if (attack->shots == SHOTS_WAVE)
        add_shot(turn, actor->x - nose, floor_y + attack->shot_px / 2, -actor->facing * speed, 0);
    if (attack->shots == SHOTS_WAVE || attack->shots == SHOTS_ROLL) {
        add_shot(turn, x, floor_y + attack->shot_px / 2, actor->facing * speed, 0);
    } else if (attack->shots == SHOTS_LOB) {
        add_shot(turn, x, y,
                 dx * LOB_GRAVITY_PX_S2 / (speed + sqrt(speed * speed + 2 * LOB_GRAVITY_PX_S2 * (y - floor_y))), speed);
    } else if (attack->shots == SHOTS_AIMED) {
        double scale = speed / fmax(sqrt(dx * dx + dy * dy), 1);
        add_shot(turn, x, y, dx * scale, dy * scale - 1);
    } else {
        add_shot(turn, aim_x, floor_y + RAIN_HEIGHT_PX, 0, -speed);
    }
    if (attack->shots == SHOTS_LOB || attack->shots == SHOTS_AIMED)
        emit_enemy(turn, EVENT_SHOT);
}

void boss_move_shot(const Tick *tick, Shot *shot)
{
    const BossAttack *attack = sim_shot_attack(tick->content, shot);
    shot->ticks++;
    if (attack->shots == SHOTS_LOB)
        shot->vy = on_grid(shot->vy - LOB_GRAVITY_PX_S2 * TICK_S);
    if (tick->clearing && (attack->shots == SHOTS_WAVE || attack->shots == SHOTS_ROLL)) {
        Footing footing = chunk_footing(tick->chunk, shot->x - tick->here->start, shot->y);
        double rest_y = footing.found ? footing.y + attack->shot_px / 2 : -CHUNK_BEDROCK_PX;
        shot->y = toward(shot->y, rest_y, attack->shot_px_s * TICK_S);
    }
}

static void emit_attack(const Turn *turn, EventKind kind)
{
    const Actor *actor = turn->actor;
    emit(turn->tick, (Event){kind, actor->link, turn->slot, 0, actor->x, actor->y + turn->kind->height_px / 2});
}

void boss_begin_attack(const Turn *turn, int index)
{
    actor_begin_swing(turn->actor, &turn->kind->boss.attacks[index].swing, index);
    turn->actor->vx = turn->actor->vy = 0;
    turn->tick->state->boss.fired = 0;
    emit_attack(turn, EVENT_BOSS_WINDUP);
}

/* At where the hero stands, to come down as the wind-up ends. */
static void leap(const Turn *turn, const BossAttack *attack)
{
    Actor *actor = turn->actor;
    double time_s = attack->leap_ticks * TICK_S, gap = turn->tick->actor->x - actor->x;
    double drop = actor->y - enemy_floor(turn, turn->tick->actor->x);
    actor->facing = gap < 0 ? -1 : 1;
    actor->vx = on_grid(actor->facing * fmin(fabs(gap) / time_s, LEAP_MOST_PX_S));
    actor->vy = on_grid(gravity_of(turn->tick->tuning) * (time_s - TICK_S) / 2 - drop / time_s);
    turn->tick->state->boss.target_x = on_grid(actor->x + actor->vx * time_s);
}

static void strike(const Turn *turn, const BossAttack *attack)
{
    Actor *actor = turn->actor;
    actor->vx = on_grid(actor->facing * attack->swing.lunge_px_s);
    if (attack->swing.front_px == 0)
        actor->struck = STRUCK_NO_BOX;
    emit_attack(turn, EVENT_BOSS_SWING);
    if (attack->quakes)
        emit(turn->tick, (Event){EVENT_QUAKE, .x = actor->x, .y = enemy_floor(turn, actor->x)});
}

/* A charge is over once it is well past the hero, or at a wall. */
static void charge(const Turn *turn, const BossAttack *attack)
{
    Actor *actor = turn->actor;
    actor->vx = on_grid(actor->facing * attack->swing.lunge_px_s);
    if ((actor->x - turn->tick->actor->x) * actor->facing > attack->overrun_px ||
        enemy_is_blocked(turn, actor->vx * TICK_S))
        actor->action_ticks = attack->swing.windup_ticks + attack->swing.active_ticks;
}

void boss_follow_attack(Turn *turn)
{
    Actor *actor = turn->actor;
    Boss *boss = &turn->tick->state->boss;
    const BossAttack *attack = &turn->kind->boss.attacks[actor->link];
    const Swing *swing = &attack->swing;
    int active = actor->action_ticks - swing->windup_ticks;
    bool leaps = attack->move == MOVE_LEAP && active >= -attack->leap_ticks;
    turn->flies &= !leaps;
    if (turn->flies && attack->move == MOVE_CHARGE)
        actor->vy =
            (toward(actor->y, enemy_floor(turn, actor->x) + attack->height_px, SWOOP_PX_S * TICK_S) - actor->y) *
            TICKS_PER_SECOND;
    if (leaps && active == -attack->leap_ticks)
        leap(turn, attack);
    else if (!leaps || active >= 0)
        actor->vx = toward(actor->vx, 0, 2 * turn->tick->moves->combo.drag_px_s2 * TICK_S);
    if (active == 0)
        strike(turn, attack);
    if (active >= 0 && active < swing->active_ticks && attack->move == MOVE_CHARGE)
        charge(turn, attack);
    while (attack->shots && active >= 0 && boss->fired < attack->shot_count &&
           active >= boss->fired * swing->active_ticks / attack->shot_count)
        fire(turn, attack, boss->fired++);
    bool missed = !(actor->struck & ~(unsigned)STRUCK_NO_BOX);
    if (actor->action_ticks == swing->windup_ticks + swing->active_ticks && missed && attack->opening_ticks)
        guard_drop(turn, attack->opening_ticks);
}
