/* Keys, pads and their bindings. */
#include <string.h>

#include "player.h"
#include "scurry/hash.h"

TEST(a_press_and_release_between_ticks_counts_once)
{
    tap_key(SCAN_LETTER('W'));
    Command command = input_tick(input);
    assert_int_equal(command.pressed, BIT(BUTTON_JUMP));
    assert_int_equal(command.held, 0);
    assert_idle();
}

TEST(a_button_is_held_until_its_last_key_is_up_and_repeats_do_not_press)
{
    key(SCAN_UP, true);
    key(SCAN_SPACE, true);
    key(SCAN_UP, false);
    input_tick(input);
    input_key(input, SCAN_SPACE, true, true, now_ms);
    Command command = input_tick(input);
    assert_int_equal(command.held, BIT(BUTTON_JUMP));
    assert_int_equal(command.pressed, 0);
    key(SCAN_SPACE, false);
    assert_idle();
}

TEST(right_twice_quickly_spends_a_full_meter)
{
    const struct {
        bool full;
        double gap_ms;
        Button second;
    } cases[] = {{true, 150, BUTTON_SPECIAL}, {true, 500, BUTTON_DASH}, {false, 150, BUTTON_DASH}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        now_ms += 1000;
        go(INPUT_TRAIL, cases[i].full);
        tap_key(SCAN_RIGHT);
        assert_pressed(BUTTON_DASH);
        now_ms += cases[i].gap_ms;
        tap_key(SCAN_RIGHT);
        assert_pressed(cases[i].second);
    }
}

TEST(a_held_arrow_walks_in_a_clearing_and_does_nothing_after_it)
{
    key(SCAN_RIGHT, true);
    assert_pressed(BUTTON_DASH);
    go(INPUT_CLEARING, true);
    assert_int_equal(input_tick(input).stick, STICK_FULL);
    key(SCAN_LEFT, true);
    assert_int_equal(input_tick(input).stick, -STICK_FULL);
    key(SCAN_LEFT, false);
    tap_key(SCAN_RIGHT);
    key(SCAN_RIGHT, true);
    assert_int_equal(input_tick(input).pressed, 0);
    go(INPUT_TRAIL, true);
    input_key(input, SCAN_RIGHT, true, true, now_ms);
    assert_idle();
}

TEST(a_key_held_into_a_menu_or_into_a_new_run_does_nothing)
{
    key(SCAN_UP, true);
    go(INPUT_MENU, false);
    input_key(input, SCAN_UP, true, true, now_ms);
    assert_int_equal(menu(), -1);
    key(SCAN_UP, false);
    key(SCAN_UP, true);
    assert_int_equal(menu(), MENU_UP);
    input_begin_run(input);
    go(INPUT_TRAIL, false);
    input_key(input, SCAN_UP, true, true, now_ms);
    assert_idle();
}

TEST(nothing_sticks_after_a_loss_of_focus)
{
    go(INPUT_CLEARING, false);
    key(SCAN_DOWN, true);
    input_pad_button(input, PAD_A, true, now_ms);
    input_pad_axis(input, AXIS_LEFT_X, 1, now_ms);
    drag(1, 200, 400, 100, 0);
    drag(2, 900, 200, 0, 200);
    input_lose_focus(input);
    input_lose_pad(input);
    finger(2, POINTER_UP, 900, 400);
    assert_int_equal(ticks_held(BUTTON_CROUCH), 72);
    assert_idle();
    input_pad_button(input, PAD_A, true, now_ms);
    assert_pressed(BUTTON_JUMP);
}

TEST(what_is_held_through_a_pause_stays_held_until_it_is_let_go)
{
    go(INPUT_CLEARING, false);
    key(SCAN_UP, true);
    key(SCAN_LEFT, true);
    input_pad_axis(input, AXIS_LEFT_Y, 1, now_ms);
    input_tick(input);
    Command before = input_tick(input);
    go(INPUT_MENU, false);
    tap_key(SCAN_ENTER);
    go(INPUT_CLEARING, false);
    Command after = input_tick(input);
    assert_int_equal(after.held, BIT(BUTTON_JUMP) | BIT(BUTTON_CROUCH));
    assert_memory_equal(&before, &after, sizeof after);
    key(SCAN_UP, false);
    key(SCAN_LEFT, false);
    input_pad_axis(input, AXIS_LEFT_Y, 0, now_ms);
    assert_idle();
}

