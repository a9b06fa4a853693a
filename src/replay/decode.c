/* Bytes to a replay. They come from strangers, so every number has its range, and the content goes through the same
 * validator as a resource folder. */
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "format.h"
#include "range_coder.h"
#include "scurry/file.h"

typedef struct Reader {
    Decoder decoder;
    const char *wrong; /* the first part that was */
} Reader;

static bool check_envelope(const uint8_t *bytes, size_t size, Place place, Diag *diag)
{
    uint32_t format = 0, whole = 0;
    uint64_t checksum = 0;
    bool has_envelope = size >= BODY_AT + CHECKSUM_BYTES;
    if (has_envelope) {
        memcpy(&format, bytes + FORMAT_AT, sizeof format);
        memcpy(&whole, bytes + SIZE_AT, sizeof whole);
        memcpy(&checksum, bytes + size - CHECKSUM_BYTES, sizeof checksum);
    }
    if (size == 0)
        diag_error(diag, place, "the file is empty, so it is not a replay");
    else if (memcmp(bytes, REPLAY_MAGIC, size < MAGIC_BYTES ? size : MAGIC_BYTES) != 0)
        diag_error(diag, place, "this is not a Scurry replay, or its first bytes are damaged");
    else if (size > REPLAY_MAX_BYTES)
        diag_error(diag, place, "the file is too large: the limit is %d MiB", REPLAY_MAX_BYTES >> 20);
    else if (!has_envelope)
        diag_error(diag, place, "the replay is cut short after %zu bytes; copy it again", size);
    else if (size != whole)
        diag_error(diag, place, "the replay is %s: it has %zu bytes and should have %" PRIu32 "; copy it again",
                   size < whole ? "cut short" : "damaged", size, whole);
    else if (checksum != hash_bytes(0, bytes, size - CHECKSUM_BYTES) || format == 0)
        diag_error(diag, place, "the replay is damaged: its checksum does not match; copy it again");
    else if (format > REPLAY_FORMAT)
        diag_error(diag, place,
                   "replay format %" PRIu32 " is from a newer Scurry; this one reads up to %d, so update the game",
                   format, REPLAY_FORMAT);
    else
        return true;
    return false;
}

/* After the first mistake everything reads as 0, so the callers need not check each step. */
static bool require(Reader *reader, bool right, const char *part)
{
    if (!reader->wrong && (!right || reader->decoder.failed)) {
        reader->wrong = part;
        reader->decoder.failed = true;
    }
    return !reader->wrong;
}

static int64_t get_wide(Reader *reader, uint64_t max, const char *part)
{
    uint64_t number = decoder_number(&reader->decoder);
    return require(reader, number <= max, part) ? (int64_t)number : 0;
}

static int get(Reader *reader, int max, const char *part)
{
    return (int)get_wide(reader, (uint64_t)max, part);
}

static uint64_t get_word(Reader *reader, const char *part)
{
    uint64_t word = 0;
    for (int bits = 0; bits < 64; bits += 8)
        word |= (uint64_t)decoder_byte(&reader->decoder) << bits;
    return require(reader, true, part) ? word : 0;
}

static char *get_text(Reader *reader, size_t limit, const char *part)
{
    Buffer text = {0};
    for (uint8_t byte = 0; text.size <= limit && (byte = decoder_byte(&reader->decoder));)
        buffer_append(&text, &byte, 1);
    require(reader, text.size <= limit, part);
    return buffer_take(&text);
}

