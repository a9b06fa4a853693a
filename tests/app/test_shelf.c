/* Packs in the game, and whose records a run goes into. */
#include <unistd.h>

#include "choose.h"
#include "scurry/journey.h"
#include "scurry/link.h"

#define LEVEL "[level]\nname = Down\nspeed = 340\nchunks = cave\n"
#define SHORT_MAP "[map]\n..oo........\n############\n"

static void write_caves(void)
{
    driver_write(driver, "Caves/pack.ini", "[pack]\ntitle = Deep Caves\nauthor = Mole\n");
    driver_write(driver, "Caves/chunks/cave.chunk", "[chunk]\nweight = 0\n" SHORT_MAP);
    driver_write(driver, "Caves/levels/01-down.level", LEVEL);
    driver_write(driver, "Caves/levels/02-deeper.level", LEVEL);
}

static void drop(const char *name)
{
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(driver_path(driver, name))}});
    frame(app);
}

/* Once the page has slid in. */
static void assert_seen(const char *text)
{
    app->pages.open[app->pages.count - 1].top_s += 1;
    frame(app);
    assert_shown(app, text);
}

static void reopen(void)
{
    app = driver_open(driver, ROCK_CHUNK, NULL);
}

static int setup(void **state)
{
    driver_setup(state);
    driver = *state;
    device = DEVICE_TOUCH;
    driver_write(driver, "res/chunks/flat.chunk", "[chunk]\nweight = 0\n" SHORT_MAP);
    driver_write(driver, "res/levels/01-hills.level", "[level]\nname = Hills\nspeed = 340\nchunks = flat\n");
    driver_write(driver, "moon/tuning.ini", "[jump]\nheight = 150\n");
    write_caves();
    return 0;
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, setup, driver_teardown)

static const Shelved *shelved(const char *id)
{
    const Shelved *item = shelf_find(&app->venues.shelf, id);
    assert_non_null(item);
    return item;
}

static int64_t real_runs(void)
{
    Store *store = store_open(driver->data, &diag);
    int64_t runs = store_profile(store)->totals.runs;
    store_free(store);
    return runs;
}

/* A few ticks of it count as a run. */
static void dabble(RunSpec spec)
{
    flow_play(app, spec);
    app_frame(app, 0.1);
    flow_close_run(app);
}

static void finish_level(void)
{
    while (!sim_over(&app->run.state))
        app->run.frame_full = !run_tick(&app->run, (Command){0});
    flow_close_run(app);
    frame(app);
    assert_true(app->run.state.finished);
}

TEST(a_campaign_has_its_own_map_and_stars_through_an_update_and_until_it_is_removed)
{
    reopen();
    drop("Caves");
    assert_page(app, "packs");
    assert_seen("2 levels, 1 chunk");
    choose("Play", ICON_NONE, "levels");
    assert_seen("Deep Caves");
    assert_int_equal(app->resources.content->level_count, 2);
    assert_false(journey_is_open(app->resources.content, app->store, 1));
    play_on(app);
    finish_level();
    assert_true(journey_is_open(app->resources.content, app->store, 1));
    app_grant(app, (Request){REQUEST_LEAVE, .page = &levels_page});
    assert_seen("Deep Caves");
    app_grant(app, (Request){REQUEST_BACK});
    assert_page(app, "packs");
    assert_int_equal(shelved("caves")->stars, 3);
    assert_int_equal(real_runs(), 0);
    assert_ptr_equal(app->store, app->venues.real); /* levels alone leave Endless as it is */
    app_grant(app, (Request){REQUEST_BACK});
    choose("Journey", ICON_NONE, "levels");
    assert_int_equal(app->resources.content->level_count, 1);
    assert_int_equal(journey_stars(app->resources.content, app->store, 0), 0);

    assert_int_equal(rename(driver_path(driver, "Caves"), driver_path(driver, "caves-1.1")), 0);
    assert_int_equal(remove(driver_path(driver, "caves-1.1/levels/02-deeper.level")), 0);
    drop("caves-1.1");
    assert_notice(app, "updated");
    assert_int_equal(app->venues.shelf.count, 1);
    assert_seen("3/3");

    choose("Deep Caves", ICON_NONE, "pack");
    choose("Send", ICON_NONE, "share");
    Link link = {0};
    assert_true(link_read(app->shared.sending.link, &link, &diag));
    assert_string_equal(bundle_text(&link.files, "levels/01-down.level"), LEVEL);
    link_free(&link);
    app_grant(app, (Request){REQUEST_BACK});
    choose("Remove", ICON_NONE, "remove-pack");
    assert_true(file_exists(driver_path(driver, "data/records/caves")));
    assert_seen("Remove this pack?");
    choose("Remove", ICON_NONE, "packs");
    assert_seen("Packs bring");
    assert_false(file_exists(driver_path(driver, "data/packs/Caves")) ||
                 file_exists(driver_path(driver, "data/records/caves")));
}

