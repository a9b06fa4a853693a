/* res/skins.ini: the skins that are free or earned by missions, and the colours of the default scarf. */
#include "skin_file.h"

enum { MAX_SKINS = 32 };

typedef struct Heading {
    int format;
    bool mirror;
} Heading;

#define OWNER Heading
static const Field list_fields[] = {
    {KEY("format", FORMAT, format), 1, 1, .optional = true},
    {KEY("mirror", SWITCH, mirror), .optional = true},
    {"scarves", FIELD_CUSTOM},
    {0},
};
#undef OWNER

#define OWNER Ware
static const Field skin_fields[] = {
    {KEY("name", TEXT, name), 1, WARE_NAME_SIZE, .optional = true},
    {KEY("rig", TEXT, rig), 1, WARE_NAME_SIZE, .optional = true},
    {KEY("rig_skin", TEXT, rig_skin), 1, WARE_NAME_SIZE, .optional = true},
    {KEY("tint", COLOUR, tint), .optional = true},
    {0},
};

Ware *ware_add(Catalogue *catalogue, WareKind kind, Span name)
{
    Ware *ware = &catalogue->wares[kind][catalogue->counts[kind]++];
    *ware = (Ware){kind, .rig = HERO_RIG, .tint = COLOUR_WHITE, .length = 1, .width = 1, .trim = COLOUR_WHITE};
    for (size_t i = 0; i < span_size(name); i++) {
        char letter = name.start[i];
        ware->name[i] = ware->rig_skin[i] = letter;
        ware->id[i] = (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
    }
    return ware;
}

void ware_read_colours(const IniEntry *entry, const char *key, Ware *scarf, Diag *diag)
{
    Span rest = entry->value;
    IniEntry one = *entry;
    ini_warn_if_cut(entry, diag);
    scarf->colour_count = 0;
    while (ini_next_item(&rest, &one.value)) {
        one.value_place = ini_place_within(entry, one.value.start);
        if (scarf->colour_count == MAX_STAGE_COLOURS) {
            diag_error(diag, one.value_place, "'%s' holds at most %d colours", key, MAX_STAGE_COLOURS);
            return;
        }
        field_read(&one, &(Field){key, FIELD_COLOUR}, &scarf->colours[scarf->colour_count++], diag);
    }
    if (!scarf->colour_count)
        diag_error(diag, entry->value_place, "'%s' needs at least one colour, such as E83340", key);
}

static void read_skin(const IniSection *section, Catalogue *catalogue, Diag *diag)
{
    size_t size = span_size(section->name);
    if (size == 0 || size >= WARE_NAME_SIZE)
        diag_error(diag, section->place, "a skin needs a heading of 1 to %d bytes, such as [ember]",
                   WARE_NAME_SIZE - 1);
    else if (catalogue->counts[WARE_SKIN] == MAX_SKINS)
        diag_error(diag, section->place, "there can be at most %d skins", MAX_SKINS);
    else
        fields_read_section(section, skin_fields, FIELDS_ALL, ware_add(catalogue, WARE_SKIN, section->name), diag);
}

void skin_file_read(const Ini *ini, Catalogue *catalogue, Diag *diag)
{
    const IniSection *list = ini_section(ini, "skins");
    Heading heading = {0};
    if (list)
        fields_read_section(list, list_fields, FIELDS_ALL, &heading, diag);
    else
        diag_error(diag, (Place){ini->file, 1, 1}, "the section [skins], with the key 'scarves', is missing");
    catalogue->mirror = heading.mirror;
    if (ini_entry(list, "scarves"))
        ware_read_colours(ini_entry(list, "scarves"), "scarves", catalogue->wares[WARE_SCARF], diag);
    for (int i = 0; i < ini->section_count; i++) {
        const IniSection *section = &ini->sections[i];
        if (section != list && (span_size(section->name) || section->entry_count))
            read_skin(section, catalogue, diag);
    }
    if (!catalogue->counts[WARE_SKIN])
        diag_error(diag, (Place){ini->file, 1, 1}, "there must be at least one skin, such as [chipmunk]");
}
