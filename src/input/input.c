/* Gathers what the devices ask for into commands and menu events. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "devices.h"

Input *input_new(InputTuning *tuning)
{
    Input *input = mem_alloc(1, sizeof *input);
    input->tuning = tuning;
    input->bindings = bindings_default();
    input->touch_ms = input->pressed_ms = input->right_ms = input->stick.released_ms = -INFINITY;
    input->stick_direction = -1;
    return input;
}

/* Strokes in progress point at the tuning, so the new one moves into the old one's place. */
void input_retune(Input *input, InputTuning *tuning)
{
    InputTuning old = *input->tuning;
    *input->tuning = *tuning;
    *tuning = old;
    input_tuning_free(tuning);
}

void input_free(Input *input)
{
    if (input)
        input_tuning_free(input->tuning);
    free(input);
}

void input_begin_run(Input *input)
{
    buttons_forget(input);
    pointers_cancel(input);
    memset(input->swipe_ticks, 0, sizeof input->swipe_ticks);
    input->pressed = 0;
    input->hold = (Hold){0};
    input->carried_walk = 0;
}

static Hold hold_now(const Input *input)
{
    return (Hold){buttons_held(input), buttons_walk(input) + stick_walk(input)};
}

/* Keeps up what an interruption has taken from the player's hands. A sprint is safe without them, and flies level. */
static void carry_on(Input *input, Hold before)
{
    Hold now = hold_now(input);
    for (Button button = 0; button < BUTTON_COUNT && input->run_place != INPUT_SPRINT; button++)
        if ((before.buttons & ~now.buttons & BIT(button)) && !input->swipe_ticks[button])
            input_hold_as_swipe(input, button);
    if (before.walk != 0 && now.walk == 0)
        input->carried_walk = before.walk;
}

/* SDL lifts every key before it tells of the loss, so what was held is known only from the last tick. */
static void lose(Input *input, BindingKind kind)
{
    buttons_release(input, kind);
    carry_on(input, (Hold){input->hold.buttons | input->pressed, input->hold.walk});
}

void input_lose_focus(Input *input)
{
    pointers_drop(input);
    lose(input, BINDING_KEY);
}

void input_lose_pad(Input *input)
{
    lose(input, BINDING_PAD);
}

double input_quiet_s(const Input *input, double now_ms)
{
    return (now_ms - input->pressed_ms) / 1000;
}

static void change_place(Input *input, InputPlace from)
{
    InputPlace place = input->context.place;
    input->right_ms = -INFINITY;
    /* In a sprint, a jump or a crouch that is still held would steer. */
    if (place == INPUT_SPRINT)
        memset(input->swipe_ticks, 0, sizeof input->swipe_ticks);
    if (place == INPUT_MENU) {
        input->hold = hold_now(input);
    } else {
        input->run_place = place;
        pointers_change_place(input);
    }
    if (from == INPUT_MENU) {
        carry_on(input, input->hold);
        input->pressed_ms = -INFINITY;
    }
    if (from == INPUT_MENU || place == INPUT_MENU) {
        input->menu_count = 0;
        input->capturing = false;
    }
}

void input_set_context(Input *input, InputContext context)
{
    InputContext before = input->context;
    input->context = context;
    /* A screen that turns moves every finger on it, which is no swipe. */
    if ((context.width < context.height) != (before.width < before.height)) {
        pointers_cancel(input);
        carry_on(input, (Hold){.walk = input->hold.walk});
    }
    if (context.place != before.place)
        change_place(input, before.place);
}

/* It moves in steps, and leaves one only when well on the way to the next, so a trembling thumb gives a steady
 * command. That is what keeps the link of a run short. */
static int8_t to_stick(double tilt, int8_t last)
{
    enum { STEP = 10, STICKY = 8 };
    double exact = fmax(-1, fmin(tilt, 1)) * STICK_FULL;
    return fabs(exact - last) < STICKY ? last : (int8_t)(STEP * lround(exact / STEP));
}

Command input_tick(Input *input)
{
    input->hold = hold_now(input);
    if (input->hold.walk != 0 || !input->context.airborne)
        input->carried_walk = 0;
    unsigned held = input->hold.buttons;
    for (int button = 0; button < BUTTON_COUNT; button++)
        if (input->swipe_ticks[button] > 0) {
            input->swipe_ticks[button]--;
            held |= BIT(button);
        }
    Command command = {.held = (uint8_t)held, .pressed = (uint8_t)input->pressed};
    input->pressed = 0;
    /* A dodge steps back, so the arrow that makes it must not turn the hero round. */
    if (input->context.place == INPUT_CLEARING && !input->dodged_by_arrow)
        command.stick = to_stick(input->hold.walk + input->carried_walk, input->last.stick);
    input->dodged_by_arrow = false;
    if (input->context.place == INPUT_SPRINT)
        command.steer = to_stick(buttons_steer(input) + pointers_steer(input), input->last.steer);
    return input->last = command;
}

bool input_next_menu(Input *input, MenuEvent *event)
{
    if (!input->menu_count)
        return false;
    *event = input->menu[0];
    memmove(input->menu, input->menu + 1, (size_t)--input->menu_count * sizeof *event);
    return true;
}

void input_capture(Input *input, bool on)
{
    input->capturing = on;
}

const Bindings *input_bindings(const Input *input)
{
    return &input->bindings;
}

void input_set_bindings(Input *input, const Bindings *bindings)
{
    input->bindings = *bindings;
    buttons_forget(input);
}

void input_record_shapes(Input *input, Buffer *lines)
{
    input->recording = lines;
}

Device input_device(const Input *input)
{
    return input->device;
}

void input_assume_device(Input *input, Device device)
{
    input->device = device;
}
