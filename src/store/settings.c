/* settings.ini: the options and the bindings. */
#include <stdlib.h>
#include <string.h>

#include "folder.h"
#include "scurry/field.h"

#define AT(member) offsetof(Settings, member)

static const Field fields[] = {
    {"music", FIELD_WHOLE, AT(music_percent), 0, 100, "%"},
    {"effects", FIELD_WHOLE, AT(effects_percent), 0, 100, "%"},
    {"fullscreen", FIELD_SWITCH, AT(fullscreen)},
    {"reduced_motion", FIELD_SWITCH, AT(reduced_motion)},
    {"high_contrast", FIELD_SWITCH, AT(high_contrast)},
    {"warning_sound", FIELD_SWITCH, AT(warning_sound)},
    {"assist", FIELD_SWITCH, AT(assist)},
    {"skin", FIELD_TEXT, AT(skin), 1, STORE_NAME_SIZE},
    {"scarf", FIELD_TEXT, AT(scarf), 1, STORE_NAME_SIZE},
    {"trail", FIELD_TEXT, AT(trail), 1, STORE_NAME_SIZE},
    {"site", FIELD_TEXT, AT(site), 0, STORE_SITE_SIZE},
    {0},
};

static const Settings defaults = {
    .music_percent = 70, .effects_percent = 100, .skin = DEFAULT_SKIN, .scarf = DEFAULT_SCARF, .trail = DEFAULT_TRAIL};

static bool read_entry(const IniEntry *entry, Settings *settings, Diag *diag)
{
    for (const Field *field = fields; field->key; field++)
        if (span_is(entry->key, field->key))
            return field_read(entry, field, settings, diag);
    return true;
}

static bool check(Span section, const IniEntry *entry, Diag *diag)
{
    Settings scratch;
    return !span_is(section, "settings") || read_entry(entry, &scratch, diag);
}

const LedgerKind settings_kind = {
    .name = "settings",
    .format = 1,
    .blank = "; Scurry's options. What is not set here has its default.\n[settings]\nformat = 1\n",
    .check = check,
};

void settings_refresh(Store *store)
{
    store->settings = defaults;
    for (const Line *line = NULL; (line = document_next(&store->settings_file.document, "settings", line));) {
        IniEntry entry = {span_of(line->key), span_of(line->value), WHOLE_FILE(""), WHOLE_FILE("")};
        read_entry(&entry, &store->settings, DIAG_IGNORED);
    }
}

const Settings *store_settings(const Store *store)
{
    return &store->real->settings;
}

/* For the caller to free. What is out of range is brought into it, so that the file always reads back. */
static char *value_text(const Settings *settings, const Field *field)
{
    const char *member = (const char *)settings + field->offset;
    if (field->kind == FIELD_SWITCH)
        return mem_string(*(const bool *)member ? "yes" : "no");
    if (field->kind == FIELD_TEXT)
        return mem_format("%.*s", (int)field->max - 1, *member ? member : (const char *)&defaults + field->offset);
    int value = *(const int *)(const void *)member;
    return mem_format("%d", value < field->min ? (int)field->min : value > field->max ? (int)field->max : value);
}

void store_set_settings(Store *store, Settings settings)
{
    store = store->real;
    for (const Field *field = fields; field->key; field++) {
        char *before = value_text(&store->settings, field), *after = value_text(&settings, field);
        if (strcmp(before, after) != 0)
            ledger_change(&store->settings_file, CHANGE_SET, "settings", field->key, after, 0);
        free(before);
        free(after);
    }
    settings_refresh(store);
}

const char *store_binding(const Store *store, const char *name)
{
    return document_get(&store->real->settings_file.document, "bindings", name);
}

void store_set_binding(Store *store, const char *name, const char *value)
{
    const char *before = store_binding(store, name);
    if (before && value ? strcmp(before, value) != 0 : before != value)
        ledger_change(&store->real->settings_file, CHANGE_SET, "bindings", name, value, 0);
}

bool store_pack_is_on(const Store *store, const char *id)
{
    const char *value = document_get(&store->real->settings_file.document, "packs_off", id);
    return !value || !text_is(value, "yes");
}

void store_switch_pack(Store *store, const char *id, bool on)
{
    if (on != store_pack_is_on(store, id))
        ledger_change(&store->real->settings_file, CHANGE_SET, "packs_off", id, on ? NULL : "yes", 0);
}
