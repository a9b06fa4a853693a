/* Small pictures made on the CPU, once each. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "kit.h"

static uint8_t level(double fraction)
{
    return (uint8_t)(unit_clamp(fraction) * 255 + 0.5);
}

Pixels raster_blank(int width, int height)
{
    Pixels raster = pixels_new(width, height);
    for (size_t i = 0; i < (size_t)width * (size_t)height; i++)
        memset(raster.rgba + 4 * i, 0xFF, 3);
    return raster;
}

Pixels raster_ring(int radius, int thickness)
{
    Pixels ring = raster_blank(2 * radius, 2 * radius);
    for (int y = 0; y < ring.height; y++) {
        for (int x = 0; x < ring.width; x++) {
            double across = x + 0.5 - radius, down = y + 0.5 - radius;
            double depth = radius + 0.5 - sqrt(across * across + down * down);
            double hole = thickness < radius ? unit_clamp(depth - thickness) : 0;
            pixel_at(&ring, x, y)[3] = level(unit_clamp(depth) - hole);
        }
    }
    return ring;
}

static bool is_buried(const Pixels *raster, int x, int y)
{
    return x > 0 && y > 0 && x < raster->width - 1 && y < raster->height - 1 && pixel_at(raster, x - 1, y)[3] == 255 &&
           pixel_at(raster, x + 1, y)[3] == 255 && pixel_at(raster, x, y - 1)[3] == 255 &&
           pixel_at(raster, x, y + 1)[3] == 255;
}

/* `distances` are from the centre, for each pixel of the square that `reach` spans. */
static void press_disc(Pixels *raster, int left, int top, int reach, const double *distances, double radius)
{
    for (int y = 0; y <= 2 * reach; y++) {
        uint8_t *alpha = pixel_at(raster, left, top + y) + 3;
        for (int x = 0; x <= 2 * reach; x++, alpha += 4, distances++) {
            uint8_t cover = *alpha == 255 || *distances >= radius ? 0 : level(radius - *distances);
            if (cover > *alpha)
                *alpha = cover;
        }
    }
}

/* A pixel's coverage tells how far through it the edge runs, which keeps the grown edge smooth. */
void raster_grow(Pixels *pixels, int by)
{
    Pixels grown = raster_blank(pixels->width + 2 * by, pixels->height + 2 * by);
    double *distances = mem_alloc((size_t)(2 * by + 1) * (size_t)(2 * by + 1), sizeof *distances), *next = distances;
    for (int y = -by; y <= by; y++)
        for (int x = -by; x <= by; x++)
            *next++ = sqrt(x * x + y * y);
    for (int y = 0; y < pixels->height; y++) {
        for (int x = 0; x < pixels->width; x++) {
            uint8_t alpha = pixel_at(pixels, x, y)[3];
            if (alpha > 0 && is_buried(pixels, x, y))
                pixel_at(&grown, x + by, y + by)[3] = 255;
            else if (alpha > 0)
                press_disc(&grown, x, y, by, distances, by + alpha / 255.0);
        }
    }
    free(distances);
    pixels_free(pixels);
    *pixels = grown;
}

Pixels raster_frame(int width, int height, double thickness)
{
    Pixels frame = raster_blank(width, height);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            pixel_at(&frame, x, y)[3] = level(thickness - fmin(fmin(x, width - 1 - x), fmin(y, height - 1 - y)));
    return frame;
}

/* Lays over a line of alphas a copy of itself, shifted by up to a pixel. */
static void smear(uint8_t *alpha, int count, ptrdiff_t stride, double shift)
{
    for (ptrdiff_t i = count - 1; i > 0; i--) {
        int own = alpha[i * stride], behind = alpha[(i - 1) * stride];
        if (behind > own)
            alpha[i * stride] = (uint8_t)(own + (behind - own) * shift + 0.5);
    }
}

int raster_thicken(Pixels *pixels, double right, double up)
{
    int columns = (int)ceil(right), rows = (int)ceil(up);
    if (!pixels->rgba)
        return 0;
    Pixels thick = raster_blank(pixels->width + columns, pixels->height + rows);
    for (int y = 0; y < pixels->height; y++) {
        memcpy(pixel_at(&thick, 0, y + rows), pixel_at(pixels, 0, y), 4 * (size_t)pixels->width);
        for (int step = 0; step < columns; step++)
            smear(pixel_at(&thick, 0, y + rows) + 3, thick.width, 4, fmin(right - step, 1));
    }
    for (int x = 0; x < thick.width; x++)
        for (int step = 0; step < rows; step++)
            smear(pixel_at(&thick, x, thick.height - 1) + 3, thick.height, -4 * (ptrdiff_t)thick.width,
                  fmin(up - step, 1));
    pixels_free(pixels);
    *pixels = thick;
    return rows;
}
