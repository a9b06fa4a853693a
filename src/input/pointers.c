/* Fingers and the mouse. Each has its own stroke, so one never spoils another's. */
#include <math.h>

#include "devices.h"

/* Platforms echo a finger as the mouse: SDL just before the finger's own event, browsers a while after its lift. */
static const double echo_before_ms = 30, echo_after_ms = 500;

/* A finger that has been down for longer than this is resting, and not in the middle of a tap or a swipe. */
static const double brief_ms = 350;

static const double max_px = 1e6;

static const Button gesture_buttons[GESTURE_COUNT] = {
    [GESTURE_UP] = BUTTON_JUMP,       [GESTURE_DOWN] = BUTTON_CROUCH, [GESTURE_LEFT] = BUTTON_DODGE,
    [GESTURE_RIGHT] = BUTTON_DASH,    [GESTURE_TAP] = BUTTON_STRIKE,  [GESTURE_CIRCLE] = BUTTON_SPECIAL,
    [GESTURE_SHAPE] = BUTTON_SPECIAL,
};

static bool area_holds(InputArea area, PointerEvent at)
{
    return at.x >= area.x && at.x < area.x + area.width && at.y >= area.y && at.y < area.y + area.height;
}

static bool is_on_full_meter(const Input *input, PointerEvent at)
{
    return input->context.meter_full && area_holds(input->context.meter, at);
}

static StrokePoint latest_point(const Pointer *pointer)
{
    const PointerEvent *at = &pointer->latest;
    return (StrokePoint){at->x / pointer->px_per_mm, at->y / pointer->px_per_mm, at->time_ms};
}

static void queue(Input *input, const Pointer *pointer, MenuAction action)
{
    input_queue(input, (MenuEvent){action, pointer->first.device, pointer->latest.x, pointer->latest.y,
                                   pointer->first.x, pointer->first.y, pointer->stroke.swiped, UNBOUND});
}

static bool is_brief(const Pointer *pointer)
{
    return pointer->latest.time_ms - pointer->first.time_ms < brief_ms;
}

/* A stroke that a pause cut across still counts, once the run goes on. */
static void fire(Input *input, Pointer *pointer, Gesture gesture)
{
    if (gesture == GESTURE_NONE || (input->context.place == INPUT_MENU && !is_brief(pointer)))
        return;
    pointer->verdict = gesture;
    pointer->verdict_ms = pointer->latest.time_ms;
    bool spends_meter = gesture == GESTURE_TAP && is_on_full_meter(input, pointer->first);
    Button button = spends_meter ? BUTTON_SPECIAL : gesture_buttons[gesture];
    input_press(input, button);
    input_hold_as_swipe(input, button);
}

static bool has_role(const Input *input, Role role)
{
    for (int i = 0; i < INPUT_MAX_POINTERS; i++)
        if (input->pointers[i].role == role)
            return true;
    return false;
}

static Role role_for(Input *input, PointerEvent at)
{
    InputPlace place = input->context.place;
    if (place == INPUT_MENU)
        return has_role(input, ROLE_MENU) ? ROLE_CANCELLED : ROLE_MENU;
    if (area_holds(input->context.pause, at)) {
        input_queue(input, (MenuEvent){MENU_PAUSE, at.device, at.x, at.y, at.x, at.y, .code = UNBOUND});
        return ROLE_CANCELLED;
    }
    if (is_on_full_meter(input, at))
        return ROLE_STROKE;
    if (place == INPUT_SPRINT)
        return ROLE_STEER;
    return place == INPUT_CLEARING && stick_grab(input, at.x, at.y, true) ? ROLE_STICK : ROLE_STROKE;
}

/* A slot that is free or cancelled: the one whose stroke ended longest ago. */
static Pointer *spare_slot(Input *input)
{
    Pointer *best = NULL;
    for (Pointer *slot = input->pointers; slot < input->pointers + INPUT_MAX_POINTERS; slot++)
        if (slot->role <= ROLE_CANCELLED && (!best || slot->latest.time_ms < best->latest.time_ms))
            best = slot;
    return best;
}

