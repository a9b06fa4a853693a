/* The keys of a draft. */
#include <stdlib.h>
#include <string.h>

#include "scurry/draft.h"
#include "scurry/ini.h"
#include "scurry/mem.h"

static Ini parse(const char *text)
{
    return ini_parse("", text, "map", DIAG_IGNORED);
}

static char *value_in(const char *text, const char *section, const char *key)
{
    Ini ini = parse(text);
    const IniEntry *entry = ini_entry(ini_section(&ini, section), key);
    char *value = entry ? span_copy(entry->value) : NULL;
    ini_free(&ini);
    return value;
}

char *draft_get(const Draft *draft, const char *section, const char *key)
{
    return value_in(draft->text, section, key);
}

static const char *line_end(const char *at)
{
    return at + strcspn(at, "\n");
}

/* What stands before an entry's key. */
static Span indent_of(const Draft *draft, const IniEntry *entry)
{
    return (Span){draft_line_start(draft, entry->key.start), entry->key.start};
}

static bool reads_back(const char *typed, Span value)
{
    char *text = mem_format("[s]\nk = %s ; c\n", typed), *read = value_in(text, "s", "k");
    bool same = read && strlen(read) == span_size(value) && span_starts_with(value, read);
    free(read);
    free(text);
    return same;
}

/* One line of a value, in the plainest form that reads back. */
static bool spell_line(Buffer *typed, Span line, bool may_quote)
{
    static const char *const quotes[][2] = {{"", ""}, {"\"", "\""}, {"'", "'"}, {"\u201C", "\u201D"}};
    bool spelled = false;
    for (int i = !span_size(line); !spelled && i < (may_quote ? COUNT_OF(quotes) : 1); i++) {
        char *form = mem_format("%s%.*s%s", quotes[i][0], (int)span_size(line), line.start, quotes[i][1]);
        spelled = reads_back(form, line);
        if (spelled)
            buffer_format(typed, "%s", form);
        free(form);
    }
    return spelled;
}

/* Quotes do not reach over lines, and a later line with '=' or a leading '[' would be a key or a heading. */
static bool spell(Buffer *typed, const char *value, Span indent)
{
    Span rest = span_trim(span_of(value)), line;
    if (!strchr(value, '\n'))
        return spell_line(typed, rest, true);
    while (span_next_line(&rest, &line)) {
        line = span_trim(line);
        if (!span_size(line))
            continue;
        if (typed->size && (*line.start == '[' || span_find_any(line, "=") < line.end))
            return false;
        if (typed->size)
            buffer_format(typed, "\n%.*s    ", (int)span_size(indent), indent.start);
        if (!spell_line(typed, line, false))
            return false;
    }
    return typed->size || spell_line(typed, span_of(""), true);
}

/* The comments among the lines of a value, each after a line end. */
static void keep_comments(Buffer *kept, Span typed, Span indent)
{
    for (Span line; span_next_line(&typed, &line);) {
        Span comment = {span_find_any(line, ";#"), line.end};
        if (span_size(comment))
            buffer_format(kept, "\n%.*s%.*s", (int)span_size(indent), indent.start, (int)span_size(comment),
                          comment.start);
    }
}

static void change(Draft *draft, const IniEntry *entry, const char *typed)
{
    Span rest = {entry->typed.end, line_end(entry->typed.end)};
    Buffer text = {0};
    buffer_format(&text, "%s%s", entry->typed.start[-1] == '=' && !span_size(entry->typed) ? " " : "", typed);
    buffer_format(&text, "%s%.*s", span_find_any(rest, ";#") == rest.start && span_size(rest) ? " " : "",
                  (int)span_size(rest), rest.start);
    if (entry->joined.size)
        keep_comments(&text, entry->typed, indent_of(draft, entry));
    draft_splice(draft, (Span){entry->typed.start, rest.end}, text.data);
    buffer_free(&text);
}

static void add(Draft *draft, const Ini *ini, const char *section, const char *key, const char *typed, Span indent)
{
    const IniSection *home = ini_section(ini, section), *map = ini_section(ini, "map");
    const char *at = span_of(draft->text).end;
    char *text;
    if (home) {
        at = line_end(home->entry_count ? home->entries[home->entry_count - 1].typed.end : home->name.end);
        text = mem_format("\n%.*s%s = %s", (int)span_size(indent), indent.start, key, typed);
    } else if (map) {
        at = draft_line_start(draft, map->name.start);
        text = mem_format("[%s]\n%s = %s\n\n", section, key, typed);
    } else {
        const char *gap = at == draft->text || text_ends_with(draft->text, "\n\n") ? ""
                          : at[-1] == '\n'                                         ? "\n"
                                                                                   : "\n\n";
        text = mem_format("%s[%s]\n%s = %s\n", gap, section, key, typed);
    }
    draft_splice(draft, (Span){at, at}, text);
    free(text);
}

bool draft_set(Draft *draft, const char *section, const char *key, const char *value)
{
    Ini ini = parse(draft->text);
    const IniSection *home = ini_section(&ini, section);
    const IniEntry *entry = ini_entry(home, key);
    const IniEntry *model = entry ? entry : home && home->entry_count ? &home->entries[home->entry_count - 1] : NULL;
    Span indent = model ? indent_of(draft, model) : span_of("");
    Buffer typed = {0};
    bool same = entry && strlen(value) == span_size(entry->value) && span_starts_with(entry->value, value);
    bool spelled = !same && spell(&typed, value, indent);
    if (spelled && entry)
        change(draft, entry, typed.data);
    else if (spelled)
        add(draft, &ini, section, key, typed.data, indent);
    buffer_free(&typed);
    ini_free(&ini);
    return same || spelled;
}

void draft_remove(Draft *draft, const char *section, const char *key)
{
    Ini ini = parse(draft->text);
    const IniEntry *entry = ini_entry(ini_section(&ini, section), key);
    if (entry) {
        Span indent = indent_of(draft, entry), lines = {indent.start, line_end(entry->typed.end)};
        Buffer kept = {0};
        keep_comments(&kept, (Span){entry->joined.size ? entry->typed.start : entry->typed.end, lines.end}, indent);
        lines.end += !kept.size && *lines.end;
        draft_splice(draft, lines, kept.size ? kept.data + 1 : "");
        buffer_free(&kept);
    }
    ini_free(&ini);
}
