/* Whatever the game leaves out or makes up, it says so, with the file and the cause. */
#include <stdlib.h>

#include "driver.h"

#define LOST_LEVEL "[level]\nname = Lost\nspeed = 340\nchunks = onyl\n"

APP_TEST(a_level_that_is_left_out_is_named_at_the_start_and_after_a_save)
{
    driver->options.live = true;
    driver_write(driver, "res/levels/01-lost.level", LOST_LEVEL);
    App *app = driver_open(driver, FLAT_CHUNK, NULL);
    assert_notice(app, "01-lost.level:4: no chunk is named 'onyl'");
    for (int i = 2; i <= 6; i++)
        driver_write(driver, caption("res/levels/%02d-lost.level", i).text, LOST_LEVEL);
    play_for(app, 0.6);
    assert_notice(app, "01-lost.level");
    assert_notice(app, "02-lost.level");
    assert_notice(app, "And 4 more");
}

APP_TEST(whole_files_give_no_notice)
{
    App *app = driver_endless(driver, FLAT_CHUNK);
    play_for(app, 0.2);
    assert_int_equal(app->notices.count, 0);
}

APP_TEST(an_unknown_skin_is_named)
{
    driver_write(driver, "data/settings.ini", "[settings]\nformat = 1\nskin = tartan\n");
    driver_write(driver, "res/missions.ini", "[hop]\ntext = Hop\ncount = jumps\ngoal = 1\nunlocks = paisley\n");
    App *app = driver_open(driver, FLAT_CHUNK, NULL);
    assert_notice(app, "settings.ini: there is no skin 'tartan'");
    assert_notice(app, "missions.ini:5: there is no skin 'paisley'");
}

APP_TEST(missing_missions_are_named)
{
    assert_int_equal(remove(driver_path(driver, "res/missions.ini")), 0);
    assert_notice(driver_open(driver, FLAT_CHUNK, NULL), "missions.ini: there is no such file");
}

APP_TEST(missing_sounds_and_music_are_named)
{
    assert_int_equal(remove(driver_path(driver, "res/sound")), 0);
    App *app = driver_endless(driver, FLAT_CHUNK);
    play_for(app, 0.2);
    assert_notice(app, "sound: there is no such folder");
    assert_notice(app, "has no music");
}

APP_TEST(a_replay_names_the_biome_and_the_rig_that_are_not_here)
{
    driver_write(driver, "res/levels/01-one.level", "[level]\nname = One\nspeed = 600\nchunks = only\n");
    App *app = driver_open(driver, FLAT_CHUNK, &(RunSpec){1, .mode = MODE_JOURNEY, .level = 1});
    play_until_over(app);
    Diag diag = {0};
    Replay *replay = replay_decode("friend.replay", app->run.replay.data, app->run.replay.size, &diag);
    snprintf(replay->content->levels[0].biome, NAME_SIZE, "swamp");
    snprintf(replay->content->rules.enemies[0].rig, NAME_SIZE, "newt");
    flow_watch(app, replay);
    assert_notice(app, "friend.replay: its biome 'swamp'");
    assert_notice(app, "friend.replay: its rig 'newt'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_CASE(a_level_that_is_left_out_is_named_at_the_start_and_after_a_save),
        APP_CASE(whole_files_give_no_notice),
        APP_CASE(an_unknown_skin_is_named),
        APP_CASE(missing_missions_are_named),
        APP_CASE(missing_sounds_and_music_are_named),
        APP_CASE(a_replay_names_the_biome_and_the_rig_that_are_not_here),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
