/* Preloaded into the game by tools/capture: saves every few frames as a BMP, just before it is presented. */
#define _GNU_SOURCE // NOLINT: for RTLD_NEXT
#include <SDL.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

static long setting(const char *name)
{
    const char *value = getenv(name);
    return value ? strtol(value, NULL, 10) : 1;
}

static void save(SDL_Renderer *renderer, long frame)
{
    int width = 0, height = 0;
    SDL_GetRendererOutputSize(renderer, &width, &height);
    SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(0, width, height, 24, SDL_PIXELFORMAT_RGB24);
    char path[4096];
    snprintf(path, sizeof path, "%s/%06ld.bmp", getenv("GRAB_FOLDER"), frame);
    if (!picture || SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGB24, picture->pixels, picture->pitch) != 0 ||
        SDL_SaveBMP(picture, path) != 0) {
        fprintf(stderr, "%s: error: %s\n", path, SDL_GetError());
        exit(EXIT_FAILURE);
    }
    SDL_FreeSurface(picture);
}

void SDL_RenderPresent(SDL_Renderer *renderer)
{
    static long frame;
    if (++frame >= setting("GRAB_FIRST") && frame % setting("GRAB_EVERY") == 0)
        save(renderer, frame);
    void (*present)(SDL_Renderer *) = NULL;
    *(void **)&present = dlsym(RTLD_NEXT, "SDL_RenderPresent");
    present(renderer);
}
