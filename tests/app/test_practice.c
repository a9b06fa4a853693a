/* An author's loop: practice tools and live reload. */
#include <stdlib.h>
#include <unistd.h>

#include "driver.h"
#include "scurry/inquiry.h"
#include "scurry/movers.h"
#include "scurry/ration.h"
#include "spy.h"

#define A_SECOND_AT_MOST 0.6

static int item_count(const App *app)
{
    return app->run.content->chunks[0].item_count;
}

static uint64_t picture(App *app)
{
    app_measure(app);
    picture_draw(app);
    Pixels pixels = canvas_read(app->window.canvas);
    uint64_t hash = hash_bytes(0, pixels.rgba, (size_t)pixels.width * (size_t)pixels.height * 4);
    pixels_free(&pixels);
    return hash;
}

APP_TEST(the_tools_slow_freeze_step_and_change_speed)
{
    App *app = driver_practise(driver, FLAT_CHUNK);
    key(SDL_SCANCODE_M, true);
    play_for(app, 1);
    assert_int_equal(app->run.state.tick, 30);
    press(app, SDL_SCANCODE_F);
    play_for(app, 2);
    assert_int_equal(app->run.state.tick, 30);
    key(SDL_SCANCODE_UP, true);
    press(app, SDL_SCANCODE_T);
    assert_int_equal(app->run.state.tick, 31);
    assert_int_equal(count_events(app, EVENT_JUMP), 1);
    press(app, SDL_SCANCODE_EQUALS);
    assert_true(app->run.state.spec.speed_px_s > 340 && app->run.state.tick == 0);
}

APP_TEST(boxes_and_the_arc_are_drawn_and_change_nothing)
{
    App *app = driver_practise(driver, ROCK_CHUNK);
    frame(app);
    uint64_t state = sim_hash(&app->run.state), bare = picture(app);
    assert_int_equal(picture(app), bare);
    Context context = app_context(app);
    assert_true(practice_key(&app->practice, &context, SDL_SCANCODE_B, false).kind);
    uint64_t boxed = picture(app);
    assert_int_not_equal(boxed, bare);
    assert_true(practice_key(&app->practice, &context, SDL_SCANCODE_J, false).kind);
    assert_int_not_equal(picture(app), boxed);
    assert_int_equal(sim_hash(&app->run.state), state);
}

static bool is_marked_as_harm(App *app, double x, double y)
{
    Context context = app_context(app);
    Pixels pixels = canvas_read(context.canvas);
    const uint8_t *pixel = pixel_at(&pixels, (int)viewport_x(&context.view, x), (int)viewport_y(&context.view, y));
    bool marked = pixel[0] > 170 && pixel[1] < 90 && pixel[2] < 120;
    pixels_free(&pixels);
    return marked;
}

APP_TEST(a_boulders_box_is_a_circle_that_rolls_with_it)
{
    App *app = driver_practise(driver, "[map]\n......................O.....\n############################\n");
    app->practice.boxes = true;
    play_for(app, 0.6);
    picture(app);
    const Stretch *here = &app->run.state.stretches[STRETCH_HERE];
    Box box, start = stretch_chunk(app->run.content, here)->items[1].box;
    assert_true(
        mover_box(app->run.content, here, 0, stretch_time(app->run.content, here, app->run.state.hero.actor.x), &box));
    assert_true(box.right < start.left);
    assert_true(is_marked_as_harm(app, (box.left + box.right) / 2, box.top));
    assert_false(is_marked_as_harm(app, box.left + 1, box.top - 1));
    assert_false(is_marked_as_harm(app, (start.left + start.right) / 2, start.top - 1));
}

APP_TEST(the_tools_are_for_practice_alone)
{
    App *app = driver_practise(driver, FLAT_CHUNK);
    driver_write(driver, "res/chunks/other.chunk", FLAT_CHUNK);
    press(app, SDL_SCANCODE_M);
    press(app, SDL_SCANCODE_F);
    flow_leave(app);
    assert_int_equal(app->resources.content->chunk_count, 2);
    app_grant(app, (Request){REQUEST_PLAY_NEW, MODE_ENDLESS});
    press(app, SDL_SCANCODE_T);
    assert_int_equal(app->run.state.tick, 2);
    assert_null(app->run.unranked);
}

