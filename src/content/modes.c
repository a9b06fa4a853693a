/* modes.ini: what sets one mode apart from another. */
#include "loaders.h"

const char *const mode_names[MODE_COUNT + 1] = {"endless", "daily", "journey", "practice", NULL};

#define OWNER Rules
static const Field file_fields[] = {{KEY("format", FORMAT, modes_format), 1, 1, .optional = true}, {0}};
#undef OWNER

#define OWNER ModeRules
static const Field dealt_fields[] = {
    {KEY("hearts", WHOLE, hearts), 1, 9, "hearts"},
    {KEY("moves", WORDS, moves), .words = button_names},
    {0},
};
static const Field fixed_fields[] = {{KEY("hearts", WHOLE, hearts), 1, 9, "hearts"}, {0}};

static const FieldGroup groups[] = {
    {"modes", file_fields},
    {"endless", dealt_fields, offsetof(Rules, modes[MODE_ENDLESS])},
    {"daily", dealt_fields, offsetof(Rules, modes[MODE_DAILY])},
    {"journey", fixed_fields, offsetof(Rules, modes[MODE_JOURNEY])},
    {"practice", fixed_fields, offsetof(Rules, modes[MODE_PRACTICE])},
    {0},
};

bool modes_load(const Ini *ini, Rules *rules, Diag *diag)
{
    return fields_read(ini, groups, FIELDS_ALL, rules, diag);
}
