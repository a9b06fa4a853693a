/* Hashing and seeded random numbers: plain integer work that gives the same bits on every machine. */
#ifndef SCURRY_HASH_H
#define SCURRY_HASH_H

#include <stddef.h>
#include <stdint.h>

/* Continues `hash`, which starts as 0. Any change to one byte changes the result. Not cryptographic. */
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);
uint64_t hash_word(uint64_t hash, uint64_t word);

typedef struct Rng {
    uint64_t state;
} Rng;

/* Different streams of one seed are unrelated. */
Rng rng_start(uint64_t seed, uint64_t stream);
uint64_t rng_next(Rng *rng);

/* From 0 to `bound` - 1. */
int rng_below(Rng *rng, int bound);

/* From `low` up to, but not including, `high`. */
double rng_between(Rng *rng, double low, double high);

#endif
