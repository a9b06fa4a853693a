/* Sending a run or a course as a link, and what becomes of it for whoever opens it. */
#include <stdlib.h>

#include "choose.h"
#include "scurry/journey.h"
#include "scurry/link.h"

#define GROUND "########################################\n"
#define FAIR "[map]\n....ooo.............R...................\n" GROUND
#define COINS "[map]\n........ooo.............................\n" GROUND
#define PIT "[map]\n########................................##########\n"

static int setup(void **state)
{
    driver_setup(state);
    driver = *state;
    device = DEVICE_TOUCH;
    return 0;
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, setup, driver_teardown)

/* With no frames, which cost more than ticks do. `jump_tick` may be 0 for none. */
static void play_out(int jump_tick)
{
    for (Run *run = &app->run; !sim_over(&run->state);) {
        int since = jump_tick ? run->state.tick - jump_tick : -1;
        run_tick(run, (Command){.pressed = since ? 0 : BIT(BUTTON_JUMP),
                                .held = since >= 0 && since < 60 ? BIT(BUTTON_JUMP) : 0});
    }
    flow_close_run(app);
    frame(app);
    assert_page(app, "result");
}

static void settle(void)
{
    pages_pass_time(&app->pages, 5);
    pages_listen(&app->pages, 5);
}

static void take_named(const char *label, const char *then)
{
    settle();
    Menu menu = menu_on_top(app);
    take_button(app, find(&menu, label, ICON_NONE));
    assert_page(app, then);
}

static void shows(const char *text)
{
    settle();
    assert_shown(app, text);
}

static void paste(const char *text)
{
    SDL_SetClipboardText(text);
    app_grant(app, (Request){REQUEST_PASTE});
    frame(app);
}

/* The link of the autopilot's first `ticks`, for the caller to free. */
static char *challenge_of(RunSpec spec, int ticks, bool assist)
{
    Run run = {0};
    run_begin(&run, (RunSetup){PILOT_AUTOPILOT, spec, app->resources.content}, NULL, app->store);
    recorder_free(run.recorder);
    run.recorder = recorder_new(run.content, &run.state, assist);
    while (run.state.tick < ticks && run_tick(&run, (Command){0}))
        continue;
    Buffer file = recorder_encode(run.recorder);
    Replay *replay = replay_decode("replay", file.data, file.size, &diag);
    char *link = link_of_replay(replay, NULL, &diag);
    replay_free(replay);
    buffer_free(&file);
    run_free(&run);
    return link;
}

static void accept_challenge(RunSpec spec, int ticks, bool assist)
{
    char *link = challenge_of(spec, ticks, assist);
    paste(link);
    free(link);
    assert_page(app, "challenge");
}

static void open_course(const char *name, const TextFile *files, int count)
{
    Bundle bundle = {0};
    for (int i = 0; i < count; i++)
        bundle_put(&bundle, files[i].name, files[i].text);
    char *link = link_of_course(name, &bundle, "https://example.org/", &diag);
    paste(link);
    free(link);
    bundle_free(&bundle);
}

static void await_verdict(void)
{
    while (!inquiry_is_final(app->guest->inquiry))
        links_follow(app);
}

TEST(a_run_is_sent_and_raced_to_a_tie_a_loss_and_a_win)
{
    driver->options.site = "https://example.org/scurry/";
    app = driver_open_edition(driver);
    flow_play(app, (RunSpec){.seed = 7});
    play_out(0);
    int64_t score = app->run.state.tally.score;
    take_named("Share", "share");
    assert_false(file_exists(driver_path(driver, "data/shared")));
    char *link = SDL_GetClipboardText();
    assert_true(span_starts_with(span_of(link), "https://example.org/scurry/#"));

    paste(caption("Look (%s).", link).text);
    assert_null(app->guest);
    shows(ui_count(score).text);
    shows("Endless  •  Seed 7");
    play_for(app, 0.1);
    assert_int_equal(app->run.state.tick, 0);
    take_named("Watch", "viewer");
    app_grant(app, (Request){REQUEST_STOP_WATCHING});
    take_named("Race!", "run");
    shows(caption("BEAT %s", ui_count(score).text).text);
    play_out(0);
    shows("A tie!");
    SDL_free(link);

    store_finish_run(app->store, &(RunRecord){{COURSE_SEED, 1, .multiplied = true}, STORE_WORTHY_SCORE}, NULL, &diag);
    accept_challenge((RunSpec){.seed = 7}, 40 * TICKS_PER_SECOND, true);
    shows("They played with the assist");
    take_named("Race!", "run");
    twin_free(&app->run.twin);
    app->run.state.tally.score = STORE_WORTHY_SCORE; /* a head start, for a best that still loses */
    play_out(0);
    assert_true(app->run.news.best_score && !run_beat_best(&app->run));
    shows(caption("They won by %s", ui_count(app->run.ghost->result.score - app->run.state.tally.score).text).text);
    shows("They had the assist");
    take_named("Their run", "viewer");
    app_grant(app, (Request){REQUEST_STOP_WATCHING});
    take_named("Try again", "run");
    assert_true(app->run.challenged);

    accept_challenge((RunSpec){.seed = 7}, 60, false);
    take_named("Race!", "run");
    play_out(0);
    shows(caption("You won by %s", ui_count(score - app->run.ghost->result.score).text).text);
    Settings settings = *store_settings(app->store);
    strcpy(settings.site, "https://example.net/");
    store_set_settings(app->store, settings);
    take_named("Send one back", "share");
    assert_true(span_starts_with(span_of(app->shared.sending.link), "https://example.net/#"));
    Replay *answer = link_or_replay_read(app->shared.sending.link, &diag);
    assert_int_equal(answer->result.score, score);
    replay_free(answer);
}

