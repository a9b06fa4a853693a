#include "scurry/layout.h"

#include <math.h>

Rect cut_top(Rect *area, double height, double gap)
{
    Rect strip = {area->x, area->y, area->width, height};
    area->y += height + gap;
    area->height -= height + gap;
    return strip;
}

Rect cut_bottom(Rect *area, double height, double gap)
{
    area->height -= height + gap;
    return (Rect){area->x, area->y + area->height + gap, area->width, height};
}

Rect cut_left(Rect *area, double width, double gap)
{
    Rect strip = {area->x, area->y, width, area->height};
    area->x += width + gap;
    area->width -= width + gap;
    return strip;
}

Rect cut_right(Rect *area, double width, double gap)
{
    area->width -= width + gap;
    return (Rect){area->x + area->width + gap, area->y, width, area->height};
}

Rect grid_cell(Rect area, Grid grid, int index)
{
    int column = grid.downwards ? index / grid.rows : index % grid.columns;
    int row = grid.downwards ? index % grid.rows : index / grid.columns;
    double step_x = (area.width + grid.gap_x) / grid.columns, step_y = (area.height + grid.gap_y) / grid.rows;
    return (Rect){area.x + column * step_x, area.y + row * step_y, step_x - grid.gap_x, step_y - grid.gap_y};
}

Rect rect_centred(Rect area, double width, double height)
{
    return rect_padded(area, fmax(area.width - width, 0) / 2, fmax(area.height - height, 0) / 2);
}

Rect rect_padded(Rect area, double x, double y)
{
    return (Rect){area.x + x, area.y + y, area.width - 2 * x, area.height - 2 * y};
}
