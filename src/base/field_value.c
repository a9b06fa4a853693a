/* Reading one value, by the kind of its field. */
#include "field_value.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "scurry/command.h"
#include "scurry/number.h"

/* One value on its way into one member. */
typedef struct Reading {
    const IniEntry *entry;
    const Field *field;
    void *member;
    Diag *diag;
} Reading;

static bool parse_number(const Reading *reading, Span text, double *value)
{
    const Field *field = reading->field;
    Span number = number_without_unit(text, field->unit);
    NumberResult result = number_parse(number, value);
    if (result == NUMBER_OK && *value >= field->min && *value <= field->max)
        return true;
    Place place = ini_place_within(reading->entry, text.start);
    Excerpt typed = text_excerpt(result == NUMBER_MALFORMED ? text : number);
    char *range = mem_format("%s to %s%s%s", number_text(field->min, 4).text, number_text(field->max, 4).text,
                             field->unit ? " " : "", field->unit ? field->unit : "");
    if (result == NUMBER_OK) {
        diag_error(reading->diag, place, "'%s' must be %s, not %s", field->key, range, typed.text);
    } else if (result == NUMBER_AMBIGUOUS) {
        int comma = (int)strcspn(typed.text, ",");
        const char *tail = typed.text + comma + 1;
        diag_error(reading->diag, place, "'%s' is ambiguous: %s reads two ways; write %.*s%s or %.*s.%s", field->key,
                   typed.text, comma, typed.text, tail, comma, typed.text, tail);
    } else if (span_size(text) == 0) {
        diag_error(reading->diag, place, "'%s' has no value; give a number from %s", field->key, range);
    } else {
        diag_error(reading->diag, place, "'%s' must be a number from %s, not '%s'", field->key, range, typed.text);
    }
    free(range);
    return false;
}

void field_store_number(const Field *field, void *member, double value)
{
    if (field->kind == FIELD_NUMBER)
        *(double *)member = value;
    else
        *(int *)member = (int)floor(value * (field->kind == FIELD_SECONDS ? TICKS_PER_SECOND : 1) + 0.5);
}

static bool read_number(const Reading *reading)
{
    const Field *field = reading->field;
    double value = 0;
    if (!parse_number(reading, reading->entry->value, &value))
        return false;
    if (field->kind != FIELD_NUMBER && field->kind != FIELD_SECONDS && value != floor(value)) {
        diag_error(reading->diag, reading->entry->value_place, "'%s' must be a whole number, not %s", field->key,
                   text_excerpt(reading->entry->value).text);
        return false;
    }
    field_store_number(field, reading->member, value);
    return true;
}

static bool read_format(const Reading *reading)
{
    double version = 0;
    if (number_parse(reading->entry->value, &version) != NUMBER_OK || version <= reading->field->max)
        return read_number(reading);
    diag_error(reading->diag, reading->entry->value_place,
               "%s %s is from a newer Scurry; this one reads up to %d, so update the game", reading->field->key,
               text_excerpt(reading->entry->value).text, (int)reading->field->max);
    return false;
}

static bool read_rising(const Reading *reading)
{
    NumberList list = {0};
    bool ok = true;
    Span rest = reading->entry->value, item;
    while (ini_next_item(&rest, &item)) {
        double value = 0;
        if (span_size(item) && !span_size(number_without_unit(item, reading->field->unit)))
            continue;
        if (!parse_number(reading, item, &value)) {
            ok = false;
        } else if (list.count == FIELD_MAX_NUMBERS || (list.count && value <= list.values[list.count - 1])) {
            diag_error(reading->diag, ini_place_within(reading->entry, item.start),
                       "'%s' must list at most %d numbers in rising order, each above the last", reading->field->key,
                       FIELD_MAX_NUMBERS);
            return false;
        } else {
            list.values[list.count++] = value;
        }
    }
    if (ok && list.count == 0)
        return parse_number(reading, (Span){rest.end, rest.end}, list.values);
    if (ok)
        *(NumberList *)reading->member = list;
    return ok;
}

static int parse_word(const Reading *reading, Span text, const char *const *words)
{
    int index = text_find(text, words);
    if (index < 0) {
        char *choices = text_list(words);
        diag_error(reading->diag, ini_place_within(reading->entry, text.start),
                   "'%s' takes %s, not '%s'; did you mean '%s'?", reading->field->key, choices, text_excerpt(text).text,
                   text_nearest(text, words));
        free(choices);
    }
    return index;
}

