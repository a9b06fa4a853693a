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

/* Each of these gives about how many bytes it has coded. */
static size_t put_source(Encoder *encoder, const Source *source)
{
    encoder_number(encoder, source->kind);
    put_text(encoder, path_name(source->path)); /* its folder would tell of the player's machine */
    put_text(encoder, source->text);
    return strlen(source->text);
}

/* The columns of the commands, and then those of the track. */
static size_t put_play(Encoder *encoder, const Replay *replay, int index)
{
    bool of_track = index >= COMMAND_COLUMN_COUNT;
    int count = of_track ? track_sample_count(replay->result.ticks) : replay->result.ticks;
    int32_t *column = mem_alloc((size_t)count + 1, sizeof *column);
    for (int i = 0; of_track && i < count; i++)
        column[i] = replay->track[i].values[index - COMMAND_COLUMN_COUNT];
    for (int i = 0; !of_track && i < count; i++) {
        Command command = replay->commands[i];
        column[i] = (const int[]){command.held, command.pressed, command.stick, command.steer}[index];
    }
    put_column(encoder, column, count);
    free(column);
    return (size_t)replay->result.ticks / TRACK_TICKS;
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

struct Encoding {
    const Replay *replay;
    const Sources *sources;
    Buffer body;
    Encoder encoder;
    int sources_done, columns_done;
};

Encoding *encoding_new(const Replay *replay, const Sources *sources)
{
    Encoding *encoding = mem_alloc(1, sizeof *encoding);
    *encoding = (Encoding){replay, sources, .encoder = encoder_start(&encoding->body)};
    put_summary(&encoding->encoder, replay);
    encoder_number(&encoding->encoder, (uint64_t)sources->count);
    return encoding;
}

bool encoding_work(Encoding *encoding)
{
    for (size_t coded = 0; coded < REPLAY_SHARE_BYTES;)
        if (encoding->sources_done < encoding->sources->count)
            coded += put_source(&encoding->encoder, &encoding->sources->items[encoding->sources_done++]);
        else if (encoding->columns_done < COMMAND_COLUMN_COUNT + track_column_count(encoding->replay->format))
            coded += put_play(&encoding->encoder, encoding->replay, encoding->columns_done++);
        else
            return false;
    return true;
}

Buffer encoding_finish(Encoding *encoding)
{
    const Replay *replay = encoding->replay;
    while (encoding_work(encoding)) {
    }
    for (int second = 0; second < seconds_begun(replay->result.ticks); second++)
        put_word(&encoding->encoder, replay->checks[second]);
    encoder_finish(&encoding->encoder);
    Buffer file = replay_seal((uint32_t)replay->format, encoding->body.data, encoding->body.size);
    buffer_free(&encoding->body);
    free(encoding);
    return file;
}

Buffer replay_encode(const Replay *replay, const Sources *sources)
{
    return encoding_finish(encoding_new(replay, sources));
}
