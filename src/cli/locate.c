/* The game's own files lie beside the executable in a build folder, and under its prefix once installed. */
#include <SDL.h>
#include <limits.h>
#include <stdlib.h>

#include "cli.h"
#include "scurry/file.h"

static const char *locate(const char *name, char found[static PATH_MAX])
{
    static const char *const folders[] = {"", SCURRY_DATA_FROM_BIN "/"};
    char *base = SDL_GetBasePath();
    bool exists = false;
    for (int i = 0; i < COUNT_OF(folders) && !exists; i++) {
        char *path = mem_format("%s%s%s", base ? base : "", folders[i], name);
        exists = realpath(path, found) != NULL;
        if (!exists)
            snprintf(found, PATH_MAX, "%s", path);
        free(path);
    }
    SDL_free(base);
    return found;
}

const char *cli_default_res(void)
{
    static char path[PATH_MAX];
    return locate("res", path);
}

const char *cli_font(const char *res)
{
    static char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/font.otf", res);
    return file_exists(path) ? path : locate("font.otf", path);
}
