#include "scurry/advice.h"

#include <stdlib.h>

#include "search.h"

enum {
    GRAPH_ROOM = 1 << 12,
    HORIZON_TICKS = 180, /* a loss that is further off needs no thought yet */
    URGENT_TICKS = 60,
    SLICE_STEPS = 600,
    OFFER_STEPS = 1200, /* what is not found in these is looked for again on the next tick */
    URGENT_STEPS = 20000,
    LEAST_TICKS = 8, /* of advice */
    MOST_TICKS = 42,
    BREATH_TICKS = 24, /* after a move has worked, before another may be needed */
    FIGHT_TICKS = 48,  /* in which a strike or a dodge shows its worth */
    FIGHT_RANGE_PX = 200,
    PAST_PX = 24,
    SLIDE_SOON_TICKS = 16, /* after the move, by when a ride must have begun */
    RIDE_SOON_TICKS = 80,
};

struct Adviser {
    Search search;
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

static Advice advise_on_trail(Search *search, const SimState *state, unsigned buttons)
{
    Graph *graph = &search->graph;
    Doom doom = {0};
    if (!find_doom(graph, node_of(graph, state), &doom))
        return (Advice){0};
    if (doom.length > URGENT_TICKS)
        graph->step_limit = graph->steps + SLICE_STEPS;
    Plan plan;
    bool partial = false;
    if (find_plan(search, &doom, buttons, &plan, &partial) != WINS || plan.move == MOVE_WAIT)
        return (Advice){0};
    Ride ride = ride_at(graph, follow_move(graph, doom.nodes[plan.wait < doom.length ? plan.wait : 0], plan.move));
    return (Advice){move_buttons[plan.move], plan.wait, plan.window, ride, partial};
}

/* What comes of one command and then of waiting: a BIT() for each of the things that may. */
typedef enum Outcome { OUTCOME_HURT, OUTCOME_HIT } Outcome;

static unsigned play_out(Sim *sim, SimState state, Command command, int ticks)
{
    unsigned outcome = 0;
    EventList events;
    for (int tick = 0; tick < ticks && !outcome; tick++, command.pressed = 0) {
        events.count = 0;
        sim_step(sim, &state, command, &events);
        for (const Event *event = events.items; event < events.items + events.count; event++)
            outcome |= event->kind == EVENT_HURT || event->kind == EVENT_DEATH   ? BIT(OUTCOME_HURT)
                       : event->kind == EVENT_HIT || event->kind == EVENT_ARMOUR ? BIT(OUTCOME_HIT)
                                                                                 : 0;
    }
    return outcome;
}

/* A strike works if it hits first, and a dodge if it spares the hero a blow. */
static bool works_in_fight(Sim *sim, const SimState *state, Button button, int8_t stick)
{
    Command command = {.pressed = (uint8_t)BIT(button), .stick = stick};
    if (button == BUTTON_STRIKE)
        return play_out(sim, *state, command, FIGHT_TICKS) == BIT(OUTCOME_HIT);
    return play_out(sim, *state, (Command){.stick = stick}, FIGHT_TICKS) == BIT(OUTCOME_HURT) &&
           !play_out(sim, *state, command, FIGHT_TICKS + BREATH_TICKS);
}

static bool is_enemy_in_range(const SimState *state)
{
    const Stretch *here = &state->stretches[STRETCH_HERE];
    for (const Enemy *enemy = here->enemies; enemy < here->enemies + here->enemy_count; enemy++)
        if (enemy->awake && enemy->actor.life && abs((int)(enemy->actor.x - state->hero.actor.x)) < FIGHT_RANGE_PX)
            return true;
    return false;
}

static Advice advise_in_fight(const Content *content, Sim *sim, const SimState *state, unsigned buttons, int8_t stick)
{
    bool engaged = is_enemy_in_range(state) || sim_boss(content, state); /* a boss hits from afar */
    for (Button button = BUTTON_DODGE; button <= BUTTON_STRIKE && engaged; button++) {
        Advice advice = {button};
        /* It must work for a player who goes on walking, and for one who lets go to make the move. */
        SimState walking = *state, standing = *state;
        while ((buttons & BIT(button)) && advice.ticks < BREATH_TICKS && works_in_fight(sim, &walking, button, stick) &&
               (!stick || works_in_fight(sim, &standing, button, 0))) {
            sim_step(sim, &walking, (Command){.stick = stick}, NULL);
            sim_step(sim, &standing, (Command){0}, NULL);
            advice.ticks++;
        }
        if (advice.ticks >= LEAST_TICKS)
            return advice;
    }
    return (Advice){0};
}

static bool needs_no_advice(const SimState *state)
{
    const Hero *hero = &state->hero;
    return sim_over(state) || state->stretches[STRETCH_HERE].chunk == NO_CHUNK || hero->restart_ticks ||
           hero->shielded || hero->actor.action == ACTION_SPECIAL || hero->actor.action == ACTION_SPRINT;
}

Advice adviser_offer(Adviser *adviser, const SimState *state, Ride ride)
{
    Search *search = &adviser->search;
    Graph *graph = &search->graph;
    if (needs_no_advice(state) || sim_in_clearing(graph->content, state))
        return (Advice){0};
    Move move = ride == RIDE_SLIDE ? MOVE_CROUCH : MOVE_JUMP;
    bool leaving = state->hero.ride == (int)ride;
    Advice advice = {move_buttons[move], .ride = ride, .partial = true};
    int first = node_of(graph, state);
    graph->step_limit = graph->steps + OFFER_STEPS;
    for (int node = first; node >= 0 && advice.ticks < MOST_TICKS; node = graph_next(graph, node, MOVE_WAIT)) {
        int end = follow_move(graph, node, move);
        if (!graph_posture(graph, node)->coyote_ticks || ride_at(graph, leaving ? node : end) != ride ||
            goes_on(search, end) != WINS)
            break;
        advice.ticks++;
    }
    return advice.ticks >= LEAST_TICKS && graph->steps < graph->step_limit ? advice : (Advice){0};
}

Advice adviser_ask(Adviser *adviser, const SimState *state, unsigned buttons, int8_t stick)
{
    Graph *graph = &adviser->search.graph;
    if (needs_no_advice(state))
        return (Advice){0};
    if (sim_in_clearing(graph->content, state))
        return advise_in_fight(graph->content, graph->sim, state, buttons, stick);
    return advise_on_trail(&adviser->search, state, buttons);
}

bool adviser_is_safe(Adviser *adviser, const SimState *state, int ticks)
{
    return !(play_out(adviser->search.graph.sim, *state, (Command){0}, ticks) & BIT(OUTCOME_HURT));
}
