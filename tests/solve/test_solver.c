/* The solver's verdicts, held against playing the game. */
#include <math.h>

#include "scurry/autopilot.h"
#include "scurry/inquiry.h"
#include "solve/barrier.h"
#include "trial.h"

#define AIR_20 "...................."
#define AIR_80 AIR_20 AIR_20 AIR_20 AIR_20

static Proof prove(const Trial *t, bool measure)
{
    Solver *solver = solver_new(t->content);
    Proof proof = solve_prove(solver, 0, t->state.spec.speed_px_s, measure);
    solver_free(solver);
    return proof;
}

static int widest_jump_window(Trial *t)
{
    int widest = 0;
    for (int tick = 0, run = 0; tick < 200; tick++) {
        trial_restart(t, t->state.spec);
        hold(t, 0, tick);
        press(t, JUMP);
        hold_to_x(t, JUMP, INFINITY);
        run = t->state.finished ? run + 1 : 0;
        widest = run > widest ? run : widest;
    }
    return widest;
}

TEST(the_measured_window_is_what_trying_every_tick_gives)
{
    static const char *const maps[] = {
        "[map]\n..........R\n" GROUND_20 "#######",
        "[map]\n..........R\n..........R\n" GROUND_20 "#######",
        "[map]\n..........RRRR\n" GROUND_20 "##########",
        "[map]\n##########......################",
        "[map]\n..........##\n..........##\n..........##\n" GROUND_20 "########",
    };
    for (int i = 0; i < COUNT_OF(maps); i++)
        for (int speed = 340; speed <= 740; speed += 200) {
            Trial *t = trial_start(maps[i], speed, NULL);
            assert_float_equal(prove(t, true).window_ticks, fmin(widest_jump_window(t), 72), 1);
        }
}

TEST(impossible_and_too_tight_chunks_are_caught_where_they_fail)
{
    Proof proof = prove(trial_start("[map]\n......#\n......#\n......#\n......#\n" GROUND_20, 660, NULL), false);
    assert_int_equal(proof.verdict, VERDICT_NO_ROUTE);
    assert_int_equal(proof.window_ticks, 0);
    assert_float_equal(proof.x, 6 * CELL_PX - 12, 0.01);

    const char *gap = "[map]\n######........######";
    proof = prove(trial_start(gap, 340, NULL), false);
    assert_int_equal(proof.verdict, VERDICT_TIGHT);
    assert_in_range(proof.window_ticks, 1, 17);
    assert_int_equal(prove(trial_start(gap, 420, NULL), false).verdict, VERDICT_FAIR);
    assert_int_equal(prove(trial_start(gap, 420, "[jump]\ntime_to_apex = 0.2"), false).verdict, VERDICT_NO_ROUTE);
}

TEST(other_buttons_are_used_only_where_the_chunk_needs_them)
{
#define GAP "[map]\n######..........############"
    assert_int_equal(prove(trial_start(GAP, 340, NULL), false).verdict, VERDICT_NO_ROUTE);
    assert_int_equal(prove(trial_start("[chunk]\ntier = 2\nneeds = dash\n" GAP, 340, NULL), false).verdict,
                     VERDICT_FAIR);
}

TEST(a_chunk_must_be_left_standing_and_ready)
{
    Proof proof = prove(trial_start("[map]\n.......V\n\n########", 740, NULL), false);
    assert_int_equal(proof.verdict, VERDICT_NO_ROUTE);
    assert_true(proof.untidy);
}

/* A road over a tunnel that turns out to be blocked, `length` columns in. */
static Proof prove_dead_end(int length)
{
    char *map = mem_format("[chunk]\ntier = 2\n[map]\n........%.*s\n%*s\n%*s\n" GROUND_100, length, GROUND_100,
                           8 + length, "#", 8 + length, "#");
    Proof proof = prove(trial_start(map, 500, NULL), false);
    free(map);
    return proof;
}

TEST(a_dead_end_that_is_out_of_view_at_the_fork_is_refused)
{
    assert_int_equal(prove_dead_end(8).verdict, VERDICT_FAIR);
    Proof proof = prove_dead_end(30);
    assert_int_equal(proof.verdict, VERDICT_NO_ROUTE);
    assert_true(proof.unseen);
}

