#include "range_coder.h"

#include <stdlib.h>

enum { CERTAIN = 4096, HALF = CERTAIN / 2, INERTIA = 16 };

static Coder coder_start(void)
{
    return (Coder){.biases = mem_alloc(256, sizeof(int16_t[256])), .high = UINT32_MAX};
}

/* A 1 takes the range up to here, and a 0 the rest. */
static inline uint32_t split(const Coder *coder, unsigned node)
{
    uint64_t chance = (uint64_t)(HALF + coder->biases[coder->previous][node]);
    return coder->low + (uint32_t)((coder->high - coder->low) * chance / CERTAIN);
}

/* The bits are hard to guess, so this has no branch. */
static inline void narrow(Coder *coder, unsigned node, uint32_t middle, bool bit)
{
    int16_t *bias = &coder->biases[coder->previous][node];
    *bias = (int16_t)(*bias + (bit * CERTAIN - HALF - *bias) / INERTIA);
    uint32_t ones = 0U - bit;
    coder->high = (middle & ones) | (coder->high & ~ones);
    coder->low = (coder->low & ones) | ((middle + 1) & ~ones);
}

/* Once both ends of the range begin with one byte, that byte is settled. */
static inline bool shift(Coder *coder, uint8_t *settled)
{
    if ((coder->low ^ coder->high) >> 24)
        return false;
    *settled = (uint8_t)(coder->low >> 24);
    coder->low <<= 8;
    coder->high = coder->high << 8 | 0xFFU;
    return true;
}

Encoder encoder_start(Buffer *out)
{
    return (Encoder){coder_start(), out};
}

void encoder_byte(Encoder *encoder, uint8_t byte)
{
    Coder coder = encoder->coder; /* a copy stays in registers */
    uint8_t settled[8 * sizeof coder.low + 1];
    size_t count = 0;
    for (unsigned node = 1, mask = 0x80; mask; mask >>= 1) {
        bool bit = byte & mask;
        narrow(&coder, node, split(&coder, node), bit);
        node = node << 1 | bit;
        while (shift(&coder, &settled[count]))
            count++;
    }
    if (count)
        buffer_append(encoder->out, settled, count);
    coder.previous = byte;
    encoder->coder = coder;
}

void encoder_number(Encoder *encoder, uint64_t number)
{
    for (; number >= 0x80; number >>= 7)
        encoder_byte(encoder, (uint8_t)(number | 0x80U));
    encoder_byte(encoder, (uint8_t)number);
}

void encoder_finish(Encoder *encoder)
{
    for (int bits = 24; bits >= 0; bits -= 8)
        buffer_append(encoder->out, &(uint8_t){(uint8_t)(encoder->coder.low >> bits)}, 1);
    free(encoder->coder.biases);
}

static void pull(Decoder *decoder)
{
    decoder->failed |= decoder->at == decoder->end;
    decoder->code = decoder->code << 8 | (decoder->failed ? 0U : *decoder->at++);
}

Decoder decoder_start(const uint8_t *bytes, size_t size)
{
    Decoder decoder = {.coder = coder_start(), .at = bytes, .end = bytes + size};
    for (size_t i = 0; i < sizeof decoder.code; i++)
        pull(&decoder);
    return decoder;
}

uint8_t decoder_byte(Decoder *decoder)
{
    Coder *coder = &decoder->coder;
    unsigned node = 1;
    while (node < 256 && !decoder->failed) {
        uint32_t middle = split(coder, node);
        bool bit = decoder->code <= middle;
        narrow(coder, node, middle, bit);
        node = node << 1 | bit;
        for (uint8_t settled = 0; shift(coder, &settled);)
            pull(decoder);
    }
    coder->previous = decoder->failed ? 0 : (uint8_t)node;
    return coder->previous;
}

uint64_t decoder_number(Decoder *decoder)
{
    uint64_t number = 0;
    for (int bits = 0; bits < 64; bits += 7) {
        uint8_t byte = decoder_byte(decoder);
        number |= (uint64_t)(byte & 0x7FU) << bits;
        if (byte < 0x80 && (bits < 63 || byte <= 1))
            return number;
    }
    decoder->failed = true;
    return 0;
}

bool decoder_finish(Decoder *decoder)
{
    free(decoder->coder.biases);
    return !decoder->failed && decoder->at == decoder->end && decoder->code == decoder->coder.low;
}
