/* Where a tryout begins. */
#include "scurry/audit.h"

#define RUN_UP_S 0.6
#define WARNING_S 0.5 /* of clear running, before whatever comes first */
#define FURTHEST_S 2  /* that it goes back to find so much */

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

static bool is_runway(const Chunk *chunk, int column, int row, int length)
{
    bool clear = true;
    for (int i = 0; clear && i < length; i++)
        clear = is_clear(chunk, column + i, row);
    return clear;
}

/* The last between two columns. A floor under `level` comes before one over it. */
static bool find_runway(const Chunk *chunk, int first, int last, int level, int length, RoutePoint *start)
{
    for (int column = last; column > first; column--)
        for (int i = 0; i < chunk->rows; i++) {
            int row = i <= level ? level - i : i;
            if (is_runway(chunk, column, row, length)) {
                *start = (RoutePoint){(column + 0.5) * CELL_PX, (double)row * CELL_PX};
                return true;
            }
        }
    return false;
}

RoutePoint run_up_to(const Chunk *chunk, double speed_px_s, double x, double y)
{
    int level = (int)fmax(fmin(y / CELL_PX + 1, chunk->rows - 1), 0);
    int first = chunk_column(chunk, x - speed_px_s * FURTHEST_S), last = chunk_column(chunk, x - speed_px_s * RUN_UP_S);
    int length = (int)ceil(speed_px_s * WARNING_S / CELL_PX) + 1;
    RoutePoint start = {0};
    if (!find_runway(chunk, first, last, level, length, &start) && first > 0)
        find_runway(chunk, 0, last, level, CLEAR_COLUMNS, &start);
    return start;
}
