#include <SDL.h>
#include <inttypes.h>

#include "platform.h"
#include "scurry/mem.h"

void platform_attach(PlatformCalls calls, Store *store)
{
    (void)calls;
    (void)store;
}

void platform_loop(bool (*frame)(void *context), void *context)
{
    while (frame(context)) {
    }
}

Insets platform_insets(void)
{
    return (Insets){0};
}

uint32_t platform_key_character(int scancode)
{
    SDL_Keycode key = SDL_GetKeyFromScancode((SDL_Scancode)scancode);
    return key & SDLK_SCANCODE_MASK ? 0 : (uint32_t)key;
}

bool platform_is_handheld(void)
{
    return false;
}

void platform_show_page(const char *name)
{
    (void)name;
}

char *platform_address(void)
{
    return NULL;
}

char *platform_share_text(uint64_t seed)
{
    return mem_format("%" PRIu64, seed);
}

void platform_hand_over(const char *path)
{
    (void)path;
}

void platform_ask_text(const char *label, const char *text, const char *advice)
{
    (void)label, (void)text, (void)advice;
}

void platform_pick_files(void)
{
}

bool platform_send_text(const char *text, const char *message)
{
    (void)text;
    (void)message;
    return false;
}

bool platform_paste(void)
{
    return false;
}

bool platform_set_fullscreen(bool on)
{
    (void)on;
    return false;
}

bool platform_is_fullscreen(SDL_Window *window)
{
    return window && (SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN);
}
