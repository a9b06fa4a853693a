/* The painter for machines with no GPU, and for hidden canvases. A pixel belongs to a shape if its centre does. */
#include <math.h>
#include <string.h>

#include "painter.h"

enum { BATCH = 256, ONE = 1 << 16 };

static Texel *row_at(const Canvas *canvas, int y)
{
    if (canvas->target)
        return canvas->target->texels + (ptrdiff_t)y * canvas->target->width;
    return (Texel *)canvas->screen->pixels + (ptrdiff_t)y * (canvas->screen->pitch / 4);
}

/* The first pixel whose centre is at or past `edge`, from `low` to `low` + `length`. */
static int pixel_from(double edge, int low, int length)
{
    double at = edge - 0.5;
    if (!(at > low))
        return low;
    return at >= low + length ? low + length : (int)at + ((int)at < at);
}

static void adopt(Image *image)
{
    (void)image;
}

static void aim(Canvas *canvas)
{
    (void)canvas;
}

static void fill(Canvas *canvas, SDL_Rect area, Texel colour)
{
    for (int y = area.y; y < area.y + area.h; y++)
        span_fill(row_at(canvas, y) + area.x, area.w, colour);
}

static void copy(Canvas *canvas, const Image *image, SDL_Rect part, SDL_Point to, Texel tint)
{
    for (int y = 0; y < part.h; y++) {
        Texel *row = row_at(canvas, to.y + y) + to.x;
        if (image->packets)
            rle_draw(image, part.y + y, part.x, part.w, row, tint);
        else
            span_blend(row, image->texels + (ptrdiff_t)(part.y + y) * image->width + part.x, part.w, tint);
    }
}

/* `share` is out of 256. */
static inline Texel between(Texel from, Texel to, uint32_t share)
{
    uint32_t even = (from & 0xFF00FF) * (256 - share) + (to & 0xFF00FF) * share + 0x800080;
    uint32_t odd = (from >> 8 & 0xFF00FF) * (256 - share) + (to >> 8 & 0xFF00FF) * share + 0x800080;
    return (even >> 8 & 0xFF00FF) | (odd & 0xFF00FF00);
}

static Corner along_edge(const Corner *top, const Corner *bottom, double y)
{
    double share = (y - top->y) / (bottom->y - top->y);
    return (Corner){top->x + (bottom->x - top->x) * share, y,
                    between(top->colour, bottom->colour, (uint32_t)(share * 256 + 0.5))};
}

static void shade_row(Canvas *canvas, int y, Corner left, Corner right)
{
    int x = pixel_from(left.x, canvas->clip.x, canvas->clip.w);
    int end = pixel_from(right.x, canvas->clip.x, canvas->clip.w);
    if (left.colour == right.colour) {
        span_fill(row_at(canvas, y) + x, end - x, left.colour);
        return;
    }
    Texel batch[BATCH];
    double step = 256 / fmax(right.x - left.x, 1e-6);
    for (; x < end; x += BATCH) {
        int count = SDL_min(end - x, BATCH);
        for (int i = 0; i < count; i++)
            batch[i] = between(left.colour, right.colour, (uint32_t)((x + i + 0.5 - left.x) * step + 0.5));
        span_blend(row_at(canvas, y) + x, batch, count, TEXEL_WHITE);
    }
}

static void order(const Corner **upper, const Corner **lower)
{
    const Corner *was_upper = *upper;
    if (was_upper->y > (*lower)->y) {
        *upper = *lower;
        *lower = was_upper;
    }
}

static void triangle(Canvas *canvas, const Corner corners[3])
{
    const Corner *top = &corners[0], *middle = &corners[1], *bottom = &corners[2];
    order(&top, &middle);
    order(&middle, &bottom);
    order(&top, &middle);
    int end = pixel_from(bottom->y, canvas->clip.y, canvas->clip.h);
    for (int y = pixel_from(top->y, canvas->clip.y, canvas->clip.h); y < end; y++) {
        double centre = y + 0.5;
        Corner one = along_edge(top, bottom, centre);
        Corner other = centre < middle->y ? along_edge(top, middle, centre) : along_edge(middle, bottom, centre);
        shade_row(canvas, y, one.x < other.x ? one : other, one.x < other.x ? other : one);
    }
}

/* Narrows `from` and `to` to the x at which `start` + x * `slope` is between 0 and `length`. */
static void narrow(double start, double slope, double length, double *from, double *to)
{
    if (fabs(slope) < 1e-9) {
        if (start < 0 || start >= length)
            *to = -INFINITY;
        return;
    }
    double enters = ((slope > 0 ? 0 : length) - start) / slope, leaves = ((slope > 0 ? length : 0) - start) / slope;
    *from = SDL_max(*from, enters);
    *to = SDL_min(*to, leaves);
}

static int32_t fixed(double value)
{
    return (int32_t)(SDL_clamp(value, -PIXELS_MAX_SIDE, PIXELS_MAX_SIDE) * ONE);
}

static void warp(Canvas *canvas, const Image *image, Rect part, Affine m, Texel tint)
{
    double area = m.a * m.d - m.b * m.c, du = m.d / area, dv = -m.b / area;
    Sampler walk = {image,
                    fixed(floor(part.x)),
                    fixed(ceil(part.x + part.width) - 1),
                    fixed(floor(part.y)),
                    fixed(ceil(part.y + part.height) - 1),
                    fixed(du),
                    fixed(dv)};
    double rise = m.b * part.width, drop = m.d * part.height;
    int end = pixel_from(m.ty + fmax(rise, 0) + fmax(drop, 0), canvas->clip.y, canvas->clip.h);
    Texel batch[BATCH];
    for (int y = pixel_from(m.ty + fmin(rise, 0) + fmin(drop, 0), canvas->clip.y, canvas->clip.h); y < end; y++) {
        double down = y + 0.5 - m.ty, from = -INFINITY, to = INFINITY;
        double u = -m.c / area * down - du * m.tx, v = m.a / area * down - dv * m.tx; /* at x = 0 */
        narrow(u, du, part.width, &from, &to);
        narrow(v, dv, part.height, &from, &to);
        int right = pixel_from(to, canvas->clip.x, canvas->clip.w);
        for (int x = pixel_from(from, canvas->clip.x, canvas->clip.w); x < right; x += BATCH) {
            int count = SDL_min(right - x, BATCH);
            span_sample(&walk, fixed(part.x + u + du * (x + 0.5) - 0.5), fixed(part.y + v + dv * (x + 0.5) - 0.5), batch,
                   count);
            span_blend(row_at(canvas, y) + x, batch, count, tint);
        }
    }
}

static void read_back(Canvas *canvas, Texel *out)
{
    for (int y = 0; y < canvas->bounds.h; y++)
        memcpy(out + (ptrdiff_t)y * canvas->bounds.w, row_at(canvas, y), (size_t)canvas->bounds.w * sizeof *out);
}

static void clear(Canvas *canvas)
{
    for (int y = 0; y < canvas->bounds.h; y++)
        SDL_memset(row_at(canvas, y), 0, (size_t)canvas->bounds.w * sizeof(Texel));
}

const Painter cpu_painter = {adopt, aim, fill, triangle, copy, warp, read_back, clear};
