/* A run's life: records, ghosts, the demo and the viewer. */
#include <stdlib.h>
#include <time.h>

#include "driver.h"
#include "scurry/calendar.h"

/* As another copy of the game would find it now. */
static Profile on_disk(const Driver *driver)
{
    Diag diag = {0};
    Store *store = store_open(driver->data, &diag);
    Profile profile = *store_profile(store);
    store_free(store);
    assert_int_equal(diag.count, 0);
    return profile;
}

static void drop(App *app, const char *path)
{
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
    frame(app);
}

/* With enough for a best that the next run has to beat. */
static void end_worthily(App *app)
{
    app->run.state.tally.score += STORE_WORTHY_SCORE;
    app->run.state.tally.distance_m += STORE_WORTHY_DISTANCE_M;
    play_until_over(app);
}

APP_TEST(a_first_run_with_no_press_is_no_new_best_and_none_to_beat)
{
    App *app = driver_endless(driver, ROCK_CHUNK);
    play_until_over(app);
    assert_false(app->run.news.best_score || app->run.news.best_distance);
    play_on(app);
    end_worthily(app);
    assert_false(app->run.news.best_score || app->run.best_score);
    play_on(app);
    app->run.state.tally.score++;
    end_worthily(app);
    assert_true(app->run.news.best_score);
}

APP_TEST(the_record_is_on_disk_in_the_frame_of_death)
{
    App *app = driver_endless(driver, ROCK_CHUNK);
    end_worthily(app);
    Tally tally = app->run.state.tally;
    assert_int_equal(on_disk(driver).bests[true][false].endless_score, tally.score);

    play_on(app);
    assert_int_not_equal(app->run.state.spec.seed, 7);
    assert_null(app->run.ghost);
    assert_int_equal(app->run.best_score, tally.score);
    assert_int_equal(app->run.best_distance_m, tally.distance_m);
    driver_close(driver);
    assert_int_equal(on_disk(driver).totals.runs, 1);
}

APP_TEST(quitting_in_the_middle_keeps_the_run)
{
    App *app = driver_endless(driver, FLAT_CHUNK);
    play_for(app, 1);
    int64_t score = app->run.state.tally.score;
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    assert_false(app_frame(app, FRAME_S));
    driver_close(driver);
    assert_true(score > 0);
    assert_int_equal(on_disk(driver).bests[true][false].endless_score, score);
}

APP_TEST(practice_scripts_tuning_and_the_autopilot_set_no_records)
{
    static const Script none;
    AppOptions plain = driver->options;
    driver_write(driver, "floaty.ini", "[jump]\nheight = 200\n");
    for (int way = 0; way < 4; way++) {
        driver_close(driver);
        driver->options = plain;
        driver->options.autopilot = way == 0;
        driver->options.script = way == 1 ? &none : NULL;
        driver->options.tuning = way == 2 ? driver_path(driver, "floaty.ini") : NULL;
        App *app = way == 3 ? driver_practise(driver, FLAT_CHUNK) : driver_endless(driver, FLAT_CHUNK);
        play_for(app, 0.5);
        assert_non_null(app->run.unranked);
        assert_int_equal(app->run.slate.count, 0);
    }
    driver_close(driver);
    assert_int_equal(on_disk(driver).totals.runs, 0);
}

APP_TEST(the_autopilot_plays_behind_the_title_until_a_press)
{
    App *app = driver_open(driver, ROCK_CHUNK, NULL);
    play_for(app, 6);
    assert_page(app, "title");
    assert_int_equal(app->run.state.tick, 6 * TICKS_PER_SECOND);
    assert_true(sim_alive(&app->run.state));
    press(app, SDL_SCANCODE_UP);
    assert_page(app, "run");
    assert_int_equal(app->run.pilot, PILOT_PLAYER);
    assert_int_equal(on_disk(driver).totals.runs, 0);
}

