/* Keys and pads. */
#include <math.h>
#include <string.h>

#include "devices.h"

/* A stick or a trigger lets go at this share of where it presses, so that it does not chatter. */
static const double release_share = 0.7;

static const struct MenuButton {
    BindingKind kind;
    int code;
    MenuAction action;
} menu_buttons[] = {
    {BINDING_KEY, SCAN_UP, MENU_UP},
    {BINDING_KEY, SCAN_DOWN, MENU_DOWN},
    {BINDING_KEY, SCAN_LEFT, MENU_LEFT},
    {BINDING_KEY, SCAN_RIGHT, MENU_RIGHT},
    {BINDING_KEY, SCAN_LETTER('W'), MENU_UP},
    {BINDING_KEY, SCAN_LETTER('S'), MENU_DOWN},
    {BINDING_KEY, SCAN_LETTER('A'), MENU_LEFT},
    {BINDING_KEY, SCAN_LETTER('D'), MENU_RIGHT},
    {BINDING_KEY, SCAN_ENTER, MENU_ACCEPT},
    {BINDING_KEY, SCAN_KEYPAD_ENTER, MENU_ACCEPT},
    {BINDING_KEY, SCAN_SPACE, MENU_ACCEPT},
    {BINDING_KEY, SCAN_ESCAPE, MENU_BACK},
    {BINDING_KEY, SCAN_BACKSPACE, MENU_BACK},
    {BINDING_PAD, PAD_UP, MENU_UP},
    {BINDING_PAD, PAD_DOWN, MENU_DOWN},
    {BINDING_PAD, PAD_LEFT, MENU_LEFT},
    {BINDING_PAD, PAD_RIGHT, MENU_RIGHT},
    {BINDING_PAD, PAD_A, MENU_ACCEPT},
    {BINDING_PAD, PAD_B, MENU_BACK},
};

static void queue(Input *input, MenuAction action, int code)
{
    input_queue(input, (MenuEvent){.action = action, .device = input->device, .code = code});
}

static void press_in_menu(Input *input, BindingKind kind, int code)
{
    for (int i = 0; i < COUNT_OF(menu_buttons); i++)
        if (menu_buttons[i].kind == kind && menu_buttons[i].code == code) {
            queue(input, menu_buttons[i].action, code);
            return;
        }
    if (bindings_find(&input->bindings, kind, code) == CONTROL_PAUSE)
        queue(input, MENU_PAUSE, code);
}

bool input_fights_by_arrows(const Input *input)
{
    return input->device == DEVICE_KEYS && !input->has_strike_key;
}

/* Only the press acts on the trail, so a key that walked the hero out of a clearing does not then dash. */
static void press_side(Input *input, Control side, double time_ms)
{
    input->last_side = side;
    unsigned move = input_fights_by_arrows(input) ? input->context.arrows.pressed[side == CONTROL_RIGHT] : 0;
    if (move) {
        input->dodged_by_arrow = move == BIT(BUTTON_DODGE);
        input_press(input, input->dodged_by_arrow ? BUTTON_DODGE : BUTTON_STRIKE);
        return;
    }
    if (input->context.place != INPUT_TRAIL)
        return;
    bool twice = input->context.meter_full && time_ms - input->right_ms < input->tuning->keys.double_tap_s * 1000;
    input_press(input, side == CONTROL_LEFT ? BUTTON_DODGE : twice ? BUTTON_SPECIAL : BUTTON_DASH);
    input->right_ms = side == CONTROL_RIGHT && !twice ? time_ms : -INFINITY;
}

static void press(Input *input, BindingKind kind, int code, double time_ms)
{
    bool escape = kind == BINDING_KEY && code == SCAN_ESCAPE;
    Control control = escape ? CONTROL_PAUSE : bindings_find(&input->bindings, kind, code);
    input->device = kind == BINDING_KEY ? DEVICE_KEYS : DEVICE_PAD;
    input->pressed_ms = time_ms;
    if (input->capturing) {
        input->capturing = false;
        queue(input, escape ? MENU_BACK : MENU_CAPTURED, code);
    } else if (input->context.place == INPUT_MENU) {
        press_in_menu(input, kind, code);
    } else if (control == CONTROL_PAUSE) {
        queue(input, MENU_PAUSE, code);
    } else if (control != CONTROL_NONE) {
        input->held[kind][code] = true;
        input->has_strike_key |= kind == BINDING_KEY && control == CONTROL_STRIKE;
        if (control == CONTROL_LEFT || control == CONTROL_RIGHT)
            press_side(input, control, time_ms);
        else
            input_press(input, (Button)control);
    }
}

