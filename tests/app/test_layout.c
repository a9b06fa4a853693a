/* Every page in every shape of window. With SCURRY_PICTURES set to a folder, each is also saved there to look at;
 * SCURRY_SHAPES, such as "360x740 390x844", then keeps to those. */

#include "measure.h"

/* The page on top, and all that its buttons open. Gives their number. */
static int check_pages_from_here(const char *when)
{
    play_for(app, 0.2);
    Caption name = caption("%s-%s", when, pages_top(&app->pages)->name);
    check_page(name.text);
    check_each_focus(name.text);
    Menu menu = menu_on_top(app);
    int count = 1;
    for (const Entry *entry = menu.entries; entry < menu.entries + menu.count; entry++)
        if (entry->opens) {
            app_open_page(app, entry->opens, "9007199254740991");
            count += check_pages_from_here(when);
            app_close_page(app);
        }
    return count;
}

static void check_front_pages(const char *when)
{
    assert_true(check_pages_from_here(when) >= 8);
}

TEST(a_newcomers_pages_fit)
{
    check_front_pages("new");
}

TEST(a_veterans_pages_fit)
{

    for (int i = 0; i < 40; i++) {
        Course course = i < 7 ? (Course){COURSE_LEVEL, (uint64_t)i + 1} : (Course){COURSE_SEED, (uint64_t)i};
        RunRecord run = {
            course, 1000 + i * 7919 % 31 * i * 1234, 900000, 123456, 45678, 999, 999, 999, i < 7 ? 3 - i % 3 : 0};
        store_finish_run(app->store, &run, NULL, &diag);
        run.course.multiplied = true;
        run.score *= 8;
        run.feats = 1234;
        run.best_multiplier = 8;
        store_finish_run(app->store, &run, NULL, &diag);
    }
    store_finish_run(app->store, &(RunRecord){{COURSE_SEED, SEED_MAX, true}, 1234}, NULL, &diag);
    store_finish_run(app->store, &(RunRecord){{COURSE_DAY, 20261225, true}, 1234}, NULL, &diag);
    store_finish_run(app->store, &(RunRecord){{COURSE_LEVEL, 8, true}, 1234, .stars = 2}, NULL, &diag);
    for (int i = 0; i < app->resources.assets.missions.count / 2; i++)
        store_mark(app->store, MARK_MISSION_DONE, app->resources.assets.missions.items[i].id);
    store_mark(app->store, MARK_SKIN_UNLOCKED, "ember");
    store_mark(app->store, MARK_SKIN_UNLOCKED, "frost");

    check_front_pages("veteran");
}

TEST(every_shelf_of_the_shop_and_a_purchase_fit)
{
    extern const Page shop_page, buy_page;
    store_finish_run(app->store, &(RunRecord){.coins = 420}, NULL, &diag);
    app_open_page(app, &shop_page, NULL);
    for (int kind = 0; kind < WARE_KIND_COUNT; kind++) {
        take_button(app, 1 + kind);
        take_button(app, 4 + (kind == WARE_SKIN ? 3 : 8));
        play_for(app, 0.3);
        check_page(caption("shop-%s", ware_words[kind]).text);
    }
    app_open_page(app, &buy_page, "trail stars");
    check_page("buy");
    app_grant(app, (Request){REQUEST_BUY, WARE_TRAIL, .text = "stars"});
    play_for(app, 0.3);
    assert_true(store_has_bought(app->store, "trail-stars"));
    check_page("bought");
}

