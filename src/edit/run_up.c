/* Where a tryout begins. */
#include "scurry/audit.h"

#define RUN_UP_S 0.6

enum { CLEAR_COLUMNS = 3, CLEAR_ROWS = 2 };

/* A level floor that stays, with nothing on it but what is picked up. */
static bool is_clear(const Chunk *chunk, int column, int row)
{
    const ItemType *floor = chunk_cell(chunk, column, row);
    bool clear = item_is_floor(floor) && !floor->rise && !floor->ride;
    for (int above = row + 1; above <= row + CLEAR_ROWS && above < chunk->rows && column < chunk->columns; above++)
        clear &= chunk->glyphs[above * chunk->columns + column] == item_type_air()->glyph ||
                 chunk_cell(chunk, column, above)->collected;
    return clear;
}

static bool is_runway(const Chunk *chunk, int column, int row)
{
    bool clear = true;
    for (int i = 0; clear && i < CLEAR_COLUMNS; i++)
        clear = is_clear(chunk, column + i, row);
    return clear;
}

/* A floor under the place comes before one over it. */
RoutePoint run_up_to(const Chunk *chunk, double speed_px_s, double x, double y)
{
    int level = (int)fmax(fmin(y / CELL_PX + 1, chunk->rows - 1), 0);
    for (int column = chunk_column(chunk, x - speed_px_s * RUN_UP_S); column > 0; column--)
        for (int i = 0; i < chunk->rows; i++) {
            int row = i <= level ? level - i : i;
            if (is_runway(chunk, column, row))
                return (RoutePoint){(column + 0.5) * CELL_PX, (double)row * CELL_PX};
        }
    return (RoutePoint){0};
}
