/* The workshop's pages, by touch alone and by keys alone. */
#include "visit.h"

#include "choose.h"
#include "scurry/file.h"
#include "scurry/link.h"

#include <stdlib.h>

#define WALL                                                                                                           \
    "[map]\n........#.......\n........#.......\n........#.......\n........#.......\n........#.......\n........#......" \
    ".\n################\n"

static void open_workshop(Device with)
{
    device = with;
    app_grant(app, (Request){REQUEST_EDIT});
    frame(app);
}

static void go_back(const char *expected)
{
    choose(NULL, ICON_LEFT, expected);
}

/* Cards come last. */
static void take_card(int from_end)
{
    take(menu_on_top(app).count - 1 - from_end);
}

static void enter_text(const char *text)
{
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0);
    press(app, SDL_SCANCODE_RETURN);
}

static void assert_saved(const char *name, const char *part)
{
    play_for(app, 0.5);
    char *text = text_read(driver_path(driver, caption("data/workshop/%s", name).text), 1 << 20, DIAG_IGNORED);
    if (!text || !strstr(text, part))
        fail_msg("%s lacks '%s':\n%s", name, part, text);
    free(text);
}

static void wait_for_page(const char *page)
{
    for (int frames = 0; !is_on(app, page); frames++) {
        assert_true(frames < 2000);
        frame(app);
    }
}

static void make_a_level(Device with)
{
    open_workshop(with);
    choose("New level", 0, "level");
    choose("Play", 0, "level");
    assert_notice(app, "no chunks yet");
    choose("Add", 0, "picker");
    take_card(1);
    take_card(2);
    take_card(1);
    choose("Done", 0, "level");
    assert_saved("levels/01-my-level.level", "chunks = flat only flat\n");
    choose("Remove", 0, "level");
    choose("Earlier", 0, "level");
    assert_saved("levels/01-my-level.level", "chunks = only flat\n");
    choose("Undo", 0, "level");
    assert_saved("levels/01-my-level.level", "chunks = flat only\n");

    choose("Settings", 0, "form");
    choose("Speed", 0, "choice");
    choose("420", 0, "form");
    choose("Coin goal", 0, "number");
    choose("3", 0, "number");
    choose("OK", 0, "form");
    choose("Hearts", 0, "choice");
    choose("2", 0, "form");
    choose("Add a sign", 0, "sign");
    go_back("form");
    go_back("level");
    assert_saved("levels/01-my-level.level",
                 "speed = 420\nchunks = flat only\ncoin_goal = 3\nhearts = 2\n\n[sign 1]\ntext = Good luck!\n");

    choose("Play", 0, "tryout");
    assert_int_equal(app->run.state.hero.actor.life, 2);
    play_for(app, 0.3);
    if (with == DEVICE_TOUCH)
        tap(app, hud_pause_area(app->safe));
    else
        press(app, SDL_SCANCODE_ESCAPE);
    assert_page(app, "level");
    assert_int_equal(store_profile(app->store)->totals.runs, 0);
    go_back("workshop");
    choose("Campaign", 0, "run");
    assert_string_equal(content_level(app->run.content, app->run.state.spec.level)->name, "My level");
}

TEST(a_level_is_made_and_played_by_touch)
{
    make_a_level(DEVICE_TOUCH);
}

TEST(a_level_is_made_and_played_by_keys)
{
    make_a_level(DEVICE_KEYS);
}

static void open_with(const char *name, const char *text)
{
    Bundle course = {0};
    bundle_put(&course, name, text);
    device = DEVICE_TOUCH;
    assert_true(editing_open(app, "course", &course));
    bundle_free(&course);
    app_close_page(app);
    frame(app);
    take_card(0);
    assert_page(app, "work");
}

