/* A state's hash, and the simplest questions about it. */
#include <string.h>

#include "scurry/sim.h"

/* The hash is of the bytes that a state had in release 1.0, and then of each later member that is not 0. So a new
 * member goes at the end of its struct, and must stay 0 under gameplay files that do not turn its rule on. */
typedef struct Hasher {
    char first[sizeof(SimState)];
    size_t size;
    uint64_t later; /* 0 while every later member is */
} Hasher;

/* A struct from one member to its end, of which this many bytes are from release 1.0. */
typedef struct Extent {
    size_t start, first_size, end;
} Extent;

#define END_OF(Type, member) (offsetof(Type, member) + sizeof(((Type *)0)->member))
#define EXTENT(name, Type, start, last, bytes)                                                                         \
    _Static_assert(END_OF(Type, last) - (start) == (bytes), "new members of " #Type " go at its end");                 \
    static const Extent name = {start, bytes, sizeof(Type)}

EXTENT(spec_extent, RunSpec, 0, loop, 32);
EXTENT(actor_extent, Actor, 0, armoured, 80);
EXTENT(hero_extent, Hero, sizeof(Actor), hit_stop_ticks, 56);
EXTENT(tally_extent, Tally, 0, stage, 56);
EXTENT(sprint_extent, Sprint, 0, gems_taken, 64);
EXTENT(shot_extent, Shot, 0, live, 40);
EXTENT(dealer_extent, Dealer, 0, recent, 104);
EXTENT(enemy_extent, Enemy, sizeof(Actor), low, 24);

static void add_first(Hasher *hasher, const void *bytes, size_t size)
{
    memcpy(hasher->first + hasher->size, bytes, size);
    hasher->size += size;
}

/* Each word counts with its place, which no member that is added after it changes. */
static void add_later(Hasher *hasher, const char *bytes, size_t size)
{
    for (uint32_t at = 0, word = 0; at < size; at += sizeof word) {
        memcpy(&word, bytes + at, sizeof word);
        if (word)
            hasher->later = hash_word(hash_word(hasher->later, hasher->size), (uint64_t)at << 32 | word);
    }
}

static void add(Hasher *hasher, const void *whole, Extent extent)
{
    const char *bytes = (const char *)whole + extent.start;
    add_first(hasher, bytes, extent.first_size);
    add_later(hasher, bytes + extent.first_size, extent.end - extent.start - extent.first_size);
}

static void add_stretch(Hasher *hasher, const Stretch *stretch)
{
    _Static_assert(offsetof(Stretch, enemies) == 552, "new members of Stretch go at its end");
    add_first(hasher, stretch, offsetof(Stretch, enemies));
    for (const Enemy *enemy = stretch->enemies; enemy < stretch->enemies + CHUNK_MAX_ENEMIES; enemy++) {
        add(hasher, enemy, actor_extent);
        add(hasher, enemy, enemy_extent);
    }
    add(hasher, stretch, (Extent){END_OF(Stretch, enemies), 0, sizeof(Stretch)});
}

uint64_t sim_hash(const SimState *state)
{
    enum { OWN_BYTES = 24 };
    _Static_assert(END_OF(SimState, stretches) == sizeof(RunSpec) + OWN_BYTES + sizeof(Hero) + sizeof(Tally) +
                                                      sizeof(Sprint) + sizeof state->shots + sizeof(Dealer) +
                                                      sizeof state->stretches,
                   "new members of SimState go at its end");
    Hasher hasher;
    hasher.size = 0;
    hasher.later = 0;
    add(&hasher, &state->spec, spec_extent);
    add_first(&hasher, (const char *)state + sizeof(RunSpec), OWN_BYTES);
    add(&hasher, &state->hero, actor_extent);
    add(&hasher, &state->hero, hero_extent);
    add(&hasher, &state->tally, tally_extent);
    add(&hasher, &state->sprint, sprint_extent);
    for (int i = 0; i < MAX_SHOTS; i++)
        add(&hasher, &state->shots[i], shot_extent);
    add(&hasher, &state->dealer, dealer_extent);
    for (int i = 0; i < STRETCH_COUNT; i++)
        add_stretch(&hasher, &state->stretches[i]);
    uint64_t later = hasher.later;
    hasher.later = 0;
    add(&hasher, state, (Extent){END_OF(SimState, stretches), 0, sizeof(SimState)});
    uint64_t hash = hash_bytes(0, hasher.first, hasher.size);
    return later || hasher.later ? hash_word(hash_word(hash, later), hasher.later) : hash;
}

bool sim_alive(const SimState *state)
{
    return state->hero.actor.life > 0;
}

bool sim_over(const SimState *state)
{
    return !sim_alive(state) || state->finished;
}

bool sim_in_clearing(const Content *content, const SimState *state)
{
    const Chunk *chunk = stretch_chunk(content, &state->stretches[STRETCH_HERE]);
    return chunk && chunk->kind == CHUNK_CLEARING;
}

int sim_hearts(const Content *content, const RunSpec *spec)
{
    bool fight = spec->mode == MODE_PRACTICE && content->chunks[spec->chunk].kind == CHUNK_CLEARING;
    return content->rules.modes[fight ? MODE_JOURNEY : spec->mode].hearts;
}