static void land(Input *input, PointerEvent at)
{
    Pointer *pointer = spare_slot(input);
    if (!pointer)
        return;
    Role role = role_for(input, at);
    *pointer = (Pointer){role, at, at, input_px_per_mm(input), .anchor_y = at.y, .drawn = role == ROLE_STROKE};
    stroke_begin(&pointer->stroke, &input->tuning->gesture, role == ROLE_STROKE && input->context.meter_full,
                 latest_point(pointer));
    if (role == ROLE_MENU)
        queue(input, pointer, MENU_PRESS);
}

static double steer_px(const Input *input, const Pointer *pointer)
{
    return input->tuning->stick.steer_mm * pointer->px_per_mm;
}

static void move(Input *input, Pointer *pointer, PointerEvent at)
{
    bool moved = at.x != pointer->latest.x || at.y != pointer->latest.y, was_curved = pointer->stroke.curved;
    pointer->latest = at;
    if (!moved || pointer->role == ROLE_CANCELLED)
        return;
    Gesture gesture = stroke_move(&pointer->stroke, latest_point(pointer));
    if (pointer->stroke.curved && !was_curved)
        pointer->curved_ms = at.time_ms;
    if (pointer->role == ROLE_MENU)
        queue(input, pointer, MENU_DRAG);
    else if (pointer->role == ROLE_STROKE)
        fire(input, pointer, gesture);
    else if (pointer->role == ROLE_STICK)
        stick_drag(input, at.x);
    else /* The anchor trails the finger, so that turning back steers the other way at once. */
        pointer->anchor_y =
            fmax(at.y - steer_px(input, pointer), fmin(pointer->anchor_y, at.y + steer_px(input, pointer)));
}

static void cancel(Input *input, Pointer *pointer)
{
    if (pointer->role == ROLE_STICK)
        stick_release(input, pointer->latest.time_ms);
    if (pointer->role == ROLE_MENU)
        queue(input, pointer, MENU_CANCEL);
    if (pointer->role != ROLE_FREE)
        pointer->role = ROLE_CANCELLED;
}

static void lift(Input *input, Pointer *pointer)
{
    Gesture gesture = stroke_end(&pointer->stroke);
    /* A thumb may rest on the stick, but a tap or a click anywhere is meant as a strike. */
    bool clicked = pointer->first.device == DEVICE_MOUSE && stick_walk(input) == 0;
    bool tapped = pointer->role == ROLE_STICK && gesture == GESTURE_TAP && (is_brief(pointer) || clicked);
    if (pointer->role == ROLE_STROKE || tapped)
        fire(input, pointer, gesture);
    if (input->recording && (pointer->role == ROLE_STROKE || pointer->role == ROLE_MENU))
        stroke_write_shape(&pointer->stroke, pointer->px_per_mm, input->recording);
    if (pointer->role == ROLE_MENU)
        queue(input, pointer, gesture == GESTURE_TAP ? MENU_TAP : MENU_RELEASE);
    if (pointer->role == ROLE_STICK)
        stick_release(input, pointer->latest.time_ms);
    pointer->role = ROLE_FREE;
}

static Pointer *find(Input *input, Device device, int64_t id)
{
    for (Pointer *slot = input->pointers; slot < input->pointers + INPUT_MAX_POINTERS; slot++)
        if (slot->role != ROLE_FREE && slot->first.device == device && (device == DEVICE_MOUSE || slot->first.id == id))
            return slot;
    return NULL;
}

/* If the mouse has only just gone down, that was this finger's echo, and the finger carries on from it. */
static bool take_over_echo(Input *input, PointerEvent finger)
{
    Pointer *mouse = find(input, DEVICE_MOUSE, 0);
    if (!mouse || finger.time_ms - mouse->first.time_ms > echo_before_ms)
        return false;
    mouse->first.device = DEVICE_TOUCH;
    mouse->first.id = finger.id;
    return true;
}

static bool is_echo(const Input *input, PointerEvent mouse)
{
    bool touching = false;
    for (int i = 0; i < INPUT_MAX_POINTERS; i++)
        touching |= input->pointers[i].role > ROLE_CANCELLED && input->pointers[i].first.device == DEVICE_TOUCH;
    return touching || mouse.time_ms - input->touch_ms < echo_after_ms;
}