APP_TEST(a_chunk_saved_by_renaming_restarts_even_from_a_pause)
{
    driver->options.live = true;
    App *app = driver_practise(driver, FLAT_CHUNK);
    window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    play_for(app, 3);
    assert_page(app, "pause");
    const Scene *scene = app->resources.assets.scene;
    driver_write(driver, "res/chunks/only.chunk", ROCK_CHUNK);
    play_for(app, A_SECOND_AT_MOST);
    assert_ptr_equal(app->resources.assets.scene, scene); /* the art is not loaded again */
    assert_page(app, "run");
    assert_int_equal(item_count(app), 3);
}

APP_TEST(saving_a_drawing_or_a_backup_reloads_nothing)
{
    driver->options.live = true;
    App *app = driver_practise(driver, FLAT_CHUNK);
    const Content *content = app->resources.content;
    driver_write(driver, "res/chunks/sketch.svg", "<svg/>");
    driver_write(driver, "res/chunks/only.chunk~", ROCK_CHUNK);
    play_for(app, A_SECOND_AT_MOST);
    assert_ptr_equal(app->resources.content, content);
    driver_write(driver, "res/chunks/only.chunk", ROCK_CHUNK);
    play_for(app, A_SECOND_AT_MOST);
    assert_ptr_not_equal(app->resources.content, content);
}

APP_TEST(a_mistake_is_shown_while_the_last_good_version_plays_on)
{
    driver->options.live = true;
    App *app = driver_practise(driver, FLAT_CHUNK);
    driver_write(driver, "res/chunks/only.chunk", "[map]\n..?..\n#####\n");
    play_for(app, A_SECOND_AT_MOST);
    assert_non_null(app->resources.mistakes);
    assert_non_null(strstr(app->resources.mistakes, "only.chunk:2:3: unknown glyph"));
    assert_int_equal(app->run.state.tick, 72);

    assert_int_equal(unlink(driver->chunk), 0);
    play_for(app, A_SECOND_AT_MOST);
    assert_non_null(strstr(app->resources.mistakes, "No such file"));
    driver_write(driver, "res/chunks/only.chunk", ROCK_CHUNK);
    play_for(app, A_SECOND_AT_MOST);
    assert_null(app->resources.mistakes);
    assert_int_equal(item_count(app), 3);
}

APP_TEST(a_tuning_file_written_in_place_is_reloaded)
{
    char *tuning = mem_string(driver_path(driver, "mine.ini"));
    driver_write(driver, "mine.ini", "[jump]\nheight = 200\n");
    driver->options.live = true;
    driver->options.tuning = tuning;
    App *app = driver_endless(driver, FLAT_CHUNK);
    FILE *file = fopen(tuning, "w");
    assert_true(file && fputs("[jump]\nheight = 150\n", file) >= 0 && fclose(file) == 0);
    play_for(app, A_SECOND_AT_MOST);
    assert_true(app->run.content->rules.tuning.jump.height_px == 150);
    driver_close(driver);
    free(tuning);
}

APP_TEST(edited_play_sets_no_records_but_a_comment_changes_nothing)
{
    driver->options.live = true;
    App *app = driver_endless(driver, FLAT_CHUNK);
    driver_write(driver, "res/chunks/only.chunk", "; A rest.\n" FLAT_CHUNK);
    play_for(app, A_SECOND_AT_MOST);
    assert_notice(app, "Reloaded");
    assert_int_equal(app->run.state.tick, 72);
    assert_null(app->run.unranked);

    driver_write(driver, "res/chunks/new.chunk", ROCK_CHUNK);
    play_for(app, A_SECOND_AT_MOST);
    assert_int_equal(app->run.content->chunk_count, 2);
    assert_string_equal(app->run.unranked, "Edited files");
    int64_t best = store_profile(app->store)->bests[true][false].endless_score;
    play_until_over(app);
    assert_int_equal(store_profile(app->store)->bests[true][false].endless_score, best);
}

