#include "haste.h"

#include <math.h>

bool haste_of(const Graph *graph, Haste *out)
{
    const Tuning *tuning = &graph->content->rules.tuning;
    const Burst *dash = &graph->content->rules.moves.dash;
    bool dashes = graph->chunk->needs & BIT(BUTTON_DASH);
    double step = on_grid(on_grid(graph->speed_px_s) * TICK_S),
           unit = on_grid(tuning->slide.decay_px_s2 * TICK_S * TICK_S);
    double most_px_s = fmin(tuning->slide.most_px_s, tuning->slide.top_px_s - graph->speed_px_s);
    *out = (Haste){tuning,
                   graph->chunk,
                   step,
                   dashes ? on_grid(on_grid(graph->speed_px_s * dash->trail_factor) * TICK_S) - step : 0,
                   dashes ? dash->ticks : 0,
                   dashes ? dash->cooldown_ticks : 1,
                   unit,
                   fmax(floor(most_px_s / (unit * TICKS_PER_SECOND)), 0)};
    return !(graph->chunk->needs & ~(BIT(BUTTON_JUMP) | BIT(BUTTON_CROUCH) | BIT(BUTTON_DASH))) &&
           (!dashes || (dash->trail_factor >= 1 && tuning->rules >= 2));
}

double haste_extra_px(const Haste *haste, double momentum)
{
    return momentum > 0 ? (momentum + 1) * haste->unit + NUDGE_PX : 0;
}

static double swing_px(const Haste *haste)
{
    const Tuning *tuning = haste->tuning;
    return SWING_SPARE * fmax(tuning->slide.top_px_s, tuning->vine.least_px_s) * TICK_S;
}

/* Where a hero has its last chance to gain momentum from an item, or -INFINITY if it gives none. */
static double gains_until(const Haste *haste, const Item *item)
{
    if (item->type->ride == RIDE_SWING)
        return item->box.right + (item->box.top - item->box.bottom) + 2 * swing_px(haste);
    return item->type->rise < 0 ? item->box.right : -INFINITY;
}

/* The last step lasts until the hero is in step, which a dash puts off. */
double haste_momentum(const Haste *haste, double x)
{
    double from_x = -INFINITY, nudge_ticks = haste->step / NUDGE_PX + 2;
    for (const Item *item = haste->chunk->items; item < haste->chunk->items + haste->chunk->item_count; item++)
        if (item->box.left <= x)
            from_x = fmax(from_x, gains_until(haste, item));
    if (!isfinite(from_x) || haste->most == 0)
        return 0;
    double ticks = fmax(x - from_x, 0) / (haste->step + haste->dash_px + haste_extra_px(haste, haste->most));
    bool settles = !haste->dash_ticks || haste->cooldown_ticks - haste->dash_ticks > nudge_ticks;
    return settles && ticks > haste->most + haste->dash_ticks + 2 * nudge_ticks ? 0 : fmax(haste->most + 1 - ticks, 1);
}

double haste_swing_px(const Haste *haste, double x)
{
    for (const Item *item = haste->chunk->items; item < haste->chunk->items + haste->chunk->item_count; item++)
        if (item->type->ride == RIDE_SWING && item->box.left <= x && x <= gains_until(haste, item))
            return swing_px(haste);
    return 0;
}

Travel haste_travel(const Haste *haste, int ticks, double before_x)
{
    double extra = 0, lag = 0, gravity = gravity_of(haste->tuning) * TICK_S * TICK_S;
    for (const Item *item = haste->chunk->items; item < haste->chunk->items + haste->chunk->item_count; item++) {
        if (item->box.left >= before_x || !isfinite(gains_until(haste, item)))
            continue;
        extra = fmax(extra, haste_extra_px(haste, haste->most));
        if (item->type->ride == RIDE_SWING) {
            extra = fmax(extra, swing_px(haste) - haste->step);
            /* A swing is over in a quarter of its period, and the catch gives up a stride. */
            lag += (2 * sqrt((item->box.top - item->box.bottom) / gravity) + 4) * haste->step + CELL_PX;
        }
    }
    int round = haste->cooldown_ticks > haste->dash_ticks ? haste->cooldown_ticks : haste->dash_ticks;
    int rounds = ticks / round;
    double dashing = rounds * haste->dash_ticks + fmin(ticks % round, haste->dash_ticks);
    return (Travel){ticks * haste->step - lag, ticks * (haste->step + extra) + dashing * haste->dash_px};
}

double haste_stride(const Haste *haste, double momentum)
{
    return haste->step + haste->dash_px + haste_extra_px(haste, momentum);
}
