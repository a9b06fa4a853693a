/* The chunk editor, by touch, by mouse and by keys. */
#include "visit.h"

#include "choose.h"
#include "editor/desk_words.h"

#include <stdlib.h>

#define AIR "........................................\n"
#define FLOOR "########################################\n"
#define FLAT "; Mine.\n[chunk]\nmax_speed = 420\n[map]\n" AIR AIR AIR AIR AIR AIR FLOOR

static Draft *draft;
static Desk *desk;

static void open_on(const char *text, Device with)
{
    device = with;
    input_assume_device(app->resources.input, with);
    draft = workshop_new_chunk(app->workshop, app->resources.content);
    draft_set_text(draft, text);
    editing_start(app, draft);
    play_for(app, 0.05);
    assert_page(app, "chunk");
    desk = app->pages.open[app->pages.count - 1].state;
}

/* In pixels. */
static Spot point_of(double column, double row)
{
    Spot point = easel_to_window(&desk->easel, (Spot){column + 0.5, row + 0.5});
    return (Spot){point.x * ui_scale(app->resources.assets.ui), point.y * ui_scale(app->resources.assets.ui)};
}

static void put_finger(int id, Uint32 type, Spot point)
{
    Rect window = app->window.area;
    SDL_PushEvent(&(SDL_Event){
        .tfinger = {type, .touchId = 1, id, (float)(point.x / window.width), (float)(point.y / window.height)}});
}

/* So fast that only its ends are seen. */
static void drag(int column, int row, int to_column, int to_row)
{
    put_finger(1, SDL_FINGERDOWN, point_of(column, row));
    frame(app);
    put_finger(1, SDL_FINGERUP, point_of(to_column, to_row));
    frame(app);
}

static void chord(SDL_Scancode code, Uint16 modifiers)
{
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .keysym = {code, .mod = modifiers}}});
    key(code, false);
    frame(app);
}

static void type(const char *text)
{
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    key(SDL_SCANCODE_1, true);
    SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0);
    frame(app);
    frame(app);
}

static void assert_has(const char *part)
{
    if (!strstr(draft->text, part))
        fail_msg("no '%s' in\n%s", part, draft->text);
}

static void assert_says(const char *start)
{
    while (audit_work(&desk->audit))
        continue;
    Context context = app_context(app);
    Caption said = desk_status(desk, &context).text;
    if (!span_starts_with(span_of(said.text), start))
        fail_msg("it says '%s'", said.text);
}

TEST(a_verdict_is_told_before_its_details_are_known)
{
    open_on("[map]\n............R..............R..............R...........\n"
            "######################################################\n",
            DEVICE_KEYS);
    Context context = app_context(app);
    const Finding *finding = desk_finding(desk);
    while (!finding_has_verdict(finding))
        assert_true(inquiry_work(desk->audit.inquiry, 10));
    assert_false(finding->final);
    assert_string_equal(desk_status(desk, &context).text.text, "Fair at 340 px/s. Finding the tightest moment...");
    assert_says("Fair at 340 px/s. Tightest is");
}

TEST(a_finger_draws_a_wall_sees_it_fail_and_mends_it)
{
    open_on(FLAT, DEVICE_TOUCH);
    assert_says("Fair at 340 px/s");
    drag(12, 1, 12, 6);
    assert_has("[map]\n............#...");
    assert_says("No way through at 340 px/s: the hero is stuck at column 13");
    assert_shown(app, "Stuck here");

    choose("Erase", 0, "chunk");
    drag(12, 6, 12, 2);
    assert_says("Fair at 340 px/s. Tightest is the jump at column");
    assert_shown(app, "Tightest: ");
    choose("Undo", 0, "chunk");
    choose("Undo", 0, "chunk");
    assert_string_equal(draft->text, FLAT);
    choose("Redo", 0, "chunk");
    assert_has("[map]\n............#...");
}

