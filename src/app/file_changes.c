#include "file_changes.h"

#include <stdlib.h>
#include <string.h>

#include "scurry/file.h"

enum { MAX_DEPTH = 6 }; /* a link may lead back to its own folder */

#define LOOK_EVERY_S 0.35
#define LOOK_IN_PLAY_S 0.48 /* a look costs more than a frame, and whoever has the game's keys is in no text editor */
#define SETTLE_S 0.08       /* a change counts once a second look finds the same, so half-written files are not read */

static bool is_for_play(const char *path, int depth)
{
    return (depth == 0 && !text_ends_with(path, ".zip")) || text_ends_with(path, ".chunk") ||
           (depth == 1 && text_is(path_name(path), "tuning.ini"));
}

/* Not hidden files, editors' backups, or the drawings that pictures are made from. */
static bool is_watched(const char *name)
{
    return *name != '.' && !text_ends_with(name, "~") && !text_ends_with(name, ".svg");
}

typedef struct Walk {
    FileHashes *hashes;
    const char *folder;
    int depth; /* of what is in the folder */
} Walk;

/* The hashes are sums, because a folder is visited in no order. */
static void visit(const char *name, FileFacts facts, void *data)
{
    const Walk *walk = data;
    if ((walk->depth && !is_watched(name)) || facts.kind == FILE_IS_ABSENT)
        return;
    char *path = path_join(walk->folder, name);
    uint64_t *sum = is_for_play(path, walk->depth) ? &walk->hashes->play : &walk->hashes->rest;
    if (facts.kind != FILE_IS_FOLDER)
        *sum += hash_bytes(facts.stamp, path, strlen(path));
    else if (walk->depth < MAX_DEPTH)
        file_survey(path, is_watched, visit, &(Walk){walk->hashes, path, walk->depth + 1});
    free(path);
}

static void add(FileHashes *hashes, const char *path)
{
    FileFacts facts;
    if (path && file_facts(path, &facts) == 0)
        visit(path, facts, &(Walk){hashes, "", 0});
}

static FileHashes look(const AppOptions *options)
{
    FileHashes hashes = {0};
    add(&hashes, options->res.folder);
    for (int i = 0; i < options->res.pack_count; i++)
        add(&hashes, options->res.packs[i]->path);
    add(&hashes, options->tuning);
    add(&hashes, options->chunk);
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

bool file_changes_found(FileChanges *changes, const AppOptions *options, double now_s, bool has_focus)
{
    if (!options->live || now_s < changes->next_look_s)
        return false;
    FileHashes before = changes->seen;
    changes->seen = look(options);
    bool settled = same(changes->seen, before);
    changes->next_look_s = now_s + (!settled ? SETTLE_S : has_focus ? LOOK_IN_PLAY_S : LOOK_EVERY_S);
    if (!settled || same(changes->seen, changes->tried))
        return false;
    changes->tried = changes->seen;
    return true;
}