TEST(the_pages_of_packs_fit)
{
    driver_write(driver, "data/packs/caves/pack.ini",
                 "[pack]\ntitle = The Deep Caves\nauthor = Mole\ndescription = Two trails under the hill, where the "
                 "roof is low and the bats are many.\n");
    driver_write(driver, "data/packs/caves/levels/01-down.level", "[level]\nname = Down\nspeed = 340\nchunks = flat\n");
    driver_write(driver, "data/packs/caves/tuning.ini", "[jump]\nheight = 150\n");
    driver_write(driver, "data/packs/dented/chunks/a.chunk", "[map]\n.#\n#\n[map]\n");
    driver_write(driver, "data/packs/dusk/enemies/beetle.ini", "[enemy]\nscale = 1.2\n");
    driver_write(driver, "data/packs/moon/chunks/leap.chunk", FLAT_CHUNK);
    app_grant(app, (Request){REQUEST_PACK, SHELF_LIST});
    app->notices.count = 0;
    check_page("packs");
    take_button(app, 1);
    check_page("pack");
    take_button(app, 1);
    check_page("pack-removal");
    app_grant(app, (Request){REQUEST_PACK, SHELF_PLAY, .text = "caves"});
    check_page("campaign");
    flow_leave(app);
    check_page("pack-title");
}

/* Takes a button by its label, and checks the page that is then on top. */
static void check_after(const char *label, const char *name)
{
    Menu menu = menu_on_top(app);
    int index = 0;
    while (index < menu.count - 1 &&
           !(menu.entries[index].look.label && text_is(menu.entries[index].look.label, label)))
        index++;
    take_button(app, index);
    frame(app);
    check_page(name);
}

TEST(the_chunk_editors_pages_fit)
{
    Draft *draft = workshop_new_chunk(app->workshop, app->resources.content);
    editing_start(app, draft);
    play_for(app, 0.5);
    assert_int_equal(check_pages_from_here("drawing"), 4);
    check_after("Select", "drawing-selecting");
    draft_set_text(draft, "[map]\n.......#.\n.......#.\n.......#.\n.......#.\n.......#.\nR......#.\n########.\n");
    play_for(app, 4);
    check_page("drawing-unfair");
    check_after("Report", "drawing-report");
    app_close_page(app);
    draft_set_text(draft, "[map]\n..x...L..\n......#..\n#########\n");
    play_for(app, 0.1);
    check_page("drawing-mistake");
    draft_set(draft, "chunk", "wieght", "3");
    check_after("Header", "drawing-mend");
    app_close_page(app);
    press(app, SDL_SCANCODE_F1);
    check_after("Touch", "drawing-help-touch");
    check_after("Mouse", "drawing-help-mouse");
    check_after("Keys", "drawing-help-keys");
}

TEST(the_workshops_pages_fit)
{
    app_grant(app, (Request){REQUEST_EDIT});
    check_page("workshop-empty");
    check_after("Remix", "remix");
    app_close_page(app);
    for (int i = 0; i < 7; i++)
        workshop_new_chunk(app->workshop, app->resources.content);
    check_after("New level", "level-empty");
    draft_set(workshop_draft(app->workshop, 0), "level", "chunks", "my-chunk flat only glade my-chunk-2 flat flat");
    check_after("Add", "picker");
    check_after("Search", "text");
    app_close_page(app);
    check_after("Done", "level-editor");
    check_after("Settings", "form");
    check_after("Prompts", "choice");
    app_close_page(app);
    check_after("Coin goal", "number");
    app_close_page(app);
    check_after("Add a sign", "sign");
    while (!is_on(app, "workshop"))
        app_close_page(app);
    check_page("workshop");
    check_after("the last card", "work");
    check_after("Delete", "work-delete");
    app_open_page(app, &form_page, "chunks/my-chunk.chunk");
    check_page("chunk-form");
    draft_set(workshop_draft(app->workshop, 0), "level", "chunks", "lost");
    app_open_page(app, &send_page, NULL);
    check_page("send");
}

TEST(a_runs_pages_fit)
{
    flow_play(app, (RunSpec){SEED_MAX});
    play_for(app, 2.4);
    check_page("opening");
    play_for(app, 1);
    app->run.state.tally =
        (Tally){1234567, 123456, 12345, 999, 999, .meter = app->resources.content->rules.tuning.meter.full};
    hud_of(app)->meter = 1;
    check_page("hud");
    app_open_page(app, &pause_page, NULL);
    play_for(app, 0.2);
    check_page("pause");
    app_close_page(app);
    run_out();
    check_page("result");
    app_grant(app, (Request){REQUEST_WATCH, REPLAY_OF_THIS_RUN});
    play_for(app, 2);
    check_page("viewer");
}

