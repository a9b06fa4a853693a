#include "scurry/hash.h"

#include <assert.h>
#include <string.h>

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "State hashes are of little-endian bytes."
#endif

#define GOLDEN_RATIO UINT64_C(0x9E3779B97F4A7C15)

/* The finalizer of SplitMix64: one-to-one, and every bit in affects every bit out. */
static uint64_t mix(uint64_t value)
{
    value = (value ^ (value >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    value = (value ^ (value >> 27)) * UINT64_C(0x94D049BB133111EB);
    return value ^ (value >> 31);
}

uint64_t hash_word(uint64_t hash, uint64_t word)
{
    return mix((hash ^ word) + GOLDEN_RATIO);
}

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    const char *at = bytes;
    uint64_t word = 0;
    size_t left = size;
    for (; left >= sizeof word; at += sizeof word, left -= sizeof word) {
        memcpy(&word, at, sizeof word);
        hash = hash_word(hash, word);
    }
    if (left) {
        word = 0;
        memcpy(&word, at, left);
        hash = hash_word(hash, word);
    }
    return hash_word(hash, size);
}

Rng rng_start(uint64_t seed, uint64_t stream)
{
    return (Rng){hash_word(hash_word(0, seed), stream)};
}

uint64_t rng_next(Rng *rng)
{
    rng->state += GOLDEN_RATIO;
    return mix(rng->state);
}

int rng_below(Rng *rng, int bound)
{
    assert(bound > 0);
    return (int)(rng_next(rng) % (uint64_t)bound);
}

double rng_between(Rng *rng, double low, double high)
{
    return low + (high - low) * ((double)(rng_next(rng) >> 11) * 0x1p-53);
}
