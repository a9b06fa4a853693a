#include "trail_looks.h"

#include <math.h>

#include "motif.h"

#define LIFE_S (TRAIL_KEPT_S - 0.04)
#define OUTLINE 0x2B1714FFU

enum { BAND_POINTS = 29, TRAIL_PURPOSE = 0x7A11 };

typedef struct Pen {
    const Trail *trail;
    const Brush *brush;
    Colour colour, trim;
} Pen;

/* One of the things that a trail strews, in window pixels. */
typedef struct Piece {
    double x, y, size, turn, age; /* its age goes from 0 to 1 */
    int number;
} Piece;

/* A line along the path. Its wave stays where it was left, as the hero runs on. */
typedef struct Band {
    double width_px, rise_px, wave_px, wave_s;
    bool jagged;
    Colour colour;
} Band;

static double swell_of(TrailPoint point)
{
    return fmin(point.width_px / TRAIL_USUAL_PX, 1.5);
}

static void draw_band(const Pen *pen, Band band)
{
    const Viewport *view = &pen->brush->view;
    double now_s = pen->brush->time_s, step_s = band.jagged ? band.wave_s / 2 : LIFE_S / (BAND_POINTS - 1), widest = 0;
    RibbonPoint points[BAND_POINTS];
    int count = 0;
    for (double left = 1; count < BAND_POINTS && left > 0; count++) {
        double time_s = count ? (ceil(now_s / step_s) - count) * step_s : now_s;
        left = fmax(1 - (now_s - time_s) / (LIFE_S - step_s), 0);
        TrailPoint at = trail_at(pen->trail, time_s);
        double wave = count && band.wave_s ? band.wave_px * cos(2 * M_PI * time_s / band.wave_s) : 0;
        double swell = swell_of(at) * fmin(0.3 + 1.6 * left, 1);
        points[count] = (RibbonPoint){viewport_x(view, at.x), viewport_y(view, at.y + (band.rise_px + wave) * swell),
                                      band.width_px * swell * view->scale, colour_faded(band.colour, 3 * left)};
        widest = fmax(widest, points[count].width);
    }
    if (widest > 0)
        canvas_ribbon(pen->brush->canvas, points, count);
}

static void stamp(const Pen *pen, Piece piece, MotifShape shape, Colour fill)
{
    motif_draw(pen->brush->canvas, (Motif){shape, piece.x, piece.y, piece.size, piece.turn, fill,
                                           colour_mix(fill, OUTLINE, 0.65), piece.size / 7});
}

static void bubble(const Pen *pen, Piece piece)
{
    Canvas *canvas = pen->brush->canvas;
    double size = piece.size;
    motif_draw(canvas,
               (Motif){MOTIF_DISC, piece.x, piece.y, size, 0, colour_faded(pen->colour, 0.4), pen->colour, size / 5});
    motif_draw(canvas, (Motif){MOTIF_LEAF, piece.x - size * 0.35, piece.y - size * 0.4, size * 0.33, -0.7, pen->trim});
}

static void leaf(const Pen *pen, Piece piece)
{
    double dx = cos(piece.turn) * piece.size, dy = sin(piece.turn) * piece.size;
    stamp(pen, piece, MOTIF_LEAF, colour_mix(pen->colour, pen->trim, piece.number % 3 ? 0 : 0.7));
    canvas_line(pen->brush->canvas, piece.x - 1.35 * dx, piece.y - 1.35 * dy, piece.x + dx / 2, piece.y + dy / 2,
                piece.size / 8, colour_mix(pen->colour, OUTLINE, 0.65));
}

static void star(const Pen *pen, Piece piece)
{
    piece.size *= piece.number % 2 ? 1 : 0.55;
    stamp(pen, piece, MOTIF_STAR, piece.number % 2 ? pen->colour : pen->trim);
}

static void note(const Pen *pen, Piece piece)
{
    double size = piece.size, x = piece.x + size * 0.7, top = piece.y - size * 2.6;
    for (int pass = 0; pass < 2; pass++) {
        double border = pass ? 0 : size * 0.4;
        Colour colour = pass ? pen->colour : pen->trim;
        canvas_line(pen->brush->canvas, x, piece.y, x, top - border / 2, size * 0.45 + border, colour);
        canvas_line(pen->brush->canvas, x, top + size * 0.3, x + size * 1.3 + border / 2, top + size,
                    size * 0.6 + border, colour);
        motif_draw(pen->brush->canvas, (Motif){MOTIF_DISC, piece.x, piece.y, size * 0.9 + border / 2, .fill = colour});
    }
}

static void slip(const Pen *pen, Piece piece)
{
    stamp(pen, piece, MOTIF_SLIP, piece.number % 3 ? pen->colour : pen->trim);
}

