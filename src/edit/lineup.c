#include "scurry/lineup.h"

#include "scurry/content.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINE = 100 };

/* A name in the text of the draft. */
typedef struct Slot {
    Span name, typed; /* without its quotes, and with them */
} Slot;

/* Any change to the draft spoils them. */
typedef struct Slots {
    Slot *items;
    int count;
} Slots;

static Slots find_slots(const Draft *level)
{
    Slots slots = {0};
    Ini ini = ini_parse("", level->text, "map", DIAG_IGNORED);
    const IniEntry *entry = ini_entry(ini_section(&ini, "level"), "chunks");
    bool joined = entry && entry->joined.size;
    Span lines = !entry ? span_of("") : joined ? entry->typed : entry->value;
    for (Span line, name; span_next_line(&lines, &line);) {
        line = span_trim((Span){line.start, span_find_any(line, ";#")});
        line.end -= joined && span_size(line) && line.end[-1] == '\\';
        for (const char *start = line.start; ini_next_item(&line, &name); start = line.start)
            *MEM_PUSH(slots.items, slots.count) = (Slot){name, {start + strspn(start, " \t,"), line.start}};
    }
    ini_free(&ini);
    return slots;
}

static Slot slot_at(const Draft *level, int index)
{
    Slots slots = find_slots(level);
    assert(index >= 0 && index < slots.count);
    Slot slot = slots.items[index];
    free(slots.items);
    return slot;
}

static int count_slots(const Draft *level)
{
    Slots slots = find_slots(level);
    free(slots.items);
    return slots.count;
}

Lineup lineup_read(const Draft *level)
{
    Slots slots = find_slots(level);
    Lineup lineup = {0};
    for (int i = 0; i < slots.count; i++)
        *MEM_PUSH(lineup.names, lineup.count) = span_copy(slots.items[i].name);
    free(slots.items);
    return lineup;
}

void lineup_free(Lineup *lineup)
{
    for (int i = 0; i < lineup->count; i++)
        free(lineup->names[i]);
    free(lineup->names);
    *lineup = (Lineup){0};
}

static void put_name(Draft *level, Span piece, const char *before, const char *name, const char *after)
{
    const char *quote = strpbrk(name, " \t,") ? "\"" : "";
    char *text = mem_format("%s%s%s%s%s", before, quote, name, quote, after);
    draft_splice(level, piece, text);
    free(text);
}

static void append(Draft *level, Slot last, const char *name)
{
    const char *end = last.typed.end, *line = draft_line_start(level, end);
    bool wraps = (!*end || *end == '\n') && (size_t)(end - line) + strlen(name) >= LONGEST_LINE;
    bool has_key = memchr(line, '=', (size_t)(end - line));
    char *gap =
        wraps ? mem_format("\n%.*s%s", (int)strspn(line, " \t"), line, has_key || !strspn(line, " \t") ? "    " : "")
              : mem_string(" ");
    put_name(level, (Span){end, end}, gap, name, "");
    free(gap);
}

void lineup_insert(Draft *level, int index, const char *name)
{
    int count = count_slots(level);
    draft_begin(level);
    if (!count) {
        draft_set(level, "level", "chunks", "-");
        /* Quotes round the whole value are the value's, and not a name's. */
        put_name(level, slot_at(level, 0).typed, "", name, strchr(name, ' ') ? "," : "");
    } else if (index < count) {
        const char *start = slot_at(level, index).typed.start;
        put_name(level, (Span){start, start}, "", name, " ");
    } else {
        append(level, slot_at(level, count - 1), name);
    }
    draft_end(level);
}

/* With what joins it to the name before, or else to the one after, unless a comment lies there. */
void lineup_remove(Draft *level, int index)
{
    Span piece = slot_at(level, index).typed;
    Span before = {index ? slot_at(level, index - 1).typed.end : piece.start, piece.start};
    const char *next = piece.end + strspn(piece.end, " \t,");
    next += !index && next[0] == '\\' && next[1] == '\n' ? 2 + strspn(next + 2, " \t") : 0;
    bool ends_line = !*next || *next == '\n', same_line = span_find_any(before, "\n") == before.end;
    if (index && span_find_any(before, ";#") == before.end && (same_line || ends_line))
        piece.start = before.start;
    else
        piece.end = next;
    draft_splice(level, piece, "");
}

void lineup_move(Draft *level, int from, int to)
{
    Lineup lineup = lineup_read(level);
    assert(from >= 0 && from < lineup.count && to >= 0 && to < lineup.count);
    int step = from < to ? 1 : -1;
    draft_begin(level);
    for (int i = from; i != to + step; i += step)
        put_name(level, slot_at(level, i).typed, "", lineup.names[i == to ? from : i + step], "");
    draft_end(level);
    lineup_free(&lineup);
}

void lineup_replace(Draft *level, int index, const char *name)
{
    put_name(level, slot_at(level, index).typed, "", name, "");
}
