/* Working the pages by arrow keys alone, by touch alone and by pad alone. */
#include "choose.h"
#include "scurry/file.h"
#include "spy.h"

static void tour_front_pages(void)
{
    const struct {
        const char *label;
        const char *page;
    } pages[] = {{"Shop", "shop"}, {"Records", "records"}, {"Missions", "missions"}, {"Journey", "levels"}};
    for (int i = 0; i < COUNT_OF(pages); i++) {
        choose(pages[i].label, ICON_NONE, pages[i].page);
        choose(NULL, ICON_LEFT, "title");
    }
    choose(NULL, ICON_GEAR, "options");
    choose("High contrast", ICON_NONE, "options");
    assert_true(store_settings(app->store)->high_contrast);
    choose("Controls", ICON_NONE, "controls");
    choose(NULL, ICON_LEFT, "options");
    choose(NULL, ICON_LEFT, "title");
}

static void tour(Device with)
{
    device = with;
    tour_front_pages();
    choose("Seed", ICON_NONE, "seed");
    choose("4", ICON_NONE, "seed");
    choose("7", ICON_NONE, "seed");
    choose("Erase", ICON_NONE, "seed");
    choose("2", ICON_NONE, "seed");
    choose("Play", ICON_NONE, "run");
    assert_int_equal(app->run.state.spec.seed, 42);
    run_out();
    choose("Replay", ICON_NONE, "viewer");
    choose(NULL, ICON_PAUSE, "viewer");
    choose(NULL, ICON_FORWARD, "viewer");
    choose("1×", ICON_NONE, "viewer");
    assert_true(pages_clock(&app->pages, app_context(app)) == 0 && app->run.state.tick > 3 * TICKS_PER_SECOND);
    choose(NULL, app->run.state.tick < app->run.watched->result.ticks ? ICON_PLAY : ICON_RETRY, "viewer");
    assert_true(pages_clock(&app->pages, app_context(app)) == 2);
    choose(NULL, ICON_CROSS, "result");
    choose("Same course", ICON_NONE, "run");
    assert_int_equal(app->run.state.spec.seed, 42);
    if (device == DEVICE_TOUCH)
        tap(app, hud_pause_area(app->safe));
    else if (device == DEVICE_PAD)
        pad_press(app, pad, SDL_CONTROLLER_BUTTON_START);
    else
        press(app, SDL_SCANCODE_ESCAPE);
    choose("Options", ICON_NONE, "options");
    choose(NULL, ICON_LEFT, "pause");
    choose("Home", ICON_NONE, "title");
}

TEST(arrow_keys_alone_work_every_page)
{
    tour(DEVICE_KEYS);
}

TEST(touch_alone_works_every_page)
{
    tour(DEVICE_TOUCH);
}

TEST(a_pad_alone_works_every_page)
{
    pad = pad_plug(app);
    tour(DEVICE_PAD);
}

TEST(one_press_starts_a_run_and_one_the_next)
{
    tap(app, (Rect){300, 200});
    assert_page(app, "run");
    run_out();
    press(app, SDL_SCANCODE_UP);
    assert_page(app, "run");
}

TEST(a_press_that_slides_off_or_is_cancelled_does_nothing)
{
    Rect shop = menu_on_top(app).entries[0].area;
    touch(SDL_FINGERDOWN, shop.x + 9, shop.y + 9);
    touch(SDL_FINGERMOTION, shop.x + 90, shop.y + 9);
    touch(SDL_FINGERUP, shop.x + 90, shop.y + 9);
    touch(SDL_FINGERDOWN, shop.x + 9, shop.y + 9);
    input_pointer(app->resources.input, (PointerEvent){POINTER_CANCEL, DEVICE_TOUCH, 5});
    touch(SDL_FINGERUP, shop.x + 9, shop.y + 9);
    assert_page(app, "title");
}

TEST(a_slider_follows_keys_and_a_drag_and_stops_at_its_ends)
{
    device = DEVICE_KEYS;
    choose(NULL, ICON_GEAR, "options");
    for (int i = 0; i < 12; i++)
        press(app, SDL_SCANCODE_LEFT);
    press(app, SDL_SCANCODE_RIGHT);
    assert_int_equal(store_settings(app->store)->music_percent, 10);
    Rect track = menu_on_top(app).entries[1].track;
    touch(SDL_FINGERDOWN, track.x + track.width / 2, track.y + 20);
    assert_int_equal(store_settings(app->store)->music_percent, 50);
    touch(SDL_FINGERMOTION, track.x + 400, track.y + 120);
    touch(SDL_FINGERUP, track.x + 400, track.y + 120);
    assert_int_equal(store_settings(app->store)->music_percent, 100);
}

