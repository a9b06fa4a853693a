/* On the trail the autopilot makes each command in the middle of its window, and plans the next from where that
 * left it. Plans are cached, and the chunks to come are rehearsed a slice at a time, so that they are there when the
 * hero arrives. */
#include "scurry/autopilot.h"

#include <math.h>
#include <stdlib.h>

#include "fighter.h"
#include "search.h"

enum {
    GRAPH_ROOM = 1 << 15,
    CACHE_SLOTS = 1 << 16,
    WIDEST_TICKS = 40,   /* a wider window is not worth looking for */
    SLICE_STEPS = 300,   /* of rehearsal in one tick */
    PLAN_STEPS = 400000, /* after this many, a plan makes do with a smaller window, or with none */
    REHEARSE_AHEAD = 4,
    STREAM_JITTER = 100,
};

typedef struct Cached {
    uint64_t key; /* 0 in an empty slot */
    int32_t wait;
    uint8_t move, window;
} Cached;

/* Follows plans through one run. */
typedef struct Driver {
    int serial, life; /* as at the last plan */
    int plan_tick, move_tick;
    Move move;
    int crouch_hold;
} Driver;

typedef struct Rehearsal {
    int chunk;
    double speed_px_s;
} Rehearsal;

struct Autopilot {
    const Content *content;
    Search search;
    Cached *cache;
    int cached;
    int jitter_ticks;

    int next_tick; /* any other means a new run */
    Rng rng;
    Driver driver;
    Detour detour;

    Rehearsal queue[REHEARSE_AHEAD];
    int queued, queue_serial;
    bool rehearsing;
    SimState rehearsed;
    Driver rehearsal_driver;
    int64_t plan_began; /* Graph.steps when the search for the plan in hand began, or -1 */
};

static void clear_cache(Autopilot *autopilot)
{
    for (int i = 0; i < CACHE_SLOTS; i++)
        autopilot->cache[i] = (Cached){.wait = -1};
    autopilot->cached = 0;
}

Autopilot *autopilot_new(const Content *content, double jitter_ms)
{
    Autopilot *autopilot = mem_alloc(1, sizeof *autopilot);
    autopilot->content = content;
    autopilot->search = search_new(content, GRAPH_ROOM);
    autopilot->cache = mem_alloc(CACHE_SLOTS, sizeof(Cached));
    clear_cache(autopilot);
    autopilot->jitter_ticks = (int)(jitter_ms * TICKS_PER_SECOND / 1000);
    autopilot->next_tick = -1;
    return autopilot;
}

void autopilot_free(Autopilot *autopilot)
{
    if (!autopilot)
        return;
    search_free(&autopilot->search);
    free(autopilot->cache);
    free(autopilot);
}

static uint64_t key_of(int chunk, double speed_px_s, uint64_t situation)
{
    return hash_bytes(hash_word(situation, (uint64_t)chunk), &speed_px_s, sizeof speed_px_s) | 1U;
}

static Cached *slot_for(const Autopilot *autopilot, uint64_t key)
{
    for (uint64_t at = key >> 1;; at++) {
        Cached *slot = &autopilot->cache[at % CACHE_SLOTS];
        if (!slot->key || slot->key == key)
            return slot;
    }
}

static void remember(Autopilot *autopilot, Cached entry)
{
    if (autopilot->cached == CACHE_SLOTS * 3 / 4)
        clear_cache(autopilot);
    *slot_for(autopilot, entry.key) = entry;
    autopilot->cached++;
}

/* A chunk that is not fair still gets the best try: ever smaller windows. False if `slice_steps` ran out first. */
static bool search_for_plan(Autopilot *autopilot, const Situation *situation, int64_t slice_steps, Plan *plan)
{
    Graph *graph = &autopilot->search.graph;
    if (autopilot->plan_began < 0)
        autopilot->plan_began = graph->steps;
    int64_t give_up = autopilot->plan_began + PLAN_STEPS;
    graph->step_limit = graph->steps + slice_steps < give_up ? graph->steps + slice_steps : give_up;
    int node = graph_find(graph, situation);
    Decision decision = LOSES;
    for (int window = solve_fair_window(autopilot->content, graph->chunk); decision == LOSES && window;
         window = window * 2 / 3) {
        decision = search_plan(&autopilot->search, node, window, WIDEST_TICKS, plan);
        if (decision == OUT_OF_BUDGET && graph->steps >= give_up)
            decision = search_plan(&autopilot->search, node, window, window, plan);
    }
    if (decision == OUT_OF_BUDGET && graph->steps == graph->step_limit && graph->steps < give_up)
        return false;
    if (decision != WINS)
        *plan = (Plan){MOVE_WAIT};
    autopilot->plan_began = -1;
    return true;
}

