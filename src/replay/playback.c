/* Playing a replay again, to watch it or to verify it. */
#include <stdlib.h>
#include <string.h>

#include "format.h"

enum { MIN_SNAPSHOT_TICKS = 2 * TICKS_PER_SECOND, MAX_SNAPSHOTS = 256 };

struct Playback {
    const Replay *replay;
    Sim *sim;
    SimState state;
    SimState *snapshots; /* one for every `snapshot_ticks`, as far as it has played */
    int snapshot_count, snapshot_ticks;
    int desync_second;
};

/* Whether the state agrees with whatever the replay holds for its tick. */
static bool agrees(const Replay *replay, const SimState *state)
{
    int tick = state->tick;
    bool last = tick == replay->result.ticks || sim_over(state);
    if (last || tick % TRACK_TICKS == 0) {
        TrackSample sample = track_sample(state);
        size_t stored = (size_t)track_column_count(replay->format) * sizeof *sample.values;
        if (memcmp(&sample, &replay->track[track_sample_count(tick) - 1], stored) != 0)
            return false;
    }
    if (tick > 0 && (last || tick % TICKS_PER_SECOND == 0) &&
        replay_check(state, replay->commands) != replay->checks[seconds_begun(tick) - 1])
        return false;
    if (!last)
        return true;
    ReplayResult result = replay_result(replay->content, state);
    return memcmp(&result, &replay->result, sizeof result) == 0;
}

static void take_note(Playback *playback)
{
    int tick = playback->state.tick;
    if (tick == playback->snapshot_count * playback->snapshot_ticks)
        *MEM_PUSH(playback->snapshots, playback->snapshot_count) = playback->state;
    if (!playback->desync_second && !agrees(playback->replay, &playback->state))
        playback->desync_second = tick ? seconds_begun(tick) : 1;
}

Playback *playback_new(const Replay *replay)
{
    Playback *playback = mem_alloc(1, sizeof *playback);
    playback->replay = replay;
    playback->sim = sim_new(replay->content);
    playback->state = sim_start(replay->content, replay->spec);
    playback->snapshot_ticks = replay->result.ticks / MAX_SNAPSHOTS + 1;
    if (playback->snapshot_ticks < MIN_SNAPSHOT_TICKS)
        playback->snapshot_ticks = MIN_SNAPSHOT_TICKS;
    take_note(playback);
    return playback;
}

void playback_free(Playback *playback)
{
    if (!playback)
        return;
    sim_free(playback->sim);
    free(playback->snapshots);
    free(playback);
}

const SimState *playback_state(const Playback *playback)
{
    return &playback->state;
}

bool playback_step(Playback *playback, EventList *events)
{
    SimState *state = &playback->state;
    if (state->tick >= playback->replay->result.ticks || sim_over(state))
        return false;
    sim_step(playback->sim, state, playback->replay->commands[state->tick], events);
    take_note(playback);
    return true;
}

void playback_seek(Playback *playback, int tick)
{
    int index = tick > 0 ? tick / playback->snapshot_ticks : 0;
    const SimState *nearest =
        &playback->snapshots[index < playback->snapshot_count ? index : playback->snapshot_count - 1];
    if (tick < playback->state.tick || nearest->tick > playback->state.tick)
        playback->state = *nearest;
    while (playback->state.tick < tick && playback_step(playback, NULL))
        continue;
}

int playback_desync(const Playback *playback)
{
    return playback->desync_second;
}

bool replay_verify(const Replay *replay, SimState *end, Diag *diag)
{
    Playback *playback = playback_new(replay);
    while (!playback->desync_second && playback_step(playback, NULL))
        continue;
    int second = playback->desync_second;
    if (second)
        diag_error(diag, WHOLE_FILE(replay->file),
                   "not verified: played again, it first differs from what it records in second %d (ticks %d to %d)",
                   second, (second - 1) * TICKS_PER_SECOND, second * TICKS_PER_SECOND - 1);
    *end = playback->state;
    playback_free(playback);
    return !second;
}
