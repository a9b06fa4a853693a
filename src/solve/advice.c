#include "scurry/advice.h"

#include <stdlib.h>

#include "search.h"
#include "sparring.h"

enum {
    GRAPH_ROOM = 1 << 12,
    HORIZON_TICKS = 180, /* a loss that is further off needs no thought yet */
    URGENT_TICKS = 60,
    SLICE_STEPS = 600,
    OFFER_STEPS = 1200, /* what is not found in these is looked for again on the next tick */
    URGENT_STEPS = 20000,
    SHARE_STEPS = 200,      /* between looks at the time */
    OFFER_AHEAD_TICKS = 60, /* for which offers are thought about before they are due */
    MOST_TICKS = 42,
    PAST_PX = 24,
    SLIDE_SOON_TICKS = 16, /* after the move, by when a ride must have begun */
    RIDE_SOON_TICKS = 80,
};

struct Adviser {
    Search search;
    Leisure leisure;
};

/* The nodes that waiting passes through until the hero is lost. */
typedef struct Doom {
    int nodes[HORIZON_TICKS], length;
    double x;
} Doom;

Adviser *adviser_new(const Content *content)
{
    Adviser *adviser = mem_alloc(1, sizeof *adviser);
    adviser->search = search_new(content, GRAPH_ROOM);
    return adviser;
}

void adviser_free(Adviser *adviser)
{
    if (adviser)
        search_free(&adviser->search);
    free(adviser);
}

void adviser_keep_to(Adviser *adviser, Leisure leisure)
{
    adviser->leisure = leisure;
}

int64_t adviser_steps(const Adviser *adviser)
{
    return adviser->search.graph.steps;
}

/* Lets the search go a share further towards step `end`. With no time for that, it has only what it knows already. */
static bool grant_share(Adviser *adviser, int64_t end, bool urgent)
{
    Graph *graph = &adviser->search.graph;
    bool granted = graph->steps < end && !graph_is_full(graph) && has_time(adviser->leisure, urgent);
    int64_t limit = adviser->leisure.remains && graph->steps + SHARE_STEPS < end ? graph->steps + SHARE_STEPS : end;
    graph->step_limit = granted ? limit : graph->steps;
    return granted;
}

/* False if waiting is safe as far as the horizon. */
static bool find_doom(Graph *graph, int node, Doom *doom)
{
    for (doom->length = 0; node >= 0 && doom->length < HORIZON_TICKS; node = graph_next(graph, node, MOVE_WAIT)) {
        doom->nodes[doom->length++] = node;
        doom->x = node_x(graph_node(graph, node));
    }
    return node == NODE_LOST;
}

/* Whether there is time to breathe at a node, and a way on from it. */
static Decision goes_on(Search *search, int node)
{
    int later = node;
    for (int tick = 0; tick < BREATH_TICKS && later >= 0; tick++)
        later = graph_next(&search->graph, later, MOVE_WAIT);
    return search_wins(search, later < 0 ? later : node, LEAST_TICKS);
}

/* Waits after a move until the hero rides something or is back on its feet. */
static int follow_move(Graph *graph, int node, Move move)
{
    node = graph_next(graph, node, move);
    for (int tick = 0; node >= 0 && tick < (move == MOVE_CROUCH ? SLIDE_SOON_TICKS : RIDE_SOON_TICKS); tick++) {
        const Hero *hero = graph_posture(graph, node);
        if (hero->ride || (move != MOVE_CROUCH && hero->actor.grounded))
            break;
        node = graph_next(graph, node, MOVE_WAIT);
    }
    return node;
}

static Ride ride_at(const Graph *graph, int node)
{
    return node < 0 ? RIDE_NONE : (Ride)graph_posture(graph, node)->ride;
}

/* Whether this one move gets the hero past its doom, and on from there. */
static Decision saves(Search *search, const Doom *doom, int index, Move move)
{
    Graph *graph = &search->graph;
    int node = graph_next(graph, doom->nodes[index], move);
    while (node >= 0 &&
           (node_x(graph_node(graph, node)) < doom->x + PAST_PX || !graph_posture(graph, node)->coyote_ticks))
        node = graph_next(graph, node, MOVE_WAIT);
    return goes_on(search, node);
}

/* The latest run of ticks on which the move saves the hero. */
static Decision find_saving(Search *search, const Doom *doom, Move move, Plan *plan)
{
    *plan = (Plan){move};
    for (int index = doom->length - 1; index >= 0 && plan->window < MOST_TICKS; index--) {
        Decision decision = saves(search, doom, index, move);
        if (decision == OUT_OF_BUDGET)
            return decision;
        if (decision == LOSES && plan->window >= LEAST_TICKS)
            break;
        plan->window = decision == WINS ? plan->window + 1 : 0;
        plan->wait = index;
    }
    return plan->window >= LEAST_TICKS ? WINS : LOSES;
}