TEST(a_key_is_rebound_and_escape_backs_out)
{
    device = DEVICE_KEYS;
    choose(NULL, ICON_GEAR, "options");
    choose("Controls", ICON_NONE, "controls");
    press(app, SDL_SCANCODE_RETURN);
    press(app, SDL_SCANCODE_ESCAPE);
    assert_page(app, "controls");
    press(app, SDL_SCANCODE_RETURN);
    press(app, SDL_SCANCODE_J);
    assert_int_equal(bindings_find(input_bindings(app->resources.input), BINDING_KEY, SDL_SCANCODE_J), CONTROL_JUMP);
    choose("Reset all", ICON_NONE, "controls");
    assert_int_equal(bindings_find(input_bindings(app->resources.input), BINDING_KEY, SDL_SCANCODE_J), CONTROL_NONE);
}

TEST(a_level_opens_when_the_one_before_is_finished)
{
    device = DEVICE_TOUCH;
    choose("Journey", ICON_NONE, "levels");
    choose(NULL, ICON_LOCK, "levels");
    take(1);
    run_out();
    choose("Next level", ICON_NONE, "levels");
    play_for(app, 2);
    assert_page(app, "run");
    assert_int_equal(app->run.state.spec.level, 2);
    run_out();
    choose("Home", ICON_NONE, "title");
    choose("Journey", ICON_NONE, "levels");
    assert_int_equal(menu_on_top(app).entries[menu_on_top(app).focus].value, 2);
    choose(NULL, ICON_RIGHT, "levels");
    assert_int_equal(menu_on_top(app).entries[2].value, 6);
}

static void paste(const char *text)
{
    SDL_SetClipboardText(text);
    app_grant(app, (Request){REQUEST_PASTE});
    frame(app);
}

static void note_refusal(void *refused, Rect area, const char *text, bool cut)
{
    (void)area, (void)cut;
    *(bool *)refused |= strstr(text, "whole number") != NULL;
}

/* Pastes both on the title, and plays what the seed page then holds. */
static void assert_pasted(const char *first, const char *second, bool refused)
{
    bool said = false;
    flow_leave(app);
    paste(first);
    paste(second);
    spy_on_text(note_refusal, &said);
    play_for(app, 0.1);
    spy_on_text(NULL, NULL);
    assert_int_equal(said, refused);
    press(app, SDL_SCANCODE_RETURN);
    assert_page(app, "run");
    assert_int_equal(app->run.state.spec.seed, 123);
}

TEST(a_seed_is_taken_from_a_number_a_card_or_a_link)
{
    static const char *const good[] = {"123", " 0123\r\n", "Seed 123", "https://example.org/?seed=123&x=4#top"};
    static const char *const bad[] = {"", "-1", "12.5", "%s<b>", "9007199254740992", "?seed=", "1 2"};
    for (int i = 0; i < COUNT_OF(good); i++)
        assert_pasted("5", good[i], false);
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_pasted("123", bad[i], true);
}

TEST(a_seed_is_typed_on_the_title_within_one_frame)
{
    static const SDL_Scancode digits[] = {SDL_SCANCODE_9, SDL_SCANCODE_0, SDL_SCANCODE_5};
    for (int i = 0; i < COUNT_OF(digits); i++) {
        key(digits[i], true);
        key(digits[i], false);
    }
    play_for(app, 0.2);
    press(app, SDL_SCANCODE_RETURN);
    assert_page(app, "run");
    assert_int_equal(app->run.state.spec.seed, 905);
}

