/* A boss from its arrival to its fall: its phases, the order of its attacks, and what hits do to it. */
#include <string.h>

#include "turn.h"

#define LEAST_ROOM 0.7 /* of an attack's range */

enum { ELBOW_ROOM_PX = 30, GIVE_PX_S = 240 };
enum { ARRIVAL_HEIGHT_PX = 440, CLIMB_PX_S = 300, RANGE_SLACK_PX = 24, PATIENCE_TICKS = 210 };
enum { BURSTS = 9, BEATEN_STOP_TICKS = 40, RAMMED_OPEN_TICKS = 180 };

const Enemy *sim_boss(const Content *content, const SimState *state)
{
    const Stretch *here = &state->stretches[STRETCH_HERE];
    const Chunk *chunk = stretch_chunk(content, here);
    return chunk && chunk->boss[0] && state->boss.stage != BOSS_AWAY ? &here->enemies[here->enemy_count - 1] : NULL;
}

static void enter_stage(const Turn *turn, BossStage stage)
{
    Boss *boss = &turn->tick->state->boss;
    boss->stage = (int)stage;
    boss->ticks = 0;
    turn->enemy->open_ticks = 0;
    turn->actor->vx = 0;
    actor_begin(turn->actor, ACTION_NONE, 0);
    memset(turn->tick->state->shots, 0, sizeof turn->tick->state->shots);
}

static void face_hero(const Turn *turn)
{
    turn->actor->facing = turn->tick->actor->x > turn->actor->x ? 1 : -1;
}

static void roar(const Turn *turn, int phase)
{
    const Actor *actor = turn->actor;
    enter_stage(turn, BOSS_ROARING);
    face_hero(turn);
    turn->tick->state->boss.phase = phase;
    turn->tick->state->boss.step = 0;
    emit(turn->tick, (Event){EVENT_ROAR, phase, turn->slot, 0, actor->x, actor->y + turn->kind->height_px / 2});
}

void boss_arrive(const Turn *turn)
{
    turn->enemy->awake = true;
    turn->tick->state->boss = (Boss){.target_x = turn->actor->x, .stage = BOSS_ARRIVING};
    turn->actor->y += ARRIVAL_HEIGHT_PX;
    turn->actor->grounded = false;
}

/* True once a flying one is at its height. */
static bool hover(const Turn *turn)
{
    Actor *actor = turn->actor;
    double y = on_grid(enemy_floor(turn, actor->x) + turn->kind->boss.hover_px);
    if (turn->flies)
        actor->vy = (toward(actor->y, y, CLIMB_PX_S * TICK_S) - actor->y) * TICKS_PER_SECOND;
    return turn->flies ? fabs(actor->y - y) < 1 : actor->grounded;
}

static void arrive(Turn *turn)
{
    if (!hover(turn))
        return;
    if (!turn->flies)
        emit(turn->tick, (Event){EVENT_QUAKE, .x = turn->actor->x, .y = turn->actor->y});
    roar(turn, 0);
}

static void go_on_roaring(Turn *turn)
{
    hover(turn);
    if (turn->tick->state->boss.ticks >= turn->kind->boss.roar_ticks)
        enter_stage(turn, BOSS_FIGHTING);
}

/* That far from the hero on its own side, or on the other if it would be cornered there. */
static double stand_x(const Turn *turn, double range_px)
{
    double hero_x = turn->tick->actor->x, back_px = -turn->actor->facing * range_px;
    double x = hero_x + back_px * LEAST_ROOM - turn->stretch->start, half = turn->kind->width_px / 2;
    bool fits = x > half && x < chunk_width_px(turn->chunk) - turn->tick->tuning->course.gate_inset_px - half;
    return fits ? hero_x + back_px : hero_x - back_px;
}

/* It gives ground to the hero's strikes, whose lunges would otherwise end inside it. */
static void reel(const Turn *turn)
{
    Actor *actor = turn->actor;
    const Actor *hero = turn->tick->actor;
    double ahead = (actor->x - hero->x) * hero->facing;
    bool pressed = hero->action == ACTION_STRIKE && ahead > 0 && ahead < turn->kind->width_px / 2 + ELBOW_ROOM_PX;
    actor->vx =
        pressed ? hero->facing * GIVE_PX_S : toward(actor->vx, 0, 3 * turn->tick->moves->combo.drag_px_s2 * TICK_S);
}

