/* The window and the display that it is on. */
#include <stdlib.h>

#include "core.h"
#include "scurry/file.h"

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
    Diag refusal = {0};
    Canvas *canvas = canvas_open(width, height, false, &refusal);
    diag_free(&refusal);
    if (canvas)
        return canvas;
    diag_warning(diag, WHOLE_FILE("scurry"), "no display to open a window on, so these frames are drawn unseen");
    return canvas_open(width, height, true, diag);
}

static void fit_display(App *app)
{
    SDL_Rect room;
    if (SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(app->core->window), &room) != 0 ||
        (room.w >= DEFAULT_WIDTH && room.h >= DEFAULT_HEIGHT))
        return;
    int width = SDL_min(room.w, room.h * DEFAULT_WIDTH / DEFAULT_HEIGHT) * 9 / 10;
    canvas_resize(app->canvas, width, width * DEFAULT_HEIGHT / DEFAULT_WIDTH);
    SDL_SetWindowPosition(app->core->window, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
}

bool window_open(App *app, Diag *diag)
{
    Core *core = app->core;
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_TOUCH_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    app->canvas = open_canvas(&core->options, diag);
    if (!app->canvas)
        return false;
    core->window = SDL_GetWindowFromID(canvas_window_id(app->canvas));
    core->vsync = canvas_set_vsync(app->canvas, !core->options.frames);
    if (core->window)
        SDL_StopTextInput();
    if (core->window && !core->options.width && !core->options.frames && !PLATFORM_IS_BROWSER)
        fit_display(app);
    /* SDL hides and remakes a window to give it OpenGL, which would pause a run that starts at once. */
    SDL_FlushEvent(SDL_WINDOWEVENT);
    window_measure(app, canvas_begin(app->canvas));
    window_find_display(app);
    return true;
}

void window_measure(App *app, Rect pixels)
{
    app->core->display.window = pixels;
    app->core->display.pixel_ratio = canvas_pixel_ratio(app->canvas);
}

void window_find_display(App *app)
{
    Display *display = &app->core->display;
    int index = app->core->window ? SDL_GetWindowDisplayIndex(app->core->window) : -1;
    SDL_DisplayMode mode;
    float dpi = 0;
    bool has_rate = index >= 0 && SDL_GetDesktopDisplayMode(index, &mode) == 0 && mode.refresh_rate > 0;
    display->refresh_hz = has_rate ? mode.refresh_rate : DEFAULT_REFRESH_HZ;
    display->px_per_mm = index >= 0 && SDL_GetDisplayDPI(index, NULL, &dpi, NULL) == 0 ? dpi / MM_PER_INCH : 0;
    if (platform_is_handheld())
        display->px_per_mm = HANDHELD_POINTS_PER_INCH * display->pixel_ratio / MM_PER_INCH;
}

Rect window_safe_area(const App *app)
{
    Rect window = app->core->display.window;
    Insets notch = platform_insets();
    return (Rect){window.width * notch.left, window.height * notch.top, window.width * (1 - notch.left - notch.right),
                  window.height * (1 - notch.top - notch.bottom)};
}

void window_set_fullscreen(App *app, bool on)
{
    if (!platform_set_fullscreen(on))
        canvas_set_fullscreen(app->canvas, on);
}

void window_finish_opening(App *app)
{
    sound_open(app);
    if (!app->core->window)
        return;
    Diag diag = {0};
    char *icon = res_asset(app->res, "art/icon.png");
    canvas_set_icon(app->canvas, icon, &diag);
    free(icon);
    app->core->has_pads = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    if (!app->core->has_pads)
        diag_warning(&diag, WHOLE_FILE("scurry"), "gamepads will not work: %s", SDL_GetError());
    app_report(app, &diag);
}
