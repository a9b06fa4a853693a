/* From SDL's events to what the hero and the pages do. */
#include "driver.h"

static const Actor *hero(const App *app)
{
    return &app->run.state.hero.actor;
}

APP_TEST(a_held_key_does_not_skip_the_result)
{
    App *app = driver_endless(driver, ROCK_CHUNK);
    key(SDL_SCANCODE_RETURN, true);
    play_until_over(app);
    key(SDL_SCANCODE_UP, true); /* a jump that came too late */
    for (int i = 0; i < 90; i++) {
        key_repeat(SDL_SCANCODE_UP);
        key_repeat(SDL_SCANCODE_RETURN);
        frame(app);
        assert_page(app, "result");
    }
}

APP_TEST(a_press_half_a_second_after_death_starts_a_run_and_no_jump)
{
    App *app = driver_endless(driver, ROCK_CHUNK);
    play_until_over(app);
    play_for(app, 0.45);
    assert_page(app, "result");
    key(SDL_SCANCODE_UP, true);
    play_for(app, 0.05);
    assert_page(app, "run");
    assert_int_equal(app->run.state.tick, 6);
    assert_true(hero(app)->grounded);
}

static void mash(App *app, int count)
{
    Menu menu = menu_on_top(app);
    Rect target = menu.count ? menu.entries[count % menu.count].area : (Rect){500, 200, 2, 2};
    if (count % 3)
        tap(app, target);
    else
        press(app, count % 2 ? SDL_SCANCODE_UP : SDL_SCANCODE_SPACE);
}

/* Three seconds of it, and then one press after a beat. */
static void assert_deaf_to_mashing(App *app, const char *page, double gap_s)
{
    for (int count = 0; count * gap_s < 3; count++) {
        play_for(app, gap_s);
        mash(app, count);
        assert_page(app, page);
        assert_int_equal(menu_on_top(app).entries[menu_on_top(app).focus].preferred, true);
    }
    play_for(app, 0.65);
    press(app, SDL_SCANCODE_UP);
    assert_page(app, "run");
}

APP_TEST(mashing_never_acts_on_a_page_that_opened_by_itself)
{
    static const double gaps_s[] = {0.1, 0.3, 0.5};
    App *app = driver_endless(driver, ROCK_CHUNK);
    for (int i = 0; i < COUNT_OF(gaps_s); i++) {
        press(app, SDL_SCANCODE_X);
        window_event(SDL_WINDOWEVENT_FOCUS_LOST);
        assert_deaf_to_mashing(app, "pause", gaps_s[i]);
        while (is_on(app, "run")) {
            key(SDL_SCANCODE_Q, true);
            key(SDL_SCANCODE_Q, false);
            play_for(app, 0.05);
        }
        assert_deaf_to_mashing(app, "result", gaps_s[i] - 0.05);
    }
}

APP_TEST(an_arrow_held_into_a_pause_does_not_move_its_focus)
{
    App *app = driver_endless(driver, FLAT_CHUNK);
    key(SDL_SCANCODE_LEFT, true);
    press(app, SDL_SCANCODE_ESCAPE);
    int focus = menu_on_top(app).focus;
    key_repeat(SDL_SCANCODE_LEFT);
    frame(app);
    assert_int_equal(menu_on_top(app).focus, focus);
    key(SDL_SCANCODE_LEFT, true);
    frame(app);
    key_repeat(SDL_SCANCODE_LEFT);
    frame(app);
    assert_int_equal(menu_on_top(app).focus, focus - 2);
}

APP_TEST(a_swipe_begun_at_the_moment_of_death_does_not_retry)
{
    App *app = driver_endless(driver, ROCK_CHUNK);
    play_until_over(app);
    finger(app, SDL_FINGERDOWN, 10, 100);
    play_for(app, 0.7);
    finger(app, SDL_FINGERMOTION, 10, 60);
    finger(app, SDL_FINGERUP, 10, 60);
    frame(app);
    assert_page(app, "result");
    tap(app, (Rect){10, 100, 2, 2});
    assert_page(app, "run");
}

APP_TEST(losing_focus_pauses_and_a_held_crouch_ends_as_a_swiped_one)
{
    App *app = driver_endless(driver, FLAT_CHUNK);
    key(SDL_SCANCODE_DOWN, true);
    play_for(app, 0.7);
    assert_int_equal(hero(app)->action, ACTION_CROUCH);
    window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    frame(app);
    assert_page(app, "pause");
    window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    press(app, SDL_SCANCODE_RETURN);
    play_for(app, 0.5);
    assert_page(app, "run");
    assert_int_equal(hero(app)->action, ACTION_CROUCH);
    play_for(app, 0.7);
    assert_int_equal(hero(app)->action, ACTION_NONE);
}

