/* The on-screen stick. A thumb takes it from anywhere near, but it lies along the soil, clear of the fight. */
#include <math.h>

#include "devices.h"

/* Shares of the window's shorter side, of which the soil has at least a fifth. */
static const double least_radius = 0.1, knob_radius = 0.05, above_foot = 0.11;

/* Upright it is larger, and lies higher: where a thumb rests, and clear of a phone's own gestures. */
static const double upright_knob_radius = 0.066, upright_above_foot = 0.24;
static const double rest_inset_radii = 1.8, hud_share_of_window = 0.25;

static StickView at_rest(const Input *input)
{
    const InputContext *window = &input->context;
    double side = fmin(window->width, window->height);
    double radius = fmax(input->tuning->stick.radius_mm * input_px_per_mm(input), side * least_radius);
    bool upright = window->height > window->width;
    return (StickView){.x = radius * rest_inset_radii,
                       .y = window->height - side * (upright ? upright_above_foot : above_foot),
                       .radius = radius,
                       .knob_radius = side * (upright ? upright_knob_radius : knob_radius)};
}

bool stick_grab(Input *input, double x, double y, bool landing)
{
    const InputContext *window = &input->context;
    StickView rest = at_rest(input);
    bool on_it = fabs(x - rest.x) <= rest.radius + rest.knob_radius && fabs(y - rest.y) <= 1.5 * rest.knob_radius;
    bool near = x < window->width * input->tuning->stick.zone_percent / 100 && y > window->height * hud_share_of_window;
    if (input->stick.held || !(on_it || near))
        return false;
    input->stick = (Stick){.held = true, .x = on_it && landing ? rest.x : x};
    stick_drag(input, x);
    return true;
}

void stick_drag(Input *input, double x)
{
    double radius = at_rest(input).radius;
    input->stick.knob_dx = fmax(-radius, fmin(x - input->stick.x, radius));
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
    view.knob_x = view.x + stick->knob_dx * away;
    return view;
}
