/* Saving drafts, and never over what somebody else has written. */
#include "work.h"

#include "scurry/file.h"

#include <stdlib.h>

#define SAVE_GAP_S 0.4   /* between saves, so that a held key does not flood a browser's storage */
#define LONGEST_WAIT_S 2 /* for a hand that stays busy */
#define RETRY_S 15

static bool write_work(Workshop *workshop, const Work *work)
{
    Buffer bytes = {0};
    buffer_format(&bytes, "%s", work->habit.marked ? BYTE_ORDER_MARK : "");
    for (const char *at = work->draft->text; *at; at++) {
        bool crlf = *at == '\n' && work->habit.crlf;
        buffer_append(&bytes, crlf ? "\r\n" : at, crlf ? 2 : 1);
    }
    char *name = path_join(WORKSHOP_FOLDER, work->draft->name);
    bool written = work->outside ? file_write(work->outside, bytes.data, bytes.size, &workshop->news)
                                 : store_put_file(workshop->store, name, bytes.data, bytes.size, &workshop->news);
    free(name);
    buffer_free(&bytes);
    return written;
}

/* Leaves the file as it is, and goes on in a new one. */
static bool divert(Workshop *workshop, Work *work, const char *path, const char *cause)
{
    workshop_look(workshop);
    work->gone = work->outside; /* then its own name is free */
    char *name = unused_name(workshop, NULL, work->draft->name);
    draft_rename(work->draft, name);
    free(work->outside);
    free(work->kept);
    work->outside = work->kept = NULL;
    work->revision = 0;
    work->gone = false;
    diag_warning(&workshop->news, WHOLE_FILE(path), "%s, so it is left alone; your edits are in the workshop as %s",
                 cause, path_name(name));
    free(name);
    works_sort(workshop);
    workshop->next_look_s = 0;
    return write_work(workshop, work);
}

static bool write_edits(Workshop *workshop, Work *work)
{
    char *path = work_path(workshop, work);
    Found found = find_file(path, DIAG_IGNORED);
    bool written = same_text(found.text, work->draft->text);
    if (!written && found.exists && !same_text(found.text, work->kept))
        written = divert(workshop, work, path, "it was changed elsewhere meanwhile");
    else if (!written && found.exists && !file_is_writable(path))
        written = divert(workshop, work, path, "it is read-only");
    else if (!written)
        written = write_work(workshop, work) || (work->outside && divert(workshop, work, path, "it cannot be written"));
    free(found.text);
    free(path);
    return written;
}

bool work_save(Workshop *workshop, Work *work)
{
    if (!work_has_edits(work))
        return true;
    if (!same_text(work->kept, work->draft->text) && !write_edits(workshop, work))
        return false;
    work_settle(work, work->draft->text);
    work->gone = false;
    return true;
}

/* Saving one may put them in another order, or bring more. Chunks go before the levels that list them. */
static Work *next_unsaved(const Workshop *workshop)
{
    for (int i = workshop->count - 1; i >= 0; i--)
        if (work_has_edits(workshop->works[i]))
            return workshop->works[i];
    return NULL;
}

bool workshop_save(Workshop *workshop)
{
    Work *work = next_unsaved(workshop);
    while (work && work_save(workshop, work))
        work = next_unsaved(workshop);
    works_sort(workshop);
    return !work;
}

void workshop_keep(Workshop *workshop, double now_s, bool busy)
{
    if (next_unsaved(workshop)) {
        if (now_s < workshop->next_save_s || (busy && now_s < workshop->clean_s + LONGEST_WAIT_S))
            return;
        workshop->next_save_s = now_s + (workshop_save(workshop) ? SAVE_GAP_S : RETRY_S);
    }
    workshop->clean_s = now_s;
}
