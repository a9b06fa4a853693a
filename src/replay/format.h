/* What the writer and the reader of replays must agree on. docs/formats.md describes the bytes. */
#ifndef SCURRY_REPLAY_FORMAT_H
#define SCURRY_REPLAY_FORMAT_H

#include "scurry/replay.h"

/* The envelope is the same in every format, so that any version can tell a newer file from a damaged one: the magic,
 * the format and the file's size; then the body; then a checksum of all before it. */
#define REPLAY_MAGIC "\x89SCURRY\n"

enum { MAGIC_BYTES = 8, FORMAT_AT = 8, SIZE_AT = 12, BODY_AT = 16, CHECKSUM_BYTES = 8 };

enum { TRACK_TICKS = 4, TRACK_UNITS_PER_PX = 4, MAX_SOURCE_NAME_BYTES = 1024 };

typedef enum TrackColumn {
    TRACK_X,
    TRACK_Y,
    TRACK_GROUNDED,
    TRACK_FACES_LEFT,
    TRACK_LIFE,
    TRACK_ACTION,
    TRACK_ACTION_START,
    TRACK_ACTION_LENGTH,
    TRACK_LINK,
    TRACK_REACTION,
    TRACK_RIDE, /* from here, since format 2 */
    TRACK_HAS_MOMENTUM,
    TRACK_JUMPING,
    TRACK_COLUMN_COUNT
} TrackColumn;

struct TrackSample {
    int32_t values[TRACK_COLUMN_COUNT];
};

typedef struct Range {
    int32_t min, max;
} Range;

extern const Range track_ranges[TRACK_COLUMN_COUNT];

/* How many of them a format stores. The rest read as 0. */
static inline int track_column_count(int format)
{
    return format < 2 ? TRACK_RIDE : TRACK_COLUMN_COUNT;
}

/* A Command is stored as a column for each of its bytes. */
enum { COMMAND_COLUMN_COUNT = 4 };

/* Sample N is the hero after N * TRACK_TICKS ticks, or after the last. */
static inline int track_sample_count(int ticks)
{
    return (ticks + TRACK_TICKS - 1) / TRACK_TICKS + 1;
}

static inline int seconds_begun(int ticks)
{
    return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

TrackSample track_sample(const SimState *state);

/* The hash of the second that `state` is in or has just ended. It takes in that second's commands, so that one which
 * was altered is found even if it changed nothing. */
uint64_t replay_check(const SimState *state, const Command *commands);

ReplayResult replay_result(const Content *content, const SimState *state);

/* Uses `sources`, and not the replay's content. */
Buffer replay_encode(const Replay *replay, const Sources *sources);

/* The same by shares, during which neither may change. */
typedef struct Encoding Encoding;
Encoding *encoding_new(const Replay *replay, const Sources *sources);
bool encoding_work(Encoding *encoding);     /* whether more is left */
Buffer encoding_finish(Encoding *encoding); /* does what is left, and frees it */

/* Puts a compressed body in its envelope. */
Buffer replay_seal(uint32_t format, const void *body, size_t size);
/* Gives a replay that has its `file` and `spec` the content of these sources, if that is valid and can play the run. */
bool replay_build_content(Replay *replay, Sources *sources, Diag *diag);

#endif
