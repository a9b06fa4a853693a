#include <stdlib.h>

#include "check.h"
#include "scurry/number.h"
#include "scurry/survey.h"

typedef struct Proving {
    Check *check;
    bool *wants_prizes; /* for each proof */
} Proving;

/* What the workers share while they turn each chunk's proofs into errors and warnings. */
typedef struct Review {
    const Check *check;
    int own_proofs; /* how many of the first proofs are not just a level's */
    Diag *diags;    /* one for each chunk and then each level, so that workers share none */
} Review;

static void list_proofs(Check *check)
{
    const Content *content = check->content;
    const NumberList *speeds = &content->rules.tuning.run.speeds_px_s;
    bool one_speed = check->options.speed_px_s > 0;
    for (int index = 0; index < content->chunk_count; index++) {
        const Chunk *chunk = &content->chunks[index];
        if (chunk->kind != CHUNK_TRAIL || content_leaves_to_levels(content, index) || !check_covers_chunk(check, index))
            continue;
        int before = check->proof_count;
        for (int i = 0; !one_speed && i < speeds->count; i++)
            if (chunk_allows_speed(chunk, speeds->values[i]))
                *MEM_PUSH(check->proofs, check->proof_count) = (Proof){index, speeds->values[i]};
        if (one_speed || (check->proof_count == before && (check->options.route || check->options.picture)))
            *MEM_PUSH(check->proofs, check->proof_count) =
                (Proof){index, one_speed ? check->options.speed_px_s : content_slowest_speed(content, chunk)};
    }
}

static bool counts_coins_of(const Check *check, const Level *level, const Proof *proof)
{
    if (!level->coin_goal || level->speed_px_s != proof->speed_px_s || level->own || !check_asks_for(check, level))
        return false;
    for (int i = 0; i < level->chunk_count; i++)
        if (level->chunks[i] == proof->chunk)
            return true;
    return false;
}

/* A survey begins at a chunk's fastest speed, and a level counts the coins at its own. */
static bool wants_prizes(const Check *check, const Proof *proof)
{
    for (int i = 0; i < check->content->level_count; i++)
        if (counts_coins_of(check, &check->content->levels[i], proof))
            return true;
    return proof + 1 == check->proofs + check->proof_count || proof[1].chunk != proof->chunk;
}

/* Prizes are sought at once, while the solver still knows the route. */
static void prove(Solver *solver, int index, void *data)
{
    const Proving *work = data;
    Check *check = work->check;
    Proof *proof = &check->proofs[index];
    *proof = solve_prove(solver, proof->chunk, proof->speed_px_s, check->options.measure);
    if (proof->verdict != VERDICT_FAIR || !work->wants_prizes[index])
        return;
    bool *reached = mem_alloc((size_t)check->content->chunks[proof->chunk].item_count, sizeof *reached);
    if (solve_reach(solver, proof->chunk, proof->speed_px_s, reached))
        check->reached[index] = reached;
    else
        free(reached);
}

static void prove_listed(Check *check, const char *label)
{
    Proving work = {check, mem_alloc((size_t)check->proof_count, sizeof(bool))};
    for (int i = 0; i < check->proof_count; i++)
        work.wants_prizes[i] = wants_prizes(check, &check->proofs[i]);
    check->reached = (bool **)mem_alloc((size_t)check->proof_count, sizeof *check->reached);
    jobs_run(check->content, label, check->proof_count, prove, &work);
    free(work.wants_prizes);
}

static void forget_prizes(Check *check)
{
    for (int i = 0; i < check->proof_count; i++)
        free(check->reached[i]);
    free((void *)check->reached);
    check->reached = NULL;
}

static char *describe_fair_speeds(const Check *check, Solver *solver, int chunk)
{
    const NumberList *speeds = &check->content->rules.tuning.run.speeds_px_s;
    Buffer text = {0};
    bool refuted = true;
    for (int i = 0; i < speeds->count; i++) {
        const Proof *proof = check_find_proof(check, chunk, speeds->values[i]);
        refuted &= proof && proof->refuted;
        if (proof ? proof->verdict == VERDICT_FAIR : solve_is_fair(solver, chunk, speeds->values[i]))
            buffer_format(&text, "%s%s", text.size ? ", " : "it is fair at ", number_text(speeds->values[i], 2).text);
    }
    buffer_format(&text, "%s",
                  text.size ? " px/s"
                  : refuted ? "it is fair at none of the run's speeds"
                            : "no fair speed was found");
    return buffer_take(&text);
}

