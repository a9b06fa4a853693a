#include "launch.h"

#include <math.h>

#define SPARE_PX 1.0
#define SWING_SPARE 1.05     /* of a swing's speed, for what whole ticks add to a pendulum */
#define LEAST_MOMENTUM 0.001 /* even none leaves the hero out of step for a while */

enum {
    MOST_RISE_PX = 26, /* in a tick; any more could take the hero through a rock */
    CATCH_RAISES_PX = 18,
    ROPE_STEP_PX = 16,
};

typedef struct Launch {
    const Strip *strip;
    const Tuning *tuning;
    Launches *launches;
    Ways *ways;
    double wind; /* the speed of an updraft that a hero may be in before its last chance to jump; or 0 */
} Launch;

static bool is_beside(const Strip *strip, Box box, double ahead_px)
{
    double half = strip->tuning->hero.width_px / 2 + SPARE_PX;
    return strip->left + strip->width + strip->stride + ahead_px >= box.left - half && strip->left <= box.right + half;
}

/* The highest that the feet can be in any way that reaches between two heights, or -INFINITY if none does. */
static double highest_between(const Ways *ways, double low, double high)
{
    double y = -INFINITY;
    for (const Way *way = ways->items; way < ways->items + ways->count; way++)
        if (way->high >= low && way->low <= high && way->high > y)
            y = way->high;
    return y;
}

static bool lands(const Launch *launch, double lowest, double highest)
{
    return isfinite(highest_between(launch->ways, lowest - launch->tuning->hero.step_up_px - SPARE_PX, highest));
}