static void get_summary(Reader *reader, Replay *replay)
{
    RunSpec *spec = &replay->spec;
    ReplayResult *result = &replay->result;
    replay->assist = get(reader, 1, "assist");
    spec->mode = get(reader, MODE_COUNT - 1, "mode");
    spec->seed = (uint64_t)get_wide(reader, SEED_MAX, "seed");
    spec->level = get(reader, LEVEL_MAX_NUMBER, "level");
    spec->chunk = get(reader, CONTENT_MAX_FILES, "chunk");
    spec->loop = get(reader, 1, "chunk");
    result->ticks = get(reader, REPLAY_MAX_TICKS, "length");
    result->score = get_wide(reader, INT64_MAX, "score");
    result->distance_m = get(reader, INT_MAX, "distance");
    result->coins = get(reader, INT_MAX, "result");
    result->gems = get(reader, INT_MAX, "result");
    result->hearts = get(reader, INT_MAX, "result");
    result->stars = get(reader, 3, "result");
    result->cause = get(reader, CAUSE_COUNT - 1, "result");
    result->finished = get(reader, 1, "result");
    uint64_t speed = get_word(reader, "speed");
    memcpy(&spec->speed_px_s, &speed, sizeof speed);
    require(reader, spec->speed_px_s >= 0 && spec->speed_px_s <= SPEED_MAX_PX_S, "speed");
}

static void get_sources(Reader *reader, Sources *sources)
{
    for (int left = get(reader, CONTENT_MAX_FILES, "content"); left > 0 && !reader->wrong; left--) {
        SourceKind kind = (SourceKind)get(reader, SOURCE_KIND_COUNT - 1, "content");
        char *name = get_text(reader, MAX_SOURCE_NAME_BYTES, "content");
        char *raw = get_text(reader, 3 * (size_t)CONTENT_MAX_FILE_BYTES, "content"); /* UTF-8 may be the longer */
        char *text = reader->wrong ? NULL : text_decode(raw, strlen(raw), name, DIAG_IGNORED);
        require(reader, text && !strchr(name, '/') && sources_add(sources, kind, name, text, DIAG_IGNORED), "content");
        free(name);
        free(raw);
        free(text);
    }
}

static void get_column(Reader *reader, Range range, int32_t *values, int count, const char *part)
{
    int64_t value = 0;
    for (int i = 0; i < count;) {
        int64_t folded = get_wide(reader, UINT64_C(1) << 34, part);
        int length = folded ? 1 : 1 + get(reader, count - i - 1, part);
        value += folded % 2 ? -(folded / 2) - 1 : folded / 2;
        if (!require(reader, value >= range.min && value <= range.max, part))
            return;
        while (length--)
            values[i++] = (int32_t)value;
    }
}

static void get_play(Reader *reader, Replay *replay)
{
    static const Range buttons = {0, UINT8_MAX}, axis = {INT8_MIN, INT8_MAX};
    int ticks = reader->wrong ? 0 : replay->result.ticks, samples = track_sample_count(ticks);
    int32_t *column = mem_alloc((size_t)ticks + 1, sizeof *column);
    replay->commands = mem_alloc((size_t)ticks, sizeof *replay->commands);
    replay->track = mem_alloc((size_t)samples, sizeof *replay->track);
    replay->checks = mem_alloc((size_t)seconds_begun(ticks), sizeof *replay->checks);
    _Static_assert(sizeof(Command) == COMMAND_COLUMN_COUNT, "a new member of Command needs a new format");
    for (int i = 0; i < COMMAND_COLUMN_COUNT; i++) {
        get_column(reader, (size_t)i < offsetof(Command, stick) ? buttons : axis, column, ticks, "commands");
        for (int tick = 0; tick < ticks && !reader->wrong; tick++)
            ((uint8_t *)&replay->commands[tick])[i] = (uint8_t)column[tick];
    }
    for (int i = 0; i < track_column_count(replay->format); i++) {
        get_column(reader, track_ranges[i], column, samples, "track");
        for (int sample = 0; sample < samples && !reader->wrong; sample++)
            replay->track[sample].values[i] = column[sample];
    }
    for (int second = 0; second < seconds_begun(ticks) && !reader->wrong; second++)
        replay->checks[second] = get_word(reader, "hashes");
    free(column);
}

