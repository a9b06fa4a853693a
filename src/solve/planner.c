#include "planner.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "greed.h"

enum {
    WAYS = 4,
    WIDEST_TICKS = 40, /* a wider window is not worth looking for, with little error to spend it on */
};

/* `check` is the key XOR the value, so that a slot which two threads wrote at once matches no key. */
typedef struct Slot {
    _Atomic uint64_t check, value;
} Slot;

struct PlanCache {
    Slot *slots;
    uint64_t count;
};

_Static_assert(sizeof(Intent) == sizeof(uint64_t), "an Intent is one word of the cache");

PlanCache *plan_cache_new(int slots)
{
    PlanCache *cache = mem_alloc(1, sizeof *cache);
    *cache = (PlanCache){mem_alloc((size_t)slots, sizeof(Slot)), (uint64_t)slots};
    for (int i = 0; i < slots; i++) /* so that the memory in use is settled now */
        atomic_init(&cache->slots[i].check, 1);
    return cache;
}

void plan_cache_free(PlanCache *cache)
{
    if (cache)
        free(cache->slots);
    free(cache);
}

static Intent look_up(const PlanCache *cache, uint64_t key)
{
    Intent intent = {0};
    for (uint64_t way = 0; way < WAYS; way++) {
        const Slot *slot = &cache->slots[(key + way) % cache->count];
        uint64_t value = slot->value;
        if ((slot->check ^ value) == key)
            memcpy(&intent, &value, sizeof intent);
    }
    return intent;
}

static void remember(const PlanCache *cache, uint64_t key, Intent intent)
{
    Slot *slot = &cache->slots[(key + (key >> 62)) % cache->count];
    for (uint64_t way = 0; way < WAYS && slot->value; way++)
        if (!cache->slots[(key + way) % cache->count].value)
            slot = &cache->slots[(key + way) % cache->count];
    uint64_t value = 0;
    intent.known = true;
    memcpy(&value, &intent, sizeof value);
    slot->value = value;
    slot->check = key ^ value;
}

static uint64_t key_of(const Planner *planner, int chunk, double speed_px_s, uint64_t situation)
{
    const double rest[] = {chunk, speed_px_s, planner->human, planner->greedy};
    return hash_bytes(situation, rest, sizeof rest);
}

bool planner_is_new(Planner *planner, int chunk, double speed_px_s)
{
    uint64_t key = key_of(planner, chunk, speed_px_s, 0);
    bool known = look_up(planner->cache, key).known;
    if (!known)
        remember(planner->cache, key, (Intent){0});
    return !known;
}

/* A chunk that is not fair still gets the best try: ever smaller windows. */
static Decision find_safe_plan(Planner *planner, int node, int64_t give_up, Plan *plan)
{
    Graph *graph = &planner->search.graph;
    Decision decision = LOSES;
    for (int window = solve_fair_window(graph->content, graph->chunk); decision == LOSES && window;
         window = window * 2 / 3) {
        decision =
            search_plan(&planner->search, node, window, planner->human ? SOLVE_MAX_WINDOW_TICKS : WIDEST_TICKS, plan);
        if (decision == OUT_OF_BUDGET && graph->steps >= give_up)
            decision = search_plan(&planner->search, node, window, window, plan);
    }
    return decision;
}

static bool search_for(Planner *planner, const Situation *situation, int64_t slice_steps, Intent *out)
{
    Graph *graph = &planner->search.graph;
    if (planner->began < 0 || slice_steps == PLAN_STEPS)
        planner->began = graph->steps;
    int64_t give_up = planner->began + PLAN_STEPS;
    graph->step_limit = graph->steps + slice_steps < give_up ? graph->steps + slice_steps : give_up;

    int node = graph_find(graph, situation);
    Plan plan;
    Decision decision = find_safe_plan(planner, node, give_up, &plan);
    bool needed = decision == WINS && plan.move != MOVE_WAIT;
    plan = needed ? plan : (Plan){MOVE_WAIT};
    double unseen_px = plan.loss_x - SIGHT_AHEAD_PX - situation->hero.actor.x;
    int16_t seen = (int16_t)fmax(fmin(unseen_px / graph->speed_px_s * TICKS_PER_SECOND, INT16_MAX), INT16_MIN);
    if (planner->greedy && decision == WINS)
        needed = greed_improve(&planner->search, node, &plan);
    if (graph->steps >= graph->step_limit && graph->steps < give_up)
        return false;
    *out = (Intent){(int16_t)(plan.wait < INT16_MAX ? plan.wait : INT16_MAX), (int16_t)(needed ? seen : INT16_MIN),
                    (uint8_t)plan.move, (uint8_t)plan.window, needed};
    planner->began = -1;
    return true;
}

bool planner_plan(Planner *planner, int chunk, double speed_px_s, const Situation *situation, int64_t slice_steps,
                  Intent *out)
{
    uint64_t key = key_of(planner, chunk, speed_px_s, situation_hash(situation));
    *out = look_up(planner->cache, key);
    if (out->known)
        return true;
    graph_focus(&planner->search.graph, chunk, speed_px_s);
    planner->search.plain = planner->human;
    if (!search_for(planner, situation, slice_steps, out))
        return false;
    remember(planner->cache, key, *out);
    return true;
}
