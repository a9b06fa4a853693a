/* The compression of a link. Each bit is guessed from what followed each of a few contexts before, the guesses are
 * mixed by how good they have been, and the bit is range coded. Every constant in it is part of the format.
 *
 * One function both writes and reads a thing, so the two cannot drift apart: it is given the value to write, which
 * reading takes no notice of, and gives back the value either way. */
#ifndef SCURRY_MIXER_H
#define SCURRY_MIXER_H

#include <stdbool.h>
#include <stdint.h>

#include "scurry/mem.h"

enum { MAX_CONTEXTS = 12 };

/* What is being coded. Each has its own trust in each of its contexts. */
typedef enum Topic { TOPIC_NUMBER, TOPIC_WORDS, TOPIC_MAP, TOPIC_CHANGE, TOPIC_BUTTONS, TOPIC_AXIS, TOPIC_COUNT } Topic;

typedef struct Contexts {
    Topic topic;
    int count;
    uint64_t values[MAX_CONTEXTS];
} Contexts;

#define CONTEXTS(topic, ...) (&(Contexts){topic, COUNT_OF(((uint64_t[]){__VA_ARGS__})), {__VA_ARGS__}})

typedef struct Mixer Mixer;

Mixer *mixer_writing(Buffer *out);
Mixer *mixer_reading(const Buffer *in);
/* Frees it, and tells whether all was well. */
bool mixer_finish(Mixer *mixer);

bool mixer_is_reading(const Mixer *mixer);
/* While it learns, it neither writes nor reads: it is shown what both sides know already. */
void mixer_learn(Mixer *mixer, bool on);
/* Fails it unless `right`, and tells whether all is still well. Reading also fails by running out of bytes. */
bool mixer_require(Mixer *mixer, bool right);

/* The lowest `width` bits of a value, highest first, each also in the context of those before it. */
unsigned mixer_bits(Mixer *mixer, const Contexts *contexts, int width, unsigned value);
/* Small ones are cheap. One past `max` fails it, and gives 0. */
uint64_t mixer_number(Mixer *mixer, const Contexts *contexts, uint64_t max, uint64_t value);

#endif
