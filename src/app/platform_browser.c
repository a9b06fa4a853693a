/* The game's side of the page, whose own side is `Module.page` in web/page.js. */
#include <emscripten.h>
#include <inttypes.h>
#include <stdlib.h>

#include "platform.h"
#include "scurry/file.h"
#include "scurry/link.h"

/* In web/bridge.js. */
uint32_t page_key_character(int scancode);
double page_inset(int side);
bool page_is_handheld(void);
bool page_can_draw(void);
void page_save(const char *note, int size);
void page_show_screen(const char *name);
int page_address(char *address, int size); /* gives the size that it needs */
void page_download(const char *path);
void page_send(const char *text, const char *message);
void page_paste(void);
void page_ask_text(const char *label, const char *text, const char *advice);
void page_pick_files(void);
void page_set_fullscreen(bool on);
bool page_is_fullscreen(void);

/* For the page to call. These bring the game events, */
EMSCRIPTEN_KEEPALIVE void browser_drop(const char *path);
EMSCRIPTEN_KEEPALIVE void
browser_paste(const char *path); /* of a file with the text, which may be too long for the stack */
EMSCRIPTEN_KEEPALIVE bool browser_open_link(const char *path); /* the same; false if it holds none */
EMSCRIPTEN_KEEPALIVE void browser_answer(const char *text);    /* NULL if the field was dismissed */
EMSCRIPTEN_KEEPALIVE void browser_event(const char *name);
/* and these act at once. */
EMSCRIPTEN_KEEPALIVE void browser_frame(void);
EMSCRIPTEN_KEEPALIVE void browser_keep(void);
EMSCRIPTEN_KEEPALIVE bool browser_redo(const char *folder, const char *note_path);
EMSCRIPTEN_KEEPALIVE const char *browser_buttons(void);

enum { MAX_NOTE_BYTES = 2 * REPLAY_MAX_BYTES };

static PlatformCalls game; /* {0} until it has opened */
static bool (*loop_frame)(void *context);
static void *loop_context;

void browser_drop(const char *path)
{
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
}

static char *read_text(const char *path)
{
    char *text = SDL_LoadFile(path, NULL);
    file_remove(path, DIAG_IGNORED);
    return text ? text : SDL_strdup("");
}

void browser_paste(const char *path)
{
    SDL_Keysym paste = {SDL_SCANCODE_V, SDLK_v, KMOD_CTRL};
    char *text = read_text(path);
    SDL_SetClipboardText(text);
    SDL_free(text);
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = paste}});
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym = paste}});
}

bool browser_open_link(const char *path)
{
    char *text = read_text(path);
    bool found = link_is_in(text);
    if (found)
        SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPTEXT, .file = text}});
    else
        SDL_free(text);
    return found;
}

static void push_key(SDL_Scancode code, SDL_Keycode key)
{
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = {code, key}}});
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym = {code, key}}});
}

void browser_answer(const char *text)
{
    push_key(SDL_SCANCODE_END, SDLK_END); /* text that follows a shortcut is ignored */
    for (const char *rest = text; rest && *rest;) {
        SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
        rest += SDL_utf8strlcpy(event.text.text, rest, sizeof event.text.text);
        SDL_PushEvent(&event);
    }
    push_key(text ? SDL_SCANCODE_RETURN : SDL_SCANCODE_ESCAPE, text ? SDLK_RETURN : SDLK_ESCAPE);
}

void browser_event(const char *name)
{
    static const struct {
        const char *name;
        Uint32 type;
    } events[] = {{"graphics back", SDL_RENDER_DEVICE_RESET},
                  {"records changed", PLATFORM_RECORDS_CHANGED},
                  {"scenery came", PLATFORM_SCENERY_CAME},
                  {"copied", PLATFORM_COPIED},
                  {"left fullscreen", PLATFORM_LEFT_FULLSCREEN}};
    for (int i = 0; game.context && i < COUNT_OF(events); i++)
        if (text_is(name, events[i].name))
            SDL_PushEvent(&(SDL_Event){.type = events[i].type});
}

void browser_keep(void)
{
    if (game.context)
        game.keep(game.context);
}

bool browser_redo(const char *folder, const char *note_path)
{
    Diag diag = {0};
    Buffer note = {0};
    bool ok =
        file_read(note_path, MAX_NOTE_BYTES, &note, &diag) && store_redo(folder, &note, replay_is_readable, &diag);
    diag_print(&diag, stderr);
    diag_free(&diag);
    buffer_free(&note);
    return ok;
}

/* The text lasts until the next call. */
const char *browser_buttons(void)
{
    static char *text;
    free(text);
    text = game.buttons(game.context);
    return text;
}

static void on_saved(const Buffer *note)
{
    page_save(note->data, (int)note->size);
}

void platform_attach(PlatformCalls calls, Store *store)
{
    game = calls;
    store_on_saved(store, on_saved);
}

/* A page cannot quit, so it goes on whatever the frame says. */
void browser_frame(void)
{
    if (loop_frame && page_can_draw())
        loop_frame(loop_context);
}

void platform_loop(bool (*frame)(void *context), void *context)
{
    loop_frame = frame;
    loop_context = context;
    emscripten_set_main_loop(browser_frame, 0, true);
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

void platform_show_page(const char *name)
{
    page_show_screen(name);
}

char *platform_address(void)
{
    int size = page_address(NULL, 0);
    char *address = mem_alloc((size_t)size, 1);
    page_address(address, size);
    return address;
}

char *platform_share_text(uint64_t seed)
{
    char *address = platform_address(), *link = mem_format("%s?seed=%" PRIu64, address, seed);
    free(address);
    return link;
}

void platform_hand_over(const char *path)
{
    page_download(path);
}

void platform_ask_text(const char *label, const char *text, const char *advice)
{
    page_ask_text(label, text, advice);
}

void platform_pick_files(void)
{
    page_pick_files();
}

bool platform_send_text(const char *text, const char *message)
{
    page_send(text, message);
    return true;
}

bool platform_paste(void)
{
    page_paste();
    return true;
}

bool platform_set_fullscreen(bool on)
{
    page_set_fullscreen(on);
    return true;
}

bool platform_is_fullscreen(SDL_Window *window)
{
    (void)window;
    return page_is_fullscreen();
}
