/* The model of a person. */
#include "solve/timing.h"
#include "trial.h"

TEST(each_player_errs_and_forgets_as_its_model_says)
{
    enum { TRIES = 100000 };
    static const double expected[PLAYER_COUNT][2] = {{0, 0}, {80, 0.03}, {50, 0.01}, {30, 0.002}};
    const Tuning *tuning = &trial_start(FLAT, 340, NULL)->content->rules.tuning;
    Rng rng = rng_start(1, 0);
    for (Player player = PLAYER_NOVICE; player < PLAYER_COUNT; player++) {
        double forgotten = 0, sum = 0, squares = 0;
        for (int i = 0; i < TRIES; i++) {
            Timing timing =
                timing_of(tuning, (Style){.player = player}, (Intent){100, -500, MOVE_JUMP, 41, true}, &rng);
            double error_ms = timing.forgotten ? 0 : (timing.move - 120) * 1000.0 / TICKS_PER_SECOND;
            forgotten += timing.forgotten;
            sum += error_ms;
            squares += error_ms * error_ms;
        }
        assert_float_equal(sum / TRIES, 0, 1);
        assert_float_equal(sqrt(squares / (TRIES - forgotten)), expected[player][0], 1);
        assert_float_equal(forgotten / TRIES, expected[player][1], expected[player][1] / 5);
    }
}

TEST(a_player_cannot_answer_what_it_has_not_had_time_to_see)
{
    static const int reaction_ticks[PLAYER_COUNT] = {0, 48, 36, 26};
    const Tuning *tuning = &trial_start(FLAT, 340, NULL)->content->rules.tuning;
    Rng rng = rng_start(1, 0);
    for (Player player = PLAYER_NOVICE; player < PLAYER_COUNT; player++) {
        int earliest = INT32_MAX;
        for (int i = 0; i < 1000; i++) {
            Timing timing = timing_of(tuning, (Style){.player = player}, (Intent){100, 110, MOVE_JUMP, 12, true}, &rng);
            earliest = timing.move < earliest ? timing.move : earliest;
        }
        assert_int_equal(earliest, 110 + reaction_ticks[player]);
    }
}

static SimState fly(Trial *t, Style style, uint64_t seed)
{
    Autopilot *autopilot = autopilot_new(t->content, style);
    trial_restart(t, (RunSpec){.seed = seed, .mode = MODE_PRACTICE, .speed_px_s = 420});
    while (!sim_over(&t->state))
        sim_step(t->sim, &t->state, autopilot_command(autopilot, &t->state), NULL);
    autopilot_free(autopilot);
    return t->state;
}

TEST(greed_goes_for_what_safety_passes_by)
{
    Trial *t = trial_start("[map]\n..........*\n\n\n...................///###\\\\\\\\\\\\\n................///"
                           "############\\\\\\\\\\\\....................R\n" GROUND_100,
                           420, NULL);
    SimState safe = fly(t, (Style){0}, 1), greedy = fly(t, (Style){.greedy = true}, 1);
    assert_true(safe.finished && !safe.tally.gems && !safe.tally.feats);
    assert_true(greedy.finished && greedy.tally.gems == 1 && greedy.tally.feats == 2);
}

TEST(a_run_of_a_player_repeats_for_a_seed_and_the_worse_player_dies_more)
{
    Trial *t = trial_start("[map]\n##########.........######.........######.........########", 420, NULL);
    int deaths[PLAYER_COUNT] = {0};
    for (uint64_t seed = 0; seed < 40; seed++)
        for (Player player = PLAYER_NOVICE; player < PLAYER_COUNT; player += 2)
            deaths[player] += !fly(t, (Style){.player = player}, seed).finished;
    assert_true(deaths[PLAYER_NOVICE] > deaths[PLAYER_EXPERT] + 5);
    SimState first = fly(t, (Style){.player = PLAYER_REGULAR}, 3), again = fly(t, (Style){.player = PLAYER_REGULAR}, 3);
    assert_true(sim_hash(&first) == sim_hash(&again));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_player_errs_and_forgets_as_its_model_says),
        cmocka_unit_test(a_player_cannot_answer_what_it_has_not_had_time_to_see),
        cmocka_unit_test(greed_goes_for_what_safety_passes_by),
        cmocka_unit_test(a_run_of_a_player_repeats_for_a_seed_and_the_worse_player_dies_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
