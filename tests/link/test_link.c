/* Links: what they carry, how short they are, and what a chat or a stranger may do to one. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "../input/player.h"
#include "link/command_coding.h"
#include "link/edition.h"
#include "link/letters.h"
#include "link/link_body.h"
#include "scurry/autopilot.h"
#include "scurry/hash.h"
#include "scurry/link.h"

#define SITE "https://someone.example.org/games/scurry/"

enum { THREE_MINUTES = 180 * TICKS_PER_SECOND };

static const char pit[] = "; Über ✓\n[chunk]\ntier = 2\n[map]\n..........oo..........\n##########..##########\n";

static char *link_of_chunk(const char *text)
{
    Bundle files = {0};
    bundle_put(&files, "chunks/mine.chunk", text);
    char *link = link_of_course("mine", &files, SITE, DIAG_IGNORED);
    bundle_free(&files);
    return link;
}

static void assert_opens_as(const char *text, const char *chunk)
{
    Link link;
    if (!link_read(text, &link, DIAG_IGNORED))
        fail_msg("refused: %s", text);
    assert_string_equal(link.name, "mine");
    assert_string_equal(bundle_text(&link.files, "chunks/mine.chunk"), chunk);
    link_free(&link);
}

static void assert_refused(const char *text, const char *cause)
{
    Link link;
    Diag diag = {0};
    if (link_read(text, &link, &diag))
        fail_msg("opened: %s", text);
    assert_reported(&diag, cause);
    diag_free(&diag);
}

/* A thumb that wanders and trembles, reported 60 times a second. */
static double wander(Rng *rng, double s, double reach)
{
    return reach * (0.7 * sin(s * 4.1) + 0.5 * sin(s * 1.7 + 1) + 0.2 * sin(s * 9.3)) + rng_between(rng, -2, 2);
}

/* Of every 30 s, 7 are a dragged sprint, 10 a fight with the stick and four taps a second, and 13 two swipes a second.
 */
static void thumb_frame(Rng *rng, int frame)
{
    int at = frame % 1800;
    double s = frame / 60.0;
    now_ms = s * 1000;
    if (at == 0 || at == 420 || at == 1020) {
        finger(1, POINTER_UP, 0, 0);
        go(at == 0 ? INPUT_SPRINT : at == 420 ? INPUT_CLEARING : INPUT_TRAIL, false);
        if (at < 1020)
            finger(1, POINTER_DOWN, 200, 500);
    } else if (at < 1020) {
        finger(1, POINTER_MOVE, at < 420 ? 200 : 200 + wander(rng, s, 90), at < 420 ? 500 + wander(rng, s, 90) : 500);
        if (at > 420 && rng_below(rng, 15) == 0)
            tap(2, 1000, 400);
    } else if (rng_below(rng, 30) == 0) {
        double dy = rng_below(rng, 3) ? -200 : 200;
        drag(2, 900, 400, 0, dy);
        finger(2, POINTER_UP, 900, 400 + dy);
    }
}

static size_t characters_for(Command *commands)
{
    Buffer bytes = {0};
    Mixer *mixer = mixer_writing(&bytes);
    code_commands(mixer, commands, THREE_MINUTES);
    assert_true(mixer_finish(mixer));

    Command *again = mem_alloc(THREE_MINUTES, sizeof *again);
    mixer = mixer_reading(&bytes);
    code_commands(mixer, again, THREE_MINUTES);
    assert_true(mixer_finish(mixer));
    assert_memory_equal(again, commands, THREE_MINUTES * sizeof *again);

    char *link = letters_write(SITE, LINK_FORMAT, &bytes);
    size_t size = strlen(link);
    free(link);
    free(again);
    buffer_free(&bytes);
    return size;
}

enum { ROOM_FOR_THE_REST = 40 }; /* the seed, the edition and the outcome */

