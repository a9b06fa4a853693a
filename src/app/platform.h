/* All that differs between a desktop and a browser. One of platform_desktop.c and platform_browser.c is built. */
#ifndef SCURRY_PLATFORM_H
#define SCURRY_PLATFORM_H

#include <stdbool.h>
#include <stdint.h>

/* A browser paces the frames itself, so nothing may sleep or wait there, and it has no folders to show or to watch. */
#ifdef __EMSCRIPTEN__
#define PLATFORM_IS_BROWSER true
#else
#define PLATFORM_IS_BROWSER false
#endif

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

/* For store_on_written(). */
void platform_files_written(void *context);

/* Tells the web page round the game which of our pages is on top. */
void platform_show_page(const char *name);

/* What a friend needs to play a course: its seed, or in a browser a link. For the caller to free. */
char *platform_share_text(uint64_t seed);

/* Gives a shared file to the player, where a path is of no use: a browser downloads it. */
void platform_hand_over(const char *path);

/* These give false where they are SDL's to do. */
bool platform_copy_text(const char *text);
bool platform_set_fullscreen(bool on);

#endif