APP_TEST(the_w_key_jumps_on_a_cyrillic_layout)
{
    App *app = driver_endless(driver, FLAT_CHUNK);
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_W, .sym = 0x446}}});
    frame(app);
    assert_int_equal(count_events(app, EVENT_JUMP), 1);
}

APP_TEST(escape_is_where_the_system_has_put_it)
{
    App *app = driver_endless(driver, FLAT_CHUNK);
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_ESCAPE, SDLK_CAPSLOCK}}});
    frame(app);
    assert_page(app, "run");
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE}}});
    frame(app);
    assert_page(app, "pause");
}

APP_TEST(a_swipe_jumps_before_the_lift_though_it_starts_with_a_hook)
{
    static const double path[][2] = {{162, 121}, {163, 119}, {162, 112}, {161, 100}, {160, 85}};
    App *app = driver_endless(driver, FLAT_CHUNK);
    finger(app, SDL_FINGERDOWN, 160, 120);
    int jumps = 0;
    for (int i = 0; i < COUNT_OF(path); i++) {
        finger(app, SDL_FINGERMOTION, path[i][0], path[i][1]);
        frame(app);
        jumps += count_events(app, EVENT_JUMP);
        assert_int_equal(hero(app)->action, ACTION_NONE);
    }
    assert_int_equal(jumps, 1);
}

APP_TEST(only_a_tap_on_the_meter_fires_the_special)
{
    App *app = driver_endless(driver, FLAT_CHUNK);
    app->run.state.tally.meter = app->resources.content->rules.tuning.meter.full;
    tap(app, (Rect){300, 200, 2, 2});
    play_for(app, 0.8);
    assert_true(sim_meter_full(app->resources.content, &app->run.state));
    tap(app, hud_meter_area(app->safe));
    assert_int_equal(hero(app)->action, ACTION_SPECIAL);
}

/* The echo comes late here, when a second command would be a second jump. */
APP_TEST(a_finger_and_its_mouse_echo_are_one_command)
{
    App *app = driver_endless(driver, FLAT_CHUNK);
    finger(app, SDL_FINGERDOWN, 160, 120);
    mouse(SDL_MOUSEBUTTONDOWN, SDL_TOUCH_MOUSEID, 160, 120);
    finger(app, SDL_FINGERMOTION, 160, 80);
    finger(app, SDL_FINGERUP, 160, 80);
    frame(app);
    assert_int_equal(count_events(app, EVENT_JUMP), 1);
    play_for(app, 1);
    mouse(SDL_MOUSEMOTION, SDL_TOUCH_MOUSEID, 160, 80);
    mouse(SDL_MOUSEBUTTONUP, SDL_TOUCH_MOUSEID, 160, 80);
    frame(app);
    assert_true(hero(app)->grounded);
    assert_int_equal(input_device(app->resources.input), DEVICE_TOUCH);
}

/* The dummy display has no density of its own, so each frame is told one. */
static void dense_frame(App *app, double ratio)
{
    app->window.pixel_ratio = ratio;
    app->window.px_per_mm = 4 * ratio;
    frame(app);
}

APP_TEST(a_stroke_means_the_same_at_any_density_and_shape)
{
    static const struct {
        int width, height;
        double ratio;
    } displays[] = {{320, 180, 1}, {640, 360, 2}, {700, 180, 1}, {640, 720, 2}};
    for (int i = 0; i < COUNT_OF(displays); i++) {
        double ratio = displays[i].ratio;
        driver->options.width = displays[i].width;
        driver->options.height = displays[i].height;
        App *app = driver_endless(driver, FLAT_CHUNK);
        dense_frame(app, ratio);
        mouse(SDL_MOUSEBUTTONDOWN, 0, 160, 150);
        int travel = 0;
        while (hero(app)->grounded && travel < 60) {
            travel += 3;
            mouse(SDL_MOUSEMOTION, 0, 160, 150 - travel);
            dense_frame(app, ratio);
        }
        assert_int_equal(travel, 21); /* the first point past 5 mm */
        mouse(SDL_MOUSEBUTTONUP, 0, 160, 150 - travel);

        Rect pause = hud_pause_area(app->safe);
        double points = ui_scale(app->resources.assets.ui) / ratio;
        mouse(SDL_MOUSEBUTTONDOWN, 0, (pause.x + pause.width / 2) * points, (pause.y + pause.height / 2) * points);
        dense_frame(app, ratio);
        assert_page(app, "pause");
    }
}

