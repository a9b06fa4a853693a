/* All that differs between a desktop and a browser. One of platform_desktop.c and platform_browser.c is built. */
#ifndef SCURRY_PLATFORM_H
#define SCURRY_PLATFORM_H

#include <SDL.h>

#include "scurry/store.h"

/* A browser paces the frames itself, so nothing may sleep or wait there, and it has no folders to show or to watch. */
#ifdef __EMSCRIPTEN__
#define PLATFORM_IS_BROWSER true
#else
#define PLATFORM_IS_BROWSER false
#endif

/* Events of our own, among SDL's. */
enum {
    PLATFORM_RECORDS_CHANGED = SDL_USEREVENT, /* the files of the data folder have */
    PLATFORM_SCENERY_CAME,                    /* the pictures of every biome but the first have replaced their blanks */
    PLATFORM_COPIED,                          /* platform_send_text() has succeeded */
    PLATFORM_LEFT_FULLSCREEN,                 /* the player has, by a way of the system's */
};

/* What a browser needs done between frames. */
typedef struct PlatformCalls {
    void *context;
    void (*keep)(void *context); /* saves all, the run under way too, since there may be no other frame */
    /* For tests to find their way: "NAME\tX\tY\tPREFERRED\n" for each button, in points. For the caller to free. */
    char *(*buttons)(void *context);
} PlatformCalls;

void platform_attach(PlatformCalls calls, Store *store);

/* Calls `frame` until it gives false. In a browser this never returns. */
void platform_loop(bool (*frame)(void *context), void *context);

/* How much of each side of the window lies under a notch or a system bar, as a share of its width or height. */
typedef struct Insets {
    double left, top, right, bottom;
} Insets;

Insets platform_insets(void);

/* The keyboard's layout, as a KeyLayout. */
uint32_t platform_key_character(int scancode);

/* Whether a finger is the main pointer, as on a phone or a tablet. */
bool platform_is_handheld(void);

/* Tells the web page round the game which of our pages is on top. */
void platform_show_page(const char *name);

/* Of the web page, with no query and no `#`, for the caller to free. NULL on a desktop. */
char *platform_address(void);

/* What a friend needs to play a course: its seed, or in a browser a link. For the caller to free. */
char *platform_share_text(uint64_t seed);

/* Gives a shared file to the player, where a path is of no use: a browser downloads it. */
void platform_hand_over(const char *path);

/* Shows the system's own field, with a line of advice under it. What is entered arrives as if it were typed and Enter
 * were pressed, or else Escape does. Only a browser can. */
void platform_ask_text(const char *label, const char *text, const char *advice);

/* Lets the player choose files, which arrive as if they were dropped. Only a browser can. */
void platform_pick_files(void);

/* These give false where they are SDL's to do. A browser does them later, and says so itself if it is refused. */
bool platform_send_text(const char *text, const char *message); /* copies it; a phone offers to send both too */
bool platform_paste(void);                                      /* the text arrives as if Ctrl+V were pressed */
bool platform_set_fullscreen(bool on);

bool platform_is_fullscreen(SDL_Window *window); /* which may be NULL */

#endif
