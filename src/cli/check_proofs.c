#include <math.h>
#include <stdlib.h>

#include "check.h"
#include "scurry/number.h"

/* What the workers share while they turn each chunk's proofs into errors and warnings. */
typedef struct Review {
    const Check *check;
    Diag *diags; /* one for each chunk, so that workers share none */
} Review;

static void list_proofs(Check *check)
{
    const Content *content = check->content;
    const NumberList *speeds = &content->rules.tuning.run.speeds_px_s;
    bool one_speed = check->options.speed_px_s > 0 || check->options.route || check->options.picture;
    for (int index = 0; index < content->chunk_count; index++) {
        const Chunk *chunk = &content->chunks[index];
        if (chunk->kind != CHUNK_TRAIL)
            continue;
        double speed =
            check->options.speed_px_s > 0 ? check->options.speed_px_s : content_slowest_speed(content, chunk);
        if (one_speed)
            *MEM_PUSH(check->proofs, check->proof_count) = (Proof){index, speed};
        for (int i = 0; !one_speed && i < speeds->count; i++)
            if (chunk_allows_speed(chunk, speeds->values[i]))
                *MEM_PUSH(check->proofs, check->proof_count) = (Proof){index, speeds->values[i]};
    }
}

static void prove(Solver *solver, int index, void *data)
{
    Check *check = data;
    Proof *proof = &check->proofs[index];
    *proof = solve_prove(solver, proof->chunk, proof->speed_px_s, check->options.measure);
}

static char *describe_fair_speeds(Solver *solver, const Content *content, int chunk)
{
    const NumberList *speeds = &content->rules.tuning.run.speeds_px_s;
    Buffer text = {0};
    for (int i = 0; i < speeds->count; i++)
        if (solve_is_fair(solver, chunk, speeds->values[i]))
            buffer_format(&text, "%s%s", text.size ? ", " : "it is fair at ", number_text(speeds->values[i], 2).text);
    buffer_format(&text, "%s", text.size ? " px/s" : "it is fair at none of the run's speeds");
    return buffer_take(&text);
}

static void report_failure(const Content *content, const Proof *proof, const char *fair_speeds, Diag *diag)
{
    const Chunk *chunk = &content->chunks[proof->chunk];
    double nose = proof->x + content->rules.tuning.hero.width_px / 2 + proof->speed_px_s / TICKS_PER_SECOND;
    Place place = chunk_place(chunk, (int)(nose / CELL_PX), (int)floor(proof->y / CELL_PX) + 1);
    NumberText speed = number_text(proof->speed_px_s, 2);
    const char *why = proof->unseen   ? " (it can be passed only by acting on something that is out of view)"
                      : proof->untidy ? " (the hero cannot be standing and ready by the end; add flat ground there)"
                                      : "";
    if (proof->verdict == VERDICT_TIGHT)
        diag_error(diag, place,
                   "too tight at %s px/s: getting past column %d, the furthest that fair timing reaches, allows %d ms "
                   "and tier %d needs %d%s; %s",
                   speed.text, place.column, check_window_ms(proof->window_ticks), chunk->tier,
                   check_window_ms(solve_fair_window(content, chunk)), why, fair_speeds);
    else if (proof->verdict == VERDICT_NO_ROUTE)
        diag_error(diag, place, "no route at %s px/s: the furthest that the hero gets is column %d%s; %s", speed.text,
                   place.column, why, fair_speeds);
    else
        diag_error(diag, place,
                   "undecided at %s px/s: the search ran out of memory with no fair route, and the furthest that the "
                   "hero got is column %d; split the chunk to find out more; %s",
                   speed.text, place.column, fair_speeds);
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
    SimState end = solve_clearing(content, index);
    if (!end.finished)
        diag_warning(diag, chunk_place(&content->chunks[index], (int)(end.hero.actor.x / CELL_PX), 1),
                     "the autopilot %s here, with %d of %d enemies felled; make sure that the clearing can be won",
                     sim_alive(&end) ? "is stuck" : "loses", end.tally.felled, content->chunks[index].spawn_count);
}

static void review(Solver *solver, int index, void *data)
{
    const Check *check = ((Review *)data)->check;
    const Content *content = check->content;
    Diag *diag = &((Review *)data)->diags[index];
    review_chunk(content, &content->chunks[index], diag);
    if (content->chunks[index].kind == CHUNK_CLEARING)
        review_clearing(content, index, diag);

    int first = 0, count = 0;
    char *fair_speeds = NULL;
    for (int i = 0; i < check->proof_count; i++) {
        const Proof *proof = &check->proofs[i];
        if (proof->chunk != index)
            continue;
        first = count++ ? first : i;
        if (proof->verdict == VERDICT_FAIR)
            continue;
        fair_speeds = fair_speeds ? fair_speeds : describe_fair_speeds(solver, content, index);
        report_failure(content, proof, fair_speeds, diag);
    }
    free(fair_speeds);
    if (count)
        review_prizes(solver, content, &check->proofs[first], count, diag);
    else if (content->chunks[index].kind == CHUNK_TRAIL && !check->options.tuning)
        diag_warning(diag, (Place){content->chunks[index].file, 1, 1},
                     "none of [run] speeds lies between its min_speed and max_speed, so it is never dealt or proved");
}

void check_prove_all(Check *check)
{
    const Content *content = check->content;
    list_proofs(check);
    jobs_run(content, "proving", check->proof_count, prove, check);
    Review work = {check, mem_alloc((size_t)content->chunk_count, sizeof(Diag))};
    jobs_run(content, "reviewing", content->chunk_count, review, &work);
    for (int i = 0; i < content->chunk_count; i++)
        diag_absorb(&check->diag, &work.diags[i]);
    free(work.diags);
}
