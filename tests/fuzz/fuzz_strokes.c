/* Stroke lines: as a file of templates, and through the recognizer in both of its moods. */
#include <stdlib.h>

#include "scurry/gesture.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void recognize(Span line, const GestureTuning *tuning, bool careful, Diag *diag)
{
    StrokeReader reader = stroke_reader(line, (Place){"fuzz", 1, 1});
    StrokePoint point;
    if (!stroke_read(&reader, &point, diag))
        return;
    Stroke stroke;
    stroke_begin(&stroke, tuning, careful, point);
    int swipes = 0;
    while (stroke_read(&reader, &point, diag))
        swipes += stroke_move(&stroke, point) != GESTURE_NONE;
    Gesture last = stroke_end(&stroke);
    swipes += last >= GESTURE_UP && last <= GESTURE_RIGHT;
    Match match = stroke_match(&stroke, &tuning->shapes, ANY_TURN_DEGREES);
    if (swipes > 1 || !(match.score >= 0 && match.score < 1.001))
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    GestureTuning tuning = {
        .tap = {3},
        .swipe = {5, 8, 0.997, 18, 0.95, 30, 5, 0.9, 1.5, 20},
        .circle = {5, 300, 1.02, 0.35, 0.7, 80},
        .special = {"", 0.95, 40, true},
    };
    Diag diag = {0};
    char *text = text_decode(bytes, size, "fuzz", &diag);
    if (text) {
        templates_parse("fuzz", text, &tuning.shapes, &diag);
        for (Span rest = span_of(text), line; span_next_line(&rest, &line);) {
            recognize(line, &tuning, true, &diag);
            recognize(line, &tuning, false, &diag);
        }
    }
    templates_free(&tuning.shapes);
    diag_free(&diag);
    free(text);
    return 0;
}
