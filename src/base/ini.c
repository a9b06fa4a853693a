#include "scurry/ini.h"

#include <stdlib.h>
#include <string.h>

#include "ini_value.h"

typedef struct Parser {
    Ini ini;
    Diag *diag;
    Span line;
    int line_number, key_count;
    int section; /* the open one, or -1 */
    const char *raw_section;
    bool wraps;
    IniEntry *last; /* the entry that the next line may go on with, or NULL */
    Span last_part; /* of its value, as typed */
    int last_line;
} Parser;

static Place place_at(const Parser *parser, const char *at)
{
    return (Place){parser->ini.file, parser->line_number, text_column(parser->line.start, at)};
}

static int find_section(const Ini *ini, const char *name)
{
    for (int i = 0; i < ini->section_count; i++)
        if (span_is(ini->sections[i].name, name))
            return i;
    return -1;
}

static void open_section(Parser *parser, Span name, Place place)
{
    char *word = span_copy(name);
    parser->section = find_section(&parser->ini, word);
    free(word);
    if (parser->section >= 0)
        return;
    parser->section = parser->ini.section_count;
    *MEM_PUSH(parser->ini.sections, parser->ini.section_count) = (IniSection){.name = name, .place = place};
}

static void parse_heading(Parser *parser, Span text)
{
    const char *close = span_find_any(text, "]");
    if (close == text.end)
        diag_error(parser->diag, place_at(parser, text.end), "this section heading lacks its closing ']'");
    else if (!ini_is_blank_or_comment((Span){close + 1, text.end}))
        diag_error(parser->diag, place_at(parser, close + 1), "only a comment may follow a section heading");
    open_section(parser, span_trim((Span){text.start + 1, close}), place_at(parser, text.start));
}

static bool goes_on(const Parser *parser, Span text)
{
    if (!parser->last || !parser->wraps || span_find_any(text, "=") < ini_without_comment(text).end)
        return false;
    Span part = parser->last_part;
    return part.start == part.end || strchr(",\\", part.end[-1]) ||
           place_at(parser, text.start).column > parser->last->key_place.column;
}

/* Line ends and indentation are kept, so that each item still has its place. */
static void join_line(Parser *parser, Span text)
{
    IniEntry *entry = parser->last;
    Buffer *joined = &entry->joined;
    if (!joined->size) {
        entry->value_place.column -= parser->last_part.start < entry->value.start; /* its quote is back */
        buffer_append(joined, parser->last_part.start, span_size(parser->last_part));
    }
    if (joined->size && joined->data[joined->size - 1] == '\\')
        joined->size--;
    for (; parser->last_line < parser->line_number; parser->last_line++)
        buffer_append(joined, "\n", 1);
    parser->last_part = ini_without_comment(text);
    entry->typed.end = parser->last_part.end;
    buffer_append(joined, parser->line.start, (size_t)(parser->last_part.end - parser->line.start));
    entry->value = (Span){joined->data, joined->data + joined->size};
}

static void parse_entry(Parser *parser, Span text)
{
    const char *equals = span_find_any(text, "=;#");
    bool follows_entry = parser->last && parser->wraps;
    parser->last = NULL;
    if (equals == text.end || *equals != '=' || equals == text.start) {
        diag_error(parser->diag, place_at(parser, text.start), "expected 'key = value' or '[section]', not '%s'%s",
                   text_excerpt(text).text, follows_entry ? "; indent a line that goes on with a list" : "");
        return;
    }
    IniEntry entry = {.key = span_trim((Span){text.start, equals})};
    ini_take_value(&entry, (Span){equals + 1, text.end});
    entry.key_place = place_at(parser, entry.key.start);
    entry.value_place = place_at(parser, entry.value.start);
    if (parser->section < 0)
        open_section(parser, (Span){text.start, text.start}, entry.key_place);
    IniSection *section = &parser->ini.sections[parser->section];
    char *key = span_copy(entry.key);
    const IniEntry *first = ini_entry(section, key);
    free(key);
    parser->key_count++;
    if (first) {
        diag_error(parser->diag, entry.key_place, "'%s' is set twice (first on line %d); remove one of them",
                   text_excerpt(entry.key).text, first->key_place.line);
        return;
    }
    parser->last = MEM_PUSH(section->entries, section->entry_count);
    *parser->last = entry;
    parser->last->typed = parser->last_part = ini_without_comment((Span){equals + 1, text.end});
    parser->last_line = parser->line_number;
}

/* The body runs up to the next line that starts with '['. */
static void take_body(Parser *parser, Span *rest)
{
    IniSection *section = &parser->ini.sections[parser->section];
    Span body = {rest->start, rest->start}, line;
    Place heading = place_at(parser, span_trim(parser->line).start);
    for (Span ahead = *rest; span_next_line(&ahead, &line) && !span_starts_with(span_trim(line), "["); *rest = ahead) {
        body.end = line.end;
        parser->line_number++;
    }
    if (section->body.start)
        diag_error(parser->diag, heading, "[%s] appears twice (first on line %d); remove one of them",
                   text_excerpt(section->name).text, section->place.line);
    else
        section->body = body;
}

static Ini parse(Parser parser, const char *text)
{
    parser.section = -1;
    for (Span rest = span_of(text); span_next_line(&rest, &parser.line);) {
        parser.line_number++;
        Span line = span_trim(parser.line);
        if (ini_is_blank_or_comment(line))
            continue;
        if (parser.key_count == INI_MAX_KEYS || parser.ini.section_count == INI_MAX_SECTIONS) {
            diag_error(parser.diag, place_at(&parser, line.start),
                       "past the limit of %d keys or %d sections in one file", INI_MAX_KEYS, INI_MAX_SECTIONS);
            break;
        }
        if (*line.start != '[') {
            (goes_on(&parser, line) ? join_line : parse_entry)(&parser, line);
            continue;
        }
        parser.last = NULL;
        parse_heading(&parser, line);
        if (parser.raw_section && span_is(parser.ini.sections[parser.section].name, parser.raw_section))
            take_body(&parser, &rest);
    }
    return parser.ini;
}

Ini ini_parse(const char *file, const char *text, const char *raw_section, Diag *diag)
{
    return parse((Parser){.ini = {.file = file}, .diag = diag, .raw_section = raw_section, .wraps = true}, text);
}

Ini ini_parse_stored(const char *file, const char *text, Diag *diag)
{
    return parse((Parser){.ini = {.file = file}, .diag = diag}, text);
}

void ini_free(Ini *ini)
{
    for (int i = 0; i < ini->section_count; i++) {
        for (int j = 0; j < ini->sections[i].entry_count; j++)
            buffer_free(&ini->sections[i].entries[j].joined);
        free(ini->sections[i].entries);
    }
    free(ini->sections);
    *ini = (Ini){0};
}

const IniSection *ini_section(const Ini *ini, const char *name)
{
    int index = find_section(ini, name);
    return index < 0 ? NULL : &ini->sections[index];
}

const IniEntry *ini_entry(const IniSection *section, const char *key)
{
    for (int i = 0; section && i < section->entry_count; i++)
        if (span_is(section->entries[i].key, key))
            return &section->entries[i];
    return NULL;
}

Place ini_place(const Ini *ini, const char *section, const char *key)
{
    const IniSection *found = ini_section(ini, section);
    const IniEntry *entry = ini_entry(found, key);
    return entry ? entry->value_place : found ? found->place : (Place){ini->file, 1, 1};
}
