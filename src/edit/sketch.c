/* The cells of a sketch. */
#include "scurry/sketch.h"

#include <stdlib.h>
#include <string.h>

#include "scurry/map_text.h"
#include "scurry/mem.h"

static int least(int a, int b)
{
    return a < b ? a : b;
}

Block block_between(Cell a, Cell b)
{
    return (Block){least(a.column, b.column), least(a.row, b.row), abs(a.column - b.column) + 1,
                   abs(a.row - b.row) + 1};
}

bool block_holds(Block block, Cell cell)
{
    return cell.column >= block.column && cell.column < block.column + block.columns && cell.row >= block.row &&
           cell.row < block.row + block.rows;
}

static Sketch blank(int columns, int rows)
{
    return (Sketch){columns, rows, mem_alloc((size_t)columns * (size_t)rows, sizeof(uint32_t))};
}

static uint32_t *cell_at(const Sketch *sketch, int column, int row)
{
    return &sketch->cells[row * sketch->columns + column];
}

Sketch sketch_copy(const Sketch *sketch)
{
    Sketch copy = blank(sketch->columns, sketch->rows);
    if (sketch->cells)
        memcpy(copy.cells, sketch->cells, (size_t)sketch->columns * (size_t)sketch->rows * sizeof(uint32_t));
    copy.bottom_line = sketch->bottom_line;
    copy.grounded = sketch->grounded;
    return copy;
}

void sketch_free(Sketch *sketch)
{
    free(sketch->cells);
    *sketch = (Sketch){0};
}

uint32_t sketch_glyph(const Sketch *sketch, Cell cell)
{
    uint32_t typed =
        block_holds((Block){0, 0, sketch->columns, sketch->rows}, cell) ? *cell_at(sketch, cell.column, cell.row) : 0;
    return typed && typed != ' ' && typed != 0xA0 ? typed : GLYPH_AIR;
}

const ItemType *glyph_type(const Rules *rules, uint32_t glyph)
{
    return glyph < 0x80 && rules_enemy_of_glyph(rules, (char)glyph) < 0 ? item_type_of_glyph((char)glyph) : NULL;
}

bool glyph_is_known(const Rules *rules, uint32_t glyph)
{
    return glyph < 0x80 && (item_type_of_glyph((char)glyph) || rules_enemy_of_glyph(rules, (char)glyph) >= 0);
}

static void replace_cells(Sketch *sketch, Sketch with)
{
    free(sketch->cells);
    sketch->cells = with.cells;
    sketch->columns = with.columns;
    sketch->rows = with.rows;
}

/* How much of an insertion or a deletion at `*at` can be done to a side of this length. */
static int allowed(int *at, int count, int length, int most)
{
    *at = least(*at, length);
    return count > 0 ? least(count, most - length) : -least(least(-count, length - *at), length ? length - 1 : 0);
}

int sketch_insert_columns(Sketch *sketch, int at, int count)
{
    count = allowed(&at, count, sketch->columns, CHUNK_MAX_COLUMNS);
    Sketch out = blank(sketch->columns + count, sketch->rows ? sketch->rows : count > 0);
    for (int row = 0; row < out.rows; row++) {
        /* A line that ends before the place stays short. */
        bool reaches = row < sketch->rows && sketch->columns && *cell_at(sketch, least(at, sketch->columns - 1), row);
        for (int column = 0; column < out.columns; column++) {
            bool is_new = column >= at && column < at + count;
            *cell_at(&out, column, row) = !is_new   ? *cell_at(sketch, column < at ? column : column - count, row)
                                          : !row    ? GLYPH_GROUND
                                          : reaches ? GLYPH_AIR
                                                    : 0;
        }
    }
    replace_cells(sketch, out);
    return abs(count);
}

int sketch_insert_rows(Sketch *sketch, int at, int count)
{
    count = allowed(&at, count, sketch->rows, CHUNK_MAX_ROWS);
    Sketch out = blank(sketch->columns, sketch->rows + count);
    for (int row = 0; row < out.rows; row++)
        for (int column = 0; column < out.columns; column++)
            *cell_at(&out, column, row) =
                row >= at && row < at + count ? GLYPH_AIR : *cell_at(sketch, column, row < at ? row : row - count);
    replace_cells(sketch, out);
    return abs(count);
}

