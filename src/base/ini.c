#include "scurry/ini.h"

#include <stdlib.h>
#include <string.h>

typedef struct Parser {
    Ini ini;
    Diag *diag;
    Span line;
    int line_number, key_count;
    int section; /* the open one, or -1 */
} Parser;

/* Word processors and phones turn straight quotes into curly ones. */
static const struct {
    const char *open, *close;
} quotes[] = {{"\"", "\""}, {"'", "'"}, {"\xE2\x80\x9C", "\xE2\x80\x9D"}, {"\xE2\x80\x98", "\xE2\x80\x99"}};

static Place place_at(const Parser *parser, const char *at)
{
    return (Place){parser->ini.file, parser->line_number, text_column(parser->line.start, at)};
}

static bool starts_with(Span text, const char *prefix)
{
    return span_size(text) >= strlen(prefix) && memcmp(text.start, prefix, strlen(prefix)) == 0;
}

static const char *find_any(Span text, const char *characters)
{
    while (text.start < text.end && !strchr(characters, *text.start))
        text.start++;
    return text.start;
}

static bool is_blank_or_comment(Span text)
{
    text = span_trim(text);
    return find_any(text, ";#") == text.start;
}

/* If `text` begins with a quoted piece, gives what is inside the quotes and what follows them. */
static bool split_quoted(Span text, Span *inside, Span *after)
{
    for (int i = 0; i < COUNT_OF(quotes); i++) {
        if (!starts_with(text, quotes[i].open))
            continue;
        const char *start = text.start + strlen(quotes[i].open);
        for (Span rest = {start, text.end}; rest.start < rest.end; rest.start++)
            if (starts_with(rest, quotes[i].close)) {
                *inside = (Span){start, rest.start};
                *after = (Span){rest.start + strlen(quotes[i].close), text.end};
                return true;
            }
    }
    return false;
}

/* "#ff8800" is a colour and not a comment. */
static bool starts_with_colour(Span text)
{
    if (!starts_with(text, "#"))
        return false;
    Span word = {text.start + 1, find_any((Span){text.start + 1, text.end}, " \t;#")};
    size_t digits = 0;
    while (digits < span_size(word) && strchr("0123456789abcdefABCDEF", word.start[digits]))
        digits++;
    return digits == span_size(word) && (digits == 6 || digits == 8);
}

static Span bare_value(Span text)
{
    Span inside, after;
    text = span_trim(text);
    if (split_quoted(text, &inside, &after) && is_blank_or_comment(after))
        return span_trim(inside);
    Span searched = {text.start + starts_with_colour(text), text.end};
    return span_trim((Span){text.start, find_any(searched, ";#")});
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
    const char *close = find_any(text, "]");
    if (close == text.end)
        diag_error(parser->diag, place_at(parser, text.end), "this section heading lacks its closing ']'");
    else if (!is_blank_or_comment((Span){close + 1, text.end}))
        diag_error(parser->diag, place_at(parser, close + 1), "only a comment may follow a section heading");
    open_section(parser, span_trim((Span){text.start + 1, close}), place_at(parser, text.start));
}

static void parse_entry(Parser *parser, Span text)
{
    const char *equals = find_any(text, "=;#");
    if (equals == text.end || *equals != '=' || equals == text.start) {
        diag_error(parser->diag, place_at(parser, text.start), "expected 'key = value' or '[section]', not '%s'",
                   text_excerpt(text).text);
        return;
    }
    IniEntry entry = {.key = span_trim((Span){text.start, equals}), .value = bare_value((Span){equals + 1, text.end})};
    entry.key_place = place_at(parser, entry.key.start);
    entry.value_place = place_at(parser, entry.value.start);
    if (parser->section < 0)
        open_section(parser, (Span){text.start, text.start}, entry.key_place);
    IniSection *section = &parser->ini.sections[parser->section];
    char *key = span_copy(entry.key);
    const IniEntry *first = ini_entry(section, key);
    free(key);
    if (first)
        diag_error(parser->diag, entry.key_place, "'%s' is set twice (first on line %d); remove one of them",
                   text_excerpt(entry.key).text, first->key_place.line);
    else
        *MEM_PUSH(section->entries, section->entry_count) = entry;
    parser->key_count++;
}

/* The body runs up to the next line that starts with '['. */
static void take_body(Parser *parser, Span *rest)
{
    IniSection *section = &parser->ini.sections[parser->section];
    Span body = {rest->start, rest->start}, line;
    Place heading = place_at(parser, span_trim(parser->line).start);
    for (Span ahead = *rest; span_next_line(&ahead, &line) && !starts_with(span_trim(line), "["); *rest = ahead) {
        body.end = line.end;
        parser->line_number++;
    }
    if (section->body.start)
        diag_error(parser->diag, heading, "[%s] appears twice (first on line %d); remove one of them",
                   text_excerpt(section->name).text, section->place.line);
    else
        section->body = body;
}

Ini ini_parse(const char *file, const char *text, const char *raw_section, Diag *diag)
{
    Parser parser = {.ini = {.file = file}, .diag = diag, .section = -1};
    for (Span rest = span_of(text); span_next_line(&rest, &parser.line);) {
        parser.line_number++;
        Span line = span_trim(parser.line);
        if (is_blank_or_comment(line))
            continue;
        if (parser.key_count == INI_MAX_KEYS || parser.ini.section_count == INI_MAX_SECTIONS) {
            diag_error(diag, place_at(&parser, line.start), "past the limit of %d keys or %d sections in one file",
                       INI_MAX_KEYS, INI_MAX_SECTIONS);
            break;
        }
        if (*line.start != '[') {
            parse_entry(&parser, line);
            continue;
        }
        parse_heading(&parser, line);
        if (raw_section && span_is(parser.ini.sections[parser.section].name, raw_section))
            take_body(&parser, &rest);
    }
    return parser.ini;
}

void ini_free(Ini *ini)
{
    for (int i = 0; i < ini->section_count; i++)
        free(ini->sections[i].entries);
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

Place ini_place_within(const IniEntry *entry, const char *at)
{
    Place place = entry->value_place;
    place.column += text_column(entry->value.start, at) - 1;
    return place;
}

bool ini_next_item(Span *rest, Span *item)
{
    if (!span_next_word(rest, ",", item))
        return false;
    split_quoted((Span){item->start, rest->end}, item, rest);
    return true;
}
