/* Protractor (Yang Li, CHI 2010): a shape is its evenly spaced points taken as one unit vector, and two shapes are as
 * alike as the cosine between them, at the rotation that makes that largest. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "path.h"

enum { OPENING_POINT = SHAPE_POINTS / 8 };

/* False for a path of no length. */
static bool normalise(Path path, StrokePoint out[SHAPE_POINTS])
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
    if (!templates->count || !normalise(stroke_path(stroke), shape))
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

static bool read_shape(Span line, Place place, StrokePoint out[SHAPE_POINTS], Diag *diag)
{
    Stroke stroke = {.count = 0};
    StrokeReader reader = stroke_reader(line, place);
    /* The file does not say how large its pixels are. It does not matter, so they are taken to be fine ones. */
    const double px_per_mm = 4;
    for (StrokePoint point; stroke_read(&reader, &point, diag);) {
        point = (StrokePoint){point.x / px_per_mm, point.y / px_per_mm};
        if (stroke.count)
            stroke_add(&stroke, point);
        else
            stroke_begin(&stroke, NULL, false, point);
    }
    if (reader.failed)
        return false;
    if (normalise(stroke_path(&stroke), out))
        return true;
    diag_error(diag, place, "this shape has no length; give it at least two different points");
    return false;
}

static void read_template(Span line, Place place, Templates *out, Diag *diag)
{
    Span text = span_trim(line);
    const char *tab = memchr(text.start, '\t', span_size(text));
    Span name = span_trim((Span){text.start, tab ? tab : text.start});
    if (span_size(name) > 2 && *name.start == '"' && name.end[-1] == '"')
        name = (Span){name.start + 1, name.end - 1};
    Template shape = {.line = place.line};
    if (!tab) {
        diag_error(diag, place, "a shape needs a name, a tab and then its points");
    } else if (span_size(name) >= sizeof shape.name) {
        diag_error(diag, place, "the name '%s' is too long: the limit is %d bytes", text_excerpt(name).text,
                   SHAPE_NAME_SIZE - 1);
    } else if (read_shape(line, place, shape.points, diag)) {
        memcpy(shape.name, name.start, span_size(name));
        *MEM_PUSH(out->items, out->count) = shape;
    }
}

bool templates_parse(const char *file, const char *text, Templates *out, Diag *diag)
{
    int errors = diag->errors;
    Templates templates = {0};
    Place place = {file, 1, 1};
    for (Span rest = span_of(text), line; span_next_line(&rest, &line); place.line++) {
        Span content = span_trim(line);
        if (content.start == content.end || *content.start == ';' || *content.start == '#')
            continue;
        if (templates.count == TEMPLATES_MAX) {
            diag_error(diag, place, "too many shapes: the limit is %d", TEMPLATES_MAX);
            break;
        }
        read_template(line, place, &templates, diag);
    }
    if (diag->errors == errors && !templates.count)
        diag_error(diag, WHOLE_FILE(file), "there is no shape here; each line is a name, a tab and x,y,t x,y,t ...");
    if (diag->errors > errors)
        templates_free(&templates);
    else
        *out = templates;
    return diag->errors == errors;
}

bool templates_load(const char *path, Templates *out, Diag *diag)
{
    char *text = text_read(path, TEMPLATES_MAX_BYTES, diag);
    bool loaded = text && templates_parse(path, text, out, diag);
    free(text);
    return loaded;
}

void templates_free(Templates *templates)
{
    free(templates->items);
    *templates = (Templates){0};
}
