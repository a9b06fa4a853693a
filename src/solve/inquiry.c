#include "scurry/inquiry.h"

#include <stdlib.h>

#include "fighter.h"
#include "search.h"

enum { GLANCE_STEPS = 20000 };

struct Inquiry {
    const Content *content;
    Finding *findings;
    int count, open; /* how many are not final */
    int turn;        /* each question has two: a glance, and when all have had that, the rest */
    int64_t steps, turn_steps;
    Solver *solver; /* while it is at work */
    Bout bout;
    int *levels;           /* of the questions */
    const Content *solved; /* what `solver` was made for */
};

Inquiry *inquiry_new(const Content *content, const Question *questions, int count)
{
    Inquiry *inquiry = mem_alloc(1, sizeof *inquiry);
    *inquiry = (Inquiry){content, mem_alloc((size_t)count, sizeof(Finding)), count, count};
    inquiry->levels = mem_alloc((size_t)count, sizeof(int));
    for (int i = 0; i < count; i++) {
        inquiry->findings[i].proof = (Proof){questions[i].chunk, questions[i].speed_px_s, VERDICT_UNDECIDED};
        inquiry->levels[i] = questions[i].level;
    }
    return inquiry;
}

void inquiry_free(Inquiry *inquiry)
{
    if (!inquiry)
        return;
    for (int i = 0; i < inquiry->count; i++)
        route_free(&inquiry->findings[i].route);
    solver_free(inquiry->solver);
    free(inquiry->findings);
    free(inquiry->levels);
    free(inquiry);
}

static void fight(Inquiry *inquiry, Finding *finding, int64_t steps)
{
    Graph *graph = &inquiry->solver->search.graph;
    Proof *proof = &finding->proof;
    if (!inquiry->turn_steps)
        inquiry->bout = bout_start(inquiry->solved, proof->chunk, proof->speed_px_s);
    graph->steps += bout_play(graph->sim, &inquiry->bout, steps);
    const SimState *end = &inquiry->bout.state;
    finding->final = bout_is_over(&inquiry->bout);
    if (!finding->final)
        return;
    proof->verdict = solve_clearing_verdict(end);
    proof->x = end->hero.actor.x;
    proof->y = end->hero.actor.y;
    finding->stuck = proof->verdict != VERDICT_FAIR;
}

static void prove(Inquiry *inquiry, Finding *finding, int64_t steps)
{
    Proof *proof = &finding->proof;
    const Graph *graph = &inquiry->solver->search.graph;
    finding->final = solve_prove_slice(inquiry->solver, proof->chunk, proof->speed_px_s, steps, proof);
    if (finding->final) {
        finding->route = solve_route(inquiry->solver, proof);
        finding->stuck = proof->verdict != VERDICT_FAIR;
    } else if (inquiry->turn_steps + steps >= GLANCE_STEPS) {
        finding->stuck = true;
        proof->x = graph->furthest_x;
        proof->y = graph->furthest_y;
    }
}

/* Readies the solver for the rules of a level, and gives the index that a chunk has under them. */
static int turn_to(Inquiry *inquiry, int level, int chunk)
{
    const Content *content = level ? content_for_level(inquiry->content, level) : inquiry->content;
    if (content != inquiry->solved) {
        solver_free(inquiry->solver);
        inquiry->solver = solver_new(content);
        inquiry->solved = content;
    }
    return content == inquiry->content ? chunk
                                       : content_find_chunk(content, span_of(inquiry->content->chunks[chunk].name));
}

static void take_turn(Inquiry *inquiry, int64_t steps)
{
    Finding *finding = &inquiry->findings[inquiry->turn % inquiry->count];
    bool glancing = inquiry->turn < inquiry->count;
    if (!finding->final) {
        int chunk = finding->proof.chunk;
        finding->proof.chunk = turn_to(inquiry, inquiry->levels[finding - inquiry->findings], chunk);
        int64_t before = inquiry->solver->search.graph.steps;
        (inquiry->content->chunks[chunk].kind == CHUNK_CLEARING ? fight : prove)(inquiry, finding, steps);
        finding->proof.chunk = chunk;
        inquiry->turn_steps += inquiry->solver->search.graph.steps - before;
        inquiry->steps += inquiry->solver->search.graph.steps - before;
        inquiry->open -= finding->final;
    }
    if (finding->final || (glancing && inquiry->turn_steps >= GLANCE_STEPS)) {
        inquiry->turn++;
        inquiry->turn_steps = 0;
    }
}

bool inquiry_work(Inquiry *inquiry, int64_t steps)
{
    if (!inquiry->open)
        return false;

    int64_t end = steps < INQUIRY_MOST_STEPS - inquiry->steps ? inquiry->steps + steps : INQUIRY_MOST_STEPS;
    while (inquiry->open && inquiry->steps < end)
        take_turn(inquiry, end - inquiry->steps);
    if (inquiry->open && inquiry->steps < INQUIRY_MOST_STEPS)
        return true;
    for (int i = 0; i < inquiry->count; i++)
        inquiry->findings[i].final = true;
    inquiry->open = 0;
    solver_free(inquiry->solver);
    inquiry->solver = NULL;
    return true;
}

bool inquiry_is_final(const Inquiry *inquiry)
{
    return !inquiry->open;
}

const Finding *inquiry_finding(const Inquiry *inquiry, int index)
{
    return &inquiry->findings[index];
}

Verdict inquiry_verdict(const Inquiry *inquiry)
{
    static const int badness[] = {
        [VERDICT_FAIR] = 0, [VERDICT_UNDECIDED] = 1, [VERDICT_TIGHT] = 2, [VERDICT_NO_ROUTE] = 3};
    Verdict worst = VERDICT_FAIR;
    for (const Finding *finding = inquiry->findings; finding < inquiry->findings + inquiry->count; finding++)
        worst = badness[finding->proof.verdict] > badness[worst] ? finding->proof.verdict : worst;
    return worst;
}
