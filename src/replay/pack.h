/* The compression of a replay's body: a binary range coder that learns how likely each bit is from the byte before.
 * It shrinks maps, comments and columns of small differences alike, a byte at a time. Every constant in it is part of
 * the file format. */
#ifndef SCURRY_REPLAY_PACK_H
#define SCURRY_REPLAY_PACK_H

#include <stdbool.h>
#include <stdint.h>

#include "scurry/mem.h"

typedef struct Coder {
    int16_t (*biases)[256]; /* by the byte before, then by the bits so far: the chance of a 1, less a half */
    uint32_t low, high;
    uint8_t previous;
} Coder;

typedef struct Packer {
    Coder coder;
    Buffer *out;
} Packer;

Packer pack_start(Buffer *out);
void pack_byte(Packer *packer, uint8_t byte);
void pack_number(Packer *packer, uint64_t number);
void pack_finish(Packer *packer);

typedef struct Unpacker {
    Coder coder;
    uint32_t code;
    const uint8_t *at, *end;
    bool failed; /* it ran out of bytes, or met a malformed number; from then on it gives zeros */
} Unpacker;

Unpacker unpack_start(const uint8_t *bytes, size_t size);
uint8_t unpack_byte(Unpacker *unpacker);
uint64_t unpack_number(Unpacker *unpacker);

/* Tells whether it used exactly the bytes that it was given. */
bool unpack_finish(Unpacker *unpacker);

#endif
