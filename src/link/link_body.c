#include "link_body.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "command_coding.h"
#include "edition.h"
#include "letters.h"
#include "scurry/file.h"
#include "text_coding.h"

enum { MOST_NAME_BYTES = 255 };

/* Tell the numbers of a body apart, so that each learns its own habits. */
typedef enum NumberKind { OF_HEAD = 2, OF_RUN, OF_ORIGIN, OF_INDEX, OF_KIND } NumberKind;

static int code_int(Mixer *mixer, NumberKind kind, int value)
{
    return (int)mixer_number(mixer, CONTEXTS(TOPIC_NUMBER, kind), INT_MAX, (uint64_t)value);
}

static bool code_flag(Mixer *mixer, NumberKind kind, bool value)
{
    return mixer_bits(mixer, CONTEXTS(TOPIC_NUMBER, kind, kind, kind), 1, value);
}

static bool within(TextCoder *coder, bool limit_kept)
{
    coder->past_limit |= !limit_kept;
    return mixer_require(coder->mixer, limit_kept);
}

/* Gives the name and the text, if it is reading and all is well. */
static bool code_named_file(TextCoder *coder, const char *name, const char *text, bool (*is_sound)(const char *name),
                            TextFile *read)
{
    *read = (TextFile){code_text(coder, name)};
    name = name ? name : read->name;
    if (mixer_require(coder->mixer, name && strlen(name) <= MOST_NAME_BYTES && is_sound(name)))
        read->text = code_file(coder, name, text);
    if (!read->text)
        free(read->name);
    return read->text != NULL;
}

static void code_course(TextCoder *coder, Body *body)
{
    bool reading = mixer_is_reading(coder->mixer);
    /* A course of one file is mostly named after it. */
    char *stem = body->files.count ? path_stem(body->files.files[0].name) : NULL;
    bool named = code_flag(coder->mixer, OF_HEAD, !stem || strcmp(stem, body->name) != 0);
    free(stem);
    char *name = named ? code_text(coder, body->name) : NULL;

    int count = code_int(coder->mixer, OF_HEAD, body->files.count);
    for (int i = 0; i < count && within(coder, count <= LINK_MAX_FILES); i++) {
        TextFile given = reading ? (TextFile){0} : body->files.files[i], read;
        if (!code_named_file(coder, given.name, given.text, path_stays_inside, &read))
            continue;
        bundle_put(&body->files, read.name, read.text);
        free(read.name);
        free(read.text);
    }
    if (mixer_require(coder->mixer, count > 0 && body->files.count == count) && !named)
        name = path_stem(body->files.files[0].name);
    if (reading)
        body->name = name;
    else
        free(name);
}

static bool has_no_folder(const char *name)
{
    return !strchr(name, '/');
}

static void code_own_source(TextCoder *coder, const Source *given, Sources *sources)
{
    int kind = code_int(coder->mixer, OF_KIND, given ? (int)given->kind : 0);
    TextFile read;
    if (!code_named_file(coder, given ? path_name(given->path) : NULL, given ? given->text : NULL, has_no_folder,
                         &read))
        return;
    mixer_require(coder->mixer, kind < SOURCE_KIND_COUNT &&
                                    sources_add(sources, (SourceKind)kind, read.name, read.text, DIAG_IGNORED));
    free(read.name);
    free(read.text);
}

/* Each is the edition's next, or another of the edition's, or else written out. */
static void code_sources(TextCoder *coder, Sources *sources)
{
    Mixer *mixer = coder->mixer;
    const Sources *edition = coder->edition;
    bool reading = mixer_is_reading(mixer);
    int count = code_int(mixer, OF_HEAD, sources->count), next = 0, own = 0;
    for (int i = 0; i < count && within(coder, count <= CONTENT_MAX_FILES && own <= LINK_MAX_FILES); i++) {
        int index = reading ? 0 : edition_find_same(edition, &sources->items[i]);
        index = code_flag(mixer, OF_ORIGIN, index == next) ? next : code_int(mixer, OF_INDEX, index + 1) - 1;
        if (index < 0) {
            own++;
            code_own_source(coder, reading ? NULL : &sources->items[i], sources);
        } else if (mixer_require(mixer, index < edition->count)) {
            const Source *source = &edition->items[index];
            mixer_require(mixer,
                          !reading || sources_add(sources, source->kind, source->path, source->text, DIAG_IGNORED));
            next = index + 1;
        }
    }
}

