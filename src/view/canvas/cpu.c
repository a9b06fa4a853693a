/* Shapes, row by row, where there is no GPU or the canvas is hidden. A pixel belongs to a shape if its centre does. */
#include <math.h>
#include <string.h>

#include "painter.h"

enum { BATCH = 256, ONE = 1 << 16 };

Texel *cpu_row(const Canvas *canvas, int y)
{
    if (canvas->target)
        return canvas->target->texels + (ptrdiff_t)y * canvas->target->width;
    return (Texel *)canvas->screen->pixels + (ptrdiff_t)y * (canvas->screen->pitch / 4);
}

static Texel *row_at(const Canvas *canvas, int y)
{
    return canvas->strip + (ptrdiff_t)(y & (STRIP_ROWS - 1)) * canvas->bounds.w;
}

/* Written so that it needs no branch. What is not a number becomes `low`. */
static inline double clamped(double value, double low, double high)
{
    value = value > low ? value : low;
    return value < high ? value : high;
}

/* The first pixel whose centre is at or past `edge`, from `low` to `low` + `length`. */
static inline int pixel_from(double edge, int low, int length)
{
    double at = clamped(edge - 0.5, low, low + length);
    return (int)at + ((int)at < at);
}

void cpu_fill(Canvas *canvas, SDL_Rect area, Texel colour)
{
    for (int y = area.y; y < area.y + area.h; y++)
        canvas->spans->fill(row_at(canvas, y) + area.x, area.w, colour);
}

void cpu_copy(Canvas *canvas, const Image *image, SDL_Rect part, SDL_Point to, Texel tint)
{
    for (int y = 0; y < part.h; y++) {
        Texel *row = row_at(canvas, to.y + y) + to.x;
        if (image->groups)
            canvas->spans->unpack(row, part.w, image, (SDL_Point){part.x, part.y + y}, tint);
        else
            canvas->spans->blend(row, part.w, image->texels + (ptrdiff_t)(part.y + y) * image->width + part.x, tint);
    }
}

/* `share` is out of 256. */
static inline Texel between(Texel from, Texel to, uint32_t share)
{
    uint32_t even = (from & 0xFF00FF) * (256 - share) + (to & 0xFF00FF) * share + 0x800080;
    uint32_t odd = (from >> 8 & 0xFF00FF) * (256 - share) + (to >> 8 & 0xFF00FF) * share + 0x800080;
    return (even >> 8 & 0xFF00FF) | (odd & 0xFF00FF00);
}

static inline Corner along_edge(const Corner *top, const Corner *bottom, double y)
{
    double share = (y - top->y) / (bottom->y - top->y);
    return (Corner){top->x + (bottom->x - top->x) * share, y,
                    between(top->colour, bottom->colour, (uint32_t)(share * 256 + 0.5))};
}

static void shade_row(Canvas *canvas, int y, Corner left, Corner right)
{
    int x = pixel_from(left.x, canvas->clip.x, canvas->clip.w);
    int end = pixel_from(right.x, canvas->clip.x, canvas->clip.w);
    if (x >= end)
        return;
    if (left.colour == right.colour) {
        canvas->spans->fill(row_at(canvas, y) + x, end - x, left.colour);
        return;
    }
    Texel batch[BATCH + SPARE_TEXELS];
    double step = 256 / SDL_max(right.x - left.x, 1e-6);
    for (; x < end; x += BATCH) {
        int count = SDL_min(end - x, BATCH);
        memset(batch + count, 0, SPARE_TEXELS * sizeof *batch);
        for (int i = 0; i < count; i++)
            batch[i] = between(left.colour, right.colour, (uint32_t)((x + i + 0.5 - left.x) * step + 0.5));
        canvas->spans->blend(row_at(canvas, y) + x, count, batch, TEXEL_WHITE);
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

void cpu_triangle(Canvas *canvas, const Corner corners[3])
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

/* Between two parallel sides of a part, a row runs from x = `from` to `to`; in each row down both are `drift` on. */
typedef struct Sides {
    double from, to, drift;
} Sides;

/* Where x * `across` + y * `down` is between 0 and `length`. Sides that lie along the rows bound none. */
static Sides sides_of(double across, double down, double length)
{
    if (fabs(across) < 1e-9)
        return (Sides){-INFINITY, INFINITY};
    return (Sides){fmin(length / across, 0), fmax(length / across, 0), -down / across};
}

static int32_t fixed(double value)
{
    return (int32_t)(clamped(value, -PIXELS_MAX_SIDE, PIXELS_MAX_SIDE) * ONE);
}

void cpu_warp(Canvas *canvas, const Image *image, Rect part, Affine m, Texel tint)
{
    double area = m.a * m.d - m.b * m.c, du = m.d / area, dv = -m.b / area;
    Sampler sampler = {image,
                       fixed(floor(part.x)),
                       fixed(ceil(part.x + part.width) - 1),
                       fixed(floor(part.y)),
                       fixed(ceil(part.y + part.height) - 1),
                       fixed(du),
                       fixed(dv),
                       tint};
    double rise = m.b * part.width, drop = m.d * part.height;
    int end = pixel_from(m.ty + fmax(rise, 0) + fmax(drop, 0), canvas->clip.y, canvas->clip.h);
    double u_down = -m.c / area, v_down = m.a / area;
    Sides one = sides_of(du, u_down, part.width), other = sides_of(dv, v_down, part.height);
    Walk walks[BATCH];
    int count = 0;
    for (int y = pixel_from(m.ty + fmin(rise, 0) + fmin(drop, 0), canvas->clip.y, canvas->clip.h); y < end; y++) {
        double down = y + 0.5 - m.ty, one_x = m.tx + one.drift * down, other_x = m.tx + other.drift * down;
        int x = pixel_from(SDL_max(one.from + one_x, other.from + other_x), canvas->clip.x, canvas->clip.w);
        int right = pixel_from(SDL_min(one.to + one_x, other.to + other_x), canvas->clip.x, canvas->clip.w);
        double across = x + 0.5 - m.tx;
        walks[count++] = (Walk){row_at(canvas, y) + x, right - x, fixed(part.x - 0.5 + du * across + u_down * down),
                                fixed(part.y - 0.5 + dv * across + v_down * down)};
        if (count == BATCH || y + 1 == end) {
            canvas->spans->filter(&sampler, walks, count);
            count = 0;
        }
    }
}
