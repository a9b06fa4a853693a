#include "desk_words.h"

#include <assert.h>
#include <ctype.h>

#include "scurry/number.h"

Cell finding_cell(const Desk *desk, const Finding *finding)
{
    const Content *content = desk->audit.content;
    const Proof *proof = &finding->proof;
    double nose = proof->x + content->rules.tuning.hero.width_px / 2 + proof->speed_px_s / TICKS_PER_SECOND;
    return (Cell){chunk_column(content->chunks, proof->unseen ? proof->unseen_x + CELL_PX / 2.0 : nose),
                  (int)fmax(spot_of(0, proof->y).y, 0)};
}

static Remark on_fair(const Desk *desk, const Finding *finding, const char *at)
{
    const Route *route = &finding->route;
    if (!route->move_count)
        return (Remark){ICON_TICK, UI_GREEN, caption("Fair %s. The hero only has to run", at)};
    const RouteMove *move = &route->moves[route->tightest];
    return (Remark){ICON_TICK, UI_GREEN,
                    caption("Fair %s. Tightest is the %s at column %d, which allows %d ms", at,
                            button_names[move->button], chunk_column(desk->audit.content->chunks, move->x) + 1,
                            ms_of_ticks(move->window_ticks))};
}

static Remark on_fight(const Finding *finding, int column)
{
    if (!finding->final)
        return (Remark){ICON_DOTS, UI_STONE, caption("The autopilot is fighting it out...")};
    if (finding->proof.verdict == VERDICT_FAIR)
        return (Remark){ICON_TICK, UI_GREEN, caption("The autopilot wins this fight")};
    if (finding->proof.verdict == VERDICT_NO_ROUTE)
        return (Remark){ICON_CROSS, UI_RED, caption("The autopilot is stuck at column %d", column)};
    return (Remark){ICON_QUESTION, UI_ORANGE,
                    caption("The autopilot loses at column %d. Make sure that it can be won", column)};
}

static Remark on_failure(const Desk *desk, const Proof *proof, const char *at, int column)
{
    const Content *content = desk->audit.content;
    if (proof->verdict == VERDICT_UNDECIDED)
        return (Remark){ICON_QUESTION, UI_ORANGE,
                        caption("%s %s: too many ways to try. Make column %d easier",
                                proof->refuted ? "Not fair" : "Undecided", at, column)};
    if (proof->unseen)
        return (Remark){ICON_CROSS, UI_RED,
                        caption("Not fair %s: the hero must act at column %d, with column %d still out of view", at,
                                chunk_column(content->chunks, proof->x) + 1, column)};
    if (proof->notice_ticks)
        return (Remark){ICON_WARNING, UI_ORANGE,
                        caption("Too sudden %s: column %d is in view for %d ms, and needs %d", at, column,
                                ms_of_ticks(proof->notice_ticks), ms_of_ticks(NOTICE_TICKS))};
    if (proof->verdict == VERDICT_TIGHT)
        return (Remark){ICON_WARNING, UI_ORANGE,
                        caption("Too tight %s: column %d allows %d ms, and needs %d", at, column,
                                ms_of_ticks(proof->window_ticks),
                                ms_of_ticks(solve_fair_window(content, content->chunks)))};
    if (proof->untidy)
        return (Remark){ICON_CROSS, UI_RED, caption("No way %s to be standing by the end. Add flat ground there", at)};
    return (Remark){ICON_CROSS, UI_RED, caption("No way through %s: the hero is stuck at column %d", at, column)};
}

/* A verdict is known before its details are. */
static Remark on_early_verdict(Verdict verdict, const char *at)
{
    if (verdict == VERDICT_FAIR)
        return (Remark){ICON_TICK, UI_GREEN, caption("Fair %s. Finding the tightest moment...", at)};
    if (verdict == VERDICT_TIGHT)
        return (Remark){ICON_WARNING, UI_ORANGE, caption("Too tight %s. Finding out by how much...", at)};
    return (Remark){ICON_CROSS, UI_RED, caption("No way through %s. Finding out how far the hero gets...", at)};
}

