/* pack.ini: what a pack says of itself. */
#include <stdlib.h>
#include <string.h>

#include "scurry/field.h"
#include "scurry/name.h"
#include "scurry/pack.h"

#define OWNER PackAbout
#define ROOM(member) sizeof((PackAbout){0}).member
static const Field fields[] = {
    {KEY("format", FORMAT, format), 1, 1, .optional = true},
    {KEY("title", TEXT, title), 0, ROOM(title), .optional = true},
    {KEY("author", TEXT, author), 0, ROOM(author), .optional = true},
    {"description", FIELD_CUSTOM, .optional = true},
    {0},
};

static const FieldGroup groups[] = {{"pack", fields}, {0}};

/* It may go on over several lines, which read as one. */
static void read_description(const IniEntry *entry, PackAbout *about, Diag *diag)
{
    Buffer text = {0};
    ini_warn_if_cut(entry, diag);
    for (Span rest = entry->value, word; span_next_word(&rest, "", &word);)
        buffer_format(&text, "%s%.*s", text.size ? " " : "", (int)span_size(word), word.start);
    if (text.size >= sizeof about->description)
        diag_error(diag, entry->value_place, "'description' must be under %zu bytes long", sizeof about->description);
    else if (text.size)
        memcpy(about->description, text.data, text.size + 1);
    buffer_free(&text);
}

/* The name of the folder, the zip or the Bundle, cut between two characters if it must be. */
static void take_name(const char *folder, PackAbout *about)
{
    Span name = span_of(path_name(folder));
    if (text_ends_with(folder, ".zip"))
        name.end -= strlen(".zip");
    else if (*name.start == '<' && text_ends_with(folder, ">"))
        name = (Span){name.start + 1, name.end - 1};
    const char *end = name.start;
    for (const char *next = end; next < name.end;) {
        text_next_character(&next, name.end);
        end = (size_t)(next - name.start) < sizeof about->title ? next : end;
    }
    snprintf(about->title, sizeof about->title, "%.*s", (int)(end - name.start), name.start);
}

bool pack_about_parse(const char *folder, const char *text, PackAbout *out, Diag *diag)
{
    int errors = diag->errors;
    *out = (PackAbout){1};
    char *path = path_join(folder, "pack.ini");
    Ini ini = ini_parse(path, text, NULL, diag);
    const IniSection *section = ini_section(&ini, "pack");
    const IniEntry *format = ini_entry(section, "format"), *description = ini_entry(section, "description");
    if (!format || field_read(format, &fields[0], out, diag)) { /* a newer one's keys are no mistakes */
        fields_read(&ini, groups, FIELDS_ALL, out, diag);
        if (description)
            read_description(description, out, diag);
    }
    if (!out->title[0])
        take_name(folder, out);
    name_compose(out->title);
    name_compose(out->author);
    name_compose(out->description);
    ini_free(&ini);
    free(path);
    return diag->errors == errors;
}
