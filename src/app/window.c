#include "window.h"

#include "platform.h"
#include "scurry/gesture.h"

enum { DEFAULT_WIDTH = 1280, DEFAULT_HEIGHT = 720, DEFAULT_REFRESH_HZ = 60 };

/* A browser claims 96 on every screen. */
#define HANDHELD_POINTS_PER_INCH 160.0

/* A fixed number of frames can do without a display, unless one was asked for by name. */
static Canvas *open_canvas(const AppOptions *options, Diag *diag)
{
    int width = options->width ? options->width : DEFAULT_WIDTH;
    int height = options->height ? options->height : DEFAULT_HEIGHT;
    if (!options->frames || SDL_getenv("SDL_VIDEODRIVER") || SDL_getenv("DISPLAY"))
        return canvas_open(width, height, false, diag);
    Canvas *canvas = canvas_open(width, height, false, DIAG_IGNORED);
    if (canvas)
        return canvas;
    diag_warning(diag, WHOLE_FILE("scurry"), "no display to open a window on, so these frames are drawn unseen");
    return canvas_open(width, height, true, diag);
}

static void fit_display(Window *window)
{
    SDL_Rect room;
    if (SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window->sdl), &room) != 0 ||
        (room.w >= DEFAULT_WIDTH && room.h >= DEFAULT_HEIGHT))
        return;
    int width = SDL_min(room.w, room.h * DEFAULT_WIDTH / DEFAULT_HEIGHT) * 9 / 10;
    canvas_resize(window->canvas, width, width * DEFAULT_HEIGHT / DEFAULT_WIDTH);
    SDL_SetWindowPosition(window->sdl, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
}

void window_open(Window *window, const AppOptions *options, Diag *diag)
{
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_TOUCH_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1"); /* or Windows would stretch a blurred picture over a fine screen */
    /* An input method, as for Chinese, shows its own unfinished text and its own choices. */
    SDL_SetHint(SDL_HINT_IME_INTERNAL_EDITING, "1");
    SDL_SetHint("SDL_IME_SHOW_UI", "1");
    window->canvas = open_canvas(options, diag);
    if (!window->canvas)
        return;
    window->sdl = SDL_GetWindowFromID(canvas_window_id(window->canvas));
    window->vsync = canvas_set_vsync(window->canvas, !options->frames);
    if (window->sdl)
        SDL_StopTextInput();
    if (window->sdl && !options->width && !options->frames && !PLATFORM_IS_BROWSER)
        fit_display(window);
    /* SDL hides and remakes a window to give it OpenGL, which would pause a run that starts at once. */
    SDL_FlushEvent(SDL_WINDOWEVENT);
    window_begin_frame(window);
    window_find_display(window);
}

void window_begin_frame(Window *window)
{
    window->area = canvas_begin(window->canvas);
    window->pixel_ratio = canvas_pixel_ratio(window->canvas);
}

void window_find_display(Window *window)
{
    int index = window->sdl ? SDL_GetWindowDisplayIndex(window->sdl) : -1;
    SDL_DisplayMode mode;
    float dpi = 0;
    bool has_rate = index >= 0 && SDL_GetDesktopDisplayMode(index, &mode) == 0 && mode.refresh_rate > 0;
    window->refresh_hz = has_rate ? mode.refresh_rate : DEFAULT_REFRESH_HZ;
    window->px_per_mm = index >= 0 && SDL_GetDisplayDPI(index, NULL, &dpi, NULL) == 0 ? dpi / MM_PER_INCH : 0;
    if (platform_is_handheld())
        window->px_per_mm = HANDHELD_POINTS_PER_INCH * window->pixel_ratio / MM_PER_INCH;
}

Rect window_safe_area(const Window *window)
{
    Rect area = window->area;
    Insets notch = platform_insets();
    return (Rect){area.width * notch.left, area.height * notch.top, area.width * (1 - notch.left - notch.right),
                  area.height * (1 - notch.top - notch.bottom)};
}

void window_set_fullscreen(Window *window, bool on)
{
    if (!platform_set_fullscreen(on))
        canvas_set_fullscreen(window->canvas, on);
}