Remark remark_on_finding(const Desk *desk, const Finding *finding)
{
    Caption at = caption("at %s px/s", number_text(finding->proof.speed_px_s, 0).text);
    int column = finding_cell(desk, finding).column + 1;
    if (desk->audit.content->chunks->kind == CHUNK_CLEARING)
        return on_fight(finding, column);
    if (!finding->final && finding->proof.verdict != VERDICT_UNDECIDED)
        return on_early_verdict(finding->proof.verdict, at.text);
    if (!finding->final && finding->proof.refuted)
        return (Remark){ICON_CROSS, UI_RED,
                        caption("Not fair %s: the trouble is at column %d. Finding out why...", at.text, column)};
    if (!finding->final && finding->stuck && column < desk->sketch.columns)
        return (Remark){ICON_DOTS, UI_STONE,
                        caption("Checking %s... So far the hero gets to column %d", at.text, column)};
    if (!finding->final)
        return (Remark){ICON_DOTS, UI_STONE, caption("Checking %s...", at.text)};
    return finding->proof.verdict == VERDICT_FAIR ? on_fair(desk, finding, at.text)
                                                  : on_failure(desk, &finding->proof, at.text, column);
}

Remark remark_on_note(const Desk *desk, const Diagnostic *note)
{
    Cell cell;
    bool error = note->severity == SEVERITY_ERROR;
    Caption text = desk_cell_of_note(desk, note, &cell) ? caption("Column %d: %s", cell.column + 1, note->message)
                   : note->line                         ? caption("Line %d: %s", note->line, note->message)
                                : caption("%c%s", toupper((unsigned char)note->message[0]), note->message + 1);
    return (Remark){error ? ICON_CROSS : ICON_WARNING, error ? UI_RED : UI_ORANGE, text};
}

static const Diagnostic *note_at(const Desk *desk, Cell place)
{
    const Diag *notes = &desk->audit.notes;
    Cell cell;
    for (int i = 0; i < notes->count; i++)
        if (desk_cell_of_note(desk, &notes->items[i], &cell) && cell.column == place.column && cell.row == place.row)
            return &notes->items[i];
    return NULL;
}

/* Of a text that has one. */
static Remark on_first_mistake(const Desk *desk)
{
    const Diag *notes = &desk->audit.notes;
    int first = 0;
    assert(notes->items && notes->errors);
    while (notes->items[first].severity != SEVERITY_ERROR)
        first++;
    return remark_on_note(desk, &notes->items[first]);
}

/* A green tick must not hide that another speed fails. */
static Remark on_all_speeds(const Desk *desk)
{
    const Finding *chosen = desk_finding(desk);
    for (int i = 0; chosen->proof.verdict == VERDICT_FAIR && i < desk->audit.speed_count; i++) {
        const Finding *other = inquiry_finding(desk->audit.inquiry, i);
        if (finding_has_verdict(other) && other->proof.verdict != VERDICT_FAIR)
            return (Remark){ICON_WARNING, UI_ORANGE,
                            caption("Fair at %s px/s, but not at %s. Choose that speed to see why",
                                    number_text(chosen->proof.speed_px_s, 0).text,
                                    number_text(other->proof.speed_px_s, 0).text)};
    }
    return remark_on_finding(desk, chosen);
}

Remark desk_status(const Desk *desk, const Context *context)
{
    const Diagnostic *note = NULL;
    if (input_device(context->input) == DEVICE_MOUSE && rect_holds(desk->easel.area, desk->mouse.x, desk->mouse.y))
        note = note_at(desk, cell_of_spot(easel_to_map(&desk->easel, desk->mouse)));
    note = note ? note : note_at(desk, desk->cursor);
    if (!desk->audit.content && (!note || note->severity != SEVERITY_ERROR))
        return on_first_mistake(desk);
    return note ? remark_on_note(desk, note) : on_all_speeds(desk);
}
