/* Vines, boulders, lifts, ledges that crumble, updrafts and hearts. */
#include <math.h>

#include "scurry/hazard.h"
#include "scurry/movers.h"
#include "trial.h"

#define ROPE "..........|\n"
#define VINE "[map]\n" ROPE ROPE ROPE ROPE ROPE ROPE ROPE "\n\n" GROUND_100
#define DRAFT "......::::::::::::::::::::\n"
#define UPDRAFT "[map]\n" DRAFT DRAFT DRAFT DRAFT DRAFT DRAFT GROUND_100
#define BRIDGE "[map]\n######~~~~~~~~~~~~~~" GROUND_20
#define RAMP                                                                                                           \
    "[map]\n"                                                                                                          \
    "..............................O\n.........................//######\n.......................//"                    \
    "########\n.....................//##########\n" GROUND_100

static Trial *caught(double speed)
{
    Trial *t = trial_start(VINE, speed, NULL);
    hold_to_x(t, 0, 10.5 * CELL_PX - speed / 4);
    press(t, JUMP);
    hold_to_event(t, JUMP, EVENT_RIDE);
    assert_int_equal(t->state.hero.ride, RIDE_SWING);
    return t;
}

TEST(a_vine_is_caught_by_a_jump_and_swings_as_a_pendulum)
{
    Trial *t = trial_start(VINE, 340, NULL);
    hold_to_x(t, 0, INFINITY);
    assert_int_equal(t->seen[EVENT_RIDE], 0);
    for (int speed = 340; speed <= 740; speed += 200) {
        t = caught(speed);
        double rope = t->state.hero.rope_px, from_y = t->hero->y, energy = t->hero->vx * t->hero->vx / 2;
        for (; t->state.hero.ride == RIDE_SWING; hold(t, 0, 1)) {
            assert_float_equal(hypot(t->hero->x - 10.5 * CELL_PX, t->hero->y + 48 - 9 * CELL_PX), rope, 0.5);
            assert_float_equal((pow(t->hero->vx, 2) + pow(t->hero->vy, 2)) / 2 + 2057 * (t->hero->y - from_y), energy,
                               energy / 8);
        }
        assert_true(t->hero->y > from_y + 50);
        hold_to_x(t, 0, INFINITY);
        assert_true(t->state.finished && t->seen[EVENT_RIDE] == 1);
    }
}

TEST(the_moment_of_the_jump_off_a_vine_decides_the_arc)
{
    double speeds[2], peaks[2] = {0};
    for (int late = 0; late < 2; late++) {
        Trial *t = caught(340);
        hold(t, 0, 2 + 28 * late);
        press(t, JUMP);
        assert_int_equal(t->state.hero.ride, RIDE_NONE);
        for (speeds[late] = t->hero->vx; !t->hero->grounded; hold(t, JUMP, 1))
            peaks[late] = fmax(peaks[late], t->hero->y);
    }
    assert_true(speeds[0] > speeds[1] + 100 && peaks[1] > peaks[0] + 2 * CELL_PX);
}

TEST(every_other_move_lets_go_of_a_vine)
{
    static const unsigned buttons[] = {CROUCH, DASH, DODGE, STRIKE, SPECIAL};
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        Trial *t = caught(500);
        t->state.tally.meter = t->content->rules.tuning.meter.full;
        tap(t, buttons[i]);
        assert_true(t->state.hero.ride == RIDE_NONE && t->hero->action != ACTION_NONE);
    }
}

TEST(a_swing_ends_with_its_chunk)
{
    Trial *t = trial_start("[map]\n" ROPE ROPE ROPE ROPE ROPE ROPE ROPE "\n\n############", 740, NULL);
    trial_restart(t, (RunSpec){.mode = MODE_PRACTICE, .speed_px_s = 740, .loop = true});
    hold_to_x(t, 0, 150);
    press(t, JUMP);
    for (double x = t->hero->x; !t->seen[EVENT_STRETCH]; x = t->hero->x) {
        hold(t, JUMP, 1);
        assert_true(t->hero->x >= x);
    }
    assert_true(t->seen[EVENT_RIDE] == 1 && t->state.hero.ride == RIDE_NONE);
}

static Box boulder_of(const Trial *t)
{
    const Stretch *here = &t->state.stretches[STRETCH_HERE];
    Box box;
    mover_box(t->content, here, 0, stretch_time(t->content, here, t->hero->x), &box);
    return box;
}

