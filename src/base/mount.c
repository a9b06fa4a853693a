#include "mount.h"

#include <stdlib.h>
#include <string.h>

static Mount *latest;

Mount *mount_new(const char *folder)
{
    Mount *mount = mem_alloc(1, sizeof *mount);
    *mount = (Mount){mem_string(folder), .earlier = latest};
    latest = mount;
    return mount;
}

void mount_free(Mount *mount)
{
    if (!mount)
        return;
    Mount **link = &latest;
    while (*link != mount)
        link = &(*link)->earlier;
    *link = mount->earlier;
    for (int i = 0; i < mount->count; i++) {
        free(mount->files[i].name);
        buffer_free(&mount->files[i].bytes);
    }
    free(mount->files);
    free(mount->folder);
    free(mount);
}

/* What follows `folder` and a slash, or NULL. */
static const char *under(const char *path, const char *folder)
{
    size_t size = strlen(folder);
    return strncmp(path, folder, size) == 0 && path[size] == '/' ? path + size + 1 : NULL;
}

const Mount *mount_of(const char *path, const char **name)
{
    const Mount *mount = latest;
    while (mount && !(*name = under(path, mount->folder)))
        mount = mount->earlier;
    return mount;
}

const Buffer *mount_file(const Mount *mount, const char *name)
{
    for (int i = 0; i < mount->count; i++)
        if (strcmp(mount->files[i].name, name) == 0)
            return &mount->files[i].bytes;
    return NULL;
}

bool mount_is_folder(const Mount *mount, const char *name)
{
    for (int i = 0; i < mount->count; i++)
        if (under(mount->files[i].name, name))
            return true;
    return false;
}

void mount_list(const Mount *mount, const char *name, FileList *out)
{
    int first = out->count;
    for (int i = 0; i < mount->count; i++) {
        const char *rest = under(mount->files[i].name, name);
        if (!rest)
            continue;
        char *entry = mem_substring(rest, strcspn(rest, "/"));
        int known = first;
        while (known < out->count && strcmp(out->paths[known], entry) != 0)
            known++;
        if (known < out->count)
            free(entry);
        else
            *MEM_PUSH(out->paths, out->count) = entry;
    }
}
