/* The ground's surface: flat tops and slopes, which join into hillsides wherever their ends meet. */
#include <math.h>

#include "scurry/chunk.h"

double item_top(const Item *item, double x)
{
    if (!item->type->rise)
        return item->box.top;
    double share =
        (fmax(item->box.left, fmin(x, item->box.right)) - item->box.left) / (item->box.right - item->box.left);
    return item->box.top - CELL_PX * (item->type->rise > 0 ? 1 - share : share);
}

Outline item_outline(const Item *item)
{
    Box box = item->box;
    double left = box.top - (item->type->rise > 0 ? CELL_PX : 0),
           right = box.top - (item->type->rise < 0 ? CELL_PX : 0);
    if (left == box.bottom || right == box.bottom)
        return (Outline){
            {box.left, box.right, left == box.bottom ? box.right : box.left}, {box.bottom, box.bottom, box.top}, 3};
    return (Outline){{box.left, box.right, box.right, box.left}, {box.bottom, box.bottom, right, left}, 4};
}

static int column_at(double x)
{
    return (int)floor(x / CELL_PX);
}

/* The top of one cell at `x`, if it is a floor. */
static Footing footing_on(const Chunk *chunk, int column, int row, double x)
{
    const ItemType *type = chunk_cell(chunk, column, row);
    const Item *slope = type->rise ? chunk_item(chunk, column, row) : NULL;
    if (slope)
        return (Footing){true, x, item_top(slope, x), (double)type->rise / slope->columns, row};
    return (Footing){item_is_floor(type), x, (double)row * CELL_PX, 0, row};
}

Footing chunk_footing(const Chunk *chunk, double x, double y)
{
    for (int row = (int)fmin(floor(y / CELL_PX) + 1, chunk->rows); row >= 0; row--) {
        Footing footing = footing_on(chunk, column_at(x), row, x);
        if (footing.found && footing.y <= y)
            return footing;
    }
    return (Footing){0};
}

bool chunk_floor(const Chunk *chunk, double x, double y, double *floor_y)
{
    Footing footing = chunk_footing(chunk, x, y);
    *floor_y = footing.found ? footing.y : *floor_y;
    return footing.found;
}

/* The cell of `column` whose top meets the height `y` at the edge `x`. */
static Footing step_into(const Chunk *chunk, int column, double x, double y)
{
    int row = (int)ceil(y / CELL_PX);
    if (row * CELL_PX == y && item_is_solid(chunk_cell(chunk, column, row + 1)))
        row++;
    Footing footing = row < 0 ? (Footing){0} : footing_on(chunk, column, row, x);
    return footing.y == y ? footing : (Footing){0};
}

Footing chunk_follow(const Chunk *chunk, Footing from, double x)
{
    int column = column_at(from.x), last = column_at(x), way = last > column ? 1 : -1;
    for (; from.found && column != last; column += way) {
        double edge = (column + (way > 0 ? 1.0 : 0.0)) * CELL_PX;
        from = step_into(chunk, column + way, edge, footing_on(chunk, column, from.row, edge).y);
    }
    return from.found ? footing_on(chunk, last, from.row, x) : from;
}

bool chunk_is_solid_at(const Chunk *chunk, double x, double y)
{
    int column = column_at(x), row = (int)floor(y / CELL_PX) + 1;
    return item_is_solid(chunk_cell(chunk, column, row)) && y < footing_on(chunk, column, row, x).y;
}
