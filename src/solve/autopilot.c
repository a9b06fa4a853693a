/* On the trail the autopilot makes each command in the middle of its window, and plans the next from where that
 * left it. Plans are cached, and the chunks to come are rehearsed a slice at a time, so that they are there when the
 * hero arrives. */
#include <stdlib.h>

#include "fighter.h"
#include "pilot.h"

enum {
    GRAPH_ROOM = 1 << 13,
    CACHE_SLOTS = 1 << 15,
    SLICE_STEPS = 160, /* of rehearsal */
    REHEARSE_AHEAD = 4,
    STREAM_ERRORS = 100,
};

/* Follows plans through one run. */
typedef struct Driver {
    int serial, life; /* as at the last plan */
    int plan_tick, move_tick;
    Intent intent;
    bool forgotten;
    int crouch_hold;
} Driver;

typedef struct Rehearsal {
    int chunk;
    double speed_px_s;
} Rehearsal;

struct Autopilot {
    const Content *content;
    Style style;
    Planner planner;
    PlanCache *own_cache;

    int next_tick; /* any other means a new run */
    Rng rng;
    Driver driver;
    Detour detour;
    int full_ticks; /* for which the meter has been full */

    Rehearsal queue[REHEARSE_AHEAD];
    int queued, queue_serial;
    bool rehearsing;
    SimState rehearsed;
    Driver rehearsal_driver;
};

Autopilot *autopilot_sharing(const Content *content, Style style, PlanCache *cache)
{
    Autopilot *autopilot = mem_alloc(1, sizeof *autopilot);
    autopilot->content = content;
    autopilot->style = style;
    autopilot->planner =
        (Planner){search_new(content, GRAPH_ROOM), cache, style.player != PLAYER_NONE, style.greedy, -1};
    autopilot->next_tick = autopilot->queue_serial = -1;
    return autopilot;
}

Autopilot *autopilot_new(const Content *content, Style style)
{
    Autopilot *autopilot = autopilot_sharing(content, style, plan_cache_new(CACHE_SLOTS));
    autopilot->own_cache = autopilot->planner.cache;
    return autopilot;
}

void autopilot_free(Autopilot *autopilot)
{
    if (!autopilot)
        return;
    search_free(&autopilot->planner.search);
    plan_cache_free(autopilot->own_cache);
    free(autopilot);
}

Intent autopilot_intent(const Autopilot *autopilot, bool *forgotten)
{
    *forgotten = autopilot->driver.forgotten;
    return autopilot->driver.intent;
}

static bool make_plan(Autopilot *autopilot, const SimState *state, int64_t slice_steps, Driver *driver)
{
    const Stretch *here = &state->stretches[STRETCH_HERE];
    Situation situation;
    situation_of(autopilot->content, state, driver->crouch_hold, &situation);
    if (!planner_plan(&autopilot->planner, here->chunk, here->speed_px_s, &situation, slice_steps, &driver->intent))
        return false;
    Timing timing = timing_of(&autopilot->content->rules.tuning, autopilot->style, driver->intent, &autopilot->rng);
    driver->serial = here->serial;
    driver->life = state->hero.actor.life;
    driver->move_tick = timing.move == TIMING_NEVER ? -1 : state->tick + timing.move;
    driver->plan_tick = timing.plan == TIMING_NEVER ? INT32_MAX : state->tick + timing.plan;
    driver->forgotten = timing.forgotten;
    return true;
}

static bool is_flying(const Actor *actor)
{
    return actor->action == ACTION_SPRINT && actor->action_ticks + 1 < actor->action_length;
}

/* False if the plan that it needs is not ready within `slice_steps`. */
static bool drive(Autopilot *autopilot, const SimState *state, int64_t slice_steps, Driver *driver, Command *command)
{
    const Stretch *here = &state->stretches[STRETCH_HERE];
    const Hero *hero = &state->hero;
    if (here->chunk == NO_CHUNK || hero->restart_ticks || hero->shielded || hero->actor.action == ACTION_SPECIAL ||
        is_flying(&hero->actor)) {
        *driver = (Driver){0};
    } else if (state->tick >= driver->plan_tick || here->serial != driver->serial || hero->actor.life < driver->life) {
        if (!make_plan(autopilot, state, slice_steps, driver))
            return false;
    }
    driver->life = hero->actor.life;
    Move move = state->tick == driver->move_tick ? (Move)driver->intent.move : MOVE_WAIT;
    *command = move_command(&autopilot->content->rules.tuning, hero, &driver->crouch_hold, move);
    return true;
}

