/* SDL's events, passed on to the input layer or acted on here. */
#include <math.h>

#include "core.h"

static InputArea area_in_pixels(const App *app, Rect units)
{
    double scale = ui_scale(app->ui);
    return (InputArea){units.x * scale, units.y * scale, units.width * scale, units.height * scale};
}

static InputPlace place_of(const App *app)
{
    const Run *run = &app->run;
    if (app->screen != SCREEN_RUN)
        return INPUT_MENU;
    if (run->state.hero.actor.action == ACTION_SPRINT)
        return INPUT_SPRINT;
    return sim_in_clearing(run->content, &run->state) ? INPUT_CLEARING : INPUT_TRAIL;
}

void devices_describe(App *app)
{
    const Run *run = &app->run;
    const Tuning *tuning = &run->content->rules.tuning;
    const Core *core = app->core;
    input_set_context(app->input, (InputContext){
                                      .place = place_of(app),
                                      .meter_full = sim_meter_full(run->content, &run->state),
                                      .swipe_jump_ticks = tuning->jump.buffer_ticks + 2 +
                                                          (int)ceil(tuning->jump.apex_s * TICKS_PER_SECOND),
                                      .swipe_crouch_ticks = tuning->crouch.swipe_ticks,
                                      .width = core->display.window.width,
                                      .height = core->display.window.height,
                                      .px_per_mm = core->display.px_per_mm,
                                      .meter = area_in_pixels(app, hud_meter_area(app)),
                                      .pause = area_in_pixels(app, hud_pause_area(app)),
                                  });
}

/* The player's hands are off the game. */
static void interrupt(App *app)
{
    input_release_all(app->input);
    if (app->screen == SCREEN_RUN && app->run.pilot == PILOT_PLAYER && !app->core->options.frames)
        app_go(app, SCREEN_PAUSE);
}

/* On the app's clock, which a test or --frames may be running at any rate. */
static double event_ms(const App *app, const SDL_Event *event)
{
    return app->time_s * 1000 - fmin(SDL_GetTicks() - event->common.timestamp, app->elapsed_s * 1000);
}

void app_copy_text(const char *text)
{
    if (!platform_copy_text(text))
        SDL_SetClipboardText(text);
}

void app_paste(App *app)
{
    app->core->paste_wanted = true;
}

static bool take_shortcut(App *app, SDL_Keysym key)
{
    if (key.scancode == SDL_SCANCODE_F11 || (key.scancode == SDL_SCANCODE_RETURN && (key.mod & KMOD_ALT))) {
        Settings settings = *store_settings(app->store);
        settings.fullscreen = !(SDL_GetWindowFlags(app->core->window) & SDL_WINDOW_FULLSCREEN);
        window_set_fullscreen(app, settings.fullscreen);
        app_set_settings(app, settings);
        return true;
    }
    bool paste = ((key.scancode == SDL_SCANCODE_V || key.sym == SDLK_v) && (key.mod & (KMOD_CTRL | KMOD_GUI))) ||
                 (key.scancode == SDL_SCANCODE_INSERT && (key.mod & KMOD_SHIFT));
    if (!paste || app->screen == SCREEN_RUN)
        return false;
    app_paste(app);
    return true;
}

/* A seed is all that is ever typed, so digits go by their keys. Text input stays off: an input method would take keys
 * or open a keyboard, and digits typed just before it came on would be lost. */
static void type_digit(App *app, SDL_Scancode code)
{
    int row = (int)code - SDL_SCANCODE_1, keypad = (int)code - SDL_SCANCODE_KP_1;
    int place = row >= 0 && row < 10 ? row : keypad;
    if (place >= 0 && place < 10)
        presses_type(&app->presses, (char[]){"1234567890"[place], '\0'});
}

static bool works_menu_while_typing(SDL_Scancode code)
{
    return (code >= SDL_SCANCODE_RIGHT && code <= SDL_SCANCODE_UP) || code == SDL_SCANCODE_RETURN ||
           code == SDL_SCANCODE_KP_ENTER || code == SDL_SCANCODE_ESCAPE;
}

static void on_key(App *app, const SDL_Event *event)
{
    static const Nav arrows[] = {NAV_RIGHT, NAV_LEFT, NAV_DOWN, NAV_UP}; /* in the order of their scancodes */
    SDL_Scancode code = event->key.keysym.scancode;
    bool down = event->type == SDL_KEYDOWN, repeat = event->key.repeat;
    if (down && ((!repeat && take_shortcut(app, event->key.keysym)) || practice_key(app, (int)code, repeat)))
        return;
    if (down && !repeat)
        type_digit(app, code);
    if (down && screens[app->screen]->typing && !works_menu_while_typing(code)) {
        app->presses.erased += code == SDL_SCANCODE_BACKSPACE;
        return;
    }

    if (repeat && code >= SDL_SCANCODE_RIGHT && code <= SDL_SCANCODE_UP && app->screen != SCREEN_RESULT)
        app->presses.repeated |= BIT(arrows[code - SDL_SCANCODE_RIGHT]);
    input_key(app->input, (int)code, down, repeat, event_ms(app, event));
}

