#include <stdlib.h>

#include "check.h"
#include "scurry/number.h"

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

static void prove(Solver *solver, int index, void *data)
{
    Check *check = data;
    Proof *proof = &check->proofs[index];
    *proof = solve_prove(solver, proof->chunk, proof->speed_px_s, check->options.measure);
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
    for (const Proof *proof = proofs; proof < proofs + count; proof++) {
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

/* The slowest and the fastest speed between them lead nearly everywhere that any does. */
static void review_traps(Solver *solver, const Content *content, const Proof *proofs, int count, Diag *diag)
{
    const Chunk *chunk = &content->chunks[proofs->chunk];
    while (count > 1 && proofs[count - 1].verdict != VERDICT_FAIR)
        count--;
    for (; count > 1 && proofs->verdict != VERDICT_FAIR; count--)
        proofs++;
    int stride = count > 1 ? count - 1 : 1;
    for (int i = 0; i < count; i += stride) {
        const Proof *proof = &proofs[i];
        Trap trap;
        if (proof->verdict != VERDICT_FAIR || !solve_find_trap(solver, proof->chunk, proof->speed_px_s, &trap))
            continue;
        diag_warning(diag, chunk_place(chunk, trap.bait->column, trap.bait->row),
                     "at %s px/s this %s leads into a dead end at column %d, which is out of view until there is no "
                     "way back; open a way out, or move what leads there",
                     number_text(proof->speed_px_s, 2).text, item_noun(trap.bait->type),
                     chunk_column(chunk, trap.end_x + CELL_PX / 2.0) + 1);
        return;
    }
}

static void review_prizes(Solver *solver, const Content *content, const Proof *proofs, int count, Diag *diag)
{
    const Chunk *chunk = &content->chunks[proofs->chunk];
    bool *reached = mem_alloc((size_t)chunk->item_count, sizeof(bool)), sure = false;
    /* The fastest is the cheapest to search, and reaches the furthest. */
    for (int i = count - 1; i >= 0; i--)
        if (proofs[i].verdict == VERDICT_FAIR)
            sure |= solve_reach(solver, proofs->chunk, proofs[i].speed_px_s, reached);
    for (int i = 0; sure && i < chunk->item_count; i++) {
        const Item *item = &chunk->items[i];
        if (!reached[i] && item->type->collected)
            diag_warning(diag, chunk_place(chunk, item->column, item->row),
                         "no route reaches this %s; move it or remove it", item_noun(item->type));
    }
    free(reached);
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
        review_prizes(solver, content, &check->proofs[first], count, diag);
        review_traps(solver, content, &check->proofs[first], count, diag);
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
        check_level(work->check, solver, &content->levels[index - content->chunk_count], &work->diags[index]);
}

static void check_tuned_level(Check *check, const Level *level)
{
    Check *own = MEM_PUSH(check->tuned, check->tuned_count);
    *own = (Check){check->options, .levels_named = true, .content = level->own};
    check_list_level_proofs(own);
    jobs_run(own->content, "proving a level", own->proof_count, prove, own);
    Solver *solver = solver_new(own->content);
    check_level(own, solver, own->content->levels, &check->diag);
    for (const Proof *proof = own->proofs; proof && proof < own->proofs + own->proof_count; proof++)
        if (content_leaves_to_levels(
                check->content, content_find_chunk(check->content, span_of(own->content->chunks[proof->chunk].name)))) {
            review_prizes(solver, own->content, proof, 1, &check->diag);
            review_traps(solver, own->content, proof, 1, &check->diag);
        }
    solver_free(solver);
}

void check_prove_all(Check *check)
{
    const Content *content = check->content;
    int count = content->chunk_count + content->level_count;
    list_proofs(check);
    Review work = {check, check->proof_count, mem_alloc((size_t)count, sizeof(Diag))};
    check_list_level_proofs(check);
    jobs_run(content, "proving", check->proof_count, prove, check);
    jobs_run(content, "reviewing", count, review, &work);
    for (int i = 0; i < count; i++)
        diag_absorb(&check->diag, &work.diags[i]);
    free(work.diags);
    for (int i = 0; i < content->level_count; i++)
        if (content->levels[i].own && check_asks_for(check, &content->levels[i]))
            check_tuned_level(check, &content->levels[i]);
}
