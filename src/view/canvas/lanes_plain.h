/* The rest of lanes.h, for any processor. */
#ifndef SCURRY_LANES_PLAIN_H
#define SCURRY_LANES_PLAIN_H

#include "lanes.h"

static void put(Texel *to, int count, const Texel *from)
{
    memcpy(to, from, (size_t)count * sizeof *to);
}

INLINE Texels saturated_sum(Texels a, Texels b)
{
    typedef uint8_t Bytes __attribute__((vector_size(16)));
    Bytes sum = (Bytes)a + (Bytes)b;
    return (Texels)(sum | (Bytes)(sum < (Bytes)a));
}

INLINE Places confined(Places at, int32_t low, int32_t high)
{
    Places under = at<low, past = at> high;
    return (at & ~(under | past)) | (low & under) | (high & past);
}

/* The texel at each place, and the one after it. */
INLINE Pairs gather_pairs(const Texel *texels, const uint32_t *at)
{
    typedef uint64_t Words __attribute__((vector_size(16)));
    uint64_t pairs[4];
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++)
        memcpy(&pairs[i], texels + at[i], sizeof *pairs);
    Texels left = (Texels)(Words){pairs[0], pairs[1]}, right = (Texels)(Words){pairs[2], pairs[3]};
    return (Pairs){{left[0], left[2], right[0], right[2]}, {left[1], left[3], right[1], right[3]}};
}

INLINE Texels over(Texels top, Texels under)
{
    Texels clear = ~top >> 24;
    clear += clear >> 7;
    Halves both = (Halves)(clear | clear << 16);
    return saturated_sum(top, scaled(under, (Factors){both, both})); /* added light saturates */
}

/* `shares` are out of 256, one for each texel. */
INLINE Texels mixed(Texels from, Texels to, Texels shares)
{
    Halves share = (Halves)(shares | shares << 16), rest = 256 - share;
    Halves even = ((Halves)from & 0xFF) * rest + ((Halves)to & 0xFF) * share + 128;
    Halves odd = ((Halves)from >> 8) * rest + ((Halves)to >> 8) * share + 128;
    return (Texels)(even >> 8 | (odd & 0xFF00));
}

INLINE Texels interpolated(Pairs upper, Pairs lower, Texels across, Texels down)
{
    return mixed(mixed(upper.one, upper.other, across), mixed(lower.one, lower.other, across), down);
}

#endif
