/* Notes: what one save did, as bytes from which it can be done again to another copy of the folder.
 *
 * A note may wait through an update of the game, so it is a stored format; docs/formats.md has it. */
#include "note.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "scurry/file.h"
#include "scurry/number.h"

#define FIRST_LINE "scurry note 1"

/* In the order of ChangeKind. */
static const char *const change_words[] = {"set", "add", "raise", "renew", "append", "replace", "spend", NULL};

static void write_changes(Buffer *bytes, const Ledger *ledger)
{
    for (const Change *change = ledger->changes; change && change < ledger->changes + ledger->change_count; change++) {
        buffer_format(bytes, "%s\t%s\t%s\t%s\t%" PRId64, ledger->kind->name, change_words[change->kind],
                      change->section, change->key, change->amount);
        if (change->text)
            buffer_format(bytes, "\t%.*s", (int)strcspn(change->text, "\n"), change->text);
        buffer_format(bytes, "\n");
    }
}

static void write_run(Buffer *bytes, const char *word, const RunRecord *run)
{
    if (run)
        buffer_format(bytes, "%s\t%s\t%" PRId64 "\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d\n", word,
                      course_name(run->course).text, run->score, run->ticks, run->distance_m, run->coins, run->gems,
                      run->smashed, run->felled, run->stars, run->feats, run->best_multiplier);
}

Buffer note_write(const Store *store, const RunRecord *earlier, const RunRecord *run, const Buffer *replay)
{
    Buffer bytes = {0};
    if (!store->hook)
        return bytes;
    buffer_format(&bytes, FIRST_LINE "\n");
    if (store->name)
        buffer_format(&bytes, "apart\t%s\n", store->name);
    write_changes(&bytes, &store->profile_file);
    write_changes(&bytes, &store->settings_file);
    write_run(&bytes, "earlier", earlier);
    write_run(&bytes, "run", run);
    buffer_format(&bytes, "end\n");
    if (replay)
        buffer_append(&bytes, replay->data, replay->size);
    return bytes;
}

void note_send(const Store *store, Buffer *bytes)
{
    /* Changes that could not be written go on waiting, and are in the next note. */
    if (store->hook && !store->profile_file.change_count)
        store->hook(bytes);
    buffer_free(bytes);
}

void note_send_file(const Store *store, const char *name, const void *bytes, size_t size)
{
    if (!store->hook)
        return;
    Buffer note = {0};
    buffer_format(&note, FIRST_LINE "\n%s\t%s\nend\n", bytes ? "file" : "remove", name);
    if (bytes)
        buffer_append(&note, bytes, size);
    store->hook(&note);
    buffer_free(&note);
}

static Span next_field(Span *rest)
{
    const char *tab = memchr(rest->start, '\t', span_size(*rest));
    Span field = {rest->start, tab ? tab : rest->end};
    rest->start = tab ? tab + 1 : rest->end;
    return field;
}

static bool read_change(Span rest, Ledger *ledger)
{
    int kind = text_find(next_field(&rest), change_words);
    Span section = next_field(&rest), key = next_field(&rest), number = next_field(&rest);
    bool has_text = number.end < rest.end;
    uint64_t amount = 0;
    if (kind < 0 || !number_parse_whole(number, INT64_MAX, &amount))
        return false;
    char *words[] = {span_copy(section), span_copy(key), has_text ? span_copy(rest) : NULL};
    ledger_change(ledger, (ChangeKind)kind, words[0], words[1], words[2], (int64_t)amount);
    for (int i = 0; i < COUNT_OF(words); i++)
        free(words[i]);
    return true;
}

static bool read_run(Span rest, RunRecord *run)
{
    int *counts[] = {&run->ticks,  &run->distance_m, &run->coins, &run->gems,           &run->smashed,
                     &run->felled, &run->stars,      &run->feats, &run->best_multiplier};
    enum { REQUIRED = 7 };
    uint64_t number = 0;
    bool ok =
        course_parse(next_field(&rest), &run->course) && number_parse_whole(next_field(&rest), INT64_MAX, &number);
    run->score = (int64_t)number;
    for (int i = 0; ok && i < COUNT_OF(counts) && (i < REQUIRED || span_size(rest)); i++) {
        ok = number_parse_whole(next_field(&rest), INT_MAX, &number);
        *counts[i] = (int)number;
    }
    return ok;
}

static bool read_line(Span line, Store *store, Note *note)
{
    Span word = next_field(&line);
    if (span_is(word, "apart"))
        return store->name != NULL;
    if (span_is(word, "earlier"))
        return (note->has_earlier = read_run(line, &note->earlier));
    if (span_is(word, "run"))
        return (note->has_run = read_run(line, &note->run));
    if (!note->file && (span_is(word, "file") || span_is(word, "remove"))) {
        note->removed = span_is(word, "remove");
        return path_stays_inside(note->file = span_copy(line));
    }
    if (span_is(word, profile_kind.name))
        return read_change(line, &store->profile_file);
    return span_is(word, settings_kind.name) && read_change(line, &store->settings_file);
}

char *note_apart(const Buffer *bytes)
{
    Span rest = {bytes->data, bytes->data + bytes->size}, first, line;
    if (!span_next_line(&rest, &first) || !span_next_line(&rest, &line) || !span_is(next_field(&line), "apart"))
        return NULL;
    char *name = span_copy(line);
    if (path_stays_inside(name))
        return name;
    free(name);
    return NULL;
}

bool note_read(const Buffer *bytes, Store *store, Note *note)
{
    Span rest = {bytes->data, bytes->data + bytes->size}, line;
    *note = (Note){0};
    bool ok = span_next_line(&rest, &line) && span_is(line, FIRST_LINE);
    while (ok && (ok = span_next_line(&rest, &line)) && !span_is(line, "end"))
        ok = read_line(line, store, note);
    if (ok)
        buffer_append(&note->bytes, rest.start, span_size(rest));
    return ok;
}
