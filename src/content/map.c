/* The [map] section of a chunk: text in, a grid of glyphs out. */
#include <stdlib.h>
#include <string.h>

#include "loaders.h"
#include "scurry/map_text.h"

/* What a character stands for in a map, such as "a coin", or NULL. An enemy's glyph comes before an item's. */
static const char *meaning_of(const Rules *rules, uint32_t character)
{
    if (character >= 0x80)
        return NULL;
    int enemy = rules_enemy_of_glyph(rules, (char)character);
    const ItemType *type = item_type_of_glyph((char)character);
    return enemy >= 0 ? rules->enemies[enemy].name : type ? type->name : NULL;
}

/* The other letter case, else a look-alike, else air. */
static char nearest_glyph(const Rules *rules, uint32_t character, const char *typed)
{
    uint32_t flipped = character ^ 0x20U;
    if ((flipped | 0x20U) >= 'a' && (flipped | 0x20U) <= 'z' && meaning_of(rules, flipped))
        return (char)flipped;
    for (const ItemType *type = item_types; type < item_types + ITEM_KIND_COUNT; type++)
        if (type->look_alikes && strstr(type->look_alikes, typed))
            return type->glyph;
    return item_type_air()->glyph;
}

static char read_cell(const Rules *rules, Span *rest, Place place, Diag *diag)
{
    const char *start = rest->start;
    uint32_t character = text_next_character(&rest->start, rest->end);
    if (meaning_of(rules, character))
        return (char)character;
    if (character == ';') {
        diag_error(diag, place, "a comment cannot stand inside the map; put it on a line above or below");
        rest->start = rest->end;
    } else if (character == '\t') {
        diag_error(diag, place, "a tab inside the map has no fixed width; use '.' or spaces");
    } else if (character != ' ' && character != 0xA0) {
        Excerpt typed = text_excerpt((Span){start, rest->start});
        char near = nearest_glyph(rules, character, typed.text);
        diag_error(diag, place, "unknown glyph '%s'; did you mean '%c' (%s)?", typed.text, near,
                   meaning_of(rules, (uint32_t)near));
    }
    return item_type_air()->glyph;
}

/* Later glyphs count as prose, so that no comment of an existing map turns into a row. */
static bool is_prose(const Rules *rules, uint32_t character)
{
    if (character <= ' ' || character >= 0x80)
        return character > ' ';
    const ItemType *type = item_type_of_glyph((char)character);
    return !(type && type->reserved) && rules_enemy_of_glyph(rules, (char)character) < 0;
}

/* '#' marks a comment in our files, and is ground too. Here it starts a comment only if there are at most three, and
 * the rest of the line has more prose than '#'. A longer run is a row, whatever mistake follows it. */
static bool is_comment(const Rules *rules, Span line)
{
    enum { LONGEST_MARK = 3 };
    const char *mark = line.start;
    while (line.start < line.end && *line.start == '#')
        line.start++;
    if (line.start == mark || line.start - mark > LONGEST_MARK)
        return *mark == ';';
    bool spaced = line.start < line.end && *line.start == ' ';
    int prose = 0, marks = 0;
    while (line.start < line.end) {
        uint32_t character = text_next_character(&line.start, line.end);
        prose += is_prose(rules, character);
        marks += character == '#';
    }
    return prose > (spaced ? 0 : 1) + marks;
}

bool map_is_margin(const Rules *rules, Span line)
{
    line = span_trim(line);
    return line.start == line.end || is_comment(rules, line);
}

static Span without_trailing_spaces(Span line)
{
    while (line.end > line.start && line.end[-1] == ' ')
        line.end--;
    return line;
}

Span map_measure(const IniSection *section, const Rules *rules, Chunk *chunk)
{
    Span rows = {0}, line;
    int number = section->place.line, first = 0;
    for (Span rest = section->body; span_next_line(&rest, &line);) {
        number++;
        if (map_is_margin(rules, line))
            continue;
        if (!first) {
            first = number;
            rows.start = line.start;
        }
        rows.end = line.end;
        chunk->bottom_line = number;
        chunk->rows = number - first + 1;
    }
    for (Span rest = rows; span_next_line(&rest, &line);) {
        int columns = text_column(line.start, without_trailing_spaces(line).end) - 1;
        chunk->columns = columns > chunk->columns ? columns : chunk->columns;
    }
    return rows;
}

bool map_read(const IniSection *section, const Rules *rules, Chunk *chunk, Diag *diag)
{
    int errors = diag->errors;
    Span rest = map_measure(section, rules, chunk), line;
    if (chunk->rows == 0) {
        diag_error(diag, section->place, "the map is empty; draw at least a row of ground, such as ########");
        return false;
    }
    if (chunk->rows > CHUNK_MAX_ROWS || chunk->columns > CHUNK_MAX_COLUMNS) {
        diag_error(diag, section->place, "the map is %d columns by %d rows; the limit is %d by %d", chunk->columns,
                   chunk->rows, CHUNK_MAX_COLUMNS, CHUNK_MAX_ROWS);
        return false;
    }
    size_t size = (size_t)chunk->rows * (size_t)chunk->columns;
    chunk->glyphs = memset(mem_alloc(size + 1, 1), item_type_air()->glyph, size);
    for (int row = chunk->rows - 1; span_next_line(&rest, &line); row--) {
        line = without_trailing_spaces(line);
        for (int column = 0; line.start < line.end; column++)
            chunk->glyphs[row * chunk->columns + column] =
                read_cell(rules, &line, chunk_place(chunk, column, row), diag);
    }
    return diag->errors == errors;
}
