/* Jumping, crouching, and what the trail is made of. */
#include <math.h>

#include "trial.h"

typedef struct Leap {
    double height;
    int apex_ticks, air_ticks;
} Leap;

static Leap leap(const char *overlay, unsigned held)
{
    Trial *t = trial_start(FLAT, 150, overlay);
    Leap result = {0};
    (held ? press : tap)(t, JUMP);
    for (result.air_ticks = 1; !t->hero->grounded; result.air_ticks++) {
        if (t->hero->y > result.height)
            result = (Leap){t->hero->y, result.air_ticks, result.air_ticks};
        hold(t, held, 1);
    }
    assert_true(t->hero->y == 0);
    return result;
}

TEST(the_classic_jump_is_89_px_and_1_43_s_held_or_tapped)
{
    Diag diag = {0};
    char *classic = text_read(source_path("res/presets/classic.ini"), 1 << 16, &diag);
    for (unsigned held = 0; held <= JUMP; held++) {
        Leap jump = leap(classic, held);
        assert_float_equal(jump.height, 89, 0.5);
        assert_float_equal(jump.air_ticks / 120.0, 1.43, 0.01);
    }
    Trial *t = trial_start(FLAT, 150, classic);
    press(t, CROUCH);
    hold(t, CROUCH, 179);
    assert_int_equal(t->hero->action, ACTION_CROUCH);
    hold(t, CROUCH, 1);
    assert_int_equal(t->hero->action, ACTION_NONE);
    free(classic);
}

TEST(any_height_and_time_to_apex_are_met)
{
    Rng rng = rng_start(1, 0);
    for (int i = 0; i < 120; i++) {
        int height = i < 4 ? (i % 2 ? 16 : 320) : 16 + rng_below(&rng, 305);
        int apex_ms = i < 4 ? (i / 2 ? 50 : 2000) : 50 + rng_below(&rng, 1951);
        char *overlay = mem_format("[jump]\nheight = %d\ntime_to_apex = %de-3", height, apex_ms);
        Leap jump = leap(overlay, JUMP);
        assert_float_equal(jump.height, height, 2);
        assert_float_equal(jump.apex_ticks, apex_ms * 0.12, 2);
        free(overlay);
    }
}

TEST(a_tap_jumps_lower_than_a_hold)
{
    assert_float_equal(leap(NULL, JUMP).air_ticks / 120.0, 0.65, 0.02);
    assert_float_equal(leap(NULL, 0).air_ticks / 120.0, 0.45, 0.02);
}

static int jumps_after_pressing_early(int early_ticks)
{
    int air_ticks = leap(NULL, JUMP).air_ticks;
    Trial *t = trial_start(FLAT, 340, NULL);
    press(t, JUMP);
    hold(t, JUMP, air_ticks - 2 - early_ticks);
    press(t, JUMP);
    hold(t, JUMP, 300);
    return t->seen[EVENT_JUMP] - 1;
}

TEST(a_press_100_ms_before_landing_jumps_once_and_200_ms_does_not)
{
    assert_int_equal(jumps_after_pressing_early(12), 1);
    assert_int_equal(jumps_after_pressing_early(14), 1);
    assert_int_equal(jumps_after_pressing_early(15), 0);
    assert_int_equal(jumps_after_pressing_early(24), 0);
}

TEST(a_press_up_to_90_ms_past_an_edge_jumps)
{
    for (int late = 1; late <= 14; late++) {
        Trial *t = trial_start("[map]\n####..............####", 340, NULL);
        while (t->hero->grounded)
            hold(t, 0, 1);
        hold(t, 0, late - 1);
        press(t, JUMP);
        assert_int_equal(t->seen[EVENT_JUMP], late <= 11);
    }
}

TEST(a_jump_cooldown_holds_back_the_next)
{
    Trial *t = trial_start(FLAT, 340, "[jump]\ncooldown = 1");
    for (int i = 0; i < 240; i++)
        tap(t, JUMP);
    assert_int_equal(t->seen[EVENT_JUMP], 2);
}