static void on_mouse(App *app, const SDL_Event *event)
{
    double ratio = app->core->display.pixel_ratio;
    bool moved = event->type == SDL_MOUSEMOTION;
    if ((moved ? event->motion.which : event->button.which) == SDL_TOUCH_MOUSEID ||
        (!moved && event->button.button != SDL_BUTTON_LEFT))
        return;
    input_pointer(app->input, (PointerEvent){.phase = moved                                ? POINTER_MOVE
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
    /* A laptop's touchpad moves the mouse, and reports its fingers as well. */
    if (finger->touchId == SDL_MOUSE_TOUCHID || SDL_GetTouchDeviceType(finger->touchId) > SDL_TOUCH_DEVICE_DIRECT)
        return;
    Rect window = app->core->display.window;
    input_pointer(app->input, (PointerEvent){.phase = event->type == SDL_FINGERDOWN ? POINTER_DOWN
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
        input_pad_button(app->input, (PadButton)event->cbutton.button, event->type == SDL_CONTROLLERBUTTONDOWN,
                         event_ms(app, event));
}

static void on_pad_axis(App *app, const SDL_Event *event)
{
    if (event->caxis.axis < AXIS_COUNT)
        input_pad_axis(app->input, (PadAxis)event->caxis.axis,
                       fmax((double)event->caxis.value / SDL_JOYSTICK_AXIS_MAX, -1), event_ms(app, event));
}

static void on_pad_added(App *app, const SDL_Event *event)
{
    SDL_GameController **pads = app->core->pads;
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
    SDL_GameController **pads = app->core->pads, *gone = SDL_GameControllerFromInstanceID(event->cdevice.which);
    for (int i = 0; gone && i < MAX_PADS; i++)
        if (pads[i] == gone) {
            SDL_GameControllerClose(gone);
            pads[i] = NULL;
            app_notice(app, NOTICE_INFO, "The gamepad was unplugged");
            interrupt(app);
        }
}

static void on_window(App *app, const SDL_Event *event)
{
    Core *core = app->core;
    Uint8 what = event->window.event;
    bool hides = what == SDL_WINDOWEVENT_HIDDEN || what == SDL_WINDOWEVENT_MINIMIZED;
    if (hides || what == SDL_WINDOWEVENT_FOCUS_LOST)
        interrupt(app);
    if (hides || what == SDL_WINDOWEVENT_SHOWN || what == SDL_WINDOWEVENT_RESTORED ||
        what == SDL_WINDOWEVENT_MAXIMIZED || what == SDL_WINDOWEVENT_FOCUS_GAINED)
        core->hidden = hides;
    if (what == SDL_WINDOWEVENT_MOVED || what == SDL_WINDOWEVENT_SIZE_CHANGED)
        window_find_display(app);
}

static void on_drop(App *app, const SDL_Event *event)
{
    ScreenId next = app_race(app, event->drop.file);
    SDL_free(event->drop.file);
    if (next != app->screen)
        app_go(app, next);
}

static void on_quit(App *app, const SDL_Event *event)
{
    (void)event;
    app->core->quit = true;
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
    {SDL_CONTROLLERAXISMOTION, SDL_CONTROLLERAXISMOTION, on_pad_axis, false},
    {SDL_CONTROLLERDEVICEADDED, SDL_CONTROLLERDEVICEADDED, on_pad_added, false},
    {SDL_CONTROLLERDEVICEREMOVED, SDL_CONTROLLERDEVICEREMOVED, on_pad_removed, true},
    {SDL_WINDOWEVENT, SDL_WINDOWEVENT, on_window, true},
    {SDL_DROPFILE, SDL_DROPFILE, on_drop, true},
    {SDL_QUIT, SDL_QUIT, on_quit, false},
};

static void dispatch(App *app, const SDL_Event *event)
{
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
    devices_describe(app);
    SDL_Event event;
    SDL_PumpEvents();
    while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1) {
        dispatch(app, &event);
        /* A key may change what the next one means, as when it begins a rebinding, so a page sees each in turn. */
        if (event.type == SDL_KEYDOWN && !event.key.repeat && app->screen != SCREEN_RUN)
            break;
    }
    if (app->core->paste_wanted) {
        char *text = SDL_GetClipboardText();
        presses_type(&app->presses, text ? text : "");
        SDL_free(text);
        app->presses.pasted = true;
        app->core->paste_wanted = false;
    }
}

void devices_close(App *app)
{
    for (int i = 0; i < MAX_PADS; i++)
        if (app->core->pads[i])
            SDL_GameControllerClose(app->core->pads[i]);
    if (app->core->has_pads)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}