TEST(the_palette_offers_every_item_and_enemy)
{
    open_on(FLAT, DEVICE_TOUCH);
    choose("Palette", 0, "palette");
    assert_int_equal(menu_on_top(app).count, 1 + ITEM_KIND_COUNT - 1 + 3);
    for (const ItemType *type = item_types + 1; type < item_types + ITEM_KIND_COUNT; type++)
        assert_non_null(type->note);
    choose("falling slope", 0, "chunk");
    drag(6, 1, 9, 2);
    assert_has("........//..............................\n......//##..");
    play_for(app, 0.6);
    char *saved = text_read(driver_path(driver, "data/workshop/chunks/my-chunk.chunk"), 1 << 20, &diag);
    assert_string_equal(saved, draft->text);
    free(saved);
}

TEST(things_are_dragged_copied_and_pasted_by_touch)
{
    open_on("[map]\n.....===................................\n..........o.............................\n" AIR FLOOR,
            DEVICE_TOUCH);
    choose("Select", 0, "chunk");
    drag(6, 3, 10, 2);
    assert_has("\n.........===.");
    drag(10, 2, 3, 2);
    assert_has("\n..===.....o.");
    drag(11, 3, 9, 1);
    choose("Cut", 0, "chunk");
    drag(14, 2, 14, 2);
    choose("Paste", 0, "chunk");
    assert_has("\n...............o........................\n..===.......");
}

TEST(two_fingers_pan_and_zoom_and_draw_nothing)
{
    open_on(FLAT, DEVICE_TOUCH);
    double cell = desk->easel.cell;
    Spot left = point_of(8, 3), right = point_of(12, 3), far = point_of(16, 3);
    put_finger(1, SDL_FINGERDOWN, left);
    frame(app);
    put_finger(2, SDL_FINGERDOWN, right);
    put_finger(2, SDL_FINGERMOTION, far);
    frame(app);
    assert_float_equal(desk->easel.cell, 2 * cell, 0.01);
    assert_float_equal(point_of(8, 3).x, left.x, 0.5);
    put_finger(2, SDL_FINGERUP, far);
    put_finger(1, SDL_FINGERUP, (Spot){left.x - 20, left.y});
    frame(app);
    assert_float_equal(point_of(8, 3).x, left.x - 20, 0.5);
    assert_string_equal(draft->text, FLAT);
}

TEST(the_handle_sets_the_length_and_the_right_button_erases)
{
    open_on("[map]\n............\n############\n", DEVICE_MOUSE);
    Spot grip = easel_to_map(&desk->easel, desk_grip(desk, &desk->easel)), pit = point_of(5, 0);
    Spot from = point_of(grip.x - 0.5, grip.y), to = point_of(grip.x + 2.5, grip.y);
    mouse(SDL_MOUSEBUTTONDOWN, 0, from.x, from.y);
    mouse(SDL_MOUSEBUTTONUP, 0, to.x, to.y);
    for (Uint32 event = SDL_MOUSEBUTTONDOWN; event <= SDL_MOUSEBUTTONUP; event++)
        SDL_PushEvent(&(SDL_Event){.button = {event, .button = SDL_BUTTON_RIGHT, .x = (int)pit.x, .y = (int)pit.y}});
    frame(app);
    assert_string_equal(draft->text, "[map]\n...............\n#####.#########\n");
}

TEST(keys_alone_type_select_move_and_resize)
{
    open_on("[map]\n............\n############\n", DEVICE_KEYS);
    type("oRw");
    assert_has("\n....oRw.....\n");
    chord(SDL_SCANCODE_BACKSPACE, 0);
    chord(SDL_SCANCODE_LEFT, 0);
    chord(SDL_SCANCODE_LEFT, KMOD_LSHIFT);
    chord(SDL_SCANCODE_C, KMOD_LCTRL);
    chord(SDL_SCANCODE_UP, KMOD_LCTRL);
    chord(SDL_SCANCODE_END, 0);
    chord(SDL_SCANCODE_V, KMOD_LCTRL);
    assert_string_equal(draft->text, "[map]\n....oR.....oR\n.............\n#############\n");
    chord(SDL_SCANCODE_HOME, 0);
    chord(SDL_SCANCODE_K, KMOD_LCTRL);
    chord(SDL_SCANCODE_TAB, 0);
    choose("Insert row", 0, "chunk");
    frame(app);
    assert_string_equal(draft->text, "[map]\n...oR.....oR\n............\n............\n############\n");
    chord(SDL_SCANCODE_Z, KMOD_LCTRL);
    assert_string_equal(draft->text, "[map]\n...oR.....oR\n............\n############\n");
    chord(SDL_SCANCODE_F2, 0);
    assert_page(app, "form");
}

