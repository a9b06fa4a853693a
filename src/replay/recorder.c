/* Recording. A tick only appends to arrays; all the compressing waits for the end of the run. */
#include <stdlib.h>

#include "format.h"
#include "scurry/file.h"

struct Recorder {
    const Content *content;
    Replay replay; /* with no content of its own */
    int check_count, sample_count;
    bool overran;
    Encoding *encoding; /* NULL until recorder_work() */
};

uint64_t replay_check(const SimState *state, const Command *commands)
{
    int first = (seconds_begun(state->tick) - 1) * TICKS_PER_SECOND;
    return hash_bytes(sim_hash(state), commands + first, (size_t)(state->tick - first) * sizeof *commands);
}

ReplayResult replay_result(const Content *content, const SimState *state)
{
    const Tally *tally = &state->tally;
    return (ReplayResult){.score = tally->score,
                          .ticks = state->tick,
                          .distance_m = tally->distance_m,
                          .coins = tally->coins,
                          .gems = tally->gems,
                          .hearts = state->hero.actor.life,
                          .stars = sim_stars(content, state),
                          .cause = sim_alive(state) ? CAUSE_NONE : state->cause,
                          .finished = state->finished};
}

Recorder *recorder_new(const Content *content, const SimState *start, bool assist)
{
    Recorder *recorder = mem_alloc(1, sizeof *recorder);
    recorder->content = content;
    recorder->replay = (Replay){.format = REPLAY_FORMAT,
                                .rules_version = content->rules.tuning.rules,
                                .assist = assist,
                                .spec = start->spec,
                                .result = replay_result(content, start)};
    *MEM_PUSH(recorder->replay.track, recorder->sample_count) = track_sample(start);
    return recorder;
}

bool recorder_work(Recorder *recorder)
{
    if (!recorder->encoding)
        recorder->encoding = encoding_new(&recorder->replay, &recorder->content->sources);
    return encoding_work(recorder->encoding);
}

Buffer recorder_finish(Recorder *recorder)
{
    Buffer file = recorder->encoding ? encoding_finish(recorder->encoding) : recorder_encode(recorder);
    recorder->encoding = NULL;
    return file;
}

void recorder_free(Recorder *recorder)
{
    if (!recorder)
        return;
    Buffer unwanted = recorder->encoding ? encoding_finish(recorder->encoding) : (Buffer){0};
    buffer_free(&unwanted);
    free(recorder->replay.commands);
    free(recorder->replay.checks);
    free(recorder->replay.track);
    free(recorder);
}

/* Any tick may turn out to be the last, so each rewrites the check and the sample that it falls in. */
void recorder_tick(Recorder *recorder, Command command, const SimState *state)
{
    Replay *replay = &recorder->replay;
    recorder->overran = state->tick > REPLAY_MAX_TICKS;
    if (state->tick != replay->result.ticks + 1 || recorder->overran)
        return;
    *MEM_PUSH(replay->commands, replay->result.ticks) = command;
    if (!replay->checks || recorder->check_count < seconds_begun(state->tick))
        (void)MEM_PUSH(replay->checks, recorder->check_count);
    if (recorder->sample_count < track_sample_count(state->tick))
        (void)MEM_PUSH(replay->track, recorder->sample_count);
    replay->checks[recorder->check_count - 1] = replay_check(state, replay->commands);
    replay->track[recorder->sample_count - 1] = track_sample(state);
    replay->result = replay_result(recorder->content, state);
}

Buffer recorder_encode(const Recorder *recorder)
{
    return replay_encode(&recorder->replay, &recorder->content->sources);
}

bool recorder_write(const Recorder *recorder, const char *path, Diag *diag)
{
    Buffer bytes = recorder_encode(recorder);
    bool ok = bytes.size <= REPLAY_MAX_BYTES && file_write(path, bytes.data, bytes.size, diag);
    if (bytes.size > REPLAY_MAX_BYTES)
        diag_error(diag, WHOLE_FILE(path), "the replay would be past the limit of %d MiB", REPLAY_MAX_BYTES >> 20);
    if (ok && recorder->overran)
        diag_warning(diag, WHOLE_FILE(path), "the replay ends at the limit of %d ticks", REPLAY_MAX_TICKS);
    buffer_free(&bytes);
    return ok;
}

Replay *replay_of_commands(const char *file, Sources *sources, RunSpec spec, bool assist, const Command *commands,
                           int ticks, SimState *end, Diag *diag)
{
    Replay *replay = mem_alloc(1, sizeof *replay);
    *replay = (Replay){mem_string(file), .spec = spec};
    if (!replay_build_content(replay, sources, diag)) {
        replay_free(replay);
        return NULL;
    }
    Sim *sim = sim_new(replay->content);
    *end = sim_start(replay->content, spec);
    Recorder *recorder = recorder_new(replay->content, end, assist);
    for (int tick = 0; tick < ticks && !sim_over(end); tick++) {
        sim_step(sim, end, commands[tick], NULL);
        recorder_tick(recorder, commands[tick], end);
    }
    sim_free(sim);
    recorder->replay.file = replay->file;
    recorder->replay.content = replay->content;
    *replay = recorder->replay;
    free(recorder);
    return replay;
}
