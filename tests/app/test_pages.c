/* What the pages and the HUD say and do. */
#include <time.h>

#include "scurry/calendar.h"
#include "spy.h"
#include "visit.h"

static const RunSpec first_level = {1, .mode = MODE_JOURNEY, .level = 1};

static void take(const char *label)
{
    Menu menu = menu_on_top(app);
    for (int i = 0; i < menu.count; i++)
        if (menu.entries[i].look.label && strcmp(menu.entries[i].look.label, label) == 0) {
            take_button(app, i);
            return;
        }
    fail_msg("there is no button '%s'", label);
}

static void set_assist(bool on)
{
    Request request = {REQUEST_SETTINGS, .settings = *store_settings(app->store)};
    request.settings.assist = on;
    app_grant(app, request);
}

TEST(a_daily_that_is_tried_again_is_todays_unless_its_day_was_named)
{
    const RunSpec past = {20200101, .mode = MODE_DAILY}; /* as if the game had been left open since */
    uint64_t today = calendar_day(time(NULL));
    for (int named = 0; named < 2; named++) {
        driver->options.seed_named = named;
        app = driver_open(driver, ROCK_CHUNK, &past);
        run_out();
        take("Retry");
        assert_int_equal(app->run.state.spec.mode, MODE_DAILY);
        assert_true(named ? app->run.state.spec.seed == past.seed : app->run.state.spec.seed >= today);
    }
    flow_leave(app);
    app_grant(app, (Request){REQUEST_RACE, REPLAY_LATEST});
    flow_retry(app);
    assert_int_equal(app->run.state.spec.seed, past.seed);
}

TEST(a_clearing_is_practised_with_its_hearts_on_show)
{
    app = driver_practise(driver, "[chunk]\nkind = clearing\n[map]\n...............w....\n####################\n");
    assert_true(app->run.state.hero.actor.life > 1);
    assert_int_equal(icons_shown(app, ICON_HEART), app->run.state.hero.actor.life);
    app->run.state.hero.actor.life = 1;
    assert_int_equal(icons_shown(app, ICON_HEART_EMPTY), app->run.full_hearts - 1);
}

TEST(the_coin_goal_is_on_the_hud_and_is_ticked_on_a_lost_level)
{
    driver_write(driver, "res/levels/01-hills.level",
                 "[level]\nname = Pit\nspeed = 340\ncoin_goal = 2\nchunks = only\n");
    app = driver_open(driver, "[map]\n..oo....................\n######............######\n", &first_level);
    assert_shown(app, "/2");
    assert_int_equal(icons_shown(app, ICON_STAR), 0);
    while (app->run.state.tally.coins < 2)
        play_for(app, 0.1);
    assert_int_equal(icons_shown(app, ICON_STAR), 1);
    run_out();
    assert_false(app->run.state.finished);
    assert_int_equal(icons_shown(app, ICON_TICK), 1);
    assert_int_equal(icons_shown(app, ICON_CROSS), 2);
}

TEST(stars_show_with_the_assist_on_or_off)
{
    store_finish_run(app->store, &(RunRecord){{COURSE_LEVEL, 1}, 100, .stars = 3}, NULL, &diag);
    store_finish_run(app->store, &(RunRecord){{COURSE_LEVEL, 2, true}, 100, .stars = 2}, NULL, &diag);
    take("Journey");
    for (int assist = 0; assist < 2; assist++) {
        set_assist(assist);
        play_for(app, 0.3);
        assert_shown(app, "5/45");
        assert_int_equal(icons_shown(app, ICON_SNAIL), 1);
    }
}

TEST(a_levels_pause_leads_to_the_levels)
{
    flow_play(app, first_level);
    press(app, SDL_SCANCODE_ESCAPE);
    take("Levels");
    assert_page(app, "levels");
}

TEST(the_arrows_are_named_for_the_trail_and_other_keys_for_a_clearing)
{
    play_for(app, 0.3);
    assert_shown(app, "Crouch");
    assert_shown(app, "Special");
    BindingText name;
    Context context = app_context(app);
    assert_string_equal(control_hint(&context, CONTROL_DODGE, &name).name, "Left");
    assert_string_equal(control_hint(&context, CONTROL_DASH, &name).name, "Right");
    Hint special = control_hint(&context, CONTROL_SPECIAL, &name);
    assert_true(special.twice && strcmp(special.name, "Right") == 0);
    flow_play(app, (RunSpec){1, .mode = MODE_JOURNEY, .level = 99});
    while (!sim_in_clearing(app->run.content, &app->run.state))
        play_for(app, 0.1);
    assert_string_equal(control_hint(&context, CONTROL_SPECIAL, &name).name, "C");
}

TEST(space_pauses_a_replay_after_the_seek_bar_was_used)
{
    take("Play");
    run_out();
    take("Replay");
    tap(app, menu_on_top(app).entries[4].track);
    assert_true(app->run.state.tick > TICKS_PER_SECOND);
    press(app, SDL_SCANCODE_SPACE);
    assert_true(pages_clock(&app->pages, app_context(app)) == 0);
}

