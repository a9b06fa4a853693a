/* missions.ini: a section for each mission, in the order that they are offered. */
#include <stdlib.h>

#include "counters.h"
#include "scurry/file.h"
#include "scurry/mission.h"

#define AT(member) offsetof(Mission, member)

static const char *const scope_names[] = {"one_run", "all_runs", NULL};
static const char *const played_modes[] = {
    [MODE_ENDLESS] = "endless", [MODE_DAILY] = "daily", [MODE_JOURNEY] = "journey", NULL};
static const Field heading_fields[] = {{"format", FIELD_FORMAT, 0, 1, 1, .optional = true}, {0}};

/* These become keys of the profile. */
static void check_name(Span name, const char *what, Place place, Diag *diag)
{
    bool plain = span_size(name) > 0 && span_size(name) < STORE_NAME_SIZE;
    for (const char *at = name.start; at < name.end; at++)
        plain &= (unsigned char)*at >= 0x80 || (*at >= '0' && *at <= '9') || *at == '-' || *at == '_' ||
                 ((*at | 0x20) >= 'a' && (*at | 0x20) <= 'z');
    if (!plain || span_size(span_trim(name)) != span_size(name))
        diag_error(diag, place, "%s must be 1 to %d bytes of letters, digits, '-' and '_', not '%s'", what,
                   STORE_NAME_SIZE - 1, text_excerpt(name).text);
}

static void check_sense(const IniSection *section, const Mission *mission, Diag *diag)
{
    if (!mission->modes)
        diag_error(diag, ini_entry(section, "modes")->value_place, "'modes' must name at least one, or be left out");
    if (mission->before == mission->counter)
        diag_error(diag, ini_entry(section, "before")->value_place, "'before' must differ from 'count'");
    if (mission->scope == SCOPE_ALL_RUNS && counter_is_peak(mission->counter))
        diag_error(diag, ini_entry(section, "over")->value_place,
                   "'%s' is the highest reached, which does not add up over runs; use one_run",
                   counter_name(mission->counter));
    if (*mission->unlocks)
        check_name(span_of(mission->unlocks), "a skin's name", mission->unlocks_place, diag);
}

static Mission read_mission(const IniSection *section, Diag *diag)
{
    const char *counter_names[COUNTER_COUNT + 1] = {NULL};
    for (int i = 0; i < COUNTER_COUNT; i++)
        counter_names[i] = counter_name(i);
    const Field fields[] = {
        {"text", FIELD_TEXT, AT(text), 1, MISSION_TEXT_SIZE},
        {"count", FIELD_WORD, AT(counter), .words = counter_names},
        {"goal", FIELD_WHOLE, AT(goal), 1, 1e9},
        {"over", FIELD_WORD, AT(scope), .words = scope_names, .optional = true},
        {"before", FIELD_WORD, AT(before), .words = counter_names, .optional = true},
        {"modes", FIELD_WORDS, AT(modes), .words = played_modes, .optional = true},
        {"unlocks", FIELD_TEXT, AT(unlocks), 0, STORE_NAME_SIZE, .optional = true},
        {0},
    };
    Mission mission = {.before = -1, .modes = BIT(MODE_ENDLESS) | BIT(MODE_DAILY) | BIT(MODE_JOURNEY)};
    const IniEntry *unlocks = ini_entry(section, "unlocks");
    mission.unlocks_place = unlocks ? unlocks->value_place : section->place;
    snprintf(mission.id, sizeof mission.id, "%.*s", (int)span_size(section->name), section->name.start);
    check_name(section->name, "a mission's name", section->place, diag);
    if (fields_read_section(section, fields, FIELDS_ALL, &mission, diag))
        check_sense(section, &mission, diag);
    return mission;
}

static void read_section(const IniSection *section, Missions *missions, Diag *diag)
{
    int format = 0;
    if (span_is(section->name, "missions"))
        fields_read_section(section, heading_fields, FIELDS_ALL, &format, diag);
    else if (span_size(section->name))
        *MEM_PUSH(missions->items, missions->count) = read_mission(section, diag);
    else
        diag_error(diag, section->place, "each mission needs a heading of its own, such as [my-mission]");
}

/* Those that packs add come first, so that they need not wait behind all the others. `errors` is their count
 * before the files were parsed. */
static bool read_all(const Ini *ini, int errors, Missions *out, Diag *diag)
{
    Missions missions = {0};
    for (int added = 1; added >= 0; added--)
        for (int i = 0; i < ini->section_count; i++)
            if ((ini->sections[i].place.file != ini->sections[0].place.file) == added)
                read_section(&ini->sections[i], &missions, diag);
    for (int i = 0; i < missions.count; i++) {
        Place *place = &missions.items[i].unlocks_place;
        place->file = *MEM_PUSH(missions.files.paths, missions.files.count) = mem_string(place->file);
    }
    if (diag->errors == errors)
        *out = missions;
    else
        missions_free(&missions);
    return diag->errors == errors;
}

bool missions_parse(const char *file, const char *text, Missions *out, Diag *diag)
{
    int errors = diag->errors;
    Ini ini = ini_parse(file, text, NULL, diag);
    bool ok = read_all(&ini, errors, out, diag);
    ini_free(&ini);
    return ok;
}

bool missions_load(const Res *res, Missions *out, Diag *diag)
{
    int errors = diag->errors;
    ResIni file = {0};
    res_ini_read(res, "missions.ini", (ResIniRule){CONTENT_MAX_FILE_BYTES, .optional = true, .own = true}, &file, diag);
    bool ok = read_all(&file.ini, errors, out, diag);
    res_ini_free(&file);
    return ok;
}

void missions_free(Missions *missions)
{
    file_list_free(&missions->files);
    free(missions->items);
    *missions = (Missions){0};
}

const Mission *missions_unlocking(const Missions *missions, const char *skin)
{
    for (int i = 0; *skin && i < missions->count; i++)
        if (text_is(missions->items[i].unlocks, skin))
            return &missions->items[i];
    return NULL;
}
