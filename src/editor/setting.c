#include "setting.h"

#include "scurry/map_picture.h"
#include "scurry/number.h"
#include "scurry/parts.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_COUNTED = 16 }; /* a whole number with no more values than this is chosen, and not typed */

/* A key with no row is shown under its own name. */
static const struct {
    const char *key, *label, *absent, *help;
} wordings[] = {
    {"kind", "Kind", "trail", "On a trail the hero runs by itself. In a clearing it walks and fights."},
    {"tier", "Tier", "1", "How far into an Endless run it first comes. Tier 1 must be the most forgiving."},
    {"weight", "How often", "10", "Most of the game's own have 60 to 150. With 0, only levels use it."},
    {"min_speed", "Slowest speed", "any", "It is dealt and proved at this speed and above, in px/s."},
    {"max_speed", "Fastest speed", "any", "It is dealt and proved at this speed and below, in px/s."},
    {"needs", "Moves needed", "none", "What it takes beyond jumping and crouching."},
    {"breather", "A breather", "no"},
    {"crowd", "Crowd", "2", "How many of a clearing's enemies fight at once."},
    {"gentle", "Gentle enemies", "no"},
    {"boss", "Boss", "none", "Who waits in a clearing."},
    {"biomes", "Biomes", "all", "Endless deals it in these alone."},
    {"introduces", "A first meeting", "no"},
    {"order", "Place on the map", "by number", "Levels come in this order, lowest first."},
    {"biome", "Biome", "any", "What the level looks like."},
    {"speed", "Speed", NULL, "How fast the hero runs, in px/s."},
    {"teaches", "Prompts", "none", "The moves that the level prompts for."},
    {"coin_goal", "Coin goal", "none", "The coins that earn a star."},
    {"hearts", "Hearts", "as usual", "How many hearts the hero starts with."},
    {"text", "Text", NULL, "What the sign says."},
    {"chunk", "Stands in", "the start", "The chunk that the sign stands in."},
    {"visit", "Which time", "1", "Where the level lists that chunk more than once: at which of them."},
    {"column", "Column", "the first", "Where its post stands, counted from the left of the chunk."},
    {"height", "Height", "72", "From the ground up to its board, in px."},
};

Setting setting_of_title(Draft *draft)
{
    return (Setting){draft, "Name",
                     draft_is_level(draft) ? "What the level is called."
                                           : "What the chunk is called. Levels that use it follow."};
}

Setting setting_of_line(Draft *draft, int line)
{
    return (Setting){draft, "Mend", "The line that has the mistake. If it is left empty, it goes.", "empty",
                     .line = line};
}

Setting setting_of_key(Draft *draft, const char *section, const Field *field)
{
    Setting setting = {draft, field->key, "", "unset", field};
    for (int i = 0; i < COUNT_OF(wordings); i++)
        if (text_is(wordings[i].key, field->key))
            setting = (Setting){draft, wordings[i].label, wordings[i].help ? wordings[i].help : "", wordings[i].absent,
                                field};
    snprintf(setting.section, sizeof setting.section, "%s", section);
    return setting;
}

Caption setting_value(const Setting *setting)
{
    if (!setting->draft)
        return caption("%s", setting->answer);
    char *value = setting->field  ? draft_get(setting->draft, setting->section, setting->field->key)
                  : setting->line ? span_copy(draft_line(setting->draft, setting->line))
                                  : draft_title(setting->draft);
    Caption text = caption("%s", !value                              ? ""
                                 : strlen(value) < SETTING_TEXT_SIZE ? value
                                                                     : text_excerpt(span_of(value)).text);
    for (char *end = text.text; (end = strchr(end, '\n'));)
        *end = ' ';
    free(value);
    return text;
}

/* The loader's own reader is the judge. */
static Caption fault_of(const Field *field, const char *value)
{
    Field alone = *field;
    alone.offset = 0;
    void *member = mem_alloc(1, sizeof(NameList) + (field->kind == FIELD_TEXT ? (size_t)field->max : 0));
    Diag diag = {0};
    field_read(&(IniEntry){.key = span_of(field->key), .value = span_of(value), .value_place = {"", 1, 1}}, &alone,
               member, &diag);
    Caption fault = caption("%s", diag.errors ? diag.items->message : "");
    if (text_is(field->key, "text") && text_column(value, value + strlen(value)) - 1 > SIGN_MAX_CHARACTERS)
        fault = caption("A sign holds %d characters.", SIGN_MAX_CHARACTERS);
    diag_free(&diag);
    free(member);
    return fault;
}

