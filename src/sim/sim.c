/* A tick from start to end, and the passage from one stretch to the next. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "tick.h"

struct Sim {
    const Content *content;
    Physics *physics;
};

Sim *sim_new(const Content *content)
{
    if (!content->rolls_later)
        content_roll_boulders(content);
    Sim *sim = mem_alloc(1, sizeof *sim);
    *sim = (Sim){content, physics_new(&content->rules.tuning)};
    return sim;
}

void sim_free(Sim *sim)
{
    if (sim)
        physics_free(sim->physics);
    free(sim);
}

const Content *sim_content(const Sim *sim)
{
    return sim->content;
}

const char *sim_refusal(const Content *content, RunSpec spec)
{
    content = content_for_level(content, spec.level);
    if (spec.mode < 0 || spec.mode >= MODE_COUNT)
        return "there is no such mode";
    if (spec.seed > SEED_MAX)
        return "a seed must be below 2^53";
    if (spec.mode == MODE_JOURNEY && !content_level(content, spec.level))
        return "there is no such level";
    if (spec.mode == MODE_PRACTICE && (spec.chunk < 0 || spec.chunk >= content->chunk_count))
        return "there is no such chunk";
    if (spec.mode == MODE_PRACTICE && !(spec.speed_px_s >= SPEED_MIN_PX_S && spec.speed_px_s <= SPEED_MAX_PX_S))
        return "the speed is out of range";
    return NULL;
}

SimState sim_start(const Content *content, RunSpec spec)
{
    assert(!sim_refusal(content, spec) && (!spec.level || content == content_for_level(content, spec.level)));
    SimState state = {.spec = spec, .dealer = course_start(&spec)};
    Stretch *here = &state.stretches[STRETCH_HERE];
    state.stretches[STRETCH_BEHIND] =
        (Stretch){.start = -SIGHT_AHEAD_PX, .length = SIGHT_AHEAD_PX, .chunk = NO_CHUNK, .serial = -1};
    course_deal(content, &spec, &state.dealer, here);
    course_deal(content, &spec, &state.dealer, &state.stretches[STRETCH_AHEAD]);
    bool clearing = sim_in_clearing(content, &state);
    state.handover_ticks = clearing ? content->rules.tuning.walk.handover_ticks : 0;
    state.hero.actor =
        (Actor){.vx = on_grid(here->speed_px_s), .life = sim_hearts(content, &spec), .facing = 1, .grounded = true};
    state.hero.coyote_ticks = content->rules.tuning.jump.coyote_ticks + 1;
    state.tally.multiplier = state.tally.best_multiplier = content->rules.tuning.skill.most > 0;
    return state;
}

SimState sim_start_within(const Content *content, double speed_px_s, double x, double y)
{
    SimState state = sim_start(content, (RunSpec){1, speed_px_s, MODE_PRACTICE});
    double step = step_of(speed_px_s);
    state.hero.actor.x = floor(x / step) * step;
    state.hero.actor.y = y;
    movers_skip_to(content, &state.stretches[STRETCH_HERE], state.hero.actor.x);
    return state;
}

static void look_around(Tick *tick)
{
    tick->chunk = stretch_chunk(tick->content, tick->here);
    tick->clearing = tick->chunk && tick->chunk->kind == CHUNK_CLEARING;
}

static void enter_next_stretch(Tick *tick)
{
    SimState *state = tick->state;
    Actor *actor = tick->actor;
    bool from_clearing = tick->clearing;
    memmove(state->stretches, state->stretches + 1, (STRETCH_COUNT - 1) * sizeof *state->stretches);
    course_deal(tick->content, &state->spec, &state->dealer, &state->stretches[STRETCH_AHEAD]);
    look_around(tick);

    /* Plain running arrives exactly here. After a dash it is part of a tick further, which is given up so that every
     * chunk is entered just as it was proved. */
    bool rushing = actor->action == ACTION_SPECIAL || actor->action == ACTION_SPRINT;
    if (!rushing || actor->action_ticks + 1 >= actor->action_length)
        actor->x = tick->here->start;
    actor->facing = 1;
    tick->hero->momentum = 0;
    emit_hero(tick, EVENT_STRETCH, tick->here->chunk);
    if (tick->here->speed_px_s > state->stretches[STRETCH_BEHIND].speed_px_s)
        emit_hero(tick, EVENT_SPEED_UP, (int)tick->here->speed_px_s);
    if (tick->clearing) {
        state->handover_ticks = tick->tuning->walk.handover_ticks;
        emit_hero(tick, EVENT_CLEARING, 0);
    } else if (from_clearing) {
        if (actor->action == ACTION_SPECIAL)
            special_extend(tick);
        emit_hero(tick, EVENT_TRAIL, 0);
    }
}

static void move_on(Tick *tick)
{
    if (!tick->actor->life || tick->hero->restart_ticks || tick->actor->x < course_end_x(tick->content, tick->here))
        return;
    if (tick->here->last) {
        tick->state->finished = true;
        emit_hero(tick, EVENT_FINISH, 0);
    } else {
        enter_next_stretch(tick);
    }
}

/* On the trail there is none to wait for. */
static bool is_gate_open(const Tick *tick)
{
    double x = 0;
    bool open = true;
    if (tick->clearing)
        stretch_gate(tick->content, &tick->state->spec, tick->here, &x, &open);
    return open;
}

void sim_step(Sim *sim, SimState *state, Command command, EventList *events)
{
    if (sim_over(state))
        return;
    Tick tick = {.content = sim->content,
                 .tuning = &sim->content->rules.tuning,
                 .moves = &sim->content->rules.moves,
                 .physics = sim->physics,
                 .state = state,
                 .hero = &state->hero,
                 .actor = &state->hero.actor,
                 .here = &state->stretches[STRETCH_HERE],
                 .command = command,
                 .from_x = state->hero.actor.x,
                 .events = events};
    look_around(&tick);
    state->tick++;
    if (harm_restarting(&tick))
        return;
    if (state->hero.hit_stop_ticks) {
        state->hero.hit_stop_ticks--;
        hero_listen(&tick);
        if (tick.tuning->rules >= 2) /* a jump and a strike have buffers of their own */
            state->hero.late_presses |= command.pressed & ~(BIT(BUTTON_JUMP) | BIT(BUTTON_STRIKE));
        return;
    }
    tick.command.pressed |= (uint8_t)state->hero.late_presses;
    state->hero.late_presses = 0;
    bool was_open = is_gate_open(&tick);
    hero_count(&tick);
    hero_listen(&tick);
    hero_act(&tick);
    movers_count(&tick);
    motion_step(&tick);
    movers_report(&tick);
    enemies_step(&tick);
    combat_step(&tick);
    if (!was_open && is_gate_open(&tick))
        emit(&tick, (Event){EVENT_GATE_OPEN, .x = course_gate_x(tick.content, tick.here)});
    feats_step(&tick);
    move_on(&tick);
    tally_step(&tick);
    const double place[] = {tick.actor->x, tick.actor->y, tick.actor->action};
    state->path = hash_bytes(state->path, place, sizeof place);
}
