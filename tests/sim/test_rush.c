/* The special, the boards and the sprint. */
#include <math.h>

#include "trial.h"

static Trial *charged(const char *map, double speed)
{
    Trial *t = trial_start(map, speed, NULL);
    trial_restart(t, (RunSpec){.mode = MODE_PRACTICE, .speed_px_s = speed, .loop = true});
    t->state.tally.meter = t->content->rules.tuning.meter.full;
    return t;
}

TEST(the_special_needs_a_full_meter_and_spends_it)
{
    Trial *t = charged("[map]\n....oooooooooo\n" GROUND_20, 340);
    t->state.tally.meter--;
    tap(t, SPECIAL);
    assert_int_equal(t->hero->action, ACTION_NONE);
    hold_to_event(t, 0, EVENT_COIN);
    tap(t, SPECIAL);
    assert_int_equal(t->hero->action, ACTION_SPECIAL);
    assert_true(t->hero->vx > 340 && sim_hero_box(t->content, &t->state.hero).top > 54);
    hold(t, 0, 300);
    assert_true(t->state.tally.coins > 10);
    assert_int_equal(t->state.tally.meter, 0);
}

TEST(each_special_makes_the_next_dearer)
{
    Trial *t = trial_start("[map]\n....oooooooooooooooo\n" GROUND_20, 340, "[meter]\nfull = 4\ndearer = 50");
    trial_restart(t, (RunSpec){.mode = MODE_PRACTICE, .speed_px_s = 340, .loop = true});
    for (int cost = 4; cost <= 8; cost += 2) {
        int coins = t->state.tally.coins;
        hold_to_event(t, 0, EVENT_METER_FULL);
        assert_int_equal(t->state.tally.coins - coins, cost);
        tap(t, SPECIAL);
        hold_to_event(t, 0, EVENT_SPECIAL_END);
    }
}

TEST(the_special_survives_everything_warns_and_ends_between_chunks)
{
    const char *map = "[map]\n.....................###\n.........V...........###\n.....................###..\n"
                      ".....R......w........###......\n##############.....###########.....#####";
    for (int speed = 340; speed <= 740; speed += 80)
        for (int start = 0; start < 20; start += 3) {
            Trial *t = charged(map, speed);
            hold(t, 0, start);
            tap(t, SPECIAL);
            int ticks = hold_to_event(t, 0, EVENT_SPECIAL_WARNING);
            hold(t, 0, 119);
            assert_true(ticks + 120 >= 360);
            assert_int_equal(t->hero->action, ACTION_SPECIAL);
            assert_true(t->hero->x == t->state.stretches[STRETCH_HERE].start);
            hold(t, 0, 1);
            assert_int_equal(t->hero->action, ACTION_NONE);
            assert_true(t->state.tally.smashed >= 2 && t->state.tally.felled >= 1);
        }
}

TEST(the_hero_is_safe_after_a_special_until_it_stands)
{
    Trial *t = charged("[map]\n..RRRRRRRRRRRR\n..RRRRRRRRRRRR\n..RRRRRRRRRRRR\n" GROUND_20, 340);
    tap(t, SPECIAL);
    hold_to_event(t, 0, EVENT_SPECIAL_WARNING);
    hold(t, 0, 110);
    press(t, JUMP);
    hold_to_event(t, JUMP, EVENT_LAND);
    assert_int_equal(t->seen[EVENT_SPECIAL_END], 1);
    assert_true(sim_alive(&t->state));
    hold(t, 0, 30);
    assert_int_equal(t->state.cause, CAUSE_ROCK);
}

/* Drops the hero onto a board in column 10, `off_px` from its middle. */
static void drop(Trial *t, double off_px)
{
    *t->hero = (Actor){.x = 10.5 * CELL_PX + off_px, .y = CELL_PX + 1, .vy = -600, .life = 1, .facing = 1};
    hold(t, 0, 1);
}

TEST(each_board_bounces_to_its_height)
{
    static const struct {
        const char *map;
        ItemKind kind;
        double height;
    } boards[] = {{"[map]\n..........m\n" GROUND_100, ITEM_BOARD, 128},
                  {"[map]\n..........M\n" GROUND_100, ITEM_GIANT_BOARD, 128},
                  {"[map]\n..........^\n" GROUND_100, ITEM_SPRING_BOARD, 272}};
    for (int i = 0; i < COUNT_OF(boards); i++) {
        Trial *t = trial_start(boards[i].map, 340, NULL);
        drop(t, 0);
        assert_int_equal(t->last[EVENT_BOARD].detail, boards[i].kind);
        while (t->hero->vy > 0)
            hold(t, 0, 1);
        assert_float_equal(t->hero->y, CELL_PX + boards[i].height, 1);
    }
}

