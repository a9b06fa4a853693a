/* From a chunk's cells to the boxes that the hero touches, and the index that finds those nearby. */

#include <stdlib.h>
#include <string.h>

#include "loaders.h"
#include "scurry/map_text.h"

typedef struct Builder {
    const Rules *rules;
    Chunk *chunk;
    bool *covered; /* for each cell, whether an item has taken it in */
    bool rough;    /* as for map_rough_out() */
} Builder;

static int cell_index(const Chunk *chunk, int column, int row)
{
    return row * chunk->columns + column;
}

static bool can_join(const Builder *builder, const Item *item, int column, int row)
{
    const Chunk *chunk = builder->chunk;
    return column < chunk->columns && row < chunk->rows && chunk_cell(chunk, column, row) == item->type &&
           !builder->covered[cell_index(chunk, column, row)];
}

/* A row joins the one below only if it ends where that does, so that no top surface is ever cut in two. */
static bool can_join_row(const Builder *builder, const Item *item, int row)
{
    int end = item->column + item->columns;
    for (int column = item->column; column < end; column++)
        if (!can_join(builder, item, column, row))
            return false;
    return !(item->type->join & JOIN_ROW) || !can_join(builder, item, end, row);
}

static void grow(const Builder *builder, Item *item)
{
    while ((item->type->join & JOIN_ROW) && can_join(builder, item, item->column + item->columns, item->row))
        item->columns++;
    while ((item->type->join & JOIN_COLUMN) && can_join_row(builder, item, item->row + item->rows))
        item->rows++;
    for (int row = item->row; row < item->row + item->rows; row++)
        for (int column = item->column; column < item->column + item->columns; column++) {
            builder->covered[cell_index(builder->chunk, column, row)] = true;
            builder->chunk->owners[cell_index(builder->chunk, column, row)] = builder->chunk->item_count;
        }
}

static double hangs_from(const Chunk *chunk, const Item *item)
{
    for (int row = item->row + item->rows; row < chunk->rows; row++) {
        const ItemType *above = chunk_cell(chunk, item->column, row);
        if (item_is_floor(above) || above == item->type)
            return (row - 1.0) * CELL_PX;
    }
    return CHUNK_SKY_PX;
}

/* What stands on a slope, or on something that does, comes down from its cell to the surface. */
static double sink_of(const Chunk *chunk, int column, int row, int seat)
{
    for (int below = row - 1; below >= row - seat; below--) {
        const Item *item = chunk_item(chunk, column, below);
        if (item)
            return item->type->rise ? item->box.top - on_grid(item_top(item, (column + 0.5) * CELL_PX)) : item->sink_px;
    }
    return 0;
}

static Box box_of(const Builder *builder, const Item *item)
{
    const Tuning *tuning = &builder->rules->tuning;
    Box box = item_cells(item);
    if (item->type->box)
        box = item->type->box(box, (ItemNumbers){tuning, &tuning->items[item_kind(item->type)]});
    if (item->type->hangs)
        box.top = hangs_from(builder->chunk, item);
    return box;
}

static bool add_cell(const Builder *builder, int column, int row, Diag *diag)
{
    Chunk *chunk = builder->chunk;
    int cell = cell_index(chunk, column, row), enemy = rules_enemy_of_glyph(builder->rules, chunk->glyphs[cell]);
    Item item = {chunk_cell(chunk, column, row), column, row, .columns = 1, .rows = 1};
    if (enemy < 0 ? item.type == item_type_air() || builder->covered[cell] : builder->rough)
        return true;
    if (enemy < 0 ? chunk->item_count == CHUNK_MAX_ITEMS && !builder->rough : chunk->spawn_count == CHUNK_MAX_ENEMIES) {
        diag_error(diag, chunk_place(chunk, column, row), "past the limit of %d %s in one chunk; split it",
                   enemy < 0 ? CHUNK_MAX_ITEMS : CHUNK_MAX_ENEMIES, enemy < 0 ? "objects" : "enemies");
        return false;
    }
    if (enemy >= 0) {
        chunk->spawns[chunk->spawn_count++] = (Spawn){enemy, column, row, sink_of(chunk, column, row, 1)};
        return true;
    }
    grow(builder, &item);
    item.sink_px = sink_of(chunk, column, row, item.type->seat);
    item.box = box_of(builder, &item);
    *MEM_PUSH(chunk->items, chunk->item_count) = item;
    chunk->kinds_held |= BIT(item_kind(item.type));
    chunk->sloped |= item.type->rise != 0;
    const char *fault = item.type->fault ? item.type->fault(chunk, &item, &builder->rules->tuning) : NULL;
    if (fault)
        diag_error(diag, chunk_place(chunk, column, row), "%s", fault);
    return true;
}

