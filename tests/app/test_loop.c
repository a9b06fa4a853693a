/* The fixed-step loop. */
#include "driver.h"
#include "spy.h"

static double hero_y(const App *app)
{
    return app->run.state.hero.actor.y;
}

APP_TEST(speed_does_not_follow_the_refresh_rate)
{
    enum { SECONDS = 2 };
    Diag diag = {0};
    Script script = {0};
    assert_true(script_parse("script", "21 +jump\n61 -jump\n140 +crouch\n170 -crouch\n201 +jump\n", &script, &diag));
    driver->options.script = &script;
    App *app = driver_practise(driver, ROCK_CHUNK);
    Sim *sim = sim_new(app->resources.content);
    SimState expected = app->run.state;
    while (expected.tick < SECONDS * TICKS_PER_SECOND && sim_alive(&expected))
        sim_step(sim, &expected, script_command(&script, expected.tick), NULL);
    sim_free(sim);
    assert_true(sim_alive(&expected));

    static const int rates[] = {30, 60, 144, 240};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        flow_retry(app);
        for (int count = 0; count < SECONDS * rates[i]; count++)
            app_frame(app, 1.0 / rates[i]);
        assert_int_equal(app->run.state.tick, expected.tick);
        assert_int_equal(sim_hash(&app->run.state), sim_hash(&expected));
    }
    driver_close(driver);
    script_free(&script);
}

APP_TEST(a_stall_brings_no_fall_and_no_burst)
{
    App *app = driver_endless(driver, FLAT_CHUNK);
    play_for(app, 0.5);
    int tick = app->run.state.tick;
    double y = hero_y(app);
    app_frame(app, 5);
    assert_int_equal(app->run.state.tick, tick + 2);
    frame(app);
    assert_int_equal(app->run.state.tick, tick + 4);
    assert_true(app->run.state.hero.actor.grounded && hero_y(app) == y);
    app_frame(app, 0.2);
    assert_int_equal(app->run.state.tick, tick + 4 + 12);
}

APP_TEST(a_press_and_release_in_one_frame_shows_in_that_frame)
{
    App *app = driver_endless(driver, FLAT_CHUNK);
    frame(app);
    double ground = hero_y(app);
    key(SDL_SCANCODE_UP, true);
    key(SDL_SCANCODE_UP, false);
    app_frame(app, 1.0 / TICKS_PER_SECOND);
    assert_int_equal(count_events(app, EVENT_JUMP), 1);
    assert_true(hero_y(app) > ground);
    assert_true(app->run.owed_ticks > -0.01); /* so the picture is of that tick, not of the one before */
}

APP_TEST(a_press_waits_for_a_tick_and_counts_once)
{
    App *app = driver_endless(driver, FLAT_CHUNK);
    app_frame(app, 0.001);
    int tick = app->run.state.tick;
    key(SDL_SCANCODE_UP, true);
    key(SDL_SCANCODE_UP, false);
    app_frame(app, 0.001);
    assert_int_equal(app->run.state.tick, tick);
    int jumps = 0;
    for (int i = 0; i < 48; i++) {
        app_frame(app, 5.0 / TICKS_PER_SECOND);
        jumps += count_events(app, EVENT_JUMP);
    }
    assert_int_equal(jumps, 1);
}

APP_TEST(the_assist_slows_the_next_run_and_has_its_own_records)
{
    App *app = driver_endless(driver, ROCK_CHUNK);
    Settings settings = *store_settings(app->store);
    settings.assist = true;
    app_grant(app, (Request){REQUEST_SETTINGS, .settings = settings});
    assert_false(app->run.assist);
    flow_retry(app);
    play_for(app, 1);
    assert_int_equal(app->run.state.tick, 84);
    play_until_over(app);
    const Bests *bests = store_profile(app->store)->bests[true];
    assert_int_equal(bests[true].endless_score, app->run.state.tally.score);
    assert_int_equal(bests[false].endless_score, 0);
}

