/* How enemies move and when they attack. They are not Chipmunk bodies: they walk the chunk's grid, and nothing
 * pushes them but a hit. */
#include "tick.h"

/* One enemy in one tick. */
typedef struct Turn {
    const Tick *tick;
    const Stretch *stretch;
    const Chunk *chunk;
    Enemy *enemy;
    Actor *actor;
    const EnemyKind *kind;
    int slot;
    bool flies;
} Turn;

static void emit_enemy(const Turn *turn, EventKind kind)
{
    emit(turn->tick,
         (Event){kind, turn->enemy->kind, turn->slot, 0, turn->actor->x, turn->actor->y + turn->kind->height_px / 2});
}

/* On its feet, it follows a hillside up and down. In a clearing, a ledge that has crumbled holds nobody. */
static Footing footing_at(const Turn *turn, double x)
{
    const Actor *actor = turn->actor;
    const Chunk *chunk = turn->chunk;
    double from_x = actor->x - turn->stretch->start, to_x = x - turn->stretch->start;
    Footing footing = {0};
    if (chunk->sloped)
        footing = chunk_follow(chunk, chunk_footing(chunk, from_x, actor->y + 1), to_x);
    if (!footing.found)
        footing = chunk_footing(chunk, to_x, actor->y);
    for (const Item *item = NULL; footing.found && chunk->kind == CHUNK_CLEARING &&
                                  (item = chunk_item(chunk, (int)floor(to_x / CELL_PX), footing.row)) &&
                                  stretch_has_taken(turn->stretch, (int)(item - chunk->items));)
        footing = chunk_footing(chunk, to_x, footing.y - 1);
    footing.y = on_grid(footing.y);
    return footing;
}

/* Whether the ground under it leads there with no wall or drop. */
static bool is_on_hillside(const Turn *turn, double x)
{
    const Chunk *chunk = turn->chunk;
    double from_x = turn->actor->x - turn->stretch->start;
    return chunk->sloped && turn->actor->grounded &&
           chunk_follow(chunk, chunk_footing(chunk, from_x, turn->actor->y + 1), x - turn->stretch->start).found;
}

static bool is_in_the_way(const Turn *turn, int column, int row)
{
    const Item *item = chunk_item(turn->chunk, column, row);
    bool smashed = item && stretch_has_taken(turn->stretch, (int)(item - turn->chunk->items));
    return chunk_cell(turn->chunk, column, row)->blocks_enemies && !(smashed && turn->tick->tuning->rules >= 2);
}

/* Walls, the ends of the chunk, and for those on foot any edge, stop an enemy. */
static bool is_blocked(const Turn *turn, double step)
{
    const Actor *actor = turn->actor;
    double nose = actor->x + step + (step > 0 ? 1 : -1) * on_grid(turn->kind->width_px / 2);
    double x = nose - turn->stretch->start, end = chunk_width_px(turn->chunk);
    if (x < 0 || x >= end - (turn->chunk->kind == CHUNK_CLEARING ? turn->tick->tuning->course.gate_inset_px : 0))
        return (x < 0) == (step < 0);
    if (turn->flies)
        return false;
    Footing ahead = footing_at(turn, nose);
    bool joined = is_on_hillside(turn, nose);
    int column = (int)(x / CELL_PX), row = joined ? ahead.row + 1 : (int)floor(actor->y / CELL_PX) + 1;
    if (is_in_the_way(turn, column, row) || !ahead.found ||
        (!joined && ahead.y <= actor->y && chunk_is_solid_at(turn->chunk, x, actor->y + 1) && turn->chunk->sloped))
        return true;
    return actor->grounded && !joined && ahead.y < actor->y && turn->chunk->kind == CHUNK_TRAIL;
}

static void move(const Turn *turn)
{
    Actor *actor = turn->actor;
    double step = on_grid(actor->vx * TICK_S);
    if (step != 0 && is_blocked(turn, step))
        actor->vx = step = 0;
    Footing footing = footing_at(turn, actor->x + step);
    double floor_y = footing.found ? footing.y : -CHUNK_BEDROCK_PX;
    bool hugs = !turn->flies && actor->vy <= 0 && is_on_hillside(turn, actor->x + step);
    actor->x += step;
    actor->y = hugs ? fmin(actor->y, floor_y) : actor->y + on_grid(actor->vy * TICK_S);
    actor->y = turn->chunk->sloped ? fmax(actor->y, floor_y) : actor->y;
    actor->grounded = actor->y <= floor_y && actor->vy <= 0;
    if (actor->grounded) {
        actor->y = floor_y;
        actor->vy = 0;
    } else if (!turn->flies || actor->action == ACTION_DEAD || actor->action == ACTION_HURT) {
        actor->vy = on_grid(actor->vy - gravity_of(turn->tick->tuning) * TICK_S);
    }
    if (actor->y <= -CHUNK_BEDROCK_PX && actor_begin(actor, ACTION_DEAD, 0))
        actor->life = 0;
}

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
    if (is_blocked(turn, actor->facing))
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
    if (!near || !ready || actor->strike_cooldown || !actor_begin_swing(actor, &turn->kind->attack, 0))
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
    actor->vy = level ? bob_px_s(turn) : on_grid((rise > 0 ? 1 : -1) * turn->kind->speed_px_s * flight->climb_factor);
    engage(turn, turn->enemy->low ? reach_px(turn) : flight->distance_px, level);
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
    if (actor->action_ticks == attack->windup_ticks + attack->active_ticks)
        actor->armoured = false;
}

static void end_action(const Turn *turn)
{
    Actor *actor = turn->actor;
    if (actor->action == ACTION_STRIKE) {
        actor->strike_cooldown =
            turn->kind->attack.cooldown_ticks + rng_below(&turn->enemy->rng, turn->kind->hesitation_ticks + 1);
        turn->enemy->low = turn->flies && !turn->enemy->low;
    }
    if (actor->grounded || turn->flies)
        actor_begin(actor, ACTION_NONE, 0);
}

static void take_turn(const Turn *turn)
{
    static void (*const behaviours[])(const Turn *) = {
        [BEHAVIOUR_WALKER] = think_walker, [BEHAVIOUR_FLYER] = think_flyer, [BEHAVIOUR_HEAVY] = think_heavy};
    Actor *actor = turn->actor;
    if (actor_advance(actor))
        end_action(turn);
    if (actor->action != ACTION_NONE)
        actor->vx = toward(actor->vx, 0, turn->tick->moves->combo.drag_px_s2 * TICK_S);
    if (actor->action == ACTION_STRIKE)
        follow_swing(turn);
    else if (actor->action == ACTION_NONE)
        (turn->chunk->kind == CHUNK_TRAIL ? patrol : behaviours[turn->kind->behaviour])(turn);
    move(turn);
}

/* The trail's enemies all start as the hero enters. A clearing's join in from left to right, a few at a time. */
static void step_stretch(const Tick *tick, Stretch *stretch)
{
    const Chunk *chunk = stretch_chunk(tick->content, stretch);
    int fighting = 0;
    for (int i = 0; i < stretch->enemy_count; i++)
        fighting += stretch->enemies[i].awake && stretch->enemies[i].actor.life;
    for (int i = 0; i < stretch->enemy_count; i++) {
        Enemy *enemy = &stretch->enemies[i];
        const EnemyKind *kind = &tick->content->rules.enemies[enemy->kind];
        Turn turn = {tick, stretch, chunk, enemy, &enemy->actor, kind, i, kind->behaviour == BEHAVIOUR_FLYER};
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
