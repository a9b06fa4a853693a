#include "launch.h"

#include <math.h>

#include "swing.h"

static bool is_beside(const Strip *strip, Box box, double ahead_px)
{
    double half = strip->tuning->hero.width_px / 2 + LEAP_SPARE_PX;
    return strip->left + strip->width + strip->stride + ahead_px >= box.left - half && strip->left <= box.right + half;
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
    if (!leap_lands(launch, y, y) || (roofed && tunnel_has_fallen(&launch->launches->tunnel, strip, item)))
        return;
    launch->launches->footing_x = strip->left;
    launch->launches->footing_y = y;
    launch->ways->unbounded |= item->type->carries || strip->rise_speed > MOST_RISE_PX;
    if (launch->launches->anyhow && !roofed && item->type->contact != CONTACT_BOUNCE && item->box.right > 0)
        note_crossing(launch, item);
    if (item->type->contact == CONTACT_BOUNCE) {
        leap_add(launch, y, y, launch->tuning->items[item_kind(item->type)].bounce_px, 0);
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
    double reach = launch->tuning->hero.width_px / 2 + strip->stride + LEAP_SPARE_PX;
    double behind = item_top(item, strip->left - reach), ahead = item_top(item, strip->left + strip->width + reach);
    if (!leap_lands(launch, item->box.top - CELL_PX, item->box.top))
        return;
    launch->launches->footing_x = strip->left;
    launch->launches->footing_y = behind;
    double grade = item->type->rise * CELL_PX / (item->box.right - item->box.left);
    leap_from_floor(launch, fmin(behind, ahead), fmax(behind, ahead), fmax(grade, 0) * strip->stride, 0);
    if (grade < 0)
        leap_gain_momentum(launch, INFINITY);
}

static void meet_lift(const Launch *launch, const Item *item)
{
    const struct LiftTuning *lift = &launch->tuning->lift;
    double speed = 3 * lift->rise_px / lift->round_ticks, low = item->box.top, high = low + lift->rise_px;
    if (leap_lands(launch, low - speed, high))
        leap_from_floor(launch, low, high, speed, lift->throw_factor);
}

static void meet_updraft(const Launch *launch, const Item *item)
{
    const Strip *strip = launch->strip;
    double speed = launch->tuning->updraft.speed_px_s * TICK_S,
           coast = speed * speed / (2 * strip->gravity) + 3 * speed;
    Way glide = {WAY_LEAP, INFINITY, -INFINITY, -INFINITY, -speed / strip->gravity - 3, .gliding = 2};
    for (const Way *one = launch->ways->items; one < launch->ways->items + launch->ways->count; one++) {
        if (one->high + launch->tuning->hero.height_px + LEAP_SPARE_PX < item->box.bottom ||
            one->low > item->box.top + LEAP_SPARE_PX)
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
        swing_catch(launch, item);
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
        if (swing_on(&launch, &launches->catches[i]))
            launches->catches[kept++] = launches->catches[i];
    launches->catch_count = kept;
    take_off(strip, ways);
}
