/* The atomic write: a temporary file beside the target, synced and renamed over it. And the lock of a folder. */
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "os/disk.h"
#include "scurry/number.h"
#include "scurry/process.h"

#define TEMPORARY_PREFIX ".scurry-"

enum { LOCK_PATIENCE_MS = 2000, LOCK_RETRY_MS = 2 };

int file_rename(const char *from, const char *to)
{
    char *folder = path_folder(to);
    int error = disk_rename(from, to, folder);
    free(folder);
    return error;
}

static int replace(const char *path, const void *bytes, size_t size)
{
    char *folder = path_folder(path), *name = mem_format(TEMPORARY_PREFIX "%d.tmp", process_id());
    char *temporary = path_join(folder, name);
    int error = disk_create(temporary, path, bytes, size);
    if (!error)
        error = file_rename(temporary, path);
    if (error)
        disk_remove(temporary);
    free(temporary);
    free(name);
    free(folder);
    return error;
}

bool file_write(const char *path, const void *bytes, size_t size, Diag *diag)
{
    FileFacts old;
    bool in_place = disk_facts(path, &old) == 0 && old.kind != FILE_IS_PLAIN;
    char *target = path_real(path); /* a symbolic link stays one */
    int error = in_place ? disk_write_in_place(path, bytes, size) : replace(target, bytes, size);
    free(target);
    if (error)
        diag_error(diag, WHOLE_FILE(path), "cannot write the file: %s", strerror(error));
    return !error;
}

static void remove_if_abandoned(const char *name, FileFacts unused, void *folder)
{
    (void)unused;
    size_t prefix = strlen(TEMPORARY_PREFIX);
    if (strncmp(name, TEMPORARY_PREFIX, prefix) != 0)
        return;
    Span digits = {name + prefix, name + prefix + strcspn(name + prefix, ".")};
    uint64_t writer = 0;
    if (strcmp(digits.end, ".tmp") != 0 || !number_parse_whole(digits, INT_MAX, &writer) || !writer ||
        !process_has_ended((int)writer))
        return;
    char *path = path_join(folder, name);
    disk_remove(path);
    free(path);
}

void file_sweep(const char *folder)
{
    disk_list(folder, NULL, remove_if_abandoned, (void *)folder);
}

int file_lock(const char *folder, Diag *diag)
{
    char *path = path_join(folder, ".lock");
    int lock = -1, error = disk_open_lock(path, folder, &lock);
    free(path);
    for (int waited_ms = 0; !error && waited_ms < LOCK_PATIENCE_MS; waited_ms += LOCK_RETRY_MS) {
        if (disk_try_lock(lock))
            return lock;
        process_sleep_ms(LOCK_RETRY_MS);
    }
    diag_error(diag, WHOLE_FILE(folder), "cannot write in the folder: %s",
               error ? strerror(error) : "another copy of the game holds it");
    file_unlock(lock);
    return -1;
}

void file_unlock(int lock)
{
    if (lock >= 0)
        disk_close_lock(lock);
}
