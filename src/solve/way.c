#include "way.h"

#include <math.h>

#define SPARE_PX 0.5

enum { UNSEEN_AIR_TICKS = 5 }; /* between two floors that the strips take for one */

static double drop_px(const Strip *strip, double ticks)
{
    double top = strip->tuning->hero.max_fall_px_s * TICK_S, falling = ticks > 0 ? ticks : 0;
    double gaining = falling * strip->gravity < top ? falling : top / strip->gravity;
    return strip->gravity * gaining * gaining / 2 + top * (falling - gaining);
}

static double arc_y(const Strip *strip, const Way *arc, double age)
{
    return arc->apex - (age < 0 ? strip->gravity * age * age / 2 : 0);
}

bool strip_offers(const Strip *strip, Ride ride)
{
    bool offers = false;
    for (int kind = 0; kind < ITEM_KIND_COUNT; kind++)
        offers |= (strip->chunk->kinds_held & BIT(kind)) && item_types[kind].ride == ride;
    return offers;
}

static void close_off(Gaps *gaps, double low, double high)
{
    Gaps before = *gaps;
    gaps->count = 0;
    for (int i = 0; i < before.count; i++) {
        const double parts[][2] = {{before.lows[i], fmin(before.highs[i], low)},
                                   {fmax(before.lows[i], high), before.highs[i]}};
        for (int part = 0; part < COUNT_OF(parts); part++)
            if (parts[part][0] <= parts[part][1]) {
                gaps->lows[gaps->count] = parts[part][0];
                gaps->highs[gaps->count++] = parts[part][1];
            }
    }
}

/* A thing counts only where the hero is beside it on the ticks both before and after, since it may cut a corner. */
void strip_find_gaps(Strip *strip)
{
    const struct HeroTuning *hero = &strip->tuning->hero;
    strip->standing = strip->crouched = (Gaps){{-hero->pit_depth_px - SPARE_PX}, {INFINITY}, 1};
    int count = 0;
    const int *near = chunk_near(strip->chunk, strip->left, &count);
    double reach = hero->width_px / 2 - strip->stride - SPARE_PX;
    for (int i = 0; i < count && !strip->sloped; i++) {
        const Item *item = &strip->chunk->items[near[i]];
        bool solid = item_is_solid(item->type);
        if ((!solid && !item->type->hurts) || strip->left < item->box.left - reach ||
            strip->left + strip->width > item->box.right + reach)
            continue;
        double top = item->box.top - (solid ? hero->step_up_px : 0) - SPARE_PX, bottom = item->box.bottom + SPARE_PX;
        close_off(&strip->standing, bottom - hero->height_px, top);
        close_off(&strip->crouched, bottom - hero->crouch_height_px, top);
    }
}

static bool outdoes(const Way *one, const Way *other)
{
    if (one->kind == WAY_FOOT || other->kind == WAY_FOOT)
        return one->kind == other->kind && one->apex == other->apex && one->age <= other->age;
    return one->kind != WAY_ARC && other->kind != WAY_ARC && one->age <= other->age && one->high >= other->high &&
           one->low <= other->low && one->dashed <= other->dashed && one->upright <= other->upright &&
           (!one->gliding || other->gliding) &&
           (other->kind == WAY_FALL || (one->kind == WAY_LEAP && one->apex >= other->apex));
}

void ways_add(Ways *ways, Way way)
{
    for (int i = way.kind == WAY_ARC ? -1 : ways->count - 1; i >= 0; i--) {
        ways->compared++;
        if (outdoes(&ways->items[i], &way))
            return;
        if (outdoes(&way, &ways->items[i]))
            ways->items[i] = ways->items[--ways->count];
    }
    ways->unbounded |= ways->count == MAX_WAYS;
    if (ways->count < MAX_WAYS)
        ways->items[ways->count++] = way;
}

/* A ceiling or a dash can end an arc anywhere. */
static void add_arc(Way arc, double floor, Ways *out)
{
    if (arc.age < 0)
        ways_add(out, arc);
    ways_add(out, (Way){WAY_FALL, floor, arc.high, arc.high, -1, .upright = true});
}

/* `way` is cut to a gap, and `high` is where it was before. */
static void add_fall(const Strip *strip, Way way, double high, Ways *out)
{
    double drop = drop_px(strip, way.age);
    way.kind = WAY_FALL;
    way.high = fmin(fmin(way.high, high), way.apex - drop);
    way.apex = way.high + drop;
    if (way.high >= way.low)
        ways_add(out, way);
    if (strip->dash_ticks > 0 && !way.dashed) {
        high = fmin(high, way.apex - drop_px(strip, way.age - 1));
        ways_add(out, (Way){WAY_FALL, way.low, high, high, -strip->dash_ticks, .dashed = true, .upright = true});
    }
}

/* A way's age is that of its latest hero as it enters a strip. The earliest is two ticks older as it leaves. */
static void cross(const Strip *strip, Way way, Ways *out)
{
    const Gaps *gaps = way.kind == WAY_ARC || way.upright ? &strip->standing : &strip->crouched;
    for (int i = 0; i < gaps->count; i++) {
        if (gaps->highs[i] < way.low || gaps->lows[i] > way.high)
            continue;
        Way next = way;
        next.gliding -= next.gliding > 0;
        next.low = gaps->lows[i];
        next.high = gaps->highs[i];
        next.age += way.kind == WAY_ARC ? 1 : 1 / strip->fastest;
        if (way.kind == WAY_FOOT) {
            next.low = way.low;
            next.high = way.high;
            if (next.age <= 0)
                ways_add(out, next);
        } else if (way.kind == WAY_ARC) {
            next.low = fmax(next.low, arc_y(strip, &next, next.age) - next.slack);
            next.high = fmin(next.high, arc_y(strip, &next, next.age + 2));
            if (next.low <= next.high)
                add_arc(next, gaps->lows[i], out);
        } else if (way.kind == WAY_LEAP && next.age < 0) {
            next.high = fmin(next.high, next.apex);
            ways_add(out, next);
        } else {
            add_fall(strip, next, fmin(way.high, next.high), out);
        }
    }
}

void way_advance(const Strip *strip, Way way, Ways *out)
{
    cross(strip, way, out);
    if (!way.upright)
        return;
    double dive = fmin(strip->tuning->crouch.fast_fall_px_s, strip->tuning->hero.max_fall_px_s) * TICK_S;
    double age = fmax(way.age, dive / strip->gravity - 1);
    cross(strip,
          (Way){WAY_FALL, way.low, way.high, way.high + drop_px(strip, age), age - 1 / strip->fastest,
                .dashed = way.dashed},
          out);
}

void way_take_off(const Strip *strip, Way foot, Ways *out)
{
    const struct JumpTuning *jump = &strip->tuning->jump;
    double airborne = fmin(foot.age + jump->coyote_ticks * strip->dash_factor + 1, jump->coyote_ticks);
    Way arc = {WAY_ARC, .apex = foot.apex + jump->height_px + SPARE_PX, -strip->rise_speed / strip->gravity - 1,
               drop_px(strip, airborne + UNSEEN_AIR_TICKS) + 2 * SPARE_PX};
    arc.low = foot.apex - arc.slack;
    arc.high = foot.apex + strip->rise_speed + SPARE_PX;
    add_arc(arc, arc.low, out);
}
