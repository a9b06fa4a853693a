/* What store_on_saved() hands out, and store_redo() takes. */
#ifndef SCURRY_STORE_NOTE_H
#define SCURRY_STORE_NOTE_H

#include "folder.h"

/* Of the changes that wait, and of a run that is not yet among them. The last three may be NULL. */
Buffer note_write(const Store *store, const RunRecord *earlier, const RunRecord *run, const Buffer *replay);

/* After the save: gives the note to the store's hook, and frees it. */
void note_send(const Store *store, Buffer *bytes);

typedef struct Note {
    bool has_earlier, has_run;
    RunRecord earlier, run;
    Buffer replay; /* for the caller to free */
} Note;

/* Its changes are left waiting in `store`. If it is damaged or newer, only some of them may be. */
bool note_read(const Buffer *bytes, Store *store, Note *note);

#endif
