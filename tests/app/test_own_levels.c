/* Levels with their own hearts, tuning and signs, in the whole game. */
#include "driver.h"

#include "scurry/inquiry.h"
#include "spy.h"

#define LEVEL "[level]\nname = Mine\nspeed = 340\n"
#define GULF "[chunk]\nweight = 0\n[map]\n##############..........################\n"
#define MOON "[jump]\nheight = 200\ntime_to_apex = 0.6\n"
#define FIRST_LEVEL (&(RunSpec){.seed = 1, .mode = MODE_JOURNEY, .level = 1})

static App *play_level(Driver *driver, const char *text)
{
    driver_write(driver, "res/chunks/a-gulf.chunk", GULF);
    driver_write(driver, "res/chunks/rock.chunk", ROCK_CHUNK);
    driver_write(driver, "res/levels/1-mine.level", text);
    return driver_open(driver, FLAT_CHUNK, FIRST_LEVEL);
}

APP_TEST(the_hud_and_the_swipes_follow_it_and_a_save_restarts_it)
{
    driver->options.live = true;
    App *app = play_level(driver, LEVEL "chunks = only\nhearts = 5\n[crouch]\nswipe_time = 1\n");
    assert_int_equal(icons_shown(app, ICON_HEART), 5);
    finger(app, SDL_FINGERDOWN, 300, 100);
    frame(app);
    finger(app, SDL_FINGERMOTION, 300, 220);
    frame(app);
    finger(app, SDL_FINGERUP, 300, 220);
    play_for(app, 0.9);
    assert_int_equal(app->run.state.hero.actor.action, ACTION_CROUCH);
    play_for(app, 0.2);
    assert_int_equal(app->run.state.hero.actor.action, ACTION_NONE);
    for (int hearts = 2; hearts >= 1; hearts--) {
        driver_write(driver, "res/levels/1-mine.level", caption(LEVEL "chunks = only\nhearts = %d\n", hearts).text);
        play_for(app, 0.7);
        assert_int_equal(icons_shown(app, ICON_HEART), hearts);
    }
    driver_write(driver, "res/levels/1-mine.level", LEVEL "chunks = only\nhearts = 1\n[sign]\ntext = Fresh\n");
    play_for(app, 0.7);
    assert_shown(app, "Fresh");
}

APP_TEST(its_best_run_is_a_ghost_and_its_drill_keeps_its_tuning)
{
    App *app = play_level(driver, LEVEL "chunks = only rock\nhearts = 1\n[run]\nsafe_time = 0.1\n" MOON);
    play_until_over(app);
    assert_null(app->run.unranked);
    app_grant(app, (Request){REQUEST_DRILL});
    assert_string_equal(stretch_chunk(app->run.content, &app->run.state.stretches[STRETCH_HERE])->name, "rock");
    assert_true(app->run.content->rules.tuning.jump.height_px == 200);

    app = play_level(driver, LEVEL "chunks = only\n[run]\nsafe_time = 0.1\n" MOON);
    play_until_over(app);
    flow_retry(app);
    assert_non_null(app->run.ghost);
}

APP_TEST(with_no_coin_goal_no_coins_are_asked_for)
{
    App *app = play_level(driver, LEVEL "chunks = only\n[run]\nsafe_time = 0.1\n");
    play_until_over(app);
    play_for(app, 2);
    assert_shown(app, "No coins needed");
}

APP_TEST(an_inquiry_and_a_likeness_go_by_its_rules)
{
    play_level(driver, LEVEL "chunks = only a-gulf\n");
    Sources sources = sources_copy(&driver->app->resources.content->sources);
    Content *plain = content_build(&sources, DIAG_IGNORED);
    const Content *content = play_level(driver, LEVEL "chunks = only a-gulf\n" MOON)->resources.content;
    assert_int_equal(content_likeness(plain, content), PLAYS_OTHERWISE);
    content_free(plain);

    int gulf = content_find_chunk(content, span_of("a-gulf"));
    Inquiry *inquiry = inquiry_new(content, (Question[]){{gulf, 340, 1}, {gulf, 340, 0}}, 2);
    while (inquiry_work(inquiry, INQUIRY_FRAME_STEPS))
        continue;
    assert_int_equal(inquiry_finding(inquiry, 0)->proof.verdict, VERDICT_FAIR);
    assert_int_equal(inquiry_finding(inquiry, 0)->proof.chunk, gulf);
    assert_int_equal(inquiry_finding(inquiry, 1)->proof.verdict, VERDICT_NO_ROUTE);
    inquiry_free(inquiry);
}

typedef struct Reading {
    const char *text;
    bool seen;
} Reading;

static void read_line(void *context, Rect area, const char *text, bool cut)
{
    (void)area;
    Reading *reading = context;
    reading->seen |= !cut && strcmp(text, reading->text) == 0;
}

/* Where the hero is when it comes into view. */
static const Stretch *run_to_sign(App *app, const char *text)
{
    Reading reading = {text};
    spy_on_text(read_line, &reading);
    while (!reading.seen && !sim_over(&app->run.state))
        frame(app);
    spy_on_text(NULL, NULL);
    assert_true(reading.seen);
    return &app->run.state.stretches[STRETCH_HERE];
}

APP_TEST(signs_stand_where_they_are_put_and_their_text_stays_text)
{
    driver_write(driver, "res/chunks/signed.chunk", FLAT_CHUNK "[sign]\ncolumn = 38\ntext = Own\n");
    App *app = play_level(
        driver, "[level]\nname = Mine\nspeed = 1500\nchunks = only signed only\n[run]\nsafe_time = 0.5\n"
                "[sign 1]\ntext = \"%s%n <b> #1\"\n[sign 2]\ntext = Again\nchunk = only\nvisit = 2\ncolumn = 38\n");
    assert_int_equal(run_to_sign(app, "%s%n <b> #1")->serial, 0);
    assert_int_equal(run_to_sign(app, "Own")->serial, 2);
    assert_int_equal(run_to_sign(app, "Again")->serial, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_CASE(the_hud_and_the_swipes_follow_it_and_a_save_restarts_it),
        APP_CASE(its_best_run_is_a_ghost_and_its_drill_keeps_its_tuning),
        APP_CASE(with_no_coin_goal_no_coins_are_asked_for),
        APP_CASE(an_inquiry_and_a_likeness_go_by_its_rules),
        APP_CASE(signs_stand_where_they_are_put_and_their_text_stays_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
