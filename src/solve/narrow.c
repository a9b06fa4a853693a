/* The stages that close in on the largest window that wins, cheap ways first. */
#include <math.h>
#include <stdlib.h>

#include "grip.h"
#include "stages.h"

#define CLOSE_JUMPS 1.5 /* before the trouble: enough for whether there is a route, but not for its window */

void begin_scan(Solver *solver, double stop_x)
{
    const Graph *graph = &solver->search.graph;
    free(solver->scan);
    solver->scan = scan_new(graph->content, graph->chunk, graph->speed_px_s, stop_x);
}

/* False if it was paused. */
bool scan(Solver *solver, Barrier *barrier)
{
    Graph *graph = &solver->search.graph;
    while (graph->steps < graph->step_limit)
        if (scan_advance(solver->scan, &graph->steps, barrier))
            return true;
    return false;
}

static void settle_for(Progress *progress, int window)
{
    progress->winning = window > progress->winning ? window : progress->winning;
    if (progress->proof.refuted && progress->winning) {
        progress->proof.verdict = VERDICT_TIGHT;
        progress->proof.window_ticks = progress->winning;
    }
}

static double jump_px(const Graph *graph)
{
    return 2 * graph->content->rules.tuning.jump.apex_s * graph->speed_px_s;
}

/* Where there is open ground after a vine, the many ways off it cost more than the few ways to stand. */
static bool begin_catches(Solver *solver, Progress *progress)
{
    const Graph *graph = &solver->search.graph;
    const Item *vine = grip_last_vine(graph, progress->trouble_x);
    if (!vine || progress->vine_tried || (!graph->dead_end.count && cut_is_possible(graph)))
        return false;
    progress->vine_tried = true;
    begin_scan(solver, INFINITY);
    scan_stop_at(solver->scan, vine);
    return true;
}

/* Each is further back from the trouble, where less that no route does is taken for possible. */
static Stage begin_cut(Solver *solver, Progress *progress)
{
    static const double jumps_back[] = {2.5, 4, 7};
    const Graph *graph = &solver->search.graph;

    progress->trouble_x = fmax(progress->trouble_x, graph->furthest.x);
    bool open = progress->winning + 1 < progress->losing && progress->cuts < COUNT_OF(jumps_back);
    if (open && begin_catches(solver, progress))
        return begin_search(solver, STAGE_CATCHES);
    progress->close = open && progress->proof.refuted && !progress->winning && !progress->close_tried;
    progress->close_tried |= progress->close;
    double jumps = !open ? INFINITY : progress->close ? CLOSE_JUMPS : jumps_back[progress->cuts++];
    double x = progress->trouble_x - jumps * jump_px(graph);
    if (x < jump_px(graph) || !cut_is_possible(graph)) {
        bool probed = progress->cuts > COUNT_OF(jumps_back) || progress->winning;
        progress->cuts = COUNT_OF(jumps_back) + 1;
        return probed ? begin_search(solver, STAGE_FAIR) : begin_probe(solver, progress->losing / 2);
    }
    begin_scan(solver, x);
    return begin_search(solver, STAGE_LANDINGS);
}

static double goal_of(const Graph *graph, const Progress *progress)
{
    double goal_x = progress->trouble_x + jump_px(graph);
    return goal_x + jump_px(graph) < chunk_width_px(graph->chunk) ? goal_x : INFINITY;
}

static Stage make_cut(Solver *solver, Progress *progress)
{
    Graph *graph = &solver->search.graph;
    /* Whether it is fair is wanted first, and is far the cheapest to rule out. */
    solver->cut.widest = progress->proof.refuted ? progress->winning : fair_window(solver) - 1;
    progress->headway = graph->furthest;
    search_restart(&solver->search, true);
    solver->search.in_cut = true;
    graph->goal_x = goal_of(graph, progress);
    return begin(solver, STAGE_CUT, (progress->last_step - graph->steps) / 2);
}

