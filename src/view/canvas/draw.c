/* Turns each drawing call into the few that a painter knows, clipped and made safe. */
#include <math.h>

#include "painter.h"

#define FAR_PX 1e7 /* keeps the arithmetic on whole pixels within an int */

static int whole(double value)
{
    return (int)floor(value > -FAR_PX ? SDL_min(value, FAR_PX) + 0.5 : -FAR_PX);
}

static SDL_Rect snapped(Rect area)
{
    int x = whole(area.x), y = whole(area.y);
    return (SDL_Rect){x, y, whole(area.x + area.width) - x, whole(area.y + area.height) - y};
}

static Texel ink(const Canvas *canvas, Colour colour)
{
    return texel_from(colour) & (canvas->blend == BLEND_ADD ? 0xFFFFFF : TEXEL_WHITE);
}

void canvas_clip(Canvas *canvas, const Rect *area)
{
    SDL_Rect wanted = area ? snapped(*area) : canvas->bounds;
    if (!SDL_IntersectRect(&wanted, &canvas->bounds, &canvas->clip))
        canvas->clip = (SDL_Rect){0};
    canvas->painter->aim(canvas);
}

void canvas_clear(Canvas *canvas)
{
    canvas->painter->clear(canvas);
}

void canvas_blend(Canvas *canvas, Blend blend)
{
    canvas->blend = blend;
}

void canvas_fill(Canvas *canvas, Rect area, Colour colour)
{
    SDL_Rect wanted = snapped(area), shown;
    if ((colour & 0xFF) && SDL_IntersectRect(&wanted, &canvas->clip, &shown))
        canvas->painter->fill(canvas, shown, ink(canvas, colour));
}

void canvas_triangles(Canvas *canvas, const Vertex *vertices, int count)
{
    for (int i = 0; i + 3 <= count && canvas->clip.w > 0; i += 3) {
        Corner corners[3];
        bool sane = true;
        for (int k = 0; k < 3; k++) {
            corners[k] = (Corner){vertices[i + k].x, vertices[i + k].y, ink(canvas, vertices[i + k].colour)};
            sane = sane && fabs(corners[k].x) < FAR_PX && fabs(corners[k].y) < FAR_PX;
        }
        if (sane)
            canvas->painter->triangle(canvas, corners);
    }
}

static void quad(Canvas *canvas, Vertex a, Vertex b, Vertex c, Vertex d)
{
    canvas_triangles(canvas, (Vertex[]){a, b, c, c, b, d}, 6);
}

/* A GPU blends between corners by itself, and a call for each row would be most of its frame. It blends premultiplied
 * colours, which differs from the mix by little within a band. */
static void gradient_in_bands(Canvas *canvas, SDL_Rect wanted, SDL_Rect shown, Colour top, Colour bottom)
{
    enum { BANDS = 8 };
    int rows = (wanted.h + BANDS - 1) / BANDS, left = shown.x, right = shown.x + shown.w;
    for (int y = shown.y, end; y < shown.y + shown.h; y = end) {
        end = SDL_min(y + rows, shown.y + shown.h);
        Colour upper = colour_mix(top, bottom, (double)(y - wanted.y) / wanted.h);
        Colour lower = colour_mix(top, bottom, (double)(end - wanted.y) / wanted.h);
        quad(canvas, (Vertex){left, y, upper}, (Vertex){right, y, upper}, (Vertex){left, end, lower},
             (Vertex){right, end, lower});
    }
}

void canvas_gradient(Canvas *canvas, Rect area, Colour top, Colour bottom)
{
    SDL_Rect wanted = snapped(area), shown;
    if (!SDL_IntersectRect(&wanted, &canvas->clip, &shown))
        return;
    if (canvas->painter == &gpu_painter) {
        gradient_in_bands(canvas, wanted, shown, top, bottom);
        return;
    }
    for (int y = shown.y; y < shown.y + shown.h; y++) {
        Colour colour = colour_mix(top, bottom, (y + 0.5 - wanted.y) / wanted.h);
        canvas->painter->fill(canvas, (SDL_Rect){shown.x, y, shown.w, 1}, ink(canvas, colour));
    }
}

