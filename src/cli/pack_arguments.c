/* The packs that the command line names, as paths or as links. */
#include <stdlib.h>
#include <string.h>

#include "cli.h"
#include "scurry/link.h"
#include "scurry/name.h"
#include "scurry/text.h"

enum { DEEPEST = 3 }; /* folders between a pack and one of its files */

static Pack *opened[PACK_MAX_LAID];

static void close_all(void)
{
    for (int i = 0; i < PACK_MAX_LAID; i++)
        pack_free(opened[i]);
}

static Pack *open_argument(const char *argument, Diag *diag)
{
    if (!link_is_in(argument))
        return pack_open(argument, diag);
    Link link;
    if (link_read(argument, &link, diag) && !link.files.count)
        diag_error(diag, WHOLE_FILE("link"),
                   "this link holds a run on the game's own files, and no course; race it with 'scurry LINK', or "
                   "verify it with 'scurry replay LINK --verify'");
    Pack *pack = link.files.count ? pack_of_bundle(link.name, &link.files, diag) : NULL;
    link_free(&link);
    return pack;
}

bool cli_add_pack(Res *res, const char *argument, Diag *diag)
{
    if (res->pack_count == PACK_MAX_LAID) {
        diag_error(diag, WHOLE_FILE(argument), "past the limit of %d packs at once", PACK_MAX_LAID);
        return false;
    }
    Pack *pack = open_argument(argument, diag);
    if (!pack)
        return false;
    if (!opened[0])
        atexit(close_all);
    opened[res->pack_count] = res->packs[res->pack_count] = pack;
    res->pack_count++;
    return true;
}

bool cli_is_laid(const Res *res, const char *path)
{
    char *real = path_real(path);
    bool laid = false;
    for (int i = 0; i < res->pack_count; i++) {
        char *other = res->packs[i]->path ? path_real(res->packs[i]->path) : NULL;
        laid |= other && strcmp(real, other) == 0;
        free(other);
    }
    free(real);
    return laid;
}

/* The folder with a pack.ini that a path lies in, or NULL. */
static char *pack_above(const char *path)
{
    char *folder = path_folder(path);
    for (int up = 0; up <= DEEPEST; up++) {
        char *about = path_join(folder, "pack.ini");
        bool found = file_exists(about) && file_exists(path);
        free(about);
        if (found)
            return folder;
        bool dots = text_is(path_name(folder), ".") || text_is(path_name(folder), "..");
        char *parent = dots ? path_join(folder, "..") : path_folder(folder);
        free(folder);
        folder = parent;
    }
    free(folder);
    return NULL;
}

bool cli_add_pack_above(Res *res, const char *path, bool *found, Diag *diag)
{
    char *folder = pack_above(path);
    bool ok = !folder || cli_is_laid(res, folder) || cli_add_pack(res, folder, diag);
    if (found)
        *found = folder != NULL;
    free(folder);
    return ok;
}

const char *cli_only_chunk(const Pack *pack)
{
    const char *path = NULL;
    int count = 0;
    for (const PackFile *file = pack->files; file < pack->files + pack->file_count; file++) {
        count += text_ends_with(file->name, ".chunk") || text_ends_with(file->name, ".level");
        path = text_ends_with(file->name, ".chunk") ? file->path : path;
    }
    return count == 1 ? path : NULL;
}

bool cli_chunk_has_enemy(const Content *content, const Chunk *chunk, const Source *enemy)
{
    char *name = path_stem(enemy->path);
    bool has = false;
    for (int i = 0; i < chunk->spawn_count; i++)
        has |= name_is(content->rules.enemies[chunk->spawns[i].kind].name, name);
    free(name);
    return has;
}
