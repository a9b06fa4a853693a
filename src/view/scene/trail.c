#include "trail.h"

#include <math.h>
#include <string.h>

#define LIFE_S 0.36
#define GAP_S (LIFE_S / (TRAIL_POINTS - 2))

/* The first point moves with the hero. Once the second is old enough, it stays, and a new first point begins. */
void trail_follow(Trail *trail, TrailPoint point)
{
    if (trail->count < 2 || trail->points[0].time_s - trail->points[1].time_s >= GAP_S) {
        trail->count += trail->count < TRAIL_POINTS;
        memmove(trail->points + 1, trail->points, (size_t)(trail->count - 1) * sizeof point);
    }
    trail->points[0] = point;
}

void trail_draw(const Trail *trail, const Brush *brush, double share, Colour colour)
{
    RibbonPoint points[TRAIL_POINTS];
    double widest = 0;
    for (int i = 0; i < trail->count; i++) {
        const TrailPoint *point = &trail->points[i];
        double left = fmax(1 - (brush->time_s - point->time_s) / LIFE_S, 0);
        points[i] = (RibbonPoint){viewport_x(&brush->view, point->x), viewport_y(&brush->view, point->y),
                                  point->width_px * share * left * brush->view.scale, colour_faded(colour, 2 * left)};
        widest = fmax(widest, points[i].width);
    }
    if (trail->count > 1 && widest > 0)
        canvas_ribbon(brush->canvas, points, trail->count);
}
