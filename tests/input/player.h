/* One Input in a 1280x720 window of 10 pixels to the millimetre, and the hands that work it. */
#ifndef SCURRY_TEST_PLAYER_H
#define SCURRY_TEST_PLAYER_H

#include "input/devices.h"
#include "support.h"

#define INPUT_TEST(name) cmocka_unit_test_setup_teardown(name, start_on_trail, stop)

static Input *input;
static InputContext context;
static double now_ms;

static inline void go(InputPlace place, bool meter_full)
{
    context.place = place;
    context.meter_full = meter_full;
    input_set_context(input, context);
}

static inline int start_on_trail(void **unused __attribute__((unused)))
{
    Diag diag = {0};
    InputTuning *tuning = input_tuning_load(shipped_res(), &diag);
    assert_non_null(tuning);
    input = input_new(tuning);
    context = (InputContext){.swipe_jump_ticks = 56,
                             .swipe_crouch_ticks = 72,
                             .width = 1280,
                             .height = 720,
                             .px_per_mm = 10,
                             .meter = {20, 600, 300, 60},
                             .pause = {1200, 0, 80, 80}};
    now_ms = 0;
    go(INPUT_TRAIL, false);
    return 0;
}

static inline int stop(void **unused __attribute__((unused)))
{
    input_free(input);
    return 0;
}

static inline void key(int scancode, bool down)
{
    input_key(input, scancode, down, false, now_ms += 10);
}

static inline void tap_key(int scancode)
{
    key(scancode, true);
    key(scancode, false);
}

static inline void finger(int id, PointerPhase phase, double x, double y)
{
    input_pointer(input, (PointerEvent){phase, DEVICE_TOUCH, id, x, y, now_ms += 10});
}

static inline void mouse(PointerPhase phase, double x, double y)
{
    input_pointer(input, (PointerEvent){phase, DEVICE_MOUSE, 0, x, y, now_ms += 1});
}

/* Lands and moves, but does not lift. */
static inline void drag(int id, double x, double y, double dx, double dy)
{
    for (int i = 0; i <= 10; i++)
        finger(id, i ? POINTER_MOVE : POINTER_DOWN, x + dx * i / 10, y + dy * i / 10);
}

static inline void tap(int id, double x, double y)
{
    finger(id, POINTER_DOWN, x, y);
    finger(id, POINTER_UP, x, y);
}

/* The next menu event's action, or -1. */
static inline int menu(void)
{
    MenuEvent event;
    return input_next_menu(input, &event) ? (int)event.action : -1;
}

static inline int ticks_held(Button button)
{
    int ticks = 0;
    while (ticks < 1000 && (input_tick(input).held & BIT(button)))
        ticks++;
    return ticks;
}

static inline void assert_idle(void)
{
    Command command = input_tick(input);
    assert_memory_equal(&command, &(Command){0}, sizeof command);
}

#define assert_pressed(button) assert_int_equal(input_tick(input).pressed, BIT(button))

#endif
