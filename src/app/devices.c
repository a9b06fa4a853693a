/* SDL's events, passed on to the input layer or acted on here. */
#include <math.h>

#include "app_state.h"

static bool is_playing(const App *app)
{
    return pages_top(&app->pages)->plays;
}

/* The player's hands are off the game. */
static void interrupt(App *app)
{
    if (!is_playing(app) || app->run.pilot != PILOT_PLAYER || app->options.frames || run_is_closing(&app->run))
        return;
    if (app->run.tryout) {
        flow_end_try(app);
        return;
    }
    app_open_page(app, &pause_page, NULL);
    pages_deafen(&app->pages);
}

/* On the app's clock, which a test or --frames may be running at any rate. */
static double event_ms(const App *app, const SDL_Event *event)
{
    return app->clock.time_s * 1000 - fmin(SDL_GetTicks() - event->common.timestamp, app->clock.elapsed_s * 1000);
}

static void on_key(App *app, const SDL_Event *event)
{
    keyboard_take(app, event, event_ms(app, event));
}

static void on_mouse(App *app, const SDL_Event *event)
{
    double ratio = app->window.pixel_ratio;
    bool moved = event->type == SDL_MOUSEMOTION;
    if ((moved ? event->motion.which : event->button.which) == SDL_TOUCH_MOUSEID ||
        (!moved && event->button.button != SDL_BUTTON_LEFT))
        return;
    input_pointer(app->resources.input, (PointerEvent){.phase = moved                                ? POINTER_MOVE
                                                                : event->type == SDL_MOUSEBUTTONDOWN ? POINTER_DOWN
                                                                                                     : POINTER_UP,
                                                       .device = DEVICE_MOUSE,
                                                       .x = (moved ? event->motion.x : event->button.x) * ratio,
                                                       .y = (moved ? event->motion.y : event->button.y) * ratio,
                                                       .time_ms = event_ms(app, event)});
}

static void on_wheel(App *app, const SDL_Event *event)
{
    app->presses.wheel += event->wheel.y;
}

static void on_finger(App *app, const SDL_Event *event)
{
    const SDL_TouchFingerEvent *finger = &event->tfinger;
    if (!is_on_screen(finger))
        return;
    Rect window = app->window.area;
    input_pointer(app->resources.input, (PointerEvent){.phase = event->type == SDL_FINGERDOWN ? POINTER_DOWN
                                                                : event->type == SDL_FINGERUP ? POINTER_UP
                                                                                              : POINTER_MOVE,
                                                       .device = DEVICE_TOUCH,
                                                       .id = finger->fingerId,
                                                       .x = finger->x * window.width,
                                                       .y = finger->y * window.height,
                                                       .time_ms = event_ms(app, event)});
}

static void on_pad_button(App *app, const SDL_Event *event)
{
    if (event->cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT)
        input_pad_button(app->resources.input, (PadButton)event->cbutton.button,
                         event->type == SDL_CONTROLLERBUTTONDOWN, event_ms(app, event));
}

static void on_pad_axis(App *app, const SDL_Event *event)
{
    if (event->caxis.axis < AXIS_COUNT)
        input_pad_axis(app->resources.input, (PadAxis)event->caxis.axis,
                       fmax((double)event->caxis.value / SDL_JOYSTICK_AXIS_MAX, -1), event_ms(app, event));
}

static void on_pad_added(App *app, const SDL_Event *event)
{
    SDL_GameController **pads = app->devices.pads;
    if (SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(event->cdevice.which)))
        return;
    for (int i = 0; i < MAX_PADS; i++)
        if (!pads[i]) {
            pads[i] = SDL_GameControllerOpen(event->cdevice.which);
            return;
        }
}

static void on_pad_removed(App *app, const SDL_Event *event)
{
    SDL_GameController **pads = app->devices.pads, *gone = SDL_GameControllerFromInstanceID(event->cdevice.which);
    for (int i = 0; gone && i < MAX_PADS; i++)
        if (pads[i] == gone) {
            SDL_GameControllerClose(gone);
            pads[i] = NULL;
            app_notice(app, NOTICE_INFO, "The gamepad was unplugged");
            input_lose_pad(app->resources.input);
            interrupt(app);
        }
}

/* SDL numbers only a device that is open, and plays no more on it. */
static void on_audio_removed(App *app, const SDL_Event *event)
{
    if (event->adevice.which && !event->adevice.iscapture)
        soundtrack_lose_device(app);
}

