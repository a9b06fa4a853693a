/* Cropping, and resizing one axis at a time. Each new pixel averages a box at least one old pixel wide: exact coverage
 * when reducing, and linear interpolation when enlarging.
 *
 * This is not stb_image_resize, which filters every pixel where this copies the flat runs that most of our art is made
 * of. With it the first frame takes over three times the CPU, far past the target in docs/performance.md. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "scurry/plate.h"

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

/* fmin() and fmax() are calls, and there are two of each for every column of every patch. */
static double lesser(double a, double b)
{
    return a < b ? a : b;
}

static double greater(double a, double b)
{
    return a > b ? a : b;
}

static Taps taps_at(Axis axis, int i)
{
    double reach = greater(axis.step, 1) / 2, middle = axis.start + (i + 0.5) * axis.step;
    double from = lesser(greater(middle - reach, axis.low), axis.high + 0.99);
    double to = greater(lesser(middle + reach, axis.high + 1), from + 0.005);
    int first = (int)from, last = (int)to - ((int)to == to);
    return (Taps){first, last - first + 1, (float)(first + 1 - from), (float)(to - last)};
}

int pixels_repeat(const uint8_t *first, int count)
{
    uint32_t word = pixel_word(first);
    uint64_t pair = word * UINT64_C(0x100000001), block[4];
    ptrdiff_t end = 1;
    for (; end + 8 <= count; end += 8) {
        memcpy(block, first + 4 * end, sizeof block);
        if ((block[0] ^ pair) | (block[1] ^ pair) | (block[2] ^ pair) | (block[3] ^ pair))
            break;
    }
    while (end < count && pixel_word(first + 4 * end) == word)
        end++;
    return (int)end;
}

/* Each channel keeps its place value in its own lane, which spares all the shifting. */
static inline void average(const uint8_t *from, size_t stride, const Taps *taps, uint8_t *out)
{
    typedef float Channels __attribute__((vector_size(16)));
    typedef int32_t Wholes __attribute__((vector_size(16)));
    const Wholes masks = {0xFF, 0xFF00, 0xFF0000, 0};
    Channels sum = {0};
    float cover = 0, total = 0;
    for (int i = 0; i < taps->count; i++, from += stride) {
        float weight = i == 0 ? taps->first_weight : i == taps->count - 1 ? taps->last_weight : 1;
        float share = weight * (float)from[3];
        sum += __builtin_convertvector((from[0] | from[1] << 8 | from[2] << 16) & masks, Channels) * share;
        cover += share;
        total += weight;
    }
    Wholes colour = __builtin_convertvector(sum / (cover > 0 ? cover : 1) + (Channels){0.5F, 0x80, 0x8000}, Wholes);
    out[0] = (uint8_t)colour[0];
    out[1] = (uint8_t)(colour[1] >> 8);
    out[2] = (uint8_t)(colour[2] >> 16);
    out[3] = (uint8_t)(cover / total + 0.5F);
}

/* Most of our art is flat, so both passes copy what they can and average only at edges. */
static void blend_rows(const uint8_t *from, size_t stride, const Taps *rows, size_t count, uint8_t *out)
{
    typedef uint64_t Block __attribute__((vector_size(16)));
    memcpy(out, from, count * 4);
    for (size_t x = 0; rows->count > 1 && x < count * 4; x += 2 * sizeof(Block)) {
        size_t end = x + 2 * sizeof(Block);
        Block first[2], other[2], changes = {0};
        for (int i = 1; end <= count * 4 && i < rows->count; i++) {
            memcpy(first, from + x, sizeof first);
            memcpy(other, from + (size_t)i * stride + x, sizeof other);
            changes |= (first[0] ^ other[0]) | (first[1] ^ other[1]);
        }
        if (end <= count * 4 && !(changes[0] | changes[1]))
            continue;
        for (size_t at = x; at < end && at < count * 4; at += 4) {
            uint32_t differs = 0;
            for (int i = 1; i < rows->count; i++)
                differs |= pixel_word(from + at) ^ pixel_word(from + (size_t)i * stride + at);
            if (differs)
                average(from + at, stride, rows, out + at);
        }
    }
}