TEST(the_unseen_thing_and_the_place_to_act_are_named)
{
    Proof proof = prove_dead_end(30);
    assert_float_equal(proof.unseen_x, 37 * CELL_PX, CELL_PX);
    assert_true(proof.x < 8 * CELL_PX);
}

TEST(a_pit_too_wide_for_a_dash_has_no_route)
{
    Proof proof = prove(
        trial_start("[chunk]\nneeds = dash\n[map]\n############......................##########", 420, NULL), false);
    assert_int_equal(proof.verdict, VERDICT_NO_ROUTE);
    assert_in_range(proof.x / CELL_PX, 12, 33);
}

/* In steps and not in time, so it is the same on every machine. */
TEST(common_faults_are_decided_within_a_second_of_frames)
{
    static const char *const maps[] = {
        "[chunk]\nneeds = dash\n[map]\n############................################",
        "[map]\n" AIR_80 "#\n" AIR_80 "#\n" AIR_80 "#\n" AIR_80 "#\n" AIR_20 "R" AIR_20 "R" AIR_20
        "..................#\n" GROUND_100,
        "[map]\n############....LLL..............########",
    };
    for (int i = 0; i < COUNT_OF(maps); i++) {
        Inquiry *inquiry = inquiry_new(trial_start(maps[i], 340, NULL)->content, &(Question){0, 340}, 1);
        inquiry_work(inquiry, 60 * (int64_t)INQUIRY_FRAME_STEPS);
        assert_int_equal(inquiry_verdict(inquiry), VERDICT_NO_ROUTE);
        inquiry_free(inquiry);
    }
}

/* A pit, and beyond it a bank of some height. */
static Trial *pit_and_bank(Rng *rng, bool dash)
{
    int width = 4 + rng_below(rng, dash ? 22 : 14), height = rng_below(rng, 5);
    Buffer map = {0};
    buffer_format(&map, "[chunk]\n%s\n[map]\n", dash ? "needs = dash" : "");
    for (int row = 0; row < height; row++)
        buffer_format(&map, "%*s\n", 6 + width + 3, "###");
    buffer_format(&map, "####%s%*s", rng_below(rng, 4) ? "##" : "#m", width + 20, GROUND_20);
    Trial *t = trial_start(map.data, 340 + 80 * rng_below(rng, 6), NULL);
    buffer_free(&map);
    return t;
}

TEST(no_play_gets_past_a_barrier)
{
    Rng rng = rng_start(1, 0);
    int barriers = 0;
    for (int i = 0; i < 240; i++) {
        bool dash = i % 2;
        Trial *t = pit_and_bank(&rng, dash);
        if (!barrier_find(t->content, t->content->chunks, t->state.spec.speed_px_s).found)
            continue;
        barriers++;
        int edge = (int)(6 * CELL_PX * TICKS_PER_SECOND / t->state.spec.speed_px_s);
        for (int try = 0; try < 100; try++) {
            trial_restart(t, t->state.spec);
            int jump = edge + rng_below(&rng, 20) - 6, first = jump - rng_below(&rng, 20),
                second = jump + rng_below(&rng, 100);
            for (int tick = 0; !sim_over(&t->state); tick++)
                sim_step(t->sim, &t->state,
                         (Command){JUMP, (uint8_t)((tick == jump ? JUMP : 0) |
                                                   (dash && (tick == first || tick == second) ? DASH : 0))},
                         NULL);
            assert_false(t->state.finished);
        }
    }
    assert_true(barriers > 30);
}

TEST(a_proof_made_in_slices_is_the_same)
{
    static const char *const maps[] = {"[map]\n..........R\n" GROUND_20 "#######", "[map]\n######........######",
                                       "[map]\n######..............######", "[map]\n.......V\n\n########"};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        Trial *t = trial_start(maps[i], 340, NULL);
        Proof whole = prove(t, false);
        Inquiry *inquiry = inquiry_new(t->content, &(Question){0, 340}, 1);
        int slices = 0;
        while (inquiry_work(inquiry, 100))
            slices++;
        Proof sliced = inquiry_finding(inquiry, 0)->proof;
        assert_true(slices > 1 && sliced.verdict == whole.verdict && sliced.window_ticks == whole.window_ticks &&
                    sliced.x == whole.x);
        inquiry_free(inquiry);
    }
}

