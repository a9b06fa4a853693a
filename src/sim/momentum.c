/* Speed on top of the trail's. It is counted in whole steps of its decay, and as it decays the hero is nudged back onto
 * the places that plain running passes through, so that runs which differed become equal again and a proof stays small.
 */
#include "tick.h"

#define NUDGE_PX 0.25 /* in one tick */

enum { BRAKING = 4 }; /* times the decay, before a join */

/* What one step of it adds to a tick's travel. */
static double unit_px(const Tuning *tuning)
{
    return on_grid(tuning->slide.decay_px_s2 * TICK_S * TICK_S);
}

double momentum_px_s(const Tick *tick)
{
    return tick->hero->momentum * unit_px(tick->tuning) * TICKS_PER_SECOND;
}

void momentum_gain(const Tick *tick, double gain_px_s)
{
    const struct SlideTuning *tuning = &tick->tuning->slide;
    double unit_px_s = unit_px(tick->tuning) * TICKS_PER_SECOND;
    double most = floor(fmin(tuning->most_px_s, tuning->top_px_s - tick->here->speed_px_s) / unit_px_s);
    if (!tick->clearing)
        tick->hero->momentum = (int)fmax(fmin(tick->hero->momentum + ceil(gain_px_s / unit_px_s), most), 0);
}

/* How far short of such a place the hero would be once the momentum has decayed. */
static double shortfall_px(const Tick *tick)
{
    int64_t left = tick->hero->momentum, step = (int64_t)(step_of(tick->here->speed_px_s) * GRID_UNITS_PER_PX);
    double end_x = tick->actor->x - tick->here->start + (double)(left * (left + 1)) / 2 * unit_px(tick->tuning);
    return (double)((step - (int64_t)(end_x * GRID_UNITS_PER_PX) % step) % step) / GRID_UNITS_PER_PX;
}

double momentum_spend(const Tick *tick)
{
    Hero *hero = tick->hero;
    if (!hero->momentum)
        return 0;
    /* Every chunk is entered at the trail's speed, as it was proved. */
    double ticks_left = (tick->here->start + tick->here->length - tick->actor->x) / step_of(tick->here->speed_px_s);
    hero->momentum = (int)fmax(fmin(hero->momentum, BRAKING * ticks_left), 1);
    double travel_px = hero->momentum * unit_px(tick->tuning);
    if (hero->ride == RIDE_SLIDE)
        return travel_px;
    double shortfall = shortfall_px(tick);
    bool arrives = shortfall <= NUDGE_PX + unit_px(tick->tuning);
    hero->momentum -= hero->momentum > 1 || arrives;
    return travel_px + (arrives ? shortfall : NUDGE_PX);
}
