/* Proofs made all at once. */
#include <stdlib.h>

#include "prove.h"

enum { SOLVER_ROOM = 1 << 13 };

const char *const verdict_names[] = {"fair", "tight", "no-route", "undecided"};

Solver *solver_new(const Content *content)
{
    Solver *solver = mem_alloc(1, sizeof *solver);
    solver->search = search_new(content, SOLVER_ROOM);
    return solver;
}

void solver_free(Solver *solver)
{
    if (!solver)
        return;
    search_free(&solver->search);
    route_free(&solver->progress.route);
    route_free(&solver->tracer.route);
    free(solver->scan);
    free(solver);
}

static Proof prove(Solver *solver, int chunk, double speed_px_s, Aim aim)
{
    prove_begin(solver, chunk, speed_px_s, aim);
    prove_work(solver, INT64_MAX);
    return solver->progress.proof;
}

bool solve_is_fair(Solver *solver, int chunk, double speed_px_s)
{
    return prove(solver, chunk, speed_px_s, AIM_FAIRNESS).verdict == VERDICT_FAIR;
}

Proof solve_prove(Solver *solver, int chunk, double speed_px_s, bool measure)
{
    Proof proof = prove(solver, chunk, speed_px_s, AIM_VERDICT);
    Search *search = &solver->search;
    int losing = measure && proof.verdict == VERDICT_FAIR ? SOLVE_MAX_WINDOW_TICKS + 1 : 0;
    while (losing - proof.window_ticks > 1) {
        int middle = (proof.window_ticks + losing) / 2;
        *(search_wins(search, graph_root(&search->graph), middle) == WINS ? &proof.window_ticks : &losing) = middle;
    }
    return proof;
}

Route solve_route(Solver *solver, const Proof *proof)
{
    Graph *graph = &solver->search.graph;
    if (!proof->window_ticks)
        return (Route){0};
    graph_focus(graph, proof->chunk, proof->speed_px_s);
    search_restart(&solver->search, false);
    Tracer tracer = tracer_start(graph, proof->window_ticks);
    graph->step_limit = graph->steps + 2 * (int64_t)SOLVE_MOST_STEPS;
    solver->search.notes_losses = true;
    while (!tracer_work(&tracer, &solver->search) && graph_is_full(graph))
        graph_forget(graph);
    solver->search.notes_losses = false;
    graph->step_limit = INT64_MAX;
    return tracer.route;
}