TEST(a_pack_that_changes_endless_feeds_nothing_real_and_leaves_the_daily_alone)
{
    reopen();
    double height = app->resources.content->rules.tuning.jump.height_px;
    drop("moon");
    dabble((RunSpec){7});
    assert_true(app->run.content->rules.tuning.jump.height_px == 150 && height != 150);
    assert_true(!app->run.unranked && !app->run.slate.count);
    assert_seen("moon");
    assert_int_equal(store_profile(app->store)->totals.runs, 1);
    assert_int_equal(real_runs(), 0);

    const RunSpec others[] = {{20270101, .mode = MODE_DAILY}, {1, .mode = MODE_JOURNEY, .level = 1}};
    for (int i = 0; i < COUNT_OF(others); i++) {
        dabble(others[i]);
        assert_true(app->run.content->rules.tuning.jump.height_px == height);
        assert_int_equal(real_runs(), i + 1);
    }
    flow_leave(app);
    assert_seen("Records of moon");

    device = DEVICE_KEYS;
    choose("Packs", ICON_NONE, "packs");
    choose("On", ICON_NONE, "packs");
    reopen();
    assert_false(shelved("moon")->on);
    dabble((RunSpec){7});
    assert_int_equal(real_runs(), 3);
}

TEST(looks_alone_keep_the_real_records_and_a_given_pack_is_not_installed)
{
    driver_write(driver, "data/packs/blue/enemies/beetle.ini", "[enemy]\nscale = 1.25\n");
    reopen();
    assert_int_equal(shelved("blue")->mistakes.errors, 0);
    dabble((RunSpec){7});
    const Rules *rules = &app->run.content->rules;
    assert_true(rules->enemies[rules_enemy_of_glyph(rules, 'w')].scale == 1.25);
    assert_int_equal(real_runs(), 1);

    Pack *moon = driver->options.res.packs[driver->options.res.pack_count++] =
        pack_open(driver_path(driver, "moon"), &diag);
    reopen();
    dabble((RunSpec){7});
    flow_leave(app);
    choose("Packs", ICON_NONE, "packs");
    assert_seen("Until you quit");
    assert_int_equal(real_runs(), 1);
    assert_true(file_exists(driver_path(driver, "data/records/moon")) &&
                !file_exists(driver_path(driver, "data/packs/moon")));
    driver_close(driver);
    pack_free(moon);
}

TEST(a_packs_missions_are_its_own)
{
    driver_write(driver, "data/packs/chores/missions.ini",
                 "[missions]\nformat = 1\n[step]\ntext = Step\ncount = metres\ngoal = 1\n");
    reopen();
    int with_pack = app->resources.assets.missions.count;
    dabble((RunSpec){7});
    assert_true(app->run.slate.count > 0);
    assert_int_equal(real_runs(), 0);
    dabble((RunSpec){20270101, .mode = MODE_DAILY});
    assert_int_not_equal(app->resources.assets.missions.count, with_pack);
}

TEST(a_broken_pack_is_told_of_and_replaces_nothing)
{
    driver_write(driver, "data/packs/bad/chunks/a.chunk", "[map]\n?\n#\n");
    driver_write(driver, "data/packs/smudge/art/ui/icons.png", "no picture");
    driver_write(driver, "data/packs/torn.zip", "PK");
    reopen();
    assert_true(shelved("bad")->mistakes.errors && shelved("smudge")->mistakes.errors &&
                shelved("torn")->mistakes.errors);
    drop("Caves");
    assert_seen("chunks/a.chunk:2");
    driver_write(driver, "Caves/levels/01-down.level", "[level]\nname = Down\nspeed = fast\nchunks = cave\n");
    drop("Caves");
    assert_notice(app, "01-down.level:3");
    assert_notice(app, "is not installed");
    choose("Play", ICON_NONE, "levels");
    assert_int_equal(app->resources.content->level_count, 2);
}

TEST(kept_courses_replace_no_other_and_loose_files_go_to_the_editor)
{
    reopen();
    Bundle files = {0};
    for (int i = 0; i < 3; i++) {
        bundle_put(&files, "chunks/pit.chunk", i ? FLAT_CHUNK : ROCK_CHUNK);
        assert_true(packs_keep(app, "Pit / ..", &files));
    }
    bundle_free(&files);
    choose("Packs", ICON_NONE, "packs");
    assert_int_equal(app->venues.shelf.count, 2);
    assert_ptr_equal(app->store, app->venues.real);
    choose("Play", ICON_NONE, "run");
    assert_string_equal(app->run.content->chunks[app->run.state.spec.chunk].name, "pit");
    drop("Caves/chunks/cave.chunk");
    assert_non_null(workshop_find(app->workshop, "chunks/cave.chunk"));
}

