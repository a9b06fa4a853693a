/* Noticing saved files. It compares what stat() says of every name, which needs no thread, works on any file system,
 * and does not care whether an editor wrote in place or renamed a new file over the old one. */
#include <stdlib.h>
#include <sys/stat.h>

#include "core.h"
#include "scurry/file.h"

enum { MAX_DEPTH = 6 }; /* a link may lead back to its own folder */

#define LOOK_EVERY_S 0.35
#define SETTLE_S 0.08 /* a change counts once a second look finds the same, so half-written files are not read */

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

static uint64_t stamp(uint64_t hash, const char *path, int depth)
{
    struct stat about;
    if (!path || text_ends_with(path, "~") || stat(path, &about) != 0)
        return hash;
    if (!S_ISDIR(about.st_mode)) {
        const int64_t facts[] = {(int64_t)about.st_ino, about.st_size, about.st_ctim.tv_sec, about.st_ctim.tv_nsec};
        return hash_bytes(hash_bytes(hash, path, strlen(path)), facts, sizeof facts);
    }
    FileList list = {0};
    Diag ignored = {0};
    if (depth < MAX_DEPTH)
        file_list(path, "", &list, &ignored);
    for (int i = 0; i < list.count; i++)
        hash = stamp(hash, list.paths[i], depth + 1);
    file_list_free(&list);
    diag_free(&ignored);
    return hash;
}

static uint64_t look(const AppOptions *options)
{
    return stamp(stamp(stamp(0, options->res, 0), options->tuning, 0), options->chunk, 0);
}

void watch_start(Watch *watch, const AppOptions *options)
{
    watch->loaded = watch->seen = look(options);
    watch->next_look_s = LOOK_EVERY_S;
}

bool watch_changed(Watch *watch, const AppOptions *options, double now_s)
{
    if (now_s < watch->next_look_s)
        return false;
    uint64_t before = watch->seen;
    watch->seen = look(options);
    watch->next_look_s = now_s + (watch->seen == before ? LOOK_EVERY_S : SETTLE_S);
    if (watch->seen != before || watch->seen == watch->loaded)
        return false;
    watch->loaded = watch->seen;
    return true;
}