TEST(a_mistake_is_shown_on_its_cell_and_keeps_the_map_from_play)
{
    open_on("[map]\n........|...........\n####################\n", DEVICE_KEYS);
    chord(SDL_SCANCODE_RETURN, 0);
    assert_page(app, "chunk");
    assert_says("Column 9: this vine is too short");
    assert_int_equal(desk->cursor.column, 8);
    chord(SDL_SCANCODE_DELETE, 0);
    assert_says("Fair at 340");
    chord(SDL_SCANCODE_HOME, 0);
    type("R");
    chord(SDL_SCANCODE_F4, 0);
    play_for(app, 0.3);
    assert_shown(app, "Column 1: the start cannot be joined");
}

TEST(a_tryout_starts_near_the_cursor_and_comes_back_with_its_path_and_no_record)
{
    open_on("[map]\n......R.............R...................\n" FLOOR, DEVICE_TOUCH);
    choose("Look round", 0, "chunk");
    drag(20, 1, 20, 1);
    Easel before = desk->easel;
    choose("Play", 0, "tryout");
    assert_in_range(app->run.state.hero.actor.x / CELL_PX, 12, 15);
    for (int i = 0; i < 100 && is_on(app, "tryout"); i++)
        play_for(app, 0.1);
    assert_page(app, "chunk");
    assert_memory_equal(&desk->easel, &before, sizeof before);
    assert_int_equal(chunk_column(&desk->rough, desk->trace.path[desk->trace.count - 1].x), 19);
    play_for(app, 0.1);
    assert_shown(app, "Hit a rock! That was at column 20");
    assert_null(store_latest_replay(app->store));

    chord(SDL_SCANCODE_RETURN, KMOD_LSHIFT);
    assert_true(is_on(app, "tryout") && app->run.state.hero.actor.x < CELL_PX);
    press(app, SDL_SCANCODE_ESCAPE);
    key_repeat(SDL_SCANCODE_ESCAPE);
    frame(app);
    assert_page(app, "chunk");
}

TEST(a_sign_stands_at_the_cursor_and_stays_on_its_cell)
{
    open_on(FLAT, DEVICE_TOUCH);
    choose("Look round", 0, "chunk");
    drag(11, 1, 11, 1);
    choose("Header", 0, "form");
    choose(NULL, ICON_RIGHT, "form");
    choose("Add a sign", 0, "sign");
    press(app, SDL_SCANCODE_ESCAPE);
    play_for(app, 0.5);
    press(app, SDL_SCANCODE_ESCAPE);
    assert_has("column = 12\n");
    assert_shown(app, "Good luck!");
    chord(SDL_SCANCODE_I, KMOD_LCTRL);
    assert_has("column = 13\n");
    drag(13, 1, 13, 1);
    chord(SDL_SCANCODE_K, KMOD_LCTRL);
    assert_has("column = 13\n");
    choose("Undo", 0, "chunk");
    choose("Undo", 0, "chunk");
    assert_has("column = 12\n");
    assert_int_equal(desk->sketch.columns, 40);
}

static void assert_column(const Draft *level, const char *sign, const char *column)
{
    char *typed = draft_get(level, sign, "column");
    assert_string_equal(typed, column);
    free(typed);
}

TEST(the_signs_of_a_level_keep_to_their_cells_of_a_chunk)
{
    open_on(FLAT, DEVICE_TOUCH);
    Draft *level = workshop_new_level(app->workshop);
    draft_set_text(level, "[level]\nname = Mine\nspeed = 340\nchunks = my-chunk flat\n"
                          "[sign before]\ntext = A\nchunk = my-chunk\ncolumn = 3\n"
                          "[sign after]\ntext = B\nchunk = My-Chunk\ncolumn = 20\n"
                          "[sign last]\ntext = C\nchunk = my-chunk\ncolumn = 40\n"
                          "[sign other]\ntext = D\nchunk = flat\ncolumn = 20\n[sign start]\ntext = E\ncolumn = 20\n");
    choose("Look round", 0, "chunk");
    drag(11, 1, 11, 1);
    chord(SDL_SCANCODE_I, KMOD_LCTRL);
    assert_column(level, "sign before", "3");
    assert_column(level, "sign after", "21");
    assert_column(level, "sign other", "20");
    assert_column(level, "sign start", "20");
    chord(SDL_SCANCODE_Z, KMOD_LCTRL);
    assert_column(level, "sign after", "20");
    chord(SDL_SCANCODE_Y, KMOD_LCTRL);
    assert_column(level, "sign after", "21");
    desk->cursor.column = 40;
    chord(SDL_SCANCODE_K, KMOD_LCTRL);
    assert_column(level, "sign after", "21");
    assert_column(level, "sign last", "40");
}

