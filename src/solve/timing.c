#include "timing.h"

const PlayerModel player_models[PLAYER_COUNT] = {
    [PLAYER_NOVICE] = {80, 400, 0.03}, [PLAYER_REGULAR] = {50, 300, 0.01}, [PLAYER_EXPERT] = {30, 220, 0.002}};

const char *const player_names[PLAYER_COUNT + 1] = {"autopilot", "novice", "regular", "expert", NULL};

static double normal(Rng *rng)
{
    double size = sqrt(-2 * log(1 - rng_between(rng, 0, 1)));
    return size * cos(rng_between(rng, 0, 2 * M_PI));
}

/* It aims at the middle of what is left of the window once it has reacted, and never presses before that. */
static int aim_as(const PlayerModel *model, Intent intent, Rng *rng)
{
    double per_ms = TICKS_PER_SECOND / 1000.0, reacted = intent.seen + model->reaction_ms * per_ms;
    double first = fmax(intent.wait, reacted);
    double aim = fmax((first + intent.wait + intent.window - 1) / 2, first);
    return (int)lround(fmax(aim + normal(rng) * model->error_ms * per_ms, reacted));
}

Timing timing_of(const Tuning *tuning, Style style, Intent intent, Rng *rng)
{
    if (intent.move == MOVE_WAIT)
        return (Timing){TIMING_NEVER, intent.wait ? intent.wait : TIMING_NEVER};
    int jitter = (int)(style.jitter_ms * TICKS_PER_SECOND / 1000), wait = intent.wait + intent.window / 2;
    if (style.player)
        wait = aim_as(&player_models[style.player], intent, rng);
    else if (jitter)
        wait += rng_below(rng, 2 * jitter + 1) - jitter;
    wait = wait > 0 ? wait : 0;
    if (style.player && rng_between(rng, 0, 1) < player_models[style.player].forgets)
        return (Timing){TIMING_NEVER, intent.needed ? TIMING_NEVER : wait + 1, intent.needed};
    return (Timing){wait, wait + tuning->fair.gap_ticks};
}
