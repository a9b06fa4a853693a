/* Resizing, one axis at a time. Each new pixel averages a box at least one old pixel wide: exact coverage when
 * reducing, and linear interpolation when enlarging. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "scurry/pixels.h"

/* New pixel i covers old ones from `start` + i * `step`, of which only `low` to `high` may be read. */
typedef struct Axis {
    double start, step;
    int low, high;
} Axis;

/* The old pixels under a new one. Those between the ends weigh 1. */
typedef struct Taps {
    int first, count;
    float first_weight, last_weight;
} Taps;

static Axis axis_of(double start, double length, int new_length, int limit)
{
    int low = (int)fmin(fmax(floor(start), 0), limit - 1);
    return (Axis){start, length / new_length, low, (int)fmax(fmin(ceil(start + length), limit) - 1, low)};
}

static Taps taps_at(Axis axis, int i)
{
    double reach = fmax(axis.step, 1) / 2, middle = axis.start + (i + 0.5) * axis.step;
    double from = fmin(fmax(middle - reach, axis.low), axis.high + 0.99);
    double to = fmax(fmin(middle + reach, axis.high + 1), from + 0.005);
    int first = (int)from, last = (int)ceil(to) - 1;
    return (Taps){first, last - first + 1, (float)(first + 1 - from), (float)(to - last)};
}

static void average(const uint8_t *from, size_t stride, const Taps *taps, uint8_t *out)
{
    float sum[3] = {0}, alpha = 0, total = 0;
    for (int i = 0; i < taps->count; i++, from += stride) {
        float weight = i == 0 ? taps->first_weight : i == taps->count - 1 ? taps->last_weight : 1;
        float cover = weight * (float)from[3];
        for (int c = 0; c < 3; c++)
            sum[c] += cover * (float)from[c];
        alpha += cover;
        total += weight;
    }
    float share = alpha > 0 ? 1 / alpha : 0;
    for (int c = 0; c < 3; c++)
        out[c] = (uint8_t)(sum[c] * share + 0.5F);
    out[3] = (uint8_t)(alpha / total + 0.5F);
}

/* Most of our art is flat, and needs no arithmetic. */
static inline void gather(const uint8_t *from, size_t stride, const Taps *taps, uint8_t *out)
{
    for (int i = 1; i < taps->count; i++)
        if (memcmp(from, from + (size_t)i * stride, 4) != 0) {
            average(from, stride, taps, out);
            return;
        }
    memcpy(out, from, 4);
}

static Pixels resize(const Pixels *source, Axis across, Axis down, Rect patch)
{
    Pixels out = pixels_new((int)patch.width, (int)patch.height);
    Taps *columns = mem_alloc((size_t)out.width, sizeof *columns);
    for (int x = 0; x < out.width; x++)
        columns[x] = taps_at(across, (int)patch.x + x);
    size_t stride = (size_t)source->width * 4, left = (size_t)columns[0].first;
    size_t right = (size_t)columns[out.width - 1].first + (size_t)columns[out.width - 1].count;
    uint8_t *row = mem_alloc(right - left, 4), *to = out.rgba;
    for (int y = 0; y < out.height; y++) {
        Taps rows = taps_at(down, (int)patch.y + y);
        const uint8_t *from = source->rgba + (size_t)rows.first * stride;
        for (size_t x = left; x < right; x++)
            gather(from + x * 4, stride, &rows, row + (x - left) * 4);
        for (int x = 0; x < out.width; x++, to += 4)
            gather(row + ((size_t)columns[x].first - left) * 4, 4, &columns[x], to);
    }
    free(row);
    free(columns);
    return out;
}

Pixels pixels_resized(const Pixels *source, Rect part, int width, int height)
{
    if (width < 1 || height < 1 || !source->rgba)
        return pixels_new(width < 1 ? 1 : width, height < 1 ? 1 : height);
    return resize(source, axis_of(part.x, part.width, width, source->width),
                  axis_of(part.y, part.height, height, source->height), (Rect){0, 0, width, height});
}

Pixels pixels_resized_patch(const Pixels *source, int width, int height, Rect patch)
{
    return resize(source, axis_of(0, source->width, width, source->width),
                  axis_of(0, source->height, height, source->height), patch);
}
