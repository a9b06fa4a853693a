/* The game's side of the page, whose own side is `Module.page` in web/page.js. */
#include <SDL.h>
#include <emscripten.h>

#include "platform.h"
#include "scurry/mem.h"

/* In web/bridge.js. */
uint32_t page_key_character(int scancode);
double page_inset(int side);
bool page_is_handheld(void);
void page_save(void);
void page_show_screen(const char *name);
void page_link(double seed, char *link, int size);
void page_download(const char *path);
void page_copy(const char *text);
void page_set_fullscreen(bool on);

/* For the page to call. They bring the game the events that a desktop's SDL would. */
EMSCRIPTEN_KEEPALIVE void browser_drop(const char *path);
EMSCRIPTEN_KEEPALIVE void browser_paste(const char *text);

void browser_drop(const char *path)
{
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
}

void browser_paste(const char *text)
{
    SDL_Keysym paste = {SDL_SCANCODE_V, SDLK_v, KMOD_CTRL};
    SDL_SetClipboardText(text);
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = paste}});
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym = paste}});
}

enum { LINK_SIZE = 2048 };

static bool (*loop_frame)(void *context);

/* A page cannot quit, so it goes on whatever the frame says. */
static void on_animation_frame(void *context)
{
    loop_frame(context);
}

void platform_loop(bool (*frame)(void *context), void *context)
{
    loop_frame = frame;
    emscripten_set_main_loop_arg(on_animation_frame, context, 0, true);
}

Insets platform_insets(void)
{
    return (Insets){page_inset(0), page_inset(1), page_inset(2), page_inset(3)};
}

uint32_t platform_key_character(int scancode)
{
    return page_key_character(scancode);
}

bool platform_is_handheld(void)
{
    return page_is_handheld();
}

void platform_files_written(void *context)
{
    (void)context;
    page_save();
}

void platform_show_page(const char *name)
{
    page_show_screen(name);
}

char *platform_share_text(uint64_t seed)
{
    char link[LINK_SIZE];
    page_link((double)seed, link, sizeof link);
    return mem_format("%s", link);
}

void platform_hand_over(const char *path)
{
    page_download(path);
}

bool platform_copy_text(const char *text)
{
    page_copy(text);
    return true;
}

bool platform_set_fullscreen(bool on)
{
    page_set_fullscreen(on);
    return true;
}
