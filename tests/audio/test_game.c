/* Which sounds the game asks for, and when. */
#include <stdlib.h>

#include "../app/driver.h"
#include "view/audio/audio_state.h"

typedef struct Log {
    FILE *stream;
    char *text;
    size_t size, read;
} Log;

static void log_open(Log *log, App *app)
{
    *log = (Log){0};
    log->stream = open_memstream(&log->text, &log->size);
    audio_log_to(app->audio, log->stream);
}

static void log_close(Log *log, App *app)
{
    audio_log_to(app->audio, NULL);
    fclose(log->stream);
    free(log->text);
}

/* How often, since the last question. */
static int heard(Log *log, const char *name)
{
    int count = 0;
    fflush(log->stream);
    for (const char *at = log->text + log->read; (at = strstr(at, name)); at++)
        count++;
    log->read = log->size;
    return count;
}

APP_TEST(an_invalid_audio_driver_still_plays)
{
    setenv("SDL_AUDIODRIVER", "no-such-driver", 1);
    App *app = driver_endless(driver, ROCK_CHUNK);
    assert_null(app->audio);
    play_until_over(app);
    assert_int_equal(app->run.state.tally.coins, 1);
    assert_page(app, "result");
}

/* SDL's disk driver loses its device at the first write that fails. */
APP_TEST(sound_goes_on_once_there_is_a_device_after_one_is_unplugged)
{
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", "/dev/full", 1);
    App *app = driver_endless(driver, FLAT_CHUNK);
    assert_non_null(app->audio);
    while (!SDL_HasEvent(SDL_AUDIODEVICEREMOVED))
        SDL_Delay(1);
    setenv("SDL_DISKAUDIOFILE", driver_path(driver, "missing/speakers"), 1);
    frame(app);
    app_frame(app, 1.5);
    assert_null(app->audio);

    setenv("SDL_DISKAUDIOFILE", driver_path(driver, "speakers"), 1);
    app_frame(app, 1.5);
    assert_non_null(app->audio);
    Log log;
    log_open(&log, app);
    press(app, SDL_SCANCODE_UP);
    assert_int_equal(heard(&log, "sound: jump"), 1);
    assert_non_null(app->audio->music.tune);
    log_close(&log, app);
}

APP_TEST(menus_click_and_the_demo_is_silent)
{
    Log log;
    App *app = driver_open(driver, ROCK_CHUNK, NULL);
    log_open(&log, app);
    play_for(app, 1);
    assert_int_equal(heard(&log, "sound: "), 0);
    press(app, SDL_SCANCODE_LEFT);
    assert_int_equal(heard(&log, "menu-move"), 1);
    press(app, SDL_SCANCODE_RETURN);
    assert_int_equal(heard(&log, "menu-accept"), 1);
    play_for(app, 0.5);
    press(app, SDL_SCANCODE_ESCAPE);
    assert_int_equal(heard(&log, "menu-back"), 1);
    log_close(&log, app);
}

static void assert_warned(Driver *driver, const char *chunk, bool wanted, const char *name)
{
    Log log;
    App *app = driver_practise(driver, chunk);
    Settings settings = *store_settings(app->store);
    settings.warning_sound = wanted;
    app_grant(app, (Request){REQUEST_SETTINGS, .settings = settings});
    log_open(&log, app);
    int warnings = 0, warned_tick = 0;
    while (!sim_over(&app->run.state)) {
        frame(app);
        if (heard(&log, name)) {
            warnings++;
            warned_tick = app->run.state.tick;
        }
    }
    assert_int_equal(warnings, wanted);
    if (wanted)
        assert_in_range(app->run.state.tick - warned_tick, TICKS_PER_SECOND * 0.55, TICKS_PER_SECOND * 0.65);
    log_close(&log, app);
}

APP_TEST(a_hazard_is_warned_of_once_and_only_if_asked)
{
    const char *rock = "[map]\n..............RR....\n####################\n";
    assert_warned(driver, rock, true, "warn-jump");
    assert_warned(driver, "[map]\n..............VV....\n....................\n####################\n", true,
                  "warn-crouch");
    assert_warned(driver,
                  "[map]\n"
                  "..............................O.........\n"
                  "########################################\n",
                  true, "warn-jump");
    assert_warned(driver, rock, false, "warn-");
}

/* How often a sound begins in the first two seconds of a chunk. It must not while the game is paused. */
static int kept_up(Driver *driver, const char *chunk, const char *name)
{
    Log log;
    App *app = driver_practise(driver, chunk);
    log_open(&log, app);
    play_for(app, 2);
    int count = heard(&log, name);
    press(app, SDL_SCANCODE_ESCAPE);
    heard(&log, name);
    play_for(app, 0.5);
    assert_int_equal(heard(&log, name), 0);
    log_close(&log, app);
    return count;
}

APP_TEST(what_goes_on_is_heard_all_the_while_but_not_in_a_pause)
{
    const char *wind = "[map]\n....::::::::::::::::::::::::::::::....\n....::::::::::::::::::::::::::::::....\n"
                       "######################################\n";
    const char *boulder = "[map]\n.................................O....\n######################################\n";
    const char *lift = "[map]\n....................LLL...............\n......................................\n"
                       "......................................\n######################################\n";
    assert_in_range(kept_up(driver, wind, "sound: wind"), 6, 13);
    assert_in_range(kept_up(driver, boulder, "sound: rumble"), 6, 15);
    assert_in_range(kept_up(driver, lift, "sound: ratchet"), 10, 27);
    assert_int_equal(kept_up(driver, lift, "sound: rumble"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_CASE(an_invalid_audio_driver_still_plays),
        APP_CASE(sound_goes_on_once_there_is_a_device_after_one_is_unplugged),
        APP_CASE(menus_click_and_the_demo_is_silent),
        APP_CASE(what_goes_on_is_heard_all_the_while_but_not_in_a_pause),
        APP_CASE(a_hazard_is_warned_of_once_and_only_if_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