TEST(a_daily_counts_for_its_day_and_a_locked_level_opens_nothing)
{
    app = driver_open_edition(driver);
    accept_challenge((RunSpec){20260214, .mode = MODE_DAILY}, 60, false);
    shows("Daily 2026-02-14");
    take_named("Race!", "run");
    play_out(0);
    assert_int_equal(store_course_best(app->store, (Course){COURSE_DAY, 20260214, .multiplied = true}),
                     app->run.state.tally.score);
    take_named("Try again", "run");
    assert_int_equal(app->run.state.spec.seed, 20260214);

    const Level *levels = app->resources.content->levels;
    accept_challenge((RunSpec){1, .mode = MODE_JOURNEY, .level = levels[0].number}, 60, false);
    assert_null(app->run.unranked);
    accept_challenge((RunSpec){1, .mode = MODE_JOURNEY, .level = levels[1].number}, INT32_MAX, false);
    shows(caption("Level 1-2: %s", levels[1].name).text);
    take_named("Race!", "run");
    for (Run *run = &app->run; !sim_over(&run->state);) {
        coach_free(&run->coach);
        run->coach = (Coach){0};
        run_tick(run, run->ghost->commands[run->state.tick]);
    }
    play_out(0);
    assert_true(app->run.state.finished);
    assert_false(journey_is_open(app->resources.content, app->store, 1));
    assert_false(journey_is_open(app->resources.content, app->store, 2));
}

TEST(to_finish_counts_before_the_score)
{
    static const struct {
        int64_t score;
        bool finished, they_finished;
        unsigned kind;
    } races[] = {{5, true, false, OUTCOME_WON},  {500, false, true, OUTCOME_LOST}, {100, false, true, OUTCOME_LOST},
                 {101, true, true, OUTCOME_WON}, {99, true, true, OUTCOME_LOST},   {100, false, false, OUTCOME_TIED}};
    static Run run;
    for (int i = 0; i < COUNT_OF(races); i++) {
        Replay ghost = {.result = {100, .finished = races[i].they_finished}};
        run.ghost = &ghost;
        run.state.finished = races[i].finished;
        run.state.tally.score = races[i].score;
        assert_int_equal(run_outcome(&run).kind, races[i].kind);
    }
}

TEST(a_bad_link_or_a_false_score_is_refused_and_the_game_goes_on)
{
    app = driver_endless(driver, ROCK_CHUNK);
    play_out(0);
    flow_retry(app);
    play_out(0);
    shows("A tie with your ghost");
    Replay *boast = replay_decode("boast.replay", app->run.replay.data, app->run.replay.size, &diag);
    take_named("Share", "share");
    char *link = mem_string(app->shared.sending.link);
    flow_leave(app);
    boast->result.score++;
    links_open_replay(app, boast);
    assert_notice(app, "not verified");
    char *half = mem_substring(link, strlen(link) / 2);
    paste(half);
    assert_notice(app, "cut short");
    assert_page(app, "title");

    /* As a chat breaks it, and as SDL drops that. */
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPTEXT, .file = SDL_strdup(half)}});
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPTEXT, .file = SDL_strdup(link + strlen(half))}});
    frame(app);
    assert_page(app, "challenge");
    shows("A custom course: it may be easier");
    assert_string_equal(app->run.unranked, "Custom course");
    free(half);
    free(link);
}

