/* The compression of a replay's body: a binary range coder that learns how likely each bit is from the byte before.
 * It shrinks maps, comments and columns of small differences alike, a byte at a time. Every constant in it is part of
 * the file format. */
#ifndef SCURRY_RANGE_CODER_H
#define SCURRY_RANGE_CODER_H

#include <stdbool.h>
#include <stdint.h>

#include "scurry/mem.h"

typedef struct Coder {
    int16_t (*biases)[256]; /* by the byte before, then by the bits so far: the chance of a 1, less a half */
    uint32_t low, high;
    uint8_t previous;
} Coder;

typedef struct Encoder {
    Coder coder;
    Buffer *out;
} Encoder;

Encoder encoder_start(Buffer *out);
void encoder_byte(Encoder *encoder, uint8_t byte);
void encoder_number(Encoder *encoder, uint64_t number);
void encoder_finish(Encoder *encoder);

typedef struct Decoder {
    Coder coder;
    uint32_t code;
    const uint8_t *at, *end;
    bool failed; /* it ran out of bytes, or met a malformed number; from then on it gives zeros */
} Decoder;

Decoder decoder_start(const uint8_t *bytes, size_t size);
uint8_t decoder_byte(Decoder *decoder);
uint64_t decoder_number(Decoder *decoder);

/* Tells whether it used exactly the bytes that it was given. */
bool decoder_finish(Decoder *decoder);

#endif