TEST(a_kept_course_plays_without_the_pictures_that_stayed_behind)
{
    reopen();
    Bundle files = {0};
    bundle_put(&files, "enemies/beetle.ini", "[enemy]\nrig = snail\n");
    bundle_put(&files, "levels/01-far.level", "[level]\nname = Far\nbiome = mars\nspeed = 340\nchunks = flat\n");
    assert_true(packs_keep(app, "Far", &files));
    bundle_free(&files);
    choose("Packs", ICON_NONE, "packs");
    choose("Play", ICON_NONE, "levels");
    assert_notice(app, "another stands in");
    assert_notice(app, "unknown biome 'mars'");
    assert_int_equal(shelved("far")->mistakes.errors, 0);
    assert_string_equal(shelved_title(shelved("far")), "Far");
}

/* The scratch folder stands in for the built-in one. */
static void copy_res(const char *chunk)
{
    FileList parts = {0};
    assert_true(file_list(driver->res, "", &parts, &diag));
    driver_write(driver, "mine/chunks/flat.chunk", "; Mine.\n[chunk]\nweight = 0\n" SHORT_MAP);
    driver_write(driver, "mine/chunks/only.chunk", chunk);
    for (int i = 0; i < parts.count; i++) {
        const char *link = driver_path(driver, caption("mine/%s", path_name(parts.paths[i])).text);
        assert_true(file_exists(link) || symlink(parts.paths[i], link) == 0);
    }
    file_list_free(&parts);
}

TEST(a_copy_of_res_has_the_real_records_until_it_plays_otherwise)
{
    char *mine = mem_string(driver_path(driver, "mine"));
    driver->options.res = (Res){mine, driver->res};
    copy_res(ROCK_CHUNK);
    reopen();
    dabble((RunSpec){7});
    assert_int_equal(real_runs(), 1);

    copy_res(FLAT_CHUNK);
    reopen();
    assert_seen("Records of mine");
    flow_play(app, (RunSpec){1, .mode = MODE_JOURNEY, .level = 1});
    finish_level();
    assert_int_equal(real_runs(), 1);
    dabble((RunSpec){20270101, .mode = MODE_DAILY});
    assert_non_null(strchr(app->run.content->chunks[1].glyphs, 'R'));
    assert_int_equal(real_runs(), 2);

    copy_res("[map]\n..o.\n####\n");
    flow_leave(app);
    assert_int_equal(store_level_stars(app->store, 1, false), 3);
    assert_int_equal(store_level_stars(app->venues.real, 1, false), 0);
    driver_close(driver);
    free(mine);
}

TEST(the_files_of_release_1_keep_what_it_stored)
{
    Sources first = link_first_edition();
    Content *content = content_build(&first, &diag);
    Res res = {driver->folder, source_path("res")};
    assert_string_equal(shelf_folder_id(&res, content).text, "");
    content->rules.tuning.jump.height_px++;
    assert_string_not_equal(shelf_folder_id(&res, content).text, "");
    content_free(content);

    Store *real = store_open(driver->data, &diag);
    Course old = {COURSE_LEVEL, 13}, multiplied = {COURSE_SEED, 7, .multiplied = true};
    store_finish_run(real, &(RunRecord){old, 700, .stars = 2}, &(Buffer){"run", 3}, &diag);
    store_finish_run(real, &(RunRecord){multiplied, 900}, NULL, &diag);
    Store *apart = store_open_apart(real, "mine", &diag);
    store_inherit(apart);
    assert_int_equal(store_level_stars(apart, 13, false), 2);
    assert_int_equal(store_course_best(apart, old), 700);
    assert_int_equal(store_course_best(apart, multiplied), 0);
    char *ghost = store_course_replay(apart, old);
    assert_non_null(ghost);
    free(ghost);
    store_free(apart);
    store_free(real);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(a_campaign_has_its_own_map_and_stars_through_an_update_and_until_it_is_removed),
        CASE(a_pack_that_changes_endless_feeds_nothing_real_and_leaves_the_daily_alone),
        CASE(looks_alone_keep_the_real_records_and_a_given_pack_is_not_installed),
        CASE(a_packs_missions_are_its_own),
        CASE(a_broken_pack_is_told_of_and_replaces_nothing),
        CASE(kept_courses_replace_no_other_and_loose_files_go_to_the_editor),
        CASE(a_kept_course_plays_without_the_pictures_that_stayed_behind),
        CASE(a_copy_of_res_has_the_real_records_until_it_plays_otherwise),
        CASE(the_files_of_release_1_keep_what_it_stored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
