/* Laying out by rows and columns. Each cut takes a strip, and a gap after it, off an area, and gives the strip. */
#ifndef SCURRY_LAYOUT_H
#define SCURRY_LAYOUT_H

#include "scurry/pixels.h"

Rect cut_top(Rect *area, double height, double gap);
Rect cut_bottom(Rect *area, double height, double gap);
Rect cut_left(Rect *area, double width, double gap);
Rect cut_right(Rect *area, double width, double gap);

/* Equal cells, with a gap between them. */
typedef struct Grid {
    int columns, rows;
    double gap_x, gap_y;
    bool downwards; /* the cells are counted down each column, and not along each row */
} Grid;

Rect grid_cell(Rect area, Grid grid, int index);

/* The middle of an area, at most this large. */
Rect rect_centred(Rect area, double width, double height);
Rect rect_padded(Rect area, double x, double y);

static inline double rect_mid_x(Rect area)
{
    return area.x + area.width / 2;
}

static inline double rect_mid_y(Rect area)
{
    return area.y + area.height / 2;
}

static inline bool rect_is_upright(Rect area)
{
    return area.height > area.width;
}

#endif
