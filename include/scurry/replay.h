/* A run as a small file: the content that it was played with, its commands, and enough of what happened to check it
 * and to race it. docs/formats.md has the layout. */
#ifndef SCURRY_REPLAY_H
#define SCURRY_REPLAY_H

#include "scurry/sim.h"

enum {
    REPLAY_FORMAT = 2,
    REPLAY_MAX_BYTES = 32 << 20,
    REPLAY_MAX_TICKS = 10 * 3600 * TICKS_PER_SECOND, /* of a longer run, this much is recorded */
};

/* Recording. */

typedef struct Recorder Recorder;

/* `start` is fresh from sim_start(). `content` must outlive the recorder. */
Recorder *recorder_new(const Content *content, const SimState *start, bool assist);
void recorder_free(Recorder *recorder);

/* Call it after each sim_step(), with that step's command. Calls after the run is over are ignored. */
void recorder_tick(Recorder *recorder, Command command, const SimState *state);

enum { REPLAY_SHARE_BYTES = 16 << 10 }; /* a share ends with the file or the column that takes it past this */

/* After the last tick: encodes a share of the file, and tells whether more is left. */
bool recorder_work(Recorder *recorder);
Buffer recorder_finish(Recorder *recorder); /* as recorder_encode(), but it goes on from there */

/* The file of the run so far: as bytes to buffer_free(), or written to `path`. */
Buffer recorder_encode(const Recorder *recorder);
bool recorder_write(const Recorder *recorder, const char *path, Diag *diag);

/* Reading. */

/* Compared as bytes, so it must have no padding. */
typedef struct ReplayResult {
    int64_t score;
    int ticks, distance_m, coins, gems, hearts, stars;
    int cause; /* a Cause: CAUSE_NONE if the hero lives */
    int finished;
} ReplayResult;

typedef struct TrackSample TrackSample;

typedef struct Replay {
    char *file;
    int format;
    int rules_version; /* the `rules` of its tuning, ahead of the content so that an earlier release can say why it
                          fails */
    bool assist;
    RunSpec spec;
    ReplayResult result;
    Content *content;   /* its own, which sim_refusal() accepts with `spec`: race it on this */
    Command *commands;  /* one for each tick */
    uint64_t *checks;   /* a hash for each second that was begun */
    TrackSample *track; /* behind replay_ghost() */
} Replay;

/* NULL, with the cause, for what is damaged, too large or from a newer game. `file` names it in messages. */
Replay *replay_decode(const char *file, const void *bytes, size_t size, Diag *diag);
Replay *replay_read(const char *path, Diag *diag);
/* The replay that these commands make, as far as the run lasts, and its last state. It takes the sources over, which
 * like the rest may be a stranger's. */
Replay *replay_of_commands(const char *file, Sources *sources, RunSpec spec, bool assist, const Command *commands,
                           int ticks, SimState *end, Diag *diag);
void replay_free(Replay *replay);

/* A quick look, for store_guard_replays(): false if the file is damaged or from a newer game. */
bool replay_is_readable(const char *path);

/* The recorded hero after `tick` ticks, which may have a fraction, for drawing. It needs no
 * simulation. Past the end it stays where it stopped. */
Hero replay_ghost(const Replay *replay, double tick);

/* Plays it again. True if all that it holds comes out the same, and then `end` is the last state; otherwise the
 * diagnostic names the first second that differs. */
bool replay_verify(const Replay *replay, SimState *end, Diag *diag);

/* Watching. */

typedef struct Playback Playback;

/*  `replay` must outlive the playback. */
Playback *playback_new(const Replay *replay);
void playback_free(Playback *playback);

/* The pointer lasts as long as the playback. */
const SimState *playback_state(const Playback *playback);

/* Advances one tick, or returns false at the end. `events` may be NULL. */
bool playback_step(Playback *playback, EventList *events);

/* Goes to any tick, clamped to the run, from the nearest snapshot before it. */
void playback_seek(Playback *playback, int tick);

/* The first second, from 1, that has played differently from the recording so far, or 0. */
int playback_desync(const Playback *playback);

#endif
