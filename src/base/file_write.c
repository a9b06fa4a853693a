/* The atomic write: a temporary file beside the target, synced, renamed over it, and the folder synced. */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "scurry/file.h"

#define TEMPORARY_PREFIX ".scurry-"

/* Like the steps below, returns 0 or an errno. */
static int write_all(int file, const char *bytes, size_t size)
{
    while (size > 0) {
        ssize_t written = write(file, bytes, size);
        if (written < 0 && errno == EINTR)
            continue;
        if (written <= 0)
            return written < 0 ? errno : EIO;
        bytes += written;
        size -= (size_t)written;
    }
    return 0;
}

/* Takes what open() returned, and closes it. */
static int fill(int file, bool sync, const void *bytes, size_t size)
{
    if (file < 0)
        return errno;
    int error = write_all(file, bytes, size);
    if (!error && sync && fsync(file) != 0)
        error = errno;
    if (close(file) != 0 && !error)
        error = errno;
    return error;
}

/* Some file systems cannot sync a folder; the rename has happened all the same, so that is no failure. */
static void sync_folder(const char *path)
{
    char *name = path_folder(path);
    int folder = open(name, O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    free(name);
}

/* Removes whatever has the temporary name and creates a new file, so that a symbolic link there is never followed. */
static int open_temporary(const char *temporary, const struct stat *old)
{
    unlink(temporary);
    int file = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file >= 0 && old)
        fchmod(file, old->st_mode & 0777);
    return file;
}

static int replace(const char *path, const struct stat *old, const void *bytes, size_t size)
{
    char *folder = path_folder(path);
    char *temporary = mem_format("%s/" TEMPORARY_PREFIX "%ld.tmp", folder, (long)getpid());
    int error = fill(open_temporary(temporary, old), true, bytes, size);
    if (!error && rename(temporary, path) != 0)
        error = errno;
    if (error)
        unlink(temporary);
    else
        sync_folder(path);
    free(temporary);
    free(folder);
    return error;
}

bool file_write(const char *path, const void *bytes, size_t size, Diag *diag)
{
    struct stat status;
    bool exists = stat(path, &status) == 0;
    int error = 0;
    if (exists && !S_ISREG(status.st_mode)) {
        error = fill(open(path, O_WRONLY | O_CLOEXEC), false, bytes, size);
    } else {
        char *target = realpath(path, NULL); /* a symbolic link stays one */
        error = replace(target ? target : path, exists ? &status : NULL, bytes, size);
        free(target);
    }
    if (error)
        diag_error(diag, WHOLE_FILE(path), "cannot write the file: %s", strerror(error));
    return !error;
}

static bool is_abandoned(const char *name)
{
    size_t prefix = strlen(TEMPORARY_PREFIX);
    if (strncmp(name, TEMPORARY_PREFIX, prefix) != 0)
        return false;
    char *end = NULL;
    long writer = strtol(name + prefix, &end, 10);
    return writer > 0 && writer <= INT_MAX && strcmp(end, ".tmp") == 0 && kill((pid_t)writer, 0) != 0 && errno == ESRCH;
}

void file_sweep(const char *folder)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return;
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing))
        if (is_abandoned(entry->d_name))
            unlinkat(dirfd(listing), entry->d_name, 0);
    closedir(listing);
}