TEST(a_levels_pages_fit)
{
    flow_play(app, (RunSpec){1, .mode = MODE_JOURNEY, .level = 12});
    play_for(app, 2.4);
    check_page("level");
    app_open_page(app, &pause_page, NULL);
    check_page("level-pause");
    app_close_page(app);
    run_out();
    check_page("level-result");
}

static void check_race(const char *when)
{
    app_grant(app, (Request){REQUEST_SHARE});
    check_page(caption("%s-share", when).text);
    links_open(app, app->shared.sending.link);
    app->run.ghost->assist = true;
    app->run.ghost->result.score = app->guest ? 1234567 : 1;
    check_pages_from_here(when);
    app_close_page(app);
    play_for(app, 0.5);
    check_page(caption("%s-hud", when).text);
    run_out();
    check_page(caption("%s-result", when).text);
}

TEST(a_challenges_pages_fit)
{
    flow_play(app, (RunSpec){1, .mode = MODE_JOURNEY, .level = 12});
    run_out();
    flow_retry(app);
    run_out();
    check_page("own-ghost");
    check_race("custom");
    flow_play_guest(app, app->guest, app->guest->start);
    run_out();
    check_page("guest-result");
    assert_true(file_remove(driver_path(driver, "res/levels"), &diag) &&
                file_remove(driver_path(driver, "res/chunks"), &diag) &&
                file_remove(driver_path(driver, "res/clearings"), &diag));
    app = driver_open_edition(driver);
    flow_play(app, (RunSpec){20260214, .mode = MODE_DAILY});
    run_out();
    check_race("daily");
}

TEST(the_ending_and_the_last_sheet_of_the_map_fit)
{
    extern const Page levels_page;
    for (int i = 1; i <= 7; i++)
        driver_write(driver, caption("res/levels/%02d-hills.level", i).text,
                     caption("[level]\nname = Glow\norder = %d\nbiome = night\nspeed = 340\nchunks = flat", i).text);
    app = driver_open(driver, FLAT_CHUNK, NULL);
    for (uint64_t i = 7; i > 0; i--)
        store_finish_run(app->store, &(RunRecord){{COURSE_LEVEL, i}, 1234567, 9000000, .stars = 3}, NULL, &diag);
    app_open_page(app, &levels_page, NULL);
    press(app, SDL_SCANCODE_LEFT);
    play_for(app, 0.5);
    assert_int_equal(check_pages_from_here("finished"), 2);
    press(app, SDL_SCANCODE_RIGHT);
    press(app, SDL_SCANCODE_UP);
    press(app, SDL_SCANCODE_UP);
    play_for(app, 2);
    check_page("the-end");
    assert_true(drew("21/21"));
}

/* As long as a name is where the game quotes one. */
#define LONG_NAME "The Long Winding Road up Mushroom Summit"

TEST(long_names_of_packs_and_levels_and_large_numbers_fit_upright)
{
    upright_only = true;
    driver_write(driver, "data/packs/long/pack.ini",
                 "[pack]\ntitle = " LONG_NAME "\nauthor = Wilhelmina Featherstonehaugh-Molesworth\n");
    driver_write(driver, "data/packs/long/levels/01-long.level",
                 "[level]\nname = " LONG_NAME "\nspeed = 340\ncoin_goal = 999\nchunks = flat\n");
    driver_write(driver, "data/packs/long/tuning.ini", "[jump]\nheight = 150\n");
    app_grant(app, (Request){REQUEST_PACK, SHELF_LIST});
    check_page("long-packs");
    take_button(app, 1);
    check_page("long-pack");
    take_button(app, 1);
    check_page("long-pack-removal");
    app_grant(app, (Request){REQUEST_PACK, SHELF_PLAY, .text = "long"});
    RunRecord vast = {{COURSE_LEVEL, 1, .multiplied = true},
                      987654321,
                      900000000,
                      9876543,
                      9876543,
                      98765,
                      98765,
                      98765,
                      3,
                      98765,
                      8};
    store_finish_run(app->store, &vast, NULL, &diag);
    vast.course.kind = COURSE_SEED;
    store_finish_run(app->store, &vast, NULL, &diag);
    check_page("long-campaign");
    play_on(app);
    play_for(app, 1);
    check_page("long-hud");
    app_open_page(app, &pause_page, NULL);
    check_page("long-pause");
    app_close_page(app);
    run_out();
    app->run.state.tally =
        (Tally){987654321, 987654, 987654, 98765, 98765, 98765, .feats = 98765, .best_multiplier = 8};
    check_page("long-result");
    app_grant(app, (Request){REQUEST_SHARE});
    check_page("long-share");
    links_open(app, app->shared.sending.link);
    check_pages_from_here("long");
    app_grant(app, (Request){REQUEST_LEAVE});
    check_front_pages("long");
}

