/* Reads templates from lines of text. */
#include <stdlib.h>
#include <string.h>

#include "path.h"

static bool read_shape(Span line, Place place, StrokePoint out[SHAPE_POINTS], Diag *diag)
{
    Stroke stroke = {.count = 0};
    StrokeReader reader = stroke_reader(line, place);
    /* The file gives no size of pixel. Matching ignores size, so any that keeps the detail will do. */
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
    if (path_normalise(stroke_path(&stroke), out))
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
