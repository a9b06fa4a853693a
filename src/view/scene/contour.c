#include "contour.h"

#include <math.h>

#include "columns.h"
#include "skyline.h"

enum { WEDGE_TIP_PX = 14 };

/* The rows under its highest ground. */
static uint64_t roofed(const ContourColumn *column)
{
    uint64_t rows = column->ground >> 1;
    for (int by = 1; by < CHUNK_MAX_ROWS; by *= 2)
        rows |= rows >> by;
    return rows;
}

static uint64_t rows_of(const ContourColumn *column, PieceKind kind)
{
    uint64_t whole = column->ground & ~column->slopes;
    switch (kind) {
    case PIECE_JOINT:
        return whole & whole >> 1;
    case PIECE_PIT:
        return ~column->ground & 1U;
    case PIECE_BACK:
        return roofed(column) & ~whole;
    case PIECE_TOP:
        return whole & ~(column->ground >> 1);
    case PIECE_UNDERSIDE:
        return column->ground & ~(column->ground << 1 | 1U);
    case PIECE_LEDGE:
        return column->ledges;
    default:
        return whole;
    }
}

/* The rows in which a neighbour's piece of that kind has no outer corner. */
static uint64_t rows_closing(const ContourColumn *column, PieceKind kind)
{
    return kind == PIECE_BACK ? roofed(column) : column->ground;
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

/* A pit's dark reaches over the slopes that lead into it, and an underside ends in the turf of a wedge's tip. */
static void meet_slopes(ContourPiece *piece, const Contour *contour, int first, int end, int row)
{
    const ContourColumn *columns = contour->columns;
    if (piece->kind == PIECE_PIT) {
        for (; first > 0 && columns[first - 1].slopes & 1U; first--)
            piece->box.left = columns[first - 1].left;
        for (; end < contour->column_count && columns[end].slopes & 1U; end++)
            piece->box.right = columns[end].right;
        return;
    }
    if (has_row(columns[first].thin_left, row)) {
        piece->box.left += WEDGE_TIP_PX;
        piece->open_left = false;
    }
    if (has_row(columns[end - 1].thin_right, row)) {
        piece->box.right -= WEDGE_TIP_PX;
        piece->open_right = false;
    }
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
                              .open_left = first > 0 && !has_row(rows_closing(&columns[first - 1], kind), row),
                              .open_right =
                                  end < contour->column_count && !has_row(rows_closing(&columns[end], kind), row)};
        if (kind == PIECE_PIT || kind == PIECE_UNDERSIDE)
            meet_slopes(&piece, contour, first, end, row);
        add_piece(contour, piece, bounds);
    }
}

/* The side of `own` that is bare of `other`. Under a slope in the bottom row there is more ground. */
static void trace_wall(Contour *contour, PieceKind kind, const ContourColumn *own, const ContourColumn *other,
                       Box bounds)
{
    bool faces_left = kind == PIECE_LEFT_WALL;
    double x = faces_left ? own->left : own->right;
    uint64_t thin = faces_left ? own->thin_left : own->thin_right;
    uint64_t rows = own->ground & ~thin & ~(other->ground & ~(faces_left ? other->thin_right : other->thin_left));
    if (thin & ~other->ground & 1U)
        add_piece(contour, (ContourPiece){kind, cells(x, x, 0, -1)}, bounds);
    for (int first = 0, end = 0; first < CHUNK_MAX_ROWS && rows >> first; first = end + 1) {
        for (end = first; has_row(rows, end);)
            end++;
        if (end == first)
            continue;
        ContourPiece piece = {kind, cells(x, x, first, end - 1), .under_slope = has_row(own->slopes, end - 1)};
        if (!first && other->ground & 1U)
            piece.box.bottom = -CELL_PX;
        add_piece(contour, piece, bounds);
    }
}

void contour_trace(Contour *contour, const Sight *sight, Box bounds)
{
    columns_gather(contour, sight, bounds);
    uint64_t used = 1;
    for (int i = 0; i < contour->column_count; i++)
        used |= contour->columns[i].ground | contour->columns[i].ledges | roofed(&contour->columns[i]);
    for (int row = 0; row < CHUNK_MAX_ROWS; row++)
        for (PieceKind kind = PIECE_SOIL; has_row(used, row) && kind <= PIECE_LEDGE; kind++)
            trace_row(contour, kind, row, bounds);
    for (int i = 1; i < contour->column_count; i++) {
        trace_wall(contour, PIECE_LEFT_WALL, &contour->columns[i], &contour->columns[i - 1], bounds);
        trace_wall(contour, PIECE_RIGHT_WALL, &contour->columns[i - 1], &contour->columns[i], bounds);
    }
    skyline_join(contour);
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
            if (!has_row(column->ground & ~column->slopes, row))
                return false;
    }
    return true;
}
