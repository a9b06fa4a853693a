/* Colours, and the texels that the painters keep them as. */
#include <math.h>

#include "painter.h"

Colour colour_mix(Colour from, Colour to, double share)
{
    Colour mixed = 0;
    share = fmin(fmax(share, 0), 1);
    for (int shift = 0; shift < 32; shift += 8)
        mixed |= (Colour)((from >> shift & 0xFF) * (1 - share) + (to >> shift & 0xFF) * share + 0.5) << shift;
    return mixed;
}

Colour colour_faded(Colour colour, double opacity)
{
    return (colour & 0xFFFFFF00) | (Colour)((colour & 0xFF) * fmin(fmax(opacity, 0), 1) + 0.5);
}

Colour colour_times(Colour colour, Colour tint)
{
    Colour product = 0;
    for (int shift = 0; shift < 32; shift += 8)
        product |= (colour >> shift & 0xFF) * (tint >> shift & 0xFF) / 255 << shift;
    return product;
}

Texel texel_from(Colour colour)
{
    Texel alpha = colour & 0xFF, texel = alpha << 24;
    if (alpha == 255)
        return texel | colour >> 8;
    for (int shift = 0; alpha && shift < 24; shift += 8)
        texel |= ((colour >> (shift + 8) & 0xFF) * alpha + 127) / 255 << shift;
    return texel;
}

void texels_from(const uint8_t *rgba, size_t count, Texel *out)
{
    uint32_t last = 0;
    Texel texel = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t word = pixel_word(rgba + 4 * i);
        if (word != last)
            texel = texel_from(SDL_SwapBE32(word));
        last = word;
        out[i] = texel;
    }
}
