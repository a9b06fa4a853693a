#include "scurry/number.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool at_digit(Span text)
{
    return text.start < text.end && *text.start >= '0' && *text.start <= '9';
}

static bool take(Span *text, const char *what)
{
    size_t size = strlen(what);
    if (span_size(*text) < size || memcmp(text->start, what, size) != 0)
        return false;
    text->start += size;
    return true;
}

static bool take_minus(Span *text)
{
    return !take(text, "+") && (take(text, "-") || take(text, "\xE2\x88\x92"));
}

/* Digits beyond what a double holds are counted in `dropped`. Returns how many there were in all. */
static int take_digits(Span *text, uint64_t *digits, int *dropped)
{
    int count = 0;
    for (*dropped = 0; at_digit(*text); text->start++, count++) {
        if (*digits < UINT64_C(100000000000000000))
            *digits = *digits * 10 + (uint64_t)(*text->start - '0');
        else
            ++*dropped;
    }
    return count;
}

/* Powers of ten up to 22 are exact, so ordinary numbers come out correctly rounded on every machine. */
static double scale(double value, int exponent)
{
    double power = 1;
    for (int i = exponent < 0 ? -exponent : exponent; i > 0 && isfinite(power); i--)
        power *= 10;
    return exponent < 0 ? value / power : value * power;
}

NumberResult number_parse(Span text, double *value)
{
    bool negative = take_minus(&text);
    uint64_t digits = 0;
    int dropped = 0, places = 0;
    int whole = take_digits(&text, &digits, &dropped), exponent = dropped;
    bool could_be_thousands = digits > 0 && whole <= 3, comma = take(&text, ",");
    if (comma || take(&text, ".")) {
        places = take_digits(&text, &digits, &dropped);
        exponent -= places - dropped;
    }
    if (whole + places == 0 || (comma && places == 0))
        return NUMBER_MALFORMED;
    if (take(&text, "e") || take(&text, "E")) {
        bool down = take_minus(&text);
        uint64_t power = 0;
        if (!number_parse_whole(text, 999, &power))
            return NUMBER_MALFORMED;
        exponent += down ? -(int)power : (int)power;
    } else if (text.start < text.end) {
        return NUMBER_MALFORMED;
    } else if (comma && places == 3 && could_be_thousands) {
        return NUMBER_AMBIGUOUS;
    }
    double size = digits ? scale((double)digits, exponent) : 0;
    if (!isfinite(size))
        return NUMBER_MALFORMED;
    *value = negative && size > 0 ? -size : size;
    return NUMBER_OK;
}

static bool take_ending(Span *text, const char *ending, size_t size)
{
    char *word = mem_substring(ending, size);
    bool found = span_size(*text) >= size && span_is((Span){text->end - size, text->end}, word);
    free(word);
    if (found)
        *text = span_trim((Span){text->start, text->end - size});
    return found;
}

Span number_without_unit(Span text, const char *unit)
{
    static const struct {
        const char *unit, *spellings;
    } others[] = {
        {"s", "seconds second secs sec"},
        {"px", "pixels pixel"},
        {"px/s", "px/sec pixels/s pixels/second"},
        {"px/s/s", "px/s2 px/s^2 px/s\xC2\xB2"},
        {"%", "percent"},
        {"degrees", "deg \xC2\xB0"},
        {"points", "pts"},
    };
    if (!unit)
        return text;
    for (int i = 0; i < COUNT_OF(others); i++)
        for (Span rest = span_of(others[i].spellings), word;
             text_is(unit, others[i].unit) && span_next_word(&rest, "", &word);)
            if (take_ending(&text, word.start, span_size(word)))
                return text;
    size_t size = strlen(unit);
    bool plural = size > 1 && text_ends_with(unit, "s") && !strchr(unit, '/');
    if (!take_ending(&text, unit, size) && plural)
        take_ending(&text, unit, size - 1);
    return text;
}

bool number_parse_whole(Span text, uint64_t max, uint64_t *value)
{
    if (!at_digit(text))
        return false;
    uint64_t sum = 0;
    for (; at_digit(text); text.start++) {
        uint64_t digit = (uint64_t)(*text.start - '0');
        if (digit > max || sum > (max - digit) / 10)
            return false;
        sum = sum * 10 + digit;
    }
    if (text.start < text.end)
        return false;
    *value = sum;
    return true;
}

NumberText number_text(double value, int decimals)
{
    double size = isnan(value) ? 0 : fmin(fabs(value), 9e18), unit = scale(1, decimals);
    uint64_t whole = (uint64_t)size, fraction = (uint64_t)((size - floor(size)) * unit + 0.5);
    if (fraction >= (uint64_t)unit) {
        whole++;
        fraction = 0;
    }
    NumberText out;
    int length = snprintf(out.text, sizeof out.text, "%s%" PRIu64, value < 0 && (whole || fraction) ? "-" : "", whole);
    if (fraction) {
        for (; fraction % 10 == 0; decimals--)
            fraction /= 10;
        snprintf(out.text + length, sizeof out.text - (size_t)length, ".%0*" PRIu64, decimals, fraction);
    }
    return out;
}
