#include "columns.h"

#include <math.h>

#include "item_looks.h"

static void add_column(Contour *contour, ContourColumn column)
{
    ContourColumn *last = contour->column_count ? &contour->columns[contour->column_count - 1] : NULL;
    if (column.right <= column.left)
        return;
    if (last && last->ground == column.ground && last->ledges == column.ledges && !(last->slopes | column.slopes))
        last->right = column.right;
    else if (contour->column_count < CONTOUR_MAX_COLUMNS)
        contour->columns[contour->column_count++] = column;
}

static void add_flat(Contour *contour, double left, double right)
{
    add_column(contour, (ContourColumn){left, right, .ground = 1});
}

static void add_slope(Contour *contour, const Item *slope, double start)
{
    ContourPiece piece = {PIECE_TOP, box_moved(item_cells(slope), start, 0),
                          .grade = (double)slope->type->rise / slope->columns};
    if (!slope->row)
        piece.box.bottom = -INFINITY;
    if (contour->piece_count < CONTOUR_MAX_PIECES)
        contour->pieces[contour->piece_count++] = piece;
}

static void add_cells(Contour *contour, const Chunk *chunk, int index, double start)
{
    ContourColumn column = {start + (double)index * CELL_PX, start + (index + 1.0) * CELL_PX};
    for (int row = 0; row < chunk->rows; row++) {
        const ItemType *cell = chunk_cell(chunk, index, row);
        if (!item_looks[item_kind(cell)].is_terrain)
            continue;
        column.ground |= (uint64_t)item_is_solid(cell) << row;
        column.ledges |= (uint64_t)(cell->contact == CONTACT_FLOOR) << row;
        if (!cell->rise)
            continue;
        const Item *slope = chunk_item(chunk, index, row);
        column.slopes |= (uint64_t)1 << row;
        column.thin_left |= (uint64_t)(cell->rise > 0 && index == slope->column) << row;
        column.thin_right |= (uint64_t)(cell->rise < 0 && index == slope->column + slope->columns - 1) << row;
        if (index == slope->column || !contour->column_count)
            add_slope(contour, slope, start);
    }
    add_column(contour, column);
}

void columns_gather(Contour *contour, const Sight *sight, Box bounds)
{
    double x = bounds.left;
    contour->column_count = contour->piece_count = 0;
    for (int i = 0; i < sight->count; i++) {
        const Stretch *stretch = &sight->stretches[i];
        const Chunk *chunk = stretch_chunk(sight->content, stretch);
        if (!chunk || stretch->start + chunk_width_px(chunk) <= x)
            continue;
        int index = (int)fmax((x - stretch->start) / CELL_PX, 0);
        for (; index < chunk->columns && stretch->start + (double)index * CELL_PX < bounds.right; index++) {
            add_flat(contour, x, stretch->start + (double)index * CELL_PX);
            add_cells(contour, chunk, index, stretch->start);
            x = stretch->start + (index + 1.0) * CELL_PX;
        }
    }
    add_flat(contour, x, bounds.right);
}
