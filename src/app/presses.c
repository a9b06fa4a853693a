/* From the input layer's menu events to what a page reads. */
#include "core.h"

void presses_clear(Presses *presses)
{
    Touch touch = presses->touch;
    touch.moved = touch.pressed = touch.released = false;
    *presses = (Presses){.touch = touch, .pad_button = -1};
}

void presses_type(Presses *presses, const char *text)
{
    size_t used = strlen(presses->typed);
    SDL_utf8strlcpy(presses->typed + used, text, sizeof presses->typed - used);
}

static void take_pointer(Presses *presses, const MenuEvent *event, double scale)
{
    static const unsigned swipes[GESTURE_COUNT] = {[GESTURE_UP] = BIT(NAV_UP),
                                                   [GESTURE_DOWN] = BIT(NAV_DOWN),
                                                   [GESTURE_LEFT] = BIT(NAV_LEFT),
                                                   [GESTURE_RIGHT] = BIT(NAV_RIGHT)};
    Touch *touch = &presses->touch;
    touch->x = event->x / scale;
    touch->y = event->y / scale;
    if (event->action == MENU_PRESS) {
        touch->from_x = touch->x;
        touch->from_y = touch->y;
        touch->down = touch->pressed = true;
    } else if (event->action == MENU_DRAG || event->action == MENU_HOVER) {
        touch->moved = true;
    } else if (touch->down) { /* or else it went down on another screen, or too soon after a death */
        touch->down = false;
        touch->released = event->action != MENU_CANCEL;
        if (event->action == MENU_RELEASE)
            presses->swiped |= swipes[event->swipe];
    }
}

static void take(App *app, const MenuEvent *event)
{
    static const Nav navs[] = {
        [MENU_UP] = NAV_UP,         [MENU_DOWN] = NAV_DOWN, [MENU_LEFT] = NAV_LEFT,  [MENU_RIGHT] = NAV_RIGHT,
        [MENU_ACCEPT] = NAV_ACCEPT, [MENU_BACK] = NAV_BACK, [MENU_PAUSE] = NAV_PAUSE};
    Presses *presses = &app->presses;
    if (event->action <= MENU_PAUSE)
        presses->fresh |= BIT(navs[event->action]);
    else if (event->action != MENU_CAPTURED)
        take_pointer(presses, event, ui_scale(app->ui));
    else if (event->device == DEVICE_PAD)
        presses->pad_button = event->code;
    else
        presses->key = event->code;
}

/* A page is given one press a frame, so that quick ones are all counted and keep their order. */
void presses_gather(App *app)
{
    Presses *presses = &app->presses;
    bool too_soon = app->screen == SCREEN_RESULT && app->run.over_s < RETRY_AFTER_S;
    MenuEvent event;
    while ((too_soon || !(presses->fresh || presses->touch.released)) && input_next_menu(app->input, &event)) {
        take(app, &event);
        app_wake(app);
    }
    if (too_soon) {
        presses_clear(presses);
        presses->touch.down = false;
    }
}
