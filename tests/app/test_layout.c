/* Every page in every shape of window. With SCURRY_PICTURES set to a folder, each is also saved there to look at. */

#include <math.h>

#include "app/platform.h"
#include "spy.h"
#include "visit.h"

typedef struct Shape {
    int width, height;
    Insets notch; /* in pixels */
} Shape;

static const Shape shapes[] = {{1280, 720},
                               {1920, 1080},
                               {2560, 1080},
                               {640, 360},
                               {844, 390, {47, 0, 47, 21}},
                               {1024, 768},
                               {360, 740},
                               {390, 844, {0, 47, 0, 34}},
                               {768, 1024}};

static struct {
    Rect areas[256];
    Caption texts[256];
    int count;
} lines;

static bool overlap(Rect a, Rect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

static bool is_safe(Rect area)
{
    Rect safe = rect_inset(app->safe, -0.01);
    return rect_holds(safe, area.x, area.y) && rect_holds(safe, area.x + area.width, area.y + area.height);
}

static void check_line(void *page, Rect area, const char *text, bool cut)
{
    if (cut || !is_safe(area))
        fail_msg("%s: '%s' is cut short or outside the safe area", (const char *)page, text);
    for (int i = 0; i < lines.count; i++)
        if (overlap(area, lines.areas[i]))
            fail_msg("%s: '%s' runs into '%s'", (const char *)page, text, lines.texts[i].text);
    lines.areas[lines.count] = area;
    lines.texts[lines.count++] = caption("%s", text);
}

static bool drew(const char *text)
{
    for (int i = 0; i < lines.count; i++)
        if (strcmp(lines.texts[i].text, text) == 0)
            return true;
    return false;
}

static void save_picture(const char *name)
{
    const char *pictures = getenv("SCURRY_PICTURES");
    assert_true(!pictures || canvas_save(app->window.canvas, caption("%s/%s.png", pictures, name).text, &diag));
}

static void check_entries(const char *page)
{
    Menu menu = {0};
    if (is_on(app, "run")) {
        menu_add(&menu, hud_meter_area(app->safe), (Entry){0});
        menu_add(&menu, hud_pause_area(app->safe), (Entry){0});
    } else {
        menu = menu_on_top(app);
    }
    for (int i = 0; i < menu.count; i++) {
        Rect area = menu.entries[i].area;
        if (SDL_min(area.width, area.height) * ui_scale(app->resources.assets.ui) < 44 || !is_safe(area))
            fail_msg("%s: entry %d is too small for a thumb, or outside the safe area", page, i);
        for (int other = 0; other < i; other++)
            if (overlap(area, menu.entries[other].area))
                fail_msg("%s: entries %d and %d overlap", page, other, i);
    }
}

/* Drawing changes nothing. */
static void draw_page(void)
{
    const OpenPage *open = &app->pages.open[app->pages.count - 1];
    uint64_t before = hash_bytes(0, open->state, open->page->state_size);
    pages_draw(&app->pages, app_context(app));
    assert_int_equal(hash_bytes(0, open->state, open->page->state_size), before);
}

/* Unless a picture is wanted, the scene is left out: fitting it to each window is slow. */
static void check_page(const char *name)
{
    static const Device devices[] = {DEVICE_TOUCH, DEVICE_PAD, DEVICE_KEYS};
    const char *pictures = getenv("SCURRY_PICTURES");
    app->pages.open[app->pages.count - 1].top_s = 5;
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        Shape shape = shapes[i];
        Caption page = caption("%s-%dx%d", name, shape.width, shape.height);
        Rect window = {0, 0, shape.width, shape.height};
        Rect safe = {shape.notch.left, shape.notch.top, shape.width - shape.notch.left - shape.notch.right,
                     shape.height - shape.notch.top - shape.notch.bottom};
        Image *picture = image_target(app->window.canvas, pictures ? shape.width : 1, pictures ? shape.height : 1);
        canvas_target(app->window.canvas, picture);
        for (int d = 0; d < (shape.notch.bottom ? 1 : COUNT_OF(devices)); d++) {
            input_assume_device(app->resources.input, devices[d]);
            app->safe = ui_begin(app->resources.assets.ui, window, safe);
            app->view = (Viewport){
                window,           app->run.state.hero.actor.x, 0,
                window.width / 5, window.height * 0.8,         fmin(window.height / 480, window.width / 854)};
            if (pictures)
                picture_draw_scene(app, window);
            lines.count = 0;
            spy_on_text(check_line, page.text);
            draw_page();
            spy_on_text(NULL, NULL);
            assert_true(lines.count > 0);
            check_entries(page.text);
        }

        save_picture(page.text);
        canvas_target(app->window.canvas, NULL);
        image_free(picture);
    }
}

/* The page on top, and all that its buttons open. Gives their number. */
static int check_pages_from_here(const char *when)
{
    play_for(app, 0.2);
    check_page(caption("%s-%s", when, pages_top(&app->pages)->name).text);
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

TEST(the_hud_makes_no_texture_in_10000_steady_frames)
{
    flow_play(app, (RunSpec){1});
    play_for(app, 3.5);
    long made = 0;
    for (int frame = 0; frame < 10000; frame++) {
        Tally *tally = &app->run.state.tally;
        *tally = (Tally){7 * (int64_t)frame, frame, frame / 3,
                         .meter = 1 + frame % (app->resources.content->rules.tuning.meter.full - 1)};
        app->run.events = (EventList){{{EVENT_COIN}, {EVENT_GEM, .points = 25}}, frame % 20 ? 0 : 2};
        app->clock.elapsed_s = 1.0 / 60;
        pages_update(&app->pages, app_context(app));
        draw_page();
        if (frame == 20) /* by now the meter has shown some filling */
            made = spy_images_made;
    }
    assert_int_equal(spy_images_made, made);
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
        VISIT(a_newcomers_pages_fit),
        VISIT(a_veterans_pages_fit),
        VISIT(every_shelf_of_the_shop_and_a_purchase_fit),
        VISIT(the_pages_of_packs_fit),
        VISIT(the_chunk_editors_pages_fit),
        VISIT(the_workshops_pages_fit),
        VISIT(a_runs_pages_fit),
        VISIT(a_levels_pages_fit),
        VISIT(a_challenges_pages_fit),
        VISIT(the_ending_and_the_last_sheet_of_the_map_fit),
        VISIT(notices_keep_off_the_cause_of_death_and_the_buttons),
        VISIT(every_missions_text_fits),
        VISIT(a_clearing_fits_with_both_thumbs_down),
        VISIT(the_hud_makes_no_texture_in_10000_steady_frames),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
