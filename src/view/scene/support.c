#include "support.h"

#include <math.h>

enum { INSET_PX = 12, SIDE_PX = 13, ROOT_PX = 6, ROOT_GAP_PX = 71, POINTS = 7 };
enum { OVERLAP_PX = 6, PIT_PX = 96 }; /* how far it goes down behind the turf, and into a pit */

#define VEIL 0x1A2436FFU /* in high contrast it is as dim as the backdrop */

/* It winds by height alone, so that the parts in one row and the next meet. */
static void draw_root(const Brush *brush, double x, Box rows, double width_px, Colour colour)
{
    RibbonPoint points[POINTS];
    if (!brush_sees(brush, x, CELL_PX))
        return;
    for (int i = 0; i < POINTS; i++) {
        double y = rows.bottom - 1 + (rows.top - rows.bottom + 2) * i / (POINTS - 1);
        double sway = 2.4 * sin(y / 15 + x) + 1.2 * sin(y / 6.7 + 2 * x),
               width = width_px * (1 + sin(y / 23 + 3 * x) / 8);
        points[i] = (RibbonPoint){viewport_x(&brush->view, x + sway), viewport_y(&brush->view, y),
                                  width * brush->view.scale, colour};
    }
    canvas_ribbon(brush->canvas, points, POINTS);
}

static Box bank_of(const ContourPiece *piece)
{
    return (Box){piece->box.left + (piece->open_left ? INSET_PX : -OVERLAP_PX), fmax(piece->box.bottom, -PIT_PX),
                 piece->box.right - (piece->open_right ? INSET_PX : -OVERLAP_PX), piece->box.top};
}

static Colour root_colour(const Brush *brush, double x, const Colour colours[2])
{
    Colour sides[2];
    for (int i = 0; i < 2; i++)
        sides[i] = colour_mix(colours[i] | 0xFF,
                              art_sprite(brush->art, i ? brush->next_biome : brush->biome, SPRITE_SOIL)->colour, 0.52);
    return colour_mix(sides[0], sides[1], brush_fade(brush, x)) | 0xFF;
}

static void draw_bank(const Brush *brush, const ContourPiece *piece, const Colour colours[2])
{
    Box bank = bank_of(piece), earth = bank;
    earth.bottom -= OVERLAP_PX;
    brush_within(brush, SPRITE_SOIL, 190, -30, earth);
    brush_wash(brush, earth, colours);
}

static void draw_roots(const Brush *brush, const ContourPiece *piece, const Colour colours[2])
{
    Box bank = bank_of(piece);
    double first = floor(bank.left / ROOT_GAP_PX);
    for (int i = 0; (first + i) * ROOT_GAP_PX < bank.right; i++) {
        Rng rng = brush_rng(first + i, 0, PIECE_BACK);
        double x = (first + i + rng_between(&rng, 0, 0.7)) * ROOT_GAP_PX;
        if (x > bank.left && x < bank.right)
            draw_root(brush, x, bank, ROOT_PX * rng_between(&rng, 0.5, 1.3), root_colour(brush, x, colours));
    }
    if (piece->open_left)
        draw_root(brush, bank.left, bank, SIDE_PX, root_colour(brush, bank.left, colours));
    if (piece->open_right)
        draw_root(brush, bank.right, bank, SIDE_PX, root_colour(brush, bank.right, colours));
}

static void draw_shade(const Brush *brush, const ContourPiece *underside)
{
    Box bank = bank_of(underside);
    brush_shade(brush,
                (Box){fmax(bank.left, underside->box.left), bank.bottom - CELL_PX,
                      fmin(bank.right, underside->box.right), bank.bottom},
                0.5, 0);
}

void support_draw(const Brush *brush, const Contour *contour, const Colour supports[2])
{
    const ContourPiece *end = contour->pieces + (supports[0] || supports[1] ? contour->piece_count : 0);
    double veiled = brush->art->high_contrast ? 0.75 : 0;
    Colour colours[2] = {colour_mix(supports[0], VEIL, veiled), colour_mix(supports[1], VEIL, veiled)};
    for (const ContourPiece *piece = contour->pieces; piece < end; piece++)
        if (piece->kind == PIECE_BACK)
            draw_bank(brush, piece, colours);
    for (const ContourPiece *piece = contour->pieces; piece < end; piece++)
        if (piece->kind == PIECE_BACK)
            draw_roots(brush, piece, colours);
    for (const ContourPiece *piece = contour->pieces; piece < end; piece++)
        if (piece->kind == PIECE_UNDERSIDE)
            draw_shade(brush, piece);
}
