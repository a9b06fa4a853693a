/* Reads the files in res/biomes. */
#include "biome.h"

#include <stdlib.h>
#include <string.h>

#include "scurry/field.h"
#include "scurry/file.h"
#include "scurry/name.h"

#define BIOME(key, kind, member) key, FIELD_##kind, offsetof(Biome, member)
#define HOUR(key, kind, member) key, FIELD_##kind, offsetof(Hour, member)
#define PART(key, kind, member) key, FIELD_##kind, offsetof(Part, member)

static const Field biome_fields[] = {
    {BIOME("format", FORMAT, format), 1, 1, .optional = true},
    {BIOME("order", WHOLE, order), 1, 1000},
    {BIOME("depth", COLOUR, depth)},
    {BIOME("veil", COLOUR, veil)},
    {BIOME("ground", TEXT, ground), 1, NAME_SIZE, .optional = true},
    {BIOME("support", COLOUR, support), .optional = true},
    {0},
};
static const Field sky_fields[] = {
    {HOUR("zenith", COLOUR, sky[SKY_ZENITH])},   {HOUR("high", COLOUR, sky[SKY_HIGH])},
    {HOUR("middle", COLOUR, sky[SKY_MIDDLE])},   {HOUR("low", COLOUR, sky[SKY_LOW])},
    {HOUR("horizon", COLOUR, sky[SKY_HORIZON])}, {0},
};

static const Field hour_fields[] = {
    {HOUR("zenith", COLOUR, sky[SKY_ZENITH])},
    {HOUR("high", COLOUR, sky[SKY_HIGH])},
    {HOUR("middle", COLOUR, sky[SKY_MIDDLE])},
    {HOUR("low", COLOUR, sky[SKY_LOW])},
    {HOUR("horizon", COLOUR, sky[SKY_HORIZON])},
    {HOUR("tint", COLOUR, tint), .optional = true},
    {HOUR("sink", NUMBER, sink_px), -500, 500, "px", .optional = true},
    {0},
};

static const Field layer_fields[] = {
    {PART("image", TEXT, image), 1, NAME_SIZE},
    {PART("width", NUMBER, width_px), 128, 4096, "px"},
    {PART("y", NUMBER, y), -500, 2000, "px"},
    {PART("rate", NUMBER, rate), 0, 1},
    {PART("climb", NUMBER, climb), 0, 1},
    {PART("wind", NUMBER, wind_px_s), -500, 500, "px/s", .optional = true},
    {PART("floor", COLOUR, floor), .optional = true},
    {PART("mist", COLOUR, mist), .optional = true},
    {PART("mist_height", NUMBER, mist_px), 1, 1000, "px", .optional = true},
    {PART("pulse", NUMBER, pulse), 0, 1, .optional = true},
    {PART("period", NUMBER, period_s), 0.4, 60, "s", .optional = true},
    {0},
};
static const Field fringe_fields[] = {
    {PART("image", TEXT, image), 1, NAME_SIZE},
    {PART("width", NUMBER, width_px), 128, 4096, "px"},
    {PART("rate", NUMBER, rate), 1, 3},
    {0},
};
static const Field light_fields[] = {
    {PART("image", TEXT, image), 1, NAME_SIZE}, {PART("width", NUMBER, width_px), 4, 1200, "px"},
    {PART("x", NUMBER, x), 0, 100, "%"},        {PART("y", NUMBER, y), -500, 2000, "px"},
    {PART("climb", NUMBER, climb), 0, 1},       {0},
};
static const Field prop_fields[] = {
    {PART("image", TEXT, image), 1, NAME_SIZE},
    {PART("width", NUMBER, width_px), 2, 256, "px"},
    {PART("x", NUMBER, x), 0, 4096, "px"},
    {PART("y", NUMBER, y), -500, 2000, "px"},
    {PART("frames", WHOLE, frames), 1, 16, "frames", .optional = true},
    {PART("spin", NUMBER, spin_hz), -2, 2, "turns/s", .optional = true},
    {PART("pulse", NUMBER, pulse), 0, 1, .optional = true},
    {PART("period", NUMBER, period_s), 0.4, 60, "s", .optional = true},
    {PART("glow", SWITCH, glow), .optional = true},
    {0},
};
static const Field weather_fields[] = {
    {PART("image", TEXT, image), 1, NAME_SIZE},
    {PART("width", NUMBER, width_px), 1, 64, "px"},
    {PART("count", WHOLE, count), 1, 500},
    {PART("y", NUMBER, y), -500, 2000, "px"},
    {PART("top", NUMBER, top), -500, 2000, "px"},
    {PART("rate", NUMBER, rate), 0, 3},
    {PART("wind", NUMBER, wind_px_s), -500, 500, "px/s", .optional = true},
    {PART("fall", NUMBER, fall_px_s), -500, 500, "px/s", .optional = true},
    {PART("sway", NUMBER, sway_px), 0, 100, "px", .optional = true},
    {PART("frames", WHOLE, frames), 1, 16, "frames", .optional = true},
    {PART("spin", NUMBER, spin_hz), -2, 2, "turns/s", .optional = true},
    {PART("pulse", NUMBER, pulse), 0, 1, .optional = true},
    {PART("period", NUMBER, period_s), 0.4, 60, "s", .optional = true},
    {PART("glow", SWITCH, glow), .optional = true},
    {PART("front", SWITCH, front), .optional = true},
    {0},
};

