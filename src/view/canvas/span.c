/* Blending rows of texels, four at a time. The compiler's vectors become SSE, NEON or plain words as it can. */
#include <string.h>

#include "painter.h"

typedef uint32_t Quad __attribute__((vector_size(16)));
typedef uint16_t Lanes __attribute__((vector_size(16)));

/* A factor out of 256 for each channel: blue and red in `even`, green and alpha in `odd`. */
typedef struct Factors {
    Lanes even, odd;
} Factors;

static inline Quad spread(Texel texel)
{
    return (Quad){texel, texel, texel, texel};
}

static inline Factors factors_of(Texel tint)
{
    Lanes even = (Lanes)spread(tint) & 0xFF, odd = (Lanes)spread(tint) >> 8;
    return (Factors){even + (even >> 7), odd + (odd >> 7)};
}

static inline Quad scaled(Quad texels, Factors by)
{
    Lanes even = ((Lanes)texels & 0xFF) * by.even + 128, odd = ((Lanes)texels >> 8) * by.odd + 128;
    return (Quad)(even >> 8 | (odd & 0xFF00));
}

static inline Quad over(Quad top, Quad under)
{
    typedef uint8_t Bytes __attribute__((vector_size(16)));
    Quad clear = 255 - (top >> 24);
    clear += clear >> 7;
    Lanes both = (Lanes)(clear | clear << 16);
    Bytes sum = (Bytes)top + (Bytes)scaled(under, (Factors){both, both});
    return (Quad)(sum | (Bytes)(sum < (Bytes)top)); /* added light saturates */
}

static inline Quad load(const Texel *from)
{
    Quad quad;
    memcpy(&quad, from, sizeof quad);
    return quad;
}

static inline void store(Texel *to, Quad quad)
{
    memcpy(to, &quad, sizeof quad);
}

void span_fill(Texel *to, int count, Texel colour)
{
    Quad top = spread(colour);
    bool opaque = colour >> 24 == 255;
    int i = 0;
    for (; opaque && i + 4 <= count; i += 4)
        store(to + i, top);
    for (; i + 4 <= count; i += 4)
        store(to + i, over(top, load(to + i)));
    for (; i < count; i++)
        to[i] = opaque ? colour : over(top, (Quad){to[i]})[0];
}

void span_blend(Texel *to, const Texel *from, int count, Texel tint)
{
    Factors by = factors_of(tint);
    int i = 0;
    for (; i + 4 <= count; i += 4) {
        uint64_t pairs[2];
        memcpy(pairs, from + i, sizeof pairs);
        if (!(pairs[0] | pairs[1]))
            continue;
        Quad top = load(from + i);
        if (tint != TEXEL_WHITE)
            store(to + i, over(scaled(top, by), load(to + i)));
        else if ((~(pairs[0] & pairs[1]) & 0xFF000000FF000000U) == 0)
            store(to + i, top);
        else
            store(to + i, over(top, load(to + i)));
    }
    for (; i < count; i++)
        to[i] = over(scaled((Quad){from[i]}, by), (Quad){to[i]})[0];
}