TEST(a_boulder_gathers_speed_downhill_and_is_in_view_long_enough)
{
    for (int speed = 340; speed <= 740; speed += 80) {
        Trial *t = trial_start(RAMP, speed, NULL);
        int seen_ticks = 0;
        double fastest = 0, warned_x = 0;
        while (!sim_over(&t->state)) {
            Box was = boulder_of(t);
            hold(t, 0, 1);
            Box box = boulder_of(t);
            fastest = fmax(fastest, (was.left - box.left) * TICKS_PER_SECOND);
            seen_ticks += box.left <= t->hero->x + SIGHT_AHEAD_PX;
            assert_false(chunk_is_solid_at(t->content->chunks, (box.left + box.right) / 2, box.bottom));
            Hazard hazard = hazard_ahead(t->content, &t->state, 0, 0.6);
            warned_x = warned_x == 0 && hazard.answer == ANSWER_JUMP ? hazard.x : warned_x;
        }
        assert_int_equal(t->state.cause, CAUSE_ROCK);
        assert_true(seen_ticks >= NOTICE_TICKS && (speed > 500 || fastest > 300));
        assert_float_equal(warned_x, t->hero->x, 1.5 * CELL_PX);
    }
}

TEST(a_dropped_boulder_bounces_lower_each_time)
{
    Trial *t = trial_start("[map]\n........................................O\n\n\n\n\n\n" GROUND_100, 340, NULL);
    const Roll *roll = chunk_roll(&t->content->chunks[0], 0);
    int bounces = 0;
    for (float last = INFINITY; bounces < 3; bounces++) {
        const RollPoint *point = roll->points;
        while (point < roll->points + roll->count && !(point->thud_px_s > 0 && point->thud_px_s < last))
            point++;
        assert_true(point < roll->points + roll->count && point[4].y > point->y);
        last = point->thud_px_s;
    }
}

TEST(a_boulder_is_jumped_or_smashed)
{
    Trial *t = trial_start("[map]\n........................................O\n" GROUND_100, 420, NULL);
    while (boulder_of(t).left - t->hero->x > 150)
        hold(t, 0, 1);
    SimState before = t->state;
    press(t, JUMP);
    hold_to_x(t, JUMP, INFINITY);
    assert_true(t->state.finished && t->seen[EVENT_OUTRUN] == 1);
    t->state = before;
    t->state.tally.meter = t->content->rules.tuning.meter.full;
    tap(t, SPECIAL);
    hold_to_event(t, 0, EVENT_SMASH);
    assert_float_equal(t->last[EVENT_SMASH].x, t->hero->x, 2 * CELL_PX);
    assert_true(t->last[EVENT_SMASH].x < 38 * CELL_PX && t->state.tally.smashed == 1);
}

TEST(a_lift_carries_the_hero_up_and_down_and_throws_a_jump)
{
    Trial *t =
        trial_start("[map]\n######LLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLL" GROUND_20, 340, "[lift]\nlead_time = 0");
    double highest = 0;
    hold_to_event(t, 0, EVENT_RIDE);
    SimState on_it = t->state;
    for (int tick = 0; tick < 216; tick++, hold(t, 0, 1)) {
        assert_true(t->hero->grounded && t->state.hero.ride == RIDE_LIFT);
        highest = fmax(highest, t->hero->y);
    }
    assert_true(highest == 96 && t->hero->y < 1);
    t->state = on_it;
    hold(t, 0, 54);
    double from = t->hero->y;
    press(t, JUMP);
    while (t->hero->vy > 0)
        hold(t, JUMP, 1);
    assert_true(t->hero->y - from > 112 + CELL_PX);
}

TEST(a_crumbling_ledge_gives_way_under_a_runner_but_not_a_hopper)
{
    for (int speed = 340; speed <= 500; speed += 80) {
        Trial *t = trial_start(BRIDGE, speed, NULL);
        hold_to_event(t, 0, EVENT_RIDE);
        assert_int_equal(hold_to_event(t, 0, EVENT_CRUMBLE), 30);
        hold_to_x(t, 0, INFINITY);
        assert_int_equal(t->state.cause, CAUSE_PIT);

        for (t = trial_start(BRIDGE, speed, NULL); !sim_over(&t->state);)
            if (t->state.hero.crack_ticks == 20)
                press(t, JUMP);
            else
                hold(t, JUMP, 1);
        assert_true(t->state.finished && t->seen[EVENT_CRUMBLE] >= 4);
    }
}

TEST(a_restart_puts_back_what_crumbled_and_rewinds_what_moved)
{
    Trial *t = trial_start("[map]\n..............................O\n######~~~~~~~~~~~~~~" GROUND_20, 340, NULL);
    t->hero->life = 2;
    hold_to_event(t, 0, EVENT_RESTART);
    const Stretch *here = &t->state.stretches[STRETCH_HERE];
    assert_true(t->seen[EVENT_CRUMBLE] > 0 && here->taken[0] == 0 && here->clock == 0);
}