TEST(three_busy_minutes_by_touch_fit_a_chat_message)
{
    static Command commands[THREE_MINUTES];
    Rng rng = rng_start(1, 0);
    int presses = 0, sticks = 0, steers = 0;
    for (int tick = 0; tick < THREE_MINUTES; tick++) {
        if (tick % 2 == 0)
            thumb_frame(&rng, tick / 2);
        commands[tick] = input_tick(input);
        presses += commands[tick].pressed != 0;
        sticks += tick && commands[tick].stick != commands[tick - 1].stick;
        steers += tick && commands[tick].steer != commands[tick - 1].steer;
    }
    size_t size = characters_for(commands);
    print_message("%d presses, %d moves of the stick and %d of the steering: %zu characters\n", presses, sticks, steers,
                  size);
    assert_true(presses > 300 && sticks > 500 && steers > 300);
    assert_in_range(size, 1, LINK_CHAT_CHARACTERS - ROOM_FOR_THE_REST);
}

TEST(any_commands_come_back_as_they_were)
{
    static Command commands[THREE_MINUTES];
    Rng rng = rng_start(2, 0);
    for (int tick = 1; tick < THREE_MINUTES; tick++) {
        commands[tick] = commands[tick - 1];
        if (rng_below(&rng, 4) == 0)
            ((uint8_t *)&commands[tick])[rng_below(&rng, sizeof(Command))] = (uint8_t)rng_next(&rng);
    }
    assert_true(characters_for(commands) > LINK_CHAT_CHARACTERS);
}

static Replay *play_wobbling(Content *content, RunSpec spec, int ticks, SimState *end)
{
    Command *commands = mem_alloc((size_t)ticks, sizeof *commands);
    Autopilot *pilot = autopilot_new(content, (Style){.greedy = true});
    Sim *sim = sim_new(content);
    SimState state = sim_start(content, spec);
    Rng rng = rng_start(3, 0);
    int8_t steer = 0;
    for (int tick = 0; tick < ticks && !sim_over(&state); tick++) {
        if (tick % 2 == 0)
            steer = (int8_t)fmax(-STICK_FULL, fmin(wander(&rng, tick * TICK_S, 90), STICK_FULL));
        commands[tick] = autopilot_command(pilot, &state);
        commands[tick].steer = steer;
        sim_step(sim, &state, commands[tick], NULL);
    }
    sim_free(sim);
    autopilot_free(pilot);
    Sources sources = sources_copy(&content->sources);
    Replay *replay = replay_of_commands("run", &sources, spec, true, commands, ticks, end, DIAG_IGNORED);
    free(commands);
    content_free(content);
    return replay;
}

static Content *edition_content(int number)
{
    Sources sources = edition_sources(number);
    return content_build(&sources, DIAG_IGNORED);
}

/* Its steering wobbles all the way, which counts only in a sprint. */
TEST(a_challenge_is_the_same_run_and_spends_nothing_on_commands_that_did_nothing)
{
    SimState end, again;
    Replay *replay = play_wobbling(edition_content(1), (RunSpec){.seed = 7}, THREE_MINUTES, &end);
    assert_int_equal(end.tick, THREE_MINUTES);
    char *text = link_of_replay(replay, SITE "#old", DIAG_IGNORED);
    print_message("%zu characters\n", strlen(text));
    assert_in_range(strlen(text), 1, LINK_CHAT_CHARACTERS);
    assert_ptr_equal(strrchr(text, '#'), text + strlen(SITE));

    Link link;
    assert_true(link_read(text, &link, DIAG_IGNORED));
    assert_true(link.replay->assist && !link.altered && !link.files.count);
    assert_true(replay_verify(link.replay, &again, DIAG_IGNORED));
    assert_int_equal(sim_hash(&again), sim_hash(&end));
    assert_memory_equal(&link.replay->result, &replay->result, sizeof replay->result);
    link_free(&link);
    replay_free(replay);
    free(text);
}

