#include "file_changes.h"

#include <string.h>
#include <sys/stat.h>

#include "scurry/file.h"

enum { MAX_DEPTH = 6 }; /* a link may lead back to its own folder */

#define LOOK_EVERY_S 0.35
#define SETTLE_S 0.08 /* a change counts once a second look finds the same, so half-written files are not read */

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

static bool is_for_play(const char *path, int depth)
{
    return (depth == 0 && !text_ends_with(path, ".zip")) || text_ends_with(path, ".chunk") ||
           (depth == 1 && text_is(path_name(path), "tuning.ini"));
}

static void add(FileHashes *hashes, const char *path, int depth)
{
    struct stat about;
    if (!path || text_ends_with(path, "~") || stat(path, &about) != 0)
        return;
    if (!S_ISDIR(about.st_mode)) {
        const int64_t facts[] = {(int64_t)about.st_ino, about.st_size, about.st_ctim.tv_sec, about.st_ctim.tv_nsec};
        uint64_t *hash = is_for_play(path, depth) ? &hashes->play : &hashes->rest;
        *hash = hash_bytes(hash_bytes(*hash, path, strlen(path)), facts, sizeof facts);
        return;
    }
    FileList list = {0};
    if (depth < MAX_DEPTH)
        file_list(path, "", &list, DIAG_IGNORED);
    for (int i = 0; i < list.count; i++)
        add(hashes, list.paths[i], depth + 1);
    file_list_free(&list);
}

static FileHashes look(const AppOptions *options)
{
    FileHashes hashes = {0};
    add(&hashes, options->res.folder, 0);
    for (int i = 0; i < options->res.pack_count; i++)
        add(&hashes, options->res.packs[i]->path, 0);
    add(&hashes, options->tuning, 0);
    add(&hashes, options->chunk, 0);
    return hashes;
}

static bool same(FileHashes a, FileHashes b)
{
    return a.play == b.play && a.rest == b.rest;
}

void file_changes_start(FileChanges *changes, const AppOptions *options)
{
    if (options->live)
        changes->seen = changes->tried = changes->loaded = look(options);
}

bool file_changes_found(FileChanges *changes, const AppOptions *options, double now_s)
{
    if (!options->live || now_s < changes->next_look_s)
        return false;
    FileHashes before = changes->seen;
    changes->seen = look(options);
    bool settled = same(changes->seen, before);
    changes->next_look_s = now_s + (settled ? LOOK_EVERY_S : SETTLE_S);
    if (!settled || same(changes->seen, changes->tried))
        return false;
    changes->tried = changes->seen;
    return true;
}
