#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "disk.h"
#include "scurry/hash.h"

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

static int outcome(int result)
{
    return result < 0 ? errno : 0;
}

size_t disk_root_size(const char *path)
{
    return *path == '/';
}

char disk_separator(void)
{
    return '/';
}

char *disk_real_path(const char *path)
{
    return realpath(path, NULL);
}

static int facts_at(int folder, const char *path, FileFacts *facts)
{
    struct stat about;
    *facts = (FileFacts){0};
    if (fstatat(folder, path, &about, 0) != 0)
        return errno;
    const int64_t stamp[] = {(int64_t)about.st_ino, about.st_size, about.st_ctim.tv_sec, about.st_ctim.tv_nsec};
    facts->kind = S_ISREG(about.st_mode) ? FILE_IS_PLAIN : S_ISDIR(about.st_mode) ? FILE_IS_FOLDER : FILE_IS_OTHER;
    facts->size = (uint64_t)about.st_size;
    facts->stamp = hash_bytes(0, stamp, sizeof stamp);
    return 0;
}

int disk_facts(const char *path, FileFacts *facts)
{
    return facts_at(AT_FDCWD, path, facts);
}

bool disk_is_link(const char *path)
{
    struct stat about;
    return lstat(path, &about) == 0 && S_ISLNK(about.st_mode);
}

bool disk_is_writable(const char *path)
{
    struct stat about;
    return stat(path, &about) == 0 && (about.st_mode & 0222) && access(path, W_OK) == 0;
}

int disk_list(const char *folder, FileFilter *wants_facts, FileVisitor *visit, void *data)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return errno;
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        FileFacts facts = {0};
        if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0)
            continue;
        if (wants_facts && wants_facts(entry->d_name))
            facts_at(dirfd(listing), entry->d_name, &facts);
        visit(entry->d_name, facts, data);
    }
    closedir(listing);
    return 0;
}

FILE *disk_open(const char *path)
{
    return fopen(path, "rb");
}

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

/* Whatever has the name is removed first, so that a symbolic link there is never followed. */
int disk_create(const char *path, const char *like, const void *bytes, size_t size)
{
    struct stat old;
    unlink(path);
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file >= 0 && stat(like, &old) == 0)
        fchmod(file, old.st_mode & 0777);
    return fill(file, true, bytes, size);
}

int disk_write_in_place(const char *path, const void *bytes, size_t size)
{
    return fill(open(path, O_WRONLY | O_CLOEXEC), false, bytes, size);
}

/* Some file systems cannot sync a folder; the rename has happened all the same, so that is no failure. */
int disk_rename(const char *from, const char *to, const char *folder)
{
    if (rename(from, to) != 0)
        return errno;
    int opened = open(folder, O_RDONLY | O_CLOEXEC);
    if (opened >= 0) {
        fsync(opened);
        close(opened);
    }
    return 0;
}

int disk_make_folder(const char *path)
{
    return outcome(mkdir(path, 0777));
}

int disk_remove(const char *path)
{
    int error = outcome(remove(path));
    return error == EEXIST ? ENOTEMPTY : error;
}

int disk_open_lock(const char *path, const char *folder, int *lock)
{
    *lock = access(folder, W_OK) == 0 ? open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666) : -1;
    return outcome(*lock);
}

bool disk_try_lock(int lock)
{
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    return fcntl(lock, F_SETLK, &whole) == 0 || (errno != EACCES && errno != EAGAIN && errno != EINTR);
}

void disk_close_lock(int lock)
{
    close(lock);
}