void input_key(Input *input, int scancode, bool down, bool repeat, double time_ms)
{
    if (scancode <= 0 || scancode >= SCANCODE_COUNT)
        return;
    if (!down)
        input->held[BINDING_KEY][scancode] = false;
    else if (!repeat)
        press(input, BINDING_KEY, scancode == SCAN_PHONE_BACK ? SCAN_ESCAPE : scancode, time_ms);
}

void input_pad_button(Input *input, PadButton button, bool down, double time_ms)
{
    if ((unsigned)button >= PAD_BUTTON_COUNT)
        return;
    if (down)
        press(input, BINDING_PAD, (int)button, time_ms);
    else
        input->held[BINDING_PAD][button] = false;
}

static double press_level(const Input *input, bool pressed)
{
    return input->tuning->pad.press_percent / 100 * (pressed ? release_share : 1);
}

/* Pushed far enough, the left stick is a d-pad for menus, and down is a crouch. */
static void follow_stick(Input *input, double time_ms)
{
    double x = input->axes[AXIS_LEFT_X], y = input->axes[AXIS_LEFT_Y];
    const double along[] = {[MENU_UP] = -y, [MENU_DOWN] = y, [MENU_LEFT] = -x, [MENU_RIGHT] = x};
    if (input->stick_direction >= 0 && along[input->stick_direction] >= press_level(input, true))
        return;
    int way = fabs(x) >= fabs(y) ? (x > 0 ? MENU_RIGHT : MENU_LEFT) : (y > 0 ? MENU_DOWN : MENU_UP);
    input->stick_direction = along[way] >= press_level(input, false) ? way : -1;
    input->stick_crouches = false;
    if (input->stick_direction < 0 || input->capturing)
        return;
    input->device = DEVICE_PAD;
    input->pressed_ms = time_ms;
    if (input->context.place == INPUT_MENU) {
        queue(input, (MenuAction)way, UNBOUND);
    } else if (way == MENU_DOWN && input->context.place != INPUT_SPRINT) {
        input->stick_crouches = true;
        input_press(input, BUTTON_CROUCH);
    }
}

void input_pad_axis(Input *input, PadAxis axis, double value, double time_ms)
{
    if ((unsigned)axis >= AXIS_COUNT || !isfinite(value))
        return;
    input->axes[axis] = value;
    if (axis == AXIS_LEFT_X || axis == AXIS_LEFT_Y) {
        follow_stick(input, time_ms);
    } else if (axis == AXIS_LEFT_TRIGGER || axis == AXIS_RIGHT_TRIGGER) {
        bool pulled = value >= press_level(input, input->pulled[axis]);
        if (pulled != input->pulled[axis])
            input_pad_button(input, axis == AXIS_LEFT_TRIGGER ? PAD_LEFT_TRIGGER : PAD_RIGHT_TRIGGER, pulled, time_ms);
        input->pulled[axis] = pulled;
    }
}

void buttons_forget(Input *input)
{
    memset(input->held, 0, sizeof input->held);
    input->stick_crouches = false;
    input->right_ms = -INFINITY;
}

void buttons_release(Input *input, BindingKind kind)
{
    memset(input->held[kind], 0, sizeof input->held[kind]);
    if (kind != BINDING_PAD)
        return;
    memset(input->axes, 0, sizeof input->axes);
    memset(input->pulled, 0, sizeof input->pulled);
    input->stick_direction = -1;
    input->stick_crouches = false;
}

static bool is_held(const Input *input, Control control)
{
    for (int kind = 0; kind < BINDING_KIND_COUNT; kind++)
        for (int slot = 0; slot < BINDING_SLOTS; slot++) {
            int code = input->bindings.codes[kind][control][slot];
            if (code != UNBOUND && input->held[kind][code])
                return true;
        }
    return false;
}

unsigned buttons_held(const Input *input)
{
    unsigned held = input->stick_crouches && input->run_place != INPUT_SPRINT ? BIT(BUTTON_CROUCH) : 0;
    for (int button = 0; button < BUTTON_COUNT; button++)
        held |= is_held(input, (Control)button) ? BIT(button) : 0;
    return held;
}

/* With both held the later one wins, since fingers roll from one key to the other. */
double buttons_walk(const Input *input)
{
    bool left = is_held(input, CONTROL_LEFT), right = is_held(input, CONTROL_RIGHT);
    if (left || right)
        return right && (!left || input->last_side == CONTROL_RIGHT) ? 1 : -1;
    return input_tilt(input->axes[AXIS_LEFT_X], input->tuning->pad.dead_percent);
}

double buttons_steer(const Input *input)
{
    return -input_tilt(input->axes[AXIS_LEFT_Y], input->tuning->pad.dead_percent);
}
