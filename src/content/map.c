/* The [map] section of a chunk: glyphs in, a grid of cells out. */
#include <stdlib.h>
#include <string.h>

#include "loaders.h"

static const Glyph glyphs[] = {
    {'#', ITEM_GROUND, .meaning = "ground"},
    {'=', ITEM_LEDGE, .meaning = "a ledge"},
    {'o', ITEM_COIN, .meaning = "a coin"},
    {'*', ITEM_GEM, .meaning = "a gem"},
    {'R', ITEM_ROCK, .meaning = "a rock"},
    {'V', ITEM_HANGING_ROCK, .meaning = "a hanging rock"},
    {'m', ITEM_BOARD, BOARD_NORMAL, "a board"},
    {'M', ITEM_BOARD, BOARD_GIANT, "a giant board"},
    {'^', ITEM_BOARD, BOARD_SPRING, "a spring board"},
    {'>', ITEM_BOARD, BOARD_SPRINT, "a sprint board"},
};

const Glyph *glyph_find(char glyph)
{
    for (int i = 0; i < COUNT_OF(glyphs); i++)
        if (glyphs[i].glyph == glyph)
            return &glyphs[i];
    return NULL;
}

int glyph_enemy(const Rules *rules, char glyph)
{
    for (int i = 0; i < rules->enemy_count; i++)
        if (rules->enemies[i].glyph[0] == glyph)
            return i;
    return -1;
}

static bool is_known(const Rules *rules, uint32_t character)
{
    return character < 0x80 &&
           (character == '.' || glyph_find((char)character) || glyph_enemy(rules, (char)character) >= 0);
}

/* The other letter case, else a look-alike, else air. */
static char nearest_glyph(const Rules *rules, uint32_t character)
{
    static const char *const alike[] = {"o0QcC@$", "=-_~", "#xX%&8", "RPKAn", "VUuYyT|!", "*+", "><", "mN"};
    uint32_t flipped = character ^ 0x20U;
    if ((flipped | 0x20U) >= 'a' && (flipped | 0x20U) <= 'z' && is_known(rules, flipped))
        return (char)flipped;
    for (int i = 0; character < 0x80 && i < COUNT_OF(alike); i++)
        if (strchr(alike[i], (int)character))
            return alike[i][0];
    return character == 0x43E || character == 0x3BF ? 'o' : '.';
}

static char read_cell(const Rules *rules, Span *rest, Place place, Diag *diag)
{
    Span typed = *rest;
    uint32_t character = text_next_character(&rest->start, rest->end);
    typed.end = rest->start;
    if (is_known(rules, character))
        return (char)character;
    if (character == ';') {
        diag_error(diag, place, "a comment cannot stand inside the map; put it on a line above or below");
        rest->start = rest->end;
    } else if (character == '\t') {
        diag_error(diag, place, "a tab inside the map has no fixed width; use '.' or spaces");
    } else if (character != ' ' && character != 0xA0) {
        char near = nearest_glyph(rules, character);
        const Glyph *glyph = glyph_find(near);
        diag_error(diag, place, "unknown glyph '%s'; did you mean '%c' (%s)?", text_excerpt(typed).text, near,
                   glyph         ? glyph->meaning
                   : near == '.' ? "air"
                                 : rules->enemies[glyph_enemy(rules, near)].name);
    }
    return '.';
}

/* '#' is ground too, so it starts a comment only where the line could be no row: a short mark, and after it more
 * that is no glyph than is ground. A longer run of '#' is a row, whatever mistake follows it. */
static bool is_comment(const Rules *rules, Span line)
{
    enum { LONGEST_MARK = 3 };
    const char *mark = line.start;
    while (line.start < line.end && *line.start == '#')
        line.start++;
    if (line.start == mark || line.start - mark > LONGEST_MARK)
        return *mark == ';';
    bool spaced = line.start < line.end && *line.start == ' ';
    int strange = 0, ground = 0;
    while (line.start < line.end) {
        uint32_t character = text_next_character(&line.start, line.end);
        strange += character > ' ' && !is_known(rules, character);
        ground += character == '#';
    }
    return strange > (spaced ? 0 : 1) + ground;
}

static bool is_margin(const Rules *rules, Span line)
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

/* Narrows the body to its rows, and notes their number, their width and the line of the last. */
static Span measure(const IniSection *section, const Rules *rules, Chunk *chunk)
{
    Span rows = {0}, line;
    int number = section->place.line, first = 0;
    for (Span rest = section->body; span_next_line(&rest, &line);) {
        number++;
        if (is_margin(rules, line))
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
    Span rest = measure(section, rules, chunk), line;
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
    chunk->cells = memset(mem_alloc(size + 1, 1), '.', size);
    for (int row = chunk->rows - 1; span_next_line(&rest, &line); row--) {
        line = without_trailing_spaces(line);
        for (int column = 0; line.start < line.end; column++)
            chunk->cells[row * chunk->columns + column] =
                read_cell(rules, &line, chunk_place(chunk, column, row), diag);
    }
    return diag->errors == errors;
}
