/* res/shop.ini: what is for sale. */
#include <string.h>

#include "skin_file.h"

enum { MAX_ID_BYTES = 48, MAX_PRICE = 999999 };

const char *const ware_words[] = {"skin", "scarf", "trail", NULL};

/* In the order of their enums. */
static const char *const patterns[] = {"plain", "stripes", "spots", "edged", "fading", NULL};
static const char *const tips[] = {"square", "point", "fork", "fringe", "bobble", "star", NULL};
static const char *const shapes[] = {"ribbon", "bubbles",   "leaves", "stars",   "notes", "confetti",
                                     "braid",  "lightning", "flames", "rainbow", NULL};

static const Field heading_fields[] = {{"format", FIELD_FORMAT, 0, 1, 1, .optional = true}, {0}};

#define OWNER Ware
static const Field fields[WARE_KIND_COUNT][9] = {
    [WARE_SKIN] =
        {
            {KEY("name", TEXT, name), 1, WARE_NAME_SIZE, .optional = true},
            {KEY("price", WHOLE, price), 0, MAX_PRICE, "coins"},
            {KEY("rig", TEXT, rig), 1, WARE_NAME_SIZE, .optional = true},
            {KEY("rig_skin", TEXT, rig_skin), 1, WARE_NAME_SIZE, .optional = true},
            {KEY("tint", COLOUR, tint), .optional = true},
        },
    [WARE_SCARF] =
        {
            {KEY("name", TEXT, name), 1, WARE_NAME_SIZE, .optional = true},
            {KEY("price", WHOLE, price), 0, MAX_PRICE, "coins"},
            {"colours", FIELD_CUSTOM, .optional = true},
            {KEY("pattern", WORD, pattern), .words = patterns, .optional = true},
            {KEY("tip", WORD, tip), .words = tips, .optional = true},
            {KEY("trim", COLOUR, trim), .optional = true},
            {KEY("length", NUMBER, length), 0.5, 3, IF_ABSENT(1)},
            {KEY("width", NUMBER, width), 0.5, 3, IF_ABSENT(1)},
        },
    [WARE_TRAIL] =
        {
            {KEY("name", TEXT, name), 1, WARE_NAME_SIZE, .optional = true},
            {KEY("price", WHOLE, price), 0, MAX_PRICE, "coins"},
            {KEY("shape", WORD, shape), .words = shapes},
            {KEY("trim", COLOUR, trim), .optional = true},
        },
};

/* It becomes a key of the profile. */
static bool is_plain(Span id)
{
    bool plain = span_size(id) > 0 && span_size(id) <= MAX_ID_BYTES;
    for (const char *at = id.start; at < id.end; at++)
        plain &= (unsigned char)*at >= 0x80 || (*at >= '0' && *at <= '9') || *at == '-' || *at == '_' ||
                 ((*at | 0x20) >= 'a' && (*at | 0x20) <= 'z');
    return plain;
}

static bool is_taken(const Catalogue *catalogue, WareKind kind, Span id)
{
    for (int i = 0; i < catalogue->counts[kind]; i++)
        if (span_is(id, catalogue->wares[kind][i].id))
            return true;
    return false;
}

static void read_colours(const IniEntry *entry, const Ware *plain, Ware *scarf, Diag *diag)
{
    memcpy(scarf->colours, plain->colours, sizeof scarf->colours);
    scarf->colour_count = plain->colour_count;
    if (!entry)
        return;
    int errors = diag->errors;
    ware_read_colours(entry, "colours", scarf, diag);
    for (int i = 0; i < scarf->colour_count && diag->errors == errors; i++)
        if (scarf->colours[i] == scarf->colours[(i + 1) % scarf->colour_count])
            diag_error(diag, entry->value_place,
                       "'colours' needs two or more, each unlike the next and the last unlike the first, so that every "
                       "score threshold shows");
}

static void read_ware(const IniSection *section, bool borrowed, Catalogue *catalogue, Diag *diag)
{
    Span rest = section->name, word = rest;
    int kind = span_next_word(&rest, "", &word) ? text_find(word, ware_words) : -1;
    Span id = span_trim(rest);
    if (kind < 0 || !is_plain(id)) {
        diag_error(diag, section->place,
                   "a heading is skin, scarf or trail, and then 1 to %d bytes of letters, digits, '-' and '_', such as "
                   "[skin moss], not [%s]",
                   MAX_ID_BYTES, text_excerpt(section->name).text);
    } else if (is_taken(catalogue, (WareKind)kind, id)) {
        if (!borrowed) /* or else it is an author's own skin, which stays as it is */
            diag_warning(diag, section->place, "there is a %s '%s' already, so this one is left out", ware_words[kind],
                         text_excerpt(id).text);
    } else if (catalogue->counts[kind] == MAX_WARES_OF_A_KIND) {
        diag_error(diag, section->place, "past the limit of %d of one kind", MAX_WARES_OF_A_KIND);
    } else {
        Ware *ware = ware_add(catalogue, (WareKind)kind, id);
        fields_read_section(section, fields[kind], FIELDS_ALL, ware, diag);
        if (kind == WARE_SCARF)
            read_colours(ini_entry(section, "colours"), catalogue->wares[WARE_SCARF], ware, diag);
    }
}

void shop_file_read(const Ini *ini, bool borrowed, Catalogue *catalogue, Diag *diag)
{
    int format = 0;
    for (int i = 0; i < ini->section_count; i++) {
        const IniSection *section = &ini->sections[i];
        if (span_is(section->name, "shop"))
            fields_read_section(section, heading_fields, FIELDS_ALL, &format, diag);
        else if (span_size(section->name) || section->entry_count)
            read_ware(section, borrowed, catalogue, diag);
    }
}