TEST(an_enemy_that_came_with_a_course_is_painted_proved_played_and_sent)
{
    Bundle course = {0};
    char *beetle = text_read(source_path("res/enemies/beetle.ini"), 1 << 20, DIAG_IGNORED);
    strstr(beetle, "glyph = w")[strlen("glyph = ")] = 'c';
    bundle_put(&course, "enemies/crab.ini", beetle);
    bundle_put(&course, "chunks/shore.chunk", "[chunk]\nmax_speed = 340\n[map]\n....................c\n" FLOOR);
    device = DEVICE_TOUCH;
    assert_true(editing_open(app, "shore", &course));
    play_for(app, 0.1);
    desk = app->pages.open[app->pages.count - 1].state;
    int offered = 0;
    for (int i = 0; i < desk->glyph_count; i++)
        offered += desk->recent[i] == 'c';
    assert_int_equal(offered, 1);
    chord(SDL_SCANCODE_RETURN, KMOD_LSHIFT);
    assert_true(is_on(app, "tryout") && app->run.state.stretches[STRETCH_HERE].enemy_count == 1);
    press(app, SDL_SCANCODE_ESCAPE);
    chord(SDL_SCANCODE_L, KMOD_LCTRL);
    for (int i = 0; i < 100 && !is_on(app, "share"); i++)
        frame(app);
    assert_page(app, "share");
    bundle_free(&course);
    free(beetle);
}

TEST(a_line_that_no_setting_owns_can_be_mended_and_the_chunk_sent)
{
    open_on("[chunk]\n  wieght = 3\nnonsense\nmax_speed = 340\n[map]\n" FLOOR, DEVICE_TOUCH);
    choose("Mend the mistakes", 0, "form");
    for (int i = 0; i < 2; i++) {
        choose("Mend", 0, "text");
        if (i)
            type("weight = 3");
        else
            chord(SDL_SCANCODE_DELETE, 0);
        choose("OK", 0, "form");
    }
    assert_string_equal(draft->text, "[chunk]\n  weight = 3\nmax_speed = 340\n[map]\n" FLOOR);
    press(app, SDL_SCANCODE_ESCAPE);
    choose("Menu", 0, "chunk-menu");
    choose("Send", 0, "chunk");
    for (int i = 0; i < 100 && !is_on(app, "share"); i++)
        frame(app);
    assert_page(app, "share");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        VISIT(a_finger_draws_a_wall_sees_it_fail_and_mends_it),
        VISIT(a_verdict_is_told_before_its_details_are_known),
        VISIT(the_palette_offers_every_item_and_enemy),
        VISIT(things_are_dragged_copied_and_pasted_by_touch),
        VISIT(two_fingers_pan_and_zoom_and_draw_nothing),
        VISIT(the_handle_sets_the_length_and_the_right_button_erases),
        VISIT(keys_alone_type_select_move_and_resize),
        VISIT(a_mistake_is_shown_on_its_cell_and_keeps_the_map_from_play),
        VISIT(a_tryout_starts_near_the_cursor_and_comes_back_with_its_path_and_no_record),
        VISIT(a_sign_stands_at_the_cursor_and_stays_on_its_cell),
        VISIT(the_signs_of_a_level_keep_to_their_cells_of_a_chunk),
        VISIT(an_enemy_that_came_with_a_course_is_painted_proved_played_and_sent),
        VISIT(a_line_that_no_setting_owns_can_be_mended_and_the_chunk_sent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
