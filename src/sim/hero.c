/* From buttons to the hero's actions. */
#include "tick.h"

static bool pressed(const Tick *tick, Button button)
{
    return tick->command.pressed & BIT(button);
}

/* Every action but the crouch leaves a crouch and a fast fall behind. */
static bool begin_upright(const Tick *tick, Action action, int length)
{
    if (!actor_begin(tick->actor, action, length))
        return false;
    tick->hero->crouch_ticks = 0;
    tick->hero->fast_falling = false;
    return true;
}

static void try_special(Tick *tick)
{
    if (pressed(tick, BUTTON_SPECIAL) && sim_meter_full(tick->content, tick->state) &&
        begin_upright(tick, ACTION_SPECIAL, 0))
        special_begin(tick);
}

static void try_dash(Tick *tick)
{
    Hero *hero = tick->hero;
    if (!pressed(tick, BUTTON_DASH) || hero->dash_cooldown || hero->air_dashed || !hero_can_stand(tick) ||
        !begin_upright(tick, ACTION_DASH, tick->moves->dash.ticks))
        return;
    hero->dash_cooldown = tick->moves->dash.cooldown_ticks;
    hero->air_dashed = !hero->actor.grounded;
    hero->rising = false;
    tick->impulse_y = hero->actor.grounded ? 0 : -hero->actor.vy;
    emit_hero(tick, EVENT_DASH, 0);
}

static void try_dodge(Tick *tick)
{
    if (!pressed(tick, BUTTON_DODGE) || tick->hero->dodge_cooldown || !hero_can_stand(tick) ||
        !begin_upright(tick, ACTION_DODGE, tick->moves->dodge.ticks))
        return;
    tick->hero->dodge_cooldown = tick->moves->dodge.cooldown_ticks;
    emit_hero(tick, EVENT_DODGE, 0);
}

static void try_strike(Tick *tick)
{
    Hero *hero = tick->hero;
    bool chained = hero->chain_ticks > 0;
    if (!hero->strike_buffer || (!chained && (hero->actor.action == ACTION_STRIKE || hero->actor.strike_cooldown)))
        return;
    int link = chained ? hero->actor.link + 1 : 0;
    if (hero_can_stand(tick) && actor_begin_swing(&hero->actor, &tick->moves->links[link], link))
        hero->strike_buffer = hero->chain_ticks = hero->crouch_ticks = hero->fast_falling = 0;
}

static int crouch_length(const Tuning *tuning)
{
    return tuning->crouch.fixed_ticks ? tuning->crouch.fixed_ticks : tuning->crouch.min_ticks;
}

/* Holding it down is no way past every hanging rock: it wears off, except downhill. */
static bool is_crouch_held(const Tick *tick)
{
    const struct CrouchTuning *tuning = &tick->tuning->crouch;
    Hero *hero = tick->hero;
    bool held = (tick->command.held & BIT(BUTTON_CROUCH)) && !tuning->fixed_ticks;
    int most_ticks = tuning->most_ticks > tuning->swipe_ticks ? tuning->most_ticks : tuning->swipe_ticks + 1;
    bool downhill = hero->actor.grounded && hero->actor.vy < 0;
    if (!held || !tuning->most_ticks || pressed(tick, BUTTON_CROUCH) || downhill || tick->clearing)
        hero->low_ticks = 0;
    else
        hero->low_ticks += hero->low_ticks < most_ticks;
    return held && hero->low_ticks < most_ticks;
}

static void try_crouch(Tick *tick)
{
    Hero *hero = tick->hero;
    Actor *actor = tick->actor;
    bool held = is_crouch_held(tick);
    bool was_low = actor->action == ACTION_CROUCH;
    bool asked = pressed(tick, BUTTON_CROUCH) || (held && actor->grounded && actor->action == ACTION_NONE);
    if (asked && actor->action != ACTION_HURT && actor_begin(actor, ACTION_CROUCH, 0)) {
        hero->crouch_ticks = crouch_length(tick->tuning);
        if (actor->grounded && !was_low)
            emit_hero(tick, EVENT_CROUCH, 0);
        if (!actor->grounded && !hero->fast_falling) {
            double dive = tick->tuning->crouch.fast_fall_px_s;
            tick->impulse_y = dive > 0 ? fmin(-dive - actor->vy, 0) : 0;
            hero->fast_falling = true;
            hero->rising = hero->jump_buffer = 0;
            emit_hero(tick, EVENT_FAST_FALL, 0);
        }
    } else if (was_low && !held && !hero->crouch_ticks && hero_can_stand(tick)) {
        begin_upright(tick, ACTION_NONE, 0);
    }
}