TEST(a_giant_cap_catches_what_a_normal_one_misses_and_running_past_does_nothing)
{
    Trial *t = trial_start("[map]\n..........m\n" GROUND_20, 340, NULL);
    drop(t, 60);
    assert_int_equal(t->seen[EVENT_BOARD], 0);
    t = trial_start("[map]\n..........M\n" GROUND_20, 340, NULL);
    hold_to_x(t, 0, 15 * CELL_PX);
    assert_int_equal(t->seen[EVENT_BOARD], 0);
    drop(t, 60);
    assert_int_equal(t->seen[EVENT_BOARD], 1);
}

TEST(the_centre_is_two_points_and_a_streak_and_the_edge_is_one_and_breaks_it)
{
    Trial *t = trial_start("[map]\n..........m\n" GROUND_20, 340, "[skill]\nmost = 0");
    for (int i = 0; i < 3; i++)
        drop(t, -10);
    assert_int_equal(t->state.tally.board_points, 6);
    assert_int_equal(t->state.tally.streak, 3);
    assert_int_equal(t->state.tally.meter, 2 * t->content->rules.tuning.meter.streak);
    drop(t, -34);
    assert_int_equal(t->state.tally.board_points, 7);
    assert_int_equal(t->state.tally.streak, 0);
    assert_int_equal(t->state.tally.score, 7 * 25 + 10);
}

/* Gives how many gems were taken. */
static int sprint(bool steering)
{
    Trial *t = charged("[map]\n...............R....###\n###>.......#####...##########", 500);
    hold_to_event(t, 0, EVENT_SPRINT);
    const Sprint *flight = &t->state.sprint;
    while (t->hero->action_ticks + 1 < t->hero->action_length) {
        double x = 0, y = 0;
        for (int i = 0; i < flight->gem_count && x < t->hero->x; i++)
            sim_sprint_gem(t->content, flight, i, &x, &y);
        hold(t, !steering ? 0 : y > t->hero->y + 27 ? JUMP : CROUCH, 1);
    }
    assert_true(t->hero->action_length >= 480 && sim_alive(&t->state));
    assert_true(t->hero->x == t->state.stretches[STRETCH_HERE].start && t->hero->y == 0 && t->hero->grounded);
    assert_true(flight->gem_count >= 15);
    return t->state.tally.gems - flight->gem_count;
}

TEST(a_sprint_lands_between_chunks_and_steering_takes_every_gem)
{
    assert_int_equal(sprint(true), 0);
    assert_true(sprint(false) < -3);
}

TEST(dash_and_dodge_change_speed_and_have_cooldowns)
{
    static const struct {
        unsigned button;
        EventKind event;
        double speed;
        int cooldown;
    } moves[] = {{DASH, EVENT_DASH, 900, 60}, {DODGE, EVENT_DODGE, 300, 78}};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        Trial *t = trial_start(FLAT, 500, NULL);
        tap(t, moves[i].button);
        assert_true(t->hero->vx == moves[i].speed);
        for (int tick = 1; tick < moves[i].cooldown; tick++)
            tap(t, moves[i].button);
        assert_true(t->hero->vx == 500);
        assert_int_equal(t->seen[moves[i].event], 1);
        tap(t, moves[i].button);
        assert_int_equal(t->seen[moves[i].event], 2);
    }
}

TEST(a_dash_holds_its_height_and_works_once_in_the_air)
{
    Trial *t = trial_start(FLAT, 340, "[jump]\ntime_to_apex = 1");
    press(t, JUMP);
    hold(t, JUMP, 100);
    double y = t->hero->y;
    tap(t, DASH);
    hold(t, 0, 19);
    assert_true(t->hero->y == y);
    while (!t->hero->grounded)
        tap(t, DASH);
    assert_int_equal(t->seen[EVENT_DASH], 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_special_needs_a_full_meter_and_spends_it),
        cmocka_unit_test(each_special_makes_the_next_dearer),
        cmocka_unit_test(the_special_survives_everything_warns_and_ends_between_chunks),
        cmocka_unit_test(the_hero_is_safe_after_a_special_until_it_stands),
        cmocka_unit_test(each_board_bounces_to_its_height),
        cmocka_unit_test(a_giant_cap_catches_what_a_normal_one_misses_and_running_past_does_nothing),
        cmocka_unit_test(the_centre_is_two_points_and_a_streak_and_the_edge_is_one_and_breaks_it),
        cmocka_unit_test(a_sprint_lands_between_chunks_and_steering_takes_every_gem),
        cmocka_unit_test(dash_and_dodge_change_speed_and_have_cooldowns),
        cmocka_unit_test(a_dash_holds_its_height_and_works_once_in_the_air),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
