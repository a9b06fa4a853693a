/* Opening the folder, locking it, and saving. */
#include <stdlib.h>
#include <string.h>

#include "note.h"
#include "scurry/file.h"

enum { SHARE_MAX_NUMBER = 9999 };

Transaction store_begin(Store *store)
{
    Transaction transaction = {.lock = -1};
    if (!store->folder)
        return transaction;
    if (file_make_folder(store->folder, &transaction.trouble))
        transaction.lock = file_lock(store->folder, &transaction.trouble);
    transaction.may_write =
        ledger_read(&store->profile_file, store->folder, &transaction.trouble) && transaction.lock >= 0;
    profile_refresh(store);
    return transaction;
}

void store_write(Store *store, Transaction *transaction)
{
    if (transaction->may_write && store->profile_file.change_count)
        ledger_write(&store->profile_file, store->folder, &transaction->trouble);
    if (transaction->lock >= 0 && store->settings_file.change_count &&
        ledger_read(&store->settings_file, store->folder, &transaction->trouble))
        ledger_write(&store->settings_file, store->folder, &transaction->trouble);
    settings_refresh(store);
}

/* Passes errors on as warnings, since a failure to save must not stop play. */
static bool warn_of(Diag *trouble, Diag *diag)
{
    for (int i = 0; i < trouble->count; i++) {
        const Diagnostic *item = &trouble->items[i];
        diag_warning(diag, (Place){item->file, item->line, item->column}, "%s%s", item->message,
                     item->severity == SEVERITY_ERROR ? "; play goes on, but this is not saved" : "");
    }
    bool ok = trouble->errors == 0;
    diag_free(trouble);
    return ok;
}

bool store_end(Transaction *transaction, Diag *diag)
{
    file_unlock(transaction->lock);
    return warn_of(&transaction->trouble, diag);
}

Store *store_open(const char *folder, Diag *diag)
{
    Store *store = mem_alloc(1, sizeof *store);
    store->real = store;
    store->folder = folder ? mem_string(folder) : NULL;
    store->profile_file = ledger_start(&profile_kind);
    store->settings_file = ledger_start(&settings_kind);
    Transaction transaction = store_begin(store);
    if (folder) {
        ledger_read(&store->settings_file, folder, &transaction.trouble);
        char *replays = ledger_path(folder, "replays", store->profile_file.generation, "");
        file_sweep(folder);
        file_sweep(replays);
        free(replays);
    }
    settings_refresh(store);
    store_end(&transaction, diag);
    return store;
}

static void refresh_own(Store *store, Diag *diag)
{
    if (!store->folder)
        return;
    ledger_read(&store->profile_file, store->folder, diag);
    ledger_read(&store->settings_file, store->folder, diag);
    profile_refresh(store);
    settings_refresh(store);
}

void store_refresh(Store *store, Diag *diag)
{
    if (store->real != store)
        refresh_own(store->real, diag);
    refresh_own(store, diag);
}

static bool save_own(Store *store, Diag *diag)
{
    if (!store->profile_file.change_count && !store->settings_file.change_count)
        return true;
    Transaction transaction = store_begin(store);
    Buffer note = note_write(store, NULL, NULL, NULL);
    store_write(store, &transaction);
    note_send(store, &note);
    return store_end(&transaction, diag);
}

bool store_save(Store *store, Diag *diag)
{
    bool shared = store->real == store || save_own(store->real, diag);
    return save_own(store, diag) && shared;
}

void store_free(Store *store)
{
    if (!store)
        return;
    ledger_free(&store->profile_file);
    ledger_free(&store->settings_file);
    free(store->folder);
    free(store->name);
    free(store);
}

void store_on_saved(Store *store, void (*hook)(const Buffer *note))
{
    store->hook = hook;
}

char *store_unused_path(const char *folder, const char *name, Diag *diag)
{
    char *stem = path_stem(name), *path = NULL;
    for (int number = 1; number <= SHARE_MAX_NUMBER && (!path || file_exists(path)); number++) {
        free(path);
        path = ledger_path(folder, stem, number, path_name(name) + strlen(stem));
    }
    free(stem);
    if (!file_exists(path))
        return path;
    diag_error(diag, WHOLE_FILE(path), "past the limit of %d files of one name", SHARE_MAX_NUMBER);
    free(path);
    return NULL;
}

char *store_share(Store *store, const char *name, const void *bytes, size_t size, Diag *diag)
{
    store = store->real;
    if (!store->folder) {
        diag_warning(diag, WHOLE_FILE(name), "there is no folder to save it in; name one with --data");
        return NULL;
    }
    Transaction transaction = store_begin(store);
    char *folder = path_join(store->folder, "shared"), *path = NULL;
    if (transaction.lock >= 0 && file_make_folder(folder, &transaction.trouble))
        path = store_unused_path(folder, name, &transaction.trouble);
    if (path && !file_write(path, bytes, size, &transaction.trouble)) {
        free(path);
        path = NULL;
    }
    free(folder);
    store_end(&transaction, diag);
    return path;
}
