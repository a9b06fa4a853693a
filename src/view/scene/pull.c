#include "pull.h"

/* What each cause adds to the size of the view, at its full. */
#define FOR_SPEED 0.1
#define FOR_MOMENTUM 0.22
#define FOR_HEIGHT 0.2
#define FOR_SWING 0.16

#define RATE 3.5    /* of easing, per second */
#define HOLD_S 0.9  /* before it starts to come in */
#define RETURN 0.08 /* and how fast it then does, per second */

static double share(double value, double from, double to)
{
    return fmax(0, fmin((value - from) / (to - from), 1));
}

/* A tall window already shows the height, and its hero is small enough. */
static double size_wanted(const SceneFrame *frame, double tallness)
{
    const Hero *hero = &frame->state->hero;
    if (frame->reduced_motion || sim_in_clearing(frame->content, frame->state))
        return 1;
    double speed = FOR_SPEED * share(frame->state->stretches[STRETCH_HERE].speed_px_s, 440, 740) +
                   FOR_MOMENTUM * share(hero->momentum, 0, 260);
    /* A plain jump from the base ground counts for nothing. */
    double height = FOR_HEIGHT * share(hero->actor.y, hero->actor.grounded ? 64 : 170, 400) * (1 - tallness);
    double most = fmax(speed + height, hero->ride == RIDE_SWING ? FOR_SWING : 0);
    return 1 + fmin(most, (PULL_MOST - 1) * (1 - tallness / 2));
}

Pull pull_start(const SceneFrame *frame, double tallness)
{
    double size = size_wanted(frame, tallness);
    return (Pull){{size}, size};
}

void pull_follow(Pull *pull, const SceneFrame *frame, double tallness)
{
    double wanted = size_wanted(frame, tallness);
    if (frame->reduced_motion)
        *pull = pull_start(frame, tallness);
    pull->hold_s = wanted >= pull->wish ? HOLD_S : pull->hold_s - frame->elapsed_s;
    if (!sim_over(frame->state))
        pull->wish = fmax(wanted, pull->wish - (pull->hold_s < 0 ? RETURN * frame->elapsed_s : 0));
    eased_step(&pull->size, pull->wish, RATE, frame->elapsed_s);
    eased_confine(&pull->size, 1, PULL_MOST);
    if (pull->wish == 1 && pull->size.value < 1.0001) /* at exactly 1, pictures are plain copies */
        pull->size = (Eased){1};
}
