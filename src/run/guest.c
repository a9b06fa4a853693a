#include "scurry/guest.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "scurry/file.h"

#define OWN_FOLDER "link" /* as messages name its files */
#define STRUNG_LEVEL "levels/01-strung.level"

typedef struct Questions {
    Question *items;
    int count;
} Questions;

static bool is_own(const char *path)
{
    return span_starts_with(span_of(path), OWN_FOLDER "/");
}

static void ask_of_level(Questions *questions, const Level *level)
{
    for (int i = 0; i < level->chunk_count; i++)
        *MEM_PUSH(questions->items, questions->count) = (Question){level->chunks[i], level->speed_px_s, level->number};
}

static bool has_file(const Bundle *files, const char *path)
{
    for (int i = 0; i < files->count; i++)
        if (text_is(path_name(files->files[i].name), path_name(path)))
            return true;
    return false;
}

/* An edition's chunks are proved already, unless the rules are changed under them. */
static void ask_of_pool(Questions *questions, const Guest *guest)
{
    const Content *content = guest->content;
    const NumberList *speeds = &content->rules.tuning.run.speeds_px_s;
    bool new_rules = false;
    for (const Source *source = content->sources.items; source < content->sources.items + content->sources.count;
         source++)
        new_rules |= source->kind != SOURCE_CHUNK && source->kind != SOURCE_LEVEL && source->kind != SOURCE_CAMPAIGN &&
                     has_file(&guest->files, source->path);
    for (int index = 0; index < content->chunk_count; index++) {
        const Chunk *chunk = &content->chunks[index];
        bool doubted =
            chunk->kind == CHUNK_TRAIL && chunk->weight > 0 && (new_rules || has_file(&guest->files, chunk->file));
        for (int i = 0; doubted && i < speeds->count; i++)
            if (chunk_allows_speed(chunk, speeds->values[i]))
                *MEM_PUSH(questions->items, questions->count) = (Question){index, speeds->values[i]};
    }
}

static void inquire(Guest *guest)
{
    Questions questions = {0};
    const Content *played = content_for_level(guest->content, guest->start.level);
    if (guest->start.mode == MODE_PRACTICE)
        *MEM_PUSH(questions.items, questions.count) = (Question){
            played->whole ? content_find_chunk(guest->content, span_of(played->chunks[guest->start.chunk].name))
                          : guest->start.chunk,
            guest->start.speed_px_s, guest->start.level};
    else if (guest->start.mode != MODE_JOURNEY)
        ask_of_pool(&questions, guest);
    for (int i = 0; i < guest->level_count; i++)
        ask_of_level(&questions, content_level(guest->content, guest->levels[i]));
    guest->inquiry = inquiry_new(guest->content, questions.items, questions.count);
    guest->question_count = questions.count;
    free(questions.items);
}

static Content *build(const Sources *base, const Bundle *files, Diag *diag)
{
    int errors = diag->errors;
    Sources sources = sources_copy(base);
    sources_lay(&sources, OWN_FOLDER, files, diag);
    Content *content = content_build(&sources, diag);
    if (diag->errors == errors)
        return content;
    content_free(content);
    return NULL;
}

/* How many chunks are its own, and the last of them. */
static int own_chunks(const Content *content, int *last)
{
    int count = 0;
    for (int i = 0; i < content->chunk_count; i++)
        if (is_own(content->chunks[i].file)) {
            count++;
            *last = i;
        }
    return count;
}

/* A level of its chunks, the easier tiers first, at the slowest speed that none is too quick for. */
static char *strung_level(const Content *content)
{
    Buffer names = {0};
    double speed_px_s = 0;
    for (int tier = 0, count = 0, top = 0; tier <= top; tier++)
        for (const Chunk *chunk = content->chunks; chunk < content->chunks + content->chunk_count; chunk++) {
            top = chunk->tier > top ? chunk->tier : top;
            if (!is_own(chunk->file) || chunk->tier != tier || count++ >= LEVEL_MAX_CHUNKS)
                continue;
            buffer_format(&names, strchr(chunk->name, '"') ? "\n  '%s'," : "\n  \"%s\",", chunk->name);
            speed_px_s = fmax(speed_px_s, content_slowest_speed(content, chunk));
        }
    char *text =
        mem_format("[level]\nname = A Friend's Trail\nspeed = %d\nchunks =%s\n", (int)ceil(speed_px_s), names.data);
    buffer_free(&names);
    return text;
}