static void on_window(App *app, const SDL_Event *event)
{
    Uint8 what = event->window.event;
    bool hides = what == SDL_WINDOWEVENT_HIDDEN || what == SDL_WINDOWEVENT_MINIMIZED;
    if (hides || what == SDL_WINDOWEVENT_FOCUS_LOST) {
        input_lose_focus(app->resources.input);
        interrupt(app);
    }
    if (hides || what == SDL_WINDOWEVENT_SHOWN || what == SDL_WINDOWEVENT_RESTORED ||
        what == SDL_WINDOWEVENT_MAXIMIZED || what == SDL_WINDOWEVENT_FOCUS_GAINED)
        app->window.hidden = hides;
    if (what == SDL_WINDOWEVENT_FOCUS_LOST || what == SDL_WINDOWEVENT_FOCUS_GAINED)
        app->window.unfocused = what == SDL_WINDOWEVENT_FOCUS_LOST;
    if (what == SDL_WINDOWEVENT_SIZE_CHANGED) { /* the fingers that follow are placed in the new window */
        app_measure(app);
        app_describe_input(app);
    }
    if (what == SDL_WINDOWEVENT_MOVED || what == SDL_WINDOWEVENT_SIZE_CHANGED ||
        what == SDL_WINDOWEVENT_DISPLAY_CHANGED)
        window_find_display(&app->window);
}

static void on_quit(App *app, const SDL_Event *event)
{
    (void)event;
    app->quit = true;
}

static const struct {
    Uint32 first, last;
    void (*handle)(App *app, const SDL_Event *event);
    bool wakes; /* the others do if they come to a press, so that a pad's trembling stick lets a pause rest */
} handlers[] = {
    {SDL_KEYDOWN, SDL_KEYUP, on_key, true},
    {SDL_MOUSEMOTION, SDL_MOUSEBUTTONUP, on_mouse, true},
    {SDL_MOUSEWHEEL, SDL_MOUSEWHEEL, on_wheel, true},
    {SDL_FINGERDOWN, SDL_FINGERMOTION, on_finger, true},
    {SDL_CONTROLLERBUTTONDOWN, SDL_CONTROLLERBUTTONUP, on_pad_button, true},
    {SDL_AUDIODEVICEREMOVED, SDL_AUDIODEVICEREMOVED, on_audio_removed, false},
    {SDL_CONTROLLERAXISMOTION, SDL_CONTROLLERAXISMOTION, on_pad_axis, false},
    {SDL_CONTROLLERDEVICEADDED, SDL_CONTROLLERDEVICEADDED, on_pad_added, false},
    {SDL_CONTROLLERDEVICEREMOVED, SDL_CONTROLLERDEVICEREMOVED, on_pad_removed, true},
    {SDL_WINDOWEVENT, SDL_WINDOWEVENT, on_window, true},
    {SDL_DROPFILE, SDL_LASTEVENT, system_take, false},
    {SDL_QUIT, SDL_QUIT, on_quit, false},
};

static void dispatch(App *app, const SDL_Event *event)
{
    if (pages_top(&app->pages)->draws && dabs_take(app, event)) {
        app_wake(app);
        return;
    }
    for (int i = 0; i < COUNT_OF(handlers); i++)
        if (event->type >= handlers[i].first && event->type <= handlers[i].last) {
            handlers[i].handle(app, event);
            if (handlers[i].wakes)
                app_wake(app);
        }
}

void devices_poll(App *app)
{
    presses_clear(&app->presses);
    app_describe_input(app);
    SDL_Event event;
    SDL_PumpEvents();
    while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1) {
        dispatch(app, &event);
        /* A key may change what the next one means, as when it begins a rebinding, so a page sees each in turn. */
        if (event.type == SDL_KEYDOWN && !event.key.repeat && !is_playing(app))
            break;
        if (app->presses.dabs.chord.key || app->presses.dabs.count == MAX_DABS)
            break;
    }
    if (app->devices.paste_wanted) {
        char *text = SDL_GetClipboardText();
        links_paste(app, text ? text : "");
        SDL_free(text);
        app->devices.paste_wanted = false;
    }
}

void devices_open_pads(App *app, Diag *diag)
{
    app->devices.has_pads = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    if (!app->devices.has_pads)
        diag_warning(diag, WHOLE_FILE("scurry"), "gamepads will not work: %s", SDL_GetError());
}

void devices_close(Devices *devices)
{
    for (int i = 0; i < MAX_PADS; i++)
        if (devices->pads[i])
            SDL_GameControllerClose(devices->pads[i]);
    if (devices->has_pads)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}
