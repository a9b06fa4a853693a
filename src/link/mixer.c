#include "mixer.h"

#include <stdlib.h>

#include "scurry/hash.h"

enum {
    CERTAIN = 1 << 16,
    SLOT_BITS = 20,
    MOST_SEEN = 255,
    TRUST_LEVELS = 6,    /* by how often a context was seen */
    STEPS_PER_NAT = 128, /* of the logarithm of the odds */
    MOST_STEPS = 11 * STEPS_PER_NAT,
    CHANCE_SHIFT = 4, /* a chance is looked up by its highest 12 bits */
    SPARE_BYTES = 4,  /* a reader may run so far past the end, where the writer left out zeros */
};
#define ODDS_PER_STEP 1.007843097206448 /* e to the power of 1/128; libraries differ in the last bit of exp() */
#define FIRST_TRUST 0.3
#define LEARNING_RATE 0.015

/* What followed one context. */
typedef struct Slot {
    uint16_t chance; /* of a 1 */
    uint8_t seen, owner;
} Slot;

struct Mixer {
    Buffer *out;
    const Buffer *in;
    size_t at;
    uint32_t low, high, code;
    bool learning, failed;

    uint16_t chances[2 * MOST_STEPS + 1];
    double log_odds[CERTAIN >> CHANCE_SHIFT];
    double trust[TOPIC_COUNT][MAX_CONTEXTS][TRUST_LEVELS];
    Slot slots[1 << SLOT_BITS];
};

static void fill_tables(Mixer *mixer)
{
    double odds = 1;
    for (int step = 0; step <= MOST_STEPS; step++) {
        int against = (int)(CERTAIN / (1 + odds));
        mixer->chances[MOST_STEPS - step] = (uint16_t)against;
        mixer->chances[MOST_STEPS + step] = (uint16_t)(CERTAIN - against);
        odds *= ODDS_PER_STEP;
    }
    for (int i = 0, step = 0; i < COUNT_OF(mixer->log_odds); i++) {
        while (mixer->chances[step] < (2 * i + 1) << (CHANCE_SHIFT - 1))
            step++;
        mixer->log_odds[i] = (double)(step - MOST_STEPS) / STEPS_PER_NAT;
    }
    for (int topic = 0; topic < TOPIC_COUNT; topic++)
        for (int i = 0; i < MAX_CONTEXTS; i++)
            for (int level = 0; level < TRUST_LEVELS; level++)
                mixer->trust[topic][i][level] = FIRST_TRUST;
}

static void pull(Mixer *mixer)
{
    mixer->code = mixer->code << 8 | (mixer->at < mixer->in->size ? (uint8_t)mixer->in->data[mixer->at] : 0U);
    mixer->failed |= ++mixer->at > mixer->in->size + SPARE_BYTES;
}

Mixer *mixer_writing(Buffer *out)
{
    Mixer *mixer = mem_alloc(1, sizeof *mixer);
    mixer->out = out;
    mixer->high = UINT32_MAX;
    fill_tables(mixer);
    return mixer;
}

Mixer *mixer_reading(const Buffer *in)
{
    Mixer *mixer = mixer_writing(NULL);
    mixer->in = in;
    for (size_t i = 0; i < sizeof mixer->code; i++)
        pull(mixer);
    return mixer;
}

bool mixer_finish(Mixer *mixer)
{
    /* The ends of the range differ in their first byte, so the higher one and zeros lie within it. */
    if (mixer->out)
        buffer_append(mixer->out, &(uint8_t){(uint8_t)(mixer->high >> 24)}, 1);
    bool ok = !mixer->failed;
    free(mixer);
    return ok;
}

bool mixer_is_reading(const Mixer *mixer)
{
    return mixer->in && !mixer->learning;
}

void mixer_learn(Mixer *mixer, bool on)
{
    mixer->learning = on;
}

bool mixer_require(Mixer *mixer, bool right)
{
    mixer->failed |= !right;
    return !mixer->failed;
}

