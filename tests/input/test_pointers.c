/* Fingers and the mouse: strokes as commands, the stick, the clock and menus. */
#include <math.h>

#include "input/path.h"
#include "player.h"

/* Steps `from` to `to` of the 24 in a circle of radius 12 mm. */
static void circle(int id, int from, int to)
{
    for (int i = from; i <= to; i++) {
        PointerPhase phase = i == 0 ? POINTER_DOWN : i == 24 ? POINTER_UP : POINTER_MOVE;
        finger(id, phase, 800 + 120 * cos(RADIANS(15 * i)), 300 + 120 * sin(RADIANS(15 * i)));
    }
}

TEST(swipes_act_before_the_lift_and_hold_their_buttons)
{
    drag(1, 600, 500, 0, -100);
    assert_int_equal(ticks_held(BUTTON_JUMP), 56);
    finger(1, POINTER_UP, 600, 400);
    assert_idle();
    drag(1, 600, 300, 0, 100);
    assert_int_equal(ticks_held(BUTTON_CROUCH), 72);
    drag(2, 600, 300, 100, 0);
    assert_pressed(BUTTON_DASH);
    drag(3, 600, 300, -100, 0);
    assert_pressed(BUTTON_DODGE);
}

/* In a phone's CSS pixels, with the display's density and without. */
TEST(strokes_and_the_stick_take_the_same_distances_upright)
{
    for (int trial = 0; trial < 4; trial++) {
        double mm = trial / 2 ? 6.3 : 3.9;
        context = (InputContext){
            .width = trial % 2 ? 390 : 844, .height = trial % 2 ? 844 : 390, .px_per_mm = trial / 2 ? mm : 0};
        go(INPUT_TRAIL, false);
        for (int enough = 0; enough < 2; enough++) {
            drag(1, 300, 300, 0, (enough ? -5.5 : -4.5) * mm);
            assert_int_equal(input_tick(input).pressed, enough ? BIT(BUTTON_JUMP) : 0);
            finger(1, POINTER_CANCEL, 0, 0);
        }
        go(INPUT_TRAIL, true);
        for (int i = 0; i <= 24; i++)
            finger(1,
                   i == 0    ? POINTER_DOWN
                   : i == 24 ? POINTER_UP
                             : POINTER_MOVE,
                   300 + 5 * mm * cos(RADIANS(15 * i)), 300 + 5 * mm * sin(RADIANS(15 * i)));
        assert_pressed(BUTTON_SPECIAL);
        go(INPUT_CLEARING, false);
        StickView stick = input_stick(input, now_ms += 1000);
        assert_true(stick.shown &&
                    (trial % 2 == 0 || (2 * stick.knob_radius >= 44 && stick.y + stick.knob_radius < 844 - 34)));
        assert_float_equal(stick.radius, 11 * mm, 0.01);
    }
}

TEST(a_jump_ends_the_hold_of_a_swiped_crouch)
{
    drag(1, 600, 300, 0, 100);
    input_tick(input);
    tap_key(SCAN_UP);
    assert_int_equal(input_tick(input).held, 0);
}

TEST(only_a_tap_on_the_full_meter_is_the_special)
{
    tap(1, 100, 620);
    assert_pressed(BUTTON_STRIKE);
    go(INPUT_TRAIL, true);
    tap(1, 100, 590);
    assert_pressed(BUTTON_STRIKE);
    tap(1, 100, 620);
    assert_pressed(BUTTON_SPECIAL);
    go(INPUT_CLEARING, true);
    tap(1, 100, 620);
    assert_pressed(BUTTON_SPECIAL);
    tap(1, 1240, 40);
    assert_int_equal(menu(), MENU_PAUSE);
    assert_idle();
}

TEST(the_clock_slows_while_a_circle_is_drawn_but_not_for_long)
{
    circle(1, 0, 12);
    assert_true(input_clock_factor(input, now_ms) == 1);
    finger(1, POINTER_CANCEL, 0, 0);
    input_begin_run(input);
    go(INPUT_TRAIL, true);
    drag(2, 600, 300, 200, 0);
    assert_true(input_clock_factor(input, now_ms) == 1);
    assert_pressed(BUTTON_DASH);

    circle(1, 0, 6);
    assert_float_equal(input_clock_factor(input, now_ms + 1400), 0.33, 0.001);
    assert_true(input_clock_factor(input, now_ms + 1500) == 1);
    circle(1, 7, 24);
    assert_true(input_clock_factor(input, now_ms) == 1);
    assert_pressed(BUTTON_SPECIAL);
}