/* What is carrying the hero upwards adds to a jump. */
static double jump_speed(const Tick *tick)
{
    const Tuning *tuning = tick->tuning;
    double up = launch_speed(tuning, tuning->jump.height_px), lift = fmax(tick->actor->vy, 0);
    if (tick->hero->ride == RIDE_SWING)
        return up * tuning->vine.jump_share + lift;
    if (tick->hero->ride == RIDE_LIFT)
        return up + lift * tuning->lift.throw_factor;
    return tick->chunk && tick->chunk->sloped ? up + lift * tuning->slide.throw_factor : up;
}

static void try_jump(Tick *tick)
{
    Hero *hero = tick->hero;
    Actor *actor = tick->actor;
    if (!hero->jump_buffer || !hero->coyote_ticks || hero->jump_cooldown || actor->action == ACTION_SPRINT ||
        (actor->action == ACTION_HURT && tick->clearing) || !hero_can_stand(tick))
        return;
    if (actor->action == ACTION_CROUCH || actor->action == ACTION_DASH)
        begin_upright(tick, ACTION_NONE, 0);
    feats_note_jump(tick);
    tick->impulse_y = jump_speed(tick) - actor->vy;
    hero->jump_buffer = hero->coyote_ticks = 0;
    hero->jump_cooldown = tick->tuning->jump.cooldown_ticks;
    hero->rising = true;
    emit_hero(tick, EVENT_JUMP, 0);
}

void hero_listen(const Tick *tick)
{
    /* One tick is the press's own, and one more lies between landing and jumping. */
    if (pressed(tick, BUTTON_JUMP) && tick->actor->action != ACTION_SPRINT)
        tick->hero->jump_buffer = tick->tuning->jump.buffer_ticks + 2;
    if (pressed(tick, BUTTON_STRIKE))
        tick->hero->strike_buffer = tick->moves->combo.buffer_ticks;
}

void hero_act(Tick *tick)
{
    /* Where two are asked for at once, the later in this list has the last word. */
    static void (*const attempts[])(Tick *) = {try_crouch, try_strike, try_dodge, try_dash, try_jump, try_special};
    for (int i = 0; i < COUNT_OF(attempts); i++)
        attempts[i](tick);
}

static void count_strike(const Tick *tick)
{
    Hero *hero = tick->hero;
    Actor *actor = tick->actor;
    const Swing *swing = &tick->moves->links[actor->link];
    count_down(&hero->chain_ticks);
    if (actor->action != ACTION_STRIKE) {
        actor->link = hero->chain_ticks ? actor->link : 0;
        return;
    }
    if (actor_swing_starts(actor, swing))
        emit_hero(tick, EVENT_SWING, actor->link);
    if (actor->action_ticks == swing->windup_ticks + swing->active_ticks && actor->link + 1 < COMBO_LINKS)
        hero->chain_ticks = swing->window_ticks;
    if (actor->action_ticks == actor->action_length)
        actor->strike_cooldown = swing->cooldown_ticks;
}

static void end_action(const Tick *tick)
{
    Actor *actor = tick->actor;
    if (actor->action == ACTION_SPECIAL || actor->action == ACTION_SPRINT) {
        tick->hero->shielded = !actor->grounded;
        emit_hero(tick, actor->action == ACTION_SPECIAL ? EVENT_SPECIAL_END : EVENT_SPRINT_END, 0);
    }
    actor_begin(actor, ACTION_NONE, 0);
}

/* Runs before the buttons are read, so that a state shows an action for exactly its length in ticks. */
void hero_count(const Tick *tick)
{
    Hero *hero = tick->hero;
    Actor *actor = tick->actor;
    bool ended = actor_advance(actor);
    count_strike(tick);
    count_down(&hero->jump_buffer);
    count_down(&hero->strike_buffer);
    count_down(&hero->jump_cooldown);
    count_down(&hero->dash_cooldown);
    count_down(&hero->dodge_cooldown);
    if (!hero->fast_falling)
        count_down(&hero->crouch_ticks);
    if (actor->action == ACTION_SPECIAL &&
        actor->action_length - actor->action_ticks == tick->tuning->special.warning_ticks)
        emit_hero(tick, EVENT_SPECIAL_WARNING, 0);
    if (ended)
        end_action(tick);
}