/* Four vertices across the ribbon at a point: the outer two are clear, which smooths the sides. */
static void cross_section(const RibbonPoint *points, int count, int i, Vertex out[4])
{
    const RibbonPoint *point = &points[i], *before = &points[SDL_max(i - 1, 0)];
    const RibbonPoint *after = &points[SDL_min(i + 1, count - 1)];
    double dx = after->x - before->x, dy = after->y - before->y, length = fmax(sqrt(dx * dx + dy * dy), 1e-9);
    double core = fmax(point->width - 1, 0) / 2, offsets[] = {-core - 1, -core, core, core + 1};
    for (int k = 0; k < 4; k++)
        out[k] = (Vertex){point->x - dy / length * offsets[k], point->y + dx / length * offsets[k],
                          colour_faded(point->colour, k == 0 || k == 3 ? 0 : point->width)};
}

void canvas_ribbon(Canvas *canvas, const RibbonPoint *points, int count)
{
    Vertex sections[2][4];
    for (int i = 0; i < count; i++) {
        Vertex *here = sections[i % 2], *before = sections[1 - i % 2];
        cross_section(points, count, i, here);
        for (int k = 0; i > 0 && k < 3; k++)
            quad(canvas, before[k], before[k + 1], here[k], here[k + 1]);
    }
}

void canvas_line(Canvas *canvas, double x0, double y0, double x1, double y1, double width, Colour colour)
{
    canvas_ribbon(canvas, (RibbonPoint[]){{x0, y0, width, colour}, {x1, y1, width, colour}}, 2);
}

static void draw_unscaled(Canvas *canvas, const Image *image, Rect part, double x, double y, Colour tint)
{
    SDL_Rect from = snapped(part), shown;
    int dx = whole(x) - from.x, dy = whole(y) - from.y;
    SDL_Rect clip = {canvas->clip.x - dx, canvas->clip.y - dy, canvas->clip.w, canvas->clip.h};
    SDL_Rect all = {0, 0, image->width, image->height}, inside;
    if ((tint & 0xFF) && SDL_IntersectRect(&from, &all, &inside) && SDL_IntersectRect(&inside, &clip, &shown))
        canvas->painter->copy(canvas, image, shown, (SDL_Point){shown.x + dx, shown.y + dy}, ink(canvas, tint));
}

void canvas_draw(Canvas *canvas, Image *image, Rect part, Rect area, Colour tint)
{
    if (fabs(area.width - part.width) < 1e-6 && fabs(area.height - part.height) < 1e-6)
        draw_unscaled(canvas, image, part, area.x, area.y, tint);
    else if (part.width > 0 && part.height > 0)
        canvas_draw_affine(canvas, image, part,
                           (Affine){area.width / part.width, 0, 0, area.height / part.height, area.x, area.y}, tint);
}

/* Cuts off what lies outside the image, leaving the rest where it was. */
static bool confine(const Image *image, Rect *part, Affine *m)
{
    double left = fmax(-part->x, 0), top = fmax(-part->y, 0), x = part->x + left, y = part->y + top;
    *part = (Rect){x, y, fmin(part->width - left, image->width - x), fmin(part->height - top, image->height - y)};
    m->tx += m->a * left + m->c * top;
    m->ty += m->b * left + m->d * top;
    return part->width > 1e-3 && part->height > 1e-3 && x < image->width && y < image->height;
}

void canvas_draw_affine(Canvas *canvas, Image *image, Rect part, Affine transform, Colour tint)
{
    Affine m = transform;
    bool upright = m.a == 1 && m.b == 0 && m.c == 0 && m.d == 1;
    if (image->kind == IMAGE_PACKED || (upright && m.tx == floor(m.tx) && m.ty == floor(m.ty))) {
        draw_unscaled(canvas, image, part, m.tx, m.ty, tint);
        return;
    }
    double area = fabs(m.a * m.d - m.b * m.c);
    bool sane = area > 1e-9 && area < FAR_PX && fabs(m.tx) < FAR_PX && fabs(m.ty) < FAR_PX;
    if (!(tint & 0xFF) || !sane || canvas->clip.w == 0 || !confine(image, &part, &m))
        return;
    /* Interpolation alone skips texels, and so sparkles, below half size. */
    while (image->kind == IMAGE_PLAIN && fmax(m.a * m.a + m.b * m.b, m.c * m.c + m.d * m.d) < 0.25 &&
           fmin(part.width, part.height) >= 4) {
        image = image_half(image);
        part = (Rect){part.x / 2, part.y / 2, part.width / 2, part.height / 2};
        m = (Affine){m.a * 2, m.b * 2, m.c * 2, m.d * 2, m.tx, m.ty};
    }
    canvas->painter->warp(canvas, image, part, m, ink(canvas, tint));
}
