#include "skin_file.h"

#include <stdlib.h>

#include "scurry/content.h"
#include "scurry/file.h"

#define OWNER Skins
static const Field list_fields[] = {
    {KEY("format", FORMAT, format), 1, 1, .optional = true},
    {KEY("mirror", SWITCH, mirror), .optional = true},
    {"scarves", FIELD_CUSTOM},
    {0},
};
#undef OWNER

#define OWNER Skin
static const Field skin_fields[] = {
    {KEY("name", TEXT, name), 1, SKIN_NAME_SIZE, .optional = true},
    {KEY("rig_skin", TEXT, rig_skin), 1, SKIN_NAME_SIZE, .optional = true},
    {KEY("tint", COLOUR, tint), .optional = true},
    {0},
};

static void read_scarves(const IniEntry *entry, Skins *skins, Diag *diag)
{
    Span rest = entry->value;
    IniEntry one = *entry;
    ini_warn_if_cut(entry, diag);
    while (ini_next_item(&rest, &one.value)) {
        one.value_place = ini_place_within(entry, one.value.start);
        if (skins->scarf_count == MAX_SCARVES) {
            diag_error(diag, one.value_place, "'scarves' holds at most %d colours", MAX_SCARVES);
            return;
        }
        field_read(&one, &(Field){"scarves", FIELD_COLOUR}, &skins->scarves[skins->scarf_count++], diag);
    }
    if (!skins->scarf_count)
        diag_error(diag, entry->value_place, "'scarves' needs at least one colour, such as E83340");
}

static void read_skin(const IniSection *section, Skins *skins, Diag *diag)
{
    size_t size = span_size(section->name);
    if (size == 0 || size >= SKIN_NAME_SIZE) {
        diag_error(diag, section->place, "a skin needs a heading of 1 to %d bytes, such as [ember]",
                   SKIN_NAME_SIZE - 1);
    } else if (skins->count == MAX_SKINS) {
        diag_error(diag, section->place, "there can be at most %d skins", MAX_SKINS);
    } else {
        Skin *skin = &skins->items[skins->count++];
        skin->tint = COLOUR_WHITE;
        for (size_t i = 0; i < size; i++) {
            char letter = section->name.start[i];
            skin->name[i] = skin->rig_skin[i] = letter;
            skin->id[i] = (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
        }
        fields_read_section(section, skin_fields, FIELDS_ALL, skin, diag);
    }
}

static void read_sections(const Ini *ini, Skins *skins, Diag *diag)
{
    const IniSection *list = ini_section(ini, "skins");
    if (list)
        fields_read_section(list, list_fields, FIELDS_ALL, skins, diag);
    else
        diag_error(diag, (Place){ini->file, 1, 1}, "the section [skins], with the key 'scarves', is missing");
    if (ini_entry(list, "scarves"))
        read_scarves(ini_entry(list, "scarves"), skins, diag);
    for (int i = 0; i < ini->section_count; i++) {
        const IniSection *section = &ini->sections[i];
        if (section != list && (span_size(section->name) || section->entry_count))
            read_skin(section, skins, diag);
    }
    if (!skins->count)
        diag_error(diag, (Place){ini->file, 1, 1}, "there must be at least one skin, such as [chipmunk]");
}

bool skins_load(Skins *skins, const Res *res, Diag *diag)
{
    int errors = diag->errors;
    char *path = res_asset(res, "skins.ini"), *text = text_read(path, CONTENT_MAX_FILE_BYTES, diag);
    *skins = (Skins){0};
    if (text) {
        Ini ini = ini_parse(path, text, NULL, diag);
        read_sections(&ini, skins, diag);
        ini_free(&ini);
    }
    free(text);
    free(path);
    return diag->errors == errors;
}

Colour skins_scarf(const Skins *skins, int stage)
{
    return skins->scarves[stage % skins->scarf_count];
}

FigureStyle skins_style(const Skins *skins, const Rig *hero, const char *id, int stage)
{
    const Skin *skin = skins->items;
    for (int i = 0; id && i < skins->count; i++)
        if (text_is(skins->items[i].id, id))
            skin = &skins->items[i];
    for (int i = 0; i < hero->skin_count; i++)
        if (text_is(hero->skins[i].name, skin->rig_skin))
            return (FigureStyle){i, COLOUR_WHITE, .scarf = skins_scarf(skins, stage)};
    return (FigureStyle){0, skin->tint, .scarf = skins_scarf(skins, stage)};
}