TEST(in_a_clearing_a_ledge_that_has_crumbled_is_gone)
{
    Trial *t = trial_start("[chunk]\nkind = clearing\n[map]\n............~\n\n" GROUND_20, 340, NULL);
    hold(t, 0, t->state.handover_ticks);
    for (int fall = 0; fall < 2; fall++) {
        *t->hero = (Actor){.x = 12.5 * CELL_PX, .y = 3 * CELL_PX, .life = 1, .facing = 1};
        hold_to_event(t, 0, EVENT_LAND);
        assert_true(t->hero->y == (fall ? 0 : 2 * CELL_PX));
        hold(t, 0, 100);
        assert_true(t->hero->y == 0);
    }
}

TEST(an_updraft_lifts_the_hero_until_a_fast_fall)
{
    Trial *t = trial_start(UPDRAFT, 340, NULL);
    hold_to_x(t, 0, 16 * CELL_PX);
    assert_true(t->hero->y > 5 * CELL_PX && t->last[EVENT_RIDE].value == RIDE_GLIDE);
    press(t, CROUCH);
    hold(t, CROUCH, 40);
    assert_true(t->hero->grounded && t->hero->x < 24 * CELL_PX);
}

TEST(a_heart_is_a_spare_and_only_one_is_held)
{
    Trial *t = trial_start("[map]\n....+.+...R...................R\n" GROUND_100, 340, NULL);
    hold_to_x(t, 0, 8 * CELL_PX);
    assert_true(t->hero->life == 2 && t->seen[EVENT_ITEM] == 2);
    hold_to_x(t, 0, INFINITY);
    assert_true(t->hero->x > 29 * CELL_PX && !sim_alive(&t->state));
}

TEST(a_map_that_makes_no_sense_is_refused_at_its_place)
{
    static const char *const cases[][2] = {
        {"[map]\n...|\n...|\n\n\n######", "m.chunk:3:4: error: this vine is too short"},
        {"[map]\n###O###", "m.chunk:2:4: error: this boulder is inside the ground"},
        {"[map]\n..###\n..#O.\n#####", "m.chunk:3:4: error: this boulder is inside the ground"},
        {"[map]\n....#\n..../\n######", "m.chunk:3:5: error: this slope is buried"},
        {"[map]\n....#\n\n###LL###", "m.chunk:4:4: error: this lift would rise into the ground"},
        {"[map]\n....#\n\n\n\n\n###LL###", "m.chunk:7:4: error: this lift"},
        {"[map]\nO.O.O.O.O.O.O.O.O.O.O.O.O.O.O.O.O\n" GROUND_100, "m.chunk:2:33: error: past the limit of 16"},
        {"[chunk]\nbiomes = snow nihgt\n[map]\n####",
         "m.chunk:2:10: error: [course] biomes has no 'nihgt'; did you mean 'night'?"},
    };
    const Rules *rules = &trial_start(FLAT, 340, NULL)->content->rules;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Diag diag = {0};
        assert_false(chunk_parse("m.chunk", cases[i][0], rules, &(Chunk){0}, &diag));
        assert_reported(&diag, cases[i][1]);
        diag_free(&diag);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_vine_is_caught_by_a_jump_and_swings_as_a_pendulum),
        cmocka_unit_test(the_moment_of_the_jump_off_a_vine_decides_the_arc),
        cmocka_unit_test(every_other_move_lets_go_of_a_vine),
        cmocka_unit_test(a_swing_ends_with_its_chunk),
        cmocka_unit_test(a_boulder_gathers_speed_downhill_and_is_in_view_long_enough),
        cmocka_unit_test(a_dropped_boulder_bounces_lower_each_time),
        cmocka_unit_test(a_boulder_is_jumped_or_smashed),
        cmocka_unit_test(a_lift_carries_the_hero_up_and_down_and_throws_a_jump),
        cmocka_unit_test(a_crumbling_ledge_gives_way_under_a_runner_but_not_a_hopper),
        cmocka_unit_test(a_restart_puts_back_what_crumbled_and_rewinds_what_moved),
        cmocka_unit_test(in_a_clearing_a_ledge_that_has_crumbled_is_gone),
        cmocka_unit_test(an_updraft_lifts_the_hero_until_a_fast_fall),
        cmocka_unit_test(a_heart_is_a_spare_and_only_one_is_held),
        cmocka_unit_test(a_map_that_makes_no_sense_is_refused_at_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
