/* Records apart: a profile and replays of their own, in a folder of records/. */
#include <assert.h>
#include <stdlib.h>

#include "folder.h"
#include "scurry/file.h"

Store *store_open_apart(Store *real, const char *name, Diag *diag)
{
    assert(real->real == real && (!name || path_stays_inside(name)));
    Store *store = store_open(NULL, diag);
    store->real = real;
    store->replay_is_readable = real->replay_is_readable;
    if (!name || !real->folder)
        return store;
    store->name = mem_string(name);
    store->folder = mem_format("%s/records/%s", real->folder, name);
    store->hook = real->hook;
    store_refresh(store, diag); /* the folder is not made until there is something to keep */
    return store;
}

const Store *store_real(const Store *store)
{
    return store->real;
}

/* Only files with no multiplier can be 1.0's, so the courses that have one stay behind. */
void store_inherit(Store *apart)
{
    static const char *const sections[] = {"best", "assist", "courses", "stars", "missions"};
    const Document *from = &apart->real->profile_file.document;
    apart->inherits = true;
    if (apart->profile.totals.runs)
        return;
    for (int i = 0; i < COUNT_OF(sections); i++)
        for (const Line *line = NULL; (line = document_next(from, sections[i], line));) {
            Course course;
            if (!course_parse(span_of(line->key), &course) || !course.multiplied)
                profile_raise(apart, sections[i], line->key, document_count(from, sections[i], line->key));
        }
    for (const Line *line = NULL; (line = document_next(from, "missions_done", line));)
        if (store_has(apart->real, MARK_MISSION_DONE, line->key))
            store_mark(apart, MARK_MISSION_DONE, line->key);
    profile_refresh(apart);
}