TEST(crouching_swaps_the_box_and_never_moves_the_feet)
{
    Trial *t = trial_start(FLAT, 500, NULL);
    for (int round = 0; round < 4; round++)
        for (int i = 0; i < 120; i++) {
            i == 0 ? press(t, CROUCH) : hold(t, i < 72 ? CROUCH : 0, 1);
            Box box = sim_hero_box(t->content, &t->state.hero);
            assert_true(t->hero->y == 0 && t->hero->grounded);
            assert_true(box.top == (i < 72 ? 26 : 54));
        }
}

TEST(a_jump_cancels_a_crouch_and_a_crouch_in_the_air_dives)
{
    Trial *t = trial_start(FLAT, 340, NULL);
    press(t, CROUCH);
    press(t, JUMP);
    assert_int_equal(t->hero->action, ACTION_NONE);
    hold(t, JUMP | CROUCH, 38);
    assert_true(t->hero->y > 110);
    tap(t, CROUCH);
    assert_in_range(hold_to_event(t, 0, EVENT_LAND), 10, 15);
    hold(t, 0, 5);
    assert_int_equal(t->hero->action, ACTION_CROUCH);
}

TEST(an_overhang_keeps_the_hero_low_and_holds_back_a_jump)
{
    static const char *const maps[] = {"[map]\n....VVVVVVVVVVVVVVVV\n\n" GROUND_100,
                                       "[map]\n....################\n\n" GROUND_100};
    for (int i = 0; i < 2 * 40; i++) {
        Trial *t = trial_start(maps[i % 2], 340 + 10 * (i / 2), NULL);
        press(t, CROUCH);
        hold_to_x(t, CROUCH, 6 * CELL_PX);
        tap(t, JUMP);
        hold_to_x(t, 0, 19.5 * CELL_PX);
        assert_int_equal(t->hero->action, ACTION_CROUCH);
        hold_to_x(t, 0, 22 * CELL_PX);
        assert_true(sim_alive(&t->state));
        assert_int_equal(t->hero->action, ACTION_NONE);
        assert_int_equal(t->seen[EVENT_JUMP], 0);
    }
}

TEST(only_a_crouch_passes_a_hanging_rock)
{
    Trial *t = trial_start("[map]\n........V\n\n" GROUND_20, 420, NULL);
    for (int tick = 0; tick < 90; tick++) {
        trial_restart(t, t->state.spec);
        hold(t, 0, tick);
        press(t, JUMP);
        hold_to_x(t, JUMP, INFINITY);
        assert_int_equal(t->state.cause, CAUSE_ROCK);
    }
}

TEST(no_seam_slows_the_hero)
{
    /* Planks and ground by turns are as many separate boxes as a floor can be. */
    Trial *t = trial_start("[map]\n#=#=##==#=#=#=##=#=#", 340, NULL);
    for (int speed = 150; speed <= 1500; speed += 13) {
        trial_restart(t, (RunSpec){.mode = MODE_PRACTICE, .speed_px_s = speed, .loop = true});
        hold(t, 0, 1);
        double step = t->hero->x;
        for (int tick = 2; tick < 700; tick++) {
            tick % 170 == speed % 170 ? tap(t, JUMP) : hold(t, 0, 1);
            assert_true(t->hero->x == tick * step);
        }
    }
}

TEST(the_thinnest_rock_hits_at_top_speed_from_100_offsets)
{
    Trial *t = trial_start("[map]\n........R\n" GROUND_20, SPEED_MAX_PX_S, "[boxes]\nrock_inset = 12");
    for (int offset = 0; offset < 100; offset++) {
        trial_restart(t, t->state.spec);
        t->hero->x = offset / 4.0;
        hold_to_x(t, 0, INFINITY);
        assert_int_equal(t->state.cause, CAUSE_ROCK);
    }
}

