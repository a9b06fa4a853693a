/* Notes of saves, and runs that are counted before they end. */
#include "scratch.h"

static Buffer *notes;
static int note_count;

static void keep_note(const Buffer *note)
{
    buffer_append(MEM_PUSH(notes, note_count), note->data, note->size);
}

static void forget_notes(void)
{
    while (note_count)
        buffer_free(&notes[--note_count]);
    free(notes);
    notes = NULL;
}

static Store *open_noted(const char *name)
{
    Store *store = store_open(in_folder(name), &diag);
    store_on_saved(store, keep_note);
    return store;
}

static void redo_all(void)
{
    for (int i = 0; i < note_count; i++)
        assert_true(store_redo(folder, &notes[i], NULL, &diag));
    forget_notes();
}

/* Makes a change of every kind. */
static void play_a_while(Store *store)
{
    Settings settings = *store_settings(store);
    settings.music_percent = 15;
    store_set_settings(store, settings);
    store_set_binding(store, "jump", "W; or\t#");
    store_set_binding(store, "dash", "X");
    store_set_binding(store, "dash", NULL);
    store_set_binding(store, "dodge", "");
    store_save(store, &diag);
    store_add_mission_progress(store, "coins", 4);
    store_raise_mission_progress(store, "far", 90);
    store_mark(store, MARK_MISSION_DONE, "far");
    finish(store, seed(7), 40);
    assert_true(store_buy(store, "skin-moss", 2, &diag));
    RunRecord begun = {{COURSE_LEVEL, 2, true}, 5, 60, 3, 1, 1, 1, 1},
              whole = {begun.course, 90, 700, 30, 9, 2, 3, 4, 3, 6, 2};
    store_finish_run(store, &begun, NULL, &diag);
    store_extend_run(store, &begun, &whole, &(Buffer){"\0\nend\n", 6}, &diag);
}

static void assert_same_as_copy(const char *name)
{
    char *copy = path_join("copy", name);
    Buffer bytes[2] = {{0}};
    assert_true(file_read(in_folder(name), 1 << 20, &bytes[0], &diag));
    assert_true(file_read(in_folder(copy), 1 << 20, &bytes[1], &diag));
    assert_int_equal(bytes[0].size, bytes[1].size);
    assert_memory_equal(bytes[0].data, bytes[1].data, bytes[0].size);
    buffer_free(&bytes[0]);
    buffer_free(&bytes[1]);
    free(copy);
}

TEST(notes_make_the_same_folder_again)
{
    static const char *const names[] = {"profile.ini", "settings.ini", "replays/best.replay", "replays/latest.replay",
                                        "replays/level-2-assist.replay"};
    Store *store = open_noted("copy");
    play_a_while(store);
    store_save(store, &diag);
    assert_int_equal(note_count, 5);
    redo_all();
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_same_as_copy(names[i]);
    assert_int_equal(diag.count, 0);
    store_free(store);
}

TEST(the_notes_of_two_copies_add_up_and_the_better_replay_wins)
{
    Store *first = open_noted("first"), *second = open_noted("second"), *watcher = store_open(folder, &diag);
    finish(first, seed(1), 50);
    assert_true(finish(second, seed(1), 20).best_on_course);
    redo_all();
    store_refresh(watcher, &diag);
    assert_int_equal(store_profile(watcher)->totals.runs, 2);
    assert_int_equal(store_profile(watcher)->bests[0][0].endless_score, 50);
    assert_holds("replays/best.replay", "50");
    assert_holds("replays/latest.replay", "20");
    store_free(first);
    store_free(second);
    store_free(watcher);
}

TEST(an_extended_run_stays_one_run)
{
    Store *store = store_open(folder, &diag);
    RunRecord begun = {seed(1), 10, 100, 8, .coins = 1}, whole = {seed(1), 30, 250, 20, .coins = 4};
    store_finish_run(store, &begun, NULL, &diag);
    finish(store, seed(2), 4);
    store_extend_run(store, &begun, &whole, NULL, &diag);
    const Profile *profile = store_profile(store);
    assert_true(profile->totals.runs == 2 && profile->totals.ticks == 350 && profile->totals.coins == 7);
    assert_true(profile->recent_count == 2 && profile->recent[0].score == 30 && profile->recent[1].score == 4);
    store_free(store);
}

TEST(a_note_that_is_cut_or_newer_changes_nothing)
{
    char text[] = "scurry note 1\nprofile\tadd\tmissions\tcoins\t4\nrun\tseed-7\t40\t100\t20\t3\t0\t0\t0\t0\nend\n";
    for (size_t size = 1; size < sizeof text - 2; size++)
        assert_false(store_redo(folder, &(Buffer){text, size}, NULL, &diag));
    assert_false(store_redo(folder, &(Buffer){"scurry note 2\nend\n", 18}, NULL, &diag));
    assert_false(file_exists(in_folder("profile.ini")));

    assert_true(store_redo(folder, &(Buffer){text, sizeof text - 1}, NULL, &diag));
    Store *store = store_open(folder, &diag);
    assert_int_equal(store_course_best(store, seed(7)), 40);
    assert_int_equal(store_mission_progress(store, "coins"), 4);
    store_free(store);
}

TEST(records_apart_share_only_settings_coins_and_prompts)
{
    Store *real = open_noted("copy");
    finish(real, seed(7), 40);
    int64_t balance = store_balance(real);
    Store *apart = store_open_apart(real, "caves", &diag);
    assert_int_equal(store_course_best(apart, seed(7)), 0);
    store_mark(apart, MARK_PROMPT_LEARNED, "jump");
    store_mark(apart, MARK_MISSION_DONE, "far");
    store_switch_pack(apart, "snow", false);
    finish(apart, seed(7), 900);
    assert_int_equal(store_balance(apart), balance);
    store_free(apart);
    store_free(real);

    redo_all();
    real = store_open(folder, &diag);
    apart = store_open_apart(real, "caves", &diag);
    assert_int_equal(store_course_best(real, seed(7)), 40);
    assert_int_equal(store_profile(real)->totals.runs, 1);
    assert_int_equal(store_balance(real), balance);
    assert_true(store_has(real, MARK_PROMPT_LEARNED, "jump") && !store_has(real, MARK_MISSION_DONE, "far"));
    assert_true(store_pack_is_on(real, "caves") && !store_pack_is_on(real, "snow"));
    assert_int_equal(store_course_best(apart, seed(7)), 900);
    assert_true(store_has(apart, MARK_MISSION_DONE, "far"));
    assert_same_as_copy("replays/seed-7.replay");
    assert_same_as_copy("records/caves/replays/seed-7.replay");
    store_free(apart);
    store_free(real);

    char outside[] = "scurry note 1\napart\t../out\nprofile\tadd\ttotals\truns\t1\nend\n";
    assert_false(store_redo(folder, &(Buffer){outside, sizeof outside - 1}, NULL, &diag));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(notes_make_the_same_folder_again),
        SCRATCH_TEST(the_notes_of_two_copies_add_up_and_the_better_replay_wins),
        SCRATCH_TEST(an_extended_run_stays_one_run),
        SCRATCH_TEST(records_apart_share_only_settings_coins_and_prompts),
        SCRATCH_TEST(a_note_that_is_cut_or_newer_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
