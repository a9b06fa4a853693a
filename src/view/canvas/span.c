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

/* `shares` are out of 256, one for each texel. */
static inline Quad mixed(Quad from, Quad to, Quad shares)
{
    Lanes share = (Lanes)(shares | shares << 16), rest = 256 - share;
    Lanes even = ((Lanes)from & 0xFF) * rest + ((Lanes)to & 0xFF) * share + 128;
    Lanes odd = ((Lanes)from >> 8) * rest + ((Lanes)to >> 8) * share + 128;
    return (Quad)(even >> 8 | (odd & 0xFF00));
}

typedef int32_t Places __attribute__((vector_size(16)));

static inline Places confined(Places at, int32_t low, int32_t high)
{
    Places under = at < low, past = at > high;
    return (at & ~(under | past)) | (low & under) | (high & past);
}

static inline Quad gather(const Texel *texels, Places at)
{
    return (Quad){texels[at[0]], texels[at[1]], texels[at[2]], texels[at[3]]};
}

/* The texel at each place, and the one after it. */
static inline void gather_pairs(const Texel *texels, Places at, Quad *firsts, Quad *seconds)
{
    typedef uint64_t Pairs __attribute__((vector_size(16)));
    uint64_t pairs[4];
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++)
        memcpy(&pairs[i], texels + at[i], sizeof *pairs);
    Quad left = (Quad)(Pairs){pairs[0], pairs[1]}, right = (Quad)(Pairs){pairs[2], pairs[3]};
    *firsts = (Quad){left[0], left[2], right[0], right[2]};
    *seconds = (Quad){left[1], left[3], right[1], right[3]};
}

void span_sample(const Sampler *walk, int32_t u, int32_t v, Texel *out, int count)
{
    const Sampler s = *walk;
    const Texel *texels = s.image->texels;
    const Quad steps = {0, 1, 2, 3};
    int32_t width = s.image->width;
    Quad us = (uint32_t)u + steps * (uint32_t)s.du, vs = (uint32_t)v + steps * (uint32_t)s.dv;
    for (int i = 0; i < count; i += 4, us += 4 * (uint32_t)s.du, vs += 4 * (uint32_t)s.dv) {
        Places x = confined((Places)us, s.u_low, s.u_high), y = confined((Places)vs, s.v_low, s.v_high);
        Places upper = (y >> 16) * width + (x >> 16), lower = upper + (width & (y < s.v_high)), next = -(x < s.u_high);
        Quad a, b, c, d, across = (Quad)x >> 8 & 0xFF;
        if (next[0] & next[1] & next[2] & next[3]) {
            gather_pairs(texels, upper, &a, &b);
            gather_pairs(texels, lower, &c, &d);
        } else {
            a = gather(texels, upper), b = gather(texels, upper + next);
            c = gather(texels, lower), d = gather(texels, lower + next);
        }
        store(out + i, mixed(mixed(a, b, across), mixed(c, d, across), (Quad)y >> 8 & 0xFF));
    }
}
