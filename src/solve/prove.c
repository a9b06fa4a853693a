/* Verdicts. A proof goes through stages, and can stop for lack of steps in any of them and go on later. */
#include <math.h>
#include <stdlib.h>

#include "barrier.h"
#include "notice.h"

enum {
    SOLVER_ROOM = 1 << 14,
    GLANCE_STEPS = 40000, /* before a barrier, to see how near the hero gets */
};

typedef enum Stage { STAGE_NONE, STAGE_FAIR, STAGE_NOTICE, STAGE_WINDOW, STAGE_UNSEEN, STAGE_DONE } Stage;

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

static Decision wins(Search *search, int window)
{
    return search_wins(search, graph_root(&search->graph), window);
}

/* Whether a search stopped only because its slice is over. */
static bool is_paused(const Search *search, Decision decision)
{
    return decision == OUT_OF_BUDGET && search->graph.steps >= search->graph.step_limit;
}

/* Closes in on the largest window that wins. False if it was paused. */
static bool narrow_window(Search *search, Progress *progress)
{
    while (progress->losing - progress->winning > 1) {
        int middle = (progress->winning + progress->losing) / 2;
        Decision decision = wins(search, middle);
        if (is_paused(search, decision))
            return false;
        progress->undecided |= decision == OUT_OF_BUDGET;
        *(decision == WINS ? &progress->winning : &progress->losing) = middle;
    }
    progress->proof.window_ticks = progress->winning;
    return true;
}

bool solve_is_fair(Solver *solver, int chunk, double speed_px_s)
{
    Graph *graph = &solver->search.graph;
    graph_focus(graph, chunk, speed_px_s);
    return !barrier_find(graph->content, graph->chunk, speed_px_s).found &&
           wins(&solver->search, solve_fair_window(graph->content, graph->chunk)) == WINS &&
           notice_least(&solver->search).ticks == NOTICE_TICKS;
}

/* The search has been through all of it already, so it takes few steps. */
static Route route_of(Solver *solver, Proof proof)
{
    Graph *graph = &solver->search.graph;
    int64_t limit = graph->step_limit;
    graph->step_limit = graph->steps + GLANCE_STEPS;
    Route route = solve_route(solver, &proof);
    graph->step_limit = limit;
    return route;
}

static Stage decide_fair(Solver *solver, Progress *progress)
{
    Graph *graph = &solver->search.graph;
    Proof *proof = &progress->proof;
    int fair = solve_fair_window(graph->content, graph->chunk);
    Barrier barrier = barrier_find(graph->content, graph->chunk, proof->speed_px_s);
    int64_t limit = graph->step_limit, glance_end = graph->steps + GLANCE_STEPS - graph->nodes.count;
    graph->step_limit = barrier.found && glance_end < limit ? glance_end : limit;
    Decision decision = wins(&solver->search, fair);
    graph->step_limit = limit;
    if (is_paused(&solver->search, decision))
        return STAGE_FAIR;

    proof->refuted = barrier.found || decision == LOSES;
    if (barrier.found) {
        bool further = graph->furthest_x >= barrier.x;
        proof->verdict = VERDICT_NO_ROUTE;
        proof->x = further ? graph->furthest_x : barrier.x;
        proof->y = further ? graph->furthest_y : barrier.y;
        return STAGE_DONE;
    }
    proof->window_ticks = decision == WINS ? fair : 0;
    progress->undecided = decision == OUT_OF_BUDGET;
    progress->losing = progress->undecided ? 0 : fair;
    return decision == WINS ? STAGE_NOTICE : STAGE_WINDOW;
}

static Stage decide_notice(Solver *solver, Progress *progress)
{
    Graph *graph = &solver->search.graph;
    Proof *proof = &progress->proof;
    Notice notice = notice_least(&solver->search);
    if (graph->steps >= graph->step_limit)
        return STAGE_NOTICE;
    if (notice.ticks < NOTICE_TICKS)
        *proof = (Proof){proof->chunk,
                         proof->speed_px_s,
                         VERDICT_TIGHT,
                         proof->window_ticks,
                         notice.x,
                         notice.y,
                         .notice_ticks = notice.ticks,
                         .refuted = true};
    return STAGE_DONE;
}