TEST(long_names_of_drafts_fit_upright)
{
    upright_only = true;
    app_grant(app, (Request){REQUEST_EDIT});
    workshop_new_chunk(app->workshop, app->resources.content);
    check_after("New level", "long-level-empty");
    for (int i = 0; i < 2; i++)
        workshop_rename(app->workshop, workshop_draft(app->workshop, i), LONG_NAME);

    draft_set(workshop_draft(app->workshop, 0), "level", "chunks", "the-long-and-winding-road-to-the-top flat");
    frame(app);
    check_page("long-level");
    check_after("Settings", "long-form");
    check_after("Name", "long-text");
    while (!is_on(app, "workshop"))
        app_close_page(app);
    frame(app);
    check_page("long-workshop");
    take_button(app, menu_on_top(app).count - 2); /* the level's card */
    check_page("long-work");
    check_after("Send", "long-send");
    editing_start(app, workshop_draft(app->workshop, 1));
    play_for(app, 0.2);
    check_page("long-chunk");
}

/* The game draws them over any page. */
TEST(notices_and_mistakes_fit_upright)
{
    static const char mistake[] = "res/tuning.ini:12:1: error: unknown key 'hieght' in [jump]; did you mean 'height'?";
    Notices notices = {0};
    notices_add(&notices, NOTICE_INFO,
                "Drop a .chunk or a .level file on this window. A course from a link has its own Edit button.");
    for (const Shape *shape = shapes; shape < shapes + COUNT_OF(shapes); shape++) {
        if (shape->width > shape->height)
            continue;
        take_shape(*shape);
        Context context = app_context(app);
        lines.count = 0;
        spy_on_text(check_line, "notices");
        notices_draw(&notices, mistake, &context, (Rect){0});
        spy_on_text(NULL, NULL);
        assert_true(drew("Not reloaded. The last good version plays on.") && lines.count > 4);
    }
}

TEST(an_authors_runs_fit)
{
    editing_start(app, workshop_new_chunk(app->workshop, app->resources.content));
    play_for(app, 0.5);
    check_after("Play", "tryout");
    app = driver_practise(driver, ROCK_CHUNK);
    play_for(app, 2);
    check_page("practice");
    app_open_page(app, &pause_page, NULL);
    check_page("practice-pause");
}

/* It reads the sources for their tables, and comes last. */
TEST(no_page_is_left_unmeasured)
{
    FileList sources = {0};

    assert_true(file_list(source_path("src/menus"), ".c", &sources, &diag) &&
                file_list(source_path("src/editor"), ".c", &sources, &diag));
    for (int i = 0; i < sources.count; i++) {
        char *text = text_read(sources.paths[i], 1 << 20, &diag), name[64];
        for (const char *at = text; (at = strstr(at, "const Page ")); at++) {
            if (sscanf(at, "const Page %*[a-z_] = { \"%63[^\"]", name) != 1)
                continue;
            int k = 0;
            while (k < measured.count && !text_is(measured.pages[k]->name, name))
                k++;
            if (k == measured.count)
                fail_msg("no test here visits the page '%s' of %s", name, sources.paths[i]);
            measured.pages[k] = measured.pages[--measured.count];
        }
        free(text);
    }
    file_list_free(&sources);
    assert_int_equal(measured.count, 0); /* or else a table was written in a way that this overlooks */
}

