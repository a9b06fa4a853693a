/* The packs that the command line names, as paths or as links. */
#include <stdlib.h>

#include "cli.h"
#include "scurry/link.h"
#include "scurry/text.h"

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
