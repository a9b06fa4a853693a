/* What the player sees of skill: the multiplier and the feats, the death shown again, the advice, and the drill. */
#include "driver.h"
#include "spy.h"

#define GROUND "########################################\n"
#define FAR_ROCK "[map]\n....................R...................\n" GROUND
#define COIN_LINES "[map]\n..oooooo...oooooo...oooooo...oooooo.....R...\n####" GROUND

static App *lose(Driver *driver)
{
    App *app = driver_endless(driver, FAR_ROCK);
    play_until_over(app);
    play_for(app, 1);
    assert_page(app, "result");
    return app;
}

static Rect button(const App *app, const char *label)
{
    Menu menu = menu_on_top(app);
    for (int i = 0; i < menu.count; i++)
        if (menu.entries[i].look.label && strcmp(menu.entries[i].look.label, label) == 0)
            return menu.entries[i].area;
    fail_msg("there is no button '%s'", label);
    return (Rect){0};
}

static void set_reduced_motion(App *app, bool on)
{
    Settings settings = *store_settings(app->store);
    settings.reduced_motion = on;
    app_grant(app, (Request){REQUEST_SETTINGS, .settings = settings});
}

APP_TEST(the_death_is_in_the_open_in_every_shape_of_window)
{
    static const int sizes[][2] = {{640, 360}, {844, 390}, {512, 384}, {360, 640}, {390, 844}};
    App *app = lose(driver);
    for (int i = 0; i < 2 * COUNT_OF(sizes); i++) {
        canvas_resize(app->window.canvas, sizes[i / 2][0], sizes[i / 2][1]);
        set_reduced_motion(app, i % 2);
        do
            frame(app);
        while (app->run.rerun.showing && sim_alive(&app->run.rerun.state));
        frame(app);
        double x = 0, y = 0, scale = ui_scale(app->resources.assets.ui);
        rerun_place(&app->run.rerun, app->run.content, &x, &y);
        assert_true(rect_holds(rect_inset(menu_on_top(app).stage, 20), viewport_x(&app->view, x) / scale,
                               viewport_y(&app->view, y) / scale));
    }
}

APP_TEST(the_end_is_shown_again_and_again_and_the_run_stays_as_it_was)
{
    App *app = lose(driver);
    uint64_t hash = sim_hash(&app->run.state);
    assert_shown(app, "Jump before the rock");
    int rounds = 0, deaths = 0;
    for (int i = 0; i < 60 * 9; i++) {
        const Rerun *rerun = &app->run.rerun;
        frame(app);
        rounds += rerun->cut;
        for (int k = 0; k < rerun->events.count; k++)
            deaths += rerun->events.items[k].kind == EVENT_DEATH && sim_hash(&rerun->state) == hash;
    }
    assert_true(rounds >= 2 && deaths >= 2);
    assert_true(sim_hash(&app->run.state) == hash);
    set_reduced_motion(app, true);
    play_for(app, 2);
    assert_false(app->run.rerun.showing);
    press(app, SDL_SCANCODE_UP);
    assert_page(app, "run");
    assert_null(app->run.rerun.rescue);
}

static void assert_drilling(App *app, const SimState *end)
{
    RunSpec spec = app->run.state.spec;
    assert_page(app, "run");
    assert_true(app->run.drill && app->run.unranked && spec.mode == MODE_PRACTICE && spec.loop);
    assert_int_equal(spec.chunk, end->stretches[STRETCH_HERE].chunk);
    assert_true(spec.speed_px_s == end->stretches[STRETCH_HERE].speed_px_s);
    assert_shown(app, "Practise this stretch");
}

static void assert_real(const App *app, const SimState *end)
{
    assert_page(app, "run");
    assert_true(!app->run.drill && !app->run.unranked);
    assert_memory_equal(&app->run.state.spec, &end->spec, sizeof end->spec);
}

APP_TEST(a_finger_goes_to_the_drill_and_back)
{
    App *app = lose(driver);
    SimState end = app->run.state;
    tap(app, button(app, "Practise"));
    assert_drilling(app, &end);
    play_until_over(app);
    play_for(app, 1);
    assert_shown(app, "Jump before the rock");
    tap(app, button(app, "Try again"));
    assert_drilling(app, &end);
    tap(app, hud_pause_area(app->safe));
    play_for(app, 0.7);
    tap(app, button(app, "Real run"));
    assert_real(app, &end);
}

