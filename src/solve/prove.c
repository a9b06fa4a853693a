/* Verdicts, and the routes behind them. */
#include <stdlib.h>

#include "search.h"

enum { SOLVER_ROOM = 1 << 14 };

const char *const verdict_names[] = {"fair", "tight", "no-route", "undecided"};

Solver *solver_new(const Content *content)
{
    Solver *solver = mem_alloc(1, sizeof *solver);
    solver->search = search_new(content, SOLVER_ROOM);
    return solver;
}

void solver_free(Solver *solver)
{
    if (solver)
        search_free(&solver->search);
    free(solver);
}

int solve_fair_window(const Content *content, const Chunk *chunk)
{
    const struct FairTuning *fair = &content->rules.tuning.fair;
    return chunk->tier == 1 ? fair->first_window_ticks : fair->window_ticks;
}

static Decision wins(Search *search, int window)
{
    return search_wins(search, graph_root(&search->graph), window);
}

/* The largest window that wins, between one that does (or 0) and one that does not. */
static int largest_window(Search *search, int winning, int losing, bool *undecided)
{
    while (losing - winning > 1) {
        int middle = (winning + losing) / 2;
        Decision decision = wins(search, middle);
        *undecided |= decision == OUT_OF_BUDGET;
        *(decision == WINS ? &winning : &losing) = middle;
    }
    return winning;
}

bool solve_is_fair(Solver *solver, int chunk, double speed_px_s)
{
    Graph *graph = &solver->search.graph;
    graph_focus(graph, chunk, speed_px_s);
    return wins(&solver->search, solve_fair_window(graph->content, graph->chunk)) == WINS;
}

static void explain(Solver *solver, Proof *proof, int fair_window)
{
    Search *search = &solver->search;
    proof->x = search->graph.furthest_x;
    proof->y = search->graph.furthest_y;
    if (proof->verdict == VERDICT_UNDECIDED)
        return;
    proof->untidy = proof->verdict == VERDICT_NO_ROUTE && search->graph.reached_end;
    Route route = solve_route(solver, proof);
    if (route.move_count) {
        proof->x = route.moves[route.tightest].loss_x;
        proof->y = route.moves[route.tightest].loss_y;
    }
    route_free(&route);
    search_set_all_seeing(search, true);
    proof->unseen = wins(search, fair_window) == WINS;
    search_set_all_seeing(search, false);
}

Proof solve_prove(Solver *solver, int chunk, double speed_px_s, bool measure)
{
    Search *search = &solver->search;
    graph_focus(&search->graph, chunk, speed_px_s);
    int fair = solve_fair_window(search->graph.content, search->graph.chunk);
    Proof proof = {chunk, speed_px_s, VERDICT_FAIR, fair};
    Decision decision = wins(search, fair);
    bool undecided = decision == OUT_OF_BUDGET;
    if (decision == WINS) {
        if (measure)
            proof.window_ticks = largest_window(search, fair, SOLVE_MAX_WINDOW_TICKS + 1, &undecided);
        return proof;
    }
    proof.window_ticks = undecided ? 0 : largest_window(search, 0, fair, &undecided);
    proof.verdict = proof.window_ticks ? VERDICT_TIGHT : undecided ? VERDICT_UNDECIDED : VERDICT_NO_ROUTE;
    explain(solver, &proof, fair);
    return proof;
}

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
            (RouteMove){actor->x, actor->y, plan.loss_x, plan.loss_y, move_buttons[plan.move], plan.window};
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
