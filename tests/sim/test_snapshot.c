/* A state is all that there is to a run, and stepping it needs no memory. */
#include <stdlib.h>

#include "trial.h"

/* Starts somewhere in any shipped chunk or clearing, or in Endless, with hearts enough to get into trouble. */
static SimState random_start(const Content *content, Rng *rng)
{
    RunSpec spec = {.seed = rng_next(rng) & SEED_MAX, .mode = MODE_PRACTICE, .loop = true};
    spec.chunk = rng_below(rng, content->chunk_count);
    spec.speed_px_s = 340 + 80 * rng_below(rng, 6);
    SimState state = sim_start(content, rng_below(rng, 8) ? spec : (RunSpec){.seed = spec.seed});
    state.hero.actor.life = 9;
    state.tally.meter = rng_below(rng, 4) ? 0 : content->rules.tuning.meter.full;
    return state;
}

TEST(a_copy_stepped_in_another_used_space_stays_bit_identical)
{
    Content *content = shipped_content();
    Sim *first = sim_new(content), *second = sim_new(content);
    bool seen[EVENT_KIND_COUNT] = {0};
    for (uint64_t trial = 0; trial < 2000; trial++) {
        Rng rng = rng_start(trial, 0);
        SimState state = random_start(content, &rng);
        Command command = {0};
        for (int ticks = rng_below(&rng, 400); ticks > 0; ticks--)
            sim_step(first, &state, command = random_command(&rng, command), NULL);
        SimState copy = state;
        EventList events = {0};
        for (int tick = 0; tick < 200; tick++, events.count = 0) {
            command = random_command(&rng, command);
            sim_step(first, &state, command, NULL);
            sim_step(second, &copy, command, &events);
            for (int i = 0; i < events.count; i++)
                seen[events.items[i].kind] = true;
        }
        assert_true(sim_hash(&state) == sim_hash(&copy));
    }
    static const EventKind wanted[] = {EVENT_BOARD,   EVENT_SMASH,   EVENT_SPRINT, EVENT_HIT,  EVENT_SHOT,
                                       EVENT_RESTART, EVENT_STRETCH, EVENT_BUMP,   EVENT_RIDE, EVENT_LAUNCH,
                                       EVENT_CRUMBLE, EVENT_THUD,    EVENT_FEAT};
    for (int i = 0; i < COUNT_OF(wanted); i++)
        if (!seen[wanted[i]])
            fail_msg("event %d never came up", wanted[i]);
    sim_free(first);
    sim_free(second);
    content_free(content);
}

static volatile long allocations;

/* Chipmunk may be a shared library, so allocations are counted where the whole process makes them. */
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define __SANITIZE_ADDRESS__ 1 // NOLINT
#endif
#endif
// NOLINTBEGIN
#if defined(__SANITIZE_ADDRESS__)
void __sanitizer_malloc_hook(const volatile void *memory, size_t size)
{
    allocations += memory && size;
}
#elif defined(__GLIBC__)
void *__libc_malloc(size_t size), *__libc_calloc(size_t count, size_t size), *__libc_realloc(void *memory, size_t size);

void *malloc(size_t size)
{
    allocations++;
    return __libc_malloc(size);
}

void *calloc(size_t count, size_t size)
{
    allocations++;
    return __libc_calloc(count, size);
}

void *realloc(void *memory, size_t size)
{
    allocations++;
    return __libc_realloc(memory, size);
}
#else
#define CANNOT_COUNT
#endif
// NOLINTEND

TEST(no_tick_allocates)
{
#ifdef CANNOT_COUNT
    skip();
#endif
    Content *content = shipped_content();
    long before = allocations;
    Sim *sim = sim_new(content);
    assert_true(allocations > before + 100);
    before = allocations;
    for (uint64_t trial = 0; trial < 300; trial++) {
        Rng rng = rng_start(trial, 1);
        SimState state = random_start(content, &rng);
        Command command = {0};
        EventList events;
        for (int tick = 0; tick < 600; tick++) {
            events.count = 0;
            sim_step(sim, &state, command = random_command(&rng, command), &events);
        }
    }
    assert_int_equal(allocations, before);
    sim_free(sim);
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copy_stepped_in_another_used_space_stays_bit_identical),
        cmocka_unit_test(no_tick_allocates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
