/* What is kept, and what happens to files that are not as the game left them. */
#include "scratch.h"

static Store *restart(Store *store)
{
    store_free(store);
    diag_free(&diag);
    return store_open(folder, &diag);
}

static void assert_replay(char *path, const char *expected)
{
    assert_non_null(path);
    assert_holds(path + strlen(folder) + 1, expected);
    free(path);
}

static char *frozen(const char *name)
{
    char *text = text_read(source_path(name), STORE_MAX_FILE_BYTES, &diag);
    assert_non_null(text);
    return text;
}

TEST(bests_are_kept_apart_by_mode_and_assist)
{
    Store *store = restart(NULL);
    assert_null(store_latest_replay(store));
    RunNews news = finish(store, seed(1), 500);
    assert_true(news.best_on_course);
    news = finish(store, seed(2), 300);
    assert_true(!news.best_score && !news.best_distance && news.best_on_course);
    assert_false(finish(store, seed(1), 500).best_on_course);
    assert_true(finish(store, (Course){COURSE_SEED, 1, true}, 900).best_on_course);
    assert_true(finish(store, (Course){COURSE_DAY, 20260101}, 700).best_on_course);
    assert_true(finish(store, (Course){COURSE_DAY, 20260102}, 100).best_on_course);

    store = restart(store);
    const Profile *profile = store_profile(store);
    assert_memory_equal(profile->bests[false], ((Bests[]){{500, 700, 350}, {900, 0, 450}}),
                        sizeof profile->bests[false]);
    assert_int_equal(profile->totals.runs, 6);
    assert_int_equal(profile->totals.coins, 18);
    assert_int_equal(store_course_best(store, (Course){COURSE_DAY, 20260102}), 100);
    assert_replay(store_best_replay(store, false, false), "500");
    assert_replay(store_best_replay(store, true, false), "900");
    assert_replay(store_course_replay(store, seed(2)), "300");
    assert_replay(store_latest_replay(store), "100");
    assert_int_equal(diag.count, 0);
    store_free(store);
}

TEST(a_level_counts_once_it_is_finished)
{
    Store *store = restart(NULL);
    RunRecord run = {{COURSE_LEVEL, 3}, .score = 900};
    assert_false(store_finish_run(store, &run, NULL, &diag).best_score);
    assert_int_equal(store_profile(store)->highest_level, 0);
    run = (RunRecord){{COURSE_LEVEL, 3}, .score = 400, .stars = 2};
    assert_true(store_finish_run(store, &run, NULL, &diag).more_stars);
    run.stars = 1;
    assert_false(store_finish_run(store, &run, NULL, &diag).more_stars);
    store = restart(store);
    assert_int_equal(store_level_stars(store, 3, false), 2);
    assert_int_equal(store_level_stars(store, 3, true), 0);
    assert_int_equal(store_profile(store)->highest_level, 3);
    assert_int_equal(store_profile(store)->bests[0][0].endless_score, 0);
    store_free(store);
}

TEST(the_courses_played_longest_ago_make_room)
{
    Store *store = restart(NULL);
    finish(store, (Course){COURSE_DAY, 20260101}, 10);
    finish(store, seed(1), 9000);
    for (int i = 2; i <= STORE_KEPT_SEEDS; i++)
        finish(store, seed(i), i);
    finish(store, seed(2), 1);
    finish(store, seed(1000), 5);
    finish(store, seed(1001), 6);
    store = restart(store);
    assert_null(store_course_replay(store, seed(1)));
    assert_int_equal(store_course_best(store, seed(3)), 0);
    assert_replay(store_course_replay(store, seed(2)), "2");
    assert_replay(store_best_replay(store, false, false), "9000");
    FileList kept = {0};
    file_list(in_folder("replays"), REPLAY_SUFFIX, &kept, &diag);
    assert_int_equal(kept.count, STORE_KEPT_SEEDS + 3); /* with the day, the best and the latest */
    file_list_free(&kept);
    assert_int_equal(store_profile(store)->recent_count, STORE_RECENT_RUNS);
    assert_int_equal(store_profile(store)->recent[STORE_RECENT_RUNS - 1].score, 6);
    store_free(store);
}

