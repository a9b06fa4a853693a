#include "pack.h"

#include <stdlib.h>

enum { CERTAIN = 4096, HALF = CERTAIN / 2, INERTIA = 16 };

static Coder coder_start(void)
{
    return (Coder){.biases = mem_alloc(256, sizeof(int16_t[256])), .high = UINT32_MAX};
}

/* A 1 takes the range up to here, and a 0 the rest. */
static uint32_t split(const Coder *coder, unsigned node)
{
    uint64_t chance = (uint64_t)(HALF + coder->biases[coder->previous][node]);
    return coder->low + (uint32_t)((coder->high - coder->low) * chance / CERTAIN);
}

static void narrow(Coder *coder, unsigned node, uint32_t middle, bool bit)
{
    int16_t *bias = &coder->biases[coder->previous][node];
    *bias = (int16_t)(*bias + ((bit ? HALF : -HALF) - *bias) / INERTIA);
    if (bit)
        coder->high = middle;
    else
        coder->low = middle + 1;
}

/* Once both ends of the range begin with one byte, that byte is settled. */
static bool shift(Coder *coder, uint8_t *settled)
{
    if ((coder->low ^ coder->high) >> 24)
        return false;
    *settled = (uint8_t)(coder->low >> 24);
    coder->low <<= 8;
    coder->high = coder->high << 8 | 0xFFU;
    return true;
}

Packer pack_start(Buffer *out)
{
    return (Packer){coder_start(), out};
}

void pack_byte(Packer *packer, uint8_t byte)
{
    Coder *coder = &packer->coder;
    for (unsigned node = 1, mask = 0x80; mask; mask >>= 1) {
        bool bit = byte & mask;
        narrow(coder, node, split(coder, node), bit);
        node = node << 1 | bit;
        for (uint8_t settled = 0; shift(coder, &settled);)
            buffer_append(packer->out, &settled, 1);
    }
    coder->previous = byte;
}

void pack_number(Packer *packer, uint64_t number)
{
    for (; number >= 0x80; number >>= 7)
        pack_byte(packer, (uint8_t)(number | 0x80U));
    pack_byte(packer, (uint8_t)number);
}

void pack_finish(Packer *packer)
{
    for (int bits = 24; bits >= 0; bits -= 8)
        buffer_append(packer->out, &(uint8_t){(uint8_t)(packer->coder.low >> bits)}, 1);
    free(packer->coder.biases);
}

static void pull(Unpacker *unpacker)
{
    unpacker->failed |= unpacker->at == unpacker->end;
    unpacker->code = unpacker->code << 8 | (unpacker->failed ? 0U : *unpacker->at++);
}

Unpacker unpack_start(const uint8_t *bytes, size_t size)
{
    Unpacker unpacker = {.coder = coder_start(), .at = bytes, .end = bytes + size};
    for (size_t i = 0; i < sizeof unpacker.code; i++)
        pull(&unpacker);
    return unpacker;
}

uint8_t unpack_byte(Unpacker *unpacker)
{
    Coder *coder = &unpacker->coder;
    unsigned node = 1;
    while (node < 256 && !unpacker->failed) {
        uint32_t middle = split(coder, node);
        bool bit = unpacker->code <= middle;
        narrow(coder, node, middle, bit);
        node = node << 1 | bit;
        for (uint8_t settled = 0; shift(coder, &settled);)
            pull(unpacker);
    }
    coder->previous = unpacker->failed ? 0 : (uint8_t)node;
    return coder->previous;
}

uint64_t unpack_number(Unpacker *unpacker)
{
    uint64_t number = 0;
    for (int bits = 0; bits < 64; bits += 7) {
        uint8_t byte = unpack_byte(unpacker);
        number |= (uint64_t)(byte & 0x7FU) << bits;
        if (byte < 0x80 && (bits < 63 || byte <= 1))
            return number;
    }
    unpacker->failed = true;
    return 0;
}

bool unpack_finish(Unpacker *unpacker)
{
    free(unpacker->coder.biases);
    return !unpacker->failed && unpacker->at == unpacker->end && unpacker->code == unpacker->coder.low;
}
