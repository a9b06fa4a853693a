#include "easel.h"

#include <math.h>

#include "scurry/layout.h"

enum {
    LEAST_CELL = 3,
    MOST_COLUMNS = 240 /* in view, which the scene can draw */,
    MOST_CELL = 64,
    SPARE = 56 /* units that may show beyond the map's edges */
};

static double clamp(double value, double least, double most)
{
    return fmax(least, fmin(most, value));
}

Spot easel_to_window(const Easel *easel, Spot place)
{
    return (Spot){rect_mid_x(easel->area) + (place.x - easel->middle.x) * easel->cell,
                  rect_mid_y(easel->area) - (place.y - easel->middle.y) * easel->cell};
}

Spot easel_to_map(const Easel *easel, Spot point)
{
    return (Spot){easel->middle.x + (point.x - rect_mid_x(easel->area)) / easel->cell,
                  easel->middle.y - (point.y - rect_mid_y(easel->area)) / easel->cell};
}

Rect easel_rect(const Easel *easel, double x, double y, double columns, double rows)
{
    Spot corner = easel_to_window(easel, (Spot){x, y + rows});
    return (Rect){corner.x, corner.y, columns * easel->cell, rows * easel->cell};
}

void easel_pan(Easel *easel, double dx, double dy)
{
    easel->middle.x -= dx / easel->cell;
    easel->middle.y += dy / easel->cell;
}

void easel_zoom(Easel *easel, double factor, Spot point)
{
    Spot place = easel_to_map(easel, point);
    easel->cell = clamp(easel->cell * factor, fmax(LEAST_CELL, easel->area.width / MOST_COLUMNS), MOST_CELL);
    Spot now = easel_to_window(easel, place);
    easel_pan(easel, point.x - now.x, point.y - now.y);
}

void easel_reveal(Easel *easel, Spot place, double margin)
{
    double reach_x = fmax(0, easel->area.width / easel->cell / 2 - margin),
           reach_y = fmax(0, easel->area.height / easel->cell / 2 - margin);
    easel->middle.x = clamp(easel->middle.x, place.x - reach_x, place.x + reach_x);
    easel->middle.y = clamp(easel->middle.y, place.y - reach_y, place.y + reach_y);
}

void easel_confine(Easel *easel, int columns, int rows)
{
    double half_x = easel->area.width / easel->cell / 2, half_y = easel->area.height / easel->cell / 2,
           spare = SPARE / easel->cell;
    easel->middle.x = clamp(easel->middle.x, half_x - spare / 2, columns + spare - half_x);
    easel->middle.y =
        clamp(easel->middle.y, half_y - spare / (rect_is_upright(easel->area) ? 1 : 4), rows + spare - half_y);
}
