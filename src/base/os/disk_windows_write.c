#include <errno.h>
#include <stdlib.h>

#include "disk.h"
#include "wide.h"

static int open_to_write(const char *path, DWORD disposition, HANDLE *file)
{
    wchar_t *wide = wide_path(path);
    *file = CreateFileW(wide, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, disposition, 0, NULL);
    int error = wide_outcome(*file != INVALID_HANDLE_VALUE);
    free(wide);
    return error;
}

static int fill(const char *path, DWORD disposition, const char *bytes, size_t size)
{
    HANDLE file;
    int error = open_to_write(path, disposition, &file);
    if (error)
        return error;
    for (DWORD written = 0; !error && size > 0; bytes += written, size -= written)
        error = wide_outcome(WriteFile(file, bytes, size < MAXLONG ? (DWORD)size : MAXLONG, &written, NULL) && written);
    if (!error && disposition == CREATE_NEW)
        error = wide_outcome(FlushFileBuffers(file));
    CloseHandle(file);
    return error;
}

/* A new file has the permissions of its folder. */
int disk_create(const char *path, const char *like, const void *bytes, size_t size)
{
    (void)like;
    disk_remove(path);
    return fill(path, CREATE_NEW, bytes, size);
}

int disk_write_in_place(const char *path, const void *bytes, size_t size)
{
    FileFacts facts;
    disk_facts(path, &facts);
    return facts.kind == FILE_IS_FOLDER ? EISDIR : fill(path, OPEN_EXISTING, bytes, size);
}

static bool is_read_only(const wchar_t *path)
{
    DWORD attributes = GetFileAttributesW(path);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_READONLY);
}

int disk_rename(const char *from, const char *to, const char *folder)
{
    (void)folder;
    wchar_t *source = wide_path(from), *target = wide_path(to);
    int error = 0;
    for (int waited_ms = 0;; waited_ms += WIDE_RETRY_MS) {
        error = wide_outcome(MoveFileExW(source, target, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
        if ((error != EACCES && error != EBUSY) || waited_ms >= WIDE_PATIENCE_MS || is_read_only(target))
            break;
        Sleep(WIDE_RETRY_MS);
    }
    free(target);
    free(source);
    return error;
}

int disk_make_folder(const char *path)
{
    wchar_t *wide = wide_path(path);
    int error = wide_outcome(CreateDirectoryW(wide, NULL));
    free(wide);
    return error;
}

int disk_remove(const char *path)
{
    wchar_t *wide = wide_path(path);
    if (is_read_only(wide))
        SetFileAttributesW(wide, FILE_ATTRIBUTE_NORMAL);
    DWORD attributes = GetFileAttributesW(wide);
    int error = wide_outcome(attributes != INVALID_FILE_ATTRIBUTES &&
                             (attributes & FILE_ATTRIBUTE_DIRECTORY ? RemoveDirectoryW : DeleteFileW)(wide));
    free(wide);
    return error;
}

int disk_open_lock(const char *path, const char *folder, int *lock)
{
    (void)folder;
    HANDLE file;
    int error = open_to_write(path, OPEN_ALWAYS, &file);
    *lock = error ? -1 : HandleToLong(file); /* only 32 bits of a handle count */
    return error;
}

bool disk_try_lock(int lock)
{
    return LockFile(LongToHandle(lock), 0, 0, 1, 0) || GetLastError() != ERROR_LOCK_VIOLATION;
}

/* Closing alone would free the lock only when Windows came round to it. */
void disk_close_lock(int lock)
{
    UnlockFile(LongToHandle(lock), 0, 0, 1, 0);
    CloseHandle(LongToHandle(lock));
}
