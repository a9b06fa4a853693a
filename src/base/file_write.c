/* The atomic write: a temporary file beside the target, synced, renamed over it, and the folder synced. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "scurry/file.h"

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

static int write_file(const char *path, bool sync, const void *bytes, size_t size)
{
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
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

static int replace(const char *path, const void *bytes, size_t size)
{
    char *folder = path_folder(path);
    char *temporary = mem_format("%s/.scurry-%ld.tmp", folder, (long)getpid());
    int error = write_file(temporary, true, bytes, size);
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
    bool special = stat(path, &status) == 0 && !S_ISREG(status.st_mode);
    char *target = special ? NULL : realpath(path, NULL); /* a symbolic link stays one */
    int error = special ? write_file(path, false, bytes, size) : replace(target ? target : path, bytes, size);
    free(target);
    if (error)
        diag_error(diag, WHOLE_FILE(path), "cannot write the file: %s", strerror(error));
    return !error;
}