static bool has_level(const Bundle *files)
{
    for (int i = 0; i < files->count; i++)
        if (text_ends_with(files->files[i].name, ".level"))
            return true;
    return false;
}

static void find_levels(Guest *guest)
{
    for (const Level *level = guest->content->levels;
         level && level < guest->content->levels + guest->content->level_count; level++)
        if (is_own(level->file))
            *MEM_PUSH(guest->levels, guest->level_count) = level->number;
}

static void string_chunks(Guest *guest, const Sources *base, Diag *diag)
{
    Bundle files = bundle_copy(&guest->files);
    char *level = strung_level(guest->content);
    bundle_put(&files, STRUNG_LEVEL, level);
    content_free(guest->content);
    guest->content = build(base, &files, diag);
    if (guest->content)
        find_levels(guest);
    free(level);
    bundle_free(&files);
}

Guest *guest_of_course(const char *name, const Bundle *files, const Sources *base, uint64_t seed, Diag *diag)
{
    Guest *guest = mem_alloc(1, sizeof *guest);
    *guest = (Guest){mem_string(name), bundle_copy(files), build(base, files, diag), {seed}};
    int last = 0, chunks = guest->content ? own_chunks(guest->content, &last) : 0;
    if (guest->content)
        find_levels(guest);
    if (guest->content && !guest->level_count && chunks > 1 && !has_level(files))
        string_chunks(guest, base, diag);
    bool lacking = guest->content && !guest->level_count && (chunks > 1 || has_level(files));
    if (lacking)
        diag_error(diag, WHOLE_FILE(OWN_FOLDER), "none of this course's levels can be played");
    if (!guest->content || lacking) {
        guest_free(guest);
        return NULL;
    }
    if (guest->level_count)
        guest->start = (RunSpec){1, .mode = MODE_JOURNEY, .level = guest->levels[0]};
    else if (chunks)
        guest->start = (RunSpec){1, content_slowest_speed(guest->content, &guest->content->chunks[last]), MODE_PRACTICE,
                                 .chunk = last};
    inquire(guest);
    return guest;
}

Guest *guest_of_challenge(const char *name, const Bundle *files, const Replay *replay)
{
    Guest *guest = mem_alloc(1, sizeof *guest);
    Sources sources = sources_copy(&replay->content->sources);
    *guest = (Guest){mem_string(name), bundle_copy(files), content_build(&sources, DIAG_IGNORED), replay->spec};
    if (replay->spec.mode == MODE_JOURNEY)
        *MEM_PUSH(guest->levels, guest->level_count) = replay->spec.level;
    inquire(guest);
    return guest;
}

void guest_free(Guest *guest)
{
    if (!guest)
        return;
    inquiry_free(guest->inquiry);
    content_free(guest->content);
    bundle_free(&guest->files);
    free(guest->levels);
    free(guest->name);
    free(guest);
}

int guest_next_level(const Guest *guest, int number)
{
    for (int i = 0; i + 1 < guest->level_count; i++)
        if (guest->levels[i] == number)
            return guest->levels[i + 1];
    return 0;
}

const Finding *guest_trouble(const Guest *guest)
{
    const Finding *undecided = NULL;
    for (int i = 0; i < guest->question_count; i++) {
        const Finding *finding = inquiry_finding(guest->inquiry, i);
        Verdict verdict = finding->proof.verdict;
        if (finding->proof.refuted || verdict == VERDICT_TIGHT || verdict == VERDICT_NO_ROUTE)
            return finding;
        if (finding->final && verdict == VERDICT_UNDECIDED && !undecided)
            undecided = finding;
    }
    return undecided;
}
