/* Questions about a chunk's grid. */
#include <math.h>

#include "scurry/chunk.h"

const Item *chunk_item(const Chunk *chunk, int column, int row)
{
    if (column < 0 || column >= chunk->columns || row < 0 || row >= chunk->rows)
        return NULL;
    int cell = row * chunk->columns + column;
    return &item_types[chunk->kinds[cell]] == item_type_air() ? NULL : &chunk->items[chunk->owners[cell]];
}

Place chunk_place(const Chunk *chunk, int column, int row)
{
    row = row < 0 ? 0 : row >= chunk->rows ? chunk->rows - 1 : row;
    column = column < 0 ? 0 : column >= chunk->columns ? chunk->columns - 1 : column;
    return (Place){chunk->file, chunk->bottom_line - row, column + 1};
}

bool chunk_allows_speed(const Chunk *chunk, double speed_px_s)
{
    return speed_px_s >= chunk->min_speed_px_s && speed_px_s <= chunk->max_speed_px_s;
}

int chunk_column(const Chunk *chunk, double x)
{
    return x < 0 ? 0 : x >= chunk_width_px(chunk) ? chunk->columns - 1 : (int)(x / CELL_PX);
}

const int *chunk_near(const Chunk *chunk, double x, int *count)
{
    const int *start = &chunk->near_starts[chunk_column(chunk, x)];
    *count = start[1] - start[0];
    return &chunk->near_items[start[0]];
}
