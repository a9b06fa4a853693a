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
    input->touch_ms = input->stick.released_ms = -INFINITY;
    input_release_all(input);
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

static void forget(Input *input)
{
    buttons_forget(input);
    pointers_cancel(input);
    input->pressed = 0;
    memset(input->swipe_ticks, 0, sizeof input->swipe_ticks);
}

void input_release_all(Input *input)
{
    forget(input);
    memset(input->axes, 0, sizeof input->axes);
    memset(input->pulled, 0, sizeof input->pulled);
    input->stick_direction = -1;
}

void input_set_context(Input *input, InputContext context)
{
    InputPlace from = input->context.place;
    input->context = context;
    if (context.place == from)
        return;
    input->right_ms = -INFINITY;
    if (from == INPUT_MENU || context.place == INPUT_MENU) {
        forget(input);
        input->menu_count = 0;
        input->capturing = false;
        return;
    }
    pointers_change_place(input);
    /* In a sprint, a jump or a crouch that is still held would steer. */
    if (context.place == INPUT_SPRINT)
        memset(input->swipe_ticks, 0, sizeof input->swipe_ticks);
}

static int8_t to_stick(double tilt)
{
    return (int8_t)lround(fmax(-1, fmin(tilt, 1)) * STICK_FULL);
}

Command input_tick(Input *input)
{
    unsigned held = buttons_held(input);
    for (int button = 0; button < BUTTON_COUNT; button++)
        if (input->swipe_ticks[button] > 0) {
            input->swipe_ticks[button]--;
            held |= BIT(button);
        }
    Command command = {.held = (uint8_t)held, .pressed = (uint8_t)input->pressed};
    input->pressed = 0;
    if (input->context.place == INPUT_CLEARING)
        command.stick = to_stick(buttons_walk(input) + stick_walk(input));
    if (input->context.place == INPUT_SPRINT)
        command.steer = to_stick(buttons_steer(input) + pointers_steer(input));
    return command;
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
