/* Strokes as lines of text. */
#include <math.h>
#include <string.h>

#include "path.h"
#include "scurry/number.h"

static const double max_px = 1e9, max_ms = 1e15;

/* Takes the next of "x,y,t" off `word`. */
static bool take_number(Span *word, bool last, double *value)
{
    const char *comma = memchr(word->start, ',', span_size(*word));
    if (last == (comma != NULL))
        return false;
    Span number = {word->start, comma ? comma : word->end};
    word->start = comma ? comma + 1 : word->end;
    return number_parse(number, value) == NUMBER_OK;
}

static bool parse_point(Span word, StrokePoint *point)
{
    return take_number(&word, false, &point->x) && take_number(&word, false, &point->y) &&
           take_number(&word, true, &point->time_ms);
}

/* The last field. A tab at the very end opens an empty one after a label, and is mere padding after points. */
static Span points_field(Span line)
{
    Span field = line, last_word = span_trim(line);
    for (const char *at = last_word.start; at < last_word.end; at++)
        if (*at == '\t')
            field.start = at + 1;
    bool labels_alone =
        memchr(last_word.end, '\t', (size_t)(line.end - last_word.end)) && !memchr(field.start, ',', span_size(field));
    return labels_alone ? (Span){line.end, line.end} : field;
}

StrokeReader stroke_reader(Span line, Place place)
{
    return (StrokeReader){.line = line.start, .rest = points_field(line), .place = place, .time_ms = -INFINITY};
}

static const char *mistake_in(const StrokeReader *reader, Span word, StrokePoint *point)
{
    if (!parse_point(word, point))
        return "is not a point; write x,y,t in pixels and milliseconds, such as 120,80.5,16";
    if (fabs(point->x) > max_px || fabs(point->y) > max_px || fabs(point->time_ms) > max_ms)
        return "is out of range: the limits are 1e9 pixels and 1e15 milliseconds, either way";
    if (point->time_ms < reader->time_ms)
        return "is earlier than the point before it; times must not go back";
    return NULL;
}

bool stroke_read(StrokeReader *reader, StrokePoint *point, Diag *diag)
{
    Span word;
    /* Spreadsheets put quotes around a field that holds commas. */
    if (reader->failed || !span_next_word(&reader->rest, "\"", &word))
        return false;
    const char *mistake = mistake_in(reader, word, point);
    if (mistake) {
        reader->place.column = text_column(reader->line, word.start);
        diag_error(diag, reader->place, "'%s' %s", text_excerpt(word).text, mistake);
        reader->failed = true;
        return false;
    }
    reader->time_ms = point->time_ms;
    return true;
}

void stroke_write_shape(const Stroke *stroke, double px_per_mm, Buffer *lines)
{
    const struct SwipeTuning *swipe = &stroke->tuning->swipe;
    if (stroke->reach_mm < swipe->lift_mm || path_is_straight(stroke_path(stroke), swipe))
        return;
    buffer_format(lines, "shape");
    for (int i = 0; i < stroke->count; i++) {
        StrokePoint point = stroke->points[i];
        buffer_format(lines, "%c%s,%s,%s", i ? ' ' : '\t', number_text(point.x * px_per_mm, 1).text,
                      number_text(point.y * px_per_mm, 1).text,
                      number_text(point.time_ms - stroke->points[0].time_ms, 0).text);
    }
    buffer_format(lines, "\n");
}