APP_TEST(the_same_course_again_races_the_best_run_on_it)
{
    App *app = driver_endless(driver, ROCK_CHUNK);
    play_until_over(app);
    int ticks = app->run.state.tick;
    flow_retry(app);
    assert_int_equal(app->run.state.spec.seed, 7);
    assert_non_null(app->run.ghost);
    assert_int_equal(app->run.ghost->result.ticks, ticks);
    assert_null(app->run.unranked);
    assert_null(driver_endless(driver, FLAT_CHUNK)->run.ghost); /* the seed now deals another course */
}

APP_TEST(the_daily_has_the_days_seed_and_its_own_best)
{
    App *app = driver_open(driver, ROCK_CHUNK, NULL);
    uint64_t before = calendar_day(time(NULL));
    app_grant(app, (Request){REQUEST_PLAY_NEW, MODE_DAILY});
    uint64_t day = app->run.state.spec.seed;
    assert_in_range(day, before, calendar_day(time(NULL)));
    end_worthily(app);
    int64_t score = app->run.state.tally.score;
    play_on(app);
    assert_int_equal(app->run.state.spec.seed, day);
    assert_int_equal(app->run.best_score, score);
    assert_int_equal(on_disk(driver).bests[true][false].endless_score, 0);
}

APP_TEST(a_dropped_replay_is_raced_on_its_own_content)
{
    char *file = mem_string(driver_path(driver, "friend.replay"));
    driver->options.record = file;
    App *app = driver_endless(driver, ROCK_CHUNK);
    play_until_over(app);
    uint64_t hash = sim_hash(&app->run.state);
    play_on(app);
    play_for(app, 0.2); /* a run that is left does not replace the recording */
    driver->options.record = NULL;

    app = driver_open(driver, FLAT_CHUNK, NULL);
    driver_write(driver, "notes.txt", "No replay.\n");
    drop(app, driver_path(driver, "notes.txt"));
    assert_page(app, "title");
    assert_notice(app, "notes.txt");
    drop(app, file);
    assert_page(app, "challenge");
    play_on(app);
    for (int attempt = 0; attempt < 2; attempt++) {
        assert_non_null(app->run.ghost);
        assert_string_equal(app->run.unranked, "Custom course");
        play_until_over(app);
        assert_int_equal(sim_hash(&app->run.state), hash);
        flow_retry(app);
    }
    free(file);
}

APP_TEST(the_viewer_pauses_speeds_seeks_and_gives_the_result_back)
{
    App *app = driver_endless(driver, ROCK_CHUNK);
    press(app, SDL_SCANCODE_UP);
    play_for(app, 0.2);
    SimState early = app->run.state;
    play_until_over(app);
    uint64_t end = sim_hash(&app->run.state);

    app_grant(app, (Request){REQUEST_WATCH, REPLAY_OF_THIS_RUN});
    play_for(app, 0.5);
    assert_int_equal(app->run.state.tick, 60);
    take_button(app, 5);
    take_button(app, 5); /* 4× */
    play_for(app, 0.5);
    assert_int_equal(app->run.state.tick, 300);
    take_button(app, 2);
    app_grant(app, (Request){REQUEST_SEEK, early.tick});
    play_for(app, 0.5);
    assert_int_equal(sim_hash(&app->run.state), sim_hash(&early));
    take_button(app, 2);
    play_for(app, 2);
    assert_int_equal(sim_hash(&app->run.state), end);
    assert_page(app, "viewer");

    press(app, SDL_SCANCODE_ESCAPE);
    assert_page(app, "result");
    assert_true(app->run.pilot == PILOT_PLAYER && app->run.news.best_on_course);
    driver_close(driver);
    assert_int_equal(on_disk(driver).totals.runs, 1);
}