TEST(a_challenge_on_a_course_carries_it_and_a_score_is_never_taken_on_trust)
{
    SimState end;
    Replay *replay = play_wobbling(content_with_chunk(pit, "[jump]\nheight = 150\n"),
                                   (RunSpec){.mode = MODE_PRACTICE, .speed_px_s = 400.5}, 600, &end);
    char *text = link_of_replay(replay, NULL, DIAG_IGNORED);
    Link link;
    assert_true(link_read(text, &link, DIAG_IGNORED));
    assert_true(link.altered && link.replay->result.finished);
    assert_true(link.replay->spec.speed_px_s == 400.5);
    assert_string_equal(link.files.files[0].text, pit);
    assert_non_null(strstr(bundle_text(&link.files, "tuning.ini"), "height = 150"));

    replay->result.score++;
    assert_null(link_of_replay(replay, NULL, DIAG_IGNORED));
    link_free(&link);
    replay_free(replay);
    free(text);
}

TEST(a_hundred_columns_of_noise_fit_five_hundred_characters)
{
    Rng rng = rng_start(4, 0);
    Buffer text = {0};
    buffer_format(&text, "; Nothing in this map follows from what lies beside it, so it is a hard one to "
                         "guess.\n[chunk]\ntier = 3\n[map]\n");
    for (int cell = 0; cell < 1200; cell++)
        buffer_format(&text, "%c%s",
                      cell >= 1100         ? '#'
                      : rng_below(&rng, 5) ? '.'
                                           : "oo*=R"[rng_below(&rng, 5)],
                      cell % 100 == 99 ? "\n" : "");
    char *link = link_of_chunk(text.data);
    assert_in_range(strlen(link), 1, 500);
    assert_opens_as(link, text.data);
    free(link);
    buffer_free(&text);
}

TEST(a_pack_keeps_its_name_and_every_file_and_pays_little_for_the_editions_own)
{
    Sources edition = link_latest_edition();
    Bundle files = {0};
    source_put_in_bundle(&edition.items[edition_find(&edition, SOURCE_TUNING, "tuning.ini")], &files);
    char *changed = mem_format("%s; mine\n", files.files[0].text);
    bundle_put(&files, files.files[0].name, changed);
    bundle_put(&files, "biomes/пещера.ini", "");
    bundle_put(&files, "moves.ini", edition.items[edition_find(&edition, SOURCE_MOVES, "moves.ini")].text);
    char *text = link_of_course("<b>Caves</b> \"二\"", &files, NULL, DIAG_IGNORED);
    assert_in_range(strlen(text), 1, 300);

    Link link;
    assert_true(link_read(text, &link, DIAG_IGNORED));
    assert_string_equal(link.name, "<b>Caves</b> \"二\"");
    assert_int_equal(link.files.count, files.count);
    for (int i = 0; i < files.count; i++)
        assert_string_equal(bundle_text(&link.files, files.files[i].name), files.files[i].text);
    link_free(&link);
    free(text);
    free(changed);
    bundle_free(&files);
    sources_free(&edition);
}

static bool envelope_opens(const char *text)
{
    Buffer body = {0};
    Diag diag = {0};
    bool opens = letters_read(text, &body, &diag);
    assert_int_equal(diag.errors, !opens);
    diag_free(&diag);
    buffer_free(&body);
    return opens;
}

TEST(what_a_chat_adds_does_no_harm)
{
    static const char *const round[][2] = {{"", "."},     {"(", ")."},
                                           {"<", ">"},    {"[beat this](", ")"},
                                           {"\"", "\","}, {"#running Look: ", "\nand reply"},
                                           {"**", "**"},  {"«", "»。"},
                                           {" ", "%29"},  {"", "&gt;"}};
    static const char *const breaks[] = {"\n", "\r\n", " ", "%0A", "\n> ", "\u200B", "\u00AD"};
    char *link = link_of_chunk(pit);
    for (int i = 0; i < COUNT_OF(round); i++) {
        char *message = mem_format("%s%s%s", round[i][0], link, round[i][1]);
        assert_true(link_is_in(message));
        assert_opens_as(message, pit);
        free(message);
    }
    for (int at = 0; at <= (int)strlen(link); at++)
        for (int i = 0; i < COUNT_OF(breaks); i++) {
            char *broken = mem_format("%.*s%s%s", at, link, breaks[i], link + at);
            assert_true(envelope_opens(broken));
            free(broken);
        }
    assert_false(link_is_in("run.replay") || link_is_in("12345") || link_is_in(SITE "?seed=7"));
    free(link);
}

