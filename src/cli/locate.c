/* The game's own files lie beside the executable in a build folder, and under its prefix once installed. */
#include <SDL.h>
#include <stdlib.h>

#include "cli.h"
#include "scurry/file.h"

/* font.otf beside the executable marks a build folder. "res" would not: a shared bin/ may hold another program's. */
static char *locate(const char *name)
{
    char *base = SDL_GetBasePath(), *folder = path_from_system(base ? base : "");
    char *font = mem_format("%sfont.otf", folder);
    char *path = mem_format("%s%s%s", folder, file_exists(font) ? "" : SCURRY_DATA_FROM_BIN "/", name);
    char *found = path_real(path);
    free(path);
    free(font);
    free(folder);
    SDL_free(base);
    return found;
}

const char *cli_default_res(void)
{
    static char *path;
    return path ? path : (path = locate("res"));
}

const char *cli_font(const char *res)
{
    static char own[4096], *built_in;
    snprintf(own, sizeof own, "%s/font.otf", res);
    return file_exists(own) ? own : built_in ? built_in : (built_in = locate("font.otf"));
}