TEST(a_chunk_is_renamed_copied_and_deleted_only_after_asking)
{
    open_with("chunks/pit.chunk", "; keep me\n" FLAT_CHUNK);
    choose("Rename", 0, "text");
    enter_text("Flat");
    assert_shown(app, "One of the game's own chunks");
    press(app, SDL_SCANCODE_BACKSPACE);
    press(app, SDL_SCANCODE_HOME);
    enter_text("Ёж ");
    assert_page(app, "work");
    assert_saved("chunks/ёж-fla.chunk", "; keep me\n");
    choose("Export", 0, "work");
    assert_notice(app, "workshop/chunks/ёж-fla.chunk");
    choose("Duplicate", 0, "work");
    choose("Delete", 0, "work");
    choose("Delete it", 0, "work"); /* too soon to be meant */
    choose("Keep it", 0, "work");
    assert_saved("chunks/ёж-fla-2.chunk", "; keep me\n");
    choose("Delete", 0, "work");
    play_for(app, 0.5);
    choose("Delete it", 0, "workshop");
    assert_false(file_exists(driver_path(driver, "data/workshop/chunks/ёж-fla-2.chunk")));
    assert_int_equal(workshop_count(app->workshop), 1);
}

TEST(the_form_sets_a_chunks_keys_and_refuses_what_the_loader_would)
{
    open_with("chunks/pit.chunk", "[chunk]\nweight = 5 ; rare\n" FLAT_CHUNK);
    app_open_page(app, &form_page, "chunks/pit.chunk");
    choose("How often", 0, "number");
    for (int i = 0; i < 5; i++)
        press(app, SDL_SCANCODE_9);
    choose("OK", 0, "number");
    assert_shown(app, "'weight' must be 0 to 10000");
    choose("Erase", 0, "number");
    choose("OK", 0, "form");
    choose("Moves needed", 0, "choice");
    choose("dash", 0, "choice");
    choose("strike", 0, "choice");
    choose("dash", 0, "choice");
    choose("Done", 0, "form");
    choose("A breather", 0, "form");
    assert_saved("chunks/pit.chunk", "[chunk]\nweight = 9999 ; rare\nneeds = strike\nbreather = yes\n[map]");
}

static void assert_sent(const char *name, const char *text)
{
    Link link = {0};
    assert_true(link_read(app->shared.sending.link, &link, &diag));
    assert_string_equal(bundle_text(&link.files, name), text);
    link_free(&link);
}

TEST(what_is_unfair_is_sent_only_after_a_warning_and_what_is_fair_at_once)
{
    open_with("chunks/wall.chunk", WALL);
    choose("Send", 0, "send");
    play_for(app, 0.5);
    assert_shown(app, "“Wall” is not fair");
    choose("Send anyway", 0, "share");
    assert_sent("chunks/wall.chunk", WALL);
    app_close_page(app);
    wait_for_page("work");

    Draft *draft = workshop_draft(app->workshop, 0);
    draft_set_text(draft, "[map]\n#?##\n");
    choose("Send", 0, "send");
    play_for(app, 0.1);
    assert_shown(app, "Line 2: unknown glyph");
    assert_int_equal(menu_on_top(app).count, 2);
    choose("Keep editing", 0, "work");
    draft_set_text(draft, FLAT_CHUNK);
    Menu menu = menu_on_top(app);
    take(find(&menu, "Send", 0));
    wait_for_page("share");
    assert_sent("chunks/wall.chunk", FLAT_CHUNK);
}

TEST(the_last_edit_is_saved_as_the_game_closes)
{
    open_with("chunks/pit.chunk", FLAT_CHUNK);
    draft_set(workshop_draft(app->workshop, 0), "chunk", "tier", "4");
    app = driver_open(driver, FLAT_CHUNK, NULL);
    assert_saved("chunks/pit.chunk", "tier = 4");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        VISIT(a_level_is_made_and_played_by_touch),
        VISIT(a_level_is_made_and_played_by_keys),
        VISIT(a_chunk_is_renamed_copied_and_deleted_only_after_asking),
        VISIT(the_form_sets_a_chunks_keys_and_refuses_what_the_loader_would),
        VISIT(what_is_unfair_is_sent_only_after_a_warning_and_what_is_fair_at_once),
        VISIT(the_last_edit_is_saved_as_the_game_closes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
