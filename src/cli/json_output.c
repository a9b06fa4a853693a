#include "json_output.h"

#include <assert.h>
#include <float.h>

#include "scurry/number.h"

json_t *output_number(double value, int decimals)
{
    return json_loads(number_text(value, decimals).text, JSON_DECODE_ANY, NULL);
}

json_t *output_text(const char *text)
{
    Buffer valid = {0};
    for (Span rest = span_of(text); rest.start < rest.end;) {
        const char *start = rest.start;
        bool stray = text_next_character(&rest.start, rest.end) == 0xFFFD;
        Span kept = stray ? span_of(TEXT_REPLACEMENT) : (Span){start, rest.start};
        buffer_append(&valid, kept.start, span_size(kept));
    }
    json_t *string = json_string(valid.data ? valid.data : "");
    buffer_free(&valid);
    return string;
}

void output_line(json_t *value)
{
    assert(value); /* json_pack gives NULL for a format that does not fit its arguments */
    json_dumpf(value, stdout, JSON_REAL_PRECISION(DBL_DIG));
    putchar('\n');
    json_decref(value);
}
