/* The stages of a proof. Each does what it can within Graph.step_limit, and gives the stage that comes next. */
#ifndef SCURRY_SOLVE_STAGES_H
#define SCURRY_SOLVE_STAGES_H

#include "prove.h"

enum {
    STALL_STEPS = 3000,  /* with the hero no further, before a barrier is looked for */
    PROBE_STEPS = 30000, /* for each window */

    DETAIL_STEPS = 600000, /* for each thing that a known verdict leaves open */
};

static inline Stage begin(Solver *solver, Stage stage, int64_t steps)
{
    solver->progress.deadline = solver->search.graph.steps + steps;
    return stage;
}

static inline Stage begin_search(Solver *solver, Stage stage)
{
    return begin(solver, stage, solver->progress.last_step - solver->search.graph.steps);
}

static inline Decision wins(Solver *solver, int window)
{
    return search_wins(&solver->search, graph_root(&solver->search.graph), window);
}

/* Whether work that was cut short has another slice coming. */
static inline bool goes_on(const Solver *solver)
{
    return search_is_paused(&solver->search) && solver->search.graph.steps < solver->progress.deadline;
}

static inline int fair_window(const Solver *solver)
{
    return solve_fair_window(solver->search.graph.content, solver->search.graph.chunk);
}

static inline Stage begin_probe(Solver *solver, int window)
{
    solver->progress.probed = window;
    return begin(solver, STAGE_PROBE, PROBE_STEPS);
}

static inline void rule_out(Progress *progress, int window)
{
    progress->proof.refuted = true;
    progress->losing = window < progress->losing ? window : progress->losing;
}

/* Each file below calls only those above it. */

/* details.c */
Stage begin_route(Solver *solver, Stage stage, int window);
Stage begin_notice(Solver *solver);
Stage begin_unseen(Solver *solver);
Stage decide_notice(Solver *solver, Progress *progress);
Stage trace_route(Solver *solver, Progress *progress);
Stage decide_unseen(Solver *solver, Progress *progress);
Stage place_unseen(Solver *solver, Progress *progress);

/* narrow.c */
void begin_scan(Solver *solver, double stop_x);
bool scan(Solver *solver, Barrier *barrier);
Stage find_catches(Solver *solver, Progress *progress);
Stage find_landings(Solver *solver, Progress *progress);
Stage try_cut(Solver *solver, Progress *progress);
Stage probe_window(Solver *solver, Progress *progress);
Stage decide_fair(Solver *solver, Progress *progress);
Stage decide_window(Solver *solver, Progress *progress);

#endif
