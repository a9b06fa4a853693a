/* Matching the sections and keys of a file to the rows of its tables. */
#include "scurry/field.h"

#include "field_value.h"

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
                field_store_number(field, (char *)out + group->offset + field->offset, field->absent);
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
