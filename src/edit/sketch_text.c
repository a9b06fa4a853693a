/* A sketch from and to the [map] section of a text. */
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "scurry/map_text.h"
#include "scurry/mem.h"
#include "scurry/sketch.h"

/* `rows` gets where they stand; if there are none, the end of the heading's line; and NULLs if there is no heading. */
static bool read_map(const char *text, const Rules *rules, Sketch *out, Span *rows)
{
    Ini ini = ini_parse("", text, "map", DIAG_IGNORED);
    const IniSection *section = ini_section(&ini, "map");
    Chunk size = {0};
    *rows = section ? map_measure(section, rules, &size) : (Span){0};
    if (section && !size.rows)
        rows->start = rows->end = section->name.end + strcspn(section->name.end, "\n");
    ini_free(&ini);

    *out = (Sketch){0};
    if (size.columns > CHUNK_MAX_COLUMNS || size.rows > CHUNK_MAX_ROWS)
        return false;
    *out = (Sketch){size.columns, size.rows, mem_alloc((size_t)size.columns * (size_t)size.rows, sizeof(uint32_t)),
                    size.bottom_line};
    Span rest = *rows, line;
    for (int row = size.rows - 1; row >= 0 && span_next_line(&rest, &line); row--)
        for (int column = 0; column < size.columns && line.start < line.end; column++)
            out->cells[row * size.columns + column] = text_next_character(&line.start, line.end);
    return true;
}

bool sketch_read(const char *text, const Rules *rules, Sketch *out)
{
    return read_map(text, rules, out, &(Span){0});
}

static uint32_t *row_of(const Sketch *sketch, int row)
{
    return sketch->cells + (ptrdiff_t)row * sketch->columns;
}

static void spell_row(const Sketch *sketch, int row, Buffer *text)
{
    const uint32_t *cells = row_of(sketch, row);
    int end = sketch->columns;
    while (end && !cells[end - 1])
        end--;
    for (int column = 0; column < end; column++) {
        utf8proc_uint8_t bytes[4];
        utf8proc_ssize_t size =
            utf8proc_encode_char(cells[column] ? (utf8proc_int32_t)cells[column] : item_type_air()->glyph, bytes);
        buffer_append(text, bytes, (size_t)size);
    }
}

static bool is_margin(const Sketch *sketch, const Rules *rules, int row)
{
    Buffer line = {0};
    buffer_append(&line, "", 0);
    spell_row(sketch, row, &line);
    bool margin = map_is_margin(rules, span_of(line.data));
    buffer_free(&line);
    return margin;
}

static void spell_out(Sketch *sketch, int column, int row)
{
    row_of(sketch, row)[column] = sketch_glyph(sketch, (Cell){column, row});
}

/* Makes the outer rows and the last column such that the reader finds them. Gives the columns that it put in front. */
static int shore_up(Sketch *sketch, const Rules *rules)
{
    enum { MOST_LEAD = 3 };
    int lead = 0;
    if (is_margin(sketch, rules, 0))
        spell_out(sketch, 0, 0);
    while (lead < MOST_LEAD && is_margin(sketch, rules, 0) && sketch_insert_columns(sketch, 0, 1))
        lead++;
    if (is_margin(sketch, rules, sketch->rows - 1))
        spell_out(sketch, 0, sketch->rows - 1);
    if (is_margin(sketch, rules, sketch->rows - 1))
        sketch_insert_rows(sketch, sketch->rows, 1);

    int last = sketch->columns - 1;
    bool reached = false;
    for (int row = 0; row < sketch->rows; row++)
        reached |= row_of(sketch, row)[last] && row_of(sketch, row)[last] != ' ';
    if (!reached)
        spell_out(sketch, last, 0);
    return lead;
}

static bool is_same_row(const Sketch *a, const Sketch *b, int row)
{
    return a->columns == b->columns && row < a->rows && row < b->rows &&
           memcmp(row_of(a, row), row_of(b, row), (size_t)a->columns * sizeof(uint32_t)) == 0;
}

static char *text_with(const char *text, const Rules *rules, const Sketch *sketch)
{
    Sketch old;
    Span rows, lines[CHUNK_MAX_ROWS];
    if (!read_map(text, rules, &old, &rows))
        return NULL;
    Span rest = rows;
    for (int row = old.rows - 1; row >= 0; row--)
        span_next_line(&rest, &lines[row]);

    Buffer out = {0};
    if (rows.start)
        buffer_format(&out, "%.*s%s", (int)(rows.start - text), text, old.rows ? "" : "\n");
    else
        buffer_format(&out, "%s%s[map]\n", text, *text && !text_ends_with(text, "\n") ? "\n" : "");
    for (int row = sketch->rows - 1; row >= 0; row--) {
        if (is_same_row(sketch, &old, row))
            buffer_append(&out, lines[row].start, span_size(lines[row]));
        else
            spell_row(sketch, row, &out);
        buffer_append(&out, "\n", row > 0);
    }
    buffer_format(&out, "%s", rows.start ? rows.end : "\n");
    sketch_free(&old);
    return buffer_take(&out);
}

static bool reads_as(const char *text, const Rules *rules, const Sketch *sketch)
{
    Sketch read;
    bool same = sketch_read(text, rules, &read) && read.columns == sketch->columns && read.rows == sketch->rows;
    for (int row = 0; same && row < read.rows; row++)
        for (int column = is_same_row(&read, sketch, row) ? read.columns : 0; column < read.columns; column++)
            same &= sketch_glyph(&read, (Cell){column, row}) == sketch_glyph(sketch, (Cell){column, row});
    sketch_free(&read);
    return same;
}

int sketch_write(const Sketch *sketch, const Rules *rules, Draft *draft)
{
    if (!sketch->columns || !sketch->rows)
        return 0;
    Sketch sound = sketch_copy(sketch);
    int lead = shore_up(&sound, rules);
    char *text = text_with(draft->text, rules, &sound);
    if (text && reads_as(text, rules, &sound))
        draft_set_text(draft, text);
    else
        lead = SKETCH_REFUSED;
    free(text);
    sketch_free(&sound);
    return lead;
}
