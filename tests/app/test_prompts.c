/* Every prompt, obeyed from 100 to 600 ms after it shows, succeeds. The runs take frames as the game's do. */
#include <stdlib.h>
#include <string.h>

#include "scurry/run.h"
#include "trial.h"

enum { PROOF_TICKS = 60, PATIENCE_TICKS = 25 * TICKS_PER_SECOND };

/* A player who presses nothing but what it is told to, with the briefest tap, and never learns. */
typedef struct Pupil {
    Run run;
    Rng rng;
    double frame_s;
    int obeyed[LESSON_COUNT];
    char goals[512]; /* of the prompts that it saw */
    int hits, combo_prompts;
    bool steer_shown, special_before_strike;
} Pupil;

/* A machine that has time for only so many shares of thought in a frame. With 0 it has time for all. */
static int shares_a_frame, shares_left;
static int64_t most_steps; /* that a frame has taken */

static bool has_share(void *context, bool urgent)
{
    (void)context;
    return shares_left-- > (urgent ? 0 : shares_a_frame * 2 / 3);
}

static void play_frame(Pupil *pupil, Command *command)
{
    Run *run = &pupil->run;
    int64_t steps = adviser_steps(run->coach.adviser);
    shares_left = shares_a_frame;
    adviser_keep_to(run->coach.adviser, (Leisure){shares_a_frame ? has_share : NULL});
    for (int left = run_begin_frame(run, pupil->frame_s * coach_clock(&run->coach)); left > 0 && !run->frame_full;
         left--) {
        run->coach.learned = 0;
        run->coach.walked = true;
        run_tick(run, *command);
        if (adviser_steps(run->coach.adviser) - steps > most_steps)
            most_steps = adviser_steps(run->coach.adviser) - steps;
        const char *goal = run->coach.prompt.goal;
        if (goal && !strstr(pupil->goals, goal))
            snprintf(pupil->goals + strlen(pupil->goals), sizeof pupil->goals - strlen(pupil->goals), "%s. ", goal);
        command->pressed = 0;
        const Prompt *prompt = &run->coach.prompt;
        pupil->steer_shown |= prompt->shown && prompt->lesson == LESSON_STEER;
        pupil->special_before_strike |= !pupil->hits && prompt->shown && prompt->lesson == BUTTON_SPECIAL &&
                                        sim_in_clearing(run->content, &run->state);
    }
    for (int i = 0; i < run->events.count; i++)
        pupil->hits += run->events.items[i].kind == EVENT_HIT || run->events.items[i].kind == EVENT_ARMOUR;
}

static bool is_told(const Run *run)
{
    return run->coach.prompt.shown && run->coach.prompt.lesson < BUTTON_COUNT;
}

/* It succeeds if no harm comes before the next prompt or for half a second, and if a strike hits. */
static void obey(Pupil *pupil)
{
    Run *run = &pupil->run;
    Prompt prompt = run->coach.prompt;
    Command command = {0};
    int lost = run->state.tally.hearts_lost, hits = pupil->hits, end = rng_below(&pupil->rng, 3);
    double delay_s = end == 0 ? 0.1 : end == 1 ? 0.6 : rng_between(&pupil->rng, 0.1, 0.6);
    for (int frame = 0; frame * pupil->frame_s < delay_s; frame++)
        play_frame(pupil, &command);
    for (command.pressed = (uint8_t)BIT(prompt.lesson); command.pressed && !sim_over(&run->state);)
        play_frame(pupil, &command);
    bool strikes = prompt.lesson == BUTTON_STRIKE;
    for (int until = run->state.tick + PROOF_TICKS;
         run->state.tick < until && !sim_over(&run->state) && (strikes ? pupil->hits == hits : !is_told(run));)
        play_frame(pupil, &command);
    if (run->state.tally.hearts_lost != lost || (strikes && pupil->hits == hits))
        fail_msg("lesson %d fails after %.2f s: seed %d, tick %d", prompt.lesson, delay_s, (int)run->state.spec.seed,
                 run->state.tick);
    pupil->obeyed[prompt.lesson]++;
    pupil->combo_prompts += prompt.again;
    if (prompt.again && run->state.hero.actor.link == 0)
        fail_msg("the combo's prompt starts it over after %.2f s: seed %d", delay_s, (int)run->state.spec.seed);
}

