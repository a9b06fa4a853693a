#include "scurry/inquiry.h"

#include <stdlib.h>

#include "fighter.h"
#include "stages.h"

enum {
    GLANCE_STEPS = 15000
}; /* of a fight, of a route, of a search for blame, or of one in which the hero gets no further */

enum { WAITING_STEPS = 30000 }; /* for the details of one verdict, while another is still to come */

struct Inquiry {
    const Content *content;
    Finding *findings;
    int count, open; /* how many are not final */
    int turn; /* each question has three, once all have had the one before: a glance, its verdict, and the rest */
    int64_t steps, turn_steps;
    int64_t detail_steps; /* of this turn, since its verdict was known */
    Solver *solver;       /* while it is at work */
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
    Progress *progress = &inquiry->solver->progress;
    if (!inquiry->turn_steps)
        prove_begin(inquiry->solver, finding->proof.chunk, finding->proof.speed_px_s, AIM_ROUTE);
    finding->final = prove_work(inquiry->solver, steps);
    /* A later turn begins again, and says nothing until it knows as much as the one before did. */
    if (finding->final || progress->proof.verdict != VERDICT_UNDECIDED ||
        (finding->proof.verdict == VERDICT_UNDECIDED && progress->stage > STAGE_GLANCE &&
         progress->stage != STAGE_NOTICE && progress->proof.refuted >= finding->proof.refuted)) {
        finding->proof = progress->proof;
        finding->stuck = finding->proof.verdict != VERDICT_FAIR;
    }
    if (progress->route.points) {
        route_free(&finding->route);
        finding->route = progress->route;
        progress->route = (Route){0};
    }
}

/* The steps that are left of a glance. */
static int64_t glance_steps(const Inquiry *inquiry, bool clearing)
{
    if (clearing || !inquiry->turn_steps)
        return GLANCE_STEPS - inquiry->turn_steps;
    const Graph *graph = &inquiry->solver->search.graph;
    Stage stage = inquiry->solver->progress.stage;
    if (stage == STAGE_UNSEEN)
        return inquiry->solver->progress.deadline - DETAIL_STEPS + GLANCE_STEPS - graph->steps;
    if (stage == STAGE_ROUTE)
        return inquiry->solver->progress.deadline - SOLVE_MOST_STEPS + GLANCE_STEPS - graph->steps;
    bool searching = stage == STAGE_PROBE || stage == STAGE_CUT || stage == STAGE_FAIR || stage == STAGE_WINDOW;
    return searching ? graph->furthest.step + GLANCE_STEPS - graph->steps : GLANCE_STEPS;
}

/* The steps that are left of a second turn, or `steps` if it keeps no other verdict waiting. */
static int64_t verdict_steps(const Inquiry *inquiry, const Finding *finding, int64_t steps)
{
    bool waited_for = false;
    for (const Finding *other = finding + 1; other < inquiry->findings + inquiry->count; other++)
        waited_for |= !other->final && other->proof.verdict == VERDICT_UNDECIDED;
    if (!waited_for || finding->proof.verdict == VERDICT_UNDECIDED)
        return steps;
    return inquiry->turn_steps ? WAITING_STEPS - inquiry->detail_steps : 0;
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
    bool clearing = inquiry->content->chunks[finding->proof.chunk].kind == CHUNK_CLEARING;
    int round = inquiry->open > 1 ? inquiry->turn / inquiry->count : 2;
    int64_t left = round == 0   ? glance_steps(inquiry, clearing)
                   : round == 1 ? verdict_steps(inquiry, finding, steps)
                                : steps;
    if (finding->final || left <= 0) {
        inquiry->turn++;
        inquiry->turn_steps = inquiry->detail_steps = 0;
        return;
    }
    int chunk = finding->proof.chunk;
    finding->proof.chunk = turn_to(inquiry, inquiry->levels[finding - inquiry->findings], chunk);
    int64_t before = inquiry->solver->search.graph.steps;
    (clearing ? fight : prove)(inquiry, finding, left < steps ? left : steps);
    finding->proof.chunk = chunk;
    inquiry->turn_steps += inquiry->solver->search.graph.steps - before;
    inquiry->steps += inquiry->solver->search.graph.steps - before;
    if (finding->proof.verdict != VERDICT_UNDECIDED)
        inquiry->detail_steps += inquiry->solver->search.graph.steps - before;
    inquiry->open -= finding->final;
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