TEST(a_second_finger_does_not_spoil_a_stroke)
{
    go(INPUT_TRAIL, true);
    circle(1, 0, 12);
    for (int id = 2; id < 10; id++)
        finger(id, POINTER_DOWN, 100, 100);
    circle(1, 13, 24);
    assert_pressed(BUTTON_SPECIAL);
    StrokeView view;
    assert_true(input_stroke(input, 0, &view));
    assert_true(view.verdict == GESTURE_CIRCLE && !view.down && view.count == 25);
    assert_float_equal(view.points[0].x, 920, 0.01);
}

TEST(a_cancelled_touch_fires_nothing)
{
    go(INPUT_TRAIL, true);
    circle(1, 0, 23);
    finger(1, POINTER_CANCEL, 920, 300);
    finger(1, POINTER_UP, 920, 300);
    finger(2, POINTER_DOWN, 100, 620);
    finger(2, POINTER_CANCEL, 100, 620);
    assert_idle();
    assert_true(input_clock_factor(input, now_ms) == 1);
}

TEST(a_finger_and_its_echo_give_one_command)
{
    int presses = 0;
    for (int i = 0; i <= 10; i++) {
        PointerPhase phase = i == 0 ? POINTER_DOWN : i == 10 ? POINTER_UP : POINTER_MOVE;
        mouse(phase, 600, 500 - 20 * i);
        presses += input_tick(input).pressed != 0;
        finger(1, phase, 600, 500 - 20 * i);
        presses += input_tick(input).pressed != 0;
    }
    now_ms += 300;
    mouse(POINTER_DOWN, 600, 300);
    mouse(POINTER_UP, 600, 300);
    presses += input_tick(input).pressed != 0;
    assert_int_equal(presses, 1);
    assert_int_equal(input_device(input), DEVICE_TOUCH);
    now_ms += 300;
    mouse(POINTER_DOWN, 600, 300);
    mouse(POINTER_UP, 600, 300);
    assert_pressed(BUTTON_STRIKE);
    assert_int_equal(input_device(input), DEVICE_MOUSE);
}

TEST(a_swipe_is_as_long_on_any_display_and_a_silly_dpi_follows_the_window)
{
    const struct {
        double claimed, used;
    } displays[] = {{4, 4}, {8, 8}, {0, 7.2}, {0.04, 7.2}, {4000, 7.2}, {-3, 7.2}, {NAN, 7.2}};
    for (int i = 0; i < COUNT_OF(displays); i++) {
        context.px_per_mm = displays[i].claimed;
        go(INPUT_TRAIL, false);
        drag(1, 600, 300, 4.8 * displays[i].used, 0);
        assert_idle();
        finger(1, POINTER_UP, 600 + 5.2 * displays[i].used, 300);
        assert_pressed(BUTTON_DASH);
    }
}

TEST(the_stick_is_clamped_and_springs_back_on_release_or_cancel)
{
    go(INPUT_CLEARING, false);
    for (PointerPhase end = POINTER_UP; end <= POINTER_CANCEL; end++) {
        StickView rest = input_stick(input, now_ms += 1000);
        drag(1, 400, 300, -61.6, 0);
        assert_int_equal(input_tick(input).stick, -50);
        finger(1, POINTER_MOVE, 1000, 300);
        assert_int_equal(input_tick(input).stick, STICK_FULL);
        finger(1, POINTER_MOVE, 700, 700);
        StickView held = input_stick(input, now_ms);
        assert_true(held.shown && held.held);
        assert_float_equal(held.knob_x - 400, 110, 0.01);
        finger(1, end, 700, 700);
        assert_idle();
        StickView going = input_stick(input, now_ms + 50), back = input_stick(input, now_ms + 200);
        assert_in_range(lround(going.knob_x - going.x), 10, 100);
        assert_true(back.knob_x == rest.x);
    }
}

