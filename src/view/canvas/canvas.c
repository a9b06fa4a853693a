/* The window: opening it, choosing a painter for it, and showing frames in it. */
#include <stdlib.h>
#include <string.h>

#include "painter.h"
#include "scurry/file.h"

enum { MIN_WIDTH = 160, MIN_HEIGHT = 90 };

/* Without a graphics device OpenGL is emulated, which costs several times what our own painter does. */
static bool wants_gpu(void)
{
    const char *asked = SDL_GetHint(SDL_HINT_RENDER_DRIVER), *driver = SDL_GetCurrentVideoDriver();
    if (asked && *asked)
        return SDL_strcasecmp(asked, "software") != 0;
    if (strcmp(driver, "dummy") == 0 || strcmp(driver, "offscreen") == 0)
        return false;
    if (strcmp(driver, "x11") != 0 || strcmp(SDL_GetPlatform(), "Linux") != 0)
        return true;
    return file_exists("/dev/dri") || file_exists("/dev/nvidiactl") || file_exists("/dev/dxg");
}

/* A device may be there and still have no driver, as in many virtual machines. */
static bool gpu_is_emulated(void)
{
    const unsigned gl_renderer = 0x1F01;
    const char *(*get_string)(unsigned) = NULL;
    if (SDL_GetHint(SDL_HINT_RENDER_DRIVER) || strcmp(SDL_GetCurrentVideoDriver(), "x11") != 0 ||
        !SDL_GL_GetCurrentContext())
        return false;
    void *address = SDL_GL_GetProcAddress("glGetString");
    memcpy((void *)&get_string, (const void *)&address, sizeof get_string);
    const char *name = get_string ? get_string(gl_renderer) : NULL;
    return name && (strstr(name, "llvmpipe") || strstr(name, "softpipe"));
}

static void close_window(Canvas *canvas)
{
    if (canvas->renderer)
        SDL_DestroyRenderer(canvas->renderer);
    if (canvas->window)
        SDL_DestroyWindow(canvas->window);
    canvas->renderer = NULL;
    canvas->window = NULL;
}

static bool open_window(Canvas *canvas, bool gpu)
{
    if (!gpu && strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0)
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    canvas->window = SDL_CreateWindow("Scurry", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, canvas->width,
                                      canvas->height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    Uint32 flags = SDL_RENDERER_PRESENTVSYNC | (gpu ? SDL_RENDERER_ACCELERATED : SDL_RENDERER_SOFTWARE);
    if (!gpu)
        SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software", SDL_HINT_OVERRIDE);
    canvas->renderer = canvas->window ? SDL_CreateRenderer(canvas->window, -1, flags) : NULL;
    SDL_RendererInfo info;
    if (!canvas->renderer || SDL_GetRendererInfo(canvas->renderer, &info) != 0 || (gpu && gpu_is_emulated())) {
        close_window(canvas);
        return false;
    }
    canvas->largest_side = SDL_min(info.max_texture_width, info.max_texture_height);
    canvas->painter = info.flags & SDL_RENDERER_SOFTWARE ? &cpu_painter : &gpu_painter;
    SDL_SetWindowMinimumSize(canvas->window, SDL_min(canvas->width, MIN_WIDTH), SDL_min(canvas->height, MIN_HEIGHT));
    return true;
}

static bool open_display(Canvas *canvas, Diag *diag)
{
    /* Xlib would parse thousands of compose sequences, a twentieth of our start-up, and only digits are typed. */
    SDL_setenv("XCOMPOSEFILE", "/dev/null", 0);
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        diag_error(diag, WHOLE_FILE("scurry"), "no display to open a window on: %s", SDL_GetError());
        return false;
    }
    /* With no display SDL silently picks one of these drivers, which show nothing. */
    const char *driver = SDL_GetCurrentVideoDriver(), *asked = SDL_GetHint("SDL_VIDEODRIVER");
    if ((strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0) && !(asked && *asked))
        diag_error(diag, WHOLE_FILE("scurry"),
                   "no display to open a window on; set DISPLAY or WAYLAND_DISPLAY, or use 'scurry sim' to run "
                   "without one");
    else if ((wants_gpu() && open_window(canvas, true)) || open_window(canvas, false))
        return true;
    else
        diag_error(diag, WHOLE_FILE("scurry"), "cannot open a window: %s", SDL_GetError());
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    return false;
}

