/* Protractor (Yang Li, CHI 2010): a shape is its evenly spaced points taken as one unit vector, and two shapes are as
 * alike as the cosine between them, at the rotation that makes that largest. */
#include <math.h>

#include "path.h"

enum { OPENING_POINT = SHAPE_POINTS / 8 };

bool path_normalise(Path path, StrokePoint out[SHAPE_POINTS])
{
    if (path_length(path) <= 0)
        return false;
    path_resample(path, out, SHAPE_POINTS);
    double x = 0, y = 0, squares = 0;
    for (int i = 0; i < SHAPE_POINTS; i++) {
        x += out[i].x / SHAPE_POINTS;
        y += out[i].y / SHAPE_POINTS;
    }
    for (int i = 0; i < SHAPE_POINTS; i++) {
        out[i] = (StrokePoint){out[i].x - x, out[i].y - y};
        squares += out[i].x * out[i].x + out[i].y * out[i].y;
    }
    if (squares <= 0)
        return false;
    for (int i = 0; i < SHAPE_POINTS; i++)
        out[i] = (StrokePoint){out[i].x / sqrt(squares), out[i].y / sqrt(squares)};
    return true;
}

/* Brackets and braces are much like each other turned over, so between close scores the more upright shape wins. */
static const double half_turn_handicap = 0.05;

typedef struct Fit {
    double score, rank;
} Fit;

static Fit fit(const StrokePoint *a, const StrokePoint *b, double max_turn)
{
    double along = 0, across = 0;
    for (int i = 0; i < SHAPE_POINTS; i++) {
        along += a[i].x * b[i].x + a[i].y * b[i].y;
        across += a[i].x * b[i].y - a[i].y * b[i].x;
    }
    double turn = fmin(atan2(fabs(across), along), max_turn);
    double score = fmax(0, along * cos(turn) + fabs(across) * sin(turn));
    return (Fit){score, score - half_turn_handicap * (1 - cos(turn)) / 2};
}

Match stroke_match(const Stroke *stroke, const Templates *templates, double max_turn_degrees)
{
    StrokePoint shape[SHAPE_POINTS];
    Match best = {0};
    if (!templates->count || !path_normalise(stroke_path(stroke), shape))
        return best;
    double best_rank = -INFINITY;
    for (int i = 0; i < templates->count; i++) {
        Fit found = fit(shape, templates->items[i].points, RADIANS(max_turn_degrees));
        if (found.rank > best_rank) {
            best = (Match){templates->items[i].name, found.score};
            best_rank = found.rank;
        }
    }
    return best;
}

static double heading(StrokePoint from, StrokePoint to)
{
    return atan2(to.y - from.y, to.x - from.x);
}

bool templates_open_like(const Templates *templates, Path path, double max_turn_degrees)
{
    for (int i = 0; i < templates->count; i++) {
        const StrokePoint *shape = templates->items[i].points;
        double turn = heading(path.points[0], path.points[path.count - 1]) - heading(shape[0], shape[OPENING_POINT]);
        if (cos(turn) >= cos(RADIANS(max_turn_degrees)))
            return true;
    }
    return false;
}