APP_TEST(so_do_the_arrow_keys_and_a_pad)
{
    App *app = lose(driver);
    SimState end = app->run.state;
    for (int i = 0; i < 3; i++)
        press(app, SDL_SCANCODE_LEFT);
    press(app, SDL_SCANCODE_UP);
    assert_drilling(app, &end);
    play_until_over(app);
    play_for(app, 1);
    SDL_Joystick *pad = pad_plug(app);
    pad_press(app, pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    pad_press(app, pad, SDL_CONTROLLER_BUTTON_A);
    assert_real(app, &end);
    play_until_over(app);
    play_for(app, 1);
    for (int i = 0; i < 3; i++)
        pad_press(app, pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    pad_press(app, pad, SDL_CONTROLLER_BUTTON_A);
    assert_drilling(app, &end);
    pad_unplug(app, pad);
}

APP_TEST(a_drill_goes_round_in_its_biome_and_counts_its_laps)
{
    App *app = lose(driver);
    app->options.autopilot = true;
    strcpy(app->biome, "snow");
    app_grant(app, (Request){REQUEST_DRILL});
    while (app->run.state.stretches[STRETCH_HERE].serial < 2)
        frame(app);
    assert_shown(app, "Cleared 2 in a row");
    assert_string_equal(app->biome, "snow");
}

static void play_until(App *app, EventKind kind)
{
    do {
        assert_false(sim_over(&app->run.state));
        frame(app);
    } while (!count_events(app, kind));
}

static App *run_coin_lines(Driver *driver)
{
    static char overlay[4096];
    driver_write(driver, "lines.ini", "[skill]\ncoin_line = 35\n");
    snprintf(overlay, sizeof overlay, "%s", driver_path(driver, "lines.ini"));
    driver->options.tuning = overlay;
    return driver_endless(driver, COIN_LINES);
}

APP_TEST(feats_are_named_and_the_multiplier_rises_and_is_lost)
{
    App *app = run_coin_lines(driver);
    app->run.state.hero.actor.life = 2;
    assert_shown(app, "×1");
    assert_int_equal(icons_shown(app, ICON_HEART), 2);
    play_until(app, EVENT_FEAT);
    assert_shown(app, "Whole line!");
    play_until(app, EVENT_MULTIPLIER);
    assert_shown(app, "×2");
    play_until(app, EVENT_HURT);
    assert_shown(app, "×1");
    assert_true(hud_of(app)->skill.loss_s > 0 && hud_of(app)->skill.lost == 2);
    assert_int_equal(icons_shown(app, ICON_HEART_EMPTY), 1);
}

APP_TEST(the_result_and_the_viewer_show_them_too)
{
    App *app = run_coin_lines(driver);
    play_until_over(app);
    play_for(app, 1);
    assert_shown(app, "Feats");
    assert_shown(app, "×2");
    app_grant(app, (Request){REQUEST_WATCH, REPLAY_OF_THIS_RUN});
    play_until(app, EVENT_MULTIPLIER);
    assert_shown(app, "Whole line!");
    assert_shown(app, "×2");
}

static void refuse_skill(void *unused, Rect area, const char *text, bool cut)
{
    (void)unused, (void)area, (void)cut;
    if (strstr(text, "×") == text || strcmp(text, "Feats") == 0 || strcmp(text, "Whole line!") == 0)
        fail_msg("'%s' is shown", text);
}

APP_TEST(files_with_no_multiplier_show_none_of_it)
{
    driver_write(driver, "plain.ini", "[skill]\nmost = 0\n");
    char *tuning = mem_string(driver_path(driver, "plain.ini"));
    driver->options.tuning = tuning;
    App *app = driver_endless(driver, COIN_LINES);
    spy_on_text(refuse_skill, NULL);
    play_until_over(app);
    play_for(app, 1);
    spy_on_text(NULL, NULL);
    assert_shown(app, "Smashed");
    driver_close(driver);
    free(tuning);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_CASE(the_death_is_in_the_open_in_every_shape_of_window),
        APP_CASE(the_end_is_shown_again_and_again_and_the_run_stays_as_it_was),
        APP_CASE(a_finger_goes_to_the_drill_and_back),
        APP_CASE(so_do_the_arrow_keys_and_a_pad),
        APP_CASE(a_drill_goes_round_in_its_biome_and_counts_its_laps),
        APP_CASE(feats_are_named_and_the_multiplier_rises_and_is_lost),
        APP_CASE(the_result_and_the_viewer_show_them_too),
        APP_CASE(files_with_no_multiplier_show_none_of_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