static Caption set_title(const Context *context, Draft *draft, const char *title)
{
    if (strcmp(title, caption_of_draft(draft).text) == 0)
        return (Caption){""};
    const char *fault = workshop_name_fault(context->workshop, context->content, draft, title);
    if (!fault)
        workshop_rename(context->workshop, draft, title);
    return caption("%s", fault ? fault : "");
}

static Caption set_key(const Setting *setting, const char *value)
{
    if (!*value && setting->absent) {
        draft_remove(setting->draft, setting->section, setting->field->key);
        return (Caption){""};
    }
    Caption fault = *value ? fault_of(setting->field, value) : caption("This cannot be left empty.");
    if (!fault.text[0] && !draft_set(setting->draft, setting->section, setting->field->key, value))
        return caption("A file cannot hold that mix of quotation marks.");
    return fault;
}

/* Its indent stays, since that may join it to the line before. */
static void set_line(const Setting *setting, const char *value)
{
    Span line = draft_line(setting->draft, setting->line);
    if (*value)
        line.start += strspn(line.start, " \t");
    else
        line.end += *line.end == '\n';
    draft_splice(setting->draft, line, value);
}

Caption setting_set(const Context *context, const Setting *setting, const char *value)
{
    char *trimmed = span_copy(span_trim(span_of(value)));
    Caption fault = {""};
    if (!setting->draft)
        snprintf(setting->answer, SETTING_TEXT_SIZE, "%s", trimmed);
    else if (setting->line)
        set_line(setting, trimmed);
    else
        fault = setting->field ? set_key(setting, trimmed) : set_title(context, setting->draft, trimmed);
    free(trimmed);
    return fault;
}

bool setting_is_number(const Setting *setting)
{
    return setting->field && (setting->field->kind == FIELD_NUMBER || setting->field->kind == FIELD_WHOLE);
}

bool setting_is_list(const Setting *setting)
{
    return setting->field && (setting->field->kind == FIELD_WORDS || setting->field->kind == FIELD_NAMES);
}

bool setting_is_on(const Setting *setting)
{
    Field alone = *setting->field;
    Caption value = setting_value(setting);
    bool on = false;
    alone.offset = 0;
    field_read(&(IniEntry){.value = span_of(value.text), .value_place = {"", 1, 1}}, &alone, &on, DIAG_IGNORED);
    return on;
}

static void offer(Lineup *choices, const char *word)
{
    for (int i = 0; i < choices->count; i++)
        if (text_is(choices->names[i], word))
            return;
    *MEM_PUSH(choices->names, choices->count) = mem_string(word);
}

/* No chunk may need the special, and every one may need a jump or a crouch. */
static bool is_idle(const Field *field, int word)
{
    return text_is(field->key, "needs") && (word == BUTTON_SPECIAL || word == BUTTON_JUMP || word == BUTTON_CROUCH);
}

Lineup setting_choices(const Context *context, const Setting *setting)
{
    const Rules *rules = &context->content->rules;
    const Field *field = setting->field;
    Lineup choices = {0};
    if (!field)
        return choices;
    for (int i = 0; field->words && field->words[i]; i++)
        if (!is_idle(field, i))
            offer(&choices, field->words[i]);
    for (int i = (int)field->min; field->kind == FIELD_WHOLE && field->max <= MOST_COUNTED && i <= field->max; i++)
        offer(&choices, caption("%d", i).text);
    for (int i = 0; text_ends_with(field->key, "speed") && i < rules->tuning.run.speeds_px_s.count; i++)
        offer(&choices, number_text(rules->tuning.run.speeds_px_s.values[i], 2).text);
    for (int i = 0; text_is(field->key, "biomes") && i < rules->tuning.course.biomes.count; i++)
        offer(&choices, rules->tuning.course.biomes.names[i]);
    for (int i = 0; text_is(field->key, "biome") && scene_biome_name(context->scene, i); i++)
        offer(&choices, scene_biome_name(context->scene, i));
    for (int i = 0; text_is(field->key, "boss") && i < rules->enemy_count; i++)
        if (rules->enemies[i].behaviour == BEHAVIOUR_BOSS)
            offer(&choices, rules->enemies[i].name);
    Lineup lineup = text_is(field->key, "chunk") ? lineup_read(setting->draft) : (Lineup){0};
    for (int i = 0; i < lineup.count; i++)
        offer(&choices, lineup.names[i]);
    lineup_free(&lineup);
    return choices;
}
