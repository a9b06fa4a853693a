/* The packs that the command line names. */
#include <stdlib.h>

#include "cli.h"

static Pack *opened[PACK_MAX_LAID];

static void close_all(void)
{
    for (int i = 0; i < PACK_MAX_LAID; i++)
        pack_free(opened[i]);
}

static Pack *open_argument(const char *argument, Diag *diag)
{
    return pack_open(argument, diag);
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
