/* Clearings: walking, the combo, and enemies. */
#include <math.h>

#include "trial.h"

/* Guards are in test_guard.c. */
#define CLEARING(row) "[chunk]\nkind = clearing\ngentle = yes\n[map]\n" row "\n" GROUND_20 GROUND_20

static Trial *halted(const char *map)
{
    Trial *t = trial_start(map, 340, NULL);
    hold(t, 0, t->state.handover_ticks);
    assert_true(t->hero->vx == 0);
    t->hero->x = 600;
    return t;
}

/* A beetle that stands `offset_px` from the hero, looks away, and never acts. */
static Trial *with_dummy(int facing, double offset_px)
{
    Trial *t = halted(CLEARING("..............................w"));
    t->content->rules.enemies[t->enemies[0].kind].speed_px_s = 0;
    t->hero->facing = facing;
    t->enemies[0].actor = (Actor){
        .x = 600 + offset_px, .life = 100, .facing = offset_px > 0 ? 1 : -1, .grounded = true, .strike_cooldown = 9999};
    return t;
}

TEST(the_hero_halts_on_entering_whatever_the_stick_says)
{
    Trial *t = trial_start(CLEARING("..............................w"), 500, NULL);
    t->stick = -STICK_FULL;
    for (double speed = t->hero->vx; t->state.handover_ticks; speed = t->hero->vx) {
        hold(t, 0, 1);
        assert_true(t->hero->vx >= 0 && t->hero->vx < speed && speed - t->hero->vx < 10);
    }
}

TEST(the_stick_is_clamped_eases_in_restarts_on_a_turn_and_releases)
{
    Trial *t = with_dummy(1, -500);
    assert_int_equal(sim_gait(t->content, t->hero), GAIT_IDLE);
    t->stick = 127;
    hold(t, 0, 6);
    assert_float_equal(t->hero->vx, 65, 0.1);
    assert_int_equal(sim_gait(t->content, t->hero), GAIT_WALK);
    hold(t, 0, 40);
    assert_true(t->hero->vx == 260);
    assert_int_equal(sim_gait(t->content, t->hero), GAIT_RUN);
    t->stick = -50;
    hold(t, 0, 1);
    assert_float_equal(t->hero->vx, -1300.0 / 120, 0.1);
    assert_int_equal(t->hero->facing, -1);
    hold(t, 0, 40);
    assert_true(t->hero->vx == -130);
    t->stick = 0;
    hold(t, 0, 7);
    assert_true(t->hero->vx == 0);
    assert_int_equal(t->hero->facing, -1);
}

TEST(a_swing_hits_in_front_and_a_little_behind_once_facing_both_ways)
{
    static const struct {
        double ahead_px;
        int hits;
    } cases[] = {{60, 1}, {-28, 1}, {-60, 0}, {120, 0}};
    for (int facing = -1; facing <= 1; facing += 2)
        for (int i = 0; i < COUNT_OF(cases); i++) {
            Trial *t = with_dummy(facing, facing * cases[i].ahead_px);
            tap(t, STRIKE);
            hold(t, 0, 7);
            assert_int_equal(t->seen[EVENT_HIT], 0);
            hold(t, 0, 24);
            assert_int_equal(t->enemies[0].actor.life, 100 - cases[i].hits);
            assert_int_equal(t->seen[EVENT_HIT], cases[i].hits);
        }
}

TEST(four_links_bring_four_reactions_with_hit_stop_and_knock_back)
{
    Trial *t = with_dummy(1, 50);
    const Actor *enemy = &t->enemies[0].actor;
    for (int link = 0; link < COMBO_LINKS; link++) {
        tap(t, STRIKE);
        hold_to_event(t, 0, EVENT_HIT);
        assert_int_equal(t->last[EVENT_HIT].value, link);
        assert_int_equal(enemy->reaction, link);
        assert_true(enemy->action == ACTION_HURT && enemy->facing == -1 && enemy->vx > 0);
        double x = enemy->x;
        hold(t, 0, t->content->rules.moves.links[link].hit_stop_ticks);
        assert_true(enemy->x == x);
        while (link + 1 < COMBO_LINKS && !t->state.hero.chain_ticks)
            hold(t, 0, 1);
    }
    assert_int_equal(enemy->life, 100 - 7);
    hold(t, 0, 200);
    assert_int_equal(enemy->action, ACTION_NONE);
}

TEST(each_link_has_its_own_window_and_missing_it_starts_over)
{
    for (int link = 0; link + 1 < COMBO_LINKS; link++)
        for (int missed = 0; missed <= 1; missed++) {
            Trial *t = with_dummy(1, -500);
            while (t->hero->link < link || !t->hero->action)
                tap(t, STRIKE);
            t->state.hero.strike_buffer = 0;
            const Swing *swing = &t->content->rules.moves.links[link];
            hold(t, 0, swing->windup_ticks + swing->active_ticks + swing->window_ticks - 2 + missed);
            tap(t, STRIKE);
            hold_to_event(t, 0, EVENT_SWING);
            assert_int_equal(t->last[EVENT_SWING].value, missed ? 0 : link + 1);
        }
}

