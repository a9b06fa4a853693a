/* A replay to bytes. decode.c reads them in the same order. */
#include <string.h>

#include "format.h"
#include "pack.h"
#include "scurry/file.h"

/* A column is each value's difference from the one before. A difference of 0 is followed by how many more there are. */
typedef struct Column {
    Packer *packer;
    int64_t value;
    uint64_t repeats;
} Column;

static void put_signed(Packer *packer, int64_t number)
{
    pack_number(packer, number < 0 ? ~((uint64_t)number << 1) : (uint64_t)number << 1);
}

static void column_flush(Column *column)
{
    if (column->repeats) {
        put_signed(column->packer, 0);
        pack_number(column->packer, column->repeats - 1);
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
    put_signed(column->packer, value - column->value);
    column->value = value;
}

static void put_word(Packer *packer, uint64_t word)
{
    for (int bits = 0; bits < 64; bits += 8)
        pack_byte(packer, (uint8_t)(word >> bits));
}

static void put_text(Packer *packer, const char *text)
{
    for (size_t i = 0, length = strlen(text); i <= length; i++)
        pack_byte(packer, (uint8_t)text[i]);
}

static void put_summary(Packer *packer, const Replay *replay)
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
        pack_number(packer, (uint64_t)numbers[i]);
    uint64_t speed = 0;
    memcpy(&speed, &spec->speed_px_s, sizeof speed);
    put_word(packer, speed);
}

static void put_sources(Packer *packer, const Sources *sources)
{
    pack_number(packer, (uint64_t)sources->count);
    for (int i = 0; i < sources->count; i++) {
        pack_number(packer, sources->items[i].kind);
        put_text(packer, path_name(sources->items[i].path)); /* its folder would tell of the player's machine */
        put_text(packer, sources->items[i].text);
    }
}

static void put_play(Packer *packer, const Replay *replay)
{
    int ticks = replay->result.ticks;
    for (int i = 0; i < COMMAND_COLUMN_COUNT; i++) {
        Column column = {packer};
        for (int tick = 0; tick < ticks; tick++) {
            Command command = replay->commands[tick];
            column_put(&column, (const int[]){command.held, command.pressed, command.stick, command.steer}[i]);
        }
        column_flush(&column);
    }
    for (int i = 0; i < TRACK_COLUMN_COUNT; i++) {
        Column column = {packer};
        for (int sample = 0; sample < track_sample_count(ticks); sample++)
            column_put(&column, replay->track[sample].values[i]);
        column_flush(&column);
    }
    for (int second = 0; second < seconds_begun(ticks); second++)
        put_word(packer, replay->checks[second]);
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
    Packer packer = pack_start(&body);
    put_summary(&packer, replay);
    put_sources(&packer, sources);
    put_play(&packer, replay);
    pack_finish(&packer);
    Buffer file = replay_seal(REPLAY_FORMAT, body.data, body.size);
    buffer_free(&body);
    return file;
}