static void check_uncovered(void *notices, Rect area, const char *text, bool cut)
{
    (void)cut;
    if (strcmp(text, "Hit a rock!") == 0 && overlap(area, *(const Rect *)notices))
        fail_msg("notices would cover the cause of death");
}

TEST(notices_keep_off_the_cause_of_death_and_the_buttons)
{
    flow_play(app, (RunSpec){1});
    run_out();
    app_notice(app, NOTICE_INFO, "The seed is copied. The card and the replay are saved in %s", driver->data);
    app_notice(app, NOTICE_INFO, "New skin: Ember! Wear it from the Shop, on the title.");
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        canvas_resize(app->window.canvas, shapes[i].width, shapes[i].height);
        play_for(app, 0.05);
        Menu menu = menu_on_top(app);
        assert_true(menu.notices.width > 0);
        for (int k = 0; k < menu.count; k++)
            assert_false(overlap(menu.notices, menu.entries[k].area));
        assert_shown(app, "Hit a rock!");
        spy_on_text(check_uncovered, &menu.notices);
        picture_draw(app);
        spy_on_text(NULL, NULL);
        save_picture(caption("notices-%dx%d", shapes[i].width, shapes[i].height).text);
    }
}

TEST(a_clearing_fits_with_both_thumbs_down)
{
    flow_play(app, (RunSpec){1, .mode = MODE_JOURNEY, .level = 99});
    canvas_resize(app->window.canvas, 1280, 720);
    input_assume_device(app->resources.input, DEVICE_TOUCH);
    while (!sim_in_clearing(app->resources.content, &app->run.state) || app->run.state.handover_ticks)
        play_for(app, 0.1);
    play_for(app, 0.1);
    touch(SDL_FINGERDOWN, 90, 290);
    touch(SDL_FINGERMOTION, 92, 290);
    for (int i = 0; i < 6; i++) {
        PointerEvent event = {i ? POINTER_MOVE : POINTER_DOWN, DEVICE_TOUCH, 2, 1000 + 2 * i * i, 520 - 40 * i,
                              app->clock.time_s * 1000};
        input_pointer(app->resources.input, event);
        app_frame(app, 0.02);
    }
    lines.count = 0;
    spy_on_text(check_line, "clearing");
    draw_page();
    spy_on_text(NULL, NULL);
    assert_true(drew("Jump") && drew("2 to go") && drew("Stand and fight!") && drew("Drag the stick to walk"));
    save_picture("clearing");
}

TEST(every_missions_text_fits)
{
    flow_play(app, (RunSpec){1});
    run_out();
    for (int i = 0; i < app->resources.assets.missions.count; i++) {
        Mission mission = app->resources.assets.missions.items[i];
        app->run.slate = (MissionSlate){{{mission, mission.goal - 1}}, 1};
        lines.count = 0;
        spy_on_text(check_line, mission.id);
        draw_page();
        spy_on_text(NULL, NULL);
    }
    assert_true(app->resources.assets.missions.count > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MEASURE(a_newcomers_pages_fit),
        MEASURE(a_veterans_pages_fit),
        MEASURE(every_shelf_of_the_shop_and_a_purchase_fit),
        MEASURE(the_pages_of_packs_fit),
        MEASURE(the_chunk_editors_pages_fit),
        MEASURE(the_workshops_pages_fit),
        MEASURE(a_runs_pages_fit),
        MEASURE(a_levels_pages_fit),
        MEASURE(a_challenges_pages_fit),
        MEASURE(the_ending_and_the_last_sheet_of_the_map_fit),
        MEASURE(notices_keep_off_the_cause_of_death_and_the_buttons),
        MEASURE(every_missions_text_fits),
        MEASURE(a_clearing_fits_with_both_thumbs_down),
        MEASURE(long_names_of_packs_and_levels_and_large_numbers_fit_upright),
        MEASURE(long_names_of_drafts_fit_upright),
        MEASURE(an_authors_runs_fit),
        MEASURE(notices_and_mistakes_fit_upright),
        cmocka_unit_test(no_page_is_left_unmeasured),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
