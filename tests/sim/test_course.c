/* What a seed deals. */
#include "trial.h"

TEST(the_first_three_seconds_are_safe_on_1000_seeds)
{
    Content *content = shipped_content();
    Sim *sim = sim_new(content);
    for (uint64_t seed = 0; seed < 1000; seed++) {
        SimState state = sim_start(content, (RunSpec){.seed = seed});
        while (state.tick < 3 * TICKS_PER_SECOND && sim_alive(&state))
            sim_step(sim, &state, (Command){0}, NULL);
        assert_true(sim_alive(&state));
    }
    sim_free(sim);
    content_free(content);
}

static void check_deal(const Content *content, uint64_t seed, int *dealt)
{
    SimState state = sim_start(content, (RunSpec){.seed = seed});
    Stretch stretch = state.stretches[STRETCH_AHEAD];
    int history[150], strain = 0, top_tier = 0;
    const char *biome = "";
    double speed = 0, time_s = 3, news_s = 0;
    for (int i = 0; i < COUNT_OF(history); i++) {
        const Chunk *chunk = stretch_chunk(content, &stretch);
        assert_true(chunk && chunk->kind == CHUNK_TRAIL && !(chunk->needs & STRIKE));
        assert_true(chunk_allows_speed(chunk, stretch.speed_px_s) && stretch.speed_px_s >= speed);
        for (int back = 1; back <= 5 && back <= i; back++)
            assert_int_not_equal(history[i - back], stretch.chunk);
        assert_true(chunk->breather || strain < content->rules.tuning.course.strain);
        strain = chunk->breather ? 0 : strain + chunk->tier;
        const char *here = stretch_biome(content, &state.spec, &stretch, 0);
        news_s = chunk->tier > top_tier || stretch.speed_px_s > speed || !text_is(here, biome) ? time_s : news_s;
        biome = here;
        assert_true(time_s - news_s < 30 || stretch.speed_px_s == 740);
        top_tier = chunk->tier > top_tier ? chunk->tier : top_tier;
        history[i] = stretch.chunk;
        dealt[stretch.chunk]++;
        speed = stretch.speed_px_s;
        time_s += stretch.length / speed;
        course_deal(content, &state.spec, &state.dealer, &stretch);
    }
    assert_true(speed == 740 && top_tier == TIER_COUNT);
}

/* Gives each biome's chunks to the next biome, as if the tuning's list began one place earlier. */
static void turn_biomes(Content *content)
{
    unsigned count = (unsigned)content->rules.tuning.course.biomes.count;
    for (Chunk *chunk = content->chunks; chunk < content->chunks + content->chunk_count; chunk++)
        chunk->biome_bits = (chunk->biome_bits << 1U | chunk->biome_bits >> (count - 1)) & (BIT(count) - 1);
}

/* A biome has chunks for every speed, so it takes each order of the biomes to deal them all. */
TEST(a_course_speeds_up_rests_brings_news_and_does_not_repeat_itself)
{
    Content *content = shipped_content();
    int *dealt = mem_alloc((size_t)content->chunk_count, sizeof(int));
    for (uint64_t seed = 0; seed < 800; seed++) {
        check_deal(content, seed, dealt);
        turn_biomes(content);
    }
    for (int i = 0; i < content->chunk_count; i++)
        if (content->chunks[i].kind == CHUNK_TRAIL && content->chunks[i].weight && !dealt[i])
            fail_msg("%s is never dealt", content->chunks[i].name);
    free(dealt);
    content_free(content);
}