/* The kinds of part come first, in the order of PartKind. */
enum { SECTION_BIOME = PART_WEATHER + 1, SECTION_SKY, SECTION_HOUR };
static const char *const section_words[] = {"layer", "fringe", "light", "prop", "weather",
                                            "biome", "sky",    "hour",  NULL};
static const Field *const part_fields[] = {layer_fields, fringe_fields, light_fields, prop_fields, weather_fields};

static void find_art(const Res *res, const IniSection *section, Part *part, Diag *diag)
{
    Place place = ini_entry(section, "image")->value_place;
    Pixels size = {0};
    part->path = res_asset(res, "biomes/%s", part->image);
    if (!file_exists(part->path)) {
        diag_error(diag, place, "there is no image at %s", part->path);
        return;
    }
    if (!pixels_probe(part->path, &size, diag))
        return;
    part->height_px = part->width_px * part->frames * size.height / size.width;
    if (size.width % part->frames)
        diag_error(diag, place, "this image is %d pixels wide, which is not %d equal frames", size.width, part->frames);
    else if (part->height_px > BIOME_MAX_PART_HEIGHT_PX)
        diag_error(diag, place, "at this width the image would be %.0f px tall; the limit is %d", part->height_px,
                   BIOME_MAX_PART_HEIGHT_PX);
}

static void read_part(const Res *res, const IniSection *section, PartKind kind, Biome *biome, Diag *diag)
{
    if (biome->part_count == BIOME_MAX_PARTS) {
        diag_error(diag, section->place, "past the limit of %d parts in a biome", BIOME_MAX_PARTS);
        return;
    }
    Part *part = &biome->parts[biome->part_count];
    *part = (Part){kind, .frames = 1, .period_s = 2, .mist_px = 100, .layer = biome->part_count++};
    while (part->layer >= 0 && biome->parts[part->layer].kind != PART_LAYER)
        part->layer--;
    if (kind == PART_PROP && part->layer < 0)
        diag_error(diag, section->place, "a prop must come after the layer that it stands on");
    if (!fields_read_section(section, part_fields[kind], FIELDS_ALL, part, diag))
        return;
    if (kind == PART_WEATHER && part->top <= part->y)
        diag_error(diag, ini_entry(section, "top")->value_place, "'top' must be above 'y'");
    find_art(res, section, part, diag);
}

