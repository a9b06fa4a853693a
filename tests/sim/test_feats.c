/* Feats, the multiplier, and the crouch that wears off. */
#include "trial.h"

#define ROCK "[map]\n....................R\n" GROUND_100
#define ROPE "..........|\n"
#define HILL "[map]\n.......//##\\\\\n.....//######\\\\\n...//##########\\\\\n" GROUND_100

static int feat_of(const Trial *t)
{
    assert_true(sim_alive(&t->state) && t->seen[EVENT_FEAT] <= 1);
    return t->seen[EVENT_FEAT] ? t->last[EVENT_FEAT].value : -1;
}

static int feat_of_move(const char *map, unsigned button, double x)
{
    Trial *t = trial_start(map, 420, NULL);
    hold_to_x(t, 0, x);
    press(t, button);
    hold(t, button, 100);
    return feat_of(t);
}

TEST(a_late_move_is_a_feat_and_a_timely_one_is_not)
{
    const char *bough = "[map]\n....................V\n\n" GROUND_100, *pit = "[map]\n" GROUND_20 "...." GROUND_20;
    assert_int_equal(feat_of_move(ROCK, JUMP, 520), -1);
    assert_int_equal(feat_of_move(ROCK, JUMP, 600), FEAT_CLOSE);
    assert_int_equal(feat_of_move("[map]\n.....................w\n" GROUND_100, JUMP, 545), FEAT_CLOSE);
    assert_int_equal(feat_of_move(bough, CROUCH, 560), -1);
    assert_int_equal(feat_of_move(bough, CROUCH, 615), FEAT_CLOSE);
    assert_int_equal(feat_of_move(pit, JUMP, 640), -1);
    assert_int_equal(feat_of_move(pit, JUMP, 680), FEAT_EDGE);
}

TEST(only_a_whole_line_of_coins_counts)
{
    assert_int_equal(feat_of_move("[map]\n....oooo.oooo\n" GROUND_100, 0, 200), FEAT_LINE);
    assert_int_equal(feat_of_move("[map]\n....ooo.....ooo\n" GROUND_100, 0, 200), -1);
    assert_int_equal(feat_of_move("[map]\n............o\n\n....oooooooo\n" GROUND_100, 0, 200), -1);
}

TEST(a_long_slide_a_board_centre_and_a_good_swing_are_feats)
{
    assert_int_equal(feat_of_move(HILL, CROUCH, 340), FEAT_SLIDE);
    assert_int_equal(feat_of_move(HILL, CROUCH, 500), -1);
    assert_int_equal(feat_of_move("[map]\n##########m" GROUND_20, 0, 250), -1);
    Trial *t = trial_start("[map]\n..........m\n" GROUND_20, 340, NULL);
    *t->hero = (Actor){.x = 10.5 * CELL_PX, .y = CELL_PX + 1, .vy = -600, .life = 1, .facing = 1};
    hold(t, 0, 1);
    assert_int_equal(feat_of(t), FEAT_CENTRE);
    for (int good = 0; good < 2; good++) {
        t = trial_start("[map]\n" ROPE ROPE ROPE ROPE ROPE ROPE "\n\n" GROUND_100, 420, NULL);
        hold_to_x(t, 0, 230);
        press(t, JUMP);
        hold_to_event(t, JUMP, EVENT_RIDE);
        while (good && t->hero->vy < 0.8 * t->hero->vx)
            hold(t, 0, 1);
        press(t, JUMP);
        assert_int_equal(feat_of(t), good ? FEAT_VINE : -1);
    }
}

#define LINES                                                                                                          \
    "[map]\n..oooooooo...oooooooo...oooooooo...oooooooo...oooooooo...............R\n" GROUND_100 GROUND_100 GROUND_100
#define GENEROUS "[skill]\ncoin_line = 200\nmost = 8\ncalm_time = 2\ndrain = 100"

TEST(the_multiplier_rises_to_its_top_multiplies_all_points_and_is_lost_to_a_hit)
{
    Trial *t = trial_start(LINES, 340, GENEROUS);
    t->hero->life = 2;
    hold_to_event(t, 0, EVENT_MULTIPLIER);
    assert_int_equal(sim_multiplier(&t->state), 3);
    hold_to_event(t, 0, EVENT_COIN);
    assert_int_equal(t->last[EVENT_COIN].points, 3 * t->content->rules.tuning.score.coin);
    hold_to_x(t, 0, 58 * CELL_PX);
    int64_t score = t->state.tally.score;
    hold_to_x(t, 0, 60 * CELL_PX);
    assert_true(sim_multiplier(&t->state) == 8 && t->state.tally.score - score == 16);
    hold_to_event(t, 0, EVENT_HURT);
    assert_true(sim_multiplier(&t->state) == 1 && t->state.tally.best_multiplier == 8);
}

TEST(the_multiplier_drains_with_no_risk_and_is_off_without_its_key)
{
    Trial *t = trial_start("[map]\n..oooooooo\n" GROUND_100, 340, GENEROUS);
    hold_to_event(t, 0, EVENT_FEAT);
    assert_int_equal(hold_to_event(t, 0, EVENT_MULTIPLIER), 240);
    assert_int_equal(hold_to_event(t, 0, EVENT_MULTIPLIER), 120);
    assert_int_equal(sim_multiplier(&t->state), 1);
    t = trial_start(LINES, 340, "[skill]\nmost = 0");
    hold_to_x(t, 0, INFINITY);
    assert_true(!t->seen[EVENT_FEAT] && sim_multiplier(&t->state) == 1);
}

TEST(holding_down_is_no_way_past_a_hanging_rock_but_still_slides)
{
    const char *bough = "[map]\n..............................V\n\n" GROUND_100;
    for (int limited = 0; limited < 2; limited++) {
        Trial *t = trial_start(bough, 340, limited ? NULL : "[crouch]\nmax_time = 0");
        press(t, CROUCH);
        hold_to_x(t, CROUCH, INFINITY);
        assert_int_equal(sim_alive(&t->state), !limited);
    }
    Trial *t = trial_start("[map]\n......................../####\\\\\n" GROUND_100, 340, NULL);
    press(t, CROUCH);
    hold_to_x(t, CROUCH, INFINITY);
    assert_int_equal(t->last[EVENT_RIDE].value, RIDE_SLIDE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_late_move_is_a_feat_and_a_timely_one_is_not),
        cmocka_unit_test(only_a_whole_line_of_coins_counts),
        cmocka_unit_test(a_long_slide_a_board_centre_and_a_good_swing_are_feats),
        cmocka_unit_test(the_multiplier_rises_to_its_top_multiplies_all_points_and_is_lost_to_a_hit),
        cmocka_unit_test(the_multiplier_drains_with_no_risk_and_is_off_without_its_key),
        cmocka_unit_test(holding_down_is_no_way_past_a_hanging_rock_but_still_slides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
