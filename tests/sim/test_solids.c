/* Random play on random maps, held to what must be true on any of them. */
#include <math.h>
#include <stdlib.h>

#include "trial.h"

enum { COLUMNS = 40, ROWS = 8, CLEAR_COLUMNS = 4, MAPS = 150, RUNS = 12, TICKS = 500 };

static char *random_chunk(Rng *rng, const char *kind)
{
    static const char base[] = "#########.", above[] = "..........................####==m^V";
    Buffer text = {0};
    buffer_format(&text, "[chunk]\nkind = %s\n[map]\n", kind);
    for (int row = ROWS - 1; row >= 0; row--) {
        const char *glyphs = row ? above : base;
        int count = (int)(row ? sizeof above : sizeof base) - 1;
        for (int column = 0; column < COLUMNS; column++)
            buffer_format(&text, "%c", glyphs[column < CLEAR_COLUMNS ? 0 : rng_below(rng, count)]);
        buffer_format(&text, "\n");
    }
    return buffer_take(&text);
}

/* Feet may be a step under an edge, and the special is carried up through walls. */
static bool is_inside_ground(const Trial *t)
{
    if (t->hero->action == ACTION_SPECIAL || t->state.hero.shielded)
        return false;
    Box hero = sim_hero_box(t->content, &t->state.hero);
    hero = (Box){hero.left + 0.1, hero.bottom + t->content->rules.tuning.hero.step_up_px, hero.right - 0.1, hero.top};
    const Chunk *chunk = t->content->chunks;
    for (const Item *item = chunk->items; item < chunk->items + chunk->item_count; item++)
        if (item_is_solid(item->type) && box_overlaps(hero, item->box))
            return true;
    return false;
}

static void play(Trial *t, Rng *rng, const char *text)
{
    trial_restart(t, t->state.spec);
    Command command = {0};
    for (int tick = 0; tick < TICKS && !sim_over(&t->state); tick++) {
        Hero before = t->state.hero;
        command = random_command(rng, command);
        sim_step(t->sim, &t->state, command, NULL);
        bool leapt = !before.restart_ticks && fabs(t->hero->x - before.actor.x) > CELL_PX / 2.0;
        if (leapt || (sim_alive(&t->state) && !t->state.hero.restart_ticks && is_inside_ground(t)))
            fail_msg("tick %d: from %g, %g to %g, %g in\n%s", tick, before.actor.x, before.actor.y, t->hero->x,
                     t->hero->y, text);
    }
}

static void play_maps(const char *kind)
{
    Rng rng = rng_start(1, 0);
    for (int map = 0; map < MAPS; map++) {
        char *text = random_chunk(&rng, kind);
        Trial *t = trial_start(text, 150 + 4 * map, NULL);
        for (int run = 0; run < RUNS; run++)
            play(t, &rng, text);
        free(text);
    }
}

TEST(on_the_trail_the_hero_is_never_inside_ground_nor_moved_by_a_leap)
{
    play_maps("trail");
}

TEST(nor_is_it_in_a_clearing)
{
    play_maps("clearing");
}

TEST(a_crouched_bounce_under_a_ceiling_stays_low)
{
    Trial *t = trial_start("[map]\n..############\n\n######m#######", 340, NULL);
    hold_to_x(t, CROUCH, INFINITY);
    assert_true(t->seen[EVENT_BOARD] > 0);
    assert_true(t->state.finished);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_the_trail_the_hero_is_never_inside_ground_nor_moved_by_a_leap),
        cmocka_unit_test(nor_is_it_in_a_clearing),
        cmocka_unit_test(a_crouched_bounce_under_a_ceiling_stays_low),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
