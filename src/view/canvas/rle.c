/* Packed images on the CPU. A row is a list of packets that covers it: a word with the length, then either the one
 * texel that repeats or as many as differ. Flat art shrinks tenfold, and drawing it is mostly filling and skipping. */
#include <stdlib.h>
#include <string.h>

#include "painter.h"

enum { REPEATS = 1 << 30, SHORTEST_REPEAT = 8 };

static uint32_t *put_varied(uint32_t *out, const uint8_t *row, ptrdiff_t from, ptrdiff_t to)
{
    if (from == to)
        return out;
    *out = (uint32_t)(to - from);
    texels_from(row + 4 * from, (size_t)(to - from), out + 1);
    return out + 1 + (to - from);
}

/* Writes at most one word more than the row has. */
static uint32_t *pack_row(uint32_t *out, const uint8_t *row, int width)
{
    ptrdiff_t varied_from = 0;
    for (ptrdiff_t x = 0, length = 0; x < width; x += length) {
        length = pixels_repeat(row + 4 * x, width - (int)x);
        if (length < SHORTEST_REPEAT)
            continue;
        ptrdiff_t lent = (varied_from - x) & 3; /* varied packets are blended four at a time */
        x += lent;
        length -= lent;
        out = put_varied(out, row, varied_from, x);
        *out++ = REPEATS | (uint32_t)length;
        texels_from(row + 4 * x, 1, out++);
        varied_from = x + length;
    }
    return put_varied(out, row, varied_from, width);
}

void rle_pack(Image *image, const uint8_t *rgba)
{
    size_t width = (size_t)image->width, height = (size_t)image->height;
    uint32_t *scratch = mem_alloc((width + 1) * height, sizeof *scratch), *end = scratch;
    image->row_starts = mem_alloc(height, sizeof *image->row_starts);
    for (size_t y = 0; y < height; y++) {
        image->row_starts[y] = (uint32_t)(end - scratch);
        end = pack_row(end, rgba + y * width * 4, image->width);
    }
    image->packets = mem_alloc((size_t)(end - scratch), sizeof *scratch);
    memcpy(image->packets, scratch, (size_t)(end - scratch) * sizeof *scratch);
    free(scratch);
}

static Texel tinted(Texel texel, Texel tint)
{
    Texel result = 0;
    span_blend(&result, &texel, 1, tint);
    return result;
}

void rle_draw(const Image *image, int row, int left, int count, Texel *to, Texel tint)
{
    const uint32_t *packet = image->packets + image->row_starts[row];
    for (int x = -left; x < count;) {
        bool repeats = *packet & REPEATS;
        int length = (int)(*packet & (REPEATS - 1)), from = SDL_max(x, 0), shown = SDL_min(x + length, count) - from;
        if (shown > 0 && !repeats)
            span_blend(to + from, packet + 1 + (from - x), shown, tint);
        else if (shown > 0 && packet[1])
            span_fill(to + from, shown, tint == TEXEL_WHITE ? packet[1] : tinted(packet[1], tint));
        packet += 1 + (repeats ? 1 : length);
        x += length;
    }
}
