#include "scurry/file.h"

#include <dirent.h>
#include <errno.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "mount.h"
#include "scurry/text.h"

static void report_size(const char *path, size_t limit, Diag *diag)
{
    bool in_mib = limit >= 1 << 20;
    diag_error(diag, WHOLE_FILE(path), "the file is too large: the limit is %zu %s", limit >> (in_mib ? 20 : 10),
               in_mib ? "MiB" : "KiB");
}

static bool read_from_disk(const char *path, size_t limit, Buffer *out, Diag *diag)
{
    FILE *file = fopen(path, "rb");
    if (!file) {
        diag_error(diag, WHOLE_FILE(path), "cannot open the file: %s", strerror(errno));
        return false;
    }
    struct stat status;
    bool too_large = fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode) && (uint64_t)status.st_size > limit;
    char block[16384];
    for (size_t total = 0, size = 1; size && !too_large;) {
        size = fread(block, 1, sizeof block, file);
        buffer_append(out, block, size);
        total += size;
        too_large = total > limit;
    }
    bool failed = ferror(file);
    if (failed)
        diag_error(diag, WHOLE_FILE(path), "cannot read the file: %s", strerror(errno));
    else if (too_large)
        report_size(path, limit, diag);
    fclose(file);
    return !failed && !too_large;
}

bool file_read(const char *path, size_t limit, Buffer *out, Diag *diag)
{
    const char *name = NULL;
    const Mount *mount = mount_of(path, &name);
    if (!mount)
        return read_from_disk(path, limit, out, diag);
    const Buffer *bytes = mount_file(mount, name);
    if (!bytes)
        diag_error(diag, WHOLE_FILE(path), "cannot open the file: %s", strerror(ENOENT));
    else if (bytes->size > limit)
        report_size(path, limit, diag);
    else
        buffer_append(out, bytes->size ? bytes->data : "", bytes->size);
    return bytes && bytes->size <= limit;
}

/* As stat() gives it; 0 for what is not there. */
static mode_t mode_of(const char *path)
{
    const char *name = NULL;
    const Mount *mount = mount_of(path, &name);
    if (mount)
        return mount_file(mount, name) ? S_IFREG : mount_is_folder(mount, name) ? S_IFDIR : 0;
    struct stat status;
    return stat(path, &status) == 0 ? status.st_mode : 0;
}

bool file_exists(const char *path)
{
    return mode_of(path) != 0;
}

bool file_is_folder(const char *path)
{
    return S_ISDIR(mode_of(path));
}

bool file_is_plain(const char *path)
{
    return S_ISREG(mode_of(path));
}

bool file_is_link(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

uint64_t file_size(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? (uint64_t)status.st_size : 0;
}

bool file_is_writable(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && (status.st_mode & 0222) && access(path, W_OK) == 0;
}

bool file_make_folder(const char *path, Diag *diag)
{
    int failure = *path ? 0 : ENOENT;
    for (size_t end = 1; !failure && end <= strlen(path); end++) {
        if (path[end] != '/' && path[end] != '\0')
            continue;
        char *prefix = mem_substring(path, end);
        int error = mkdir(prefix, 0777) == 0 ? 0 : errno;
        if (error && !file_is_folder(prefix))
            failure = error == EEXIST ? ENOTDIR : error;
        free(prefix);
    }
    if (failure)
        diag_error(diag, WHOLE_FILE(path), "cannot make the folder: %s", strerror(failure));
    return !failure;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

bool file_remove(const char *path, Diag *diag)
{
    enum { OPEN_FOLDERS = 16 };
    bool ok = nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0 || errno == ENOENT;
    if (!ok)
        diag_error(diag, WHOLE_FILE(path), "cannot remove it: %s", strerror(errno));
    return ok;
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static bool list_names(const char *folder, FileList *names, Diag *diag)
{
    const char *name = NULL;
    const Mount *mount = mount_of(folder, &name);
    if (mount && mount_is_folder(mount, name)) {
        mount_list(mount, name, names);
        return true;
    }
    DIR *listing = opendir(folder);
    if (!listing) {
        diag_error(diag, WHOLE_FILE(folder), "cannot open the folder: %s", strerror(errno));
        return false;
    }
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing))
        *MEM_PUSH(names->paths, names->count) = mem_string(entry->d_name);
    closedir(listing);
    return true;
}

bool file_list(const char *folder, const char *suffix, FileList *out, Diag *diag)
{
    FileList names = {0};
    bool ok = list_names(folder, &names, diag);
    int first = out->count;
    for (int i = 0; i < names.count; i++)
        if (names.paths[i][0] != '.' && text_ends_with(names.paths[i], suffix))
            *MEM_PUSH(out->paths, out->count) = path_join(folder, names.paths[i]);
    if (out->count > first)
        qsort(out->paths + first, (size_t)(out->count - first), sizeof *out->paths, compare_paths);
    file_list_free(&names);
    return ok;
}

void file_list_free(FileList *list)
{
    for (int i = 0; i < list->count; i++)
        free(list->paths[i]);
    free(list->paths);
    *list = (FileList){0};
}