APP_TEST(drawing_a_circle_slows_the_clock_and_fires_the_special)
{
    enum { STEPS = 30 };
    App *app = driver_endless(driver, FLAT_CHUNK);
    app->run.state.tally.meter = app->resources.content->rules.tuning.meter.full;
    finger(app, SDL_FINGERDOWN, 190, 100);
    for (int i = 1; i <= STEPS; i++) {
        finger(app, SDL_FINGERMOTION, 160 + 30 * cos(2 * M_PI * i / STEPS), 100 + 30 * sin(2 * M_PI * i / STEPS));
        frame(app);
    }
    assert_in_range(app->run.state.tick, 2 * STEPS / 4, 2 * STEPS * 3 / 4);
    finger(app, SDL_FINGERUP, 190, 100);
    frame(app);
    assert_int_equal(app->run.state.hero.actor.action, ACTION_SPECIAL);
}

APP_TEST(a_paused_game_draws_nothing_until_it_is_touched)
{
    App *app = driver_endless(driver, FLAT_CHUNK);
    press(app, SDL_SCANCODE_ESCAPE);
    assert_page(app, "pause");
    int tick = app->run.state.tick;
    play_for(app, 1.5);
    int64_t drawn = app->clock.frame_count;
    play_for(app, 60);
    assert_int_equal(app->clock.frame_count, drawn);
    assert_int_equal(app->run.state.tick, tick);
    press(app, SDL_SCANCODE_ESCAPE);
    assert_page(app, "run");
    assert_int_equal(app->clock.frame_count, drawn + 1);
}

APP_TEST(a_resumed_run_gathers_speed_and_a_restarted_one_does_not)
{
    App *app = driver_endless(driver, FLAT_CHUNK);
    frame(app);
    press(app, SDL_SCANCODE_P);
    key(SDL_SCANCODE_P, true);
    play_for(app, 0.5);
    assert_in_range(app->run.state.tick, 15, 35);
    play_for(app, 0.6);
    int tick = app->run.state.tick;
    frame(app);
    assert_int_equal(app->run.state.tick, tick + 2);

    press(app, SDL_SCANCODE_ESCAPE);
    flow_retry(app);
    play_for(app, 0.5);
    assert_int_equal(app->run.state.tick, 60);
}

APP_TEST(a_hidden_title_neither_plays_nor_draws)
{
    App *app = driver_open(driver, FLAT_CHUNK, NULL);
    int64_t drawn = app->clock.frame_count;
    window_event(SDL_WINDOWEVENT_MINIMIZED);
    play_for(app, 10);
    assert_int_equal(app->clock.frame_count, drawn);
    assert_int_equal(app->run.state.tick, 0);
    window_event(SDL_WINDOWEVENT_RESTORED);
    frame(app);
    assert_int_equal(app->run.state.tick, 2);
}

/* Up to the frame in which the hero dies, on files that take many shares to encode. */
static App *die_in_real_time(Driver *driver)
{
    Buffer chunk = {0};
    while (chunk.size < REPLAY_SHARE_BYTES)
        buffer_format(&chunk, "; %70zu\n", chunk.size);
    buffer_format(&chunk, ROCK_CHUNK);
    for (char name[] = "res/chunks/a.chunk"; name[11] < 'a' + 2 * CHORES_MOST_SHARES; name[11]++)
        driver_write(driver, name, chunk.data);
    buffer_free(&chunk);
    App *app = driver_endless(driver, ROCK_CHUNK);
    app->clock.real = true;
    while (!sim_over(&app->run.state))
        assert_true(app_frame(app, 0.1) && app->run.state.tick < 60 * TICKS_PER_SECOND);
    return app;
}

static void assert_run_is_kept(Driver *driver, const Buffer *replay)
{
    Buffer kept = {0};
    assert_true(file_read(driver_path(driver, "data/replays/latest.replay"), REPLAY_MAX_BYTES, &kept, DIAG_IGNORED));
    assert_int_equal(kept.size, replay->size);
    assert_memory_equal(kept.data, replay->data, kept.size);
    buffer_free(&kept);
}

