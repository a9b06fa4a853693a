/* The window and the display that it is on. */
#ifndef SCURRY_WINDOW_H
#define SCURRY_WINDOW_H

#include <SDL.h>

#include "scurry/app.h"
#include "scurry/canvas.h"

/* The mouse speaks in points, fingers in fractions of the window, and all the rest in pixels. */
typedef struct Window {
    Canvas *canvas;
    SDL_Window *sdl;    /* NULL if the frames are drawn unseen */
    Rect area;          /* in pixels */
    double pixel_ratio; /* pixels to a point */
    double px_per_mm, refresh_hz;
    bool vsync, hidden, unfocused;
} Window;

/* Leaves `canvas` NULL, with a diagnostic, if there is no window to be had. */
void window_open(Window *window, const AppOptions *options, Diag *diag);
void window_begin_frame(Window *window);
void window_find_display(Window *window);
void window_set_fullscreen(Window *window, bool on);
Rect window_safe_area(const Window *window);

#endif
