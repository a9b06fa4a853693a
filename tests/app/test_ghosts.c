/* Edits to the gameplay files: a ghost stays, and a run counts, unless its own course has changed. */
#include <stdlib.h>

#include "driver.h"

#define TRAIL "..o......w..............................\n########################################\n"
#define LEVEL "[level]\nspeed = 340\nchunks = only\n"

typedef struct Edit {
    const char *file, *from, *to; /* with no `from`, `to` is the whole file */
} Edit;

static const Edit harmless[] = {
    {"res/chunks/a-spare.chunk", NULL, "[chunk]\nweight = 0\n" ROCK_CHUNK},
    {"res/clearings/glade.chunk", NULL, "[chunk]\nkind = clearing\n" FLAT_CHUNK},
    {"res/levels/02-new.level", NULL, LEVEL "name = New\n"},
    {"res/levels/01-one.level", "One\ncoin_goal = 9", "Uno\ncoin_goal = 8"},
    {"res/enemies/beetle.ini", "[enemy]\n", "[enemy]\ntint = FF00FF\n"},
    {"res/tuning.ini", "lead_in = 4", "lead_in = 5"},
    {"res/chunks/only.chunk", "[map]\n", "; More sky.\n[map]\n........................................\n"},
};

static const Edit telling[] = {
    {"res/chunks/only.chunk", "..o...", "...o.."},
    {"res/chunks/only.chunk", "w.......", "w......R"},
    {"res/tuning.ini", "height = 112", "height = 130"},
    {"res/tuning.ini", "coin = 10", "coin = 11"},
};

static char *read_text(const char *path)
{
    Diag diag = {0};
    char *text = text_read(path, CONTENT_MAX_FILE_BYTES, &diag);
    assert_non_null(text);
    return text;
}

static void apply(const Driver *driver, Edit edit)
{
    char *old = edit.from ? read_text(driver_path(driver, edit.file)) : NULL;
    const char *at = old ? strstr(old, edit.from) : NULL;
    if (old && !at)
        fail_msg("%s has no '%s'", edit.file, edit.from);
    char *text = at ? mem_format("%.*s%s%s", (int)(at - old), old, edit.to, at + strlen(edit.from)) : NULL;
    driver_write(driver, edit.file, text ? text : edit.to);
    free(text);
    free(old);
}

/* One jump, on the safe ground, and then into the beetle. */
static void play_out(App *app)
{
    press(app, SDL_SCANCODE_UP);
    play_until_over(app);
}

/* Makes a best run on release 1.0's rules, in a folder whose files may be edited. */
static App *open_with_a_best(Driver *driver, RunSpec spec)
{
    static const char *const rules[] = {"tuning.ini", "moves.ini", "modes.ini", "enemies/beetle.ini"};
    assert_int_equal(remove(driver_path(driver, "res/enemies")), 0); /* a link */
    for (int i = 0; i < COUNT_OF(rules); i++) {
        char *text = read_text(source_path(caption("tests/frozen/res-1/%s", rules[i]).text));
        driver_write(driver, caption("res/%s", rules[i]).text, text);
        free(text);
    }
    driver_write(driver, "res/levels/01-one.level", LEVEL "name = One\ncoin_goal = 9\n");
    driver->options.live = true;
    App *app = driver_open(driver, "[map]\n" TRAIL, &spec);
    play_out(app);
    return app;
}

static void save_and_retry(Driver *driver, Edit edit)
{
    apply(driver, edit);
    play_for(driver->app, 0.6);
    assert_null(driver->app->resources.mistakes);
    flow_retry(driver->app);
}

static void assert_harmless(Driver *driver, RunSpec spec)
{
    App *app = open_with_a_best(driver, spec);
    for (int i = 0; i < COUNT_OF(harmless); i++) {
        save_and_retry(driver, harmless[i]);
        assert_ptr_not_equal(app->run.content, app->resources.opening);
        if (!app->run.ghost)
            fail_msg("editing %s dropped the ghost", harmless[i].file);
        play_out(app);
        assert_null(app->run.unranked);
    }
    assert_int_equal(store_profile(app->store)->totals.runs, 1 + COUNT_OF(harmless));
}

APP_TEST(edits_elsewhere_keep_a_seeds_ghost_and_records)
{
    assert_harmless(driver, (RunSpec){.seed = 7});
}

APP_TEST(edits_elsewhere_keep_a_levels_ghost_and_records)
{
    assert_harmless(driver, (RunSpec){1, .mode = MODE_JOURNEY, .level = 1});
}

APP_TEST(an_edit_of_the_course_drops_its_ghost_says_so_and_sets_no_record)
{
    App *app = open_with_a_best(driver, (RunSpec){.seed = 7});
    for (int i = 0; i < COUNT_OF(telling); i++) {
        save_and_retry(driver, telling[i]);
        assert_null(app->run.ghost);
        if (i == 0)
            assert_notice(app, "seed-7.replay: no ghost");
        play_out(app);
        assert_string_equal(app->run.unranked, "Edited files");
        assert_int_equal(store_profile(app->store)->totals.runs, 1);
        apply(driver, (Edit){telling[i].file, telling[i].to, telling[i].from});
    }
}

APP_TEST(an_easier_coin_goal_earns_no_star)
{
    App *app = open_with_a_best(driver, (RunSpec){1, .mode = MODE_JOURNEY, .level = 1});
    save_and_retry(driver, (Edit){"res/levels/01-one.level", "coin_goal = 9", "coin_goal = 1"});
    play_out(app);
    assert_string_equal(app->run.unranked, "Edited files");
}

APP_TEST(a_race_counts_if_its_files_differ_elsewhere)
{
    App *app = open_with_a_best(driver, (RunSpec){.seed = 7});
    for (int i = 0; i < COUNT_OF(harmless); i++)
        apply(driver, harmless[i]);
    app = driver_open(driver, "[map]\n" TRAIL, NULL);
    app_grant(app, (Request){REQUEST_RACE, REPLAY_BEST});
    play_out(app);
    assert_true(app->run.ghost && !app->run.unranked);
    assert_int_equal(store_profile(app->store)->totals.runs, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_CASE(edits_elsewhere_keep_a_seeds_ghost_and_records),
        APP_CASE(edits_elsewhere_keep_a_levels_ghost_and_records),
        APP_CASE(an_edit_of_the_course_drops_its_ghost_says_so_and_sets_no_record),
        APP_CASE(an_easier_coin_goal_earns_no_star),
        APP_CASE(a_race_counts_if_its_files_differ_elsewhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
