/* The stages that follow a route: for what closes too fast, for its tightest moment, and for what is out of view. */
#include <math.h>

#include "stages.h"

Stage begin_route(Solver *solver, Stage stage, int window)
{
    solver->tracer = tracer_start(&solver->search.graph, window);
    return begin(solver, stage, SOLVE_MOST_STEPS);
}

Stage begin_notice(Solver *solver)
{
    solver->progress.proof.window_ticks = fair_window(solver);
    solver->watch = watch_start(&solver->search.graph);
    return begin_search(solver, STAGE_NOTICE);
}

Stage decide_notice(Solver *solver, Progress *progress)
{
    Proof *proof = &progress->proof;
    if (!watch_work(&solver->watch, &solver->search)) {
        proof->window_ticks = goes_on(solver) ? proof->window_ticks : 0;
        return goes_on(solver) ? STAGE_NOTICE : STAGE_DONE;
    }
    Notice notice = solver->watch.least;
    proof->refuted = notice.ticks < NOTICE_TICKS;
    proof->verdict = proof->refuted ? VERDICT_TIGHT : VERDICT_FAIR;
    proof->notice_ticks = proof->refuted ? notice.ticks : 0;
    proof->x = notice.x;
    proof->y = notice.y;
    return progress->aim == AIM_ROUTE ? begin_route(solver, STAGE_ROUTE, proof->window_ticks) : STAGE_DONE;
}

Stage begin_unseen(Solver *solver)
{
    if (solver->progress.blameless)
        return STAGE_DONE;
    search_restart(&solver->search, true);
    return begin(solver, STAGE_UNSEEN, DETAIL_STEPS);
}

Stage trace_route(Solver *solver, Progress *progress)
{
    Proof *proof = &progress->proof;
    if (!tracer_work(&solver->tracer, &solver->search) && goes_on(solver))
        return STAGE_ROUTE;
    Route *route = &progress->route;
    *route = solver->tracer.route;
    solver->tracer.route = (Route){0};
    if (proof->window_ticks >= fair_window(solver))
        return STAGE_DONE;
    /* Of moves that are as tight, the others may only be the latest of several ways. */
    for (int i = route->tightest; i < route->move_count; i++) {
        const RouteMove *move = &route->moves[i], *tightest = &route->moves[route->tightest];
        if (move->window_ticks == tightest->window_ticks &&
            fabs(move->loss_x - progress->stuck_x) < fabs(tightest->loss_x - progress->stuck_x))
            route->tightest = i;
    }
    proof->x = route->move_count ? route->moves[route->tightest].loss_x : proof->x;
    proof->y = route->move_count ? route->moves[route->tightest].loss_y : proof->y;
    return begin_unseen(solver);
}

Stage decide_unseen(Solver *solver, Progress *progress)
{
    Decision decision = wins(solver, fair_window(solver));
    if (decision == OUT_OF_BUDGET && goes_on(solver))
        return STAGE_UNSEEN;
    progress->proof.unseen = decision == WINS;
    return decision == WINS ? begin_route(solver, STAGE_SIGHTED, fair_window(solver)) : STAGE_DONE;
}

/* Finds the command of a fair route that answers or aims at what is furthest away. */
Stage place_unseen(Solver *solver, Progress *progress)
{
    if (!tracer_work(&solver->tracer, &solver->search) && goes_on(solver))
        return STAGE_SIGHTED;
    const Route *route = &solver->tracer.route;
    double furthest = 0;
    for (int i = 0; i < route->move_count; i++) {
        const RouteMove *move = &route->moves[i];
        double x = fmax(move->loss_x, move->landing_x);
        if (x - move->x <= furthest)
            continue;
        furthest = x - move->x;
        progress->proof.unseen_x = x;
        progress->proof.x = move->x;
        progress->proof.y = move->y;
    }
    return STAGE_DONE;
}
