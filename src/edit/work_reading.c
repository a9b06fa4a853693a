/* Reading the files of the workshop, and following what others do to them. */
#include "work.h"

#include "scurry/file.h"

#include <stdlib.h>
#include <string.h>

#define LOOK_GAP_S 1

Found find_file(const char *path, Diag *diag)
{
    Found found = {path && file_exists(path)};
    Buffer bytes = {0};
    if (found.exists && !file_is_plain(path))
        diag_error(diag, WHOLE_FILE(path), "this is not a text file");
    else if (found.exists && file_read(path, CONTENT_MAX_FILE_BYTES, &bytes, diag))
        found.text = text_decode(bytes.data, bytes.size, path, diag);
    if (bytes.size)
        found.habit = (Habit){memchr(bytes.data, '\r', bytes.size) != NULL,
                              span_starts_with((Span){bytes.data, bytes.data + bytes.size}, BYTE_ORDER_MARK)};
    buffer_free(&bytes);
    return found;
}

void work_settle(Work *work, const char *kept)
{
    char *copy = kept ? mem_string(kept) : NULL;
    free(work->kept);
    work->kept = copy;
    work->revision = work->draft->revision;
}

bool work_has_edits(const Work *work)
{
    return work->revision != work->draft->revision;
}

/* One with edits is left for its save to deal with. Whether it changed. */
static bool follow_file(Workshop *workshop, Work *work)
{
    if (work_has_edits(work) || work->gone)
        return false;
    char *path = work_path(workshop, work);
    Found found = find_file(path, DIAG_IGNORED);
    bool changed = found.text && !same_text(found.text, work->kept);
    if (changed) {
        draft_set_text(work->draft, found.text);
        work->habit = found.habit;
        diag_warning(&workshop->news, WHOLE_FILE(path),
                     "it was changed elsewhere, and this is the new version; Undo brings yours back");
    }
    work->gone = !found.exists && !work->outside;
    if (changed || !found.exists)
        work_settle(work, found.text);
    free(found.text);
    free(path);
    return changed || work->gone;
}

Work *work_read(Workshop *workshop, const char *name, const char *path, Diag *diag)
{
    Found found = find_file(path, diag);
    Work *work = found.text ? work_add(workshop, name, found.text) : NULL;
    if (work) {
        work_settle(work, found.text);
        work->habit = found.habit;
    }
    free(found.text);
    return work;
}

static bool is_known(const Workshop *workshop, const char *name)
{
    for (int i = 0; i < workshop->count; i++) {
        const Work *work = workshop->works[i];
        if (!work->gone && !work->outside && strcmp(work->draft->name, name) == 0)
            return true;
    }
    return false;
}

static bool read_new_file(Workshop *workshop, const char *name, const char *path)
{
    Diag *diag = bundle_text(&workshop->refused, name) ? DIAG_IGNORED : &workshop->news;
    bool room = workshop->count < WORKSHOP_MAX_FILES;
    if (!room && !workshop->full)
        diag_error(diag, WHOLE_FILE(path), "this and later files are left out: the workshop holds at most %d",
                   WORKSHOP_MAX_FILES);
    workshop->full |= !room;
    bool read = room && work_read(workshop, name, path, diag);
    if (room && !read)
        bundle_put(&workshop->refused, name, "");
    return read;
}

static bool read_new_files(Workshop *workshop, const char *part, const char *suffix)
{
    char *inner = path_join(WORKSHOP_FOLDER, part), *folder = store_path(workshop->store, inner);
    FileList list = {0};
    bool any = false;
    if (folder && file_is_folder(folder)) {
        file_sweep(folder);
        file_list(folder, suffix, &list, DIAG_IGNORED);
    }
    for (int i = 0; i < list.count; i++) {
        char *name = path_join(part, path_name(list.paths[i]));
        any |= !is_known(workshop, name) && read_new_file(workshop, name, list.paths[i]);
        free(name);
    }
    file_list_free(&list);
    free(folder);
    free(inner);
    return any;
}

/* Whether they have changed. */
static bool read_enemies(Workshop *workshop)
{
    char *folder = store_path(workshop->store, WORKSHOP_FOLDER "/" ENEMY_FOLDER);
    if (!folder)
        return false;
    FileList list = {0};
    Bundle found = {0};
    bool changed = false;
    if (file_is_folder(folder))
        file_list(folder, ".ini", &list, DIAG_IGNORED);
    for (int i = 0; i < list.count; i++) {
        char *name = path_join(ENEMY_FOLDER, path_name(list.paths[i]));
        char *text =
            find_file(list.paths[i], bundle_text(&workshop->refused, name) ? DIAG_IGNORED : &workshop->news).text;
        changed |= text && !same_text(text, bundle_text(&workshop->enemies, name));
        bundle_put(text ? &found : &workshop->refused, name, text ? text : "");
        free(text);
        free(name);
    }
    changed |= found.count != workshop->enemies.count;
    bundle_free(&workshop->enemies);
    workshop->enemies = found;
    workshop->base = changed ? NULL : workshop->base;
    file_list_free(&list);
    free(folder);
    return changed;
}

bool workshop_look(Workshop *workshop)
{
    bool changed = read_enemies(workshop);
    for (int i = 0; i < workshop->count; i++)
        changed |= follow_file(workshop, workshop->works[i]);
    changed |= read_new_files(workshop, "chunks", ".chunk");
    changed |= read_new_files(workshop, "clearings", ".chunk");
    changed |= read_new_files(workshop, "levels", ".level");
    if (changed)
        works_sort(workshop);
    return changed;
}

bool workshop_watch(Workshop *workshop, double now_s)
{
    if (now_s < workshop->next_look_s)
        return false;
    workshop->next_look_s = now_s + LOOK_GAP_S;
    return workshop_look(workshop);
}
