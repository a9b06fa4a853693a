#include "pull.h"

/* What each cause adds to the size of the view, at its full. */
#define FOR_SPEED 0.1
#define FOR_MOMENTUM 0.22
#define FOR_HEIGHT 0.2
#define FOR_SWING 0.16

#define FORESIGHT_S 0.6 /* how early it goes out for a hill or a vine */

#define RATE 3.5    /* of easing, per second */
#define HOLD_S 0.9  /* before it starts to come in */
#define RETURN 0.08 /* and how fast it then does, per second */

static double share(double value, double from, double to)
{
    return fmax(0, fmin((value - from) / (to - from), 1));
}

Box ground_ahead(const SceneFrame *frame, double from_s, double to_s)
{
    enum { STEPS = 6 };
    const Actor *hero = &frame->state->hero.actor;
    const Stretch *here = &frame->state->stretches[STRETCH_HERE];
    const Chunk *chunk = stretch_chunk(frame->content, here);
    Box box = {hero->x + hero->vx * from_s, INFINITY, hero->x + hero->vx * to_s, -INFINITY};
    Footing footing = chunk && chunk->sloped ? chunk_footing(chunk, hero->x - here->start, hero->y + 1) : (Footing){0};
    double y = hero->y;
    for (int i = 0; i <= STEPS; i++) {
        if (footing.found)
            footing = chunk_follow(chunk, footing, box.left + (box.right - box.left) * i / STEPS - here->start);
        y = footing.found ? footing.y : y;
        box.bottom = fmin(box.bottom, y);
        box.top = fmax(box.top, y);
    }
    return box;
}

/* The hero's speed jumps there, and the camera needs room to take that up. */
static bool swing_is_near(const SceneFrame *frame)
{
    const Actor *hero = &frame->state->hero.actor;
    for (int i = STRETCH_HERE; i <= STRETCH_AHEAD; i++) {
        const Stretch *stretch = &frame->state->stretches[i];
        const Chunk *chunk = stretch_chunk(frame->content, stretch);
        for (int k = 0; chunk && k < chunk->item_count; k++) {
            double gap = stretch->start + chunk->items[k].box.left - hero->x;
            if (chunk->items[k].type->ride == RIDE_SWING && gap > 0 && gap < stretch->speed_px_s * FORESIGHT_S)
                return true;
        }
    }
    return frame->state->hero.ride == RIDE_SWING;
}

/* A tall window already shows the height, and its hero is small enough. */
static double size_wanted(const SceneFrame *frame, double tallness)
{
    const Hero *hero = &frame->state->hero;
    if (frame->reduced_motion || sim_in_clearing(frame->content, frame->state))
        return 1;
    double speed = FOR_SPEED * share(frame->state->stretches[STRETCH_HERE].speed_px_s, 440, 740) +
                   FOR_MOMENTUM * share(hero->momentum, 0, 150);
    /* A plain jump from the base ground counts for nothing. */
    double height =
        hero->actor.grounded ? share(ground_ahead(frame, 0, FORESIGHT_S).top, 64, 400) : share(hero->actor.y, 170, 400);
    double most = fmax(speed + FOR_HEIGHT * height * (1 - tallness), swing_is_near(frame) ? FOR_SWING : 0);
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
