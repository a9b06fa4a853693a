/* Fights ask for more than the strike button. */
#include <math.h>

#include "trial.h"

enum { MOST_TICKS = 120 * TICKS_PER_SECOND, SEEDS = 3 };

/* It walks at the nearest enemy until it is within `near_px`, and strikes every `gap_ticks`. */
static bool masher_wins(Sim *sim, int chunk, uint64_t seed, int gap_ticks, double near_px)
{
    SimState state = sim_start(sim_content(sim), (RunSpec){seed, 400, MODE_PRACTICE, .chunk = chunk});
    const Stretch *here = &state.stretches[STRETCH_HERE];
    const Actor *hero = &state.hero.actor;
    while (!sim_over(&state) && state.tick < MOST_TICKS) {
        double gap = INFINITY;
        for (int i = 0; i < here->enemy_count; i++)
            if (here->enemies[i].actor.life && fabs(here->enemies[i].actor.x - hero->x) < fabs(gap))
                gap = here->enemies[i].actor.x - hero->x;
        if (isinf(gap))
            return true;
        bool steers = gap * hero->facing < 0 || fabs(gap) > near_px;
        Command command = {.pressed = (state.tick + (int)seed * 5) % gap_ticks ? 0 : STRIKE,
                           .stick = (int8_t)(steers ? copysign(STICK_FULL, gap) : 0)};
        sim_step(sim, &state, command, NULL);
    }
    return false;
}

typedef struct Record {
    int wins, tries;
} Record;

static Record mash(Sim *sim, int chunk)
{
    static const int gaps_ticks[] = {12, 20, 30, 45}; /* from 10 to under 3 presses a second */
    static const double nears_px[] = {INFINITY, 40, 0};
    Record record = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++)
        for (int i = 0; i < 3 * COUNT_OF(gaps_ticks); i++, record.tries++)
            record.wins += masher_wins(sim, chunk, seed, gaps_ticks[i / 3], nears_px[i % 3]);
    return record;
}

TEST(mashing_wins_the_gentle_clearings_under_a_third_of_any_other_and_no_boss)
{
    Content *content = shipped_content();
    Sim *sim = sim_new(content);
    int gentle = 0, wrong = 0;
    for (int i = 0; i < content->chunk_count; i++) {
        const Chunk *chunk = &content->chunks[i];
        if (chunk->kind != CHUNK_CLEARING)
            continue;
        Record record = mash(sim, i);
        gentle += chunk->gentle;
        if (chunk->gentle)
            wrong += record.wins < record.tries;
        else
            wrong += chunk->boss[0] ? record.wins > 0 : 3 * record.wins >= record.tries;
    }
    assert_int_equal(wrong, 0);
    assert_int_equal(gentle, 3);
    sim_free(sim);
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mashing_wins_the_gentle_clearings_under_a_third_of_any_other_and_no_boss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
