/* Small pictures made on the CPU, once each. */
#include <math.h>
#include <string.h>

#include "kit.h"

static uint8_t level(double fraction)
{
    return (uint8_t)(unit_clamp(fraction) * 255 + 0.5);
}

Raster raster_blank(int width, int height)
{
    size_t count = (size_t)width * (size_t)height;
    Raster raster = {mem_alloc(count + 1, 4), width, height};
    for (size_t i = 0; i < count; i++)
        memset(raster.rgba + 4 * i, 0xFF, 3);
    return raster;
}

Raster raster_ring(int radius, int thickness)
{
    Raster ring = raster_blank(2 * radius, 2 * radius);
    ring.left = ring.top = -radius;
    for (int y = 0; y < ring.height; y++) {
        for (int x = 0; x < ring.width; x++) {
            double depth = radius + 0.5 - hypot(x + 0.5 - radius, y + 0.5 - radius);
            double hole = thickness < radius ? unit_clamp(depth - thickness) : 0;
            raster_at(&ring, x, y)[3] = level(unit_clamp(depth) - hole);
        }
    }
    return ring;
}

Raster raster_resized(const Pixels *from, Rect part, int width, int height)
{
    if (!from->rgba || height < 1)
        return raster_blank(0, 0);
    return (Raster){pixels_resized(from, part, width, height).rgba, width, height, -width / 2, -height / 2};
}

static bool is_buried(const Raster *raster, int x, int y)
{
    return x > 0 && y > 0 && x < raster->width - 1 && y < raster->height - 1 && raster_at(raster, x - 1, y)[3] == 255 &&
           raster_at(raster, x + 1, y)[3] == 255 && raster_at(raster, x, y - 1)[3] == 255 &&
           raster_at(raster, x, y + 1)[3] == 255;
}

static void press_disc(Raster *raster, int centre_x, int centre_y, int reach, double radius)
{
    for (int y = -reach; y <= reach; y++) {
        for (int x = -reach; x <= reach; x++) {
            uint8_t *alpha = raster_at(raster, centre_x + x, centre_y + y) + 3;
            uint8_t cover = *alpha == 255 ? 0 : level(radius - sqrt(x * x + y * y));
            if (cover > *alpha)
                *alpha = cover;
        }
    }
}

/* A pixel's coverage tells how far through it the edge runs, which keeps the grown edge smooth. */
Raster raster_grown(const Raster *from, int by)
{
    Raster to = raster_blank(from->width + 2 * by, from->height + 2 * by);
    to.left = from->left - by;
    to.top = from->top - by;
    for (int y = 0; y < from->height; y++) {
        for (int x = 0; x < from->width; x++) {
            uint8_t alpha = raster_at(from, x, y)[3];
            if (alpha > 0)
                press_disc(&to, x + by, y + by, is_buried(from, x, y) ? 0 : by, by + alpha / 255.0);
        }
    }
    return to;
}

Raster raster_trimmed(const Raster *from)
{
    int left = from->width;
    int right = 0;
    int top = from->height;
    int bottom = 0;
    for (int y = 0; y < from->height; y++) {
        for (int x = 0; x < from->width; x++) {
            if (raster_at(from, x, y)[3] == 0)
                continue;
            left = x < left ? x : left;
            right = x >= right ? x + 1 : right;
            top = y < top ? y : top;
            bottom = y + 1;
        }
    }
    if (right == 0)
        return raster_blank(0, 0);
    Raster to = raster_blank(right - left, bottom - top);
    to.left = from->left + left;
    to.top = from->top + top;
    for (int y = 0; y < to.height; y++)
        memcpy(raster_at(&to, 0, y), raster_at(from, left, top + y), 4 * (size_t)to.width);
    return to;
}