APP_TEST(a_reload_under_the_viewer_leaves_it_and_the_result_whole)
{
    driver->options.live = true;
    App *app = driver_endless(driver, ROCK_CHUNK);
    play_until_over(app);
    app_grant(app, (Request){REQUEST_WATCH, REPLAY_OF_THIS_RUN});
    driver_write(driver, "res/chunks/only.chunk", FLAT_CHUNK);
    play_for(app, A_SECOND_AT_MOST);
    assert_notice(app, "Reloaded");
    assert_page(app, "viewer");
    press(app, SDL_SCANCODE_ESCAPE);
    assert_int_equal(item_count(app), 3);
    flow_retry(app);
    assert_int_equal(item_count(app), 1);
}

APP_TEST(missing_art_is_a_mistake_until_it_is_back)
{
    driver->options.live = true;
    App *app = driver_endless(driver, FLAT_CHUNK);
    assert_int_equal(rename(driver_path(driver, "res/art"), driver_path(driver, "art")), 0);
    play_for(app, A_SECOND_AT_MOST);
    assert_non_null(app->resources.mistakes);
    assert_non_null(strstr(app->resources.mistakes, ".png"));
    driver_write(driver, "res/chunks/only.chunk", "; Still no art.\n" FLAT_CHUNK);
    play_for(app, A_SECOND_AT_MOST);
    assert_non_null(app->resources.mistakes);
    assert_int_equal(rename(driver_path(driver, "art"), driver_path(driver, "res/art")), 0);
    play_for(app, A_SECOND_AT_MOST);
    assert_null(app->resources.mistakes);
    assert_int_equal(app->run.state.tick, 3 * 72);
}

APP_TEST(any_other_file_reloads_the_art_too_and_the_run_goes_on)
{
    driver->options.live = true;
    App *app = driver_endless(driver, FLAT_CHUNK);
    const Scene *scene = app->resources.assets.scene;
    driver_write(driver, "res/missions.ini", "[missions]\nformat = 1\n[hop]\ntext = Hop\ncount = jumps\ngoal = 1\n");
    play_for(app, A_SECOND_AT_MOST);
    assert_int_equal(app->resources.assets.missions.count, 1);
    assert_ptr_not_equal(app->resources.assets.scene, scene);
    assert_int_equal(app->run.state.tick, 72);
    assert_null(app->run.unranked);
}

APP_TEST(a_death_is_followed_by_the_next_try_and_no_result)
{
    App *app = driver_practise(driver, ROCK_CHUNK);
    for (int try = 0; try < 2; try++) {
        while (!sim_over(&app->run.state))
            frame(app);
        for (int frames = 0; sim_over(&app->run.state); frames++) {
            assert_true(frames < 20 && is_on(app, "run"));
            frame(app);
        }
        assert_shown(app, "Last try, at column 6: Hit a rock!");
    }
}

APP_TEST(the_next_try_waits_for_an_author_who_is_in_another_window)
{
    driver->options.live = true;
    App *app = driver_practise(driver, FLAT_CHUNK);
    window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    driver_write(driver, "res/chunks/only.chunk", ROCK_CHUNK);
    play_for(app, 2);
    assert_page(app, "pause");
    assert_true(app->practice.lost_to == CAUSE_ROCK && app->run.state.tick == 0);
}

static void await_verdict(App *app, const char *text)
{
    for (int frames = 0; app->judge.inquiry && !inquiry_is_final(app->judge.inquiry); frames++) {
        assert_true(frames < 2000);
        frame(app);
    }
    assert_shown(app, text);
}

