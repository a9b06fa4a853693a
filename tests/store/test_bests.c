/* Bests with the multiplier beside those without, and what counts as news. */
#include "scratch.h"

static Course multiplied(Course course)
{
    course.multiplied = true;
    return course;
}

TEST(a_new_run_neither_faces_nor_replaces_a_best_of_the_first_release)
{
    static const Course old[] = {{COURSE_SEED, 7}, {COURSE_DAY, 20261225}, {COURSE_SEED, SEED_MAX, true}};
    Store *store = open_frozen("tests/frozen/profile-1.ini");
    Profile before = *store_profile(store);
    assert_true(file_make_folder(in_folder("replays"), &diag));
    put("replays/best.replay", "old");
    put("replays/seed-7.replay", "old");
    for (int i = 0; i < COUNT_OF(old); i++) {
        int64_t best = store_course_best(store, old[i]);
        assert_int_equal(store_to_beat(store, multiplied(old[i])).score, 0);
        finish(store, multiplied(old[i]), 600);
        assert_true(finish(store, multiplied(old[i]), 700).best_score);
        finish(store, multiplied(old[i]), 90000);
        assert_int_equal(store_course_best(store, old[i]), best);
    }
    for (int i = 0; i < STORE_KEPT_SEEDS + 1; i++)
        finish(store, multiplied(seed(100 + i)), 10);
    assert_memory_equal(store_profile(store)->bests[false], before.bests[false], sizeof before.bests[false]);
    assert_int_equal(store_course_best(store, seed(7)), 4210);
    assert_int_equal(store_course_best(store, multiplied(seed(7))), 0);
    assert_holds("replays/best.replay", "old");
    assert_holds("replays/seed-7.replay", "old");
    assert_holds("replays/best-multiplied.replay", "90000");

    assert_true(finish(store, seed(7), 4300).best_score);
    assert_holds("replays/best.replay", "4300");
    assert_int_equal(diag.count, 0);
    store_free(store);
}

TEST(stars_and_levels_carry_over)
{
    Store *store = open_frozen("tests/frozen/profile-1.ini");
    RunRecord run = {multiplied((Course){COURSE_LEVEL, 1}), 9000, .stars = 2, .feats = 5, .best_multiplier = 3};
    assert_false(store_finish_run(store, &run, NULL, &diag).more_stars);
    run = (RunRecord){multiplied((Course){COURSE_LEVEL, 2}), 9000, .stars = 2, .feats = 4, .best_multiplier = 6};
    assert_true(store_finish_run(store, &run, NULL, &diag).more_stars);
    const Profile *profile = store_profile(store);
    assert_true(store_level_stars(store, 1, false) == 3 && store_level_stars(store, 2, false) == 2);
    assert_int_equal(store_course_best(store, (Course){COURSE_LEVEL, 2}), 1720);
    assert_memory_equal(&profile->bests[true][false], (&(Bests){.multiplier = 6, .feats = 5}), sizeof(Bests));
    assert_true(profile->highest_level == 2 && profile->totals.feats == 9 && profile->totals.runs == 7);
    store_free(store);
}

TEST(only_beating_a_best_worth_the_name_is_news)
{
    static const struct {
        int score;
        bool best_score, best_distance;
    } runs[] = {{210}, {290}, {499}, {2000, false, true}, {1500}, {2000}, {2002, true, true}};
    Store *store = store_open(folder, &diag);
    for (int i = 0; i < COUNT_OF(runs); i++) {
        RunNews news = finish(store, seed(i), runs[i].score);
        assert_int_equal(news.best_score, runs[i].best_score);
        assert_int_equal(news.best_distance, runs[i].best_distance);
    }
    assert_false(finish(store, (Course){COURSE_DAY, 20270101}, 9000).best_score);
    RunRecord level = {{COURSE_LEVEL, 1}, 90, .stars = 1};
    assert_false(store_finish_run(store, &level, NULL, &diag).best_score);
    level.score++;
    assert_true(store_finish_run(store, &level, NULL, &diag).best_score);
    store_free(store);
}

TEST(a_first_run_that_is_counted_on_the_way_does_not_beat_itself)
{
    Store *store = store_open(folder, &diag);
    RunRecord begun = {seed(1), 900, 100, 300}, whole = {seed(1), 2000, 250, 700};
    store_finish_run(store, &begun, NULL, &diag);
    RunNews news = store_extend_run(store, &begun, &whole, &(Buffer){"whole", 5}, &diag);
    assert_false(news.best_score || news.best_distance);
    assert_holds("replays/best.replay", "whole");
    store_free(store);
}

TEST(the_frozen_profile_with_both_scorings_opens_whole)
{
    Store *store = open_frozen("tests/frozen/profile-1-multiplied.ini");
    const Profile *profile = store_profile(store);
    assert_int_equal(diag.count, 0);
    static const Bests bests[2][2] = {{{4210, 980, 1530}, {5100, 0, 1800}},
                                      {{18400, 7300, 1210, 6, 21}, {9900, 0, 1400, 4, 12}}};
    assert_memory_equal(profile->bests, bests, sizeof bests);
    assert_int_equal(profile->totals.feats, 45);
    assert_true(profile->recent_count == 9 && profile->recent[8].course.multiplied && profile->recent[8].course.assist);
    assert_int_equal(store_course_best(store, multiplied((Course){COURSE_LEVEL, 2})), 5200);
    assert_true(store_has_bought(store, "skin-moss") && store_has_bought(store, "trail-stars"));
    assert_int_equal(store_balance(store), 1000 - 60 - 140);
    assert_int_equal(store_unseen_coins(store), 90);
    store_free(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_new_run_neither_faces_nor_replaces_a_best_of_the_first_release),
        SCRATCH_TEST(stars_and_levels_carry_over),
        SCRATCH_TEST(only_beating_a_best_worth_the_name_is_news),
        SCRATCH_TEST(a_first_run_that_is_counted_on_the_way_does_not_beat_itself),
        SCRATCH_TEST(the_frozen_profile_with_both_scorings_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
