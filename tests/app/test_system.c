/* Drops, the clipboard, fullscreen, and other copies of the game. */
#include "driver.h"
#include "scurry/file.h"

static const Entry *find(const Menu *menu, const char *label)
{
    for (const Entry *entry = menu->entries; entry < menu->entries + menu->count; entry++)
        if (text_is(entry->look.label ? entry->look.label : entry->opens ? entry->opens->name : "", label))
            return entry;
    fail_msg("there is no button '%s'", label);
    return menu->entries;
}

static void choose(App *app, const char *label)
{
    play_for(app, 1.5);
    Menu menu = menu_on_top(app);
    tap(app, find(&menu, label)->area);
    frame(app);
}

static FileList shared_files(const Driver *driver)
{
    Diag diag = {0};
    FileList files = {0};
    assert_true(file_list(driver_path(driver, "data/shared"), "", &files, &diag));
    return files;
}

static void drop(const char *path)
{
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
}

APP_TEST(a_run_is_shared_once_and_its_two_files_are_dropped_together)
{
    App *app = driver_endless(driver, ROCK_CHUNK);
    play_until_over(app);
    choose(app, "Share");
    for (int i = 0; i < 2; i++) {
        choose(app, "Picture");
        choose(app, "Replay file");
    }
    FileList files = shared_files(driver);
    assert_int_equal(files.count, 2);
    for (int first = 0; first < 2; first++) {
        app = driver_open(driver, ROCK_CHUNK, NULL);
        drop(files.paths[first]);
        drop(files.paths[!first]);
        frame(app);
        assert_non_null(app->run.ghost);
        assert_int_equal(app->notices.count, 0);
    }
    drop(files.paths[0]);
    frame(app);
    assert_notice(app, "this is a picture");
    drop(files.paths[1]);
    drop(files.paths[1]);
    frame(app);
    assert_notice(app, "one replay is raced at a time");
    file_list_free(&files);
}

APP_TEST(the_paste_button_reads_the_clipboard)
{
    App *app = driver_open(driver, FLAT_CHUNK, NULL);
    SDL_SetClipboardText("");
    choose(app, "Seed");
    choose(app, "Paste");
    assert_shown(app, "There is nothing to paste");
    SDL_SetClipboardText("4242");
    choose(app, "Paste");
    choose(app, "Play");
    assert_int_equal(app->run.state.spec.seed, 4242);
}

APP_TEST(the_fullscreen_switch_shows_the_window_as_it_is)
{
    App *app = driver_open(driver, FLAT_CHUNK, NULL);
    choose(app, "options");
    choose(app, "Fullscreen");
    Menu menu = menu_on_top(app);
    assert_true(find(&menu, "Fullscreen")->level > 0);
    SDL_SetWindowFullscreen(app->window.sdl, 0);
    frame(app);
    menu = menu_on_top(app);
    assert_true(find(&menu, "Fullscreen")->level == 0);
    choose(app, "Fullscreen");
    assert_true(SDL_GetWindowFlags(app->window.sdl) & SDL_WINDOW_FULLSCREEN);
}

APP_TEST(a_run_that_was_kept_on_the_way_counts_once_and_keeps_its_news)
{
    App *app = driver_endless(driver, ROCK_CHUNK);
    Diag diag = {0};
    RunRecord best = {{COURSE_SEED, 1, .multiplied = true}, STORE_WORTHY_SCORE, .distance_m = STORE_WORTHY_DISTANCE_M};
    store_finish_run(app->store, &best, NULL, &diag);
    app->run.state.tally.score = best.score + 1;
    app->run.state.tally.distance_m = best.distance_m + 1;
    while (!sim_over(&app->run.state)) {
        run_keep(&app->run, app->store, &diag);
        frame(app);
    }
    const Profile *profile = store_profile(app->store);
    assert_true(app->run.news.best_score && app->run.news.best_distance);
    assert_int_equal(profile->totals.runs, 2);
    assert_int_equal(profile->totals.ticks, app->run.state.tick);
    assert_int_equal(profile->recent[1].score, app->run.state.tally.score);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_CASE(a_run_is_shared_once_and_its_two_files_are_dropped_together),
        APP_CASE(the_paste_button_reads_the_clipboard),
        APP_CASE(the_fullscreen_switch_shows_the_window_as_it_is),
        APP_CASE(a_run_that_was_kept_on_the_way_counts_once_and_keeps_its_news),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
