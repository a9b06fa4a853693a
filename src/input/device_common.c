/* What every device needs: its measures, and the places where it leaves presses and menu events. */
#include "devices.h"

#include <math.h>

double input_px_per_mm(const Input *input)
{
    const struct ScreenTuning *screen = &input->tuning->screen;
    double dpi = input->context.px_per_mm * MM_PER_INCH;
    if (dpi >= screen->min_dpi && dpi <= screen->max_dpi)
        return input->context.px_per_mm;
    return fmax(1, fmin(input->context.width, input->context.height) / screen->fallback_mm);
}

double input_tilt(double value, double dead_percent)
{
    double dead = dead_percent / 100;
    return copysign(fmax(0, fmin(fabs(value), 1) - dead) / (1 - dead), value);
}

void input_press(Input *input, Button button)
{
    input->pressed |= BIT(button);
    if (button == BUTTON_JUMP || button == BUTTON_CROUCH)
        input->swipe_ticks[BUTTON_JUMP] = input->swipe_ticks[BUTTON_CROUCH] = 0;
}

void input_hold_as_swipe(Input *input, Button button)
{
    if (button == BUTTON_JUMP)
        input->swipe_ticks[button] = input->context.swipe_jump_ticks;
    if (button == BUTTON_CROUCH)
        input->swipe_ticks[button] = input->context.swipe_crouch_ticks;
}

void input_queue(Input *input, MenuEvent event)
{
    bool is_motion = event.action == MENU_DRAG || event.action == MENU_HOVER;
    if (is_motion && input->menu_count && input->menu[input->menu_count - 1].action == event.action)
        input->menu_count--;
    if (input->menu_count < MENU_QUEUE_SIZE)
        input->menu[input->menu_count++] = event;
}
