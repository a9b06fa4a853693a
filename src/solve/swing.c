#include "swing.h"

#include <math.h>

#include "haste.h"

enum { CATCH_RAISES_PX = 18 };

void swing_catch(const Launch *launch, const Item *item)
{
    const Tuning *tuning = launch->tuning;
    const Strip *strip = launch->strip;
    Launches *launches = launch->launches;
    double y = leap_highest(launch->ways, item->box.bottom - tuning->hero.height_px - LEAP_SPARE_PX, item->box.top);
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

bool swing_on(const Launch *launch, const Catch *catch)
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
        if (out > widest + catch->speed || (out > strip->width && !leap_lands(launch, top - rope, y)))
            continue;
        swings = true;
        double speed = strip->rise_speed * launch->tuning->vine.jump_share + lift + strip->gravity;
        leap_add(launch, top - rope, y + LEAP_SPARE_PX, speed * speed / (2 * strip->gravity), 0);
        leap_from_floor(launch, top - rope, y + LEAP_SPARE_PX, lift, 0);
        leap_gain_momentum(launch, catch->speed);
    }
    return swings;
}
