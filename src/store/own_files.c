/* The player's own files in the folder: packs, and what is made in the editor. */
#include <assert.h>
#include <stdlib.h>

#include "folder.h"
#include "note.h"
#include "scurry/file.h"

char *store_path(const Store *store, const char *name)
{
    return store->real->folder ? path_join(store->real->folder, name) : NULL;
}

/* With NULL `bytes` it is removed. */
static bool change_file(Store *store, const char *name, const void *bytes, size_t size, Diag *diag)
{
    assert(path_stays_inside(name));
    store = store->real;
    if (!store->folder) {
        diag_warning(diag, WHOLE_FILE(name), "there is no folder to keep it in; name one with --data");
        return false;
    }
    Transaction transaction = store_begin(store);
    char *path = store_path(store, name), *folder = path_folder(path);
    Diag *trouble = &transaction.trouble;
    bool ok =
        transaction.lock >= 0 && (bytes ? file_make_folder(folder, trouble) && file_write(path, bytes, size, trouble)
                                        : file_remove(path, trouble));
    if (ok)
        note_send_file(store, name, bytes, size);
    free(folder);
    free(path);
    store_end(&transaction, diag);
    return ok;
}

bool store_put_file(Store *store, const char *name, const void *bytes, size_t size, Diag *diag)
{
    return change_file(store, name, bytes ? bytes : "", size, diag);
}

bool store_remove_file(Store *store, const char *name, Diag *diag)
{
    return change_file(store, name, NULL, 0, diag);
}
