/* SDL can ask X11 to bypass the compositor only for the whole life of a window, and some desktops then lose their
 * effects in every other window too. So this asks for itself, through the Xlib that SDL has loaded. */
#include "painter.h"

#ifdef SDL_VIDEO_DRIVER_X11
#include <SDL_syswm.h>
#include <string.h>

void compositor_bypass(SDL_Window *window, bool bypass)
{
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    if (!SDL_GetWindowWMInfo(window, &info) || info.subsystem != SDL_SYSWM_X11)
        return;
    void *xlib = SDL_LoadObject("libX11.so.6");
    if (!xlib)
        return;
    Atom (*intern_atom)(Display *, const char *, Bool) = NULL;
    int (*change_property)(Display *, Window, Atom, Atom, int, int, const void *, int) = NULL;
    void *addresses[] = {SDL_LoadFunction(xlib, "XInternAtom"), SDL_LoadFunction(xlib, "XChangeProperty")};
    memcpy((void *)&intern_atom, (const void *)&addresses[0], sizeof intern_atom);
    memcpy((void *)&change_property, (const void *)&addresses[1], sizeof change_property);
    long wish = bypass; /* 0 leaves it to the desktop */
    Display *display = info.info.x11.display;
    change_property(display, info.info.x11.window, intern_atom(display, "_NET_WM_BYPASS_COMPOSITOR", False),
                    XA_CARDINAL, 32, PropModeReplace, &wish, 1);
    SDL_UnloadObject(xlib);
}
#else
void compositor_bypass(SDL_Window *window, bool bypass)
{
    (void)window, (void)bypass;
}
#endif