TEST(the_combo_has_a_cooldown_before_it_starts_over)
{
    Trial *t = with_dummy(1, -500);
    while (t->hero->link < COMBO_LINKS - 1 || t->hero->action)
        tap(t, STRIKE);
    int ticks = 0;
    for (; !t->hero->action; ticks++)
        tap(t, STRIKE);
    assert_int_equal(ticks, t->content->rules.moves.links[COMBO_LINKS - 1].cooldown_ticks);
    assert_int_equal(t->hero->link, 0);
}

TEST(each_enemy_hurts_after_its_wind_up_and_a_dodge_makes_it_miss)
{
    static const char *const maps[] = {CLEARING("......................w"), CLEARING("......................H"),
                                       CLEARING("......................f\n\n\n")};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        Trial *t = halted(maps[i]);
        hold_to_event(t, 0, EVENT_ENEMY_WINDUP);
        SimState before = t->state;
        int ticks = hold_to_event(t, 0, EVENT_HURT);
        assert_true(ticks >= t->content->rules.enemies[t->enemies[0].kind].attack.windup_ticks);
        assert_int_equal(t->hero->life, 3 - t->content->rules.enemies[t->enemies[0].kind].attack.damage);

        t->state = before;
        t->content->rules.moves.dodge.clearing_px_s = 0; /* so that it is not the step back that saves it */
        hold(t, 0, ticks - 2);
        tap(t, DODGE);
        hold(t, 0, 60);
        assert_true(t->seen[EVENT_EVADE] > 0);
        assert_int_equal(t->hero->life, 3);
    }
}

TEST(the_heavy_one_shrugs_off_hits_while_it_winds_up)
{
    Trial *t = halted(CLEARING("....................H"));
    hold_to_event(t, 0, EVENT_ENEMY_WINDUP);
    tap(t, STRIKE);
    hold_to_event(t, 0, EVENT_ARMOUR);
    assert_int_equal(t->enemies[0].actor.action, ACTION_STRIKE);
    assert_int_equal(t->enemies[0].actor.life, 17);
}

TEST(nothing_leaves_death)
{
    Trial *t = with_dummy(1, 50);
    t->enemies[0].actor.life = 1;
    Rng rng = rng_start(3, 0);
    tap(t, STRIKE);
    hold_to_event(t, 0, EVENT_FELL);
    for (int i = 0; i < 600; i++) {
        t->hero->x = fmin(t->enemies[0].actor.x - 30, 900);
        tap(t, STRIKE);
        assert_int_equal(t->enemies[0].actor.action, ACTION_DEAD);
    }
    assert_int_equal(t->state.tally.felled, 1);

    t = halted(CLEARING("....................H"));
    hold_to_event(t, 0, EVENT_DEATH);
    uint64_t hash = sim_hash(&t->state);
    for (int i = 0; i < 600; i++)
        sim_step(t->sim, &t->state, random_command(&rng, (Command){0}), NULL);
    assert_true(sim_hash(&t->state) == hash && t->hero->action == ACTION_DEAD);
}

TEST(the_gate_holds_until_every_enemy_is_felled)
{
    Trial *t = with_dummy(1, -500);
    t->stick = STICK_FULL;
    hold(t, 0, 600);
    assert_false(t->state.finished);
    t->enemies[0].actor.x = t->hero->x + 20;
    t->enemies[0].actor.life = 1;
    tap(t, STRIKE);
    hold(t, 0, 200);
    assert_int_equal(t->seen[EVENT_GATE_OPEN], 1);
    assert_true(t->state.finished);
}

TEST(a_pit_costs_a_heart_and_restarts_the_chunk_with_its_coins_collected)
{
    Trial *t = trial_start("[map]\n..ooo\n########......########", 340, NULL);
    t->hero->life = 3;
    hold_to_event(t, 0, EVENT_RESTART);
    assert_true(t->hero->x == 0 && t->hero->y == 0 && t->hero->life == 2);
    hold_to_x(t, 0, INFINITY);
    assert_int_equal(t->seen[EVENT_RESTART], 2);
    assert_int_equal(t->state.tally.coins, 3);
    assert_int_equal(t->state.cause, CAUSE_PIT);
}

TEST(a_rock_costs_one_heart_and_the_run_goes_on)
{
    Trial *t = trial_start("[map]\n....RRR\n" GROUND_20, 340, NULL);
    t->hero->life = 3;
    hold_to_x(t, 0, INFINITY);
    assert_true(t->state.finished);
    assert_int_equal(t->hero->life, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hero_halts_on_entering_whatever_the_stick_says),
        cmocka_unit_test(the_stick_is_clamped_eases_in_restarts_on_a_turn_and_releases),
        cmocka_unit_test(a_swing_hits_in_front_and_a_little_behind_once_facing_both_ways),
        cmocka_unit_test(four_links_bring_four_reactions_with_hit_stop_and_knock_back),
        cmocka_unit_test(each_link_has_its_own_window_and_missing_it_starts_over),
        cmocka_unit_test(the_combo_has_a_cooldown_before_it_starts_over),
        cmocka_unit_test(each_enemy_hurts_after_its_wind_up_and_a_dodge_makes_it_miss),
        cmocka_unit_test(the_heavy_one_shrugs_off_hits_while_it_winds_up),
        cmocka_unit_test(nothing_leaves_death),
        cmocka_unit_test(the_gate_holds_until_every_enemy_is_felled),
        cmocka_unit_test(a_pit_costs_a_heart_and_restarts_the_chunk_with_its_coins_collected),
        cmocka_unit_test(a_rock_costs_one_heart_and_the_run_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
