#include "barrier.h"

#include <math.h>
#include <stdlib.h>

#include "launch.h"

#define NUDGE_PX 0.3 /* in a tick, by which momentum brings the hero back into step */

enum { COMPARISONS_PER_STEP = 200 };

struct Scan {
    Strip strip;
    Launches launches;
    Ways ways[2]; /* of even strips and of odd ones */
    int index;
    double dodge_factor;
    double momentum;    /* the most that the hero can have, in pixels a tick */
    double nudge_ticks; /* for which it may be out of step, once that has decayed */
    bool steady;        /* but for momentum, a jump is an arc */
};

Scan *scan_new(const Content *content, const Chunk *chunk, double speed_px_s, double stop_x)
{
    const Tuning *tuning = &content->rules.tuning;
    const Burst *dash = &content->rules.moves.dash, *dodge = &content->rules.moves.dodge;
    bool dashes = chunk->needs & BIT(BUTTON_DASH), dodges = chunk->needs & BIT(BUTTON_DODGE);
    Scan *scan = mem_alloc(1, sizeof *scan);
    double gravity = gravity_of(tuning) * TICK_S * TICK_S, dash_factor = dashes ? dash->trail_factor : 1;
    scan->dodge_factor = dodges ? dodge->trail_factor : 1;
    scan->strip = (Strip){tuning,
                          chunk,
                          .width = speed_px_s * TICK_S,
                          .gravity = gravity,
                          .rise_speed = sqrt(2 * gravity * tuning->jump.height_px),
                          .dash_ticks = dashes ? dash->ticks * fmax(dash_factor, 1) + 2 : 0,
                          .dash_factor = fmax(dash_factor, 1),
                          .slowest = fmin(scan->dodge_factor, 1)};
    scan->steady = !dodges && dash_factor >= 1 && tuning->crouch.fast_fall_px_s > 0 &&
                   tuning->fair.gap_ticks > tuning->jump.coyote_ticks;
    scan->ways[1].items[scan->ways[1].count++] = (Way){WAY_FALL, .age = -2};
    scan->launches.landings.from_x = stop_x;
    return scan;
}

const Landings *scan_landings(const Scan *scan)
{
    return &scan->launches.landings;
}

void scan_start_at(Scan *scan, double x, double y)
{
    scan->index = (int)(x / scan->strip.width / 2) * 2;
    scan->ways[1].items[0] = (Way){WAY_FALL, y, y, y, -CELL_PX / scan->strip.width - 4};
    scan->launches.anyhow = true;
    scan->launches.momentum = launch_most_momentum(&scan->strip);
}

void scan_stop_at(Scan *scan, const Item *vine)
{
    scan->launches.stop = (Catch){vine, INFINITY};
}

const Catch *scan_catch(const Scan *scan)
{
    return &scan->launches.stop;
}

static void follow_momentum(Scan *scan)
{
    Strip *strip = &scan->strip;
    double decay = strip->tuning->slide.decay_px_s2 * TICK_S * TICK_S;
    if (scan->launches.momentum > 0) {
        bool bursts = strip->chunk->needs & (BIT(BUTTON_DASH) | BIT(BUTTON_DODGE));
        scan->momentum = fmax(scan->momentum, scan->launches.momentum + 2 * decay);
        scan->nudge_ticks = (bursts ? 2 * TICKS_PER_SECOND : 0) + 2 * strip->width / NUDGE_PX;
    }
    double extra = scan->momentum + (scan->nudge_ticks > 0 ? NUDGE_PX : 0);
    strip->fastest = fmax(scan->dodge_factor, 1) + extra / strip->width;
    strip->stride = strip->width * fmax(scan->dodge_factor, strip->dash_factor) + extra;
    for (int i = 0; i < scan->launches.catch_count; i++)
        strip->stride = fmax(strip->stride, scan->launches.catches[i].speed);
    strip->plain = scan->steady && extra == 0;
    scan->launches.landings.swung |= scan->launches.catch_count > 0;
    scan->launches.landings.hurried |= extra > 0;
    scan->nudge_ticks -= scan->momentum == 0 && scan->nudge_ticks > 0;
    scan->momentum = fmax(scan->momentum - decay * strip->width / strip->stride, 0);
}

static bool is_by_slope(const Strip *strip)
{
    int count = 0;
    const int *near = chunk_near(strip->chunk, strip->left, &count);
    double reach = strip->tuning->hero.width_px / 2 + strip->stride;
    for (int i = 0; i < count; i++) {
        const Item *item = &strip->chunk->items[near[i]];
        if (item->type->rise && strip->left + strip->width >= item->box.left - reach &&
            strip->left <= item->box.right + reach)
            return true;
    }
    return false;
}

bool scan_advance(Scan *scan, int64_t *steps, Barrier *out)
{
    Strip *strip = &scan->strip;
    Ways *ways = &scan->ways[scan->index % 2];
    const Ways *before = &scan->ways[1 - scan->index % 2];
    strip->left = scan->index++ * strip->width;
    follow_momentum(scan);
    strip->sloped = is_by_slope(strip);
    strip->plain &= !strip->sloped;
    strip_find_gaps(strip);
    ways->count = 0;
    ways->compared = 0;
    for (int i = 0; i < before->count; i++)
        way_advance(strip, before->items[i], ways);
    launch_all(strip, &scan->launches, ways);
    *steps += 1 + ways->compared / COMPARISONS_PER_STEP;

    double margin = strip->tuning->hero.width_px / 2 + 2 * strip->stride;
    *out = (Barrier){!ways->count && !ways->unbounded, fmax(scan->launches.footing_x - margin, 0),
                     scan->launches.footing_y};
    return out->found || ways->unbounded || strip->left + margin >= chunk_width_px(strip->chunk);
}

Barrier barrier_find(const Content *content, const Chunk *chunk, double speed_px_s)
{
    Scan *scan = scan_new(content, chunk, speed_px_s, INFINITY);
    Barrier barrier;
    for (int64_t steps = 0; !scan_advance(scan, &steps, &barrier);) {
    }
    free(scan);
    return barrier;
}