APP_TEST(the_verdict_shows_at_the_start_after_each_save_and_at_each_speed)
{
    driver->options.live = true;
    App *app = driver_practise(driver, "[map]\n........R...........\n####################\n");
    await_verdict(app, "Fair at 340 px/s");
    driver_write(driver, "res/chunks/only.chunk", "[map]\n######..................######\n");
    play_for(app, A_SECOND_AT_MOST);
    await_verdict(app, "No route at 340 px/s: column ");
    assert_in_range(chunk_column(app->run.content->chunks, inquiry_finding(app->judge.inquiry, 0)->proof.x) + 1, 7, 24);
    press(app, SDL_SCANCODE_EQUALS);
    await_verdict(app, caption("No route at %g px/s", app->run.state.spec.speed_px_s).text);
    assert_true(inquiry_finding(app->judge.inquiry, 0)->proof.speed_px_s > 340);
}

APP_TEST(a_chunk_with_too_little_slack_is_too_tight)
{
    driver_write(driver, "strict.ini", "[fair]\nwindow = 0.6\nfirst_tier_window = 0.6\n");
    char *tuning = mem_string(driver_path(driver, "strict.ini"));
    driver->options.tuning = tuning;
    await_verdict(driver_practise(driver, "[map]\n########......########\n"), "Too tight at 340 px/s: column ");
    driver_close(driver);
    free(tuning);
}

static void find_place(void *found, Rect area, const char *text, bool cut)
{
    if (!cut && strstr(text, "column"))
        *(Rect *)found = area;
}

APP_TEST(the_column_is_shown_clear_of_the_stick)
{
    App *app = driver_practise(driver, "[chunk]\nkind = clearing\n[map]\n..................w.\n####################\n");
    finger(app, SDL_FINGERDOWN, app->window.area.width / 8, app->window.area.height / 2);
    play_for(app, 1.5);
    Rect place = {0};
    spy_on_text(find_place, &place);
    picture(app);
    spy_on_text(NULL, NULL);
    StickView stick = input_stick(app->resources.input, app->clock.time_s * 1000);
    assert_true(stick.shown && place.height > 0);
    assert_true((place.y + place.height) * ui_scale(app->resources.assets.ui) <= stick.y - stick.knob_radius);
}

static bool slow_share(void *count)
{
    SDL_Delay(RATION_MS + 1);
    return ++*(int *)count > 0;
}

static bool idle_share(void *count)
{
    return ++*(int *)count < 0;
}

TEST(a_proof_leaves_off_once_its_part_of_the_frame_is_spent)
{
    int slow = 0, idle = 0;
    assert_true(ration_spend(true, slow_share, &slow));
    assert_false(ration_spend(true, idle_share, &idle));
    assert_int_equal(slow, 1);
    assert_true(ration_spend(false, slow_share, &slow));
    assert_int_equal(slow, 1 + INQUIRY_FRAME_SHARES);
    assert_int_equal(idle, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_CASE(the_tools_slow_freeze_step_and_change_speed),
        APP_CASE(boxes_and_the_arc_are_drawn_and_change_nothing),
        APP_CASE(a_boulders_box_is_a_circle_that_rolls_with_it),
        APP_CASE(the_tools_are_for_practice_alone),
        APP_CASE(the_column_is_shown_clear_of_the_stick),
        cmocka_unit_test(a_proof_leaves_off_once_its_part_of_the_frame_is_spent),
        APP_CASE(a_chunk_saved_by_renaming_restarts_even_from_a_pause),
        APP_CASE(saving_a_drawing_or_a_backup_reloads_nothing),
        APP_CASE(a_mistake_is_shown_while_the_last_good_version_plays_on),
        APP_CASE(a_tuning_file_written_in_place_is_reloaded),
        APP_CASE(edited_play_sets_no_records_but_a_comment_changes_nothing),
        APP_CASE(a_reload_under_the_viewer_leaves_it_and_the_result_whole),
        APP_CASE(any_other_file_reloads_the_art_too_and_the_run_goes_on),
        APP_CASE(missing_art_is_a_mistake_until_it_is_back),
        APP_CASE(a_death_is_followed_by_the_next_try_and_no_result),
        APP_CASE(the_next_try_waits_for_an_author_who_is_in_another_window),
        APP_CASE(the_verdict_shows_at_the_start_after_each_save_and_at_each_speed),
        APP_CASE(a_chunk_with_too_little_slack_is_too_tight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