TEST(rebinding_names_every_key_that_loses_its_job)
{
    extern const Page controls_page;
    app_open_page(app, &controls_page, NULL);
    play_on(app);
    press(app, SDL_SCANCODE_S);
    assert_notice(app, "S was for crouch, which is now on Down.");
    assert_notice(app, "Space is no longer for jump");
}

TEST(a_skin_is_announced_once)
{
    driver_write(driver, "res/missions.ini",
                 "[hop]\ntext = Hop\ncount = jumps\ngoal = 1\nunlocks = ember\n"
                 "[hops]\ntext = Hop twice\ncount = jumps\ngoal = 2\nunlocks = ember\n");
    app = driver_endless(driver, ROCK_CHUNK);
    press(app, SDL_SCANCODE_UP);
    assert_string_equal(hud_of(app)->banner.title, "New skin!");
    run_out();
    assert_notice(app, "New skin: Ember!");
    flow_retry(app);
    for (int i = 0; i < 2; i++) {
        press(app, SDL_SCANCODE_UP);
        play_for(app, 1);
    }
    run_out();
    assert_true(store_has(app->store, MARK_MISSION_DONE, "hops") && !app->run.new_skins);
}

TEST(smashed_is_one_count_of_rocks)
{
    driver_write(driver, "res/missions.ini", "[smash]\ntext = Smash\ncount = smashes\ngoal = 99\n");
    driver_write(driver, "res/levels/01-hills.level", "[level]\nname = Rock\nspeed = 340\nchunks = only\n");
    app = driver_open(driver, ROCK_CHUNK, &first_level);
    app->run.state.tally.smashed = 71;
    app->run.state.tally.felled = 12;
    run_out();
    assert_int_equal(app->run.state.tally.hearts_lost, 1); /* to the rock, which is no smash */
    assert_shown(app, "71");
    assert_int_equal(store_mission_progress(app->store, "smash"), 71);
    assert_int_equal(store_profile(app->store)->totals.smashed, 71);
}

static void swipe_across(Rect area, double way)
{
    double x = rect_mid_x(area), y = rect_mid_y(area);
    touch(SDL_FINGERDOWN, x - 45 * way, y);
    for (int step = -2; step <= 3; step++)
        touch(SDL_FINGERMOTION, x + 15 * step * way, y);
    touch(SDL_FINGERUP, x + 45 * way, y);
    play_for(app, 0.4);
}

TEST(a_swipe_turns_sheets_and_takes_nothing_that_it_began_on)
{
    canvas_resize(app->window.canvas, 390, 844);
    for (int i = 0; i < 7; i++)
        workshop_new_chunk(app->workshop, app->resources.content);
    app_grant(app, (Request){REQUEST_EDIT});
    play_for(app, 0.3);
    Menu menu = menu_on_top(app);
    swipe_across(menu.entries[menu.count - 6].area, -1);
    assert_page(app, "workshop");
    assert_shown(app, "2/2");
    app_grant(app, (Request){REQUEST_LEAVE, .page = &levels_page});
    play_for(app, 0.3);
    int first = menu_on_top(app).entries[1].value;
    swipe_across(app->safe, -1);
    assert_true(menu_on_top(app).entries[2].value > first + 1);
    swipe_across(app->safe, 1);
    assert_int_equal(menu_on_top(app).entries[1].value, first);
}

TEST(the_hud_makes_no_texture_in_10000_steady_frames)
{
    flow_play(app, (RunSpec){1});
    play_for(app, 3.5);
    long made = 0;
    for (int frame = 0; frame < 10000; frame++) {
        Tally *tally = &app->run.state.tally;
        *tally = (Tally){7 * (int64_t)frame, frame, frame / 3,
                         .meter = 1 + frame % (app->resources.content->rules.tuning.meter.full - 1)};
        app->run.events = (EventList){{{EVENT_COIN}, {EVENT_GEM, .points = 25}}, frame % 20 ? 0 : 2};
        app->clock.elapsed_s = 1.0 / 60;
        pages_update(&app->pages, app_context(app));
        pages_draw(&app->pages, app_context(app));
        if (frame == 20) /* by now the meter has shown some filling */
            made = spy_images_made;
    }
    assert_int_equal(spy_images_made, made);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        VISIT(a_daily_that_is_tried_again_is_todays_unless_its_day_was_named),
        VISIT(a_clearing_is_practised_with_its_hearts_on_show),
        VISIT(the_coin_goal_is_on_the_hud_and_is_ticked_on_a_lost_level),
        VISIT(stars_show_with_the_assist_on_or_off),
        VISIT(a_levels_pause_leads_to_the_levels),
        VISIT(the_arrows_are_named_for_the_trail_and_other_keys_for_a_clearing),
        VISIT(space_pauses_a_replay_after_the_seek_bar_was_used),
        VISIT(rebinding_names_every_key_that_loses_its_job),
        VISIT(a_skin_is_announced_once),
        VISIT(smashed_is_one_count_of_rocks),
        VISIT(a_swipe_turns_sheets_and_takes_nothing_that_it_began_on),
        VISIT(the_hud_makes_no_texture_in_10000_steady_frames),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