static bool read_body(const uint8_t *body, size_t size, Replay *replay, Sources *sources, Diag *diag)
{
    Reader reader = {decoder_start(body, size)};
    replay->rules_version = get(&reader, INT_MAX, "rules version");
    bool newer = replay->rules_version > RULES_LATEST;
    if (!newer) {
        get_summary(&reader, replay);
        get_sources(&reader, sources);
        get_play(&reader, replay);
    }
    require(&reader, decoder_finish(&reader.decoder), "ending");
    if (newer)
        diag_error(diag, WHOLE_FILE(replay->file),
                   "rules version %d is from a newer Scurry; this one has version %d, so update the game",
                   replay->rules_version, RULES_LATEST);
    else if (reader.wrong)
        diag_error(diag, WHOLE_FILE(replay->file), "the replay is malformed in its %s", reader.wrong);
    return !newer && !reader.wrong;
}

bool replay_build_content(Replay *replay, Sources *sources, Diag *diag)
{
    Diag inner = {0};
    replay->content = content_build(sources, &inner);
    const Level *level = replay->content ? content_level(replay->content, replay->spec.level) : NULL;
    if (level && level->own)
        replay->content = level->own;
    const Diagnostic *first = NULL;
    for (int i = inner.count - 1; i >= 0; i--)
        if (inner.items[i].severity == SEVERITY_ERROR)
            first = &inner.items[i];
    bool built = replay->content && !inner.errors;
    const char *refusal = built ? sim_refusal(replay->content, replay->spec) : "its content is not valid";
    if (first)
        diag_error(diag, WHOLE_FILE(replay->file), "the replay's content is not valid: %s:%d:%d: %s",
                   text_excerpt(span_of(first->file)).text, first->line, first->column, first->message);
    else if (refusal)
        diag_error(diag, WHOLE_FILE(replay->file), "the replay cannot be played: %s", refusal);
    diag_free(&inner);
    return !refusal;
}

Replay *replay_decode(const char *file, const void *bytes, size_t size, Diag *diag)
{
    if (!check_envelope(bytes, size, WHOLE_FILE(file), diag))
        return NULL;
    Replay *replay = mem_alloc(1, sizeof *replay);
    replay->file = mem_string(file);
    memcpy(&replay->format, (const uint8_t *)bytes + FORMAT_AT, sizeof(uint32_t));
    Sources sources = {0};
    bool ok = read_body((const uint8_t *)bytes + BODY_AT, size - BODY_AT - CHECKSUM_BYTES, replay, &sources, diag) &&
              replay_build_content(replay, &sources, diag);
    sources_free(&sources);
    if (ok)
        return replay;
    replay_free(replay);
    return NULL;
}

Replay *replay_read(const char *path, Diag *diag)
{
    Buffer bytes = {0};
    bool read = file_read(path, REPLAY_MAX_BYTES, &bytes, diag);
    Replay *replay = read ? replay_decode(path, bytes.data, bytes.size, diag) : NULL;
    buffer_free(&bytes);
    return replay;
}

bool replay_is_readable(const char *path)
{
    Buffer file = {0};
    bool sound = file_read(path, REPLAY_MAX_BYTES, &file, DIAG_IGNORED) &&
                 check_envelope((const uint8_t *)file.data, file.size, WHOLE_FILE(path), DIAG_IGNORED);
    if (sound) {
        Decoder decoder = decoder_start((const uint8_t *)file.data + BODY_AT, file.size - BODY_AT - CHECKSUM_BYTES);
        sound = decoder_number(&decoder) <= RULES_LATEST && !decoder.failed;
        decoder_finish(&decoder);
    }
    buffer_free(&file);
    return sound;
}

void replay_free(Replay *replay)
{
    if (!replay)
        return;
    content_free(replay->content);
    free(replay->file);
    free(replay->commands);
    free(replay->checks);
    free(replay->track);
    free(replay);
}