TEST(the_other_thumb_swipes_and_taps_while_one_walks)
{
    go(INPUT_CLEARING, false);
    drag(1, 400, 300, 200, 0);
    tap(2, 900, 400);
    drag(2, 900, 400, 0, -100);
    Command command = input_tick(input);
    assert_int_equal(command.pressed, BIT(BUTTON_STRIKE) | BIT(BUTTON_JUMP));
    assert_int_equal(command.stick, STICK_FULL);
}

TEST(a_thumb_that_walked_out_of_a_clearing_does_not_swipe)
{
    go(INPUT_CLEARING, false);
    drag(1, 400, 300, 30, 0);
    go(INPUT_TRAIL, false);
    finger(1, POINTER_MOVE, 600, 300);
    finger(1, POINTER_UP, 700, 300);
    assert_idle();
    assert_false(input_stick(input, now_ms).shown);
}

TEST(a_resting_thumb_takes_the_stick_as_a_clearing_begins)
{
    for (InputPlace from = INPUT_MENU; from <= INPUT_SPRINT; from++) {
        go(from, false);
        finger(1, POINTER_DOWN, 300, 500);
        finger(2, POINTER_DOWN, 900, 500);
        now_ms += 2000;
        go(INPUT_CLEARING, false);
        assert_true(input_stick(input, now_ms).held);
        assert_idle();
        finger(1, POINTER_MOVE, 420, 500);
        assert_int_equal(input_tick(input).stick, STICK_FULL);
        finger(1, POINTER_UP, 420, 500);
        finger(2, POINTER_CANCEL, 900, 500);
        assert_idle();
    }
}

TEST(a_tap_where_the_stick_lives_strikes_and_a_rest_does_not)
{
    go(INPUT_CLEARING, false);
    for (int x = 10; x < 512; x += 50)
        for (int y = 190; y < 720; y += 50) {
            tap(1, x, y);
            assert_pressed(BUTTON_STRIKE);
        }
    finger(1, POINTER_DOWN, 300, 400);
    now_ms += 1000;
    finger(1, POINTER_UP, 300, 400);
    assert_idle();
}

TEST(the_stick_stays_on_the_soil_wherever_the_thumb_is)
{
    const double windows[][3] = {{1280, 720, 4}, {1688, 780, 12.6}, {780, 1688, 12.6}, {1024, 768, 5}};
    for (int i = 0; i < COUNT_OF(windows); i++) {
        context.width = windows[i][0];
        context.height = windows[i][1];
        context.px_per_mm = windows[i][2];
        go(INPUT_CLEARING, false);
        drag(1, 200, context.height / 2, 100, -100);
        StickView stick = input_stick(input, now_ms);
        assert_true(stick.held);
        assert_true(stick.y - stick.knob_radius > context.height * 4 / 5);
    }
}

TEST(a_thumb_walks_and_steers_on_through_a_pause)
{
    for (InputPlace place = INPUT_CLEARING; place <= INPUT_SPRINT; place++) {
        go(place, false);
        drag(1, 300, 500, 200, -200);
        Command before = input_tick(input);
        assert_int_equal(before.stick + before.steer, STICK_FULL);
        go(INPUT_MENU, false);
        tap(2, 640, 600);
        assert_int_equal(menu(), MENU_PRESS);
        assert_int_equal(menu(), MENU_TAP);
        go(place, false);
        Command after = input_tick(input);
        assert_memory_equal(&before, &after, sizeof after);
        finger(1, POINTER_UP, 500, 300);
        assert_idle();
    }
}

TEST(a_swipe_that_a_pause_cuts_across_counts_but_a_later_drag_does_not)
{
    for (int late = 0; late < 2; late++) {
        finger(1, POINTER_DOWN, 600, 500);
        go(INPUT_MENU, false);
        now_ms += 2000 * late;
        finger(1, POINTER_UP, 600, 400);
        assert_int_equal(menu(), -1);
        go(INPUT_TRAIL, false);
        assert_int_equal(ticks_held(BUTTON_JUMP), late ? 0 : 56);
    }
}

TEST(turning_the_screen_under_a_finger_is_no_swipe)
{
    finger(1, POINTER_DOWN, 600, 500);
    context.width = 720;
    context.height = 1280;
    go(INPUT_TRAIL, false);
    finger(1, POINTER_UP, 220, 600);
    assert_idle();
}

