/* The end of a run, and the replays that are kept.
 *
 * Only the profile knows what a kept replay scored, so each generation of the profile has a folder of its own: one
 * that starts afresh cannot replace the bests of one that it could not read. */
#include <stdlib.h>
#include <string.h>

#include "note.h"
#include "scurry/file.h"

static const char *best_name(bool assist, bool multiplied)
{
    static const char *const names[2][2] = {{"best", "best-assist"}, {"best-multiplied", "best-multiplied-assist"}};
    return names[multiplied][assist];
}

/* For the caller to free. */
static char *replay_path(const Store *store, int generation, const char *name)
{
    char *file = mem_format("/%s" REPLAY_SUFFIX, name);
    char *path = ledger_path(store->folder, "replays", generation, file);
    free(file);
    return path;
}

static char *find_own_replay(const Store *store, const char *name)
{
    for (int generation = store->profile_file.generation; generation > 0; generation--) {
        char *path = replay_path(store, generation, name);
        if (file_exists(path))
            return path;
        free(path);
    }
    return NULL;
}

static char *find_replay(const Store *store, const char *name)
{
    char *own = find_own_replay(store, name);
    return own || !store->inherits ? own : find_own_replay(store->real, name);
}

char *store_latest_replay(const Store *store)
{
    return find_own_replay(store, "latest");
}

char *store_best_replay(const Store *store, bool assist, bool multiplied)
{
    return find_replay(store, best_name(assist, multiplied));
}

char *store_course_replay(const Store *store, Course course)
{
    return find_replay(store, course_name(course).text);
}

void store_guard_replays(Store *store, bool (*is_readable)(const char *path))
{
    store->replay_is_readable = is_readable;
}

/* Tells whether whatever is now at `path` may be replaced or removed. */
static bool make_way(const Store *store, const char *path, Diag *diag)
{
    if (!store->replay_is_readable || !file_exists(path) || store->replay_is_readable(path))
        return true;
    char *folder = path_folder(path), *name = mem_format("kept-%s", path_name(path));
    char *aside = store_unused_path(folder, name, diag);
    int error = aside ? file_rename(path, aside) : 0;
    bool moved = aside && !error;
    if (moved)
        diag_warning(diag, WHOLE_FILE(path), "this replay is damaged or from a newer Scurry, so it is kept as %s",
                     path_name(aside));
    else if (aside)
        diag_error(diag, WHOLE_FILE(path), "cannot set the file aside: %s", strerror(error));
    free(aside);
    free(name);
    free(folder);
    return moved;
}

static bool keep_replay(const Store *store, const char *name, const Buffer *replay, Diag *diag)
{
    char *path = replay_path(store, store->profile_file.generation, name), *folder = path_folder(path);
    bool ok = file_make_folder(folder, diag) && make_way(store, path, diag) &&
              file_write(path, replay->data, replay->size, diag);
    free(folder);
    free(path);
    return ok;
}

/* Of the courses of its kind and its scoring, the one played longest ago, if there are more than may be kept. */
static bool find_surplus(const Store *store, Course like, Course *oldest)
{
    static const int limits[COURSE_KIND_COUNT] = {[COURSE_SEED] = STORE_KEPT_SEEDS, [COURSE_DAY] = STORE_KEPT_DAYS};
    int count = 0;
    Course course = {0};
    for (const Line *line = NULL; (line = document_next(&store->profile_file.document, "courses", line));)
        if (course_parse(span_of(line->key), &course) && course.kind == like.kind &&
            course.multiplied == like.multiplied && count++ == 0)
            *oldest = course;
    return limits[like.kind] && count > limits[like.kind];
}

static void drop_surplus(Store *store, Course like, Diag *diag)
{
    for (Course oldest = {0}; find_surplus(store, like, &oldest);) {
        CourseName name = course_name(oldest);
        char *path = replay_path(store, store->profile_file.generation, name.text);
        if (make_way(store, path, diag) && file_is_plain(path))
            file_remove(path, DIAG_IGNORED);
        free(path);
        ledger_change(&store->profile_file, CHANGE_SET, "courses", name.text, NULL, 0);
    }
}

RunNews store_extend_run(Store *store, const RunRecord *earlier, const RunRecord *run, const Buffer *replay, Diag *diag)
{
    Transaction transaction = store_begin(store);
    Buffer note = note_write(store, earlier, run, replay);
    Course course = run->course;
    bool best_of_endless =
        course.kind == COURSE_SEED && run->score > store->profile.bests[course.multiplied][course.assist].endless_score;
    RunNews news = profile_add_run(store, earlier, run);
    if (transaction.may_write)
        drop_surplus(store, course, &transaction.trouble);
    store_write(store, &transaction);

    /* The disk may be nearly full, so the profile is written first, and then the replay that is hardest to earn. */
    bool ok = replay && transaction.may_write;
    if (ok && best_of_endless)
        ok = keep_replay(store, best_name(course.assist, course.multiplied), replay, &transaction.trouble);
    if (ok && news.best_on_course)
        ok = keep_replay(store, course_name(course).text, replay, &transaction.trouble);
    if (ok)
        keep_replay(store, "latest", replay, &transaction.trouble);
    note_send(store, &note);
    store_end(&transaction, diag);
    if (store->real != store)
        store_save(store->real, diag); /* the prompts that were learned */
    return news;
}

RunNews store_finish_run(Store *store, const RunRecord *run, const Buffer *replay, Diag *diag)
{
    return store_extend_run(store, NULL, run, replay, diag);
}

bool store_redo(const char *folder, const Buffer *bytes, bool (*replay_is_readable)(const char *path), Diag *diag)
{
    Store *real = store_open(folder, diag);
    store_guard_replays(real, replay_is_readable);
    char *apart = note_apart(bytes);
    Store *store = apart ? store_open_apart(real, apart, diag) : real;
    Note note;
    bool ok = note_read(bytes, store, &note);
    if (!ok)
        diag_warning(diag, WHOLE_FILE(folder), "a note of a save is damaged or from a newer Scurry");
    else if (note.file)
        ok = note.removed ? store_remove_file(store, note.file, diag)
                          : store_put_file(store, note.file, note.bytes.data, note.bytes.size, diag);
    else if (note.has_run)
        store_extend_run(store, note.has_earlier ? &note.earlier : NULL, &note.run,
                         note.bytes.size ? &note.bytes : NULL, diag);
    else
        store_save(store, diag);
    ok = ok && !store->profile_file.change_count;
    buffer_free(&note.bytes);
    free(note.file);
    if (apart)
        store_free(store);
    free(apart);
    store_free(real);
    return ok;
}
