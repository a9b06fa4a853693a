/* What lanes_plain.h offers, in AVX2's own instructions. */
#ifndef SCURRY_LANES_WIDE_H
#define SCURRY_LANES_WIDE_H

#include <immintrin.h>

#include "lanes.h"

/* Each half of the result takes the bytes of that half that these words number, from their low ends. */
INLINE __m256i picked(__m256i bytes, long long first, long long second)
{
    return _mm256_shuffle_epi8(bytes, _mm256_set_epi64x(second, first, second, first));
}

/* These stores pass the cache by, and do not first fetch what they replace. */
static void put(Texel *to, int count, const Texel *from)
{
    int i = SDL_min((int)(-(uintptr_t)to % sizeof(Texels) / sizeof *to), count);
    memcpy(to, from, (size_t)i * sizeof *to);
    for (; i + LANES <= count; i += LANES)
        _mm256_stream_si256((void *)(to + i), (__m256i)load(from + i));
    memcpy(to + i, from + i, (size_t)(count - i) * sizeof *to);
}

INLINE Places confined(Places at, int32_t low, int32_t high)
{
    return (Places)_mm256_min_epi32(_mm256_max_epi32((__m256i)at, _mm256_set1_epi32(low)), _mm256_set1_epi32(high));
}

INLINE Texels over(Texels top, Texels under)
{
    __m256i clear = _mm256_srli_epi16(picked((__m256i)~top, 0x0707070703030303, 0x0F0F0F0F0B0B0B0B), 1);
    Halves even = (Halves)_mm256_mulhrs_epi16((__m256i)((Halves)under & 0xFF), clear);
    Halves odd = (Halves)_mm256_mulhrs_epi16((__m256i)((Halves)under >> 8), clear);
    return (Texels)_mm256_adds_epu8((__m256i)top, (__m256i)(even | odd << 8));
}

INLINE __m128i two_pairs(const Texel *texels, const uint32_t *at)
{
    __m128 first = _mm_castsi128_ps(_mm_loadl_epi64((const void *)(texels + at[0])));
    return _mm_castps_si128(_mm_loadh_pi(first, (const void *)(texels + at[1])));
}

INLINE Pairs gather_pairs(const Texel *texels, const uint32_t *at)
{
    return (Pairs){(Texels)_mm256_set_m128i(two_pairs(texels, at + 4), two_pairs(texels, at)),
                   (Texels)_mm256_set_m128i(two_pairs(texels, at + 6), two_pairs(texels, at + 2))};
}

/* Half of the lanes, at 16 bits a channel. `across` has two weights out of 64, and `down` a share out of 32768. */
INLINE __m256i interpolated_half(Texels upper, Texels lower, __m256i across, __m256i down)
{
    __m256i top = _mm256_maddubs_epi16(picked((__m256i)upper, 0x0703060205010400, 0x0F0B0E0A0D090C08), across);
    __m256i bottom = _mm256_maddubs_epi16(picked((__m256i)lower, 0x0703060205010400, 0x0F0B0E0A0D090C08), across);
    __m256i mix = _mm256_add_epi16(top, _mm256_mulhrs_epi16(_mm256_sub_epi16(bottom, top), down));
    return _mm256_mulhrs_epi16(mix, _mm256_set1_epi16(32768 / 64));
}

INLINE Texels interpolated(Pairs upper, Pairs lower, Texels across, Texels down)
{
    const long long lane = 0x0100010001000100, next = 0x0404040404040404;
    Texels weight = (across + 2) >> 2;
    __m256i weights = (__m256i)(weight << 8 | (64 - weight)), shares = (__m256i)((down << 7) - (down >> 8));
    __m256i one =
        interpolated_half(upper.one, lower.one, picked(weights, lane, lane + next), picked(shares, lane, lane + next));
    __m256i other = interpolated_half(upper.other, lower.other, picked(weights, lane + 2 * next, lane + 3 * next),
                                      picked(shares, lane + 2 * next, lane + 3 * next));
    return (Texels)_mm256_packus_epi16(one, other);
}

#endif