TEST(the_frozen_files_open_whole)
{
    char *profile_text = frozen("tests/frozen/profile-1.ini"), *settings_text = frozen("tests/frozen/settings-1.ini");
    put("profile.ini", profile_text);
    put("settings.ini", settings_text);
    Store *store = restart(NULL);
    const Profile *profile = store_profile(store);
    assert_int_equal(diag.count, 0);
    assert_memory_equal(profile->bests[false], ((Bests[]){{4210, 980, 1530}, {5100, 0, 1800}}),
                        sizeof profile->bests[false]);
    assert_memory_equal(&profile->totals, (&(struct Totals){5, 41000, 4790, 610, 12, 9, 7}), sizeof profile->totals);
    assert_int_equal(profile->highest_level, 2);
    assert_int_equal(profile->recent_count, 5);
    assert_true(profile->recent[4].course.assist && profile->recent[4].course.number == SEED_MAX);
    assert_int_equal(profile->recent[1].distance_m, 410);
    assert_int_equal(store_course_best(store, (Course){COURSE_DAY, 20261225}), 980);
    assert_int_equal(store_level_stars(store, 1, false), 3);
    assert_int_equal(store_mission_progress(store, "first-coins"), 14);
    assert_true(store_has(store, MARK_MISSION_DONE, "first-jumps") && store_has(store, MARK_SKIN_UNLOCKED, "ember") &&
                store_has(store, MARK_PROMPT_LEARNED, "jump") && !store_has(store, MARK_SKIN_UNLOCKED, "frost"));
    const Settings *s = store_settings(store);
    assert_true(s->music_percent == 30 && s->effects_percent == 80 && s->fullscreen && s->reduced_motion &&
                s->high_contrast && s->warning_sound && s->assist);
    assert_string_equal(s->skin, "ember");
    assert_string_equal(store_binding(store, "key_jump"), "J Space");
    store_free(store);
    free(profile_text);
    free(settings_text);
}

TEST(unknown_keys_and_comments_survive)
{
    put("settings.ini",
        "; mine\r\n[Settings]\r\nformat=1\r\n  Music = 10   ; quiet\r\nshaders = on\r\n[vr]\r\neye = 'a;b'");
    put("profile.ini", "[profile]\nformat = 1\n[best]\ntime_trial = 1:02\n[courses]\nweek-3 = x\n[end]\nlater = 1\n");
    Store *store = restart(NULL);
    Settings settings = *store_settings(store);
    assert_int_equal(settings.music_percent, 10);
    settings.music_percent = 200;
    settings.assist = true;
    store_set_settings(store, settings);
    store_set_binding(store, "jump", "Up ; #");
    finish(store, seed(1), 50);
    assert_holds("settings.ini",
                 "; mine\n[Settings]\nformat=1\nMusic = 100   ; quiet\nshaders = on\nassist = yes\n[vr]\n"
                 "eye = 'a;b'\n\n[bindings]\njump = \"Up ; #\"\n");
    char *text = contents("profile.ini");
    assert_true(strstr(text, "[best]\ntime_trial = 1:02\nendless = 50\n") && strstr(text, "week-3 = x\n") &&
                strstr(text, "later = 1\n"));
    free(text);
    store = restart(store);
    assert_string_equal(store_binding(store, "jump"), "Up ; #");
    store_set_binding(store, "jump", NULL);
    assert_null(store_binding(store, "jump"));
    assert_int_equal(diag.count, 0);
    store_free(store);
}

