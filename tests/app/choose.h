/* Taking the entries of a page with one device alone. */
#ifndef SCURRY_TESTS_CHOOSE_H
#define SCURRY_TESTS_CHOOSE_H

#include "visit.h"

static Device device;
static SDL_Joystick *pad;

/* An entry is named by its label, or by its icon if it has none. */
static inline int find(const Menu *menu, const char *label, Icon icon)
{
    for (int i = 0; i < menu->count; i++) {
        ButtonLook look = menu->entries[i].look;
        if (label ? look.label && strcmp(look.label, label) == 0 : !look.label && look.icon == icon)
            return i;
    }
    fail_msg("%s has no entry '%s' (icon %d)", pages_top(&app->pages)->name, label ? label : "", icon);
    return 0;
}

static inline void take(int index)
{
    if (device == DEVICE_TOUCH) {
        tap(app, menu_on_top(app).entries[index].area);
        return;
    }
    bool row = pages_top(&app->pages)->flow == FLOW_ROW;
    for (int steps = 0; menu_on_top(app).focus != index; steps++) {
        assert_true(steps < MENU_MAX_ENTRIES);
        if (device == DEVICE_PAD)
            pad_press(app, pad, row ? SDL_CONTROLLER_BUTTON_DPAD_RIGHT : SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        else
            press(app, row ? SDL_SCANCODE_RIGHT : SDL_SCANCODE_DOWN);
    }
    if (device == DEVICE_PAD)
        pad_press(app, pad, SDL_CONTROLLER_BUTTON_A);
    else
        press(app, row ? SDL_SCANCODE_UP : SDL_SCANCODE_RIGHT);
}

static inline void choose(const char *label, Icon icon, const char *expected)
{
    Menu menu = menu_on_top(app);
    take(find(&menu, label, icon));
    assert_string_equal(pages_top(&app->pages)->name, expected);
}

#endif
