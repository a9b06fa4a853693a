/* From the hero's action to its movement, and what it meets on the way. */
#include "tick.h"

static double trail_speed(const Tick *tick)
{
    double speed = tick->here->speed_px_s;
    switch (tick->actor->action) {
    case ACTION_DASH:
        return speed * tick->moves->dash.trail_factor;
    case ACTION_DODGE:
        return speed * tick->moves->dodge.trail_factor;
    case ACTION_SPECIAL:
    case ACTION_SPRINT:
        return rush_speed_px_s(tick->tuning, (Action)tick->actor->action, speed);
    default:
        /* Flat ground is where the hero gets back up to speed after a clearing. */
        if (!tick->chunk && tick->actor->vx < speed)
            return toward(tick->actor->vx, speed, tick->tuning->walk.acceleration_px_s2 * TICK_S);
        return speed;
    }
}

static double walk_speed(const Tick *tick)
{
    const struct WalkTuning *walk = &tick->tuning->walk;
    Actor *actor = tick->actor;
    double tilt = fmax(-1, fmin((double)tick->command.stick / STICK_FULL, 1));
    if (tilt != 0)
        actor->facing = tilt > 0 ? 1 : -1;
    if (actor->action == ACTION_CROUCH)
        tilt *= walk->run_from_px_s / walk->speed_px_s / 2;
    double speed = tilt * actor->vx < 0 ? 0 : actor->vx;
    double target = tilt * rush_speed_px_s(tick->tuning, (Action)actor->action, walk->speed_px_s);
    return toward(speed, target,
                  (fabs(target) > fabs(speed) ? walk->acceleration_px_s2 : walk->braking_px_s2) * TICK_S);
}

static double clearing_speed(const Tick *tick)
{
    Actor *actor = tick->actor;
    int *handover = &tick->state->handover_ticks;
    if (*handover) {
        count_down(handover);
        return actor->vx * *handover / (*handover + 1);
    }
    if (actor->action_ticks == 0 && actor->action_length && actor->action != ACTION_HURT && tick->command.stick)
        actor->facing = tick->command.stick > 0 ? 1 : -1;
    const Swing *swing = &tick->moves->links[actor->link];
    switch (actor->action) {
    case ACTION_DASH:
        return actor->facing * tick->moves->dash.clearing_px_s;
    case ACTION_DODGE:
        return -actor->facing * tick->moves->dodge.clearing_px_s;
    case ACTION_STRIKE:
    case ACTION_HURT:
        if (actor_swing_starts(actor, swing))
            return actor->facing * swing->lunge_px_s;
        return toward(actor->vx, 0, tick->moves->combo.drag_px_s2 * TICK_S);
    default:
        return walk_speed(tick);
    }
}

/* An updraft takes over from gravity, unless the hero is rising faster already. */
static bool is_lifted(const Tick *tick)
{
    Action action = (Action)tick->actor->action;
    return tick->hero->ride == RIDE_GLIDE && action != ACTION_CROUCH && action != ACTION_DASH &&
           tick->actor->vy + tick->impulse_y <= tick->tuning->updraft.speed_px_s;
}

static double gravity(const Tick *tick)
{
    const Actor *actor = tick->actor;
    if (actor->action == ACTION_DASH || actor->action == ACTION_SPRINT || is_lifted(tick))
        return 0;
    bool let_go = tick->hero->rising && !(tick->command.held & BIT(BUTTON_JUMP));
    return gravity_of(tick->tuning) * (let_go ? tick->tuning->jump.release_gravity : 1);
}

static void settle(Tick *tick, const Contacts *contacts, double fall_px_s)
{
    Hero *hero = tick->hero;
    Actor *actor = tick->actor;
    bool board =
        contacts->floor_item != NO_ITEM && tick->chunk->items[contacts->floor_item].type->contact == CONTACT_BOUNCE;
    bool bounces = board && actor->action != ACTION_SPECIAL;
    if (!contacts->floor && actor->grounded && fall_px_s < 0 && tick->impulse_y == 0 && tick->chunk &&
        tick->chunk->sloped)
        emit_hero(tick, EVENT_LAUNCH, (int)-fall_px_s);
    if (contacts->floor && !actor->grounded && !bounces)
        emit_hero(tick, EVENT_LAND, (int)fmax(fall_px_s + actor->vy, 0));
    if (contacts->ceiling && fall_px_s < 0)
        emit_hero(tick, EVENT_BUMP, 0);
    actor->grounded = contacts->floor;
    hero->rising = hero->rising && actor->vy > 0 && !contacts->floor;
    count_down(&hero->coyote_ticks);
    if (contacts->floor) {
        hero->coyote_ticks = tick->tuning->jump.coyote_ticks + 1;
        hero->air_dashed = hero->fast_falling = hero->shielded = false;
    }
    if (contacts->floor && contacts->floor_vy < 0 && contacts->gain_px_s > 0 && actor->action == ACTION_CROUCH &&
        !tick->clearing) {
        momentum_gain(tick, contacts->gain_px_s);
        tick->ride = RIDE_SLIDE;
    }
    if (contacts->floor_item != NO_ITEM && bounces == board)
        item_meet(tick, contacts->floor_item);
}