static Pupil *study(const Content *content, RunSpec spec)
{
    static Pupil pupil;
    static const double frames_s[] = {1.0 / 60, 1.0 / 144, 1.0 / 20};
    Diag diag = {0};
    Store *store = store_open(NULL, &diag);
    pupil = (Pupil){.rng = rng_start(spec.seed, 0), .frame_s = frames_s[spec.seed % COUNT_OF(frames_s)]};
    run_begin(&pupil.run, (RunSetup){PILOT_PLAYER, spec, content, .unranked = "Test"}, NULL, store);
    while (!sim_over(&pupil.run.state) && pupil.run.state.tick < PATIENCE_TICKS) {
        if (is_told(&pupil.run))
            obey(&pupil);
        else
            play_frame(&pupil, &(Command){0});
    }
    SimState end = pupil.run.state;
    run_free(&pupil.run);
    pupil.run.state = end;
    store_free(store);
    diag_free(&diag);
    return &pupil;
}

TEST(prompts_alone_carry_a_player_through_the_start_of_a_run)
{
    Content *content = shipped_content();
    for (uint64_t seed = 941921934; seed < 941921934 + 9; seed++) {
        Pupil *pupil = study(content, (RunSpec){.seed = seed});
        if (!sim_alive(&pupil->run.state))
            fail_msg("seed %d ends at tick %d with no prompt", (int)seed, pupil->run.state.tick);
        assert_true(pupil->obeyed[BUTTON_JUMP] > 0);
    }
    content_free(content);
}

TEST(a_slow_machine_thinks_little_in_any_frame_and_its_prompts_still_carry_a_player)
{
    Content *content = shipped_content();
    RunSpec spec = {.seed = 6};
    most_steps = 0;
    study(content, spec);
    assert_true(most_steps > 2000);
    most_steps = 0;
    shares_a_frame = 6;
    const Pupil *pupil = study(content, spec);
    shares_a_frame = 0;
    assert_true(sim_alive(&pupil->run.state) && pupil->obeyed[BUTTON_JUMP] > 0);
    assert_in_range(most_steps, 1, 1600);
    content_free(content);
}

static Content *level_of(const char *chunk, const char *teaches, int speed)
{
    Diag diag = {0};
    Sources sources = {0};
    char *level = mem_format("[level]\nname = L\nspeed = %d\nteaches = %s\nchunks = c", speed, teaches);
    sources_read_rules(&sources, source_path("res"), NULL, &diag);
    sources_add(&sources, SOURCE_OVERLAY, "o.ini", "[meter]\nfull = 3", &diag);
    sources_add(&sources, SOURCE_CHUNK, "c.chunk", chunk, &diag);
    sources_add(&sources, SOURCE_LEVEL, "1.level", level, &diag);
    Content *content = content_build(&sources, &diag);
    assert_int_equal(diag.count, 0);
    free(level);
    return content;
}

static int times_obeyed(const char *chunk, const char *teaches, int speed, int lesson)
{
    Content *content = level_of(chunk, teaches, speed);
    int fewest = INT32_MAX;
    for (uint64_t seed = 0; seed < 9; seed++) {
        int count = study(content, (RunSpec){.seed = seed, .mode = MODE_JOURNEY, .level = 1})->obeyed[lesson];
        fewest = count < fewest ? count : fewest;
    }
    content_free(content);
    return fewest;
}

#define CLEARING(row) "[chunk]\nkind = clearing\n[map]\n" row "\n" GROUND_20 GROUND_20

TEST(every_move_is_prompted_where_it_works)
{
    for (int speed = 340; speed <= 740; speed += 200) {
        assert_int_equal(times_obeyed("[map]\n.....R\n" GROUND_20 GROUND_20, "jump", speed, BUTTON_JUMP), 1);
        assert_int_equal(times_obeyed("[map]\n..........VVV\n\n" GROUND_20 GROUND_20, "crouch", speed, BUTTON_CROUCH),
                         1);
        assert_int_equal(times_obeyed("[map]\n..ooo\n" GROUND_100, "special", speed, BUTTON_SPECIAL), 1);
        assert_int_equal(times_obeyed("[map]\n................w\n" GROUND_100, "dodge", speed, BUTTON_DODGE), 1);
        assert_int_equal(times_obeyed("[map]\n................w\n" GROUND_100, "strike", speed, BUTTON_STRIKE), 1);
    }
    assert_int_equal(
        times_obeyed("[chunk]\nneeds = dash\n[map]\n############.........." GROUND_20, "dash", 340, BUTTON_DASH), 1);
    assert_true(times_obeyed(CLEARING("..................w"), "strike", 340, BUTTON_STRIKE) >= 3);
    assert_true(times_obeyed(CLEARING("..................H"), "dodge", 340, BUTTON_DODGE) >= 1);
}