TEST(every_cut_and_every_change_of_a_letter_is_refused)
{
    char *link = link_of_chunk(pit);
    for (size_t at = strlen(SITE); at < strlen(link); at++) {
        char *cut = mem_substring(link, at), *changed = mem_string(link),
             *shorter = mem_format("%s%s", cut, link + at + 1);
        changed[at] = link[at] == 'A' ? 'a' : 'A';
        assert_refused(cut, at > strlen(SITE) + 3 ? "cut short" : "missing or damaged");
        assert_false(envelope_opens(changed) || envelope_opens(shorter));
        free(cut);
        free(changed);
        free(shorter);
    }
    char *longer = mem_format("%sx", link);
    assert_refused(longer, "altered");
    free(longer);
    free(link);
}

static void assert_body_refused(unsigned format, Buffer *body, const char *cause)
{
    char *text = letters_write(NULL, format, body);
    assert_refused(text, cause);
    free(text);
    buffer_free(body);
}

TEST(one_from_a_newer_release_says_so)
{
    Buffer bytes = {0};
    buffer_format(&bytes, "what is to come");
    assert_body_refused(LINK_FORMAT + 1, &bytes, "from a newer Scurry");
    assert_false(body_write(&(Body){edition_count + 1}, &bytes, DIAG_IGNORED));
    assert_body_refused(LINK_FORMAT, &bytes, "from a newer Scurry");
}

TEST(limits_and_names_that_leave_the_course_are_refused_on_both_sides)
{
    Buffer bytes = {0};
    Body body = {1, edition_sources(1), true, .ticks = LINK_MAX_TICKS + 1};
    assert_false(body_write(&body, &bytes, DIAG_IGNORED));
    assert_body_refused(LINK_FORMAT, &bytes, "past the limits");

    char *huge = mem_alloc(LINK_MAX_BYTES + 2, 1);
    memset(huge, '.', LINK_MAX_BYTES + 1);
    const TextFile files[] = {
        {"chunks/a.chunk", huge}, {"../a.chunk", ""}, {"/a.chunk", ""}, {"C:a.chunk", ""}, {"chunks\\a.chunk", ""}};
    for (int i = 0; i < COUNT_OF(files); i++) {
        body = (Body){1, body.edition, .name = "a", {(TextFile *)&files[i], 1}};
        assert_false(body_write(&body, &bytes, DIAG_IGNORED));
        assert_body_refused(LINK_FORMAT, &bytes, i ? "damaged" : "past the limits");
    }
    sources_free(&body.edition);
    free(huge);
}

TEST(a_run_that_plays_differently_is_refused)
{
    Buffer bytes = {0};
    Body body = {
        1, edition_sources(1), true, .sources = edition_sources(1), .commands = mem_alloc(9, sizeof(Command)), 9, 1};
    assert_true(body_write(&body, &bytes, DIAG_IGNORED));
    assert_body_refused(LINK_FORMAT, &bytes, "plays differently");
    body_free(&body);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        INPUT_TEST(three_busy_minutes_by_touch_fit_a_chat_message),
        cmocka_unit_test(any_commands_come_back_as_they_were),
        cmocka_unit_test(a_challenge_is_the_same_run_and_spends_nothing_on_commands_that_did_nothing),
        cmocka_unit_test(a_challenge_on_a_course_carries_it_and_a_score_is_never_taken_on_trust),
        cmocka_unit_test(a_hundred_columns_of_noise_fit_five_hundred_characters),
        cmocka_unit_test(a_pack_keeps_its_name_and_every_file_and_pays_little_for_the_editions_own),
        cmocka_unit_test(what_a_chat_adds_does_no_harm),
        cmocka_unit_test(every_cut_and_every_change_of_a_letter_is_refused),
        cmocka_unit_test(one_from_a_newer_release_says_so),
        cmocka_unit_test(limits_and_names_that_leave_the_course_are_refused_on_both_sides),
        cmocka_unit_test(a_run_that_plays_differently_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
