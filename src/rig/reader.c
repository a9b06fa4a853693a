#include "reader.h"

#include <math.h>
#include <stdlib.h>

#include "json_pool.h"
#include "scurry/number.h"

json_t *reader_open(Reader *reader, const char *text)
{
    json_error_t error;
    json_pool_open();
    json_t *root = json_loads(text, JSON_DECODE_INT_AS_REAL, &error);
    if (json_is_object(root))
        return root;
    reader_close();
    if (root) {
        reader_error(reader, "this is not a DragonBones file, which is one JSON object");
        return NULL;
    }
    bool cut = !text[error.position > 0 ? error.position : 0];
    reader->failed = true;
    diag_error(reader->diag, (Place){reader->file, error.line, error.column > 0 ? error.column : 1},
               "%s (%s); export it again", cut ? "the JSON is cut short" : "this is not valid JSON",
               QUOTED(error.text));
    return NULL;
}

void reader_close(void)
{
    json_pool_close();
}

void reader_enter(Reader *reader, const char *kind, const char *name)
{
    snprintf(reader->subject, sizeof reader->subject, "%s '%s': ", kind, QUOTED(name));
}

PRINTF_LIKE(3, 0) static void report(Reader *reader, Severity severity, const char *format, va_list arguments)
{
    char *message = mem_vformat(format, arguments);
    (severity == SEVERITY_ERROR ? diag_error : diag_warning)(reader->diag, WHOLE_FILE(reader->file), "%s%s",
                                                             reader->subject, message);
    free(message);
}

void reader_error(Reader *reader, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(reader, SEVERITY_ERROR, format, arguments);
    va_end(arguments);
    reader->failed = true;
}

void reader_warning(Reader *reader, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(reader, SEVERITY_WARNING, format, arguments);
    va_end(arguments);
}

static json_t *member(Reader *reader, json_t *object, const char *key, json_type type, const char *what)
{
    json_t *value = json_object_get(object, key);
    if (!value || json_is_null(value))
        return NULL;
    if (json_typeof(value) == type)
        return value;
    reader_error(reader, "\"%s\" must be %s", key, what);
    return NULL;
}

double read_within(Reader *reader, json_t *object, const char *key, double fallback, double min, double max)
{
    json_t *value = json_object_get(object, key);
    const char *text = json_string_value(value); /* some exporters quote numbers, and write "NaN" for none */
    double number = fallback;
    if (text && (text_is(text, "NaN") || number_parse(span_of(text), &number) == NUMBER_OK))
        value = text_is(text, "NaN") ? NULL : value;
    else if ((value = member(reader, object, key, JSON_REAL, "a number")))
        number = json_real_value(value);
    if (!value || (number >= min && number <= max))
        return number;
    reader_error(reader, "\"%s\" must be %s to %s", key, number_text(min, 3).text, number_text(max, 3).text);
    return fallback;
}

double read_number(Reader *reader, json_t *object, const char *key, double fallback)
{
    return read_within(reader, object, key, fallback, -READER_MAX_NUMBER, READER_MAX_NUMBER);
}

bool read_switch(Reader *reader, json_t *object, const char *key, bool fallback)
{
    json_t *value = json_object_get(object, key);
    const char *text = json_string_value(value);
    if (json_is_boolean(value))
        return json_is_true(value);
    if (text && (text_is(text, "true") || text_is(text, "false")))
        return text_is(text, "true");
    return read_number(reader, object, key, fallback) != 0;
}

const char *read_text(Reader *reader, json_t *object, const char *key, const char *fallback)
{
    json_t *value = member(reader, object, key, JSON_STRING, "text");
    return value ? json_string_value(value) : fallback;
}

json_t *read_object(Reader *reader, json_t *object, const char *key)
{
    return member(reader, object, key, JSON_OBJECT, "an object");
}

json_t *read_objects(Reader *reader, json_t *object, const char *key)
{
    json_t *list = member(reader, object, key, JSON_ARRAY, "a list");
    for (size_t i = 0; i < json_array_size(list); i++)
        if (!json_is_object(json_array_get(list, i)) && !json_is_null(json_array_get(list, i))) {
            reader_error(reader, "\"%s\" must be a list of objects", key);
            return NULL;
        }
    return list;
}

json_t *read_numbers(Reader *reader, json_t *object, const char *key)
{
    json_t *list = member(reader, object, key, JSON_ARRAY, "a list");
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *item = json_array_get(list, i);
        if (!json_is_real(item) || fabs(json_real_value(item)) > READER_MAX_NUMBER) {
            reader_error(reader, "\"%s\" must be a list of numbers, none beyond a million", key);
            return NULL;
        }
    }
    return list;
}

static double read_angle(Reader *reader, json_t *object, const char *key)
{
    return angle_wrap(read_number(reader, object, key, 0) * DEGREES);
}

RigTransform read_transform(Reader *reader, json_t *object)
{
    json_t *from = read_object(reader, object, "transform");
    RigTransform transform = {.x = read_number(reader, from, "x", 0), .y = read_number(reader, from, "y", 0)};
    transform.scale_x = read_number(reader, from, "scX", 1);
    transform.scale_y = read_number(reader, from, "scY", 1);
    if (json_object_get(from, "rotate") || json_object_get(from, "skew")) {
        transform.rotation = read_angle(reader, from, "rotate");
        transform.skew = read_angle(reader, from, "skew");
    } else {
        transform.rotation = read_angle(reader, from, "skY");
        transform.skew = read_angle(reader, from, "skX") - transform.rotation;
    }
    return transform;
}

RigColour read_colour(Reader *reader, json_t *colour)
{
    static const char *const keys[4][2] = {{"rM", "rO"}, {"gM", "gO"}, {"bM", "bO"}, {"aM", "aO"}};
    RigColour out;
    for (int i = 0; i < 4; i++) {
        out.multiply[i] = read_number(reader, colour, keys[i][0], 100) / 100;
        out.add[i] = read_number(reader, colour, keys[i][1], 0) / 255;
    }
    return out;
}