TEST(any_fight_teaches_the_combo_and_the_dodge_before_the_special)
{
    Content *content = level_of(CLEARING("ooo...............H"), "", 340);
    for (uint64_t seed = 0; seed < 9; seed++) {
        const Pupil *pupil = study(content, (RunSpec){.seed = seed, .mode = MODE_JOURNEY, .level = 1});
        assert_true(pupil->run.state.tally.coins == 3 && !pupil->special_before_strike);
        assert_true(pupil->combo_prompts >= 1);
        assert_true(strstr(pupil->goals, "on guard") && strstr(pupil->goals, "Close in"));
        assert_true(pupil->obeyed[BUTTON_DODGE] >= 1);
    }
    content_free(content);
}

TEST(prompts_hold_against_every_boss)
{
    static const char *const bosses[] = {"boar", "toad", "owl", "yeti"};
    for (int i = 0; i < COUNT_OF(bosses); i++) {
        char *chunk = mem_format("[chunk]\nkind = clearing\nboss = %s\n[map]\n" GROUND_20 "############", bosses[i]);
        Content *content = level_of(chunk, "", 420);
        const Pupil *pupil = study(content, (RunSpec){.seed = (uint64_t)i, .mode = MODE_JOURNEY, .level = 1});
        assert_true(pupil->obeyed[BUTTON_DODGE] >= 1);
        content_free(content);
        free(chunk);
    }
}

TEST(a_sprint_says_how_to_steer)
{
    Content *content = level_of("[map]\n..............R..>.>.>.>.>\n" GROUND_100, "", 420);
    const Pupil *pupil = study(content, (RunSpec){.mode = MODE_JOURNEY, .level = 1});
    assert_non_null(strstr(pupil->goals, "launcher"));
    assert_true(pupil->steer_shown);
    content_free(content);
}

#define ROPE "..................|\n"
#define DRAFT "..............::::::::\n"

TEST(each_mechanic_is_taught_when_it_is_first_met)
{
    static const char *const cases[][2] = {
        {"[map]\n.........//####\\\\\n.......//########\\\\\n" GROUND_100, "slide down the hill. "},
        {"[map]\n" ROPE ROPE ROPE ROPE ROPE ROPE "\n\n" GROUND_100, "catch the vine. leap off the vine. "},
        {"[map]\n" ROPE ROPE ROPE ROPE ROPE ROPE "\n\n##############..............." GROUND_20 GROUND_20,
         "catch the vine. leap off the vine. "},
        {"[map]\n..............................O\n" GROUND_100, "get past the boulder. "},
        {"[map]\n##############....LLLLLLL....." GROUND_20, "ride the lift. leap from the lift. "},
        {"[map]\n##############~~~~~~~~~~~~~~~~~~" GROUND_20 GROUND_20, "hop on before it falls. "},
        {"[map]\n" DRAFT DRAFT DRAFT GROUND_100, "The wind carries you up. "},
        {"[map]\n..............+\n" GROUND_100, "A heart is one more chance. "},
        {"[map]\n..............m\n" GROUND_100, "centre fills the meter. "},
        {"[map]\n..............M\n" GROUND_100, "aim for its centre. "},
        {"[map]\n..............^\n" GROUND_100, "the high road. "},
    };
    for (int i = 0; i < COUNT_OF(cases) * 3; i++) {
        Content *content = level_of(cases[i / 3][0], "", i % 3 ? 420 : 500);
        const Pupil *pupil = study(content, (RunSpec){.seed = (uint64_t)i, .mode = MODE_JOURNEY, .level = 1});
        if (!strstr(pupil->goals, cases[i / 3][1]) || !pupil->run.state.finished || pupil->run.state.tally.hearts_lost)
            fail_msg("case %d loses %d hearts, and says: %s", i, pupil->run.state.tally.hearts_lost, pupil->goals);
        content_free(content);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(prompts_alone_carry_a_player_through_the_start_of_a_run),
        cmocka_unit_test(a_slow_machine_thinks_little_in_any_frame_and_its_prompts_still_carry_a_player),
        cmocka_unit_test(every_move_is_prompted_where_it_works),
        cmocka_unit_test(any_fight_teaches_the_combo_and_the_dodge_before_the_special),
        cmocka_unit_test(prompts_hold_against_every_boss),
        cmocka_unit_test(a_sprint_says_how_to_steer),
        cmocka_unit_test(each_mechanic_is_taught_when_it_is_first_met),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