static Stage decide_window(Solver *solver, Progress *progress)
{
    Search *search = &solver->search;
    Proof *proof = &progress->proof;
    if (!narrow_window(search, progress))
        return STAGE_WINDOW;
    proof->verdict = proof->window_ticks ? VERDICT_TIGHT : progress->undecided ? VERDICT_UNDECIDED : VERDICT_NO_ROUTE;
    proof->untidy = proof->verdict == VERDICT_NO_ROUTE && search->graph.reached_end;
    Route route = route_of(solver, *proof);
    proof->x = route.move_count ? route.moves[route.tightest].loss_x : search->graph.furthest_x;
    proof->y = route.move_count ? route.moves[route.tightest].loss_y : search->graph.furthest_y;
    route_free(&route);
    if (proof->verdict == VERDICT_UNDECIDED)
        return STAGE_DONE;
    search_set_all_seeing(search, true);
    return STAGE_UNSEEN;
}

/* The command of a fair route that answers or aims at what is furthest away. */
static void place_unseen(Solver *solver, Proof *proof, int fair)
{
    Route route = route_of(solver, (Proof){proof->chunk, proof->speed_px_s, .window_ticks = fair});
    double furthest = 0;
    for (const RouteMove *move = route.moves; move < route.moves + route.move_count; move++) {
        double x = fmax(move->loss_x, move->landing_x);
        if (x - move->x <= furthest)
            continue;
        furthest = x - move->x;
        proof->unseen_x = x;
        proof->x = move->x;
        proof->y = move->y;
    }
    route_free(&route);
}

static Stage decide_unseen(Solver *solver, Progress *progress)
{
    Search *search = &solver->search;
    int fair = solve_fair_window(search->graph.content, search->graph.chunk);
    Decision decision = wins(search, fair);
    if (is_paused(search, decision))
        return STAGE_UNSEEN;
    progress->proof.unseen = decision == WINS;
    if (decision == WINS)
        place_unseen(solver, &progress->proof, fair);
    search_set_all_seeing(search, false);
    return STAGE_DONE;
}

bool solve_prove_slice(Solver *solver, int chunk, double speed_px_s, int64_t steps, Proof *out)
{
    static Stage (*const stages[])(Solver *, Progress *) = {[STAGE_FAIR] = decide_fair,
                                                            [STAGE_NOTICE] = decide_notice,
                                                            [STAGE_WINDOW] = decide_window,
                                                            [STAGE_UNSEEN] = decide_unseen};
    Progress *progress = &solver->progress;
    Graph *graph = &solver->search.graph;
    if (progress->stage == STAGE_NONE || progress->proof.chunk != chunk || progress->proof.speed_px_s != speed_px_s) {
        if (progress->stage == STAGE_UNSEEN)
            search_set_all_seeing(&solver->search, false);
        *progress = (Progress){{chunk, speed_px_s, VERDICT_FAIR}, STAGE_FAIR};
    }
    graph_focus(graph, chunk, speed_px_s);
    graph->step_limit = steps < INT64_MAX - graph->steps ? graph->steps + steps : INT64_MAX;
    for (int before = STAGE_NONE; progress->stage != before && progress->stage != STAGE_DONE;) {
        before = progress->stage;
        progress->stage = (int)stages[before](solver, progress);
    }
    graph->step_limit = INT64_MAX;
    if (progress->stage != STAGE_DONE)
        return false;
    progress->stage = STAGE_NONE;
    *out = progress->proof;
    return true;
}

Proof solve_prove(Solver *solver, int chunk, double speed_px_s, bool measure)
{
    Progress whole = {.losing = SOLVE_MAX_WINDOW_TICKS + 1};
    solve_prove_slice(solver, chunk, speed_px_s, INT64_MAX, &whole.proof);
    whole.winning = whole.proof.window_ticks;
    if (measure && whole.proof.verdict == VERDICT_FAIR)
        narrow_window(&solver->search, &whole);
    return whole.proof;
}
