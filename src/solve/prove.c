/* The first stages of a proof, and the passage from each to the next. */
#include <stdlib.h>

#include "plunge.h"
#include "stages.h"

static Stage glance(Solver *solver, Progress *progress)
{
    const Graph *graph = &solver->search.graph;
    Decision decision = wins(solver, fair_window(solver));
    progress->deadline = graph->furthest.step + STALL_STEPS;
    if (decision == WINS)
        return begin_notice(solver);
    if (decision == OUT_OF_BUDGET && goes_on(solver) && graph->steps < progress->last_step)
        return STAGE_GLANCE;
    if (decision == LOSES)
        rule_out(progress, fair_window(solver));
    progress->stuck_x = graph->furthest.x;
    begin_scan(solver, INFINITY);
    return begin_search(solver, STAGE_BARRIER);
}

static Stage begin_probes(Solver *solver, const Progress *progress)
{
    return begin_probe(solver, progress->proof.refuted ? progress->losing / 2 : fair_window(solver));
}

static Stage begin_dead_end(Solver *solver, const Progress *progress)
{
    double x = 0, y = 0;
    if (!plunge_last_ground(solver->search.graph.chunk, progress->stuck_x, &x, &y))
        return begin_probes(solver, progress);
    begin_scan(solver, INFINITY);
    scan_start_at(solver->scan, x, y);
    return STAGE_DEAD_END;
}

static Stage stop_at(Solver *solver, Progress *progress, Barrier barrier)
{
    progress->proof.verdict = VERDICT_NO_ROUTE;
    progress->proof.refuted = true;
    progress->proof.x = barrier.x;
    progress->proof.y = barrier.y;
    return solver->search.graph.furthest.x >= barrier.x ? STAGE_DONE : begin(solver, STAGE_APPROACH, PROBE_STEPS);
}

static Stage seek_barrier(Solver *solver, Progress *progress)
{
    Barrier barrier = {0};
    if (!scan(solver, &barrier) && goes_on(solver))
        return STAGE_BARRIER;
    if (barrier.found)
        return stop_at(solver, progress, barrier);
    return brinks_start(&solver->brinks, &solver->search.graph) ? STAGE_BRINKS : begin_dead_end(solver, progress);
}

static Stage leap_from_brinks(Solver *solver, Progress *progress)
{
    Graph *graph = &solver->search.graph;
    const Brinks *brinks = &solver->brinks;
    if (!brinks_advance(&solver->brinks, &graph->steps))
        return graph->steps < progress->deadline ? STAGE_BRINKS : STAGE_DONE;
    if (!brinks->through)
        return stop_at(solver, progress, (Barrier){true, brinks->last_x, brinks->last_y});
    if (brinks->through < fair_window(solver)) {
        rule_out(progress, brinks->through + 1);
        progress->blameless = true;
    }
    graph->hope_x = brinks->unbounded ? NULL : brinks->hope_x;
    squeeze_start(&solver->squeeze, graph);
    return graph->chunk->spawn_count ? STAGE_SQUEEZE : begin_dead_end(solver, progress);
}

static Stage seek_squeeze(Solver *solver, Progress *progress)
{
    Graph *graph = &solver->search.graph;
    Barrier barrier = {0};
    if (!squeeze_advance(&solver->squeeze, graph, &solver->brinks, &barrier))
        return graph->steps < progress->deadline ? STAGE_SQUEEZE : STAGE_DONE;
    return barrier.found ? stop_at(solver, progress, barrier) : begin_dead_end(solver, progress);
}

static Stage seek_dead_end(Solver *solver, Progress *progress)
{
    Barrier barrier = {0};
    if (!scan(solver, &barrier) && goes_on(solver))
        return STAGE_DEAD_END;
    if (barrier.found)
        solver->search.graph.dead_end = *scan_landings(solver->scan);
    return begin_probes(solver, progress);
}

static Stage approach(Solver *solver, Progress *progress)
{
    const Graph *graph = &solver->search.graph;
    Decision decision = wins(solver, 1);
    if (decision == OUT_OF_BUDGET && goes_on(solver))
        return STAGE_APPROACH;
    if (decision == LOSES || graph->furthest.x > progress->proof.x) {
        progress->proof.x = graph->furthest.x;
        progress->proof.y = graph->furthest.y;
    }
    return STAGE_DONE;
}

void prove_begin(Solver *solver, int chunk, double speed_px_s, Aim aim)
{
    Graph *graph = &solver->search.graph;
    route_free(&solver->progress.route);
    route_free(&solver->tracer.route);
    free(solver->scan);
    solver->scan = NULL;
    graph->chunk = NULL; /* what a proof finds within its steps must not depend on what came before it */
    graph_focus(graph, chunk, speed_px_s);
    search_restart(&solver->search, false);
    solver->progress = (Progress){{chunk, speed_px_s, VERDICT_UNDECIDED},
                                  aim,
                                  STAGE_GLANCE,
                                  graph->steps + STALL_STEPS,
                                  graph->steps + SOLVE_MOST_STEPS,
                                  .losing = fair_window(solver) + 1};
}

bool prove_work(Solver *solver, int64_t steps)
{
    static Stage (*const stages[])(Solver *, Progress *) = {
        [STAGE_GLANCE] = glance,          [STAGE_BARRIER] = seek_barrier, [STAGE_APPROACH] = approach,
        [STAGE_FAIR] = decide_fair,       [STAGE_NOTICE] = decide_notice, [STAGE_PROBE] = probe_window,
        [STAGE_LANDINGS] = find_landings, [STAGE_CUT] = try_cut,          [STAGE_WINDOW] = decide_window,
        [STAGE_ROUTE] = trace_route,      [STAGE_UNSEEN] = decide_unseen, [STAGE_SIGHTED] = place_unseen,
        [STAGE_DEAD_END] = seek_dead_end, [STAGE_CATCHES] = find_catches, [STAGE_BRINKS] = leap_from_brinks,
        [STAGE_SQUEEZE] = seek_squeeze};
    Progress *progress = &solver->progress;
    Search *search = &solver->search;
    Graph *graph = &search->graph;
    int64_t end = steps < INT64_MAX - graph->steps ? graph->steps + steps : INT64_MAX;
    while (progress->stage != STAGE_DONE && graph->steps < end) {
        if (graph_is_full(graph))
            graph_forget(graph);
        graph->step_limit = end < progress->deadline ? end : progress->deadline;
        search->notes_losses = progress->stage > STAGE_GLANCE;
        bool placed = progress->proof.verdict != VERDICT_UNDECIDED || progress->stage == STAGE_CUT;
        progress->stage = stages[progress->stage](solver, progress);
        if (progress->aim == AIM_FAIRNESS && progress->proof.refuted)
            progress->stage = STAGE_DONE;
        if (!placed && progress->proof.x < graph->furthest.x && progress->proof.verdict != VERDICT_FAIR &&
            !progress->proof.notice_ticks) {
            progress->proof.x = graph->furthest.x;
            progress->proof.y = graph->furthest.y;
        }
    }
    graph->step_limit = INT64_MAX;
    search->notes_losses = false;
    if (progress->stage == STAGE_DONE && search->all_seeing)
        search_restart(search, false);
    return progress->stage == STAGE_DONE;
}