TEST(the_share_page_saves_a_card_and_a_replay_and_copies_the_seed)
{
    device = DEVICE_TOUCH;
    choose("Daily", ICON_NONE, "run");
    run_out();
    choose("Share", ICON_NONE, "share");
    assert_false(file_exists(driver_path(driver, "data/shared")));
    choose("Picture", ICON_NONE, "share");
    choose("Replay file", ICON_NONE, "share");
    choose("Seed only", ICON_NONE, "share");
    FileList files = {0};

    assert_true(file_list(driver_path(driver, "data/shared"), "", &files, &diag));
    assert_int_equal(files.count, 2);
    Pixels card = {0};
    assert_true(pixels_probe(files.paths[0], &card, &diag));
    assert_int_equal(card.width, 1280);
    Replay *replay = replay_read(files.paths[1], &diag);
    assert_int_equal(replay->result.score, app->run.state.tally.score);
    char *copied = SDL_GetClipboardText();
    assert_int_equal(strtoull(copied, NULL, 10), replay->spec.seed);
    assert_notice(app, driver_path(driver, "data/shared"));
    SDL_free(copied);
    replay_free(replay);
    file_list_free(&files);
}

static bool is_prompted(int control)
{
    bool shown = false;
    press(app, SDL_SCANCODE_UP);
    while (is_on(app, "run")) {
        play_for(app, 0.1);
        shown |= hud_of(app)->prompt.lesson == control && hud_of(app)->prompt_opacity == 1;
    }
    run_out();
    return shown;
}

TEST(a_prompt_shows_until_its_move_is_learned)
{
    assert_true(is_prompted(CONTROL_JUMP));
    flow_retry(app);
    coach_watch(&app->run.coach, app->run.content, &app->run.state,
                &(EventList){{{EVENT_CLEAR, ANSWER_JUMP}, {EVENT_CLEAR, ANSWER_JUMP}}, 2});
    run_out();
    assert_true(store_has(app->store, MARK_PROMPT_LEARNED, "jump"));
    assert_false(store_has(app->store, MARK_PROMPT_LEARNED, "crouch"));
    assert_false(is_prompted(CONTROL_JUMP));
}

TEST(a_beetle_on_the_trail_prompts_a_jump_too)
{
    app = driver_open(driver, "[map]\n......................w.......\n##############################\n", NULL);
    assert_true(is_prompted(CONTROL_JUMP));
    assert_int_equal(app->run.state.cause, CAUSE_ENEMY);
}

TEST(a_chunk_that_needs_a_move_says_so_even_once_it_is_learned)
{
    app = driver_open(driver, "[chunk]\nneeds = dash\n[map]\n############...........#######\n", NULL);
    store_mark(app->store, MARK_PROMPT_LEARNED, "dash");
    press(app, SDL_SCANCODE_UP);
    play_for(app, 3);
    assert_string_equal(hud_of(app)->banner.title, "Dash zone ahead");
}

TEST(hints_follow_the_device_and_the_bindings)
{
    BindingText name;
    Context context = app_context(app);
    input_assume_device(app->resources.input, DEVICE_TOUCH);
    assert_int_equal(control_hint(&context, CONTROL_SPECIAL, &name).kind, HINT_CIRCLE);
    input_assume_device(app->resources.input, DEVICE_PAD);
    assert_string_equal(control_hint(&context, CONTROL_JUMP, &name).name, "A");
    Bindings bindings = bindings_default();
    bindings_bind(&bindings, BINDING_KEY, CONTROL_JUMP, SDL_SCANCODE_J);
    app_grant(app, (Request){REQUEST_BINDINGS, .bindings = bindings});
    input_assume_device(app->resources.input, DEVICE_KEYS);
    assert_string_equal(control_hint(&context, CONTROL_JUMP, &name).name, "J");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        VISIT(arrow_keys_alone_work_every_page),
        VISIT(touch_alone_works_every_page),
        VISIT(a_pad_alone_works_every_page),
        VISIT(one_press_starts_a_run_and_one_the_next),
        VISIT(a_press_that_slides_off_or_is_cancelled_does_nothing),
        VISIT(a_slider_follows_keys_and_a_drag_and_stops_at_its_ends),
        VISIT(a_key_is_rebound_and_escape_backs_out),
        VISIT(a_level_opens_when_the_one_before_is_finished),
        VISIT(a_seed_is_taken_from_a_number_a_card_or_a_link),
        VISIT(a_seed_is_typed_on_the_title_within_one_frame),
        VISIT(the_share_page_saves_a_card_and_a_replay_and_copies_the_seed),
        VISIT(a_prompt_shows_until_its_move_is_learned),
        VISIT(a_chunk_that_needs_a_move_says_so_even_once_it_is_learned),
        VISIT(a_beetle_on_the_trail_prompts_a_jump_too),
        VISIT(hints_follow_the_device_and_the_bindings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
