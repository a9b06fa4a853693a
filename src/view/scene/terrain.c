#include "terrain.h"

#include <math.h>

enum { PLANT_GAP_PX = 43, BURIED_GAP_PX = 150, BURIED_ROW_PX = 58 };
enum { DEPTH_FROM_PX = -44, DEPTH_TO_PX = -116, PIT_FROM_PX = 0, PIT_TO_PX = -84 };
enum { DICE_PLANT, DICE_BURIED };

/* A strip stops short of an outer corner, which has a picture of its own. */
static Box strip_of(const ContourRun *run)
{
    return (Box){run->box.left + (run->open_left ? 3 : 0), -INFINITY, run->box.right - (run->open_right ? 3 : 0),
                 INFINITY};
}

static void draw_ends(const Brush *brush, const ContourRun *run, int pair, double y)
{
    if (run->open_left)
        brush_sprite(brush, pair, run->box.left, y, COLOUR_WHITE);
    if (run->open_right)
        brush_sprite(brush, pair + 1, run->box.right, y, COLOUR_WHITE);
}

static void draw_soil(const Brush *brush, const ContourRun *run)
{
    brush_within(brush, SPRITE_SOIL, 0, -72, run->box);
}

/* The low kinds are the likeliest, and there are bare patches. */
static void draw_plants(const Brush *brush, const ContourRun *run)
{
    static const int kinds[] = {0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 4};
    double first = floor(run->box.left / PLANT_GAP_PX);
    for (int i = 0; (first + i) * PLANT_GAP_PX < run->box.right; i++) {
        Rng rng = brush_rng(first + i, run->box.top, DICE_PLANT);
        double x = (first + i + rng_between(&rng, 0, 0.9)) * PLANT_GAP_PX;
        int roll = rng_below(&rng, COUNT_OF(kinds) * 3 / 2);
        if (roll < COUNT_OF(kinds) && x > run->box.left + 14 && x < run->box.right - 14)
            brush_sprite(brush, SPRITE_PLANT + kinds[roll], x, run->box.top - 1, COLOUR_WHITE);
    }
}

static void draw_wall(const Brush *brush, const ContourRun *run)
{
    Box area = {-INFINITY, run->box.bottom, INFINITY, run->box.top - 4};
    brush_within(brush, SPRITE_WALL + (run->kind == RUN_RIGHT_WALL), run->box.left, run->box.left, area);
}

static void draw_underside(const Brush *brush, const ContourRun *run)
{
    brush_within(brush, SPRITE_UNDERSIDE, 0, run->box.bottom, strip_of(run));
    draw_ends(brush, run, SPRITE_CORNER, run->box.bottom);
}

static void draw_top(const Brush *brush, const ContourRun *run)
{
    brush_within(brush, SPRITE_TOP, run->box.top * 3, run->box.top, strip_of(run));
    brush_sprite(brush, run->open_left ? SPRITE_TOP_END : SPRITE_NOOK, run->box.left, run->box.top, COLOUR_WHITE);
    brush_sprite(brush, (run->open_right ? SPRITE_TOP_END : SPRITE_NOOK) + 1, run->box.right, run->box.top,
                 COLOUR_WHITE);
}

static void draw_ledge(const Brush *brush, const ContourRun *run)
{
    brush_within(brush, SPRITE_LEDGE, run->box.top, run->box.top, strip_of(run));
    draw_ends(brush, run, SPRITE_LEDGE_END, run->box.top);
}

static void draw_buried(const Brush *brush, const Contour *contour)
{
    Box bounds = brush->bounds;
    double left = floor(bounds.left / BURIED_GAP_PX) - 1, bottom = floor(bounds.bottom / BURIED_ROW_PX) - 1;
    for (int column = 0; (left + column) * BURIED_GAP_PX < bounds.right + 20; column++) {
        for (int row = 0; (bottom + row) * BURIED_ROW_PX < bounds.top; row++) {
            Rng rng = brush_rng(left + column, bottom + row, DICE_BURIED);
            double x = (left + column + rng_between(&rng, 0, 0.8)) * BURIED_GAP_PX;
            double y = (bottom + row + rng_between(&rng, 0, 0.6)) * BURIED_ROW_PX;
            int roll = rng_below(&rng, BURIED_KINDS * 2);
            if (roll < BURIED_KINDS && contour_solid(contour, (Box){x - 24, y - 16, x + 24, y + 32}))
                brush_sprite(brush, SPRITE_BURIED + roll, x, y, COLOUR_WHITE);
        }
    }
}

typedef void DrawRun(const Brush *brush, const ContourRun *run);

static void draw_runs(const Brush *brush, const Contour *contour, RunKind kind, DrawRun *draw)
{
    for (int i = 0; i < contour->run_count; i++)
        if (contour->runs[i].kind == kind)
            draw(brush, &contour->runs[i]);
}

static void draw_pit(const Brush *brush, const ContourRun *run)
{
    brush_shade(brush, (Box){run->box.left, PIT_TO_PX, run->box.right, PIT_FROM_PX}, 0, 1);
    brush_shade(brush, (Box){run->box.left, -INFINITY, run->box.right, PIT_TO_PX}, 1, 1);
}

Box terrain_reach(Box bounds)
{
    return (Box){bounds.left - TERRAIN_MARGIN_PX, bounds.bottom - TERRAIN_MARGIN_PX, bounds.right + TERRAIN_MARGIN_PX,
                 bounds.top + TERRAIN_MARGIN_PX};
}

void terrain_draw_behind(const Brush *brush, const Contour *contour)
{
    draw_runs(brush, contour, RUN_PIT, draw_pit);
    draw_runs(brush, contour, RUN_TOP, draw_plants);
}

void terrain_draw(const Brush *brush, const Contour *contour)
{
    draw_runs(brush, contour, RUN_SOIL, draw_soil);
    draw_buried(brush, contour);
    draw_runs(brush, contour, RUN_LEDGE, draw_ledge);
    draw_runs(brush, contour, RUN_LEFT_WALL, draw_wall);
    draw_runs(brush, contour, RUN_RIGHT_WALL, draw_wall);
    draw_runs(brush, contour, RUN_UNDERSIDE, draw_underside);
    draw_runs(brush, contour, RUN_TOP, draw_top);
}

void terrain_draw_depths(const Brush *brush)
{
    brush_shade(brush, (Box){-INFINITY, DEPTH_TO_PX, INFINITY, DEPTH_FROM_PX}, 0, 0.5);
    brush_shade(brush, (Box){-INFINITY, -INFINITY, INFINITY, DEPTH_TO_PX}, 0.5, 0.5);
}
