/* What `scurry check` says of its proofs, and prints on stdout. */
#include <math.h>

#include "check.h"
#include "json_output.h"
#include "scurry/number.h"

const Proof *check_find_proof(const Check *check, int chunk, double speed_px_s)
{
    for (int i = 0; i < check->proof_count; i++)
        if (check->proofs[i].chunk == chunk && check->proofs[i].speed_px_s == speed_px_s)
            return &check->proofs[i];
    return NULL;
}

static void describe_unseen(const Chunk *chunk, const Proof *proof, Place *place, Buffer *text)
{
    int acts = chunk_column(chunk, proof->x) + 1,
        too_far = (int)ceil((proof->unseen_x - proof->x - SIGHT_AHEAD_PX) / CELL_PX);
    place->column = chunk_column(chunk, proof->unseen_x + CELL_PX / 2.0) + 1;
    buffer_format(text, "the hero must act at column %d for what is at column %d, which is out of view from there; ",
                  acts, place->column);
    if (too_far > 0)
        buffer_format(text, "move that %d column%s to the left, or let the hero act later", too_far,
                      too_far == 1 ? "" : "s");
    else
        buffer_format(text, "move that to the left, or raise it if it lies more than %d rows lower",
                      SIGHT_BELOW_PX / CELL_PX);
}

char *check_describe_failure(const Content *content, const Proof *proof, Place *place)
{
    static const char *const openings[] = {
        [VERDICT_TIGHT] = "too tight", [VERDICT_NO_ROUTE] = "no route", [VERDICT_UNDECIDED] = "undecided"};
    const Chunk *chunk = &content->chunks[proof->chunk];
    double nose = proof->x + content->rules.tuning.hero.width_px / 2 + proof->speed_px_s / TICKS_PER_SECOND;
    *place = chunk_place(chunk, (int)(nose / CELL_PX), (int)floor(proof->y / CELL_PX) + 1);
    Buffer text = {0};
    buffer_format(&text, "%s at %s px/s: ", openings[proof->verdict], number_text(proof->speed_px_s, 2).text);
    if (proof->unseen)
        describe_unseen(chunk, proof, place, &text);
    else if (proof->notice_ticks)
        buffer_format(&text,
                      "what the hero meets at column %d closes so fast that it is in view for %d ms, and needs %d; "
                      "move it further from the slope or vine before it, or lower max_speed",
                      place->column, ms_of_ticks(proof->notice_ticks), ms_of_ticks(NOTICE_TICKS));
    else if (proof->verdict == VERDICT_TIGHT)
        buffer_format(
            &text, "getting past column %d, the furthest that fair timing reaches, allows %s%d ms and tier %d needs %d",
            place->column, proof->at_least ? "at least " : "", ms_of_ticks(proof->window_ticks), chunk->tier,
            ms_of_ticks(solve_fair_window(content, chunk)));
    else if (proof->verdict == VERDICT_NO_ROUTE)
        buffer_format(&text, "the furthest that the hero gets is column %d%s", place->column,
                      proof->untidy ? " (the hero cannot be standing and ready by the end; add flat ground there)"
                                    : "");
    else
        buffer_format(&text, "%s; the hero got as far as column %d, so make what is there easier",
                      proof->refuted ? "no route is fair, and the search reached its limit looking for a tighter one"
                                     : "the search reached its limit before it found a fair route or ruled one out",
                      place->column);
    return buffer_take(&text);
}

static json_t *describe_diagnostics(const Diag *diag, Severity severity)
{
    json_t *list = json_array();
    for (const Diagnostic *item = diag->items; item && item < diag->items + diag->count; item++)
        if (item->severity == severity)
            json_array_append_new(list, json_pack("{so si si so}", "file", output_text(item->file), "line", item->line,
                                                  "column", item->column, "message", output_text(item->message)));
    return list;
}

static void describe_proofs(const Check *check, json_t *chunks)
{
    for (int i = 0; i < check->proof_count; i++) {
        const Proof *proof = &check->proofs[i];
        json_t *chunk = json_object();
        json_object_set_new(chunk, "file", output_text(check->content->chunks[proof->chunk].file));
        json_object_set_new(chunk, "speed", output_number(proof->speed_px_s, 6));
        json_object_set_new(chunk, "verdict", json_string(verdict_names[proof->verdict]));
        json_object_set_new(chunk, "window_ms", json_integer(ms_of_ticks(proof->window_ticks)));
        if (check->content->whole)
            json_object_set_new(chunk, "level", output_text(check->content->levels->file));
        json_array_append_new(chunks, chunk);
    }
}

void check_print_json(const Check *check)
{
    json_t *chunks = json_array();
    describe_proofs(check, chunks);
    for (int i = 0; i < check->tuned_count; i++)
        describe_proofs(&check->tuned[i], chunks);
    output_line(json_pack("{sb so so so}", "ok", !check->diag.errors, "errors",
                          describe_diagnostics(&check->diag, SEVERITY_ERROR), "warnings",
                          describe_diagnostics(&check->diag, SEVERITY_WARNING), "chunks", chunks));
}

/* A search stops at the fair window unless it measures, and then at the largest that it tries. */
static void print_proof(const Check *check, const Proof *proof)
{
    bool measured = (check->options.measure || proof == check->drawn) && proof->window_ticks < SOLVE_MAX_WINDOW_TICKS;
    printf("%s: %s at %s px/s", check->content->chunks[proof->chunk].file, verdict_names[proof->verdict],
           number_text(proof->speed_px_s, 2).text);
    if (proof->window_ticks)
        printf(", window %s%d ms", proof->verdict == VERDICT_FAIR && !measured ? "at least " : "",
               ms_of_ticks(proof->window_ticks));
    puts(proof == check->drawn && check->proof_count > 1 ? " (the speed of the route and the picture)" : "");
}

void check_print_summary(const Check *check)
{
    int chunks = 0, fair = 0, warnings = 0;
    for (int i = 0; check->content && i < check->content->chunk_count; i++)
        chunks += check_covers_chunk(check, i);
    for (int i = 0; check->content && i < check->proof_count; i++) {
        const Proof *proof = &check->proofs[i];
        fair += proof->verdict == VERDICT_FAIR;
        if ((chunks == 1 && !check->packs_named) || check->options.measure)
            print_proof(check, proof);
    }
    int proofs = check->proof_count;
    for (int i = 0; i < check->tuned_count; i++)
        for (int k = 0; k < check->tuned[i].proof_count; k++, proofs++)
            fair += check->tuned[i].proofs[k].verdict == VERDICT_FAIR;
    for (int i = 0; i < check->diag.count; i++)
        warnings += check->diag.items[i].severity == SEVERITY_WARNING;
    printf("%d chunk%s, %d of %d proofs fair, %d error%s, %d warning%s\n", chunks, chunks == 1 ? "" : "s", fair, proofs,
           check->diag.errors, check->diag.errors == 1 ? "" : "s", warnings, warnings == 1 ? "" : "s");
}