TEST(a_jump_or_a_crouch_that_is_let_go_in_a_pause_lasts_as_a_swipe_does)
{
    key(SCAN_UP, true);
    input_tick(input);
    go(INPUT_MENU, false);
    key(SCAN_UP, false);
    key(SCAN_UP, true); /* to resume */
    go(INPUT_TRAIL, false);
    key(SCAN_UP, false);
    assert_int_equal(ticks_held(BUTTON_JUMP), 56);

    input_pad_button(input, PAD_B, true, now_ms);
    input_tick(input);
    go(INPUT_MENU, false);
    input_pad_button(input, PAD_B, false, now_ms);
    go(INPUT_TRAIL, false);
    assert_int_equal(ticks_held(BUTTON_CROUCH), 72);
}

TEST(an_interrupted_leap_keeps_its_way_until_it_lands_or_is_turned)
{
    for (int turned = 0; turned < 2; turned++) {
        context.airborne = true;
        go(INPUT_CLEARING, false);
        key(SCAN_RIGHT, true);
        input_tick(input);
        key(SCAN_RIGHT, false); /* as SDL does before it tells of the loss */
        input_lose_focus(input);
        go(INPUT_MENU, false);
        go(INPUT_CLEARING, false);
        assert_int_equal(input_tick(input).stick, STICK_FULL);
        if (turned) {
            key(SCAN_LEFT, true);
            assert_int_equal(input_tick(input).stick, -STICK_FULL);
            key(SCAN_LEFT, false);
        }
        context.airborne = turned;
        go(INPUT_CLEARING, false);
        assert_idle();
    }
}

TEST(a_pad_is_still_heard_after_a_loss_of_focus)
{
    go(INPUT_SPRINT, false);
    input_pad_axis(input, AXIS_LEFT_Y, -1, now_ms);
    key(SCAN_DOWN, true);
    input_tick(input);
    input_lose_focus(input);
    Command command = input_tick(input);
    assert_int_equal(command.steer, STICK_FULL);
    assert_int_equal(command.held, 0);
}

TEST(escape_pauses_a_run_and_leaves_a_menu)
{
    tap_key(SCAN_ESCAPE);
    input_pad_button(input, PAD_START, true, now_ms);
    assert_int_equal(menu(), MENU_PAUSE);
    assert_int_equal(menu(), MENU_PAUSE);
    assert_int_equal(input_device(input), DEVICE_PAD);
    go(INPUT_MENU, false);
    tap_key(SCAN_ESCAPE);
    tap_key(SCAN_ENTER);
    assert_int_equal(menu(), MENU_BACK);
    assert_int_equal(menu(), MENU_ACCEPT);
    assert_int_equal(input_device(input), DEVICE_KEYS);
}

TEST(the_left_stick_crouches_walks_steers_and_works_menus)
{
    input_pad_axis(input, AXIS_LEFT_Y, 0.9, now_ms);
    assert_int_equal(input_tick(input).held, BIT(BUTTON_CROUCH));
    go(INPUT_SPRINT, false);
    input_pad_axis(input, AXIS_LEFT_Y, 1, now_ms);
    Command command = input_tick(input);
    assert_int_equal(command.steer, -STICK_FULL);
    assert_int_equal(command.held, 0);
    go(INPUT_CLEARING, false);
    input_pad_axis(input, AXIS_LEFT_Y, 0, now_ms);
    input_pad_axis(input, AXIS_LEFT_X, 0.15, now_ms);
    assert_idle();
    input_pad_axis(input, AXIS_LEFT_X, -0.61, now_ms);
    assert_int_equal(input_tick(input).stick, -50);

    go(INPUT_MENU, false);
    const double trembling[] = {-0.9, 0, 0.62, 0.58, 0.63, 1};
    for (int i = 0; i < COUNT_OF(trembling); i++)
        input_pad_axis(input, AXIS_LEFT_X, trembling[i], now_ms);
    assert_int_equal(menu(), MENU_RIGHT);
    assert_int_equal(menu(), -1);
}