TEST(a_hazard_that_a_slide_makes_close_too_fast_is_refused)
{
#define DESCENT "[chunk]\ntier = 2\n[map]\n.....//######\\\\\\\n...//###########\\\\\\\\\\\\\n"
    const char *boulder = DESCENT "../###################\\\\\\\\\\\\.......O\n" GROUND_100;
    const char *rock = DESCENT "../###################\\\\\\\\\\\\.......R\n" GROUND_100;
    assert_int_equal(prove(trial_start(boulder, 340, NULL), false).verdict, VERDICT_FAIR);
    assert_int_equal(prove(trial_start(rock, 740, NULL), false).verdict, VERDICT_FAIR);
    for (int i = 0; i < 2; i++) {
        Proof proof = prove(trial_start(i ? rock : boulder, 740, i ? "[slide]\ntop_speed = 1100" : NULL), false);
        assert_int_equal(proof.verdict, VERDICT_TIGHT);
        assert_in_range(proof.notice_ticks, 60, NOTICE_TICKS - 1);
        assert_in_range(proof.x / CELL_PX, 28, 36);
    }
}

TEST(a_boulder_above_the_window_is_not_in_view)
{
#define SKY "\n\n\n\n\n\n\n\n"
    Proof proof = prove(trial_start("[map]\n..............................O" SKY SKY SKY GROUND_100, 340, NULL), false);
    assert_true(proof.verdict == VERDICT_TIGHT && proof.notice_ticks);
}

TEST(a_rock_that_one_try_smashes_is_back_for_the_next)
{
    Trial *t =
        trial_start("[chunk]\ntier = 3\n[map]\n...........>V\n...........R\n######...#################", 660, NULL);
    Solver *solver = solver_new(t->content);
    Proof proof = solve_prove(solver, 0, 660, true);
    Route route = solve_route(solver, &proof);
    while (!sim_over(&t->state))
        sim_step(t->sim, &t->state, script_command(&route.script, t->state.tick), NULL);
    assert_true(proof.window_ticks > 0);
    assert_true(t->state.finished);
    route_free(&route);
    solver_free(solver);
}

TEST(every_route_of_the_shipped_chunks_wins_as_a_script)
{
    Content *content = shipped_content();
    Solver *solver = solver_new(content);
    Sim *sim = sim_new(content);
    for (int i = 0; i < content->chunk_count; i++) {
        if (content->chunks[i].kind != CHUNK_TRAIL)
            continue;
        Proof proof = solve_prove(solver, i, content_slowest_speed(content, &content->chunks[i]), false);
        Route route = solve_route(solver, &proof);
        char *text = script_text(&route.script);
        Script script;
        Diag diag = {0};
        assert_true(script_parse("route", text, &script, &diag));
        SimState state =
            sim_start(content, (RunSpec){.mode = MODE_PRACTICE, .chunk = i, .speed_px_s = proof.speed_px_s});
        while (!sim_over(&state))
            sim_step(sim, &state, script_command(&script, state.tick), NULL);
        if (!state.finished || state.tick != route.point_count)
            fail_msg("the route of %s loses", content->chunks[i].name);
        script_free(&script);
        free(text);
        route_free(&route);
    }
    sim_free(sim);
    solver_free(solver);
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_measured_window_is_what_trying_every_tick_gives),
        cmocka_unit_test(impossible_and_too_tight_chunks_are_caught_where_they_fail),
        cmocka_unit_test(other_buttons_are_used_only_where_the_chunk_needs_them),
        cmocka_unit_test(a_chunk_must_be_left_standing_and_ready),
        cmocka_unit_test(a_dead_end_that_is_out_of_view_at_the_fork_is_refused),
        cmocka_unit_test(the_unseen_thing_and_the_place_to_act_are_named),
        cmocka_unit_test(a_pit_too_wide_for_a_dash_has_no_route),
        cmocka_unit_test(common_faults_are_decided_within_a_second_of_frames),
        cmocka_unit_test(no_play_gets_past_a_barrier),
        cmocka_unit_test(a_proof_made_in_slices_is_the_same),
        cmocka_unit_test(a_hazard_that_a_slide_makes_close_too_fast_is_refused),
        cmocka_unit_test(a_boulder_above_the_window_is_not_in_view),
        cmocka_unit_test(a_rock_that_one_try_smashes_is_back_for_the_next),
        cmocka_unit_test(every_route_of_the_shipped_chunks_wins_as_a_script),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
