/* From the input layer's menu events to what a page reads. */
#include "app_state.h"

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
    } else if (touch->down) { /* or else it went down on another page, or too soon after a death */
        touch->down = false;
        touch->released = event->action != MENU_CANCEL;
        if (event->action == MENU_RELEASE)
            presses->swiped |= swipes[event->swipe];
    }
}

static void take(Presses *presses, const MenuEvent *event, double scale)
{
    static const Nav navs[] = {
        [MENU_UP] = NAV_UP,         [MENU_DOWN] = NAV_DOWN, [MENU_LEFT] = NAV_LEFT,  [MENU_RIGHT] = NAV_RIGHT,
        [MENU_ACCEPT] = NAV_ACCEPT, [MENU_BACK] = NAV_BACK, [MENU_PAUSE] = NAV_PAUSE};
    if (event->action <= MENU_PAUSE)
        presses->fresh |= BIT(navs[event->action]);
    else if (event->action != MENU_CAPTURED)
        take_pointer(presses, event, scale);
    else if (event->device == DEVICE_PAD)
        presses->pad_button = event->code;
    else
        presses->key = event->code;
}

/* A page is given one press a frame, so that quick ones are all counted and keep their order. */
bool presses_gather(Presses *presses, Input *input, double scale, bool deaf)
{
    bool any = false;
    for (MenuEvent event; (deaf || !(presses->fresh || presses->touch.released)) && input_next_menu(input, &event);
         any = true)
        take(presses, &event, scale);
    if (deaf) {
        presses_clear(presses);
        presses->touch.down = false;
    }
    return any;
}
