/* A text and the steps that led to it. */
#include "scurry/draft.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "scurry/mem.h"

/* Taking it swaps `size` bytes at `at` for `other`, and leaves the step that leads back. */
typedef struct Step {
    size_t at, size;
    char *other;
    Widening widenings[STEP_WIDENINGS];
} Step;

typedef struct History {
    Step *steps;
    int count, done;
    int depth;    /* of draft_begin() */
    char *before; /* the text at the outermost */
    Widening latest[STEP_WIDENINGS];
} History;

Draft *draft_new(const char *name, const char *text)
{
    Draft *draft = mem_alloc(1, sizeof *draft);
    *draft = (Draft){mem_string(name), mem_string(text), 1, mem_alloc(1, sizeof(History))};
    return draft;
}

void draft_free(Draft *draft)
{
    if (!draft)
        return;
    for (int i = 0; i < draft->history->count; i++)
        free(draft->history->steps[i].other);
    free(draft->history->steps);
    free(draft->history->before);
    free(draft->history);
    free(draft->name);
    free(draft->text);
    free(draft);
}

void draft_rename(Draft *draft, const char *name)
{
    char *copy = mem_string(name);
    free(draft->name);
    draft->name = copy;
    draft->revision++;
}

const char *draft_line_start(const Draft *draft, const char *at)
{
    while (at > draft->text && at[-1] != '\n')
        at--;
    return at;
}

Span draft_line(const Draft *draft, int number)
{
    Span rest = span_of(draft->text), line;
    for (int i = 1; span_next_line(&rest, &line); i++)
        if (i == number)
            return line;
    return (Span){rest.end, rest.end};
}

static void replace(Draft *draft, Span piece, const char *text)
{
    Buffer joined = {0};
    buffer_append(&joined, draft->text, (size_t)(piece.start - draft->text));
    buffer_append(&joined, text, strlen(text));
    buffer_append(&joined, piece.end, strlen(piece.end));
    free(draft->text);
    draft->text = buffer_take(&joined);
    draft->revision++;
}

static void forget_oldest(History *history)
{
    size_t bytes = 0;
    int first = history->count;
    for (; first > 0 && bytes <= DRAFT_UNDO_BYTES; first--)
        bytes += sizeof(Step) + history->steps[first - 1].size + strlen(history->steps[first - 1].other);
    for (int i = 0; i < first; i++)
        free(history->steps[i].other);
    history->done = history->count -= first;
    memmove(history->steps, history->steps + first, (size_t)history->count * sizeof(Step));
}

static void reverse(const Widening *widenings, Widening *out)
{
    for (int i = 0; i < STEP_WIDENINGS; i++)
        out[STEP_WIDENINGS - 1 - i] = (Widening){widenings[i].at, -widenings[i].count};
}

static void note_step(History *history, Span before, Span after)
{
    const char *start = after.start;
    while (before.start < before.end && after.start < after.end && *before.start == *after.start)
        before.start++, after.start++;
    while (before.start < before.end && after.start < after.end && before.end[-1] == after.end[-1])
        before.end--, after.end--;
    if (!span_size(before) && !span_size(after))
        return;
    while (history->count > history->done)
        free(history->steps[--history->count].other);
    Step step = {(size_t)(after.start - start), span_size(after), span_copy(before)};
    reverse(history->latest, step.widenings);
    *MEM_PUSH(history->steps, history->count) = step;
    forget_oldest(history);
}

void draft_begin(Draft *draft)
{
    if (draft->history->depth++ > 0)
        return;
    draft->history->before = mem_string(draft->text);
    memset(draft->history->latest, 0, sizeof draft->history->latest);
}

void draft_widen(Draft *draft, const Widening widenings[STEP_WIDENINGS])
{
    assert(draft->history->depth > 0);
    memcpy(draft->history->latest, widenings, sizeof draft->history->latest);
}

const Widening *draft_widenings(const Draft *draft)
{
    return draft->history->latest;
}

void draft_end(Draft *draft)
{
    History *history = draft->history;
    assert(history->depth > 0);
    if (--history->depth > 0)
        return;
    note_step(history, span_of(history->before), span_of(draft->text));
    free(history->before);
    history->before = NULL;
}

void draft_splice(Draft *draft, Span piece, const char *text)
{
    if (strlen(text) == span_size(piece) && memcmp(text, piece.start, span_size(piece)) == 0)
        return;
    draft_begin(draft);
    replace(draft, piece, text);
    draft_end(draft);
}

void draft_set_text(Draft *draft, const char *text)
{
    draft_splice(draft, span_of(draft->text), text);
}

static void take(Draft *draft, Step *step)
{
    Span piece = {draft->text + step->at, draft->text + step->at + step->size};
    Step back = {step->at, strlen(step->other), span_copy(piece)};
    memcpy(draft->history->latest, step->widenings, sizeof step->widenings);
    reverse(step->widenings, back.widenings);
    replace(draft, piece, step->other);
    free(step->other);
    *step = back;
}

bool draft_can_undo(const Draft *draft)
{
    return !draft->history->depth && draft->history->done > 0;
}

bool draft_can_redo(const Draft *draft)
{
    return !draft->history->depth && draft->history->done < draft->history->count;
}

bool draft_undo(Draft *draft)
{
    bool can = draft_can_undo(draft);
    if (can)
        take(draft, &draft->history->steps[--draft->history->done]);
    return can;
}

bool draft_redo(Draft *draft)
{
    bool can = draft_can_redo(draft);
    if (can)
        take(draft, &draft->history->steps[draft->history->done++]);
    return can;
}
