/* One way through a chunk that has been proved. */
#include <stdlib.h>

#include "search.h"

typedef struct Tracer {
    Graph *graph;
    SimState state;
    int crouch_hold;
    Route route;
} Tracer;

static void trace(Tracer *tracer, Move move, int ticks)
{
    const Actor *actor = &tracer->state.hero.actor;
    Route *route = &tracer->route;
    for (int i = 0; i < ticks && !sim_over(&tracer->state); i++, move = MOVE_WAIT) {
        Command command =
            move_command(&tracer->graph->content->rules.tuning, &tracer->state.hero, &tracer->crouch_hold, move);
        script_record(&route->script, tracer->state.tick, command);
        sim_step(tracer->graph->sim, &tracer->state, command, NULL);
        *MEM_PUSH(route->points, route->point_count) = (RoutePoint){actor->x, actor->y, actor->action == ACTION_CROUCH};
        if (route->move_count && actor->grounded && route->moves[route->move_count - 1].landing_x == 0)
            route->moves[route->move_count - 1].landing_x = actor->x;
    }
}

Route solve_route(Solver *solver, const Proof *proof)
{
    Search *search = &solver->search;
    Graph *graph = &search->graph;
    if (!proof->window_ticks)
        return (Route){0};
    graph_focus(graph, proof->chunk, proof->speed_px_s);
    Tracer tracer = {graph, graph_start(graph)};
    Route *route = &tracer.route;
    const Actor *actor = &tracer.state.hero.actor;
    int fair = solve_fair_window(graph->content, graph->chunk);
    while (!sim_over(&tracer.state) && actor->action != ACTION_SPRINT) {
        Situation situation;
        situation_of(graph->content, &tracer.state, tracer.crouch_hold, &situation);
        Plan plan;
        int node = graph_find(graph, &situation), window = proof->window_ticks;
        /* Past the tight spot, the route takes fair windows again. */
        window = window < fair && search_wins(search, node, fair) == WINS ? fair : window;
        Decision decision = search_plan(search, node, window, SOLVE_MAX_WINDOW_TICKS, &plan);
        if (decision == OUT_OF_BUDGET)
            decision = search_plan(search, node, window, window, &plan);
        if (decision != WINS || plan.move == MOVE_WAIT)
            break;
        trace(&tracer, MOVE_WAIT, plan.wait + plan.window / 2);
        if (route->move_count && plan.window < route->moves[route->tightest].window_ticks)
            route->tightest = route->move_count;
        *MEM_PUSH(route->moves, route->move_count) =
            (RouteMove){actor->x, actor->y, plan.loss_x, plan.loss_y, 0, move_buttons[plan.move], plan.window};
        trace(&tracer, plan.move, graph->content->rules.tuning.fair.gap_ticks);
    }
    trace(&tracer, MOVE_WAIT, INT32_MAX);
    return *route;
}

void route_free(Route *route)
{
    script_free(&route->script);
    free(route->points);
    free(route->moves);
    *route = (Route){0};
}