/* One move that does it alone if there is any, and else the first of several. */
static Decision find_plan(Search *search, const Doom *doom, unsigned buttons, Plan *plan, bool *partial)
{
    static const Move preferred[] = {MOVE_STRIKE, MOVE_DODGE, MOVE_CROUCH, MOVE_JUMP, MOVE_DASH};
    buttons |= BIT(BUTTON_JUMP) | BIT(BUTTON_CROUCH) | search->graph.chunk->needs;
    for (int i = 0; i < COUNT_OF(preferred); i++) {
        Decision decision =
            buttons & BIT(move_buttons[preferred[i]]) ? find_saving(search, doom, preferred[i], plan) : LOSES;
        if (decision != LOSES)
            return decision;
    }
    *partial = true;
    int window = search->graph.content->rules.tuning.fair.window_ticks;
    return search_plan(search, doom->nodes[0], window, window, plan);
}

static int node_of(Graph *graph, const SimState *state)
{
    const Stretch *here = &state->stretches[STRETCH_HERE];
    Situation situation;
    situation_of(graph->content, state, 0, &situation);
    graph_focus(graph, here->chunk, here->speed_px_s);
    graph->step_limit = graph->steps + URGENT_STEPS;
    return graph_find(graph, &situation);
}

static Advice advise_on_trail(Adviser *adviser, const SimState *state, unsigned buttons)
{
    Search *search = &adviser->search;
    Graph *graph = &search->graph;
    Doom doom = {0};
    if (!find_doom(graph, node_of(graph, state), &doom))
        return (Advice){0};
    bool urgent = doom.length <= URGENT_TICKS, partial, granted;
    int64_t end = urgent ? graph->step_limit : graph->steps + SLICE_STEPS;
    Plan plan;
    Decision decision;
    do {
        granted = grant_share(adviser, end, urgent);
        partial = false;
        decision = find_plan(search, &doom, buttons, &plan, &partial);
    } while (decision == OUT_OF_BUDGET && granted && search_is_paused(search));
    if (decision != WINS || plan.move == MOVE_WAIT)
        return (Advice){0};
    graph->step_limit = graph->steps + SHARE_STEPS;
    Ride ride = ride_at(graph, follow_move(graph, doom.nodes[plan.wait < doom.length ? plan.wait : 0], plan.move));
    return (Advice){move_buttons[plan.move], plan.wait, plan.window, ride, partial};
}

static bool needs_no_advice(const SimState *state)
{
    const Hero *hero = &state->hero;
    return sim_over(state) || state->stretches[STRETCH_HERE].chunk == NO_CHUNK || hero->restart_ticks ||
           hero->shielded || hero->actor.action == ACTION_SPECIAL || hero->actor.action == ACTION_SPRINT;
}

/* Whether the move, made at a node, safely begins the ride or leaves it. */
static bool is_on_offer(Search *search, int node, Move move, Ride ride, bool leaving)
{
    Graph *graph = &search->graph;
    int end = graph_posture(graph, node)->coyote_ticks ? follow_move(graph, node, move) : NODE_LOST;
    return end != NODE_LOST && ride_at(graph, leaving ? node : end) == ride && goes_on(search, end) == WINS;
}

Advice adviser_offer(Adviser *adviser, const SimState *state, Ride ride)
{
    Search *search = &adviser->search;
    Graph *graph = &search->graph;
    if (needs_no_advice(state) || sim_in_clearing(graph->content, state))
        return (Advice){0};
    Move move = ride == RIDE_SLIDE ? MOVE_CROUCH : MOVE_JUMP;
    bool leaving = state->hero.ride == (int)ride;
    int first = node_of(graph, state);
    for (int64_t end = graph->steps + OFFER_STEPS; grant_share(adviser, end, leaving);) {
        Advice advice = {move_buttons[move], .ride = ride, .partial = true};
        int node = first;
        for (; node >= 0 && advice.ticks < MOST_TICKS && is_on_offer(search, node, move, ride, leaving); advice.ticks++)
            node = graph_next(graph, node, MOVE_WAIT);
        if (advice.ticks >= LEAST_TICKS && !search_is_paused(search))
            return advice;
        /* The graph keeps what is found here, so an offer is ready when its first tick comes. */
        for (int tick = 0; node >= 0 && tick < OFFER_AHEAD_TICKS && !search_is_paused(search); tick++) {
            is_on_offer(search, node, move, ride, leaving);
            node = graph_next(graph, node, MOVE_WAIT);
        }
        if (!search_is_paused(search))
            break;
    }
    return (Advice){0};
}

Advice adviser_ask(Adviser *adviser, const SimState *state, unsigned buttons, int8_t stick)
{
    Graph *graph = &adviser->search.graph;
    if (needs_no_advice(state))
        return (Advice){0};
    if (sim_in_clearing(graph->content, state))
        return advise_in_fight(graph->sim, adviser->leisure, state, buttons, stick);
    return advise_on_trail(adviser, state, buttons);
}

bool adviser_is_safe(Adviser *adviser, const SimState *state, int ticks)
{
    return waiting_is_safe(adviser->search.graph.sim, state, ticks);
}