static bool make_plan(Autopilot *autopilot, const SimState *state, int64_t slice_steps, Driver *driver)
{
    const Stretch *here = &state->stretches[STRETCH_HERE];
    Situation situation;
    situation_of(autopilot->content, state, driver->crouch_hold, &situation);
    uint64_t key = key_of(here->chunk, here->speed_px_s, situation_hash(&situation));
    Cached cached = *slot_for(autopilot, key);
    if (!cached.key) {
        Plan plan;
        graph_focus(&autopilot->search.graph, here->chunk, here->speed_px_s);
        if (slice_steps == PLAN_STEPS)
            autopilot->plan_began = -1;
        if (!search_for_plan(autopilot, &situation, slice_steps, &plan))
            return false;
        cached = (Cached){key, plan.wait, (uint8_t)plan.move, (uint8_t)plan.window};
        remember(autopilot, cached);
    }
    int jitter = autopilot->jitter_ticks, wait = cached.wait + cached.window / 2;
    wait += jitter ? rng_below(&autopilot->rng, 2 * jitter + 1) - jitter : 0;
    driver->serial = here->serial;
    driver->life = state->hero.actor.life;
    driver->move = (Move)cached.move;
    driver->move_tick = state->tick + (wait > 0 ? wait : 0);
    driver->plan_tick =
        cached.move == MOVE_WAIT ? INT32_MAX : driver->move_tick + autopilot->content->rules.tuning.fair.gap_ticks;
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
    } else if (state->tick >= driver->plan_tick || here->serial != driver->serial || hero->actor.life != driver->life) {
        if (!make_plan(autopilot, state, slice_steps, driver))
            return false;
    }
    Move move = state->tick == driver->move_tick ? driver->move : MOVE_WAIT;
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
    uint64_t mark = key_of(next.chunk, next.speed_px_s, 0);
    if (next.chunk == NO_CHUNK || autopilot->content->chunks[next.chunk].kind != CHUNK_TRAIL ||
        slot_for(autopilot, mark)->key)
        return;
    remember(autopilot, (Cached){mark});
    graph_focus(&autopilot->search.graph, next.chunk, next.speed_px_s);
    autopilot->rehearsed = graph_start(&autopilot->search.graph);
    autopilot->rehearsal_driver = (Driver){0};
    autopilot->rehearsing = true;
    autopilot->plan_began = -1;
}

static void rehearse(Autopilot *autopilot, const SimState *state)
{
    if (autopilot->queue_serial != state->stretches[STRETCH_HERE].serial)
        list_rehearsals(autopilot, state);
    while (!autopilot->rehearsing && autopilot->queued)
        begin_rehearsal(autopilot, autopilot->queue[--autopilot->queued]);
    Graph *graph = &autopilot->search.graph;
    Command command;
    for (int64_t end = graph->steps + SLICE_STEPS; autopilot->rehearsing && graph->steps < end; graph->steps++) {
        if (!drive(autopilot, &autopilot->rehearsed, end - graph->steps, &autopilot->rehearsal_driver, &command))
            return;
        sim_step(graph->sim, &autopilot->rehearsed, command, NULL);
        autopilot->rehearsing = !sim_over(&autopilot->rehearsed);
    }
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

Command autopilot_command(Autopilot *autopilot, const SimState *state)
{
    if (state->tick != autopilot->next_tick) {
        autopilot->rng = rng_start(state->spec.seed, STREAM_JITTER);
        autopilot->driver = (Driver){0};
        autopilot->detour = (Detour){0};
        autopilot->queue_serial = -1;
    }
    autopilot->next_tick = state->tick + 1;
    Command command = {0};
    if (sim_over(state))
        return command;
    if (sim_in_clearing(autopilot->content, state))
        command = fighter_command(autopilot->search.graph.sim, state, &autopilot->detour);
    else
        drive(autopilot, state, PLAN_STEPS, &autopilot->driver, &command);
    if (is_flying(&state->hero.actor))
        command.steer = steer_to_gems(autopilot->content, state);
    /* Jitter leaves the rehearsed route at the first command, so it plans as it goes. */
    if (!autopilot->jitter_ticks)
        rehearse(autopilot, state);
    return command;
}
