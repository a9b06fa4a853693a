/* The on-screen stick. It rests in the lower left corner, and comes to a thumb that lands anywhere near. */
#include <math.h>

#include "devices.h"

static const double least_share_of_window = 0.1, rest_inset_radii = 1.8, hud_share_of_window = 0.25;

static StickView at_rest(const Input *input)
{
    const InputContext *window = &input->context;
    double radius = fmax(input->tuning->stick.radius_mm * input_px_per_mm(input),
                         fmin(window->width, window->height) * least_share_of_window);
    return (StickView){
        .x = radius * rest_inset_radii, .y = window->height - radius * rest_inset_radii, .radius = radius};
}

bool stick_grab(Input *input, double x, double y)
{
    const InputContext *window = &input->context;
    StickView rest = at_rest(input);
    bool on_it = hypot(x - rest.x, y - rest.y) <= rest.radius;
    bool near = x < window->width * input->tuning->stick.zone_percent / 100 && y > window->height * hud_share_of_window;
    if (input->stick.held || !(on_it || near))
        return false;
    input->stick = (Stick){.held = true, .x = on_it ? rest.x : x, .y = on_it ? rest.y : y};
    stick_drag(input, x, y);
    return true;
}

void stick_drag(Input *input, double x, double y)
{
    Stick *stick = &input->stick;
    double overshoot = fmax(1, hypot(x - stick->x, y - stick->y) / at_rest(input).radius);
    stick->knob_dx = (x - stick->x) / overshoot;
    stick->knob_dy = (y - stick->y) / overshoot;
}

void stick_release(Input *input, double time_ms)
{
    input->stick.held = false;
    input->stick.released_ms = time_ms;
}

double stick_walk(const Input *input)
{
    if (!input->stick.held)
        return 0;
    return input_tilt(input->stick.knob_dx / at_rest(input).radius, input->tuning->stick.dead_percent);
}

StickView input_stick(const Input *input, double now_ms)
{
    const Stick *stick = &input->stick;
    double sprung = fmax(0, fmin((now_ms - stick->released_ms) / (input->tuning->stick.spring_s * 1000), 1));
    double away = stick->held ? 1 : (1 - sprung) * (1 - sprung);
    StickView view = at_rest(input);
    view.held = stick->held;
    view.shown = input->context.place == INPUT_CLEARING &&
                 (stick->held || input->device == DEVICE_TOUCH || input->device == DEVICE_MOUSE);
    view.x += (stick->x - view.x) * away;
    view.y += (stick->y - view.y) * away;
    view.knob_x = view.x + stick->knob_dx * away;
    view.knob_y = view.y + stick->knob_dy * away;
    return view;
}