APP_TEST(unplugging_a_pad_pauses_and_plugging_it_in_again_works)
{
    App *app = driver_endless(driver, FLAT_CHUNK);
    SDL_Joystick *pad = pad_plug(app);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_PRESSED);
    play_for(app, 1);
    assert_int_equal(hero(app)->action, ACTION_CROUCH);
    pad_unplug(app, pad);
    assert_page(app, "pause");

    pad = pad_plug(app);
    pad_press(app, pad, SDL_CONTROLLER_BUTTON_START);
    assert_page(app, "run");
    assert_int_equal(hero(app)->action, ACTION_CROUCH);
    play_for(app, 1.2);
    assert_int_equal(hero(app)->action, ACTION_NONE);
    pad_press(app, pad, SDL_CONTROLLER_BUTTON_A);
    assert_false(hero(app)->grounded);
    pad_unplug(app, pad);
}

APP_TEST(a_seed_can_be_typed_on_the_title)
{
    App *app = driver_open(driver, FLAT_CHUNK, NULL);
    assert_false(SDL_IsTextInputActive());
    press(app, SDL_SCANCODE_KP_4);
    frame(app);
    press(app, SDL_SCANCODE_2);
    press(app, SDL_SCANCODE_0);
    press(app, SDL_SCANCODE_KP_9);
    frame(app);
    press(app, SDL_SCANCODE_BACKSPACE);
    press(app, SDL_SCANCODE_RETURN);
    frame(app);
    assert_page(app, "run");
    assert_int_equal(app->run.state.spec.seed, 420);
    assert_false(SDL_IsTextInputActive());
}

APP_TEST(a_seed_can_be_pasted_on_the_title)
{
    App *app = driver_open(driver, FLAT_CHUNK, NULL);
    SDL_SetClipboardText(" 9007199254740991\n");
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_V, .mod = KMOD_LCTRL}}});
    frame(app);
    press(app, SDL_SCANCODE_RETURN);
    assert_page(app, "run");
    assert_int_equal(app->run.state.spec.seed, SEED_MAX);
}

APP_TEST(the_picture_follows_a_resize_and_fullscreen)
{
    App *app = driver_endless(driver, FLAT_CHUNK);
    SDL_SetWindowSize(app->window.sdl, 401, 333);
    frame(app);
    assert_true(app->view.window.width == 401 && app->view.window.height == 333);
    press(app, SDL_SCANCODE_F11);
    assert_true(store_settings(app->store)->fullscreen);
    assert_true(SDL_GetWindowFlags(app->window.sdl) & SDL_WINDOW_FULLSCREEN);
    press(app, SDL_SCANCODE_F11);
    assert_false(store_settings(app->store)->fullscreen);
    assert_false(SDL_GetWindowFlags(app->window.sdl) & SDL_WINDOW_FULLSCREEN);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_CASE(a_held_key_does_not_skip_the_result),
        APP_CASE(a_press_half_a_second_after_death_starts_a_run_and_no_jump),
        APP_CASE(a_swipe_begun_at_the_moment_of_death_does_not_retry),
        APP_CASE(mashing_never_acts_on_a_page_that_opened_by_itself),
        APP_CASE(an_arrow_held_into_a_pause_does_not_move_its_focus),
        APP_CASE(losing_focus_pauses_and_a_held_crouch_ends_as_a_swiped_one),
        APP_CASE(the_w_key_jumps_on_a_cyrillic_layout),
        APP_CASE(escape_is_where_the_system_has_put_it),
        APP_CASE(a_swipe_jumps_before_the_lift_though_it_starts_with_a_hook),
        APP_CASE(only_a_tap_on_the_meter_fires_the_special),
        APP_CASE(a_finger_and_its_mouse_echo_are_one_command),
        APP_CASE(a_stroke_means_the_same_at_any_density_and_shape),
        APP_CASE(unplugging_a_pad_pauses_and_plugging_it_in_again_works),
        APP_CASE(a_seed_can_be_typed_on_the_title),
        APP_CASE(a_seed_can_be_pasted_on_the_title),
        APP_CASE(the_picture_follows_a_resize_and_fullscreen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
