#include "scurry/rerun.h"

#include <limits.h>
#include <math.h>

#define TUMBLE_S 1.3 /* the real end is seen out first */
#define CURTAIN_S 0.16
#define PAN_S 0.55
#define SLOWNESS 0.45
#define LOOK_AHEAD_PX 80.0

enum { SHOWN_TICKS = 9 * TICKS_PER_SECOND / 10, LEAD_TICKS = 30, LINGER_TICKS = 75, SMOOTH_TICKS = 40 };

static const SimState *end_of(const Rerun *rerun)
{
    return rescue_played(rerun->rescue, INT_MAX);
}

void rerun_place(const Rerun *rerun, const Content *content, double *x, double *y)
{
    Box hero = sim_hero_box(content, &end_of(rerun)->hero);
    *x = (hero.left + hero.right) / 2;
    *y = fmax((hero.bottom + hero.top) / 2, -CELL_PX);
}

/* It leads the hero towards the place, and evens out the jumps. */
static void aim(Rerun *rerun)
{
    const Actor *end = &end_of(rerun)->hero.actor;
    double tick = rerun->showing ? rerun->tick : end_of(rerun)->tick, part = tick - floor(tick), y = 0;
    const Actor *from = &rescue_played(rerun->rescue, (int)tick)->hero.actor;
    double x = from->x + (rescue_played(rerun->rescue, (int)tick + 1)->hero.actor.x - from->x) * part;
    for (int i = -SMOOTH_TICKS; i <= SMOOTH_TICKS; i++) {
        int at = (int)fmin(tick, end_of(rerun)->tick + SMOOTH_TICKS) + i;
        double weight = i == -SMOOTH_TICKS ? 1 - part : i == SMOOTH_TICKS ? part : 1;
        y += weight * fmax(rescue_played(rerun->rescue, at + (rerun->showing ? 0 : SMOOTH_TICKS))->hero.actor.y, 0);
    }
    rerun->focus_x = x + LOOK_AHEAD_PX * tanh((end->x - x) / LOOK_AHEAD_PX);
    rerun->focus_y = y / (2 * SMOOTH_TICKS);
}

static void go_back(Rerun *rerun)
{
    const Fix *fix = rescue_fix(rerun->rescue);
    int from = end_of(rerun)->tick - SHOWN_TICKS;
    if (fix)
        from =
            (int)fmin(from, fix->tick - LEAD_TICKS + (fix->change == CHANGE_MOVE ? fmin(ticks_of_ms(fix->ms), 0) : 0));
    rerun->state = rerun->previous = *rescue_played(rerun->rescue, from);
    rerun->tick = rerun->state.tick;
    rerun->showing = rerun->cut = true;
    rerun->round_s = 0;
}

/* Gives the real time that is left of this round. */
static double play(Rerun *rerun, Sim *sim, double elapsed_s)
{
    int end = end_of(rerun)->tick;
    rerun->game_s = elapsed_s * SLOWNESS;
    rerun->tick += rerun->game_s * TICKS_PER_SECOND;
    while (rerun->state.tick < fmin(rerun->tick, end) && !sim_over(&rerun->state)) {
        rerun->previous = rerun->state;
        sim_step(sim, &rerun->state, rescue_played_command(rerun->rescue, rerun->state.tick), &rerun->events);
    }
    return (end + LINGER_TICKS - rerun->tick) * TICK_S / SLOWNESS;
}

void rerun_update(Rerun *rerun, Sim *sim, const Lookback *lookback, double elapsed_s, bool still)
{
    if (rerun->rescue)
        rescue_work(rerun->rescue);
    else
        rerun->rescue = rescue_new(sim, lookback);
    rerun->events.count = 0;
    rerun->round_s += elapsed_s;
    rerun->pan = still ? 1 : fmin(rerun->pan + elapsed_s / PAN_S, 1);
    rerun->cut = still && rerun->showing;
    if (still || sim_alive(end_of(rerun))) {
        rerun->showing = false;
        rerun->curtain = 0;
    } else {
        double left_s = rerun->showing ? play(rerun, sim, elapsed_s) : TUMBLE_S - rerun->round_s;
        if (left_s <= 0)
            go_back(rerun);
        rerun->curtain = fmax(1 - fmin(fmax(left_s, 0), rerun->showing ? rerun->round_s : INFINITY) / CURTAIN_S, 0);
    }
    aim(rerun);
}

bool rerun_ghost(const Rerun *rerun, Hero *ghost)
{
    const Fix *fix = rerun->showing ? rescue_fix(rerun->rescue) : NULL;
    if (!fix)
        return false;
    double tick = rerun->tick, part = tick - floor(tick);
    const Actor *next = &rescue_saved(rerun->rescue, (int)tick + 1)->actor;
    *ghost = *rescue_saved(rerun->rescue, (int)tick);
    ghost->actor.x += (next->x - ghost->actor.x) * part;
    ghost->actor.y += (next->y - ghost->actor.y) * part;
    return tick <= fix->safe_tick;
}