static void code_spec(Mixer *mixer, RunSpec *spec)
{
    spec->mode = code_int(mixer, OF_RUN, spec->mode);
    spec->seed = mixer_number(mixer, CONTEXTS(TOPIC_NUMBER, OF_RUN), SEED_MAX, spec->seed);
    spec->level = code_int(mixer, OF_RUN, spec->level);
    spec->chunk = code_int(mixer, OF_RUN, spec->chunk);
    spec->loop = code_flag(mixer, OF_RUN, spec->loop);
    /* With its bytes the other way round, a whole speed is a small number. */
    uint64_t speed = 0;
    memcpy(&speed, &spec->speed_px_s, sizeof speed);
    speed =
        __builtin_bswap64(mixer_number(mixer, CONTEXTS(TOPIC_NUMBER, OF_RUN), UINT64_MAX, __builtin_bswap64(speed)));
    memcpy(&spec->speed_px_s, &speed, sizeof speed);
    mixer_require(mixer, spec->mode < MODE_COUNT && spec->speed_px_s >= 0 && spec->speed_px_s <= SPEED_MAX_PX_S);
}

static void code_challenge(TextCoder *coder, Body *body)
{
    Mixer *mixer = coder->mixer;
    body->ticks = code_int(mixer, OF_RUN, body->ticks);
    if (!within(coder, body->ticks <= LINK_MAX_TICKS))
        return;
    code_spec(mixer, &body->spec);
    body->assist = code_flag(mixer, OF_RUN, body->assist);
    body->outcome = mixer_bits(mixer, CONTEXTS(TOPIC_NUMBER, OF_RUN), OUTCOME_BITS, body->outcome);
    code_sources(coder, &body->sources);
    if (mixer_is_reading(mixer))
        body->commands = mem_alloc((size_t)body->ticks, sizeof *body->commands);
    code_commands(mixer, body->commands, body->ticks);
}

static bool code_body(Mixer *mixer, Body *body, Diag *diag)
{
    bool reading = mixer_is_reading(mixer);
    TextCoder coder = {mixer, &body->edition, LINK_MAX_BYTES};
    body->edition_number = code_int(mixer, OF_HEAD, body->edition_number);
    bool newer = body->edition_number > edition_count;
    if (mixer_require(mixer, body->edition_number > 0 && !newer)) {
        if (reading)
            body->edition = edition_sources(body->edition_number);
        body->is_challenge = code_flag(mixer, OF_HEAD, body->is_challenge);
        (body->is_challenge ? code_challenge : code_course)(&coder, body);
    }
    if (mixer_finish(mixer))
        return true;
    if (newer)
        diag_error(diag, LINK_PLACE,
                   "this link is from a newer Scurry, whose courses this one lacks, so update the game");
    else if (coder.past_limit)
        diag_error(diag, LINK_PLACE,
                   "past the limits of a link: %d MiB of text, %d files of its own and a run of %d hours; send the "
                   "file instead",
                   LINK_MAX_BYTES >> 20, LINK_MAX_FILES, LINK_MAX_TICKS / TICKS_PER_SECOND / 3600);
    else if (reading)
        diag_error(diag, LINK_PLACE, "this link is damaged: what it holds is no run or course; ask for it again");
    else
        diag_error(
            diag, LINK_PLACE,
            "a link needs at least one file, each with a name of at most %d bytes with no colon or backslash in it",
            MOST_NAME_BYTES);
    return false;
}

bool body_write(Body *body, Buffer *out, Diag *diag)
{
    return code_body(mixer_writing(out), body, diag);
}

bool body_read(const Buffer *in, Body *body, Diag *diag)
{
    return code_body(mixer_reading(in), body, diag);
}

void body_free(Body *body)
{
    sources_free(&body->edition);
    sources_free(&body->sources);
    bundle_free(&body->files);
    free(body->name);
    free(body->commands);
}