TEST(a_drag_steers_a_sprint)
{
    drag(1, 600, 500, 0, -100);
    input_tick(input);
    go(INPUT_SPRINT, false);
    assert_idle();
    finger(1, POINTER_MOVE, 600, 100);
    assert_int_equal(input_tick(input).steer, STICK_FULL);
    finger(1, POINTER_MOVE, 600, 240);
    assert_int_equal(input_tick(input).steer, -STICK_FULL);
    finger(1, POINTER_UP, 600, 240);
    assert_idle();
}

TEST(menus_get_taps_and_drags_that_began_in_them)
{
    finger(1, POINTER_DOWN, 500, 500);
    go(INPUT_MENU, false);
    finger(1, POINTER_UP, 500, 500);
    assert_int_equal(menu(), -1);
    tap(1, 1240, 40);
    drag(1, 600, 300, -200, 0);
    finger(1, POINTER_UP, 400, 300);
    const MenuAction expected[] = {MENU_PRESS, MENU_TAP, MENU_PRESS, MENU_DRAG};
    for (int i = 0; i < COUNT_OF(expected); i++)
        assert_int_equal(menu(), expected[i]);
    MenuEvent event;
    assert_true(input_next_menu(input, &event));
    assert_true(event.action == MENU_RELEASE && event.swipe == GESTURE_LEFT && event.x == 400 && event.start_x == 600);
}

TEST(a_stroke_outlives_a_reload_of_the_tuning)
{
    Diag diag = {0};
    go(INPUT_TRAIL, true);
    circle(1, 0, 12);
    input_retune(input, input_tuning_load(shipped_res(), &diag));
    circle(1, 13, 24);
    assert_pressed(BUTTON_SPECIAL);
}

TEST(recorded_shapes_read_back_as_templates)
{
    Buffer lines = {0};
    input_record_shapes(input, &lines);
    tap(1, 500, 500);
    drag(1, 600, 300, 200, 0);
    finger(1, POINTER_UP, 800, 300);
    circle(1, 0, 24);
    Diag diag = {0};
    Templates shapes = {0};
    assert_true(templates_parse("shapes.tsv", lines.data, &shapes, &diag));
    assert_int_equal(shapes.count, 1);
    assert_memory_equal(lines.data, "shape\t920,300,0 915.9,331.1,10 ", 31);
    templates_free(&shapes);
    buffer_free(&lines);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        INPUT_TEST(swipes_act_before_the_lift_and_hold_their_buttons),
        INPUT_TEST(strokes_and_the_stick_take_the_same_distances_upright),
        INPUT_TEST(a_jump_ends_the_hold_of_a_swiped_crouch),
        INPUT_TEST(only_a_tap_on_the_full_meter_is_the_special),
        INPUT_TEST(the_clock_slows_while_a_circle_is_drawn_but_not_for_long),
        INPUT_TEST(a_second_finger_does_not_spoil_a_stroke),
        INPUT_TEST(a_cancelled_touch_fires_nothing),
        INPUT_TEST(a_finger_and_its_echo_give_one_command),
        INPUT_TEST(a_swipe_is_as_long_on_any_display_and_a_silly_dpi_follows_the_window),
        INPUT_TEST(the_stick_is_clamped_and_springs_back_on_release_or_cancel),
        INPUT_TEST(the_other_thumb_swipes_and_taps_while_one_walks),
        INPUT_TEST(a_thumb_that_walked_out_of_a_clearing_does_not_swipe),
        INPUT_TEST(a_resting_thumb_takes_the_stick_as_a_clearing_begins),
        INPUT_TEST(a_tap_where_the_stick_lives_strikes_and_a_rest_does_not),
        INPUT_TEST(the_stick_stays_on_the_soil_wherever_the_thumb_is),
        INPUT_TEST(a_thumb_walks_and_steers_on_through_a_pause),
        INPUT_TEST(a_swipe_that_a_pause_cuts_across_counts_but_a_later_drag_does_not),
        INPUT_TEST(turning_the_screen_under_a_finger_is_no_swipe),
        INPUT_TEST(a_drag_steers_a_sprint),
        INPUT_TEST(menus_get_taps_and_drags_that_began_in_them),
        INPUT_TEST(a_stroke_outlives_a_reload_of_the_tuning),
        INPUT_TEST(recorded_shapes_read_back_as_templates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