static void grow_to(Sketch *sketch, int columns, int rows)
{
    if (least(columns, CHUNK_MAX_COLUMNS) > sketch->columns)
        sketch_insert_columns(sketch, sketch->columns, columns - sketch->columns);
    if (least(rows, CHUNK_MAX_ROWS) > sketch->rows)
        sketch_insert_rows(sketch, sketch->rows, rows - sketch->rows);
}

void sketch_put(Sketch *sketch, Cell cell, uint32_t glyph)
{
    if (sketch_glyph(sketch, cell) == glyph || !block_holds((Block){0, 0, CHUNK_MAX_COLUMNS, CHUNK_MAX_ROWS}, cell))
        return;
    grow_to(sketch, cell.column + 1, cell.row + 1);
    *cell_at(sketch, cell.column, cell.row) = glyph;
}

/* From the far corner, so that the map grows once. */
void sketch_fill(Sketch *sketch, Block block, uint32_t glyph)
{
    for (int row = block.row + block.rows - 1; row >= block.row; row--)
        for (int column = block.column + block.columns - 1; column >= block.column; column--)
            sketch_put(sketch, (Cell){column, row}, glyph);
}

static int run_from(const Sketch *sketch, Cell cell, int columns, int rows)
{
    int length = 0;
    while (sketch_glyph(sketch, (Cell){cell.column + (length + 1) * columns, cell.row + (length + 1) * rows}) ==
           sketch_glyph(sketch, cell))
        length++;
    return length;
}

Block sketch_thing(const Sketch *sketch, const Rules *rules, Cell cell)
{
    const ItemType *type = glyph_type(rules, sketch_glyph(sketch, cell));
    if (type == item_type_air() || type == item_type_ground())
        return (Block){0};
    bool wide = type && ((type->join & JOIN_ROW) || type->contact == CONTACT_FLOOR),
         tall = type && (type->join & JOIN_COLUMN);
    Cell low = {cell.column - (wide ? run_from(sketch, cell, -1, 0) : 0),
                cell.row - (tall ? run_from(sketch, cell, 0, -1) : 0)};
    Cell high = {cell.column + (wide ? run_from(sketch, cell, 1, 0) : 0),
                 cell.row + (tall ? run_from(sketch, cell, 0, 1) : 0)};
    return block_between(low, high);
}

Sketch sketch_part(const Sketch *sketch, Block block)
{
    Sketch part = blank(block.columns, block.rows);
    part.grounded = block.row == 0;
    for (int row = 0; row < block.rows; row++)
        for (int column = 0; column < block.columns; column++)
            *cell_at(&part, column, row) = sketch_glyph(sketch, (Cell){block.column + column, block.row + row});
    return part;
}

void sketch_paste(Sketch *sketch, const Sketch *part, Cell corner, bool whole)
{
    if (whole)
        grow_to(sketch, corner.column + part->columns, 1);
    for (int column = part->columns - 1; column >= 0; column--)
        for (int row = part->rows - 1; row >= 0; row--) {
            uint32_t glyph = sketch_glyph(part, (Cell){column, row});
            if (whole || glyph != GLYPH_AIR)
                sketch_put(sketch, (Cell){corner.column + column, corner.row + row}, glyph);
        }
}

Chunk sketch_rough_chunk(const Sketch *sketch, const Rules *rules)
{
    Chunk chunk = {
        .file = "", .columns = sketch->columns ? sketch->columns : 1, .rows = sketch->rows ? sketch->rows : 1};
    chunk.glyphs = mem_alloc((size_t)chunk.columns * (size_t)chunk.rows + 1, 1);
    for (int row = 0; row < chunk.rows; row++)
        for (int column = 0; column < chunk.columns; column++) {
            uint32_t glyph = sketch_glyph(sketch, (Cell){column, row});
            chunk.glyphs[row * chunk.columns + column] = (char)(glyph_is_known(rules, glyph) ? glyph : GLYPH_AIR);
        }
    map_rough_out(rules, &chunk);
    return chunk;
}