static bool narrow(Mixer *mixer, unsigned chance, bool bit)
{
    uint32_t middle = mixer->low + (uint32_t)((uint64_t)(mixer->high - mixer->low) * chance / CERTAIN);
    if (mixer->in)
        bit = mixer->code <= middle;
    if (bit)
        mixer->high = middle;
    else
        mixer->low = middle + 1;
    for (; mixer->low >> 24 == mixer->high >> 24; mixer->low <<= 8, mixer->high = mixer->high << 8 | 0xFFU)
        if (mixer->in)
            pull(mixer);
        else
            buffer_append(mixer->out, &(uint8_t){(uint8_t)(mixer->low >> 24)}, 1);
    return bit;
}

static Slot *find_slot(Mixer *mixer, uint64_t context, uint64_t place)
{
    uint64_t key = (context + place * UINT64_C(0xD1B54A32D192ED03)) * UINT64_C(0x9E3779B97F4A7C15);
    key = (key ^ key >> 32) * UINT64_C(0x9E3779B97F4A7C15);
    Slot *slot = &mixer->slots[key >> (64 - SLOT_BITS)];
    uint8_t owner = (uint8_t)(key >> 32);
    if (slot->owner != owner || !slot->seen)
        *slot = (Slot){CERTAIN / 2, 0, owner};
    return slot;
}

static int trust_level(const Slot *slot)
{
    return slot->seen < 4 ? slot->seen : slot->seen < 16 ? 4 : 5;
}

/* `place` tells the bits of one value apart. */
static bool code_bit(Mixer *mixer, const Contexts *contexts, uint64_t place, bool bit)
{
    Slot *slots[MAX_CONTEXTS];
    double *trusts[MAX_CONTEXTS], guesses[MAX_CONTEXTS], sum = 0;
    for (int i = 0; i < contexts->count; i++) {
        slots[i] =
            find_slot(mixer, contexts->values[i], (place * TOPIC_COUNT + contexts->topic) * MAX_CONTEXTS + (unsigned)i);
        trusts[i] = &mixer->trust[contexts->topic][i][trust_level(slots[i])];
        guesses[i] = mixer->log_odds[slots[i]->chance >> CHANCE_SHIFT];
        sum += *trusts[i] * guesses[i];
    }
    double steps = sum * STEPS_PER_NAT;
    unsigned chance = mixer->chances[MOST_STEPS + (steps > MOST_STEPS    ? MOST_STEPS
                                                   : steps < -MOST_STEPS ? -MOST_STEPS
                                                                         : (int)steps)];
    if (!mixer->learning)
        bit = narrow(mixer, chance, bit);

    double lesson = (bit - (double)chance / CERTAIN) * LEARNING_RATE;
    for (int i = 0; i < contexts->count; i++) {
        Slot *slot = slots[i];
        *trusts[i] += lesson * guesses[i];
        slot->chance = (uint16_t)(slot->chance + 2 * ((bit ? CERTAIN - 1 : 0) - slot->chance) / (2 * slot->seen + 3));
        if (slot->seen < MOST_SEEN)
            slot->seen++;
    }
    return bit;
}

unsigned mixer_bits(Mixer *mixer, const Contexts *contexts, int width, unsigned value)
{
    unsigned node = 1;
    for (int shift = width - 1; shift >= 0; shift--)
        node = node << 1 | code_bit(mixer, contexts, node, value >> shift & 1U);
    return node - (1U << width);
}

/* How many bits it has, one at a time, and then those after the first. */
uint64_t mixer_number(Mixer *mixer, const Contexts *contexts, uint64_t max, uint64_t value)
{
    unsigned width = 0;
    while (width < 64 && max >> width && code_bit(mixer, contexts, width, value >> width != 0))
        width++;
    uint64_t number = width > 0;
    for (int shift = (int)width - 2; shift >= 0; shift--)
        number = number << 1 | code_bit(mixer, contexts, hash_word(width, number), value >> shift & 1U);
    return mixer_require(mixer, number <= max) ? number : 0;
}
