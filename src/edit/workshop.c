/* The drafts of the workshop, and questions about them. */
#include "work.h"

#include "scurry/file.h"
#include "scurry/lineup.h"
#include "scurry/name.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

Workshop *workshop_new(Store *store)
{
    Workshop *workshop = mem_alloc(1, sizeof *workshop);
    workshop->store = store;
    return workshop;
}

void workshop_free(Workshop *workshop)
{
    if (!workshop)
        return;
    for (int i = 0; i < workshop->count; i++) {
        draft_free(workshop->works[i]->draft);
        free(workshop->works[i]->outside);
        free(workshop->works[i]->kept);
        free(workshop->works[i]);
    }
    free(workshop->works);
    bundle_free(&workshop->refused);
    bundle_free(&workshop->enemies);
    content_free(workshop->with_enemies);
    diag_free(&workshop->news);
    free(workshop);
}

void workshop_take_news(Workshop *workshop, Diag *diag)
{
    diag_absorb(diag, &workshop->news);
}

bool draft_is_level(const Draft *draft)
{
    return text_ends_with(draft->name, ".level");
}

Work *work_add(Workshop *workshop, const char *name, const char *text)
{
    Work *work = mem_alloc(1, sizeof *work);
    work->draft = draft_new(name, text);
    return *MEM_PUSH(workshop->works, workshop->count) = work;
}

Work *work_of(const Workshop *workshop, const Draft *draft)
{
    int index = 0;
    while (index < workshop->count - 1 && workshop->works[index]->draft != draft)
        index++;
    assert(workshop->works[index]->draft == draft);
    return workshop->works[index];
}

/* A file from outside stands in for its namesake in the folder. */
static bool is_listed(const Workshop *workshop, const Work *work)
{
    for (int i = 0; i < workshop->count && !work->outside; i++)
        if (workshop->works[i]->outside &&
            name_is(path_name(workshop->works[i]->draft->name), path_name(work->draft->name)))
            return false;
    return !work->gone;
}

/* As people count: "pit", "pit-2", "pit-10". */
static int compare_names(const char *a, const char *b)
{
    for (; *a; a++, b++) {
        int longer = (int)strspn(a, DIGITS) - (int)strspn(b, DIGITS), ends = (*b == '.') - (*a == '.');
        if (longer || *a != *b)
            return ends ? ends : longer ? longer : (unsigned char)*a - (unsigned char)*b;
    }
    return -(*b != '\0');
}

static int compare_works(const void *left, const void *right)
{
    const Draft *a = (*(Work *const *)left)->draft, *b = (*(Work *const *)right)->draft;
    int kinds = draft_is_level(b) - draft_is_level(a);
    return kinds ? kinds : compare_names(path_name(a->name), path_name(b->name));
}

void works_sort(Workshop *workshop)
{
    workshop->listed = 0;
    for (int i = 0; i < workshop->count; i++) {
        Work *work = workshop->works[i];
        if (!is_listed(workshop, work))
            continue;
        workshop->works[i] = workshop->works[workshop->listed];
        workshop->works[workshop->listed++] = work;
    }
    if (workshop->listed)
        qsort(workshop->works, (size_t)workshop->listed, sizeof(Work *), compare_works);
}

int workshop_count(const Workshop *workshop)
{
    return workshop->listed;
}

Draft *workshop_draft(const Workshop *workshop, int index)
{
    assert(index >= 0 && index < workshop->listed);
    return workshop->works[index]->draft;
}

Draft *workshop_find(const Workshop *workshop, const char *name)
{
    for (int i = 0; i < workshop->listed; i++)
        if (strcmp(workshop->works[i]->draft->name, name) == 0)
            return workshop->works[i]->draft;
    return NULL;
}

Draft *workshop_find_chunk(const Workshop *workshop, Span name)
{
    char *file = mem_format("%.*s.chunk", (int)span_size(name), name.start);
    int index = 0;
    while (index < workshop->listed && !name_is(path_name(workshop->works[index]->draft->name), file))
        index++;
    free(file);
    return index < workshop->listed ? workshop->works[index]->draft : NULL;
}

char *work_path(const Workshop *workshop, const Work *work)
{
    if (work->outside)
        return mem_string(work->outside);
    char *name = path_join(WORKSHOP_FOLDER, work->draft->name), *path = store_path(workshop->store, name);
    free(name);
    return path;
}

char *workshop_path(const Workshop *workshop, const Draft *draft)
{
    return work_path(workshop, work_of(workshop, draft));
}

bool workshop_is_outside(const Workshop *workshop, const Draft *draft)
{
    return work_of(workshop, draft)->outside;
}

int workshop_uses(const Workshop *workshop, const Draft *chunk)
{
    int uses = 0;
    char *stem = path_stem(chunk->name);
    for (int i = 0; i < workshop->listed && draft_is_level(workshop->works[i]->draft); i++) {
        Lineup lineup = lineup_read(workshop->works[i]->draft);
        bool listed = false;
        for (int k = 0; k < lineup.count; k++)
            listed |= name_is(lineup.names[k], stem);
        uses += listed;
        lineup_free(&lineup);
    }
    free(stem);
    return uses;
}

Bundle workshop_bundle(const Workshop *workshop, const Draft *draft)
{
    Bundle bundle = {0};
    for (int i = 0; !draft && i < workshop->listed; i++)
        bundle_put(&bundle, workshop->works[i]->draft->name, workshop->works[i]->draft->text);
    if (draft)
        bundle_put(&bundle, draft->name, draft->text);
    Lineup lineup = draft && draft_is_level(draft) ? lineup_read(draft) : (Lineup){0};
    for (int i = 0; i < lineup.count; i++) {
        const Draft *chunk = workshop_find_chunk(workshop, span_of(lineup.names[i]));
        if (chunk)
            bundle_put(&bundle, chunk->name, chunk->text);
    }
    lineup_free(&lineup);
    enemies_add_used(workshop, &bundle);
    return bundle;
}

const char *chunk_text(const Content *content, const Chunk *chunk)
{
    const Source *source = content->sources.items;
    while (strcmp(source->path, chunk->file) != 0)
        source++;
    return source->text;
}