static void report_failures(const Check *check, Solver *solver, const Proof *proofs, int count, Diag *diag)
{
    char *fair_speeds = NULL;
    for (const Proof *proof = proofs; proof && proof < proofs + count; proof++) {
        if (proof->verdict == VERDICT_FAIR)
            continue;
        fair_speeds = fair_speeds ? fair_speeds : describe_fair_speeds(check, solver, proof->chunk);
        Place place;
        char *failure = check_describe_failure(check->content, proof, &place);
        diag_error(diag, place, "%s; %s", failure, fair_speeds);
        free(failure);
    }
    free(fair_speeds);
}

static void review_prizes(const Check *check, Solver *solver, const Proof *proofs, int count, Diag *diag)
{
    Survey *survey = survey_new(solver, check->content, proofs, count);
    const bool *reached = check->reached[&proofs[count - 1] - check->proofs];
    if (reached)
        survey_take_fastest(survey, reached, diag);
    while (survey_work(survey, INT64_MAX, diag))
        continue;
    survey_free(survey);
}

static void review_clearing(const Content *content, int index, Diag *diag)
{
    SimState end = solve_clearing(content, index, content_slowest_speed(content, &content->chunks[index]));
    if (!end.finished)
        diag_warning(diag, chunk_place(&content->chunks[index], (int)(end.hero.actor.x / CELL_PX), 1),
                     "the autopilot %s here, with %d of %d enemies felled; make sure that the clearing can be won",
                     sim_alive(&end) ? "is stuck" : "loses", end.tally.felled, content->chunks[index].spawn_count);
}

static void review_one_chunk(const Review *work, Solver *solver, int index, Diag *diag)
{
    const Check *check = work->check;
    const Content *content = check->content;
    if (!check_covers_chunk(check, index))
        return;
    review_chunk(content, &content->chunks[index], diag);
    if (content_leaves_to_levels(content, index))
        return;
    int first = 0, count = 0;
    for (int i = 0; i < work->own_proofs; i++)
        if (check->proofs[i].chunk == index && count++ == 0)
            first = i;
    if (content->chunks[index].kind == CHUNK_CLEARING) {
        review_clearing(content, index, diag);
    } else if (count) {
        report_failures(check, solver, &check->proofs[first], count, diag);
        review_prizes(check, solver, &check->proofs[first], count, diag);
    } else if (!check->options.tuning) {
        diag_warning(diag, (Place){content->chunks[index].file, 1, 1},
                     "none of [run] speeds lies between its min_speed and max_speed, so it is never dealt or proved");
    }
}

static void review(Solver *solver, int index, void *data)
{
    const Review *work = data;
    const Content *content = work->check->content;
    if (index < content->chunk_count)
        review_one_chunk(work, solver, index, &work->diags[index]);
    else if (check_covers_level(work->check, &content->levels[index - content->chunk_count]))
        check_level(work->check, &content->levels[index - content->chunk_count], &work->diags[index]);
}

static void check_tuned_level(Check *check, const Level *level)
{
    Check *own = MEM_PUSH(check->tuned, check->tuned_count);
    *own = (Check){check->options, .levels_named = true, .content = level->own};
    check_list_level_proofs(own);
    prove_listed(own, "proving a level");
    Solver *solver = solver_new(own->content);
    check_level(own, own->content->levels, &check->diag);
    for (const Proof *proof = own->proofs; proof && proof < own->proofs + own->proof_count; proof++)
        if (content_leaves_to_levels(
                check->content, content_find_chunk(check->content, span_of(own->content->chunks[proof->chunk].name))))
            review_prizes(own, solver, proof, 1, &check->diag);
    solver_free(solver);
    forget_prizes(own);
}

void check_prove_all(Check *check)
{
    const Content *content = check->content;
    int count = content->chunk_count + content->level_count;
    list_proofs(check);
    Review work = {check, check->proof_count, mem_alloc((size_t)count, sizeof(Diag))};
    check_list_level_proofs(check);
    prove_listed(check, "proving");
    jobs_run(content, "reviewing", count, review, &work);
    forget_prizes(check);
    for (int i = 0; i < count; i++)
        diag_absorb(&check->diag, &work.diags[i]);
    free(work.diags);
    for (int i = 0; i < content->level_count; i++)
        if (content->levels[i].own && check_asks_for(check, &content->levels[i]))
            check_tuned_level(check, &content->levels[i]);
}