Canvas *canvas_open(int width, int height, bool hidden, Diag *diag)
{
    if (width < 1 || height < 1 || width > PIXELS_MAX_SIDE || height > PIXELS_MAX_SIDE) {
        diag_error(diag, WHOLE_FILE("scurry"), "a picture must be 1 to %d pixels a side, not %dx%d", PIXELS_MAX_SIDE,
                   width, height);
        return NULL;
    }
    Canvas *canvas = mem_alloc(1, sizeof *canvas);
    *canvas = (Canvas){.painter = &cpu_painter, .spans = &plain_spans, .width = width, .height = height};
    canvas->thread = SDL_ThreadID();
#ifdef __x86_64__
    if (SDL_HasAVX2() && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2"))
        canvas->spans = &wide_spans;
#endif
    if (!hidden && !open_display(canvas, diag)) {
        free(canvas);
        return NULL;
    }
    canvas_begin(canvas);
    return canvas;
}

void canvas_close(Canvas *canvas)
{
    if (!canvas)
        return;
    queue_free(canvas->queue);
    free(canvas->strip);
    SDL_FreeSurface(canvas->spare);
    if (canvas->window) {
        close_window(canvas);
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }
    free(canvas);
}

bool canvas_renew(Canvas *canvas, Diag *diag)
{
    if (canvas->painter != &gpu_painter)
        return true;
    SDL_DestroyRenderer(canvas->renderer);
    canvas->renderer = SDL_CreateRenderer(canvas->window, -1, SDL_RENDERER_PRESENTVSYNC | SDL_RENDERER_ACCELERATED);
    if (!canvas->renderer)
        diag_error(diag, WHOLE_FILE("scurry"), "cannot draw in the window again: %s", SDL_GetError());
    return canvas->renderer != NULL;
}

void canvas_resize(Canvas *canvas, int width, int height)
{
    canvas->width = SDL_clamp(width, 1, PIXELS_MAX_SIDE);
    canvas->height = SDL_clamp(height, 1, PIXELS_MAX_SIDE);
    if (canvas->window)
        SDL_SetWindowSize(canvas->window, canvas->width, canvas->height);
    canvas_begin(canvas);
}

void canvas_set_fullscreen(Canvas *canvas, bool fullscreen)
{
    if (!canvas->window)
        return;
    compositor_bypass(canvas->window, fullscreen);
    SDL_SetWindowFullscreen(canvas->window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    canvas_begin(canvas);
}

bool canvas_set_icon(Canvas *canvas, const char *path, Diag *diag)
{
    Pixels icon = {0};
    if (!pixels_load(path, &icon, diag))
        return false;
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(icon.rgba, icon.width, icon.height, 32, icon.width * 4,
                                                              SDL_PIXELFORMAT_RGBA32);
    if (canvas->window && surface)
        SDL_SetWindowIcon(canvas->window, surface);
    SDL_FreeSurface(surface);
    pixels_free(&icon);
    return true;
}

bool canvas_set_vsync(Canvas *canvas, bool vsync)
{
    SDL_RendererInfo info;
    return canvas->renderer && SDL_RenderSetVSync(canvas->renderer, vsync) == 0 && vsync &&
           SDL_GetRendererInfo(canvas->renderer, &info) == 0 && (info.flags & SDL_RENDERER_PRESENTVSYNC);
}

double canvas_pixel_ratio(const Canvas *canvas)
{
    int points = 0, pixels = 0, height = 0;
    if (canvas->window && canvas->painter == &gpu_painter && !canvas->target) {
        SDL_GetWindowSize(canvas->window, &points, &height);
        SDL_GetRendererOutputSize(canvas->renderer, &pixels, &height);
    } else if (canvas->window) {
        SDL_GetWindowSize(canvas->window, &points, &height);
        pixels = canvas->width;
    }
    return points > 0 && pixels > 0 ? (double)pixels / points : 1;
}

uint32_t canvas_window_id(const Canvas *canvas)
{
    return canvas->window ? SDL_GetWindowID(canvas->window) : 0;
}

static void find_screen(Canvas *canvas)
{
    SDL_Surface *surface = canvas->window ? SDL_GetWindowSurface(canvas->window) : NULL;
    if (surface) {
        canvas->width = surface->w;
        canvas->height = surface->h;
        canvas->screen = surface;
        if (surface->format->format == SDL_PIXELFORMAT_RGB888 || surface->format->format == SDL_PIXELFORMAT_ARGB8888)
            return;
    }
    if (!canvas->spare || canvas->spare->w != canvas->width || canvas->spare->h != canvas->height) {
        SDL_FreeSurface(canvas->spare);
        canvas->spare = SDL_CreateRGBSurfaceWithFormat(0, canvas->width, canvas->height, 32, SDL_PIXELFORMAT_RGB888);
        if (!canvas->spare)
            abort(); /* out of memory, as in mem.h */
    }
    canvas->screen = canvas->spare;
}

Rect canvas_begin(Canvas *canvas)
{
    canvas->blend = BLEND_OVER;
    if (canvas->painter == &cpu_painter) {
        if (canvas->target || canvas->screen == canvas->spare)
            queue_paint(canvas);
        queue_drop(canvas); /* the window's surface may be gone */
        find_screen(canvas);
    } else {
        canvas_target(canvas, NULL);
        SDL_GetRendererOutputSize(canvas->renderer, &canvas->width, &canvas->height);
    }
    canvas_target(canvas, NULL);
    return (Rect){0, 0, canvas->width, canvas->height};
}

void canvas_warm(Canvas *canvas)
{
    if (canvas->screen)
        memset(canvas->screen->pixels, 0, (size_t)canvas->screen->h * (size_t)canvas->screen->pitch);
}

void canvas_present(Canvas *canvas)
{
    if (!canvas->window)
        return;
    canvas_target(canvas, NULL);
    queue_paint(canvas);
    if (canvas->spare && canvas->screen == canvas->spare)
        SDL_BlitSurface(canvas->spare, NULL, SDL_GetWindowSurface(canvas->window), NULL);
    SDL_RenderPresent(canvas->renderer);
}

Pixels canvas_read(Canvas *canvas)
{
    Pixels pixels = pixels_new(canvas->bounds.w, canvas->bounds.h);
    Texel *texels = (void *)pixels.rgba;
    canvas->painter->read(canvas, texels);
    for (size_t i = 0; i < (size_t)pixels.width * (size_t)pixels.height; i++)
        texels[i] = SDL_SwapBE32(texels[i] << 8 | 0xFF);
    return pixels;
}

bool canvas_save(Canvas *canvas, const char *path, Diag *diag)
{
    Pixels pixels = canvas_read(canvas);
    bool ok = pixels_save(&pixels, path, diag);
    pixels_free(&pixels);
    return ok;
}