TEST(a_seed_deals_the_same_course_however_it_is_played)
{
    Content *content = shipped_content();
    Sim *sim = sim_new(content);
    uint64_t courses[4] = {0};
    for (int style = 0; style < COUNT_OF(courses); style++) {
        Rng rng = rng_start((uint64_t)style, 0);
        SimState state = sim_start(content, (RunSpec){.seed = style < 3 ? 7 : 8});
        const Stretch *here = &state.stretches[STRETCH_HERE];
        Command command = {0};
        for (int serial = 0; serial < 25;) {
            state.hero.actor.life = 9;
            state.hero.shielded = true;
            state.tally.meter = style == 1 ? content->rules.tuning.meter.full : 0;
            sim_step(sim, &state, command = random_command(&rng, command), NULL);
            const double deal[] = {here->start, here->speed_px_s, here->chunk};
            courses[style] = here->serial > serial ? hash_bytes(courses[style], deal, sizeof deal) : courses[style];
            serial = here->serial;
        }
    }
    assert_true(courses[0] == courses[1] && courses[0] == courses[2] && courses[0] != courses[3]);
    sim_free(sim);
    content_free(content);
}

static Content *with_chunks(const char *overlay, const char *const *chunks)
{
    Diag diag = {0};
    Sources sources = {0};
    sources_read_rules(&sources, source_path("tests/frozen/res-1"), NULL, &diag);
    sources_add(&sources, SOURCE_OVERLAY, "overlay.ini", overlay, &diag);
    for (; *chunks; chunks += 2)
        sources_add(&sources, SOURCE_CHUNK, chunks[0], chunks[1], &diag);
    Content *content = content_build(&sources, &diag);
    assert_int_equal(diag.count, 0);
    return content;
}

TEST(the_biome_follows_the_course_chooses_the_chunks_and_introduces_what_is_new)
{
    Content *content = with_chunks(
        "[course]\nbiomes = meadow Desert desert\nbiome_time = 10\nno_repeat = 0",
        (const char *[]){"all.chunk", "[map]\n" GROUND_20, "dune.chunk",
                         "[chunk]\nbiomes = DESERT night\n[map]\n" GROUND_20, "first.chunk",
                         "[chunk]\nbiomes = desert\nintroduces = yes\ntier = 5\n[map]\n.....+\n" GROUND_20, NULL});
    for (uint64_t seed = 0; seed < 20; seed++) {
        SimState state = sim_start(content, (RunSpec){.seed = seed});
        int dealt[3][2] = {0};
        for (Stretch stretch; state.dealer.ticks < 40 * TICKS_PER_SECOND;) {
            bool desert = state.dealer.ticks >= 10 * TICKS_PER_SECOND && state.dealer.ticks < 30 * TICKS_PER_SECOND;
            course_deal(content, &state.spec, &state.dealer, &stretch);
            assert_true(text_is(stretch_biome(content, &state.spec, &stretch, 0), desert ? "desert" : "meadow"));
            assert_true((stretch.chunk == 2) == (desert && !dealt[2][1]));
            dealt[stretch.chunk][desert]++;
        }
        assert_true(dealt[0][0] && dealt[0][1] && dealt[1][1] && !dealt[1][0]);
    }
    content_free(content);
}

TEST(a_timetable_sets_the_speeds_unless_an_overlay_asks_for_even_steps)
{
    const Tuning *tuning = &trial_start(FLAT, 340, "[run]\nspeed_times = 5 50")->content->rules.tuning;
    assert_true(course_speed_at(tuning, 599) == 340 && course_speed_at(tuning, 600) == 420 &&
                course_speed_at(tuning, 99999) == 500);
    tuning = &trial_start(FLAT, 340, "[run]\nstep_time = 1\n[course]\ntier_time = 2")->content->rules.tuning;
    assert_true(course_speed_at(tuning, 480) == 660 && course_tier_at(tuning, 480) == 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_three_seconds_are_safe_on_1000_seeds),
        cmocka_unit_test(a_course_speeds_up_rests_brings_news_and_does_not_repeat_itself),
        cmocka_unit_test(a_seed_deals_the_same_course_however_it_is_played),
        cmocka_unit_test(the_biome_follows_the_course_chooses_the_chunks_and_introduces_what_is_new),
        cmocka_unit_test(a_timetable_sets_the_speeds_unless_an_overlay_asks_for_even_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
