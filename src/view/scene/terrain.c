#include "terrain.h"

#include <math.h>

#include "skyline.h"

enum { PLANT_GAP_PX = 43, BURIED_GAP_PX = 150, BURIED_ROW_PX = 58 };
enum { DEPTH_FROM_PX = -44, DEPTH_TO_PX = -116, PIT_FROM_PX = 0, PIT_TO_PX = -84 };
/* Soil stops this far short of the surface, and climbs a slope in steps of this height. The turf hides both. */
enum { SOIL_STEP_PX = 4 };
enum { RNG_PLANT, RNG_BURIED };

/* A strip stops short of an outer corner, which has a picture of its own. */
static Box strip_of(const ContourPiece *piece)
{
    return (Box){piece->box.left + (piece->open_left ? 3 : 0), -INFINITY,
                 piece->box.right - (piece->open_right ? 3 : 0), INFINITY};
}

static void draw_ends(const Brush *brush, const ContourPiece *piece, int pair, double y)
{
    if (piece->open_left)
        brush_sprite(brush, pair, piece->box.left, y, COLOUR_WHITE);
    if (piece->open_right)
        brush_sprite(brush, pair + 1, piece->box.right, y, COLOUR_WHITE);
}

static void fill_soil(const Brush *brush, double left, double bottom, double right, double top)
{
    brush_within(brush, SPRITE_SOIL, 0, -72, (Box){left, bottom, right, top});
}

static void draw_soil(const Brush *brush, const ContourPiece *piece)
{
    fill_soil(brush, piece->box.left, piece->box.bottom, piece->box.right, piece->box.top - SOIL_STEP_PX);
}

static void draw_joint(const Brush *brush, const ContourPiece *piece)
{
    fill_soil(brush, piece->box.left, piece->box.top - SOIL_STEP_PX, piece->box.right, piece->box.top);
}

static void draw_wedge(const Brush *brush, const ContourPiece *piece)
{
    Box box = piece->box;
    if (!piece->grade)
        return;
    if (isinf(box.bottom))
        fill_soil(brush, box.left, box.bottom, box.right, -CELL_PX - SOIL_STEP_PX);
    for (int depth = SOIL_STEP_PX; depth <= CELL_PX; depth += SOIL_STEP_PX) {
        double length = (depth - SOIL_STEP_PX / 2.0) / fabs(piece->grade), y = box.top - depth;
        fill_soil(brush, piece->grade > 0 ? box.right - length : box.left, y - SOIL_STEP_PX,
                  piece->grade > 0 ? box.right : box.left + length, y);
    }
}

/* The low kinds are the likeliest, and there are bare patches. */
static void draw_plants(const Brush *brush, const ContourPiece *piece)
{
    static const int kinds[] = {0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 4};
    double first = floor(piece->box.left / PLANT_GAP_PX);
    for (int i = 0; (first + i) * PLANT_GAP_PX < piece->box.right; i++) {
        Rng rng = brush_rng(first + i, piece->box.top, RNG_PLANT);
        double x = (first + i + rng_between(&rng, 0, 0.9)) * PLANT_GAP_PX;
        int roll = rng_below(&rng, COUNT_OF(kinds) * 3 / 2);
        if (roll >= COUNT_OF(kinds) || x <= piece->box.left + (piece->left.joined ? 0 : 14) ||
            x >= piece->box.right - (piece->right.joined ? 0 : 14) || !brush_sees(brush, x, CELL_PX))
            continue;
        double grade = (skyline_height(piece, x + 1) - skyline_height(piece, x - 1)) / 2;
        brush_leaning(brush, SPRITE_PLANT + kinds[roll], x, skyline_height(piece, x) - 1, grade, COLOUR_WHITE);
    }
}

static void draw_wall(const Brush *brush, const ContourPiece *piece)
{
    Box area = {-INFINITY, piece->box.bottom, INFINITY, piece->box.top - (piece->under_slope ? 14 : 4)};
    brush_within(brush, SPRITE_WALL + (piece->kind == PIECE_RIGHT_WALL), piece->box.left, piece->box.left, area);
}

static void draw_underside(const Brush *brush, const ContourPiece *piece)
{
    brush_within(brush, SPRITE_UNDERSIDE, 0, piece->box.bottom, strip_of(piece));
    draw_ends(brush, piece, SPRITE_CORNER, piece->box.bottom);
}

/* The pattern is fixed to the world's x, so it runs on unbroken from one top to the next. */
static void draw_turf(const Brush *brush, const ContourPiece *piece)
{
    Box strip = strip_of(piece);
    for (double x = strip.left; x < fmin(strip.right, brush->bounds.right);) {
        double next = fmin(skyline_step(piece, x), strip.right), y = skyline_height(piece, x);
        brush_strip(brush, SPRITE_TOP, 0, y, (skyline_height(piece, next) - y) / (next - x),
                    (Box){x, -INFINITY, next, INFINITY});
        x = next;
    }
}