/* It goes to the range of its next attack, but is not led about for ever. */
static void prepare(const Turn *turn)
{
    Actor *actor = turn->actor;
    Boss *boss = &turn->tick->state->boss;
    const BossPhase *phase = &turn->kind->boss.phases[boss->phase];
    int index = phase->attacks[boss->step];
    face_hero(turn);
    double way_px = stand_x(turn, turn->kind->boss.attacks[index].range_px) - actor->x;
    double speed = on_grid(copysign(turn->kind->speed_px_s, way_px));
    bool placed = fabs(way_px) < RANGE_SLACK_PX || enemy_is_blocked(turn, speed * TICK_S), level = hover(turn);
    actor->vx = placed ? 0 : speed;
    if (level && !actor->strike_cooldown && (placed || boss->ticks > phase->rest_ticks + PATIENCE_TICKS)) {
        boss->step = (boss->step + 1) % phase->count;
        boss_begin_attack(turn, index);
    }
}

static void fight(Turn *turn)
{
    Actor *actor = turn->actor;
    Boss *boss = &turn->tick->state->boss;
    boss->rammed &= hero_is_mighty(turn->tick->hero);
    count_down(&turn->enemy->open_ticks);
    if (actor_advance(actor)) {
        actor_begin(actor, ACTION_NONE, 0);
        actor->strike_cooldown = turn->kind->boss.phases[boss->phase].rest_ticks +
                                 rng_below(&turn->enemy->rng, turn->kind->hesitation_ticks + 1);
        boss->ticks = 0;
    }
    if (actor->action == ACTION_STRIKE)
        boss_follow_attack(turn);
    else if (actor->action == ACTION_HURT)
        reel(turn);
    else
        prepare(turn);
}

/* It keeps its last life, and so the gate shut, until the show is over. */
static void fall(Turn *turn)
{
    const Tick *tick = turn->tick;
    const EnemyKind *kind = turn->kind;
    Actor *actor = turn->actor;
    int ticks = tick->state->boss.ticks, gap = kind->boss.defeat_ticks / (BURSTS + 1), burst = ticks / gap;
    turn->flies = false;
    if (ticks % gap == 0 && burst <= BURSTS)
        emit(tick, (Event){EVENT_BOSS_BURST, burst - 1, .x = actor->x + (burst * 2 % 5 - 2) * kind->width_px / 5,
                           .y = actor->y + (burst % 3 + 1) * kind->height_px / 4});
    if (ticks < kind->boss.defeat_ticks)
        return;
    actor->life = 0;
    actor_begin(actor, ACTION_DEAD, 0);
    tick->state->tally.felled++;
    tally_award(tick, (Event){EVENT_FELL, turn->enemy->kind, turn->slot, kind->boss.points, actor->x,
                              actor->y + kind->height_px / 2});
}

void boss_take_turn(Turn *turn)
{
    static void (*const stages[])(Turn *) = {
        [BOSS_ARRIVING] = arrive, [BOSS_ROARING] = go_on_roaring, [BOSS_FIGHTING] = fight, [BOSS_FALLING] = fall};
    Boss *boss = &turn->tick->state->boss;
    if (!turn->enemy->awake)
        return;
    if (!turn->actor->life) {
        enemy_move(turn);
        return;
    }
    boss->ticks++;
    stages[boss->stage](turn);
    enemy_move(turn);
    if (!turn->actor->life) { /* which a pit can do too */
        emit_enemy(turn, EVENT_BOSS_FELL);
        *boss = (Boss){0};
        turn->actor->vx = turn->enemy->open_ticks = 0;
    }
}

/* No hit carries over into the next phase, and the special counts once and leaves the last blow to a strike. */
void boss_take_hit(const Turn *turn, int link)
{
    Actor *actor = turn->actor;
    Boss *boss = &turn->tick->state->boss;
    const BossKind *kind = &turn->kind->boss;
    bool special = hero_is_mighty(turn->tick->hero), last = boss->phase + 1 == kind->phase_count;
    if (special && boss->rammed)
        return;
    boss->rammed = special;
    int least = last ? special : kind->phases[boss->phase + 1].life;
    actor->life -= special ? kind->special_damage : turn->tick->moves->links[link].damage;
    actor->life = actor->life > least ? actor->life : least;
    emit(turn->tick, (Event){EVENT_HIT, link, turn->slot, 0, actor->x, actor->y + turn->kind->height_px / 2});
    if (!last && actor->life == least) {
        roar(turn, boss->phase + 1);
    } else if (!actor->life) {
        actor->life = 1;
        enter_stage(turn, BOSS_FALLING);
        turn->tick->hero->hit_stop_ticks = BEATEN_STOP_TICKS;
        emit_enemy(turn, EVENT_BOSS_BEATEN);
    } else if (special) {
        guard_drop(turn, RAMMED_OPEN_TICKS);
    }
}
