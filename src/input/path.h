/* The geometry behind the recognizer. A path is a stroke's points, at least one. */
#ifndef SCURRY_INPUT_PATH_H
#define SCURRY_INPUT_PATH_H

#include "scurry/gesture.h"

#define RADIANS(degrees) ((degrees)*M_PI / 180)

typedef struct Path {
    const StrokePoint *points;
    int count;
} Path;

double point_distance(StrokePoint a, StrokePoint b);

/* Twice the signed area of the triangle. */
double point_cross(StrokePoint origin, StrokePoint a, StrokePoint b);

/* From the first point to the last. */
double path_chord(Path path);
double path_length(Path path);

/* The chord over the length; 0 for a path of no length. */
double path_straightness(Path path);

/* Of the arc that encloses as much area with the same chord. Infinite for a straight line. */
double path_radius(Path path);

/* `count` points, at least two, evenly spaced along it. */
Path path_resample(Path path, StrokePoint *out, int count);

/* Both ends, and between them only points that are `step` from the last one kept. `out` may be the path's own. */
Path path_thin(Path path, double step, StrokePoint *out);

/* circle.c */
bool path_is_circle(Path path, const struct CircleTuning *tuning);

/* templates.c: the path as the points of a Template. False if it has no length. */
bool path_normalise(Path path, StrokePoint out[SHAPE_POINTS]);

/* templates.c: whether an unfinished stroke starts in the direction that one of the templates does. */
bool templates_open_like(const Templates *templates, Path path, double max_turn_degrees);

/* stroke.c: whether a finished stroke is straight enough for a swipe. */
bool path_is_straight(Path path, const struct SwipeTuning *tuning);

/* stroke.c: adds a point without judging the stroke. */
void stroke_add(Stroke *stroke, StrokePoint point);

static inline Path stroke_path(const Stroke *stroke)
{
    return (Path){stroke->points, stroke->count};
}

#endif
