/* What a stroke of a finger or the mouse means. The recognizer is fed point by point, so that a swipe fires while the
 * finger is still down. Points are millimetres (y down) and milliseconds. res/input.ini explains each threshold. */
#ifndef SCURRY_GESTURE_H
#define SCURRY_GESTURE_H

#include "scurry/text.h"

enum {
    STROKE_MAX_POINTS = 256, /* a longer stroke is thinned out evenly */
    STROKE_MAX_LINE_BYTES = 32 << 20,
    SHAPE_POINTS = 48,
    ANY_TURN_DEGREES = 180,
    SHAPE_NAME_SIZE = 64,
    SHAPE_PATH_SIZE = 256,
    TEMPLATES_MAX = 4096,
    TEMPLATES_MAX_BYTES = 32 << 20,
};

#define MM_PER_INCH 25.4

typedef enum Gesture {
    GESTURE_NONE,
    GESTURE_UP,
    GESTURE_DOWN,
    GESTURE_LEFT,
    GESTURE_RIGHT,
    GESTURE_TAP,
    GESTURE_CIRCLE,
    GESTURE_SHAPE, /* the author's own */
    GESTURE_COUNT
} Gesture;

extern const char *const gesture_names[GESTURE_COUNT];

typedef struct StrokePoint {
    double x, y, time_ms;
} StrokePoint;

/* Templates: drawn shapes, matched by Protractor whatever their size and place. */

typedef struct Template {
    char name[SHAPE_NAME_SIZE];
    int line;                         /* of its file */
    StrokePoint points[SHAPE_POINTS]; /* evenly spaced about the origin, and of length 1 as one long vector */
} Template;

/* Starts as {0}. */
typedef struct Templates {
    Template *items;
    int count;
} Templates;

typedef struct Match {
    const char *name; /* NULL if there is no template, or the stroke has no length */
    double score;     /* up to 1, for the very same shape */
} Match;

/* Lines of NAME<tab>points. Blank lines, and comments that start with ';' or '#', are skipped. */
bool templates_parse(const char *file, const char *text, Templates *out, Diag *diag);
bool templates_load(const char *path, Templates *out, Diag *diag);
void templates_free(Templates *templates);

/* The recognizer. */

typedef struct GestureTuning {
    struct TapTuning {
        double slop_mm;
    } tap;
    struct SwipeTuning {
        double eager_mm, short_mm, short_straightness, long_mm, long_straightness, long_radius_mm, lift_mm,
            lift_straightness, step_mm, leap_mm;
    } swipe;
    struct CircleTuning {
        double min_mm, sweep_degrees, max_corners, min_axis_ratio, rim, rim_percent;
    } circle;
    struct ShapeTuning {
        char file[SHAPE_PATH_SIZE];
        double min_score, max_turn_degrees;
        bool circle_too;
    } special;
    Templates shapes; /* from special.file; none by default */
} GestureTuning;

/* A stroke in progress. It is a plain value of fixed size, however long the finger stays down. */
typedef struct Stroke {
    const GestureTuning *tuning;
    bool careful;
    StrokePoint points[STROKE_MAX_POINTS]; /* the last one is the latest */
    int count;
    double spacing_mm; /* between the points that are kept */
    double reach_mm;   /* the furthest that it has been from its start */
    bool curved;       /* `careful`, and too bent for a swipe, so it may become the special */
    Gesture swiped;
} Stroke;

/* A `careful` stroke may turn out to be the special; any other fires a swipe as early as it can. */
void stroke_begin(Stroke *stroke, const GestureTuning *tuning, bool careful, StrokePoint point);

/* Each gives what fires at that moment. A stroke fires at most one swipe. */
Gesture stroke_move(Stroke *stroke, StrokePoint point);
Gesture stroke_end(const Stroke *stroke);

/* The nearest template, each being turned by up to `max_turn_degrees` to fit. */
Match stroke_match(const Stroke *stroke, const Templates *templates, double max_turn_degrees);

/* Strokes as text: "x,y,t x,y,t ...", after any tab-separated fields. */

typedef struct StrokeReader {
    const char *line;
    Span rest;
    Place place;
    double time_ms;
    bool failed;
} StrokeReader;

StrokeReader stroke_reader(Span line, Place place);

/* Appends the stroke as a line of templates, unless it is a tap, or straight enough for a swipe. */
void stroke_write_shape(const Stroke *stroke, double px_per_mm, Buffer *lines);

/* False at the end of the line, and at a mistake, which sets `failed`. */
bool stroke_read(StrokeReader *reader, StrokePoint *point, Diag *diag);

#endif
