#include "descent.h"

#include <math.h>

#define SPARE_PX 0.125 /* for places that are put on the grid, and for the soles */
#define ROUNDING 0.999 /* of gravity, for speeds that are put on the grid */

enum { BRAKING = 4 }; /* as in src/sim/momentum.c */

Airborne airborne_of(const Hero *hero)
{
    const Actor *actor = &hero->actor;
    return (Airborne){actor->x,
                      actor->y,
                      actor->vy * TICK_S,
                      hero->momentum,
                      actor->action == ACTION_DASH ? fmax(actor->action_length - actor->action_ticks - 1, 0) : 0,
                      hero->air_dashed ? INFINITY : fmax(hero->dash_cooldown - 1, 0)};
}

/* The physics moves before it pulls, so each fall is that of a body which was let go half a tick later. */
Descent descent_of(const Haste *haste, Airborne from)
{
    const Tuning *tuning = haste->tuning;
    double gravity = ROUNDING * gravity_of(tuning) * TICK_S * TICK_S, top_speed = tuning->hero.max_fall_px_s * TICK_S;
    double vy = fmax(from.vy, from.dashing > 0 ? 0 : -top_speed), pulled = vy + gravity / 2;
    double half = tuning->hero.width_px / 2 + SPARE_PX;
    double apex = from.y + vy * from.dashing + pulled * pulled / (2 * gravity) + SPARE_PX;
    return (Descent){haste,
                     from,
                     from.x - half,
                     from.x + half,
                     vy > 0 ? apex : from.y + SPARE_PX,
                     apex,
                     pulled / gravity + from.dashing,
                     gravity,
                     top_speed};
}

static double fall_ticks(const Descent *descent, double drop)
{
    double gaining = fmin(drop, descent->top_speed * descent->top_speed / (2 * descent->gravity));
    return sqrt(2 * gaining / descent->gravity) + (drop - gaining) / descent->top_speed;
}

static double fall_px(const Descent *descent, double ticks)
{
    double gaining = fmin(ticks, descent->top_speed / descent->gravity);
    return descent->gravity * gaining * gaining / 2 + descent->top_speed * (ticks - gaining);
}

/* It takes less than a step to nudge a hero into step. Each tick of a dash takes it out again, as braking does. */
static double front_after(const Descent *descent, double ticks, bool dashes)
{
    const Haste *haste = descent->haste;
    double momentum = descent->from.momentum, hurried = fmin(ticks, ceil(momentum));
    double dashing = descent->from.dashing + dashes * haste->dash_ticks, nudge = NUDGE_PX + haste->unit;
    double x = descent->right + ticks * haste->step + dashing * haste->dash_px +
               haste->unit * hurried * (momentum - (hurried - 1) / 2);
    if (momentum == 0)
        return x;
    bool brakes = x + ticks * nudge + momentum * haste->step / BRAKING >= chunk_width_px(haste->chunk);
    return x + fmin(ticks * nudge, brakes ? INFINITY : dashing * nudge + (1 + dashes) * haste->step);
}

double descent_reach(const Descent *descent, double y)
{
    if (y > descent->highest)
        return -INFINITY;
    double drop = descent->apex - y, ticks = descent->apex_ticks + fall_ticks(descent, drop);
    /* A dash begins the fall afresh, which gains the most half way down. */
    bool dashes = descent->haste->dash_ticks && descent->from.ready_ticks <= ticks;
    if (dashes) {
        double soonest = fall_px(descent, fmax(descent->from.ready_ticks - descent->apex_ticks, 0));
        double first = fmin(fmax(drop / 2, soonest), drop);
        ticks = descent->apex_ticks + fall_ticks(descent, first) + descent->haste->dash_ticks + 0.5 +
                fall_ticks(descent, drop - first + descent->gravity / 8);
    }
    return front_after(descent, floor(ticks) + 1, dashes);
}