void input_pointer(Input *input, PointerEvent event)
{
    Pointer *pointer = find(input, event.device, event.id);
    if (!(fabs(event.x) < max_px && fabs(event.y) < max_px))
        event = (PointerEvent){POINTER_CANCEL, event.device, event.id, .time_ms = event.time_ms};
    if (event.device == DEVICE_TOUCH)
        input->touch_ms = event.time_ms;
    else if (!pointer && is_echo(input, event))
        return;

    if (pointer && (event.phase == POINTER_DOWN || event.phase == POINTER_CANCEL)) {
        pointer->latest.time_ms = event.time_ms;
        cancel(input, pointer);
        pointer->role = ROLE_FREE;
    } else if (pointer) {
        move(input, pointer, event);
        if (event.phase == POINTER_UP)
            lift(input, pointer);
    } else if (event.phase == POINTER_MOVE && event.device == DEVICE_MOUSE && input->context.place == INPUT_MENU) {
        input_queue(input, (MenuEvent){MENU_HOVER, DEVICE_MOUSE, event.x, event.y, .code = UNBOUND});
    }
    if (event.phase == POINTER_DOWN) {
        input->device = event.device;
        input->pressed_ms = event.time_ms;
        if (event.device == DEVICE_MOUSE || !take_over_echo(input, event))
            land(input, event);
    }
}

void pointers_cancel(Input *input)
{
    for (int i = 0; i < INPUT_MAX_POINTERS; i++)
        cancel(input, &input->pointers[i]);
}

void pointers_drop(Input *input)
{
    pointers_cancel(input);
    for (int i = 0; i < INPUT_MAX_POINTERS; i++)
        input->pointers[i].role = ROLE_FREE;
}

/* A thumb that is down steers as a sprint begins, and takes the stick as a clearing does. One that was walking,
 * steering or working a menu must not swipe on its way up. */
static Role role_on_arriving(Input *input, const Pointer *pointer)
{
    InputPlace place = input->context.place;
    if (place == INPUT_SPRINT)
        return ROLE_STEER;
    if (place == INPUT_CLEARING &&
        (pointer->role == ROLE_STICK || stick_grab(input, pointer->latest.x, pointer->latest.y, false)))
        return ROLE_STICK;
    return pointer->role == ROLE_STROKE ? ROLE_STROKE : ROLE_CANCELLED;
}

void pointers_change_place(Input *input)
{
    for (Pointer *pointer = input->pointers; pointer < input->pointers + INPUT_MAX_POINTERS; pointer++) {
        Role role = pointer->role == ROLE_FREE ? ROLE_FREE : role_on_arriving(input, pointer);
        if (role == pointer->role)
            continue;
        cancel(input, pointer);
        pointer->role = role;
        pointer->anchor_y = pointer->latest.y;
        pointer->drawn = false;
    }
}

double pointers_steer(const Input *input)
{
    double steer = 0;
    for (const Pointer *slot = input->pointers; slot < input->pointers + INPUT_MAX_POINTERS; slot++)
        if (slot->role == ROLE_STEER)
            steer += input_tilt((slot->anchor_y - slot->latest.y) / steer_px(input, slot),
                                input->tuning->stick.dead_percent);
    return steer;
}

static bool is_charging(const Input *input, const Pointer *pointer)
{
    return pointer->role == ROLE_STROKE && pointer->stroke.curved && input->context.meter_full;
}

double input_clock_factor(const Input *input, double now_ms)
{
    const struct ClockTuning *clock = &input->tuning->clock;
    for (int i = 0; i < INPUT_MAX_POINTERS; i++)
        if (is_charging(input, &input->pointers[i]) && now_ms - input->pointers[i].curved_ms < clock->max_s * 1000)
            return clock->factor;
    return 1;
}

bool input_stroke(const Input *input, int slot, StrokeView *out)
{
    if (slot < 0 || slot >= INPUT_MAX_POINTERS || !input->pointers[slot].drawn)
        return false;
    const Pointer *pointer = &input->pointers[slot];
    out->count = pointer->stroke.count;
    for (int i = 0; i < out->count; i++) {
        StrokePoint point = pointer->stroke.points[i];
        out->points[i] = (StrokePoint){point.x * pointer->px_per_mm, point.y * pointer->px_per_mm, point.time_ms};
    }
    out->down = pointer->role == ROLE_STROKE;
    out->charging = is_charging(input, pointer);
    out->verdict = pointer->verdict;
    out->verdict_ms = pointer->verdict_ms;
    out->ended_ms = pointer->latest.time_ms;
    return true;
}
