/* enemies/NAME.ini: one kind of enemy. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "loaders.h"
#include "scurry/file.h"
#include "scurry/name.h"

#define OWNER EnemyKind
static const Field enemy_fields[] = {
    {KEY("format", FORMAT, format), 1, 1, .optional = true},
    {KEY("glyph", TEXT, glyph), 1, 8},
    {KEY("behaviour", WORD, behaviour), .words = behaviour_names},
    PICTURE_FIELDS,
    {KEY("life", WHOLE, life), 1, 200},
    {KEY("width", NUMBER, width_px), 8, 128, "px"},
    {KEY("height", NUMBER, height_px), 8, 160, "px"},
    {KEY("speed", NUMBER, speed_px_s), 10, 600, "px/s"},
    {KEY("trail_speed", NUMBER, trail_px_s), 0, 300, "px/s"},
    {KEY("hesitation", WHOLE, hesitation_ticks), 0, 1200, "ticks"},
    {KEY("spacing", NUMBER, spacing_px), 0, 128, "px", IF_ABSENT(8)},
    {0},
};

static const Field flight_fields[] = {
    {KEY("hover", NUMBER, flight.hover_px), 32, 256, "px"},
    {KEY("swoop", NUMBER, flight.swoop_px), 0, 128, "px"},
    {KEY("distance", NUMBER, flight.distance_px), 32, 400, "px"},
    {KEY("bob", NUMBER, flight.bob_px), 0, 128, "px"},
    {KEY("bob_time", WHOLE, flight.bob_ticks), 16, 1200, "ticks"},
    {KEY("shot_speed", NUMBER, flight.shot_px_s), 50, 1000, "px/s"},
    {KEY("shot_size", NUMBER, flight.shot_px), 4, 48, "px"},
    {KEY("climb", NUMBER, flight.climb_factor), 0.1, 2, IF_ABSENT(0.75)},
    {0},
};

static const Field guard_fields[] = {{KEY("opening", WHOLE, opening_ticks), 30, 1200, "ticks"}, {0}};
static const Field no_guard_fields[] = {{KEY("opening", WHOLE, opening_ticks), .optional = true}, {0}};

static void read_ordinary(const Ini *ini, bool flies, EnemyKind *kind, Diag *diag)
{
    const FieldGroup groups[] = {{"enemy", enemy_fields},
                                 {"attack", swing_fields, offsetof(EnemyKind, attack)},
                                 {"guard", ini_section(ini, "guard") ? guard_fields : no_guard_fields},
                                 {flies ? "flight" : NULL, flight_fields},
                                 {0}};
    if (fields_read(ini, groups, FIELDS_ALL, kind, diag) && kind->opening_ticks &&
        kind->attack.windup_ticks < TELL_TICKS)
        diag_error(diag, ini_place(ini, "attack", "windup"),
                   "nothing interrupts an enemy with a [guard], so its 'windup' must be at least %d ticks", TELL_TICKS);
}

int rules_enemy_of_glyph(const Rules *rules, char glyph)
{
    for (int i = 0; i < rules->enemy_count; i++)
        if (rules->enemies[i].glyph[0] == glyph)
            return i;
    return -1;
}

static void check_names(const Ini *ini, const EnemyKind *kind, const Rules *rules, Diag *diag)
{
    Place place = ini_place(ini, "enemy", "glyph");
    char glyph = kind->glyph[0];
    int other = rules_enemy_of_glyph(rules, glyph);
    const ItemType *item = item_type_of_glyph(glyph);
    if (glyph && (kind->glyph[1] || glyph <= ' ' || glyph > '~' || strchr(".;[", glyph)))
        diag_error(diag, place, "'glyph' must be one ASCII character other than '.', ';' and '['");
    else if (glyph && ((item && item->reserved) || other >= 0))
        diag_error(diag, place, "the glyph '%c' already stands for %s; choose another", glyph,
                   other >= 0 ? rules->enemies[other].name : item->name);
    if (strchr(kind->rig, '/') || kind->rig[0] == '.')
        diag_error(diag, ini_place(ini, "enemy", "rig"), "'rig' must be the plain name of a folder in rigs/");
}

bool enemy_load(const Ini *ini, Rules *rules, Diag *diag)
{
    if (rules->enemy_count == MAX_ENEMY_KINDS) {
        diag_error(diag, WHOLE_FILE(ini->file), "past the limit of %d kinds of enemy", MAX_ENEMY_KINDS);
        return false;
    }
    int errors = diag->errors;
    EnemyKind *kind = &rules->enemies[rules->enemy_count];
    kind->tint = 0xFFFFFFFFU;
    kind->scale = 1;
    char *name = path_stem(ini->file);
    snprintf(kind->name, sizeof kind->name, "%s", name);
    free(name);
    const IniEntry *behaviour = ini_entry(ini_section(ini, "enemy"), "behaviour");
    bool flies = ini_section(ini, "flight") || (behaviour && span_is(behaviour->value, "flyer"));
    if (ini_section(ini, "boss") || (behaviour && span_is(behaviour->value, "boss")))
        boss_read(ini, kind, diag);
    else
        read_ordinary(ini, flies, kind, diag);
    check_names(ini, kind, rules, diag);
    rules->enemy_count++; /* even with mistakes, so that chunks still know its glyph */
    return diag->errors == errors;
}

/* The first byte of an enemy file's glyph; 0 for any other source. */
static unsigned char glyph_of(const Source *source, Place *place)
{
    if (source->kind != SOURCE_ENEMY)
        return 0;
    Ini ini = ini_parse(source->path, source->text, NULL, DIAG_IGNORED);
    const IniEntry *entry = ini_entry(ini_section(&ini, "enemy"), "glyph");
    unsigned char glyph = entry && span_size(entry->value) ? (unsigned char)*entry->value.start : 0;
    *place = ini_place(&ini, "enemy", "glyph");
    ini_free(&ini);
    return glyph;
}

void enemies_drop_copies(Sources *sources, Diag *diag)
{
    const char *shortest[UCHAR_MAX + 1] = {NULL}; /* the path of the file with the shortest name, by glyph */
    Place place;
    for (int i = 0; i < sources->count; i++) {
        const Source *source = &sources->items[i];
        const char **owner = &shortest[glyph_of(source, &place)];
        if (!*owner || strlen(path_name(source->path)) < strlen(path_name(*owner)))
            *owner = source->path;
    }
    for (int i = sources->count - 1; i >= 0; i--) {
        unsigned char glyph = glyph_of(&sources->items[i], &place);
        if (!glyph || !name_is_copy(sources->items[i].path, shortest[glyph]))
            continue;
        diag_warning(diag, place, "this copy of %s is left out; give it a glyph of its own, or delete it",
                     path_name(shortest[glyph]));
        sources_remove(sources, i);
    }
}
