/* What a key means: a shortcut, a tool of practice, typing, or else a press for the input layer. */
#include "app_state.h"

static bool take_shortcut(App *app, SDL_Keysym key)
{
    if (key.scancode == SDL_SCANCODE_F11 || (key.scancode == SDL_SCANCODE_RETURN && (key.mod & KMOD_ALT))) {
        app_grant(app, (Request){REQUEST_FULLSCREEN, !platform_is_fullscreen(app->window.sdl)});
        return true;
    }
    bool paste = ((key.scancode == SDL_SCANCODE_V || key.sym == SDLK_v) && (key.mod & (KMOD_CTRL | KMOD_GUI))) ||
                 (key.scancode == SDL_SCANCODE_INSERT && (key.mod & KMOD_SHIFT));
    if (!paste || pages_top(&app->pages)->plays)
        return false;
    app->devices.paste_wanted = true;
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

static bool take_practice_key(App *app, int scancode, bool repeat)
{
    Context context = app_context(app);
    Request request =
        pages_top(&app->pages)->plays ? practice_key(&app->practice, &context, scancode, repeat) : (Request){0};
    app_grant(app, request);
    return request.kind != REQUEST_NONE;
}

/* Keys go by their place, except that Escape is wherever the system has put it. */
static SDL_Scancode code_of(SDL_Keysym key)
{
    if (key.sym == SDLK_ESCAPE)
        return SDL_SCANCODE_ESCAPE;
    return key.scancode == SDL_SCANCODE_ESCAPE && key.sym == SDLK_CAPSLOCK ? SDL_SCANCODE_CAPSLOCK : key.scancode;
}

void keyboard_take(App *app, const SDL_Event *event, double time_ms)
{
    static const Nav arrows[] = {NAV_RIGHT, NAV_LEFT, NAV_DOWN, NAV_UP}; /* in the order of their scancodes */
    SDL_Scancode code = code_of(event->key.keysym);
    bool down = event->type == SDL_KEYDOWN, repeat = event->key.repeat;
    if (down && ((!repeat && take_shortcut(app, event->key.keysym)) || take_practice_key(app, (int)code, repeat)))
        return;
    if (down && !repeat)
        type_digit(app, code);
    if (down && pages_top(&app->pages)->typing && !works_menu_while_typing(code)) {
        app->presses.erased += code == SDL_SCANCODE_BACKSPACE;
        return;
    }
    if (down && !repeat && !pages_are_deaf(&app->pages))
        app->devices.repeating = code;
    if (repeat && code == app->devices.repeating && code >= SDL_SCANCODE_RIGHT && code <= SDL_SCANCODE_UP)
        app->presses.repeated |= BIT(arrows[code - SDL_SCANCODE_RIGHT]);
    input_key(app->resources.input, (int)code, down, repeat, time_ms);
}
