/* The game's own files lie beside the executable in a build folder, and under its prefix once installed. */
#include <SDL.h>
#include <limits.h>
#include <stdlib.h>

#include "cli.h"
#include "scurry/file.h"

/* font.otf beside the executable marks a build folder. "res" would not: a shared bin/ may hold another program's. */
static const char *locate(const char *name, char found[static PATH_MAX])
{
    char *base = SDL_GetBasePath();
    const char *folder = base ? base : "";
    char *font = mem_format("%sfont.otf", folder);
    char *path = mem_format("%s%s%s", folder, file_exists(font) ? "" : SCURRY_DATA_FROM_BIN "/", name);
    if (!realpath(path, found))
        snprintf(found, PATH_MAX, "%s", path);
    free(path);
    free(font);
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
