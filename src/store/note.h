/* What store_on_saved() hands out, and store_redo() takes. */
#ifndef SCURRY_STORE_NOTE_H
#define SCURRY_STORE_NOTE_H

#include "folder.h"

/* Of the changes that wait, and of a run that is not yet among them. The last three may be NULL. */
Buffer note_write(const Store *store, const RunRecord *earlier, const RunRecord *run, const Buffer *replay);

/* After the save: gives the note to the store's hook, and frees it. */
void note_send(const Store *store, Buffer *bytes);
/* Of a file of the player's own that was written, or with NULL `bytes` removed. */
void note_send_file(const Store *store, const char *name, const void *bytes, size_t size);

typedef struct Note {
    bool has_earlier, has_run;
    RunRecord earlier, run;
    char *file;   /* the name of one of the player's own, or NULL; for the caller to free */
    bool removed; /* that file */
    Buffer bytes; /* of that file, or of the run's replay; for the caller to free */
} Note;

/* The name of the records apart that it is of, for the caller to free, or NULL. */
char *note_apart(const Buffer *bytes);

/* Its changes are left waiting in `store`. If it is damaged or newer, only some of them may be. */
bool note_read(const Buffer *bytes, Store *store, Note *note);

#endif
