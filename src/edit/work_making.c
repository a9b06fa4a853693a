/* Adding to the workshop, renaming and deleting. */
#include "work.h"

#include "scurry/file.h"
#include "scurry/lineup.h"
#include "scurry/name.h"

#include <stdlib.h>
#include <string.h>

/* Fair at every speed, with room to build on. */
const char first_chunk[] = "[chunk]\nformat = 1\ntier = 1\n\n[map]\n"
                           "........................................\n"
                           "........................................\n"
                           "...........ooo..........................\n"
                           "..........o...o.........................\n"
                           "........................................\n"
                           "........................................\n"
                           "............R...........................\n"
                           "########################################\n";

const char first_level[] = "[level]\nformat = 1\nname = My level\nspeed = 340\nchunks =\n";

bool workshop_has_room(Workshop *workshop, int more)
{
    workshop_look(workshop); /* another window may have taken a name */
    bool room = workshop->listed + more <= WORKSHOP_MAX_FILES;
    if (!room)
        diag_error(&workshop->news, WHOLE_FILE(WORKSHOP_FOLDER), "it holds at most %d files; delete some first",
                   WORKSHOP_MAX_FILES);
    return room;
}

Draft *add_unused(Workshop *workshop, const Content *content, const char *wanted, const char *text)
{
    char *name = unused_name(workshop, content, wanted);
    Draft *draft = work_add(workshop, name, text)->draft;
    free(name);
    works_sort(workshop);
    return draft;
}

static Draft *make(Workshop *workshop, const Content *content, const char *wanted, const char *text)
{
    Draft *draft = workshop_has_room(workshop, 1) ? add_unused(workshop, content, wanted, text) : NULL;
    workshop_save(workshop);
    return draft;
}

Draft *workshop_new_chunk(Workshop *workshop, const Content *content)
{
    return make(workshop, content, "chunks/my-chunk.chunk", first_chunk);
}

static bool has_level_titled(const Workshop *workshop, const char *title)
{
    bool has = false;
    for (int i = 0; i < workshop->listed && draft_is_level(workshop->works[i]->draft) && !has; i++) {
        char *other = draft_title(workshop->works[i]->draft);
        has = name_is(title, other);
        free(other);
    }
    return has;
}

/* Under a title that no other has, if a number after it sees to that. */
static Draft *make_level(Workshop *workshop, const char *text)
{
    Draft *model = draft_new("levels/01.level", text);
    char *first = draft_title(model), *title = mem_string(first);
    for (int number = 2; has_level_titled(workshop, title) && strlen(first) < WORKSHOP_NAME_BYTES; number++) {
        free(title);
        title = mem_format("%s %d", first, number);
    }
    draft_set(model, "level", "name", title);
    char *name = work_name(model, title);
    Draft *draft = make(workshop, NULL, name, model->text);
    free(name);
    free(title);
    free(first);
    draft_free(model);
    return draft;
}

Draft *workshop_new_level(Workshop *workshop)
{
    return make_level(workshop, first_level);
}

Draft *workshop_copy_chunk(Workshop *workshop, const Content *content, const Chunk *chunk)
{
    char *name = mem_format("%s/my-%s.chunk", chunk->kind == CHUNK_CLEARING ? "clearings" : "chunks", chunk->name);
    Draft *draft = make(workshop, content, name, chunk_text(content, chunk));
    free(name);
    return draft;
}

Draft *workshop_duplicate(Workshop *workshop, const Content *content, const Draft *draft)
{
    return draft_is_level(draft) ? make_level(workshop, draft->text)
                                 : make(workshop, content, draft->name, draft->text);
}

static void rename_in_levels(Workshop *workshop, const char *old_name, const char *name)
{
    char *old_stem = path_stem(old_name), *stem = path_stem(name);
    for (int i = 0; i < workshop->listed; i++)
        if (draft_is_level(workshop->works[i]->draft))
            lineup_rename(workshop->works[i]->draft, old_stem, stem);
    free(stem);
    free(old_stem);
}

void workshop_shift_signs(Workshop *workshop, const Draft *chunk, int columns)
{
    const Widening *widenings = draft_widenings(chunk);
    char *stem = path_stem(chunk->name);
    for (int i = 0; i < workshop->listed && (widenings[0].count || widenings[1].count); i++)
        if (draft_is_level(workshop->works[i]->draft))
            lineup_shift_signs(workshop->works[i]->draft, stem, widenings, columns);
    free(stem);
}

static bool remove_file(Workshop *workshop, const char *name)
{
    char *inner = path_join(WORKSHOP_FOLDER, name), *path = store_path(workshop->store, inner);
    bool removed = !path || store_remove_file(workshop->store, inner, &workshop->news);
    free(path);
    free(inner);
    return removed;
}

/* The old file goes last, so a crash in between leaves a copy too many and no level without its chunk. */
void workshop_rename(Workshop *workshop, Draft *draft, const char *title)
{
    Work *work = work_of(workshop, draft);
    workshop_look(workshop);
    if (draft_is_level(draft))
        draft_set(draft, "level", "name", title);
    workshop_save(workshop);
    char *old_name = mem_string(draft->name), *name = work_name(draft, title);
    if (!work->outside && !name_is(name, old_name)) {
        work_settle(work, NULL);
        draft_rename(draft, name);
        bool saved = work_save(workshop, work);
        if (!draft_is_level(draft))
            rename_in_levels(workshop, old_name, draft->name);
        if (saved && workshop_save(workshop))
            remove_file(workshop, old_name);
    }
    works_sort(workshop);
    free(name);
    free(old_name);
}

bool workshop_delete(Workshop *workshop, const Draft *draft)
{
    Work *work = work_of(workshop, draft);
    if (work->outside)
        diag_error(&workshop->news, WHOLE_FILE(work->outside),
                   "this file is not in the workshop, so delete it where it is");
    if (work->outside || (!work->gone && !remove_file(workshop, draft->name)))
        return false;
    work_settle(work, NULL);
    work->gone = true;
    works_sort(workshop);
    return true;
}
