#include "contour.h"

#include <math.h>

#include "item_looks.h"

static void add_column(Contour *contour, ContourColumn column)
{
    ContourColumn *last = contour->column_count ? &contour->columns[contour->column_count - 1] : NULL;
    if (column.right <= column.left)
        return;
    if (last && last->ground == column.ground && last->ledges == column.ledges)
        last->right = column.right;
    else if (contour->column_count < CONTOUR_MAX_COLUMNS)
        contour->columns[contour->column_count++] = column;
}

static void add_flat(Contour *contour, double left, double right)
{
    add_column(contour, (ContourColumn){left, right, .ground = 1});
}

static void gather_columns(Contour *contour, const Sight *sight, Box bounds)
{
    double x = bounds.left;
    contour->column_count = 0;
    for (int i = 0; i < sight->count; i++) {
        const Stretch *stretch = &sight->stretches[i];
        const Chunk *chunk = stretch_chunk(sight->content, stretch);
        if (!chunk || stretch->start + chunk_width_px(chunk) <= x)
            continue;
        int index = (int)fmax((x - stretch->start) / CELL_PX, 0);
        for (; index < chunk->columns && stretch->start + (double)index * CELL_PX < bounds.right; index++) {
            ContourColumn column = {.left = stretch->start + (double)index * CELL_PX};
            column.right = column.left + CELL_PX;
            for (int row = 0; row < chunk->rows; row++) {
                const ItemType *cell = chunk_cell(chunk, index, row);
                if (!item_looks[item_kind(cell)].is_terrain)
                    continue;
                column.ground |= (uint64_t)item_is_solid(cell) << row;
                column.ledges |= (uint64_t)(cell->contact == CONTACT_FLOOR) << row;
            }
            add_flat(contour, x, column.left);
            add_column(contour, column);
            x = column.right;
        }
    }
    add_flat(contour, x, bounds.right);
}

static uint64_t rows_of(const ContourColumn *column, PieceKind kind)
{
    switch (kind) {
    case PIECE_PIT:
        return ~column->ground & 1U;
    case PIECE_TOP:
        return column->ground & ~(column->ground >> 1);
    case PIECE_UNDERSIDE:
        return column->ground & ~(column->ground << 1 | 1U);
    case PIECE_LEDGE:
        return column->ledges;
    default:
        return column->ground;
    }
}

static bool has_row(uint64_t rows, int row)
{
    return row < CHUNK_MAX_ROWS && (rows >> row & 1U);
}

static Box cells(double left, double right, int first_row, int last_row)
{
    return (Box){left, first_row ? (first_row - 1.0) * CELL_PX : -INFINITY, right, (double)last_row * CELL_PX};
}

static void add_piece(Contour *contour, ContourPiece piece, Box bounds)
{
    if (contour->piece_count < CONTOUR_MAX_PIECES && piece.box.top >= bounds.bottom && piece.box.bottom <= bounds.top)
        contour->pieces[contour->piece_count++] = piece;
}

static void trace_row(Contour *contour, PieceKind kind, int row, Box bounds)
{
    const ContourColumn *columns = contour->columns;
    for (int first = 0, end = 0; first < contour->column_count; first = end + 1) {
        for (end = first; end < contour->column_count && has_row(rows_of(&columns[end], kind), row);)
            end++;
        if (end == first)
            continue;
        ContourPiece piece = {kind, cells(columns[first].left, columns[end - 1].right, row, row),
                              .open_left = first > 0 && !has_row(columns[first - 1].ground, row),
                              .open_right = end < contour->column_count && !has_row(columns[end].ground, row)};
        add_piece(contour, piece, bounds);
    }
}

static void trace_wall(Contour *contour, PieceKind kind, double x, uint64_t rows, Box bounds)
{
    for (int first = 0, end = 0; first < CHUNK_MAX_ROWS && rows >> first; first = end + 1) {
        for (end = first; has_row(rows, end);)
            end++;
        if (end > first)
            add_piece(contour, (ContourPiece){kind, cells(x, x, first, end - 1)}, bounds);
    }
}

void contour_trace(Contour *contour, const Sight *sight, Box bounds)
{
    gather_columns(contour, sight, bounds);
    contour->piece_count = 0;
    uint64_t used = 1;
    for (int i = 0; i < contour->column_count; i++)
        used |= contour->columns[i].ground | contour->columns[i].ledges;
    for (int row = 0; row < CHUNK_MAX_ROWS; row++)
        for (PieceKind kind = PIECE_SOIL; has_row(used, row) && kind <= PIECE_LEDGE; kind++)
            trace_row(contour, kind, row, bounds);
    for (int i = 1; i < contour->column_count; i++) {
        const ContourColumn *left = &contour->columns[i - 1], *right = &contour->columns[i];
        trace_wall(contour, PIECE_LEFT_WALL, right->left, right->ground & ~left->ground, bounds);
        trace_wall(contour, PIECE_RIGHT_WALL, right->left, left->ground & ~right->ground, bounds);
    }
}

static int row_at(double y)
{
    return (int)fmin(fmax(floor(y / CELL_PX) + 1, 0), CHUNK_MAX_ROWS);
}

bool contour_solid(const Contour *contour, Box box)
{
    for (int i = 0; i < contour->column_count; i++) {
        const ContourColumn *column = &contour->columns[i];
        for (int row = row_at(box.bottom);
             column->right > box.left && column->left < box.right && row <= row_at(box.top); row++)
            if (!has_row(column->ground, row))
                return false;
    }
    return true;
}
