#include "trail.h"

#include <math.h>
#include <string.h>

#define LIFE_S 0.36
#define GAP_S (TRAIL_KEPT_S / (TRAIL_POINTS - 2))

/* The first point moves with the hero. Once the second is old enough, it stays, and a new first point begins. */
void trail_follow(Trail *trail, TrailPoint point)
{
    if (trail->count < 2 || trail->points[0].time_s - trail->points[1].time_s >= GAP_S) {
        trail->count += trail->count < TRAIL_POINTS;
        memmove(trail->points + 1, trail->points, (size_t)(trail->count - 1) * sizeof point);
    }
    trail->points[0] = point;
}

TrailPoint trail_at(const Trail *trail, double time_s)
{
    for (int i = 1; i < trail->count; i++) {
        TrailPoint from = trail->points[i], to = trail->points[i - 1];
        if (from.time_s > time_s)
            continue;
        double share = fmin((time_s - from.time_s) / fmax(to.time_s - from.time_s, 1e-9), 1);
        return (TrailPoint){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share,
                            from.width_px + (to.width_px - from.width_px) * share, time_s};
    }
    TrailPoint oldest = trail->points[trail->count ? trail->count - 1 : 0];
    return (TrailPoint){oldest.x, oldest.y, 0, time_s};
}

void trail_draw(const Trail *trail, const Brush *brush, double share, Colour colour)
{
    RibbonPoint points[TRAIL_POINTS];
    double widest = 0;
    int count = 0;
    for (double left = 1; count < trail->count && left > 0; count++) {
        const TrailPoint *point = &trail->points[count];
        left = fmax(1 - (brush->time_s - point->time_s) / LIFE_S, 0);
        points[count] =
            (RibbonPoint){viewport_x(&brush->view, point->x), viewport_y(&brush->view, point->y),
                          point->width_px * share * left * brush->view.scale, colour_faded(colour, 2 * left)};
        widest = fmax(widest, points[count].width);
    }
    if (count > 1 && widest > 0)
        canvas_ribbon(brush->canvas, points, count);
}