static bool read_switch(const Reading *reading)
{
    static const char *const plain[] = {"yes", "no", NULL};
    static const char *const others[] = {"true", "false", "on", "off", "1", "0", NULL};
    int index = text_find(reading->entry->value, others);
    if (index < 0)
        index = parse_word(reading, reading->entry->value, plain);
    if (index >= 0)
        *(bool *)reading->member = index % 2 == 0;
    return index >= 0;
}

static bool read_word(const Reading *reading)
{
    int index = parse_word(reading, reading->entry->value, reading->field->words);
    if (index >= 0)
        *(int *)reading->member = index;
    return index >= 0;
}

static bool read_words(const Reading *reading)
{
    unsigned bits = 0;
    bool ok = true;
    for (Span rest = reading->entry->value, item; ini_next_item(&rest, &item);) {
        int index = parse_word(reading, item, reading->field->words);
        ok &= index >= 0;
        bits |= index >= 0 ? BIT(index) : 0;
    }
    if (ok)
        *(unsigned *)reading->member = bits;
    return ok;
}

static bool read_names(const Reading *reading)
{
    NameList list = {0};
    for (Span rest = reading->entry->value, item; ini_next_item(&rest, &item); list.count++) {
        if (list.count == FIELD_MAX_NAMES || span_size(item) >= FIELD_NAME_SIZE) {
            diag_error(reading->diag, ini_place_within(reading->entry, item.start),
                       "'%s' must list at most %d names, each of at most %d bytes", reading->field->key,
                       FIELD_MAX_NAMES, FIELD_NAME_SIZE - 1);
            return false;
        }
        memcpy(list.names[list.count], item.start, span_size(item));
    }
    *(NameList *)reading->member = list;
    return true;
}

static bool read_text(const Reading *reading)
{
    const Field *field = reading->field;
    size_t size = span_size(reading->entry->value);
    ini_warn_if_cut(reading->entry, reading->diag);
    if (size < (size_t)field->min || size >= (size_t)field->max) {
        diag_error(reading->diag, reading->entry->value_place, "'%s' must be %d to %d bytes long, not %zu", field->key,
                   (int)field->min, (int)field->max - 1, size);
        return false;
    }
    memset(reading->member, 0, (size_t)field->max);
    memcpy(reading->member, reading->entry->value.start, size);
    return true;
}

static bool read_colour(const Reading *reading)
{
    Excerpt typed = text_excerpt(reading->entry->value);
    const char *digits = typed.text + (typed.text[0] == '#');
    size_t count = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[count] || (count != 6 && count != 8)) {
        diag_error(reading->diag, reading->entry->value_place, "'%s' must be a colour such as ff8800, not '%s'",
                   reading->field->key, typed.text);
        return false;
    }
    uint32_t value = (uint32_t)strtoul(digits, NULL, 16);
    *(uint32_t *)reading->member = count == 6 ? value << 8 | 0xFFU : value;
    return true;
}

bool field_read(const IniEntry *entry, const Field *field, void *out, Diag *diag)
{
    static bool (*const readers[])(const Reading *) = {
        [FIELD_NUMBER] = read_number, [FIELD_WHOLE] = read_number,  [FIELD_SECONDS] = read_number,
        [FIELD_RISING] = read_rising, [FIELD_SWITCH] = read_switch, [FIELD_WORD] = read_word,
        [FIELD_WORDS] = read_words,   [FIELD_TEXT] = read_text,     [FIELD_COLOUR] = read_colour,
        [FIELD_NAMES] = read_names,   [FIELD_FORMAT] = read_format,
    };
    const char *line_end = span_find_any(entry->value, "\n");
    bool is_list = field->kind == FIELD_RISING || field->kind == FIELD_WORDS || field->kind == FIELD_NAMES ||
                   field->kind == FIELD_CUSTOM;
    if (line_end < entry->value.end && !is_list) {
        Span more = {line_end, entry->value.end}, word;
        span_next_word(&more, "", &word);
        diag_error(diag, ini_place_within(entry, word.start),
                   "expected 'key = value', not '%s'; '%s' is no list, so its value cannot go on in this line",
                   text_excerpt(word).text, field->key);
        return false;
    }
    Reading reading = {entry, field, (char *)out + field->offset, diag};
    return field->kind == FIELD_CUSTOM || readers[field->kind](&reading);
}