TEST(a_trigger_presses_once_for_each_pull)
{
    input_pad_axis(input, AXIS_RIGHT_TRIGGER, 0.7, now_ms);
    assert_pressed(BUTTON_DASH);
    input_pad_axis(input, AXIS_RIGHT_TRIGGER, 0.55, now_ms);
    input_pad_axis(input, AXIS_RIGHT_TRIGGER, 1, now_ms);
    input_pad_axis(input, AXIS_RIGHT_TRIGGER, 0, now_ms);
    assert_idle();
}

TEST(a_captured_key_can_be_bound_and_then_plays)
{
    go(INPUT_MENU, false);
    input_capture(input, true);
    tap_key(SCAN_LETTER('X'));
    MenuEvent event;
    assert_true(input_next_menu(input, &event));
    assert_int_equal(event.action, MENU_CAPTURED);
    Bindings bindings = *input_bindings(input);
    Rebinding result = bindings_bind(&bindings, BINDING_KEY, CONTROL_JUMP, event.code);
    assert_true(result.done && result.swapped && result.taken_from == CONTROL_STRIKE);
    assert_false(bindings_bind(&bindings, BINDING_KEY, CONTROL_JUMP, SCAN_ESCAPE).done);
    input_set_bindings(input, &bindings);
    tap_key(SCAN_UP);
    assert_int_equal(menu(), MENU_UP);
    go(INPUT_TRAIL, false);
    tap_key(SCAN_LETTER('X'));
    assert_pressed(BUTTON_JUMP);
    tap_key(SCAN_UP);
    assert_pressed(BUTTON_STRIKE);
}

static uint32_t mixed_layout(int scancode)
{
    static const uint32_t characters[SCANCODE_COUNT] = {
        [SCAN_LETTER('W')] = 'z',   [SCAN_LETTER('Z')] = ';',   [SCAN_LETTER('A')] = 0xF6,
        [SCAN_LETTER('B')] = 0x15F, [SCAN_LETTER('C')] = 0x17E, [SCAN_LETTER('I')] = 0x131,
        [SCAN_LETTER('S')] = 0x44B, [SCAN_SPACE] = ' ',         [SCAN_KEYPAD_ENTER] = '='};
    return characters[scancode];
}

TEST(keys_are_shown_as_printed_and_stored_by_their_place)
{
    static const struct {
        int code;
        const char *name;
    } keys[] = {{SCAN_LETTER('W'), "Z"},
                {SCAN_LETTER('Z'), ";"},
                {SCAN_LETTER('A'), "Ö"},
                {SCAN_LETTER('B'), "Ş"},
                {SCAN_LETTER('C'), "Ž"},
                {SCAN_LETTER('I'), "ı"},
                {SCAN_LETTER('S'), "S"},
                {SCAN_LETTER('X'), "X"},
                {SCAN_SPACE, "Space"},
                {SCAN_KEYPAD_ENTER, "NumEnter"},
                {UNBOUND, ""}};
    input_set_layout(input, mixed_layout);
    for (int i = 0; i < COUNT_OF(keys); i++)
        assert_string_equal(input_binding_name(input, BINDING_KEY, keys[i].code).text, keys[i].name);
    assert_string_equal(input_binding_name(input, BINDING_PAD, PAD_BACK).text, "Back");
    assert_string_equal(bindings_setting_value(input_bindings(input), BINDING_KEY, CONTROL_JUMP).text, "Up W Space");
}

static const char *setting_of_bindings(const void *bindings, const char *name)
{
    static BindingText value;
    for (BindingKind kind = 0; kind < BINDING_KIND_COUNT; kind++)
        for (Control control = 0; control < CONTROL_COUNT; control++)
            if (strcmp(name, bindings_setting_name(kind, control).text) == 0)
                value = bindings_setting_value(bindings, kind, control);
    return value.text;
}

