/* The autopilot on the shipped content, and what it shows about the Journey. */
#include <math.h>

#include "scurry/autopilot.h"
#include "trial.h"

enum { FIVE_MINUTES = 300 * TICKS_PER_SECOND };

static Content *content;
static Sim *sim;

static SimState fly(Autopilot *autopilot, RunSpec spec, int ticks, bool to_clearing)
{
    SimState state = sim_start(content, spec);
    while (state.tick < ticks && !sim_over(&state) && !(to_clearing && sim_in_clearing(content, &state)))
        sim_step(sim, &state, autopilot_command(autopilot, &state), NULL);
    return state;
}

TEST(it_survives_five_minutes_with_40_ms_of_jitter)
{
    Autopilot *autopilot = autopilot_new(content, (Style){40});
    for (uint64_t seed = 1; seed <= 3; seed++)
        assert_int_equal(fly(autopilot, (RunSpec){.seed = seed}, FIVE_MINUTES, false).tick, FIVE_MINUTES);
    autopilot_free(autopilot);
}

TEST(jitter_changes_a_run_repeatably_whatever_was_flown_before)
{
    Autopilot *steady = autopilot_new(content, (Style){0}), *shaky = autopilot_new(content, (Style){40});
    SimState runs[] = {fly(steady, (RunSpec){.seed = 5}, 2400, false), fly(steady, (RunSpec){.seed = 5}, 2400, false),
                       fly(shaky, (RunSpec){.seed = 5}, 2400, false), fly(shaky, (RunSpec){.seed = 5}, 2400, false)};
    assert_true(sim_hash(&runs[0]) == sim_hash(&runs[1]) && sim_hash(&runs[2]) == sim_hash(&runs[3]));
    assert_true(sim_hash(&runs[0]) != sim_hash(&runs[2]));
    autopilot_free(steady);
    autopilot_free(shaky);
}

TEST(how_often_it_rehearses_changes_no_command)
{
    static const int periods[] = {1, 7, FIVE_MINUTES};
    uint64_t hashes[COUNT_OF(periods)];
    for (int i = 0; i < COUNT_OF(periods); i++) {
        Autopilot *autopilot = autopilot_new(content, (Style){0});
        SimState state = sim_start(content, (RunSpec){.seed = 5});
        while (state.tick < 1800 && !sim_over(&state)) {
            if (state.tick % periods[i] == 0)
                autopilot_rehearse(autopilot, &state);
            sim_step(sim, &state, autopilot_follow(autopilot, &state), NULL);
        }
        hashes[i] = sim_hash(&state);
        assert_true(sim_alive(&state) && hashes[i] == hashes[0]);
        autopilot_free(autopilot);
    }
}

typedef enum Tactic { STAND_STILL, MASH, MASH_AND_CHASE } Tactic;

static bool wins_by(Tactic style, SimState state, int period)
{
    const Stretch *here = &state.stretches[STRETCH_HERE];
    while (!sim_over(&state) && state.tick < 2 * FIVE_MINUTES) {
        double gap = INFINITY;
        for (int i = 0; i < here->enemy_count; i++)
            if (here->enemies[i].actor.life && fabs(here->enemies[i].actor.x - state.hero.actor.x) < fabs(gap))
                gap = here->enemies[i].actor.x - state.hero.actor.x;
        bool walks = style == MASH_AND_CHASE || (style == MASH && isinf(gap));
        sim_step(sim, &state,
                 (Command){.pressed = style != STAND_STILL && state.tick % period == 0 ? STRIKE : 0,
                           .stick = (int8_t)(!walks    ? 0
                                             : gap > 0 ? STICK_FULL
                                                       : -STICK_FULL)},
                 NULL);
    }
    assert_true(sim_over(&state));
    return state.finished;
}

TEST(it_finishes_every_level_which_standing_still_loses_and_later_on_mashing_too)
{
    Autopilot *autopilot = autopilot_new(content, (Style){0});
    assert_true(content->level_count >= 12);
    for (const Level *level = content->levels; level < content->levels + content->level_count; level++) {
        RunSpec spec = {.seed = 1, .mode = MODE_JOURNEY, .level = level->number};
        SimState state = fly(autopilot, spec, FIVE_MINUTES, true);
        assert_int_equal(state.tally.hearts_lost, 0);
        assert_false(wins_by(STAND_STILL, state, 1));
        for (int period = 1; level->number > 8 && period < 30; period += 7)
            if (wins_by(MASH, state, period) || wins_by(MASH_AND_CHASE, state, period))
                fail_msg("level %d is won by striking every %d ticks", level->number, period);
        state = fly(autopilot, spec, FIVE_MINUTES, false);
        if (!state.finished)
            fail_msg("level %d is not finished", level->number);
        assert_int_equal(sim_stars(content, &state),
                         1 + (state.tally.coins >= level->coin_goal) + !state.tally.hearts_lost);
    }
    autopilot_free(autopilot);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_survives_five_minutes_with_40_ms_of_jitter),
        cmocka_unit_test(jitter_changes_a_run_repeatably_whatever_was_flown_before),
        cmocka_unit_test(how_often_it_rehearses_changes_no_command),
        cmocka_unit_test(it_finishes_every_level_which_standing_still_loses_and_later_on_mashing_too),
    };
    content = shipped_content();
    sim = sim_new(content);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    sim_free(sim);
    content_free(content);
    return failed;
}