static void draw_tongue(const Pen *pen, Piece piece, double share, Colour colour)
{
    double radius = piece.size * share * (1.25 - 0.6 * piece.age);
    motif_draw(pen->brush->canvas, (Motif){MOTIF_DROP, piece.x, piece.y, radius, M_PI + 0.5 + 0.6 * piece.age, colour});
}

static void flame(const Pen *pen, Piece piece)
{
    draw_tongue(pen, piece, 1, pen->colour);
}

static void flame_heart(const Pen *pen, Piece piece)
{
    if (piece.age < 0.7)
        draw_tongue(pen, piece, 0.68 - 0.7 * piece.age, pen->trim);
}

static void braid(const Pen *pen)
{
    draw_band(pen, (Band){4, 0, -11, 0.24, .colour = pen->trim});
    draw_band(pen, (Band){6.5, 0, 11, 0.24, .colour = pen->colour});
}

static void lightning(const Pen *pen)
{
    draw_band(pen, (Band){11, 0, 10, 0.11, true, pen->colour});
    draw_band(pen, (Band){3, 0, 10, 0.11, true, pen->trim});
}

static void rainbow(const Pen *pen)
{
    static const Colour edges[] = {0xFF4B4BFFU, 0xFF9F2EFFU, 0xFFE94DFFU, 0x4FD464FFU, 0x3FA4FFFFU, 0xA064F0FFU};
    for (int i = 0; i < COUNT_OF(edges); i++)
        draw_band(pen, (Band){3.6, (i < 3 ? 13 : 3) - 3.2 * i, .colour = edges[i]});
    draw_band(pen, (Band){10, .colour = pen->colour});
}

static const struct Look {
    double ribbon; /* how much of the plain one lies under it */
    void (*bands)(const Pen *pen);
    void (*piece)(const Pen *pen, Piece piece);
    double gap_s, size_px, spread_px, rise_px; /* between pieces; and of each, by the end of its life */
    void (*over)(const Pen *pen, Piece piece); /* for each piece again, once all are drawn */
} looks[TRAIL_SHAPE_COUNT] = {
    [TRAIL_RIBBON] = {1},
    [TRAIL_BUBBLES] = {0.4, .piece = bubble, 0.05, 8, 16, 26},
    [TRAIL_LEAVES] = {0.4, .piece = leaf, 0.05, 10, 22, 8},
    [TRAIL_STARS] = {0.5, .piece = star, 0.04, 10, 20, 8},
    [TRAIL_NOTES] = {0.3, .piece = note, 0.085, 5.5, 12, 14},
    [TRAIL_CONFETTI] = {0, .piece = slip, 0.018, 5.5, 30, 12},
    [TRAIL_BRAID] = {0, braid},
    [TRAIL_LIGHTNING] = {0, lightning},
    [TRAIL_FLAMES] = {0.8, .piece = flame, 0.035, 18, 5, 14, flame_heart},
    [TRAIL_RAINBOW] = {0, rainbow},
};

/* A piece is left at each multiple of the gap, and its number decides all else. The oldest is drawn first. */
static void strew(const Pen *pen, const struct Look *look, void (*draw)(const Pen *pen, Piece piece))
{
    const Brush *brush = pen->brush;
    for (int number = (int)ceil(fmax(brush->time_s - LIFE_S, 0) / look->gap_s); number * look->gap_s < brush->time_s;
         number++) {
        TrailPoint at = trail_at(pen->trail, number * look->gap_s);
        Rng rng = brush_rng(number, 0, TRAIL_PURPOSE);
        double age = (brush->time_s - at.time_s) / LIFE_S, aside = rng_between(&rng, -1, 1);
        double size = look->size_px * rng_between(&rng, 0.75, 1.15) * swell_of(at) * fmin(4 * (1 - age), 1);
        double turn = rng_between(&rng, 0, 2 * M_PI) + (brush->calm ? 0 : 5 * aside * age);
        double y = at.y + look->spread_px * aside * sqrt(age) + look->rise_px * age;
        if (size > 0.5)
            draw(pen, (Piece){viewport_x(&brush->view, at.x), viewport_y(&brush->view, y), size * brush->view.scale,
                              turn, age, number});
    }
}

void trail_draw_as(const Trail *trail, const Brush *brush, const Ware *ware, Colour colour)
{
    const struct Look *look = &looks[ware->shape];
    Pen pen = {trail, brush, colour, ware->trim};
    trail_draw(trail, brush, look->ribbon, colour_faded(colour_mix(colour, COLOUR_WHITE, 0.15), 0.8));
    if (look->bands)
        look->bands(&pen);
    if (look->piece)
        strew(&pen, look, look->piece);
    if (look->over)
        strew(&pen, look, look->over);
}