/* Reading reports a code that is bound twice and refills an empty control, so equality shows there was neither. */
TEST(any_rebinding_survives_the_settings)
{
    Rng rng = rng_start(1, 0);
    Bindings bindings = bindings_default();
    for (int i = 0; i < 400; i++) {
        BindingKind kind = (BindingKind)rng_below(&rng, BINDING_KIND_COUNT);
        int code = rng_below(&rng, kind == BINDING_PAD || i % 2 ? PAD_BUTTON_COUNT : 300);
        Control control = (Control)rng_below(&rng, CONTROL_COUNT);
        if (bindings_bind(&bindings, kind, control, code).done)
            assert_int_equal(bindings.codes[kind][control][0], code);
        if (i % 10)
            continue;
        Diag diag = {0};
        Bindings read = bindings_from_settings(setting_of_bindings, &bindings, "settings.ini", &diag);
        assert_int_equal(diag.count, 0);
        assert_memory_equal(&read, &bindings, sizeof read);
    }
}

static const char *setting_of_pairs(const void *pairs, const char *name)
{
    for (const char *const *pair = pairs; *pair; pair += 2)
        if (strcmp(*pair, name) == 0)
            return pair[1];
    return NULL;
}

TEST(typed_settings_win_over_defaults_and_bad_ones_are_reported)
{
    Diag diag = {0};
    const char *typed[] = {"key_jump", "s, lctrl", "key_dash", "Shfit", "key_strike", "S", NULL};
    Bindings read = bindings_from_settings(setting_of_pairs, typed, "settings.ini", &diag);
    assert_string_equal(bindings_setting_value(&read, BINDING_KEY, CONTROL_JUMP).text, "S LCtrl");
    assert_string_equal(bindings_setting_value(&read, BINDING_KEY, CONTROL_CROUCH).text, "Down");
    assert_string_equal(bindings_setting_value(&read, BINDING_KEY, CONTROL_DASH).text, "LShift RShift");
    assert_string_equal(bindings_setting_value(&read, BINDING_KEY, CONTROL_SPECIAL).text, "C Enter NumEnter");
    assert_reported(&diag, "'Shfit' in 'key_dash' is not the name");
    assert_reported(&diag, "'S' in 'key_strike' is bound twice");

    read = bindings_from_settings(setting_of_pairs, (const char *[]){"pad_jump", "Start", NULL}, "settings.ini", &diag);
    assert_int_equal(bindings_find(&read, BINDING_PAD, PAD_START), CONTROL_PAUSE);
    assert_reported(&diag, "the pad bindings leave a control with nothing");
    assert_int_equal(diag.errors, 0);
    diag_free(&diag);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        INPUT_TEST(a_press_and_release_between_ticks_counts_once),
        INPUT_TEST(a_button_is_held_until_its_last_key_is_up_and_repeats_do_not_press),
        INPUT_TEST(right_twice_quickly_spends_a_full_meter),
        INPUT_TEST(a_held_arrow_walks_in_a_clearing_and_does_nothing_after_it),
        INPUT_TEST(a_key_held_into_a_menu_or_into_a_new_run_does_nothing),
        INPUT_TEST(nothing_sticks_after_a_loss_of_focus),
        INPUT_TEST(what_is_held_through_a_pause_stays_held_until_it_is_let_go),
        INPUT_TEST(a_jump_or_a_crouch_that_is_let_go_in_a_pause_lasts_as_a_swipe_does),
        INPUT_TEST(an_interrupted_leap_keeps_its_way_until_it_lands_or_is_turned),
        INPUT_TEST(a_pad_is_still_heard_after_a_loss_of_focus),
        INPUT_TEST(escape_pauses_a_run_and_leaves_a_menu),
        INPUT_TEST(the_left_stick_crouches_walks_steers_and_works_menus),
        INPUT_TEST(a_trigger_presses_once_for_each_pull),
        INPUT_TEST(a_captured_key_can_be_bound_and_then_plays),
        INPUT_TEST(keys_are_shown_as_printed_and_stored_by_their_place),
        INPUT_TEST(any_rebinding_survives_the_settings),
        INPUT_TEST(typed_settings_win_over_defaults_and_bad_ones_are_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
