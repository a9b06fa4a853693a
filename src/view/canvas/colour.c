/* Colours, and the texels that the painters keep them as. */
#include <math.h>

#include "painter.h"

Colour colour_mix(Colour from, Colour to, double share)
{
    Colour mixed = 0;
    share = share > 0 ? SDL_min(share, 1) : 0;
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
    /* Red and blue are worked side by side. (n + 128) * 257 >> 16 is n / 255, rounded. */
    uint32_t alpha = colour & 0xFF, even = (colour >> 8 & 0xFF00FF) * alpha + 0x800080;
    uint32_t green = (colour >> 16 & 0xFF) * alpha + 0x80;
    return alpha << 24 | ((even + (even >> 8 & 0xFF00FF)) >> 8 & 0xFF00FF) | ((green + (green >> 8)) & 0xFF00);
}

void texels_from(const uint8_t *rgba, size_t count, Texel *out)
{
    typedef uint32_t Words __attribute__((vector_size(16)));
    typedef uint16_t Channels __attribute__((vector_size(16)));
    size_t i = 0;
    for (; SDL_BYTEORDER == SDL_LIL_ENDIAN && i + 4 <= count; i += 4) {
        Words words;
        memcpy(&words, rgba + 4 * i, sizeof words);
        Channels alpha = (Channels)(words >> 24 | words >> 24 << 16);
        Channels even = ((Channels)words & 0xFF) * alpha + 128, odd = ((Channels)words >> 8) * alpha + 128;
        Words red_blue = (Words)((even + (even >> 8)) >> 8), green = (Words)(odd + (odd >> 8)) & 0xFF00;
        words = (words & 0xFF000000) | red_blue << 16 | green | red_blue >> 16;
        memcpy(out + i, &words, sizeof words);
    }
    for (; i < count; i++)
        out[i] = texel_from(SDL_SwapBE32(pixel_word(rgba + 4 * i)));
}
