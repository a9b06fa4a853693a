#include "scurry/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "mount.h"
#include "os/disk.h"
#include "scurry/text.h"

static void report_size(const char *path, size_t limit, Diag *diag)
{
    bool in_mib = limit >= 1 << 20;
    diag_error(diag, WHOLE_FILE(path), "the file is too large: the limit is %zu %s", limit >> (in_mib ? 20 : 10),
               in_mib ? "MiB" : "KiB");
}

FILE *file_open(const char *path, Diag *diag)
{
    FILE *file = disk_open(path);
    if (!file)
        diag_error(diag, WHOLE_FILE(path), "cannot open the file: %s", strerror(errno));
    return file;
}

static bool read_from_disk(const char *path, size_t limit, Buffer *out, Diag *diag)
{
    FILE *file = file_open(path, diag);
    if (!file)
        return false;
    FileFacts facts;
    bool too_large = disk_facts(path, &facts) == 0 && facts.kind == FILE_IS_PLAIN && facts.size > limit;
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

int file_facts(const char *path, FileFacts *facts)
{
    return disk_facts(path, facts);
}

void file_survey(const char *folder, FileFilter *wanted, FileVisitor *visit, void *data)
{
    disk_list(folder, wanted, visit, data);
}

static FileKind kind_of(const char *path)
{
    const char *name = NULL;
    const Mount *mount = mount_of(path, &name);
    if (mount)
        return mount_file(mount, name) ? FILE_IS_PLAIN : mount_is_folder(mount, name) ? FILE_IS_FOLDER : FILE_IS_ABSENT;
    FileFacts facts;
    disk_facts(path, &facts);
    return facts.kind;
}

bool file_exists(const char *path)
{
    return kind_of(path) != FILE_IS_ABSENT;
}

bool file_is_folder(const char *path)
{
    return kind_of(path) == FILE_IS_FOLDER;
}

bool file_is_plain(const char *path)
{
    return kind_of(path) == FILE_IS_PLAIN;
}

bool file_is_link(const char *path)
{
    return disk_is_link(path);
}

uint64_t file_size(const char *path)
{
    FileFacts facts;
    disk_facts(path, &facts);
    return facts.size;
}

bool file_is_writable(const char *path)
{
    return disk_is_writable(path);
}

bool file_make_folder(const char *path, Diag *diag)
{
    if (file_is_folder(path))
        return true;
    int failure = *path ? 0 : ENOENT;
    for (size_t end = disk_root_size(path) + 1; !failure && end <= strlen(path); end++) {
        if (path[end] != '/' && path[end] != '\0')
            continue;
        char *prefix = mem_substring(path, end);
        int error = disk_make_folder(prefix);
        if (error && !file_is_folder(prefix))
            failure = error == EEXIST ? ENOTDIR : error;
        free(prefix);
    }
    if (failure)
        diag_error(diag, WHOLE_FILE(path), "cannot make the folder: %s", strerror(failure));
    return !failure;
}

static void note_name(const char *name, FileFacts unused, void *list)
{
    (void)unused;
    FileList *names = list;
    *MEM_PUSH(names->paths, names->count) = mem_string(name);
}

static int remove_all(const char *path)
{
    int error = disk_remove(path);
    if (error != ENOTEMPTY || disk_is_link(path))
        return error;
    FileList names = {0};
    error = disk_list(path, NULL, note_name, &names);
    for (int i = 0; i < names.count && !error; i++) {
        char *inner = path_join(path, names.paths[i]);
        error = remove_all(inner);
        free(inner);
    }
    file_list_free(&names);
    return error ? error : disk_remove(path);
}

bool file_remove(const char *path, Diag *diag)
{
    int error = remove_all(path);
    bool ok = !error || error == ENOENT;
    if (!ok)
        diag_error(diag, WHOLE_FILE(path), "cannot remove it: %s", strerror(error));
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
    int error = disk_list(folder, NULL, note_name, names);
    if (error)
        diag_error(diag, WHOLE_FILE(folder), "cannot open the folder: %s", strerror(error));
    return !error;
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