TEST(a_link_too_long_for_a_chat_comes_with_its_file_and_opens)
{
    Buffer chunk = {0};
    for (uint64_t line = 0; line < 250; line++)
        buffer_format(&chunk, "; %llx\n", (unsigned long long)hash_word(line, 1));
    buffer_format(&chunk, ROCK_CHUNK);
    app = driver_endless(driver, chunk.data);
    play_out(0);
    take_named("Share", "share");
    shows("This link has");
    assert_true(file_exists(app->shared.file) && !app->shared.card);
    assert_true(strlen(app->shared.sending.link) > 2048);
    flow_leave(app);
    Menu title = menu_on_top(app);
    take_button(app, find(&title, NULL, ICON_PASTE));
    frame(app);
    assert_page(app, "challenge");

    flow_leave(app);
    Bundle files = {0};
    bundle_put(&files, "chunks/long.chunk", chunk.data);
    share_course(app, "../long", &files);
    assert_true(span_starts_with(span_of(app->shared.file), driver_path(driver, "data/shared/")));
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(app->shared.file)}});
    frame(app);
    assert_string_equal(bundle_text(&app->guest->files, "chunks/long.chunk"), chunk.data);
    bundle_free(&files);
    buffer_free(&chunk);
}

TEST(a_chunk_plays_once_is_proved_and_goes_along_with_a_challenge)
{
    app = driver_open(driver, FLAT_CHUNK, NULL);
    open_course("100%s <b>", &(TextFile){"chunks/hop.chunk", FAIR}, 1);
    assert_page(app, "run");
    assert_false(run_is_authors(&app->run));
    await_verdict();
    shows("Proved fair");
    play_out(0);
    assert_false(app->run.state.finished);
    take_named("Retry", "run");
    play_out(190);
    assert_true(app->run.state.finished);
    take_named("Course", "course");
    shows("100%s <b>");
    app_close_page(app);
    take_named("Share", "share");

    app_grant(app, (Request){REQUEST_PASTE});
    frame(app);
    take_named("Race!", "run");
    play_out(0);
    shows("Only they reached the end");
    assert_int_equal(store_profile(app->store)->totals.runs, 0);
    take_named("Course", "course");
    take_named("Keep", "course");
    char *kept = text_read(driver_path(driver, "data/packs/hop/chunks/hop.chunk"), 1000, &diag);
    assert_string_equal(kept, FAIR);
    free(kept);
    take_named("Send on", "share");
    app_close_page(app);
    settle();
    Menu menu = menu_on_top(app);
    take_button(app, find(&menu, "Edit", ICON_NONE));
    assert_true(editing_is_open(app));
    assert_string_equal(workshop_draft(app->workshop, 0)->text, FAIR);
    assert_null(app->guest);
}

TEST(chunks_are_strung_levels_follow_in_turn_and_mistakes_are_told)
{
    app = driver_open(driver, FLAT_CHUNK, NULL);
    open_course("Two", (TextFile[]){{"chunks/a gap.chunk", "[chunk]\ntier = 2\n" PIT}, {"chunks/coins.chunk", COINS}},
                2);
    await_verdict();
    play_out(0);
    assert_int_equal(app->run.state.tally.coins, 3);
    shows("Not fair");
    take_named("Course", "course");
    shows("Nothing gets past column");

    TextFile pack[] = {{"levels/01-one.level", "[level]\nname = One\nspeed = 340\nchunks = coins\n"},
                       {"levels/02-two.level", "[level]\nname = Two\nspeed = 340\nchunks = coins coins\n"},
                       {"chunks/coins.chunk", COINS}};
    open_course("Pack", pack, COUNT_OF(pack));
    play_out(0);
    shows("One");
    take_named("Next level", "run");
    play_out(0);
    assert_int_equal(app->run.state.tally.coins, 6);

    flow_leave(app);
    open_course("Lacking", pack, 1);
    assert_notice(app, "None of this course's levels");
    open_course("Wrong", &(TextFile){"chunks/wrong.chunk", "[map]\n##?##\n"}, 1);
    assert_notice(app, "wrong.chunk:2");
    Bundle leaning = {0};
    bundle_put(&leaning, "levels/01-a.level", "[level]\nname = A\nspeed = 340\nchunks = only\n");
    share_course(app, "A", &leaning);
    bundle_free(&leaning);
    assert_notice(app, "No link");
    assert_page(app, "title");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(a_run_is_sent_and_raced_to_a_tie_a_loss_and_a_win),
        CASE(a_daily_counts_for_its_day_and_a_locked_level_opens_nothing),
        CASE(to_finish_counts_before_the_score),
        CASE(a_bad_link_or_a_false_score_is_refused_and_the_game_goes_on),
        CASE(a_link_too_long_for_a_chat_comes_with_its_file_and_opens),
        CASE(a_chunk_plays_once_is_proved_and_goes_along_with_a_challenge),
        CASE(chunks_are_strung_levels_follow_in_turn_and_mistakes_are_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