/* A coin goes on the line of the nearest before it, in its own column or the last two, and at most two rows away. */
static void string_coins(Chunk *chunk)
{
    enum { REACH = 2 };
    for (int i = 0; i < chunk->item_count; i++) {
        Item *coin = &chunk->items[i];
        int least = INT32_MAX;
        coin->line = coin->type->is_coin ? i + 1 : 0;
        for (int k = i - 1; coin->line && k >= 0 && coin->column - chunk->items[k].column <= REACH; k--) {
            const Item *other = &chunk->items[k];
            int rows = abs(other->row - coin->row), distance = rows + coin->column - other->column;
            if (other->line && rows <= REACH && distance < least) {
                least = distance;
                coin->line = other->line;
            }
        }
    }
}

static void add_mover(Chunk *chunk, int index, const Tuning *tuning)
{
    const Item *item = &chunk->items[index];
    Mover *mover = &chunk->movers[chunk->mover_count++];
    *mover = (Mover){index, item->type->movement == MOVEMENT_ROLL ? boulder_new(tuning) : NULL};
    chunk->movers_left = chunk->mover_count == 1 ? item->box.left : chunk->movers_left;
}

static bool add_movers(Chunk *chunk, const Tuning *tuning, Diag *diag)
{
    for (int i = 0; i < chunk->item_count; i++) {
        const Item *item = &chunk->items[i];
        if (item->type->movement && chunk->mover_count == CHUNK_MAX_MOVERS) {
            diag_error(diag, chunk_place(chunk, item->column, item->row),
                       "past the limit of %d lifts and boulders in one chunk; split it", CHUNK_MAX_MOVERS);
            return false;
        }
        if (item->type->movement)
            add_mover(chunk, i, tuning);
    }
    return true;
}

/* A counting sort: near_starts[c] to near_starts[c + 1] is column c's part of near_items. */
static void index_items(Chunk *chunk)
{
    int *starts = chunk->near_starts = mem_alloc((size_t)chunk->columns + 2, sizeof(int));
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < chunk->item_count; i++) {
            int last =
                chunk->items[i].type->movement ? -1 : chunk_column(chunk, chunk->items[i].box.right + CHUNK_REACH_PX);
            for (int column = chunk_column(chunk, chunk->items[i].box.left - CHUNK_REACH_PX); column <= last;
                 column++) {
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

static bool lay_out(const Rules *rules, Chunk *chunk, bool rough, Diag *diag)
{
    size_t cells = (size_t)chunk->rows * (size_t)chunk->columns;
    chunk->kinds = mem_alloc(cells, 1);
    chunk->owners = mem_alloc(cells, sizeof *chunk->owners);
    for (size_t cell = 0; cell < cells; cell++) {
        char glyph = chunk->glyphs[cell];
        if (cell && glyph == chunk->glyphs[cell - 1])
            chunk->kinds[cell] = chunk->kinds[cell - 1];
        else
            chunk->kinds[cell] = (uint8_t)item_kind(
                rules_enemy_of_glyph(rules, glyph) >= 0 ? item_type_air() : item_type_of_glyph(glyph));
    }
    Builder builder = {rules, chunk, mem_alloc(cells, sizeof(bool)), rough};
    bool ok = true;
    char air = item_type_air()->glyph;
    for (int column = 0; ok && column < chunk->columns; column++)
        for (int row = 0; ok && row < chunk->rows; row++)
            ok = chunk->glyphs[cell_index(chunk, column, row)] == air || add_cell(&builder, column, row, diag);
    free(builder.covered);
    if (ok)
        index_items(chunk);
    return ok;
}

bool items_build(const Rules *rules, Chunk *chunk, Diag *diag)
{
    bool ok = lay_out(rules, chunk, false, diag);
    string_coins(chunk);
    return ok && add_movers(chunk, &rules->tuning, diag);
}

void map_rough_out(const Rules *rules, Chunk *chunk)
{
    lay_out(rules, chunk, true, DIAG_IGNORED);
}