APP_TEST(a_data_folder_that_cannot_be_made_is_named_and_play_goes_on)
{
    char *data = mem_format("%s/data", driver->chunk);
    driver->options.data = data;
    App *app = driver_endless(driver, ROCK_CHUNK);
    assert_notice(app, "Not a directory");
    end_worthily(app);
    int64_t score = app->run.state.tally.score;
    play_on(app);
    assert_int_equal(app->run.best_score, score);
    driver_close(driver);
    free(data);
}

static void stir(Driver *driver, Rng *rng)
{
    static const SDL_Scancode keys[] = {SDL_SCANCODE_UP,     SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT,
                                        SDL_SCANCODE_ESCAPE, SDL_SCANCODE_5,    SDL_SCANCODE_R,    SDL_SCANCODE_SPACE};
    static const char *const chunks[] = {ROCK_CHUNK, "[map]\n..R\n###\n", "[map]\n?\n"};
    App *app = driver->app;
    int roll = rng_below(rng, 100);
    if (roll < 45) {
        SDL_Scancode code = keys[rng_below(rng, COUNT_OF(keys))];
        key(code, true);
        key(code, false);
    } else if (roll < 70) {
        double x = rng_between(rng, 0, 320), y = rng_between(rng, 135, 165); /* where the buttons are */
        finger(app, SDL_FINGERDOWN, x, y);
        finger(app, SDL_FINGERUP, x, y);
    } else if (roll < 72) {
        driver_write(driver, "res/chunks/only.chunk", chunks[rng_below(rng, COUNT_OF(chunks))]);
    } else if (roll < 73) {
        window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    } else if (roll < 74) {
        char *path = SDL_strdup(driver_path(driver, "data/replays/latest.replay"));
        SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = path}});
    }
}

APP_TEST(no_order_of_presses_drops_and_saves_parts_a_page_from_its_run)
{
    driver->options.live = true;
    driver_write(driver, "res/levels/01-one.level", "[level]\nname = One\nspeed = 600\nchunks = only\n");
    App *app = driver_practise(driver, ROCK_CHUNK);
    Rng rng = rng_start(1, 0);
    unsigned visited = 0;
    for (int i = 0; i < 2500; i++) {
        stir(driver, &rng);
        app_frame(app, i % 5 ? 0.1 : 1); /* a page that opened by itself waits for a lull */
        app->quit = false;
        static const char *const names[] = {"title", "pause", "result", "viewer", NULL};
        visited |= BIT(1 + text_find(span_of(pages_top(&app->pages)->name), names));
        bool over = sim_over(&app->run.state), in_run = is_on(app, "run") || is_on(app, "pause");
        assert_int_equal(is_on(app, "viewer"), app->run.pilot == PILOT_REPLAY);
        assert_true(!in_run || (app->run.pilot == PILOT_PLAYER && (!over || app->options.chunk)));
        assert_true(!is_on(app, "result") || (over && app->run.closed));
        assert_true(!is_on(app, "title") || app->run.pilot == PILOT_DEMO);
    }
    unsigned main_pages = BIT(1) | BIT(2) | BIT(3) | BIT(4);
    assert_int_equal(visited & main_pages, main_pages);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_CASE(a_first_run_with_no_press_is_no_new_best_and_none_to_beat),
        APP_CASE(the_record_is_on_disk_in_the_frame_of_death),
        APP_CASE(quitting_in_the_middle_keeps_the_run),
        APP_CASE(practice_scripts_tuning_and_the_autopilot_set_no_records),
        APP_CASE(the_autopilot_plays_behind_the_title_until_a_press),
        APP_CASE(the_same_course_again_races_the_best_run_on_it),
        APP_CASE(the_daily_has_the_days_seed_and_its_own_best),
        APP_CASE(a_dropped_replay_is_raced_on_its_own_content),
        APP_CASE(the_viewer_pauses_speeds_seeks_and_gives_the_result_back),
        APP_CASE(a_data_folder_that_cannot_be_made_is_named_and_play_goes_on),
        APP_CASE(no_order_of_presses_drops_and_saves_parts_a_page_from_its_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