TEST(a_damaged_or_newer_file_is_kept_and_play_goes_on)
{
    static const struct {
        const char *text, *said;
        int salvaged;
    } cases[] = {
        {"", "is damaged", 0},
        {"\x01\xFF garbage", "profile.ini:1:1: warning: this file is damaged", 0},
        {"[profile]\nformat = 1\n[totals]\nruns = 7\n", "cut short", 7},
        {"[profile]\nformat = 1\n[best]\nendless = -4\n[totals]\nruns = 7\n[end]\n", "profile.ini:4:11:", 7},
        {"[profile]\nformat = 2\n[totals]\nruns = 7\nnew syntax\n", "from a newer Scurry", 0},
    };
    assert_true(file_make_folder(in_folder("replays"), &diag));
    put("replays/best.replay", "precious");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        put("profile.ini", cases[i].text);
        assert_true(file_remove(in_folder("profile-2.ini"), DIAG_IGNORED));
        Store *store = restart(NULL);
        finish(store, seed(1), 50);
        finish(store, seed(1), 60);
        assert_reported(&diag, cases[i].said);
        assert_reported(&diag, "profile-2.ini is used instead");
        assert_true(diag.count == 1 && diag.errors == 0);
        store = restart(store);
        assert_int_equal(store_profile(store)->totals.runs, cases[i].salvaged + 2);
        assert_replay(store_best_replay(store, false, false), "60");
        assert_holds("profile.ini", cases[i].text);
        assert_holds("replays/best.replay", "precious");
        store_free(store);
    }
}

TEST(a_profile_cut_anywhere_is_noticed)
{
    char *text = frozen("tests/frozen/profile-1.ini");
    for (size_t size = 0; size < strlen(text) - 1; size += 7) {
        assert_true(file_write(in_folder("profile.ini"), text, size, &diag));
        store_free(restart(NULL));
        assert_reported(&diag, "is damaged");
    }
    free(text);
}

TEST(one_wrong_option_costs_only_itself)
{
    put("settings.ini", "[settings]\nformat = 1\nmusic = 250\neffects = 40\n");
    Store *store = restart(NULL);
    assert_reported(&diag, "settings.ini:3:9: warning:");
    assert_reported(&diag, "'music' must be 0 to 100 %, not 250");
    assert_int_equal(store_settings(store)->effects_percent, 40);
    assert_int_equal(store_settings(store)->music_percent, 70);
    store_free(store);
}

TEST(damage_during_play_loses_nothing)
{
    Store *store = restart(NULL);
    finish(store, seed(1), 500);
    put("profile.ini", "oops");
    finish(store, seed(2), 20);
    store = restart(store);
    assert_int_equal(store_profile(store)->bests[0][0].endless_score, 500);
    assert_int_equal(store_profile(store)->totals.runs, 2);
    assert_holds("profile.ini", "oops");
    store_free(store);
}

TEST(what_is_not_a_small_plain_file_is_not_opened)
{
    assert_true(file_make_folder(in_folder("profile.ini"), &diag));
    char *large = mem_format("%*s", STORE_MAX_FILE_BYTES + 1, "");
    put("settings.ini", large);
    free(large);
    store_free(restart(NULL));
    assert_int_equal(diag.count, 2);
    assert_reported(&diag, "at most 1 MiB");
}

TEST(an_unwritable_folder_is_a_message_and_records_wait)
{
    put("blocked", "");
    Store *store = store_open(in_folder("blocked/data"), &diag);
    assert_reported(&diag, "warning: cannot make the folder: Not a directory; play goes on");
    finish(store, seed(1), 500);
    assert_false(finish(store, seed(2), 400).best_score);
    assert_true(finish(store, seed(2), 600).best_score);
    assert_null(store_share(store, "card.png", "x", 1, &diag));
    assert_false(store_save(store, &diag));
    assert_int_equal(diag.errors, 0);
    assert_true(file_remove(in_folder("blocked"), DIAG_IGNORED));
    assert_true(store_save(store, &diag));
    store_free(store);
    store = store_open(in_folder("blocked/data"), &diag);
    assert_int_equal(store_profile(store)->totals.runs, 3);
    store_free(store);
}