/* Nearest last, since the queue is taken from its end. A rehearsal in hand is finished first. */
static void list_rehearsals(Autopilot *autopilot, const SimState *state)
{
    Dealer dealer = state->dealer;
    Stretch stretch = state->stretches[STRETCH_AHEAD];
    for (int i = REHEARSE_AHEAD - 1; i >= 0; i--) {
        autopilot->queue[i] = (Rehearsal){stretch.chunk, stretch.speed_px_s};
        course_deal(autopilot->content, &state->spec, &dealer, &stretch);
    }
    autopilot->queued = REHEARSE_AHEAD;
    autopilot->queue_serial = state->stretches[STRETCH_HERE].serial;
}

static void begin_rehearsal(Autopilot *autopilot, Rehearsal next)
{

    if (next.chunk == NO_CHUNK || autopilot->content->chunks[next.chunk].kind != CHUNK_TRAIL ||
        !planner_is_new(&autopilot->planner, next.chunk, next.speed_px_s))
        return;
    graph_focus(&autopilot->planner.search.graph, next.chunk, next.speed_px_s);
    autopilot->rehearsed = graph_start(&autopilot->planner.search.graph);
    autopilot->rehearsal_driver = (Driver){0};
    autopilot->rehearsing = true;
    autopilot->planner.began = -1;
}

bool autopilot_rehearse(Autopilot *autopilot, const SimState *state)
{
    /* An error leaves the rehearsed route at the first command, so then it plans as it goes. */
    if (autopilot->style.jitter_ms != 0 || autopilot->style.player || sim_over(state))
        return false;
    if (autopilot->queue_serial != state->stretches[STRETCH_HERE].serial)
        list_rehearsals(autopilot, state);
    while (!autopilot->rehearsing && autopilot->queued)
        begin_rehearsal(autopilot, autopilot->queue[--autopilot->queued]);
    if (!autopilot->rehearsing)
        return false;
    Graph *graph = &autopilot->planner.search.graph;
    Command command;
    for (int64_t end = graph->steps + SLICE_STEPS; autopilot->rehearsing && graph->steps < end; graph->steps++) {
        if (!drive(autopilot, &autopilot->rehearsed, end - graph->steps, &autopilot->rehearsal_driver, &command))
            break;
        sim_step(graph->sim, &autopilot->rehearsed, command, NULL);
        autopilot->rehearsing = !sim_over(&autopilot->rehearsed);
    }
    return true;
}

static int8_t steer_to_gems(const Content *content, const SimState *state)
{
    const Actor *actor = &state->hero.actor;
    double x = 0, y = 0;
    for (int i = 0; i < state->sprint.gem_count; i++) {
        sim_sprint_gem(content, &state->sprint, i, &x, &y);
        double miss = y - content->rules.tuning.hero.height_px / 2 - state->sprint.altitude - state->sprint.offset;
        if (x > actor->x)
            return (int8_t)fmax(-STICK_FULL, fmin(miss * 5, STICK_FULL));
    }
    return 0;
}

static bool wants_special(Autopilot *autopilot, const SimState *state)
{
    Style style = autopilot->style;
    autopilot->full_ticks = sim_meter_full(autopilot->content, state) ? autopilot->full_ticks + 1 : 0;
    return (style.player || style.greedy) &&
           autopilot->full_ticks > player_models[style.player].reaction_ms * TICKS_PER_SECOND / 1000 &&
           state->hero.actor.action != ACTION_SPRINT && state->hero.actor.action != ACTION_HURT;
}

Command autopilot_follow(Autopilot *autopilot, const SimState *state)
{
    if (state->tick != autopilot->next_tick) {
        autopilot->rng = rng_start(state->spec.seed, STREAM_ERRORS);
        autopilot->driver = (Driver){0};
        autopilot->detour = (Detour){0};
        autopilot->queue_serial = -1;
    }
    autopilot->next_tick = state->tick + 1;
    Command command = {0};
    if (sim_over(state))
        return command;
    if (sim_in_clearing(autopilot->content, state))
        command = fighter_command(autopilot->planner.search.graph.sim, state, &autopilot->detour);
    else
        drive(autopilot, state, PLAN_STEPS, &autopilot->driver, &command);
    if (is_flying(&state->hero.actor))
        command.steer = steer_to_gems(autopilot->content, state);
    if (wants_special(autopilot, state))
        command.pressed |= BIT(BUTTON_SPECIAL);

    return command;
}

Command autopilot_command(Autopilot *autopilot, const SimState *state)
{
    Command command = autopilot_follow(autopilot, state);
    autopilot_rehearse(autopilot, state);
    return command;
}
