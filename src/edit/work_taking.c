/* Taking in what was made elsewhere: a course from a link, or a file that stays where it is. */
#include "work.h"

#include "scurry/file.h"
#include "scurry/lineup.h"

#include <stdlib.h>
#include <string.h>

/* Its name in the workshop, which is safe on any system, for the caller to free. */
static char *plain_name(const char *name)
{
    char *stem = path_stem(name), *slug = title_slug(stem);
    bool level = text_ends_with(name, ".level");
    const char *folder = level ? "levels" : span_starts_with(span_of(name), "clearings/") ? "clearings" : "chunks";
    char *plain = mem_format("%s/%s.%s", folder, *slug ? slug : "untitled", level ? "level" : "chunk");
    free(slug);
    free(stem);
    return plain;
}

/* What was taken in before is not taken in twice. */
static Draft *take(Workshop *workshop, const Content *content, const char *name, const char *text)
{
    char *plain = plain_name(name);
    size_t stem = strlen(plain) - strlen(".chunk");
    Draft *draft = NULL;
    for (int i = 0; i < workshop->listed && !draft; i++) {
        Draft *other = workshop->works[i]->draft;
        bool alike = text_ends_with(name, ".level") ? draft_is_level(other) : strncmp(other->name, plain, stem) == 0;
        draft = alike && same_text(other->text, text) ? other : NULL;
    }
    draft = draft ? draft : add_unused(workshop, content, plain, text);
    free(plain);
    return draft;
}

/* `taken` has the draft of each of the course's chunks. A name is changed in two goes, lest it become another's. */
static Draft *take_level(Workshop *workshop, const Bundle *course, Draft *const *taken, const TextFile *file)
{
    Draft *level = draft_new(file->name, file->text);
    for (int go = 0; go < 2; go++)
        for (int i = 0; i < course->count; i++) {
            if (!taken[i])
                continue;
            char *stem = path_stem(go ? taken[i]->name : course->files[i].name), *between = mem_format("/%d", i);
            if (strcmp(taken[i]->name, course->files[i].name) != 0)
                lineup_rename(level, go ? between : stem, go ? stem : between);
            free(between);
            free(stem);
        }
    Draft *draft = take(workshop, NULL, file->name, level->text);
    draft_free(level);
    return draft;
}

static void take_rest(Workshop *workshop, const Content *content, const char *name, const Bundle *course)
{
    const char *first = NULL;
    int count = 0;
    for (const TextFile *file = course->files; file && file < course->files + course->count; file++)
        if (!text_ends_with(file->name, ".chunk") && !text_ends_with(file->name, ".level") &&
            !text_is(file->name, "pack.ini") && !enemies_take(workshop, content, file) && !count++)
            first = file->name;
    if (first)
        diag_warning(
            &workshop->news, WHOLE_FILE(name),
            "the editor takes chunks, levels and new enemies alone, so %s%s left out and the course may play otherwise",
            text_excerpt(span_of(first)).text, count > 1 ? " and more are" : " is");
}

Draft *workshop_import(Workshop *workshop, const Content *content, const char *name, const Bundle *course)
{
    if (!workshop_has_room(workshop, course->count))
        return NULL;
    Draft **taken = mem_alloc((size_t)course->count + 1, sizeof(Draft *)), *chunk = NULL, *level = NULL;
    for (int i = 0; i < course->count; i++) {
        if (text_ends_with(course->files[i].name, ".chunk"))
            taken[i] = take(workshop, content, course->files[i].name, course->files[i].text);
        chunk = chunk ? chunk : taken[i];
    }
    for (int i = 0; i < course->count; i++) {
        Draft *draft = text_ends_with(course->files[i].name, ".level")
                           ? take_level(workshop, course, taken, &course->files[i])
                           : NULL;
        level = level ? level : draft;
    }
    free(taken);
    if (chunk || level)
        take_rest(workshop, content, name, course);
    else
        diag_error(&workshop->news, WHOLE_FILE(name), "it has no chunk and no level to edit");
    workshop_save(workshop);
    return level ? level : chunk;
}

static Draft *already_open(const Workshop *workshop, const char *path)
{
    char *real = path_real(path);
    Draft *draft = NULL;
    for (int i = 0; i < workshop->listed && !draft; i++) {
        char *own = work_path(workshop, workshop->works[i]), *other = own ? path_real(own) : NULL;
        draft = same_text(real, other) ? workshop->works[i]->draft : NULL;
        free(other);
        free(own);
    }
    free(real);
    return draft;
}

static Work *start_outside(Workshop *workshop, const char *name, const char *path, Diag *diag)
{
    char *folder = path_folder(path);
    Work *work = NULL;
    if (file_is_folder(folder)) {
        work = work_add(workshop, name, text_ends_with(name, ".level") ? first_level : first_chunk);
        work_settle(work, NULL);
    } else {
        diag_error(diag, WHOLE_FILE(path), "there is no folder %s to make it in", folder);
    }
    free(folder);
    return work;
}

static Draft *open_file(Workshop *workshop, const char *path, bool level, Diag *diag)
{
    Draft *draft = already_open(workshop, path);
    if (draft)
        return draft;
    char *stem = path_stem(path);
    char *name = level ? mem_format("levels/%s%s.level", strspn(stem, DIGITS) ? "" : "01-", stem)
                       : mem_format("chunks/%s.chunk", stem);
    char *safe = path_stays_inside(name) ? mem_string(name) : plain_name(name);
    Work *work = file_exists(path) ? work_read(workshop, safe, path, diag) : start_outside(workshop, safe, path, diag);
    if (work)
        work->outside = mem_string(path);
    works_sort(workshop);
    free(safe);
    free(name);
    free(stem);
    return work ? work->draft : NULL;
}

static void open_chunks_beside(Workshop *workshop, const Draft *level, const char *path)
{
    static const char *const places[] = {"../chunks", "../clearings", "."};
    char *folder = path_folder(path);
    Lineup lineup = lineup_read(level);
    for (int i = 0; i < lineup.count; i++) {
        bool found = strchr(lineup.names[i], '/');
        for (int k = 0; k < COUNT_OF(places) && !found; k++) {
            char *beside = mem_format("%s/%s/%s.chunk", folder, places[k], lineup.names[i]);
            found = file_exists(beside) && open_file(workshop, beside, false, &workshop->news);
            free(beside);
        }
    }
    lineup_free(&lineup);
    free(folder);
}

Draft *workshop_open_outside(Workshop *workshop, const char *path, Diag *diag)
{
    SourceKind kind = text_ends_with(path, ".chunk")   ? SOURCE_CHUNK
                      : text_ends_with(path, ".level") ? SOURCE_LEVEL
                      : file_is_plain(path)            ? source_guess_kind(path)
                                                       : SOURCE_KIND_COUNT;
    if (kind != SOURCE_CHUNK && kind != SOURCE_LEVEL) {
        diag_error(diag, WHOLE_FILE(path), "the editor opens a chunk or a level, whose name ends in .chunk or .level");
        return NULL;
    }
    workshop_look(workshop);
    Draft *draft = open_file(workshop, path, kind == SOURCE_LEVEL, diag);
    if (draft && file_exists(path) && !file_is_writable(path))
        diag_warning(&workshop->news, WHOLE_FILE(path), "it is read-only, so edits will go to a copy in the workshop");
    if (draft && kind == SOURCE_LEVEL && workshop_is_outside(workshop, draft))
        open_chunks_beside(workshop, draft, path);
    return draft;
}
