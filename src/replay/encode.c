/* A replay to bytes. decode.c reads them in the same order. */
#include <string.h>

#include "format.h"
#include "range_coder.h"
#include "scurry/file.h"

/* A column is each value's difference from the one before. A difference of 0 is followed by how many more there are. */
typedef struct Column {
    Encoder *encoder;
    int64_t value;
    uint64_t repeats;
} Column;

static void put_signed(Encoder *encoder, int64_t number)
{
    encoder_number(encoder, number < 0 ? ~((uint64_t)number << 1) : (uint64_t)number << 1);
}

static void column_flush(Column *column)
{
    if (column->repeats) {
        put_signed(column->encoder, 0);
        encoder_number(column->encoder, column->repeats - 1);
    }
    column->repeats = 0;
}

static void column_put(Column *column, int64_t value)
{
    if (value == column->value) {
        column->repeats++;
        return;
    }
    column_flush(column);
    put_signed(column->encoder, value - column->value);
    column->value = value;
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
    int ticks = replay->result.ticks;
    for (int i = 0; i < COMMAND_COLUMN_COUNT; i++) {
        Column column = {encoder};
        for (int tick = 0; tick < ticks; tick++) {
            Command command = replay->commands[tick];
            column_put(&column, (const int[]){command.held, command.pressed, command.stick, command.steer}[i]);
        }
        column_flush(&column);
    }
    for (int i = 0; i < TRACK_COLUMN_COUNT; i++) {
        Column column = {encoder};
        for (int sample = 0; sample < track_sample_count(ticks); sample++)
            column_put(&column, replay->track[sample].values[i]);
        column_flush(&column);
    }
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
    Buffer file = replay_seal(REPLAY_FORMAT, body.data, body.size);
    buffer_free(&body);
    return file;
}
