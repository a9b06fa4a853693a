#include "route.h"

#include <stdlib.h>

enum { WIDEN_STEPS = 40000, NEVER = INT32_MAX }; /* after that many, a move makes do with the window that was proved */

Tracer tracer_start(const Graph *graph, int window)
{
    return (Tracer){graph_start(graph), .window = window, .move_tick = NEVER};
}

static Decision find_plan(Tracer *tracer, Search *search)
{
    Graph *graph = &search->graph;
    Situation situation;
    situation_of(graph->content, &tracer->state, tracer->crouch_hold, &situation);
    int node = graph_find(graph, &situation), fair = solve_fair_window(graph->content, graph->chunk);
    tracer->widen_until = tracer->widen_until ? tracer->widen_until : graph->steps + WIDEN_STEPS;
    int64_t limit = graph->step_limit;
    graph->step_limit = tracer->widen_until < limit ? tracer->widen_until : limit;
    /* Past the tight spot, the route takes fair windows again. */
    int window = tracer->window < fair && search_wins(search, node, fair) == WINS ? fair : tracer->window;
    Decision decision = search_plan(search, node, window, SOLVE_MAX_WINDOW_TICKS, &tracer->plan);
    graph->step_limit = limit;
    if (graph->steps >= tracer->widen_until)
        return decision == OUT_OF_BUDGET ? search_plan(search, node, window, window, &tracer->plan) : decision;
    return search_is_paused(search) ? OUT_OF_BUDGET : decision;
}

static void note_move(Tracer *tracer)
{
    Route *route = &tracer->route;
    const Actor *actor = &tracer->state.hero.actor;
    const Plan *plan = &tracer->plan;
    if (route->move_count && plan->window < route->moves[route->tightest].window_ticks)
        route->tightest = route->move_count;
    *MEM_PUSH(route->moves, route->move_count) =
        (RouteMove){actor->x, actor->y, plan->loss_x, plan->loss_y, 0, move_buttons[plan->move], plan->window};
}

static void trace_tick(Tracer *tracer, Graph *graph)
{
    const Actor *actor = &tracer->state.hero.actor;
    Route *route = &tracer->route;
    bool moves = tracer->state.tick == tracer->move_tick;
    if (moves)
        note_move(tracer);
    Command command = move_command(&graph->content->rules.tuning, &tracer->state.hero, &tracer->crouch_hold,
                                   moves ? tracer->plan.move : MOVE_WAIT);
    script_record(&route->script, tracer->state.tick, command);
    sim_step(graph->sim, &tracer->state, command, NULL);
    graph->steps++;
    *MEM_PUSH(route->points, route->point_count) = (RoutePoint){actor->x, actor->y, actor->action == ACTION_CROUCH};
    if (route->move_count && actor->grounded && route->moves[route->move_count - 1].landing_x == 0)
        route->moves[route->move_count - 1].landing_x = actor->x;
}

bool tracer_work(Tracer *tracer, Search *search)
{
    const SimState *state = &tracer->state;
    for (; !sim_over(state); trace_tick(tracer, &search->graph)) {
        if (search_is_paused(search))
            return false;
        if (state->tick != tracer->plan_tick || state->hero.actor.action == ACTION_SPRINT)
            continue;
        Decision decision = find_plan(tracer, search);
        if (decision == OUT_OF_BUDGET && search_is_paused(search))
            return false;
        tracer->widen_until = 0;
        if (decision == WINS && tracer->plan.move != MOVE_WAIT) {
            tracer->move_tick = state->tick + tracer->plan.wait + tracer->plan.window / 2;
            tracer->plan_tick = tracer->move_tick + search->graph.content->rules.tuning.fair.gap_ticks;
        }
    }
    return true;
}

void route_free(Route *route)
{
    script_free(&route->script);
    free(route->points);
    free(route->moves);
    *route = (Route){0};
}
