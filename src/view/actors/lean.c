#include "lean.h"

#include <math.h>

enum { HALF_STANCE_PX = 14, NEAR_PX = CELL_PX / 2 - 1 };

/* Past a lip, or into a wall, the surface is taken to go straight on. */
static double height_at(const Chunk *chunk, Footing from, double x)
{
    Footing there = chunk_follow(chunk, from, x);
    return there.found ? there.y : from.y + from.grade * (x - from.x);
}

Hillside hillside_at(const Sight *sight, double x, double y, double ahead_px)
{
    for (const Stretch *stretch = sight->stretches; stretch < sight->stretches + sight->count; stretch++) {
        const Chunk *chunk = stretch_chunk(sight->content, stretch);
        double within = x - stretch->start;
        if (!chunk || !chunk->sloped || within < 0 || within >= chunk_width_px(chunk))
            continue;
        Footing feet = chunk_footing(chunk, within, y + NEAR_PX);
        if (!feet.found || feet.y < y - NEAR_PX)
            break;
        double rise = height_at(chunk, feet, within + ahead_px + HALF_STANCE_PX) -
                      height_at(chunk, feet, within + ahead_px - HALF_STANCE_PX);
        return (Hillside){true, feet.y, atan2(rise, 2 * HALF_STANCE_PX)};
    }
    return (Hillside){0};
}

void approach(double *value, double target, double rate_per_s, const SceneFrame *frame)
{
    *value += (target - *value) * (1 - exp(-rate_per_s * frame->elapsed_s));
}
