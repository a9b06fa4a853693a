/* From a chunk's cells to the boxes that the hero touches, and the index that finds those nearby. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "loaders.h"

typedef struct Builder {
    const Rules *rules;
    Chunk *chunk;
    char *left; /* the cells that no item covers yet */
} Builder;

static char *cell_left(const Builder *builder, int column, int row)
{
    return &builder->left[row * builder->chunk->columns + column];
}

/* Whether `row` has a run of the glyph exactly where the item is. Only such runs merge upwards, so that no top
 * surface is ever cut in two. */
static bool run_matches(const Builder *builder, const Item *item, int row, char glyph)
{
    int end = item->column + item->columns;
    for (int column = item->column; column < end; column++)
        if (*cell_left(builder, column, row) != glyph)
            return false;
    return item->kind != ITEM_GROUND || end == builder->chunk->columns || *cell_left(builder, end, row) != glyph;
}

static void grow(const Builder *builder, Item *item, char glyph)
{
    const Chunk *chunk = builder->chunk;
    bool wide = item->kind == ITEM_GROUND || item->kind == ITEM_LEDGE;
    bool tall = item->kind == ITEM_GROUND || item->kind == ITEM_ROCK || item->kind == ITEM_HANGING_ROCK;
    while (wide && item->column + item->columns < chunk->columns &&
           *cell_left(builder, item->column + item->columns, item->row) == glyph)
        item->columns++;
    while (tall && item->row + item->rows < chunk->rows && run_matches(builder, item, item->row + item->rows, glyph))
        item->rows++;
    for (int row = item->row; row < item->row + item->rows; row++)
        memset(cell_left(builder, item->column, row), '.', (size_t)item->columns);
}

static double vine_top(const Chunk *chunk, const Item *item)
{
    for (int row = item->row + item->rows; row < chunk->rows; row++) {
        char glyph = chunk_cell(chunk, item->column, row);
        if (glyph == '#' || glyph == '=' || glyph == 'V')
            return (row - 1.0) * CELL_PX;
    }
    return CHUNK_SKY_PX;
}

static Box box_of(const Builder *builder, const Item *item)
{
    const Tuning *tuning = &builder->rules->tuning;
    double left = (double)item->column * CELL_PX, bottom = (item->row - 1.0) * CELL_PX;
    double right = left + item->columns * CELL_PX, top = bottom + item->rows * CELL_PX;
    double x = (left + right) / 2, y = (bottom + top) / 2, inset = tuning->boxes.rock_inset_px;
    double half = (item->kind == ITEM_GEM ? tuning->boxes.gem_px : tuning->boxes.coin_px) / 2;
    double cap = tuning->boards[item->board].width_px / 2;
    switch (item->kind) {
    case ITEM_GROUND:
        return (Box){left, item->row ? bottom : -CHUNK_BEDROCK_PX, right, top};
    case ITEM_LEDGE:
        return (Box){left, y, right, top};
    case ITEM_ROCK:
        return (Box){left + inset, bottom, right - inset, top - inset};
    case ITEM_HANGING_ROCK:
        return (Box){left + inset, bottom + fmin(inset, tuning->hero.height_px / 2 - CELL_PX / 2.0), right - inset,
                     vine_top(builder->chunk, item)};
    case ITEM_BOARD:
        return (Box){x - cap, bottom, x + cap, bottom + tuning->boxes.board_height_px};
    default:
        return (Box){x - half, y - half, x + half, y + half};
    }
}

static bool add_cell(const Builder *builder, int column, int row, Diag *diag)
{
    Chunk *chunk = builder->chunk;
    char cell = *cell_left(builder, column, row);
    if (cell == '.')
        return true;
    const Glyph *glyph = glyph_find(cell);
    if (glyph ? chunk->item_count == CHUNK_MAX_ITEMS : chunk->spawn_count == CHUNK_MAX_ENEMIES) {
        diag_error(diag, chunk_place(chunk, column, row), "past the limit of %d %s in one chunk; split it",
                   glyph ? CHUNK_MAX_ITEMS : CHUNK_MAX_ENEMIES, glyph ? "objects" : "enemies");
        return false;
    }
    if (!glyph) {
        chunk->spawns[chunk->spawn_count++] = (Spawn){glyph_enemy(builder->rules, cell), column, row};
        return true;
    }
    Item item = {glyph->kind, glyph->board, column, row, .columns = 1, .rows = 1};
    grow(builder, &item, cell);
    item.box = box_of(builder, &item);
    *MEM_PUSH(chunk->items, chunk->item_count) = item;
    return true;
}

static int column_at(const Chunk *chunk, double x)
{
    return x < 0 ? 0 : x >= chunk_width_px(chunk) ? chunk->columns - 1 : (int)(x / CELL_PX);
}

/* A counting sort: near_starts[c] to near_starts[c + 1] is column c's part of near_items. */
static void index_items(Chunk *chunk)
{
    int *starts = chunk->near_starts = mem_alloc((size_t)chunk->columns + 2, sizeof(int));
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < chunk->item_count; i++) {
            int last = column_at(chunk, chunk->items[i].box.right + CHUNK_REACH_PX);
            for (int column = column_at(chunk, chunk->items[i].box.left - CHUNK_REACH_PX); column <= last; column++) {
                if (pass == 0)
                    starts[column + 2]++;
                else
                    chunk->near_items[starts[column + 1]++] = i;
            }
        }
        for (int column = 0; pass == 0 && column < chunk->columns; column++)
            starts[column + 2] += starts[column + 1];
        if (pass == 0)
            chunk->near_items = mem_alloc((size_t)starts[chunk->columns + 1], sizeof(int));
    }
}

const int *chunk_near(const Chunk *chunk, double x, int *count)
{
    const int *start = &chunk->near_starts[column_at(chunk, x)];
    *count = start[1] - start[0];
    return &chunk->near_items[start[0]];
}

bool items_build(const Rules *rules, Chunk *chunk, Diag *diag)
{
    Builder builder = {rules, chunk, mem_string(chunk->cells)};
    bool ok = true;
    for (int column = 0; ok && column < chunk->columns; column++)
        for (int row = 0; ok && row < chunk->rows; row++)
            ok = add_cell(&builder, column, row, diag);
    free(builder.left);
    if (ok)
        index_items(chunk);
    return ok;
}
