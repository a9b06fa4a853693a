/* A replay to bytes. decode.c reads them in the same order. */
#include <stdlib.h>
#include <string.h>

#include "format.h"
#include "range_coder.h"
#include "scurry/file.h"

/* A column is each value's difference from the one before. A difference of 0 is followed by how many more there are. */
static void put_column(Encoder *encoder, const int32_t *values, int count)
{
    int64_t value = 0;
    for (int i = 0; i < count;) {
        int64_t difference = values[i] - value;
        encoder_number(encoder, (uint64_t)(difference < 0 ? -2 * difference - 1 : 2 * difference));
        value = values[i++];
        if (difference)
            continue;
        uint64_t more = 0;
        for (; i < count && values[i] == value; i++)
            more++;
        encoder_number(encoder, more);
    }
}

static void put_word(Encoder *encoder, uint64_t word)
{
    for (int bits = 0; bits < 64; bits += 8)
        encoder_byte(encoder, (uint8_t)(word >> bits));
}

static void put_text(Encoder *encoder, const char *text)
{
    for (size_t i = 0, length = strlen(text); i <= length; i++)
        encoder_byte(encoder, (uint8_t)text[i]);
}

static void put_summary(Encoder *encoder, const Replay *replay)
{
    const RunSpec *spec = &replay->spec;
    const ReplayResult *result = &replay->result;
    const int64_t numbers[] = {
        replay->rules_version, replay->assist,     spec->mode,    (int64_t)spec->seed,
        spec->level,           spec->chunk,        spec->loop,    result->ticks,
        result->score,         result->distance_m, result->coins, result->gems,
        result->hearts,        result->stars,      result->cause, result->finished,
    };
    for (int i = 0; i < COUNT_OF(numbers); i++)
        encoder_number(encoder, (uint64_t)numbers[i]);
    uint64_t speed = 0;
    memcpy(&speed, &spec->speed_px_s, sizeof speed);
    put_word(encoder, speed);
}

static void put_sources(Encoder *encoder, const Sources *sources)
{
    encoder_number(encoder, (uint64_t)sources->count);
    for (int i = 0; i < sources->count; i++) {
        encoder_number(encoder, sources->items[i].kind);
        put_text(encoder, path_name(sources->items[i].path)); /* its folder would tell of the player's machine */
        put_text(encoder, sources->items[i].text);
    }
}

static void put_play(Encoder *encoder, const Replay *replay)
{
    int ticks = replay->result.ticks, samples = track_sample_count(ticks);
    int32_t *column = mem_alloc((size_t)ticks + 1, sizeof *column);
    for (int i = 0; i < COMMAND_COLUMN_COUNT; i++) {
        for (int tick = 0; tick < ticks; tick++) {
            Command command = replay->commands[tick];
            column[tick] = (const int[]){command.held, command.pressed, command.stick, command.steer}[i];
        }
        put_column(encoder, column, ticks);
    }
    for (int i = 0; i < track_column_count(replay->format); i++) {
        for (int sample = 0; sample < samples; sample++)
            column[sample] = replay->track[sample].values[i];
        put_column(encoder, column, samples);
    }
    free(column);
    for (int second = 0; second < seconds_begun(ticks); second++)
        put_word(encoder, replay->checks[second]);
}

/* hash.c holds the build to little-endian machines. */
Buffer replay_seal(uint32_t format, const void *body, size_t size)
{
    Buffer file = {0};
    uint32_t file_size = (uint32_t)(BODY_AT + size + CHECKSUM_BYTES);
    buffer_append(&file, REPLAY_MAGIC, MAGIC_BYTES);
    buffer_append(&file, &format, sizeof format);
    buffer_append(&file, &file_size, sizeof file_size);
    buffer_append(&file, body, size);
    uint64_t checksum = hash_bytes(0, file.data, file.size);
    buffer_append(&file, &checksum, sizeof checksum);
    return file;
}

Buffer replay_encode(const Replay *replay, const Sources *sources)
{
    Buffer body = {0};
    Encoder encoder = encoder_start(&body);
    put_summary(&encoder, replay);
    put_sources(&encoder, sources);
    put_play(&encoder, replay);
    encoder_finish(&encoder);
    Buffer file = replay_seal((uint32_t)replay->format, body.data, body.size);
    buffer_free(&body);
    return file;
}
