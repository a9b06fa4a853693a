/* What `scurry check` prints on stdout. */
#include "check.h"
#include "scurry/number.h"

int check_window_ms(int ticks)
{
    return (ticks * 1000 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
}

static void append_diagnostics(Buffer *json, const Diag *diag, Severity severity)
{
    const char *separator = "";
    for (const Diagnostic *item = diag->items; item < diag->items + diag->count; item++) {
        if (item->severity != severity)
            continue;
        buffer_format(json, "%s{\"file\": ", separator);
        text_append_json(json, item->file);
        buffer_format(json, ", \"line\": %d, \"column\": %d, \"message\": ", item->line, item->column);
        text_append_json(json, item->message);
        buffer_format(json, "}");
        separator = ", ";
    }
}

void check_print_json(const Check *check)
{
    Buffer json = {0};
    buffer_format(&json, "{\"ok\": %s, \"errors\": [", check->diag.errors ? "false" : "true");
    append_diagnostics(&json, &check->diag, SEVERITY_ERROR);
    buffer_format(&json, "], \"warnings\": [");
    append_diagnostics(&json, &check->diag, SEVERITY_WARNING);
    buffer_format(&json, "], \"chunks\": [");
    for (int i = 0; i < check->proof_count; i++) {
        const Proof *proof = &check->proofs[i];
        buffer_format(&json, "%s{\"file\": ", i ? ", " : "");
        text_append_json(&json, check->content->chunks[proof->chunk].file);
        buffer_format(&json, ", \"speed\": %s, \"verdict\": \"%s\", \"window_ms\": %d}",
                      number_text(proof->speed_px_s, 6).text, verdict_names[proof->verdict],
                      check_window_ms(proof->window_ticks));
    }
    printf("%s]}\n", json.data);
    buffer_free(&json);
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
