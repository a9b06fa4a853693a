#include "leap.h"

#include <math.h>

#define LEAST_MOMENTUM 0.001 /* even none leaves the hero out of step for a while */

double leap_highest(const Ways *ways, double low, double high)
{
    double y = -INFINITY;
    for (const Way *way = ways->items; way < ways->items + ways->count; way++)
        if (way->high >= low && way->low <= high && way->high > y)
            y = way->high;
    return y;
}

bool leap_lands(const Launch *launch, double lowest, double highest)
{
    return isfinite(leap_highest(launch->ways, lowest - launch->tuning->hero.step_up_px - LEAP_SPARE_PX, highest));
}

void leap_add(const Launch *launch, double low, double y, double rise_px, double late_ticks)
{
    const Strip *strip = launch->strip;
    double speed = sqrt(2 * strip->gravity * rise_px);
    launch->ways->unbounded |= speed > MOST_RISE_PX;
    ways_add(launch->ways,
             (Way){WAY_LEAP, low - launch->tuning->hero.step_up_px - LEAP_SPARE_PX, y + speed + LEAP_SPARE_PX,
                   y + rise_px + LEAP_SPARE_PX, -speed / strip->gravity - late_ticks - 2});
}

/* How high a jump gets from a floor that is rising at `lift`, and adds a share of that to it, even once it is left. */
static double thrown_px(const Launch *launch, double lift, double share)
{
    const Strip *strip = launch->strip;
    double most = lift * lift / (2 * strip->gravity), y = launch->tuning->rules < 2 ? lift * strip->dash_ticks : 0;
    most += y;
    for (int tick = 0; tick <= launch->tuning->jump.coyote_ticks; tick++) {
        double speed = strip->rise_speed + share * lift;
        most = fmax(most, y + speed * speed / (2 * strip->gravity));
        y += fmax(lift, launch->wind);
        lift = fmax(lift - strip->gravity, launch->wind);
    }
    return most;
}

void leap_from_floor(const Launch *launch, double low, double y, double lift, double share)
{
    const Strip *strip = launch->strip;
    share = fmax(share, strip->chunk->sloped ? launch->tuning->slide.throw_factor : 0);
    leap_add(launch, low, y, thrown_px(launch, fmax(lift, launch->wind), share),
             launch->tuning->jump.coyote_ticks * strip->dash_factor);
    if (strip->dash_ticks > 0) /* off the edge, which leaves the dash in the air to come */
        leap_add(launch, low, y, 0, strip->dash_ticks);
}

static double momentum_at(const Strip *strip, double speed)
{
    const struct SlideTuning *slide = &strip->tuning->slide;
    return fmax(fmin(slide->most_px_s * TICK_S, fmin(slide->top_px_s * TICK_S, speed) - strip->width), LEAST_MOMENTUM);
}

double launch_most_momentum(const Strip *strip)
{
    return strip->chunk->sloped || strip_offers(strip, RIDE_SWING) ? momentum_at(strip, INFINITY) : 0;
}

void leap_gain_momentum(const Launch *launch, double speed)
{
    launch->launches->momentum = fmax(launch->launches->momentum, momentum_at(launch->strip, speed));
}