static void read_head(const Res *res, const IniSection *section, Biome *biome, Diag *diag)
{
    if (!fields_read_section(section, biome_fields, FIELDS_ALL, biome, diag) || !ini_entry(section, "ground"))
        return;
    Res quiet = res_quiet(res);
    char *folder = res_asset(&quiet, "art/stage/%s", biome->ground);
    if (!file_is_folder(folder) || strpbrk(biome->ground, "/\\") || biome->ground[0] == '.' ||
        name_is(biome->ground, "common"))
        diag_error(diag, ini_entry(section, "ground")->value_place,
                   "there is no ground '%s'; name a biome's folder in art/stage, such as 'snow'",
                   text_excerpt(span_of(biome->ground)).text);
    free(folder);
}

static void read_hour(const IniSection *section, Biome *biome, Diag *diag)
{
    if (biome->hour_count > BIOME_MAX_HOURS) {
        diag_error(diag, section->place, "past the limit of %d hours in a biome", BIOME_MAX_HOURS);
        return;
    }
    Hour *hour = &biome->hours[biome->hour_count++];
    hour->tint = COLOUR_WHITE;
    fields_read_section(section, hour_fields, FIELDS_ALL, hour, diag);
}

static void read_section(const Res *res, const IniSection *section, Biome *biome, Diag *diag)
{
    Span rest = section->name, word = rest;
    if (!span_next_word(&rest, "", &word)) {
        if (section->entry_count)
            diag_error(diag, section->entries[0].key_place, "this key is in no section; start the file with [biome]");
        return;
    }
    int kind = text_find(word, section_words);
    if (kind < 0)
        diag_error(diag, section->place, "unknown kind of section '%s'; did you mean '%s'?", text_excerpt(word).text,
                   text_nearest(word, section_words));
    else if (kind == SECTION_BIOME)
        read_head(res, section, biome, diag);
    else if (kind == SECTION_SKY)
        fields_read_section(section, sky_fields, FIELDS_ALL, &biome->hours[0], diag);
    else if (kind == SECTION_HOUR)
        read_hour(section, biome, diag);
    else
        read_part(res, section, (PartKind)kind, biome, diag);
}

void biome_read(const Res *res, const char *path, const Ini *ini, Biome *biome, Diag *diag)
{
    char *name = path_stem(path);
    if (snprintf(biome->name, sizeof biome->name, "%s", name) >= NAME_SIZE)
        diag_error(diag, WHOLE_FILE(path), "a biome's name must be under %d bytes long", NAME_SIZE);
    memcpy(biome->ground, biome->name, sizeof biome->ground);
    biome->hours[biome->hour_count++].tint = COLOUR_WHITE;
    for (int i = 0; i < ini->section_count; i++)
        read_section(res, &ini->sections[i], biome, diag);
    for (int i = SECTION_BIOME; i <= SECTION_SKY; i++)
        if (!ini_section(ini, section_words[i]))
            diag_error(diag, (Place){path, 1, 1}, "the section [%s] is missing", section_words[i]);
    free(name);
}

void biome_parse(const Res *res, const char *path, const char *text, Biome *biome, Diag *diag)
{
    Ini ini = ini_parse(path, text, NULL, diag);
    biome_read(res, path, &ini, biome, diag);
    ini_free(&ini);
}

Hour biome_hour(const Biome *biome, double stage)
{
    int whole = (int)stage;
    const Hour *from = &biome->hours[whole % biome->hour_count], *to = &biome->hours[(whole + 1) % biome->hour_count];
    double part = stage - whole, share = part * part * (3 - 2 * part);
    Hour hour = {.tint = colour_mix(from->tint, to->tint, share) | 0xFF,
                 .sink_px = from->sink_px + (to->sink_px - from->sink_px) * share};
    for (int i = 0; i < SKY_COLOURS; i++)
        hour.sky[i] = colour_mix(from->sky[i], to->sky[i], share) | 0xFF;
    return hour;
}
