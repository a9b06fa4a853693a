/* Guards: what they turn, and how they come down. */
#include "trial.h"

#define CLEARING(keys, row) "[chunk]\nkind = clearing\n" keys "[map]\n" row "\n" GROUND_20 GROUND_20
#define BEETLE "......................w"

static Trial *winding_up(const char *map)
{
    Trial *t = trial_start(map, 340, NULL);
    hold_to_event(t, 0, EVENT_ENEMY_WINDUP);
    return t;
}

/* Puts the hero before the first enemy, and strikes. */
static void strike(Trial *t)
{
    t->hero->x = t->enemies[0].actor.x - 40;
    t->hero->facing = 1;
    tap(t, STRIKE);
    hold(t, 0, 12);
}

TEST(a_guard_turns_a_strike_and_the_attack_comes_all_the_same)
{
    Trial *t = winding_up(CLEARING("", BEETLE));
    int life = t->enemies[0].actor.life;
    strike(t);
    hold_to_event(t, 0, EVENT_HURT);
    assert_int_equal(t->seen[EVENT_GUARD], 1);
    assert_int_equal(t->enemies[0].actor.life, life);
    hold(t, 0, 60);
    assert_int_equal(t->seen[EVENT_OPENING], 0);
}

TEST(a_turned_strike_is_answered_at_once)
{
    Trial *t = winding_up(CLEARING("", BEETLE));
    t->enemies[0].actor.action = ACTION_NONE;
    t->enemies[0].actor.strike_cooldown = 9999;
    strike(t);
    hold(t, 0, 8);
    assert_int_equal(t->seen[EVENT_ENEMY_WINDUP], 2);
}

TEST(a_dodged_attack_leaves_it_open_for_the_whole_opening_and_no_longer)
{
    Trial *t = winding_up(CLEARING("", BEETLE));
    const EnemyKind *kind = &t->content->rules.enemies[t->enemies[0].kind];
    hold(t, 0, kind->attack.windup_ticks - 20);
    tap(t, DODGE);
    hold_to_event(t, 0, EVENT_OPENING);
    hold(t, 0, 20);
    strike(t);
    assert_int_equal(t->enemies[0].actor.life, kind->life - 1);
    hold(t, 0, kind->opening_ticks - 40);
    assert_false(sim_enemy_guards(t->content, &t->state, &t->enemies[0]));
    hold(t, 0, 20);
    assert_true(sim_enemy_guards(t->content, &t->state, &t->enemies[0]));
    assert_int_equal(t->hero->life, 3);
}

TEST(a_gentle_clearing_has_no_guards)
{
    Trial *t = winding_up(CLEARING("gentle = yes\n", BEETLE));
    strike(t);
    assert_int_equal(t->seen[EVENT_HIT], 1);
}

TEST(those_with_a_guard_attack_one_at_a_time)
{
    Trial *t = trial_start(CLEARING("crowd = 3\n", "..w.........H.w"), 340, NULL);
    t->hero->life = 100;
    unsigned attackers = 0;
    for (int i = 0; i < 3000; i++) {
        hold(t, 0, 1);
        unsigned now = 0;
        for (int slot = 0; slot < 3; slot++)
            now |= t->enemies[slot].actor.action == ACTION_STRIKE ? BIT(slot) : 0;
        assert_int_equal(now & (now - 1), 0);
        attackers |= now;
    }
    assert_true(attackers & (attackers - 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guard_turns_a_strike_and_the_attack_comes_all_the_same),
        cmocka_unit_test(a_turned_strike_is_answered_at_once),
        cmocka_unit_test(a_dodged_attack_leaves_it_open_for_the_whole_opening_and_no_longer),
        cmocka_unit_test(a_gentle_clearing_has_no_guards),
        cmocka_unit_test(those_with_a_guard_attack_one_at_a_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