TEST(each_death_names_its_cause)
{
    static const struct {
        const char *map;
        Cause cause;
    } cases[] = {
        {"[map]\n......#\n" GROUND_20, CAUSE_WALL},      {"[map]\n#####...########", CAUSE_PIT},
        {"[map]\n#####...............####", CAUSE_PIT},  {"[map]\n......#\n\n" GROUND_20, CAUSE_WALL},
        {"[map]\n..........w\n" GROUND_20, CAUSE_ENEMY}, {"[map]\n......R\n" GROUND_20, CAUSE_ROCK},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        for (int speed = 340; speed <= 740; speed += 80) {
            Trial *t = trial_start(cases[i].map, speed, NULL);
            hold_to_x(t, 0, INFINITY);
            assert_int_equal(t->hero->action, ACTION_DEAD);
            assert_int_equal(t->state.cause, cases[i].cause);
        }
}

TEST(a_ledge_lets_the_hero_up_through_and_bears_it_while_ground_stops_its_head)
{
    Trial *t = trial_start("[map]\n====================\n\n\n" GROUND_20, 340, NULL);
    press(t, JUMP);
    hold_to_event(t, JUMP, EVENT_LAND);
    assert_true(t->hero->y == 3 * CELL_PX);

    t = trial_start("[map]\n" GROUND_20 "\n\n\n\n" GROUND_20, 340, NULL);
    press(t, JUMP);
    hold_to_event(t, JUMP, EVENT_LAND);
    assert_int_equal(t->seen[EVENT_BUMP], 1);
    assert_true(t->hero->y == 0 && sim_alive(&t->state));
}

TEST(coins_score_once_and_fill_the_meter)
{
    Trial *t = trial_start("[map]\n..ooo.*..o\n" GROUND_20, 340, "[meter]\nfull = 5");
    hold_to_x(t, 0, INFINITY);
    assert_true(t->state.finished);
    assert_int_equal(t->state.tally.score, 20 + 4 * 10 + 25);
    assert_int_equal(t->state.tally.meter, 5);
    assert_int_equal(t->seen[EVENT_METER_FULL], 1);
    assert_int_equal(t->last[EVENT_COIN].value, 5);
}

TEST(a_score_that_jumps_over_thresholds_still_changes_the_stage)
{
    Trial *t = trial_start("[map]\n..*\n" GROUND_20, 340, "[score]\ngem = 1000\nstages = 100 400");
    hold_to_event(t, 0, EVENT_GEM);
    assert_int_equal(t->seen[EVENT_STAGE], 1);
    assert_int_equal(t->state.tally.stage, 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_classic_jump_is_89_px_and_1_43_s_held_or_tapped),
        cmocka_unit_test(any_height_and_time_to_apex_are_met),
        cmocka_unit_test(a_tap_jumps_lower_than_a_hold),
        cmocka_unit_test(a_press_100_ms_before_landing_jumps_once_and_200_ms_does_not),
        cmocka_unit_test(a_press_up_to_90_ms_past_an_edge_jumps),
        cmocka_unit_test(a_jump_cooldown_holds_back_the_next),
        cmocka_unit_test(crouching_swaps_the_box_and_never_moves_the_feet),
        cmocka_unit_test(a_jump_cancels_a_crouch_and_a_crouch_in_the_air_dives),
        cmocka_unit_test(an_overhang_keeps_the_hero_low_and_holds_back_a_jump),
        cmocka_unit_test(only_a_crouch_passes_a_hanging_rock),
        cmocka_unit_test(no_seam_slows_the_hero),
        cmocka_unit_test(the_thinnest_rock_hits_at_top_speed_from_100_offsets),
        cmocka_unit_test(each_death_names_its_cause),
        cmocka_unit_test(a_ledge_lets_the_hero_up_through_and_bears_it_while_ground_stops_its_head),
        cmocka_unit_test(coins_score_once_and_fill_the_meter),
        cmocka_unit_test(a_score_that_jumps_over_thresholds_still_changes_the_stage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