static bool is_a_score(const char *path)
{
    char *text = contents(path + strlen(folder) + 1);
    bool digits = text[strspn(text, "0123456789")] == '\0';
    free(text);
    return digits;
}

TEST(a_replay_that_is_not_sound_is_set_aside)
{
    Store *store = restart(NULL);
    store_guard_replays(store, is_a_score);
    finish(store, seed(1), 10);
    put("replays/best.replay", "from the future");
    finish(store, seed(1), 20);
    assert_reported(&diag, "kept as kept-best.replay");
    assert_int_equal(diag.count, 1);
    assert_holds("replays/kept-best.replay", "from the future");
    assert_replay(store_best_replay(store, false, false), "20");
    store_free(store);
}

TEST(shared_files_never_replace_each_other)
{
    Store *store = restart(NULL);
    free(store_share(store, "card.png", "one", 3, &diag));
    assert_replay(store_share(store, "../card.png", "two", 3, &diag), "two");
    assert_holds("shared/card.png", "one");
    assert_holds("shared/card-2.png", "two");
    store_free(store);
}

TEST(own_files_are_put_replaced_and_removed_in_the_real_folder)
{
    Store *store = restart(NULL), *apart = store_open_apart(store, "caves", &diag);
    assert_true(store_put_file(store, "packs/caves/chunks/a.chunk", "longer", 6, &diag));
    assert_true(store_put_file(apart, "packs/caves/chunks/a.chunk", "new", 3, &diag));
    assert_true(store_put_file(store, "packs/empty.zip", NULL, 0, &diag));
    assert_holds("packs/caves/chunks/a.chunk", "new");
    assert_holds("packs/empty.zip", "");

    put("outside.txt", "mine");

    assert_true(store_remove_file(apart, "packs/caves", &diag));
    assert_false(file_exists(in_folder("packs/caves")));
    assert_holds("outside.txt", "mine");
    assert_holds("packs/empty.zip", "");
    assert_int_equal(diag.count, 0);
    store_free(apart);
    store_free(store);
}

TEST(an_own_file_that_cannot_be_kept_is_a_warning)
{
    Store *store = restart(NULL), *nowhere = store_open(NULL, &diag);
    put("packs", "in the way");
    assert_false(store_put_file(store, "packs/a.zip", "a", 1, &diag));
    assert_holds("packs", "in the way");
    assert_int_equal(diag.count, 1);
    assert_false(store_put_file(nowhere, "packs/a.zip", "a", 1, &diag));
    assert_false(store_remove_file(nowhere, "packs/a.zip", &diag));
    assert_int_equal(diag.count, 3);
    assert_int_equal(diag.errors, 0);
    store_free(nowhere);
    store_free(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(bests_are_kept_apart_by_mode_and_assist),
        SCRATCH_TEST(a_level_counts_once_it_is_finished),
        SCRATCH_TEST(the_courses_played_longest_ago_make_room),
        SCRATCH_TEST(the_frozen_files_open_whole),
        SCRATCH_TEST(unknown_keys_and_comments_survive),
        SCRATCH_TEST(a_damaged_or_newer_file_is_kept_and_play_goes_on),
        SCRATCH_TEST(a_profile_cut_anywhere_is_noticed),
        SCRATCH_TEST(one_wrong_option_costs_only_itself),
        SCRATCH_TEST(damage_during_play_loses_nothing),
        SCRATCH_TEST(what_is_not_a_small_plain_file_is_not_opened),
        SCRATCH_TEST(an_unwritable_folder_is_a_message_and_records_wait),
        SCRATCH_TEST(a_replay_that_is_not_sound_is_set_aside),
        SCRATCH_TEST(shared_files_never_replace_each_other),
        SCRATCH_TEST(own_files_are_put_replaced_and_removed_in_the_real_folder),
        SCRATCH_TEST(an_own_file_that_cannot_be_kept_is_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