static void meet_wall(const Tick *tick, const Contacts *contacts, Passage passage)
{
    Actor *actor = tick->actor;
    if (passage == PASSAGE_CARRIED) {
        actor->vy = fmax(actor->vy, on_grid(tick->tuning->special.climb_px_s));
        actor->grounded = false;
        tick->hero->shielded = actor->action != ACTION_SPECIAL;
        if (tick->clearing && tick->tuning->rules >= 2 &&
            fabs(tick->here->start + contacts->wall_x - actor->x) < CELL_PX / 2.0)
            actor->x = tick->here->start + on_grid(contacts->wall_x);
        return;
    }
    actor->x = tick->here->start + on_grid(contacts->wall_x);
    double floor_y = 0;
    if (tick->clearing)
        actor->vx = 0;
    else if (actor->y < 0 || (!actor->grounded && actor->vy < 0 && tick->chunk &&
                              !chunk_floor(tick->chunk, contacts->wall_x, actor->y, &floor_y)))
        harm_fall(tick, CAUSE_PIT);
    else
        harm_fall(tick, CAUSE_WALL);
}

/* A clearing is closed behind the hero, and ahead until its gate opens. */
static void keep_inside(const Tick *tick)
{
    Actor *actor = tick->actor;
    double gate_x = 0;
    bool open = false;
    stretch_gate(tick->content, &tick->state->spec, tick->here, &gate_x, &open);
    double x = fmax(tick->here->start, open ? actor->x : fmin(actor->x, gate_x - CELL_PX));
    actor->vx = x == actor->x ? actor->vx : 0;
    actor->x = x;
}

/* The trail does not wait, so a hero who cannot be stopped starts up a wall before it gets there. */
static void climb_ahead(Tick *tick)
{
    double climb_px_s = special_climb_px_s(tick);
    if (climb_px_s > 0)
        tick->impulse_y = fmax(tick->impulse_y, climb_px_s - tick->actor->vy);
}

static void push_upwards(Tick *tick)
{
    const struct UpdraftTuning *updraft = &tick->tuning->updraft;
    Actor *actor = tick->actor;
    if (actor->action == ACTION_SPRINT)
        tick->impulse_y = sprint_climb_px_s(tick) - actor->vy;
    else if (actor->action == ACTION_DASH && !actor->grounded && !tick->hero->shielded && tick->tuning->rules >= 2)
        tick->impulse_y = -actor->vy; /* it holds its height off a lip too */
    else if (is_lifted(tick))
        tick->impulse_y +=
            fmin(updraft->acceleration_px_s2 * TICK_S, updraft->speed_px_s - actor->vy - tick->impulse_y);
    if (tick->tuning->rules >= 2 && hero_is_mighty(tick->hero) && actor->action != ACTION_SPRINT && tick->chunk &&
        !tick->clearing)
        climb_ahead(tick);
}

static Motion plan_motion(Tick *tick)
{
    Hero *hero = tick->hero;
    Actor *actor = tick->actor;
    bool swinging = hero->ride == RIDE_SWING && !hero->rising && actor->action == ACTION_NONE;
    if (hero->ride == RIDE_SWING && !swinging)
        vine_let_go(tick);
    if (hero_is_mighty(hero)) /* its end was planned without any */
        hero->momentum = 0;
    double speed = swinging ? actor->vx : on_grid(tick->clearing ? clearing_speed(tick) : trail_speed(tick));
    actor->vx = on_grid(speed + momentum_px_s(tick));
    double extra_px = momentum_spend(tick), pull = gravity(tick);
    push_upwards(tick);

    Motion motion = hero_motion(tick);
    motion.vx = extra_px > 0 ? (step_of(speed) + extra_px) * TICKS_PER_SECOND : speed;
    motion.impulse_y = tick->impulse_y;
    motion.gravity = pull;
    motion.rope = swinging ? vine_rope(tick) : (Rope){0};
    motion.hugs = actor->grounded && tick->impulse_y == 0 && !hero->rising;
    return motion;
}

static void change_ride(const Tick *tick)
{
    Hero *hero = tick->hero;
    if (hero->ride != (int)tick->ride && hero->ride != RIDE_NONE)
        emit_hero(tick, EVENT_RIDE_END, hero->ride);
    if (hero->ride != (int)tick->ride && tick->ride != RIDE_NONE)
        emit_hero(tick, EVENT_RIDE, (int)tick->ride);
    hero->ride = (int)tick->ride;
}

void motion_step(Tick *tick)
{
    Actor *actor = tick->actor;
    Motion motion = plan_motion(tick);
    double fall_px_s = -(motion.vy + motion.impulse_y);
    Contacts contacts;
    physics_prepare(tick->physics, &motion);
    physics_step(tick->physics, &motion, &contacts);
    actor->x = tick->here->start + motion.x;
    actor->y = motion.y;
    actor->vy = motion.vy;

    settle(tick, &contacts, fall_px_s);
    if (motion.rope.length > 0)
        vine_swing(tick, &motion, &contacts);
    for (int i = 0; i < contacts.touched_count; i++)
        item_meet(tick, contacts.touched[i]);
    crumble_step(tick);
    change_ride(tick);
    if (tick->events && tick->chunk && !tick->clearing && actor->life)
        items_note_cleared(tick);
    if (actor->action == ACTION_SPRINT)
        sprint_collect(tick);
    else if (contacts.wall)
        meet_wall(tick, &contacts, motion.passage);
    else if (actor->y < -tick->tuning->hero.pit_depth_px)
        harm_fall(tick, CAUSE_PIT);
    if (tick->clearing)
        keep_inside(tick);
}
