/* The hero's sampled track, and the ghost that is drawn from it. */
#include <math.h>

#include "format.h"

enum { FAR = 2000000000, LEAP_PX = 400 /* further in one sample than any motion: the hero was put back */ };

const Range track_ranges[TRACK_COLUMN_COUNT] = {
    [TRACK_X] = {-FAR, FAR},
    [TRACK_Y] = {-FAR, FAR},
    [TRACK_GROUNDED] = {0, 1},
    [TRACK_FACES_LEFT] = {0, 1},
    [TRACK_LIFE] = {0, FAR},
    [TRACK_ACTION] = {0, ACTION_COUNT - 1},
    [TRACK_ACTION_START] = {0, REPLAY_MAX_TICKS},
    [TRACK_ACTION_LENGTH] = {0, FAR},
    [TRACK_LINK] = {0, COMBO_LINKS - 1},
    [TRACK_REACTION] = {0, REACTION_COUNT - 1},
    [TRACK_RIDE] = {0, RIDE_COUNT - 1},
    [TRACK_HAS_MOMENTUM] = {0, 1},
    [TRACK_JUMPING] = {0, 1},
};

TrackSample track_sample(const SimState *state)
{
    const Actor *actor = &state->hero.actor;
    const double values[TRACK_COLUMN_COUNT] = {
        [TRACK_X] = floor(actor->x * TRACK_UNITS_PER_PX + 0.5),
        [TRACK_Y] = floor(actor->y * TRACK_UNITS_PER_PX + 0.5),
        [TRACK_GROUNDED] = actor->grounded,
        [TRACK_FACES_LEFT] = actor->facing < 0,
        [TRACK_LIFE] = actor->life,
        [TRACK_ACTION] = actor->action,
        [TRACK_ACTION_START] = actor->action == ACTION_NONE ? 0 : state->tick - actor->action_ticks,
        [TRACK_ACTION_LENGTH] = actor->action_length,
        [TRACK_LINK] = actor->link,
        [TRACK_REACTION] = actor->reaction,
        [TRACK_RIDE] = state->hero.ride,
        [TRACK_HAS_MOMENTUM] = state->hero.momentum > 0,
        [TRACK_JUMPING] = state->hero.rising != 0,
    };
    TrackSample sample;
    for (int i = 0; i < TRACK_COLUMN_COUNT; i++)
        sample.values[i] = (int32_t)fmin(fmax(values[i], track_ranges[i].min), track_ranges[i].max);
    return sample;
}

static Actor sampled_actor(const int32_t *values, int tick)
{
    bool acting = values[TRACK_ACTION] != ACTION_NONE && tick > values[TRACK_ACTION_START];
    return (Actor){.x = (double)values[TRACK_X] / TRACK_UNITS_PER_PX,
                   .y = (double)values[TRACK_Y] / TRACK_UNITS_PER_PX,
                   .life = values[TRACK_LIFE],
                   .facing = values[TRACK_FACES_LEFT] ? -1 : 1,
                   .grounded = values[TRACK_GROUNDED],
                   .action = values[TRACK_ACTION],
                   .action_ticks = acting ? tick - values[TRACK_ACTION_START] : 0,
                   .action_length = values[TRACK_ACTION_LENGTH],
                   .link = values[TRACK_LINK],
                   .reaction = values[TRACK_REACTION]};
}

Hero replay_ghost(const Replay *replay, double tick)
{
    int ticks = replay->result.ticks;
    tick = fmin(fmax(tick, 0), FAR);
    if (tick >= ticks)
        return (Hero){sampled_actor(replay->track[track_sample_count(ticks) - 1].values, (int)tick)};

    int index = (int)tick / TRACK_TICKS, from_tick = index * TRACK_TICKS;
    Actor actor = sampled_actor(replay->track[index].values, (int)tick);
    Actor next = sampled_actor(replay->track[index + 1].values, (int)tick);
    if (fabs(next.x - actor.x) + fabs(next.y - actor.y) < LEAP_PX) {
        double span_s = fmin(TRACK_TICKS, ticks - from_tick) / TICKS_PER_SECOND;
        double elapsed_s = (tick - from_tick) / TICKS_PER_SECOND;
        actor.vx = (next.x - actor.x) / span_s;
        actor.vy = (next.y - actor.y) / span_s;
        actor.x += actor.vx * elapsed_s;
        actor.y += actor.vy * elapsed_s;
    }
    const int32_t *values = replay->track[index].values;
    /* The catch of a vine moves the hero onto the rope, which must not show as a hop. */
    int ride = replay->track[index + 1].values[TRACK_RIDE] == RIDE_SWING ? RIDE_SWING : values[TRACK_RIDE];
    return (Hero){actor, .ride = ride, .momentum = values[TRACK_HAS_MOMENTUM], .rising = values[TRACK_JUMPING]};
}
