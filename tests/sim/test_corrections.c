/* What `rules = 2` corrects, and that `rules = 1` goes on as it did. */
#include <math.h>

#include "scurry/hazard.h"
#include "trial.h"

#define CLEARING(rows) "[chunk]\nkind = clearing\n[map]\n" rows
#define RULES_1 "[tuning]\nrules = 1"

static Trial *halted(const char *map, const char *overlay)
{
    Trial *t = trial_start(map, 340, overlay);
    hold(t, 0, t->state.handover_ticks);
    return t;
}

static void begin_special(Trial *t)
{
    t->state.tally.meter = t->content->rules.tuning.meter.full;
    tap(t, SPECIAL);
}

static int seen_after_hit_stop(unsigned button, EventKind event, const char *overlay)
{
    Trial *t = trial_start(FLAT, 340, overlay);
    t->state.tally.meter = t->content->rules.tuning.meter.full;
    t->state.hero.hit_stop_ticks = 8;
    hold(t, 0, 2);
    tap(t, button);
    hold(t, 0, 200);
    return t->seen[event];
}

TEST(every_press_in_hit_stop_acts_once_after_it)
{
    static const EventKind events[BUTTON_COUNT] = {EVENT_JUMP, EVENT_CROUCH, EVENT_SPECIAL,
                                                   EVENT_DASH, EVENT_DODGE,  EVENT_SWING};
    for (int button = 0; button < BUTTON_COUNT; button++)
        assert_int_equal(seen_after_hit_stop(BIT(button), events[button], NULL), 1);
    assert_int_equal(seen_after_hit_stop(DODGE, EVENT_DODGE, RULES_1), 0);
}

TEST(a_rock_that_hurts_is_not_smashed)
{
    Trial *t = trial_start("[map]\n......R.........................R\n" GROUND_100, 340, NULL);
    t->hero->life = 2;
    hold_to_x(t, 0, 20 * CELL_PX);
    assert_true(t->seen[EVENT_BREAK] == 1 && t->seen[EVENT_SMASH] == 0 && t->state.tally.smashed == 0);
    begin_special(t);
    hold_to_x(t, 0, 40 * CELL_PX);
    assert_true(t->seen[EVENT_BREAK] == 1 && t->seen[EVENT_SMASH] == 1 && t->state.tally.smashed == 1);
}

static double beetle_after_the_rock_is_gone(const char *overlay)
{
    Trial *t = halted(CLEARING("................R...w\n" GROUND_20 GROUND_20), overlay);
    stretch_take(&t->state.stretches[STRETCH_HERE], 1);
    hold(t, 0, 300);
    return t->enemies[0].actor.x / CELL_PX;
}

TEST(an_enemy_passes_where_a_rock_was)
{
    assert_true(beetle_after_the_rock_is_gone(NULL) < 16);
    assert_true(beetle_after_the_rock_is_gone(RULES_1) > 17);
}

TEST(the_special_fells_every_enemy_that_it_touches_in_a_clearing)
{
    Trial *t = halted(CLEARING("............w...H\n" GROUND_20 GROUND_20), NULL);
    begin_special(t);
    t->stick = STICK_FULL;
    hold(t, 0, 200);
    assert_int_equal(t->state.tally.felled, 2);
    assert_int_equal(t->seen[EVENT_HIT], 2);
}

static double depth_in_ground(const Trial *t)
{
    Box hero = sim_hero_box(t->content, &t->state.hero);
    const Chunk *chunk = t->content->chunks;
    double depth = 0;
    for (const Item *item = chunk->items; item < chunk->items + chunk->item_count; item++)
        if (item_is_solid(item->type) && box_overlaps(hero, item->box))
            depth = fmax(depth, fmin(hero.right - item->box.left, item->box.top - hero.bottom));
    return depth;
}

static double deepest_special(const char *map, double speed, int wait, const char *overlay)
{
    Trial *t = trial_start(map, speed, overlay);
    hold(t, 0, t->state.handover_ticks + wait);
    begin_special(t);
    t->stick = STICK_FULL;
    double deepest = 0;
    for (int tick = 0; tick < 300 && !sim_over(&t->state); tick++) {
        hold(t, 0, 1);
        deepest = fmax(deepest, depth_in_ground(t));
    }
    assert_true(t->hero->x > 17 * CELL_PX && sim_alive(&t->state));
    return deepest;
}

#define WALL "..............###\n"
#define CLIFF "...............##\n" WALL WALL WALL WALL GROUND_100

TEST(the_special_goes_over_a_wall_and_not_into_it)
{
    for (int speed = 340; speed <= 740; speed += 80)
        for (int wait = 0; wait * speed < 400 * TICKS_PER_SECOND; wait += 7)
            assert_true(deepest_special("[map]\n" CLIFF, speed, wait, NULL) <= 6);
    assert_true(deepest_special(CLEARING(CLIFF), 340, 0, NULL) <= 6);
    assert_true(deepest_special("[map]\n" CLIFF, 740, 0, RULES_1) > 50);
}

TEST(the_gate_is_heard_to_open_however_the_last_enemy_dies)
{
    Trial *t = halted(CLEARING("..............................w\n" GROUND_20 "#########...########"), NULL);
    hold_to_event(t, 0, EVENT_GATE_OPEN);
    hold(t, 0, 100);
    assert_true(t->seen[EVENT_GATE_OPEN] == 1 && !t->enemies[0].actor.life && !t->seen[EVENT_FELL]);
}

TEST(the_look_ahead_sees_every_enemy_that_is_in_the_way)
{
    static const struct {
        const char *map;
        Answer answer;
    } cases[] = {{"[map]\n..........w\n" GROUND_20, ANSWER_JUMP},
                 {"[map]\n..........f\n" GROUND_20, ANSWER_JUMP},
                 {"[map]\n..........f\n\n" GROUND_20, ANSWER_CROUCH},
                 {"[map]\n..........f\n\n\n\n" GROUND_20, ANSWER_NONE}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Trial *t = trial_start(cases[i].map, 340, NULL);
        assert_int_equal(hazard_ahead(t->content, &t->state, 0, 2).answer, cases[i].answer);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_press_in_hit_stop_acts_once_after_it),
        cmocka_unit_test(a_rock_that_hurts_is_not_smashed),
        cmocka_unit_test(an_enemy_passes_where_a_rock_was),
        cmocka_unit_test(the_special_fells_every_enemy_that_it_touches_in_a_clearing),
        cmocka_unit_test(the_special_goes_over_a_wall_and_not_into_it),
        cmocka_unit_test(the_gate_is_heard_to_open_however_the_last_enemy_dies),
        cmocka_unit_test(the_look_ahead_sees_every_enemy_that_is_in_the_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