/* `row` holds `count` pixels, from the first that any of the columns reads. */
static void blend_columns(const uint8_t *row, int count, const Taps *columns, int width, uint8_t *out)
{
    int left = columns[0].first;
    for (ptrdiff_t x = 0; x < width;) {
        ptrdiff_t start = columns[x].first - left, end = start + 1;
        uint32_t word = pixel_word(row + 4 * start);
        if (word == pixel_word(row + 4 * (start + columns[x].count - 1)))
            end = start + pixels_repeat(row + 4 * start, count - (int)start);
        if (start + columns[x].count > end) {
            average(row + 4 * start, 4, &columns[x], out + 4 * x);
            x++;
            continue;
        }
        for (; x + 4 <= width && columns[x + 3].first + columns[x + 3].count - left <= end; x += 4)
            memcpy(out + 4 * x, (uint32_t[]){word, word, word, word}, 4 * sizeof word);
        for (; x < width && columns[x].first + columns[x].count - left <= end; x++)
            memcpy(out + 4 * x, &word, sizeof word);
    }
}

/* `source` holds the `held` part of the picture that the axes measure. */
static Pixels resize(const Pixels *source, Rect held, Axis across, Axis down, Rect patch)
{
    Pixels out = pixels_new((int)patch.width, (int)patch.height);
    Taps *columns = mem_alloc((size_t)out.width, sizeof *columns);
    for (int x = 0; x < out.width; x++)
        columns[x] = taps_at(across, (int)patch.x + x);
    int left = columns[0].first, count = columns[out.width - 1].first + columns[out.width - 1].count - left;
    size_t stride = (size_t)source->width * 4;
    uint8_t *row = mem_alloc((size_t)count, 4);
    for (int y = 0; y < out.height; y++) {
        Taps rows = taps_at(down, (int)patch.y + y);
        blend_rows(pixel_at(source, left - (int)held.x, rows.first - (int)held.y), stride, &rows, (size_t)count, row);
        blend_columns(row, count, columns, out.width, out.rgba + (ptrdiff_t)y * out.width * 4);
    }
    free(row);
    free(columns);
    return out;
}

Pixels pixels_resized(const Pixels *source, Rect part, int width, int height)
{
    if (width < 1 || height < 1 || !source->rgba)
        return pixels_new(width < 1 ? 1 : width, height < 1 ? 1 : height);
    return resize(source, (Rect){0}, axis_of(part.x, part.width, width, source->width),
                  axis_of(part.y, part.height, height, source->height), (Rect){0, 0, width, height});
}

Pixels plate_resized_patch(const Plate *plate, int width, int height, Rect patch)
{
    Axis across = axis_of(0, plate->width, width, plate->width),
         down = axis_of(0, plate->height, height, plate->height);
    Taps left = taps_at(across, (int)patch.x), right = taps_at(across, (int)(patch.x + patch.width) - 1);
    Taps top = taps_at(down, (int)patch.y), bottom = taps_at(down, (int)(patch.y + patch.height) - 1);
    Rect held = {left.first, top.first, right.first + right.count - left.first,
                 bottom.first + bottom.count - top.first};
    Pixels source = plate_cut(plate, held), out = resize(&source, held, across, down, patch);
    pixels_free(&source);
    return out;
}

Rect pixels_ink(const Pixels *pixels)
{
    int left = pixels->width, right = 0, top = pixels->height, bottom = 0;
    for (int y = 0; y < pixels->height; y++)
        for (int x = 0; x < pixels->width; x++)
            if (pixel_at(pixels, x, y)[3]) {
                left = x < left ? x : left;
                right = x >= right ? x + 1 : right;
                top = y < top ? y : top;
                bottom = y + 1;
            }
    return right ? (Rect){left, top, right - left, bottom - top} : (Rect){0};
}

void pixels_crop(Pixels *pixels, Rect part)
{
    Pixels kept = {pixels->rgba, (int)part.width, (int)part.height};
    for (int y = 0; y < kept.height; y++)
        memmove(pixel_at(&kept, 0, y), pixel_at(pixels, (int)part.x, (int)part.y + y), 4 * (size_t)kept.width);
    *pixels = kept;
}
