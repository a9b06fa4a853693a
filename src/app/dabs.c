/* From SDL's events to what a page that is drawn on reads. */
#include "app_state.h"

static unsigned held_of(unsigned modifiers)
{
    bool ctrl = (modifiers & (KMOD_CTRL | KMOD_GUI)) && !(modifiers & KMOD_ALT); /* Ctrl and Alt may be AltGr */
    return (modifiers & KMOD_SHIFT ? HELD_SHIFT : 0U) | (ctrl ? HELD_CTRL : 0U);
}

/* Where the layout has no Latin letters, shortcuts go by the places of the US one. */
static int key_of(SDL_Keysym key)
{
    static const int named[][2] = {
        {SDL_SCANCODE_LEFT, NAMED_LEFT},
        {SDL_SCANCODE_RIGHT, NAMED_RIGHT},
        {SDL_SCANCODE_UP, NAMED_UP},
        {SDL_SCANCODE_DOWN, NAMED_DOWN},
        {SDL_SCANCODE_HOME, NAMED_HOME},
        {SDL_SCANCODE_END, NAMED_END},
        {SDL_SCANCODE_PAGEUP, NAMED_PAGE_UP},
        {SDL_SCANCODE_PAGEDOWN, NAMED_PAGE_DOWN},
        {SDL_SCANCODE_RETURN, NAMED_ENTER},
        {SDL_SCANCODE_KP_ENTER, NAMED_ENTER},
        {SDL_SCANCODE_TAB, NAMED_TAB},
        {SDL_SCANCODE_DELETE, NAMED_DELETE},
        {SDL_SCANCODE_BACKSPACE, NAMED_BACKSPACE},
        {SDL_SCANCODE_F1, NAMED_F1},
        {SDL_SCANCODE_F2, NAMED_F2},
        {SDL_SCANCODE_F4, NAMED_F4},
        {SDL_SCANCODE_F8, NAMED_F8},
        {SDL_SCANCODE_KP_PLUS, '+'},
        {SDL_SCANCODE_KP_MINUS, '-'},
        {SDL_SCANCODE_SPACE, ' '},
    };
    for (int i = 0; i < COUNT_OF(named); i++)
        if ((int)key.scancode == named[i][0])
            return named[i][1];
    if (key.sym == SDLK_ESCAPE || (key.scancode == SDL_SCANCODE_ESCAPE && key.sym != SDLK_CAPSLOCK))
        return NAMED_ESCAPE;
    if (key.sym > ' ' && key.sym < 0x7F)
        return key.sym;
    return key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z ? 'a' + (int)key.scancode - SDL_SCANCODE_A
                                                                            : 0;
}

/* The keys that switch to full screen are left to the app. One that is held over from another page does nothing. */
static bool take_key(App *app, SDL_Keysym key, bool repeat)
{
    if (key.scancode == SDL_SCANCODE_F11 || (key.scancode == SDL_SCANCODE_RETURN && (key.mod & KMOD_ALT)))
        return false;
    Chord chord = {key_of(key), held_of(key.mod)};
    bool stale = repeat && key.scancode != app->devices.repeating;
    app->devices.repeating = repeat ? app->devices.repeating : key.scancode;
    app->devices.muted = stale || (chord.held & HELD_CTRL);
    app->presses.dabs.chord = stale ? (Chord){0} : chord;
    if (chord.key)
        input_assume_device(app->resources.input, DEVICE_KEYS);
    return true;
}

/* `dab` is in pixels. */
static void add(App *app, Dab dab)
{
    Dabs *dabs = &app->presses.dabs;
    dab.x /= ui_scale(app->resources.assets.ui);
    dab.y /= ui_scale(app->resources.assets.ui);
    dabs->items[dabs->count++] = dab;
}

static void take_mouse(App *app, const SDL_Event *event)
{
    static const Nib nibs[] = {
        [SDL_BUTTON_LEFT] = NIB_LEFT, [SDL_BUTTON_MIDDLE] = NIB_MIDDLE, [SDL_BUTTON_RIGHT] = NIB_RIGHT};
    double ratio = app->window.pixel_ratio;
    const SDL_MouseButtonEvent *button = &event->button;
    if (event->type == SDL_MOUSEMOTION && event->motion.which != SDL_TOUCH_MOUSEID)
        add(app, (Dab){DAB_MOVE, NIB_LEFT, 0, event->motion.x * ratio, event->motion.y * ratio});
    else if (event->type != SDL_MOUSEMOTION && button->which != SDL_TOUCH_MOUSEID && button->button < COUNT_OF(nibs))
        add(app, (Dab){button->type == SDL_MOUSEBUTTONDOWN ? DAB_DOWN : DAB_UP, nibs[button->button], 0,
                       button->x * ratio, button->y * ratio});
}

bool is_on_screen(const SDL_TouchFingerEvent *finger)
{
    return finger->touchId != SDL_MOUSE_TOUCHID && SDL_GetTouchDeviceType(finger->touchId) <= SDL_TOUCH_DEVICE_DIRECT;
}

static void take_finger(App *app, const SDL_TouchFingerEvent *finger)
{
    DabPhase phase = finger->type == SDL_FINGERDOWN ? DAB_DOWN : finger->type == SDL_FINGERUP ? DAB_UP : DAB_MOVE;
    if (is_on_screen(finger))
        add(app, (Dab){phase, NIB_FINGER, finger->fingerId, finger->x * app->window.area.width,
                       finger->y * app->window.area.height});
}

/* Pointers go on to the menu as well. */
bool dabs_take(App *app, const SDL_Event *event)
{
    Dabs *dabs = &app->presses.dabs;
    dabs->held = held_of(SDL_GetModState());
    if (event->type >= SDL_MOUSEMOTION && event->type <= SDL_MOUSEBUTTONUP)
        take_mouse(app, event);
    if (event->type >= SDL_FINGERDOWN && event->type <= SDL_FINGERMOTION)
        take_finger(app, &event->tfinger);
    if (event->type == SDL_MOUSEWHEEL) {
        dabs->wheel_x += event->wheel.preciseX;
        dabs->wheel_y += event->wheel.preciseY;
    }
    if (event->type == SDL_TEXTINPUT && !app->devices.muted)
        presses_type(&app->presses, event->text.text);
    return event->type == SDL_TEXTINPUT ||
           (event->type == SDL_KEYDOWN && take_key(app, event->key.keysym, event->key.repeat));
}