Stage find_catches(Solver *solver, Progress *progress)
{
    const Graph *graph = &solver->search.graph;
    Barrier caught = {0};
    if (!scan(solver, &caught) && goes_on(solver))
        return STAGE_CATCHES;
    progress->close = false;
    bool made =
        caught.found && cut_start_on_vine(&solver->cut, graph, scan_catch(solver->scan), goal_of(graph, progress));
    return made ? make_cut(solver, progress) : begin_cut(solver, progress);
}

Stage find_landings(Solver *solver, Progress *progress)
{
    const Graph *graph = &solver->search.graph;
    Barrier landed = {0};
    if (!scan(solver, &landed) && goes_on(solver))
        return STAGE_LANDINGS;
    bool made = landed.found && cut_start(&solver->cut, graph, scan_landings(solver->scan), goal_of(graph, progress)) &&
                solver->cut.end_x <= progress->trouble_x;
    return made ? make_cut(solver, progress) : begin_cut(solver, progress);
}

Stage try_cut(Solver *solver, Progress *progress)
{
    Graph *graph = &solver->search.graph;
    Decision decision = cut_work(&solver->cut, &solver->search, progress->close ? 1 : progress->losing - 1);
    if (decision == OUT_OF_BUDGET && goes_on(solver))
        return STAGE_CUT;
    search_restart(&solver->search, false);
    if (decision == LOSES) {
        if (!progress->proof.refuted && solver->cut.catch.vine) /* to try it again with smaller windows */
            progress->vine_tried = false;
        else if (!progress->proof.refuted)
            progress->cuts--;
        rule_out(progress, solver->cut.widest + 1);
        progress->blameless = true;
    }
    if (progress->losing > 1)
        graph->furthest = progress->headway;
    if (progress->close)
        return begin_cut(solver, progress);
    return begin_probe(solver, progress->winning ? progress->winning + 1 : progress->losing - 1);
}

Stage probe_window(Solver *solver, Progress *progress)
{
    settle_for(progress, 0);
    if (progress->probed <= progress->winning || progress->probed >= progress->losing)
        return begin_cut(solver, progress);
    Decision decision = wins(solver, progress->probed);
    if (decision == OUT_OF_BUDGET && goes_on(solver))
        return STAGE_PROBE;
    if (decision == WINS && progress->probed == fair_window(solver))
        return begin_notice(solver);
    if (decision == LOSES)
        rule_out(progress, progress->probed);
    settle_for(progress, decision == WINS ? progress->probed : 0);
    /* The smallest windows are the dearest, so they wait until a cut has been tried. */
    int next = decision == WINS ? progress->probed + 1 : progress->probed / 2;
    bool cut = progress->cuts || progress->vine_tried;
    return begin_probe(solver, cut || (progress->proof.refuted && next > fair_window(solver) / 4) ? next : 0);
}

Stage decide_fair(Solver *solver, Progress *progress)
{
    Decision decision = progress->proof.refuted ? LOSES : wins(solver, fair_window(solver));
    if (decision == WINS)
        return begin_notice(solver);
    if (decision == OUT_OF_BUDGET)
        return goes_on(solver) ? STAGE_FAIR : STAGE_DONE;
    rule_out(progress, fair_window(solver));
    return progress->winning ? begin(solver, STAGE_WINDOW, DETAIL_STEPS) : begin_search(solver, STAGE_WINDOW);
}

/* Climbs to the largest window that wins, so that only one has to be ruled out. */
Stage decide_window(Solver *solver, Progress *progress)
{
    Proof *proof = &progress->proof;
    Decision decision = progress->winning + 1 < progress->losing ? wins(solver, progress->winning + 1) : LOSES;
    settle_for(progress, progress->winning + (decision == WINS));
    if (decision == WINS)
        return begin(solver, STAGE_WINDOW, DETAIL_STEPS);
    if (decision == OUT_OF_BUDGET && goes_on(solver))
        return STAGE_WINDOW;
    proof->at_least = progress->winning && decision == OUT_OF_BUDGET;
    if (progress->winning)
        return begin_route(solver, STAGE_ROUTE, progress->winning);
    if (decision == OUT_OF_BUDGET)
        return STAGE_DONE;
    proof->verdict = VERDICT_NO_ROUTE;
    proof->untidy = solver->search.graph.furthest.at_end;
    return begin_unseen(solver);
}
