/* Arithmetic on several texels at once. The compiler's vectors become SSE, NEON or plain words as it can; with
 * WIDE_LANES they are AVX2's, and hold twice as many. What differs is in lanes_plain.h and lanes_wide.h. */
#ifndef SCURRY_LANES_H
#define SCURRY_LANES_H

#include <string.h>

#include "painter.h"

#ifdef WIDE_LANES
#define LANES 8
#else
#define LANES 4
#endif

#define INLINE static inline __attribute__((always_inline))

typedef uint32_t Texels __attribute__((vector_size(4 * LANES)));
typedef int32_t Places __attribute__((vector_size(4 * LANES)));
typedef uint16_t Halves __attribute__((vector_size(4 * LANES)));

INLINE Texels spread(Texel texel)
{
    return (Texels){0} + texel;
}

INLINE Texels load(const Texel *from)
{
    Texels texels;
    memcpy(&texels, from, sizeof texels);
    return texels;
}

INLINE void store(Texel *to, Texels texels)
{
    memcpy(to, &texels, sizeof texels);
}

INLINE Texels lane_numbers(void)
{
    return load((const Texel[]){0, 1, 2, 3, 4, 5, 6, 7});
}

/* A factor out of 256 for each channel: blue and red in `even`, green and alpha in `odd`. */
typedef struct Factors {
    Halves even, odd;
} Factors;

INLINE Factors factors_of(Texel tint)
{
    Halves even = (Halves)spread(tint) & 0xFF, odd = (Halves)spread(tint) >> 8;
    return (Factors){even + (even >> 7), odd + (odd >> 7)};
}

INLINE Texels scaled(Texels texels, Factors by)
{
    Halves even = ((Halves)texels & 0xFF) * by.even + 128, odd = ((Halves)texels >> 8) * by.odd + 128;
    return (Texels)(even >> 8 | (odd & 0xFF00));
}

/* A texel and the one after it for each lane, in whatever order interpolated() wants them. */
typedef struct Pairs {
    Texels one, other;
} Pairs;

#endif
