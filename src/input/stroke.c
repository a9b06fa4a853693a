/* The recognizer: when a stroke becomes a swipe, and what it is once it ends. */
#include <math.h>

#include "path.h"

const char *const gesture_names[GESTURE_COUNT] = {"none", "up", "down", "left", "right", "tap", "circle", "shape"};

enum { LIFT_POINTS = 8 }; /* straightness is judged on this few, so that a shaky hand can still swipe */

static const double first_spacing_mm = 0.4;

/* A stroke this bent slows the clock. One that has swiped must bend much more: swipes often end in a hook. */
static const double curved_straightness = 0.97, curved_after_swipe = 0.75;

void stroke_begin(Stroke *stroke, const GestureTuning *tuning, bool careful, StrokePoint point)
{
    *stroke =
        (Stroke){.tuning = tuning, .careful = careful, .points = {point}, .count = 1, .spacing_mm = first_spacing_mm};
}

void stroke_add(Stroke *stroke, StrokePoint point)
{
    StrokePoint *points = stroke->points;
    point.time_ms = fmax(point.time_ms, points[stroke->count - 1].time_ms);
    if (stroke->count > 1 && point_distance(points[stroke->count - 2], points[stroke->count - 1]) < stroke->spacing_mm)
        stroke->count--;
    while (stroke->count == STROKE_MAX_POINTS) {
        stroke->spacing_mm *= 1.5;
        stroke->count = path_thin(stroke_path(stroke), stroke->spacing_mm, points).count;
    }
    points[stroke->count++] = point;
    stroke->reach_mm = fmax(stroke->reach_mm, point_distance(points[0], point));
}

static Gesture direction(Path path)
{
    double x = path.points[path.count - 1].x - path.points[0].x, y = path.points[path.count - 1].y - path.points[0].y;
    if (fabs(x) > fabs(y))
        return x > 0 ? GESTURE_RIGHT : GESTURE_LEFT;
    return y > 0 ? GESTURE_DOWN : GESTURE_UP;
}

static bool is_surely_swipe(Path path, const struct SwipeTuning *tuning)
{
    double chord = path_chord(path), straightness = path_straightness(path);
    if (path.count == 2)
        return chord >= tuning->leap_mm;
    return (chord >= tuning->short_mm && straightness >= tuning->short_straightness) ||
           (chord >= tuning->long_mm && straightness >= tuning->long_straightness &&
            path_radius(path) >= tuning->long_radius_mm);
}

static bool swipes_carefully(Stroke *stroke)
{
    const GestureTuning *tuning = stroke->tuning;
    StrokePoint steps[STROKE_MAX_POINTS];
    Path path = path_thin(stroke_path(stroke), tuning->swipe.step_mm, steps);
    bool may_be_shape = templates_open_like(&tuning->shapes, path, tuning->special.max_turn_degrees);
    if (!stroke->swiped && !may_be_shape && is_surely_swipe(path, &tuning->swipe))
        return true;
    stroke->curved |= stroke->reach_mm >= tuning->swipe.lift_mm &&
                      path_straightness(path) < (stroke->swiped ? curved_after_swipe : curved_straightness);
    return false;
}

Gesture stroke_move(Stroke *stroke, StrokePoint point)
{
    stroke_add(stroke, point);
    Path path = stroke_path(stroke);
    if (stroke->careful ? !swipes_carefully(stroke)
                        : stroke->swiped || path_chord(path) < stroke->tuning->swipe.eager_mm)
        return GESTURE_NONE;
    stroke->curved = false;
    stroke->swiped = direction(path);
    return stroke->swiped;
}

bool path_is_straight(Path path, const struct SwipeTuning *tuning)
{
    StrokePoint few[LIFT_POINTS];
    return path_straightness(path_resample(path, few, LIFT_POINTS)) >= tuning->lift_straightness;
}

Gesture stroke_end(const Stroke *stroke)
{
    const GestureTuning *tuning = stroke->tuning;
    Path path = stroke_path(stroke);
    if (!stroke->swiped && stroke->reach_mm < tuning->tap.slop_mm)
        return GESTURE_TAP;
    if (path_chord(path) >= tuning->swipe.lift_mm && path_is_straight(path, &tuning->swipe))
        return stroke->swiped ? GESTURE_NONE : direction(path);
    if (!stroke->careful)
        return GESTURE_NONE;
    if (tuning->special.circle_too && path_is_circle(path, &tuning->circle))
        return GESTURE_CIRCLE;
    Match match = stroke_match(stroke, &tuning->shapes, tuning->special.max_turn_degrees);
    return match.score >= tuning->special.min_score ? GESTURE_SHAPE : GESTURE_NONE;
}
