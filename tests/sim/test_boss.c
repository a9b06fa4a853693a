/* The shipped bosses: their phases, their defeat, and that each attack has a plain answer. */
#include <stdio.h>

#include "scurry/solve.h"
#include "trial.h"

enum { REACTION_TICKS = 36, LEAST_WINDOW_TICKS = 30, STEP_TICKS = 3, SWIPE_TICKS = 72 };

static const char *const bosses[] = {"boar", "toad", "owl", "yeti"};

static Trial *arena(const char *boss)
{
    char text[200];
    snprintf(text, sizeof text, "[chunk]\nkind = clearing\nboss = %s\n[map]\n" GROUND_20 "############\n", boss);
    return trial_start(text, 400, NULL);
}

static BossKind *kind_of(const Trial *t)
{
    return &t->content->rules.enemies[t->enemies[0].kind].boss;
}

static void wait_for_fight(Trial *t)
{
    while (t->state.boss.stage == BOSS_AWAY || t->state.boss.stage == BOSS_ARRIVING ||
           t->state.boss.stage == BOSS_ROARING)
        hold(t, 0, 1);
}

/* The longest run of moments at which one swipe or one step keeps the hero whole past `hit_ticks`. */
static int widest_window(Trial *t, const SimState *from, int hit_ticks)
{
    static const Command answers[] = {{.held = JUMP}, {.held = CROUCH}, {.stick = STICK_FULL}, {.stick = -STICK_FULL}};
    int widest = 0;
    for (int i = 0; i < COUNT_OF(answers); i++) {
        SimState waited = *from;
        for (int at = 0, run = 0; at < hit_ticks; at++, sim_step(t->sim, &waited, (Command){0}, NULL)) {
            if (at < REACTION_TICKS || at % STEP_TICKS)
                continue;
            SimState state = waited;
            for (int tick = 0; at + tick < hit_ticks + 50; tick++) {
                Command command = tick < SWIPE_TICKS ? answers[i] : (Command){0};
                command.pressed = tick ? 0 : command.held;
                sim_step(t->sim, &state, command, NULL);
            }
            run = state.tally.hearts_lost ? 0 : run + STEP_TICKS;
            widest = run > widest ? run : widest;
        }
    }
    return widest;
}

TEST(each_attack_hits_an_idle_hero_and_has_an_answer_with_250_ms_of_leeway)
{
    for (int i = 0; i < COUNT_OF(bosses); i++) {
        Trial *t = arena(bosses[i]);
        wait_for_fight(t);
        t->hero->x = 300;
        SimState ready = t->state;
        for (int attack = 0; attack < kind_of(t)->attack_count; attack++) {
            t->state = ready;
            kind_of(t)->phases[0].attacks[0] = attack;
            hold_to_event(t, 0, EVENT_BOSS_WINDUP);
            SimState from = t->state;
            int hit_ticks = hold_to_event(t, 0, EVENT_HURT);
            assert_int_equal(t->state.boss.step, 1);
            int window = widest_window(t, &from, hit_ticks);
            if (window < LEAST_WINDOW_TICKS)
                fail_msg("[%s] of %s leaves %d ticks", kind_of(t)->attacks[attack].section, bosses[i], window);
        }
    }
}

TEST(the_arrows_and_the_strike_beat_each_unhurt_in_30_to_60_s)
{
    for (int i = 0; i < COUNT_OF(bosses); i++) {
        SimState end = solve_clearing(arena(bosses[i])->content, 0, 400);
        assert_true(end.finished);
        assert_int_equal(end.tally.hearts_lost, 0);
        assert_in_range(end.tick, 30 * TICKS_PER_SECOND, 60 * TICKS_PER_SECOND);
    }
}

/* Lays it open before the hero, who strikes once. */
static void strike_open(Trial *t)
{
    hold(t, 0, 60);
    t->enemies[0].open_ticks = 100;
    t->enemies[0].actor.x = t->hero->x + 70;
    t->enemies[0].actor.action = ACTION_HURT;
    tap(t, STRIKE);
    hold_to_event(t, 0, EVENT_HIT);
}

TEST(each_phase_begins_with_a_roar_and_the_gate_waits_for_the_fall)
{
    Trial *t = arena("boar");
    t->content->rules.moves.links[0].damage = 100;
    for (int phase = 0; phase < kind_of(t)->phase_count; phase++) {
        wait_for_fight(t);
        assert_int_equal(t->seen[EVENT_ROAR], phase + 1);
        assert_int_equal(t->enemies[0].actor.life, kind_of(t)->phases[phase].life);
        strike_open(t);
    }
    assert_int_equal(t->seen[EVENT_BOSS_BEATEN], 1);
    assert_true(hold_to_event(t, 0, EVENT_GATE_OPEN) >= kind_of(t)->defeat_ticks);
    assert_int_equal(t->last[EVENT_FELL].points, kind_of(t)->points * sim_multiplier(&t->state));
    assert_null(sim_boss(t->content, &t->state));
}

TEST(the_special_hurts_it_once_and_never_fells_it)
{
    static const int lives[][2] = {{13, 5}, {3, 1}};
    for (int i = 0; i < COUNT_OF(lives); i++) {
        Trial *t = arena("boar");
        wait_for_fight(t);
        t->state.boss.phase = kind_of(t)->phase_count - 1;
        t->enemies[0].actor.life = lives[i][0];
        t->state.tally.meter = t->content->rules.tuning.meter.full;
        for (tap(t, SPECIAL); t->hero->action == ACTION_SPECIAL; hold(t, 0, 1))
            t->hero->x = t->enemies[0].actor.x;
        assert_int_equal(t->enemies[0].actor.life, lives[i][1]);
        assert_int_equal(t->state.boss.stage, BOSS_FIGHTING);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_attack_hits_an_idle_hero_and_has_an_answer_with_250_ms_of_leeway),
        cmocka_unit_test(the_arrows_and_the_strike_beat_each_unhurt_in_30_to_60_s),
        cmocka_unit_test(each_phase_begins_with_a_roar_and_the_gate_waits_for_the_fall),
        cmocka_unit_test(the_special_hurts_it_once_and_never_fells_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
