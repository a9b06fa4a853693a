#include "scurry/file.h"

#include <dirent.h>
#include <errno.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "scurry/text.h"

static void report_size(const char *path, size_t limit, Diag *diag)
{
    bool in_mib = limit >= 1 << 20;
    diag_error(diag, WHOLE_FILE(path), "the file is too large: the limit is %zu %s", limit >> (in_mib ? 20 : 10),
               in_mib ? "MiB" : "KiB");
}

bool file_read(const char *path, size_t limit, Buffer *out, Diag *diag)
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

bool file_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0;
}

bool file_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool file_is_plain(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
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

bool file_list(const char *folder, const char *suffix, FileList *out, Diag *diag)
{
    DIR *listing = opendir(folder);
    if (!listing) {
        diag_error(diag, WHOLE_FILE(folder), "cannot open the folder: %s", strerror(errno));
        return false;
    }
    int first = out->count;
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing))
        if (entry->d_name[0] != '.' && text_ends_with(entry->d_name, suffix))
            *MEM_PUSH(out->paths, out->count) = path_join(folder, entry->d_name);
    closedir(listing);
    if (out->count > first)
        qsort(out->paths + first, (size_t)(out->count - first), sizeof *out->paths, compare_paths);
    return true;
}

void file_list_free(FileList *list)
{
    for (int i = 0; i < list->count; i++)
        free(list->paths[i]);
    free(list->paths);
    *list = (FileList){0};
}

char *path_join(const char *folder, const char *name)
{
    return mem_format("%s%s%s", folder, !*folder || text_ends_with(folder, "/") ? "" : "/", name);
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *path_folder(const char *path)
{
    size_t length = (size_t)(path_name(path) - path);
    return length == 0 ? mem_string(".") : mem_substring(path, length > 1 ? length - 1 : 1);
}

char *path_real(const char *path)
{
    char *real = realpath(path, NULL);
    return real ? real : mem_string(path);
}

char *path_stem(const char *path)
{
    const char *name = path_name(path), *dot = strrchr(name, '.');
    return mem_substring(name, dot && dot > name ? (size_t)(dot - name) : strlen(name));
}

bool path_stays_inside(const char *name)
{
    for (const char *at = name; *at; at++)
        if ((unsigned char)*at < ' ' || *at == '\\' || *at == ':')
            return false;
    /* Windows drops the dots and spaces at the end of a name, so one of those alone is as good as "..". */
    for (const char *part = name;; part += strcspn(part, "/") + 1) {
        size_t length = strcspn(part, "/");
        if (strspn(part, ". ") >= length)
            return false;
        if (!part[length])
            return true;
    }
}