/* From between `low` and `y`, to `rise_px` above that, setting out as much as `late_ticks` later. */
static void leap(const Launch *launch, double low, double y, double rise_px, double late_ticks)
{
    const Strip *strip = launch->strip;
    double speed = sqrt(2 * strip->gravity * rise_px);
    launch->ways->unbounded |= speed > MOST_RISE_PX;
    ways_add(launch->ways, (Way){WAY_LEAP, low - launch->tuning->hero.step_up_px - SPARE_PX, y + speed + SPARE_PX,
                                 y + rise_px + SPARE_PX, -speed / strip->gravity - late_ticks - 2});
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

static void leap_from_floor(const Launch *launch, double low, double y, double lift, double share)
{
    const Strip *strip = launch->strip;
    share = fmax(share, strip->chunk->sloped ? launch->tuning->slide.throw_factor : 0);
    leap(launch, low, y, thrown_px(launch, fmax(lift, launch->wind), share),
         launch->tuning->jump.coyote_ticks * strip->dash_factor);
    if (strip->dash_ticks > 0) /* off the edge, which leaves the dash in the air to come */
        leap(launch, low, y, 0, strip->dash_ticks);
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

static void gain_momentum(const Launch *launch, double speed)
{
    launch->launches->momentum = fmax(launch->launches->momentum, momentum_at(launch->strip, speed));
}

static void note_landing(const Launch *launch, const Item *floor)
{
    Landings *landings = &launch->launches->landings;
    const Strip *strip = launch->strip;
    struct Landing *landing = landings->items;
    while (landing < landings->items + landings->count && landing->floor != floor)
        landing++;
    launch->ways->unbounded |= landing == landings->items + MAX_LANDINGS;
    if (landing == landings->items + MAX_LANDINGS)
        return;
    if (landing == landings->items + landings->count)
        landings->items[landings->count++] = (struct Landing){floor, strip->left};
    landing->to_x = strip->left + strip->width + strip->stride;
}

/* Unlike a landing, it takes in no strip that was not reached, and may be left out. */
static void note_crossing(const Launch *launch, const Item *floor)
{
    Landings *landings = &launch->launches->landings;
    const Strip *strip = launch->strip;
    int i = 0;
    while (i < landings->count &&
           (landings->items[i].floor != floor || landings->items[i].to_x < strip->left - strip->width / 2))
        i++;
    if (i == landings->count && i < MAX_LANDINGS)
        landings->items[landings->count++] = (struct Landing){floor, strip->left};
    if (i < landings->count)
        landings->items[i].to_x = strip->left + strip->width;
}

static void meet_floor(const Launch *launch, const Item *item)
{
    const Strip *strip = launch->strip;
    double y = item->box.top, coyote = launch->tuning->jump.coyote_ticks * strip->dash_factor;
    bool roofed = tunnel_has(strip, item);
    if (!lands(launch, y, y) || (roofed && tunnel_has_fallen(&launch->launches->tunnel, strip, item)))
        return;
    launch->launches->footing_x = strip->left;
    launch->launches->footing_y = y;
    launch->ways->unbounded |= item->type->carries || strip->rise_speed > MOST_RISE_PX;
    if (launch->launches->anyhow && !roofed && item->type->contact != CONTACT_BOUNCE && item->box.right > 0)
        note_crossing(launch, item);
    if (item->type->contact == CONTACT_BOUNCE) {
        leap(launch, y, y, launch->tuning->items[item_kind(item->type)].bounce_px, 0);
    } else if (roofed && launch->wind == 0) {
        ways_add(launch->ways, (Way){WAY_FALL, y - launch->tuning->hero.step_up_px, y, y, -4});
    } else if (!strip->plain || launch->wind > 0 || item->type->ride || launch->ways->count > MAX_WAYS / 2) {
        leap_from_floor(launch, y, y, 0, 0);
    } else if (strip->left >= launch->launches->landings.from_x) {
        note_landing(launch, item);
    } else {
        double low = y - launch->tuning->hero.step_up_px;
        ways_add(launch->ways, (Way){WAY_FOOT, low, y, y, -coyote - 1});
        ways_add(launch->ways, (Way){WAY_FALL, low, y, y, -strip->dash_ticks - 2});
    }
}

static void meet_slope(const Launch *launch, const Item *item)
{
    const Strip *strip = launch->strip;
    double reach = launch->tuning->hero.width_px / 2 + strip->stride + SPARE_PX;
    double behind = item_top(item, strip->left - reach), ahead = item_top(item, strip->left + strip->width + reach);
    if (!lands(launch, item->box.top - CELL_PX, item->box.top))
        return;
    launch->launches->footing_x = strip->left;
    launch->launches->footing_y = behind;
    double grade = item->type->rise * CELL_PX / (item->box.right - item->box.left);
    leap_from_floor(launch, fmin(behind, ahead), fmax(behind, ahead), fmax(grade, 0) * strip->stride, 0);
    if (grade < 0)
        gain_momentum(launch, INFINITY);
}

static void meet_lift(const Launch *launch, const Item *item)
{
    const struct LiftTuning *lift = &launch->tuning->lift;
    double speed = 3 * lift->rise_px / lift->round_ticks, low = item->box.top, high = low + lift->rise_px;
    if (lands(launch, low - speed, high))
        leap_from_floor(launch, low, high, speed, lift->throw_factor);
}

static void meet_updraft(const Launch *launch, const Item *item)
{
    const Strip *strip = launch->strip;
    double speed = launch->tuning->updraft.speed_px_s * TICK_S,
           coast = speed * speed / (2 * strip->gravity) + 3 * speed;
    Way glide = {WAY_LEAP, INFINITY, -INFINITY, -INFINITY, -speed / strip->gravity - 3, .gliding = 2};
    for (const Way *one = launch->ways->items; one < launch->ways->items + launch->ways->count; one++) {
        if (one->high + launch->tuning->hero.height_px + SPARE_PX < item->box.bottom ||
            one->low > item->box.top + SPARE_PX)
            continue;
        glide.low = fmin(glide.low, one->low);
        glide.high = fmax(glide.high, one->high);
        glide.apex = fmax(glide.apex,
                          one->gliding ? one->apex + (one->gliding == 1) * speed / strip->slowest : one->high + coast);
    }
    glide.apex = fmin(glide.apex, item->box.top + coast);
    glide.high = fmin(glide.high + speed / strip->slowest, glide.apex);
    if (isfinite(glide.apex))
        ways_add(launch->ways, glide);
}

static void meet_vine(const Launch *launch, const Item *item)
{
    const Tuning *tuning = launch->tuning;
    const Strip *strip = launch->strip;
    Launches *launches = launch->launches;
    double y = highest_between(launch->ways, item->box.bottom - tuning->hero.height_px - SPARE_PX, item->box.top);
    double past = strip->left - (item->box.left + item->box.right) / 2;
    if (!isfinite(y) || past < -2 * strip->stride || past > 0)
        return;
    double rope = fmin(item->box.top - tuning->vine.grip_px - y - CATCH_RAISES_PX, item->box.top - item->box.bottom);
    double speed = fmax(fmin(strip->width * strip->fastest * strip->dash_factor, tuning->slide.top_px_s * TICK_S),
                        tuning->vine.least_px_s * TICK_S);
    rope = fmax(floor(rope / ROPE_STEP_PX) * ROPE_STEP_PX, VINE_LEAST_ROPE_PX);
    if (item == launches->stop.vine)
        launches->stop = (Catch){item, fmin(launches->stop.shortest_rope, rope), fmax(launches->stop.speed, speed)};
    else if (launches->catch_count < MAX_SWINGS)
        launches->catches[launches->catch_count++] = (Catch){item, rope, speed * SWING_SPARE};
    else
        launch->ways->unbounded = true;
}

/* False once no rope swings this far. */
static bool swing(const Launch *launch, const Catch *catch)
{
    const Strip *strip = launch->strip;
    Box vine = catch->vine->box;
    double out = strip->left - (vine.left + vine.right) / 2, top = vine.top - launch->tuning->vine.grip_px;
    double climb = catch->speed * catch->speed / (2 * strip->gravity);
    bool swings = out <= 0; /* until then it may be caught again, but not from its own swing */
    for (int rope = (int)catch->shortest_rope; out > 0 && rope <= vine.top - vine.bottom; rope += ROPE_STEP_PX) {
        double widest = climb < rope ? sqrt(climb * (2 * rope - climb)) : rope;
        double x = fmin(out + strip->width + catch->speed, widest), risen = rope - sqrt(rope * rope - x * x);
        double y = top - rope + risen, lift = sqrt(2 * strip->gravity * fmax(climb - risen, 0)) * x / rope;
        if (out > widest + catch->speed || (out > strip->width && !lands(launch, top - rope, y)))
            continue;
        swings = true;
        double speed = strip->rise_speed * launch->tuning->vine.jump_share + lift + strip->gravity;
        leap(launch, top - rope, y + SPARE_PX, speed * speed / (2 * strip->gravity), 0);
        leap_from_floor(launch, top - rope, y + SPARE_PX, lift, 0);
        gain_momentum(launch, catch->speed);
    }
    return swings;
}

static void meet(const Launch *launch, const Item *item)
{
    if (item->type->rise)
        meet_slope(launch, item);
    else if (item->type->movement == MOVEMENT_LIFT)
        meet_lift(launch, item);
    else if (item->type->contact != CONTACT_TOUCH)
        meet_floor(launch, item);
    else if (item->type->blows)
        meet_updraft(launch, item);
    else if (item->type->ride == RIDE_SWING)
        meet_vine(launch, item);
    else
        launch->ways->unbounded |= item->type->carries;
}

static bool is_windy(const Strip *strip)
{
    const Chunk *chunk = strip->chunk;
    double late_px = strip->tuning->jump.coyote_ticks * strip->stride;
    for (int ahead = 0; ahead <= late_px; ahead += 2 * CELL_PX) {
        int count = 0;
        const int *near = chunk_near(chunk, strip->left + ahead, &count);
        for (int i = 0; i < count; i++)
            if (chunk->items[near[i]].type->blows && is_beside(strip, chunk->items[near[i]].box, late_px))
                return true;
    }
    return false;
}

static void take_off(const Strip *strip, Ways *ways)
{
    Way feet[CHUNK_MAX_ROWS]; /* one for each height */
    int count = 0;
    for (int i = 0; i < ways->count; i++)
        if (ways->items[i].kind == WAY_FOOT)
            feet[count++] = ways->items[i];
    while (count)
        way_take_off(strip, feet[--count], ways);
}

void launch_all(const Strip *strip, Launches *launches, Ways *ways)
{
    const Chunk *chunk = strip->chunk;
    Launch launch = {strip, strip->tuning, launches, ways};
    int count = 0, kept = 0;
    const int *near = chunk_near(chunk, strip->left, &count);
    launch.wind = is_windy(strip) ? strip->tuning->updraft.speed_px_s * TICK_S : 0;
    launches->momentum = launches->anyhow ? launch_most_momentum(strip) : 0;
    tunnel_follow(&launches->tunnel, strip);
    for (int i = -1; i < count + chunk->mover_count; i++) {
        const Item *item =
            i < 0 ? item_before_chunk() : &chunk->items[i < count ? near[i] : chunk->movers[i - count].item];
        if (is_beside(strip, item->box, 0))
            meet(&launch, item);
    }
    for (int i = 0; i < launches->catch_count; i++)
        if (swing(&launch, &launches->catches[i]))
            launches->catches[kept++] = launches->catches[i];
    launches->catch_count = kept;
    take_off(strip, ways);
}
