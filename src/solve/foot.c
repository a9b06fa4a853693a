#include "foot.h"

#include <math.h>

double foot_launch_speed(const Tuning *tuning, double height_px)
{
    double gravity = gravity_of(tuning) * TICK_S * TICK_S;
    return sqrt(2 * gravity * height_px) - gravity / 2;
}

/* A tick along, and none up or down. */
static void run_on(const Haste *haste, Airborne *hero, bool dashing)
{
    hero->x += haste->step + dashing * haste->dash_px + haste_extra_px(haste, hero->momentum);
    hero->momentum = hero->momentum > 0 ? fmax(hero->momentum - 1, 1) : 0;
}

static void jump(const Takeoff *takeoff, Airborne hero, double share, int window)
{
    const Tuning *tuning = takeoff->haste->tuning;
    hero.vy = foot_launch_speed(tuning, tuning->jump.height_px) + share * fmax(hero.vy, 0);
    takeoff->visit(takeoff->data, hero, window);
}

/* A jump that is `late` ticks past the brink is the first of a window only if the rest of that is in time too. */
void foot_leave(const Takeoff *takeoff, Foot foot)
{
    const Haste *haste = takeoff->haste;
    const Tuning *tuning = haste->tuning;
    Airborne thrown = {foot.x, foot.y, foot.lift, foot.momentum};
    jump(takeoff, thrown, foot.share, ANY_WINDOW);
    if (foot.held)
        return;
    run_on(haste, &thrown, true);
    thrown.y += foot.lift;
    Airborne level = {thrown.x, thrown.y, 0, thrown.momentum};
    takeoff->visit(takeoff->data, thrown, ANY_WINDOW);
    if (haste->dash_ticks)
        takeoff->visit(takeoff->data, (Airborne){level.x, level.y, 0, level.momentum, haste->dash_ticks - 1},
                       ANY_WINDOW);
    double share = haste->chunk->sloped ? tuning->slide.throw_factor : 0, top = thrown.y;
    for (int late = 1; late <= tuning->jump.coyote_ticks; late++) {
        int window = foot.timed ? tuning->jump.coyote_ticks - late + 1 : ANY_WINDOW;
        jump(takeoff, thrown, share, window);
        if (haste->dash_ticks) /* on a dash that began on the ground, which leaves the one in the air to come */
            jump(takeoff, level, 0, window);
        if (haste->dash_ticks && foot.lift > 0) /* on that one */
            jump(takeoff, (Airborne){level.x, top, thrown.vy, level.momentum, .ready_ticks = INFINITY}, share, window);
        run_on(haste, &level, true);
        run_on(haste, &thrown, false);
        thrown.y += fmax(thrown.vy, -tuning->hero.max_fall_px_s * TICK_S);
        thrown.vy -= takeoff->gravity;
        top = fmax(top, thrown.y);
    }
}

void foot_jump_late(const Takeoff *takeoff, Airborne hero, int dashing, double pull, double most)
{
    const Haste *haste = takeoff->haste;
    double share = haste->chunk->sloped ? haste->tuning->slide.throw_factor : 0, speed = hero.vy;
    Airborne dashed = hero;
    for (int late = 0; late < haste->tuning->jump.coyote_ticks; late++) {
        run_on(haste, &hero, late < dashing);
        run_on(haste, &dashed, true);
        hero.y += late && late < dashing ? 0 : fmax(speed + fmax(pull, 0), 0);
        speed = late < dashing ? speed : fmin(speed + pull, fmax(most, speed));
        hero.vy = fmax(hero.vy, speed);
    }
    jump(takeoff, hero, share, ANY_WINDOW);
    if (haste->dash_ticks)
        jump(takeoff, (Airborne){dashed.x, hero.y, hero.vy, hero.momentum, .ready_ticks = INFINITY}, share, ANY_WINDOW);
}
