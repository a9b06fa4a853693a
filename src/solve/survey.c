#include "scurry/survey.h"

#include <stdlib.h>
#include <string.h>

#include "reach.h"
#include "scurry/mem.h"
#include "scurry/number.h"

/* It has a turn for the prizes at each fair speed, and then one for traps at the slowest and one at the fastest, which
 * between them lead nearly everywhere that any does. */
struct Survey {
    Solver *solver;
    const Chunk *chunk;
    const Proof **fair;
    int count, turn, turns;
    bool *reached, sure;
    Hunt *hunt;
};

Survey *survey_new(Solver *solver, const Content *content, const Proof *proofs, int count)
{
    Survey *survey = mem_alloc(1, sizeof *survey);
    *survey = (Survey){solver, &content->chunks[proofs->chunk], mem_alloc((size_t)count, sizeof(const Proof *))};
    for (int i = 0; i < count; i++)
        if (proofs[i].verdict == VERDICT_FAIR)
            survey->fair[survey->count++] = &proofs[i];
    survey->turns = survey->count + (survey->count < 2 ? survey->count : 2);
    survey->reached = mem_alloc((size_t)survey->chunk->item_count, sizeof(bool));
    return survey;
}

void survey_free(Survey *survey)
{
    if (!survey)
        return;
    if (survey->hunt)
        hunt_end(survey->hunt, &(Trap){0});
    free(survey->fair);
    free(survey->reached);
    free(survey);
}

/* The fastest is the cheapest to search, and reaches the furthest, so prizes are sought there first. */
static const Proof *proof_in_turn(const Survey *survey)
{
    int last = survey->count - 1;
    return survey->fair[survey->turn <= last ? last - survey->turn : survey->turn == survey->count ? 0 : last];
}

static void warn_of_prizes(const Survey *survey, Diag *diag)
{
    for (int i = 0; i < survey->chunk->item_count; i++) {
        const Item *item = &survey->chunk->items[i];
        if (!survey->reached[i] && item->type->collected)
            diag_warning(diag, chunk_place(survey->chunk, item->column, item->row),
                         "no route reaches this %s; move it or remove it", item_noun(item->type));
    }
}

static void warn_of_trap(const Chunk *chunk, double speed_px_s, Trap trap, Diag *diag)
{
    diag_warning(diag, chunk_place(chunk, trap.bait->column, trap.bait->row),
                 "at %s px/s this %s leads into a dead end at column %d, which is out of view until there is no "
                 "way back; open a way out, or move what leads there",
                 number_text(speed_px_s, 2).text, item_noun(trap.bait->type),
                 chunk_column(chunk, trap.end_x + CELL_PX / 2.0) + 1);
}

static void end_turn(Survey *survey, Trap trap, Diag *diag)
{
    if (survey->turn == survey->count - 1 && survey->sure)
        warn_of_prizes(survey, diag);
    if (trap.bait)
        warn_of_trap(survey->chunk, proof_in_turn(survey)->speed_px_s, trap, diag);
    survey->turn = trap.bait ? survey->turns : survey->turn + 1;
}

void survey_take_fastest(Survey *survey, const bool *reached, Diag *diag)
{
    memcpy(survey->reached, reached, (size_t)survey->chunk->item_count * sizeof *reached);
    survey->sure = true;
    end_turn(survey, (Trap){0}, diag);
}

bool survey_work(Survey *survey, int64_t steps, Diag *diag)
{
    if (survey->turn == survey->turns)
        return false;
    const Proof *proof = proof_in_turn(survey);
    if (!survey->hunt)
        survey->hunt = survey->turn < survey->count
                           ? hunt_prizes(survey->solver, proof->chunk, proof->speed_px_s, survey->reached)
                           : hunt_traps(survey->solver, proof->chunk, proof->speed_px_s);
    if (survey->hunt && hunt_work(survey->hunt, steps))
        return true;

    Trap trap = {0};
    survey->sure |= survey->hunt && hunt_end(survey->hunt, &trap);
    survey->hunt = NULL;
    end_turn(survey, trap, diag);
    return true;
}
