/* What `scurry check` prints on stdout. */
#include "check.h"
#include "json_output.h"
#include "scurry/number.h"

int check_window_ms(int ticks)
{
    return (ticks * 1000 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
}

static json_t *describe_diagnostics(const Diag *diag, Severity severity)
{
    json_t *list = json_array();
    for (const Diagnostic *item = diag->items; item < diag->items + diag->count; item++)
        if (item->severity == severity)
            json_array_append_new(list, json_pack("{so si si so}", "file", output_text(item->file), "line", item->line,
                                                  "column", item->column, "message", output_text(item->message)));
    return list;
}

void check_print_json(const Check *check)
{
    json_t *chunks = json_array();
    for (int i = 0; i < check->proof_count; i++) {
        const Proof *proof = &check->proofs[i];
        json_t *chunk = json_object();
        json_object_set_new(chunk, "file", output_text(check->content->chunks[proof->chunk].file));
        json_object_set_new(chunk, "speed", output_number(proof->speed_px_s, 6));
        json_object_set_new(chunk, "verdict", json_string(verdict_names[proof->verdict]));
        json_object_set_new(chunk, "window_ms", json_integer(check_window_ms(proof->window_ticks)));
        json_array_append_new(chunks, chunk);
    }
    output_line(json_pack("{sb so so so}", "ok", !check->diag.errors, "errors",
                          describe_diagnostics(&check->diag, SEVERITY_ERROR), "warnings",
                          describe_diagnostics(&check->diag, SEVERITY_WARNING), "chunks", chunks));
}

void check_print_summary(const Check *check)
{
    int chunks = check->content ? check->content->chunk_count : 0, fair = 0, warnings = 0;
    for (int i = 0; check->content && i < check->proof_count; i++) {
        const Proof *proof = &check->proofs[i];
        fair += proof->verdict == VERDICT_FAIR;
        if (chunks == 1 || check->options.measure)
            printf("%s: %s at %s px/s, window %d ms\n", check->content->chunks[proof->chunk].file,
                   verdict_names[proof->verdict], number_text(proof->speed_px_s, 2).text,
                   check_window_ms(proof->window_ticks));
    }
    for (int i = 0; i < check->diag.count; i++)
        warnings += check->diag.items[i].severity == SEVERITY_WARNING;
    printf("%d chunk%s, %d of %d proofs fair, %d error%s, %d warning%s\n", chunks, chunks == 1 ? "" : "s", fair,
           check->proof_count, check->diag.errors, check->diag.errors == 1 ? "" : "s", warnings,
           warnings == 1 ? "" : "s");
}
