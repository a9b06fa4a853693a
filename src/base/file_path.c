/* Paths, as text. */
#include <stdlib.h>
#include <string.h>

#include "os/disk.h"
#include "scurry/text.h"

char *path_join(const char *folder, const char *name)
{
    size_t before = strlen(folder), after = strlen(name), slash = before && folder[before - 1] != '/';
    char *path = mem_alloc(before + slash + after + 1, 1);
    memcpy(path, folder, before + 1);
    path[before] = '/';
    memcpy(path + before + slash, name, after + 1);
    return path;
}

const char *path_name(const char *path)
{
    const char *rest = path + disk_root_size(path), *slash = strrchr(rest, '/');
    return slash ? slash + 1 : rest;
}

char *path_folder(const char *path)
{
    size_t length = (size_t)(path_name(path) - path);
    return length == 0 ? mem_string(".") : mem_substring(path, length > disk_root_size(path) ? length - 1 : length);
}

char *path_from_system(const char *path)
{
    char *copy = mem_string(path);
    for (char *at = strchr(copy, disk_separator()); at; at = strchr(at + 1, disk_separator()))
        *at = '/';
    return copy;
}

char *path_real(const char *path)
{
    char *real = disk_real_path(path);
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

char *path_tidy(const char *name)
{
    Buffer tidy = {0};
    bool inside = !strchr("/\\", *name) || !*name;
    for (const char *part = name; inside && *part; part += strspn(part, "/\\")) {
        Span word = {part, part + strcspn(part, "/\\")};
        part = word.end;
        if (span_is(word, "..")) {
            inside = tidy.size > 0;
            while (tidy.size && tidy.data[--tidy.size] != '/')
                continue;
        } else if (!span_is(word, ".")) {
            buffer_format(&tidy, "%s%.*s", tidy.size ? "/" : "", (int)span_size(word), word.start);
        }
    }
    char *path = mem_substring(tidy.size ? tidy.data : "", tidy.size);
    buffer_free(&tidy);
    if (inside && (!*path || path_stays_inside(path)))
        return path;
    free(path);
    return NULL;
}