static void draw_turf_ends(const Brush *brush, const ContourPiece *piece)
{
    Box box = piece->box;
    if (!piece->left.joined)
        brush_leaning(brush, piece->open_left ? SPRITE_TOP_END : SPRITE_NOOK, box.left, skyline_height(piece, box.left),
                      piece->grade, COLOUR_WHITE);
    if (!piece->right.joined)
        brush_leaning(brush, (piece->open_right ? SPRITE_TOP_END : SPRITE_NOOK) + 1, box.right,
                      skyline_height(piece, box.right), piece->grade, COLOUR_WHITE);
}

static void draw_ledge(const Brush *brush, const ContourPiece *piece)
{
    brush_within(brush, SPRITE_LEDGE, piece->box.top, piece->box.top, strip_of(piece));
    draw_ends(brush, piece, SPRITE_LEDGE_END, piece->box.top);
}

static void draw_buried(const Brush *brush, const Contour *contour)
{
    Box bounds = brush->bounds;
    double left = floor(bounds.left / BURIED_GAP_PX) - 1, bottom = floor(bounds.bottom / BURIED_ROW_PX) - 1;
    for (int column = 0; (left + column) * BURIED_GAP_PX < bounds.right + 20; column++) {
        for (int row = 0; (bottom + row) * BURIED_ROW_PX < bounds.top; row++) {
            Rng rng = brush_rng(left + column, bottom + row, RNG_BURIED);
            double x = (left + column + rng_between(&rng, 0, 0.8)) * BURIED_GAP_PX;
            double y = (bottom + row + rng_between(&rng, 0, 0.6)) * BURIED_ROW_PX;
            int roll = rng_below(&rng, BURIED_KINDS * 2);
            if (roll < BURIED_KINDS && contour_solid(contour, (Box){x - 24, y - 16, x + 24, y + 32}))
                brush_sprite(brush, SPRITE_BURIED + roll, x, y, COLOUR_WHITE);
        }
    }
}

typedef void DrawRun(const Brush *brush, const ContourPiece *piece);

static void draw_pieces(const Brush *brush, const Contour *contour, PieceKind kind, DrawRun *draw)
{
    for (int i = 0; i < contour->piece_count; i++)
        if (contour->pieces[i].kind == kind)
            draw(brush, &contour->pieces[i]);
}

static void draw_pit(const Brush *brush, const ContourPiece *piece)
{
    brush_shade(brush, (Box){piece->box.left, PIT_TO_PX, piece->box.right, PIT_FROM_PX}, 0, 1);
    brush_shade(brush, (Box){piece->box.left, -INFINITY, piece->box.right, PIT_TO_PX}, 1, 1);
}

Box terrain_reach(Box bounds)
{
    return (Box){bounds.left - TERRAIN_MARGIN_PX, bounds.bottom - TERRAIN_MARGIN_PX, bounds.right + TERRAIN_MARGIN_PX,
                 bounds.top + TERRAIN_MARGIN_PX};
}

void terrain_draw_behind(const Brush *brush, const Contour *contour)
{
    draw_pieces(brush, contour, PIECE_PIT, draw_pit);
    draw_pieces(brush, contour, PIECE_TOP, draw_plants);
}

void terrain_draw(const Brush *brush, const Contour *contour)
{
    draw_pieces(brush, contour, PIECE_SOIL, draw_soil);
    draw_pieces(brush, contour, PIECE_JOINT, draw_joint);
    draw_pieces(brush, contour, PIECE_TOP, draw_wedge);
    draw_buried(brush, contour);
    draw_pieces(brush, contour, PIECE_LEDGE, draw_ledge);
    draw_pieces(brush, contour, PIECE_LEFT_WALL, draw_wall);
    draw_pieces(brush, contour, PIECE_RIGHT_WALL, draw_wall);
    draw_pieces(brush, contour, PIECE_UNDERSIDE, draw_underside);
    draw_pieces(brush, contour, PIECE_TOP, draw_turf);
    draw_pieces(brush, contour, PIECE_TOP, draw_turf_ends);
}

void terrain_draw_depths(const Brush *brush)
{
    brush_shade(brush, (Box){-INFINITY, DEPTH_TO_PX, INFINITY, DEPTH_FROM_PX}, 0, 0.5);
    brush_shade(brush, (Box){-INFINITY, -INFINITY, INFINITY, DEPTH_TO_PX}, 0.5, 0.5);
}