APP_TEST(a_save_is_spread_over_frames_and_the_result_waits_for_it)
{
    App *app = die_in_real_time(driver);
    Buffer replay = recorder_encode(app->run.recorder);
    key(SDL_SCANCODE_ESCAPE, true); /* there is nothing left to pause */
    key(SDL_SCANCODE_ESCAPE, false);
    window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    int frames = 0;
    for (; !app->run.closed; frames++) {
        frame(app);
        assert_true(is_on(app, "run") && frames < 200);
    }
    assert_true(frames >= 2);
    assert_run_is_kept(driver, &replay);
    key(SDL_SCANCODE_ESCAPE, true);
    frame(app);
    assert_page(app, "result");
    buffer_free(&replay);
}

APP_TEST(closing_in_the_middle_of_a_save_loses_nothing)
{
    App *app = die_in_real_time(driver);
    Buffer replay = recorder_encode(app->run.recorder);
    assert_true(run_is_closing(&app->run));
    driver_close(driver);
    assert_run_is_kept(driver, &replay);
    buffer_free(&replay);
}

APP_TEST(chores_give_way_to_a_few_late_frames_but_go_on_where_most_are_late)
{
    App *app = driver_endless(driver, FLAT_CHUNK);
    assert_int_equal(chores_do(app, 1), CHORES_MOST_SHARES);
    app->clock.real = true;
    for (int i = 0; i < 3; i++)
        assert_int_equal(chores_do(app, 1000), 0);
    for (int i = 0; i < 3; i++)
        assert_int_equal(chores_do(app, 1000), CHORES_MOST_SHARES);
    assert_int_equal(chores_do(app, 0.012), 1);
    assert_int_equal(chores_do(app, 1000), CHORES_MOST_SHARES);
    for (int i = 0; i < 6; i++)
        assert_int_equal(chores_do(app, 0.012), 1);
    assert_int_equal(chores_do(app, 1000), 0);
}

APP_TEST(the_result_has_its_letters_before_it_slides_in)
{
    App *app = driver_endless(driver, ROCK_CHUNK);
    while (chores_do(app, 0)) {
    }
    play_until_over(app);
    long made = spy_images_made;
    app->clock.real = true;
    for (int i = 0; ui_is_behind(app->resources.assets.ui); i++) /* which is longer than it would wait */
        assert_true(app_frame(app, 0.1) && i < 200);
    assert_true(spy_images_made - made > 60 && app->pages.open[app->pages.count - 1].top_s < result_page.delay_s);
    made = spy_images_made;
    for (int i = 0; i < 8; i++)
        frame(app);
    assert_shown(app, "Distance");
    assert_in_range(spy_images_made - made, 0, 15); /* the corners of boxes */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_CASE(a_save_is_spread_over_frames_and_the_result_waits_for_it),
        APP_CASE(closing_in_the_middle_of_a_save_loses_nothing),
        APP_CASE(chores_give_way_to_a_few_late_frames_but_go_on_where_most_are_late),
        APP_CASE(the_result_has_its_letters_before_it_slides_in),
        APP_CASE(speed_does_not_follow_the_refresh_rate),
        APP_CASE(a_stall_brings_no_fall_and_no_burst),
        APP_CASE(a_press_and_release_in_one_frame_shows_in_that_frame),
        APP_CASE(a_press_waits_for_a_tick_and_counts_once),
        APP_CASE(the_assist_slows_the_next_run_and_has_its_own_records),
        APP_CASE(drawing_a_circle_slows_the_clock_and_fires_the_special),
        APP_CASE(a_paused_game_draws_nothing_until_it_is_touched),
        APP_CASE(a_resumed_run_gathers_speed_and_a_restarted_one_does_not),
        APP_CASE(a_hidden_title_neither_plays_nor_draws),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
