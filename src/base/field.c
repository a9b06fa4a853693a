#include "scurry/field.h"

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
    NumberResult result = number_parse(text, value);
    if (result == NUMBER_OK && *value >= field->min && *value <= field->max)
        return true;
    Place place = ini_place_within(reading->entry, text.start);
    Excerpt typed = text_excerpt(text);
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
        diag_error(reading->diag, place, "'%s' must be a plain number from %s, not '%s'", field->key, range,
                   typed.text);
    }
    free(range);
    return false;
}

static void store_number(const Field *field, void *member, double value)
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
    store_number(field, reading->member, value);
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

static bool read_text(const Reading *reading)
{
    const Field *field = reading->field;
    size_t size = span_size(reading->entry->value);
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
        [FIELD_FORMAT] = read_format,
    };
    Reading reading = {entry, field, (char *)out + field->offset, diag};
    return field->kind == FIELD_CUSTOM || readers[field->kind](&reading);
}

static const Field *nearest_field(Span key, const Field *fields)
{
    const Field *nearest = fields;
    for (const Field *field = fields; field->key; field++)
        if (span_is(key, field->key))
            return field;
    for (const Field *field = fields; field->key; field++)
        if (text_distance(key, field->key) < text_distance(key, nearest->key))
            nearest = field;
    return nearest;
}

/* The section in which `key` would be right, if there is one. */
static const char *home_of(Span key, const FieldGroup *groups)
{
    for (; groups && groups->section; groups++)
        for (const Field *field = groups->fields; field && field->key; field++)
            if (span_is(key, field->key))
                return groups->section;
    return NULL;
}

/* A key that was misspelt is reported once, and not as missing too. */
static bool is_attempted(const IniSection *section, const Field *fields, const Field *field)
{
    if (ini_entry(section, field->key))
        return true;
    for (int i = 0; i < section->entry_count; i++)
        if (nearest_field(section->entries[i].key, fields) == field)
            return true;
    return false;
}

static void read_section(const IniSection *section, const Field *fields, const FieldGroup *groups, FieldDemand demand,
                         void *out, Diag *diag)
{
    for (int i = 0; i < section->entry_count; i++) {
        const IniEntry *entry = &section->entries[i];
        const Field *field = nearest_field(entry->key, fields);
        if (span_is(entry->key, field->key)) {
            field_read(entry, field, out, diag);
            continue;
        }
        const char *home = home_of(entry->key, groups);
        diag_error(diag, entry->key_place, "unknown key '%s' in [%s]; did you mean '%s'%s%s%s?",
                   text_excerpt(entry->key).text, text_excerpt(section->name).text, field->key,
                   home ? ", or to put it under [" : "", home ? home : "", home ? "]" : "");
    }
    for (const Field *field = fields; demand == FIELDS_ALL && field->key; field++)
        if (!field->optional && !is_attempted(section, fields, field))
            diag_error(diag, section->place, "[%s] lacks the key '%s'; add it", text_excerpt(section->name).text,
                       field->key);
}

bool fields_read_section(const IniSection *section, const Field *fields, FieldDemand demand, void *out, Diag *diag)
{
    int errors = diag->errors;
    read_section(section, fields, NULL, demand, out, diag);
    return diag->errors == errors;
}

static const FieldGroup *nearest_group(Span name, const FieldGroup *groups)
{
    const FieldGroup *nearest = groups;
    for (const FieldGroup *group = groups; group->section; group++)
        if (span_is(name, group->section))
            return group;
    for (const FieldGroup *group = groups; group->section; group++)
        if (text_distance(name, group->section) < text_distance(name, nearest->section))
            nearest = group;
    return nearest;
}

static void report_stray(const IniSection *section, const FieldGroup *groups, Diag *diag)
{
    if (span_size(section->name) || section->entry_count == 0) {
        diag_error(diag, section->place, "unknown section [%s]; did you mean [%s]?", text_excerpt(section->name).text,
                   nearest_group(section->name, groups)->section);
        return;
    }
    Span key = section->entries[0].key;
    const char *home = home_of(key, groups);
    diag_error(diag, section->place, "'%s' stands before any section; put it under a heading such as [%s]",
               text_excerpt(key).text, home ? home : groups->section);
}

static bool is_missing(const Ini *ini, const FieldGroup *groups, const FieldGroup *group)
{
    bool required = false;
    for (const Field *field = group->fields; field && field->key; field++)
        required |= !field->optional;
    for (int i = 0; required && i < ini->section_count; i++)
        if (span_size(ini->sections[i].name) && nearest_group(ini->sections[i].name, groups) == group)
            return false;
    return required;
}

static void store_absent(const FieldGroup *groups, void *out)
{
    for (const FieldGroup *group = groups; group->section; group++)
        for (const Field *field = group->fields; field && field->key; field++)
            if (field->absent != 0)
                store_number(field, (char *)out + group->offset + field->offset, field->absent);
}

bool fields_read(const Ini *ini, const FieldGroup *groups, FieldDemand demand, void *out, Diag *diag)
{
    int errors = diag->errors;
    if (demand == FIELDS_ALL)
        store_absent(groups, out);
    for (int i = 0; i < ini->section_count; i++) {
        const IniSection *section = &ini->sections[i];
        const FieldGroup *group = nearest_group(section->name, groups);
        if (!span_is(section->name, group->section))
            report_stray(section, groups, diag);
        else if (group->fields)
            read_section(section, group->fields, groups, demand, (char *)out + group->offset, diag);
    }
    for (const FieldGroup *group = groups; demand == FIELDS_ALL && group->section; group++)
        if (is_missing(ini, groups, group))
            diag_error(diag, (Place){ini->file, 1, 1}, "the section [%s] is missing; add it", group->section);
    return diag->errors == errors;
}
