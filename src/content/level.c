/* levels/NN-NAME.level: one level of the Journey. */
#include <stdlib.h>
#include <string.h>

#include "loaders.h"
#include "scurry/file.h"
#include "scurry/name.h"
#include "scurry/number.h"

#define OWNER Level
static const Field fields[] = {
    {KEY("format", FORMAT, format), 1, 1, .optional = true},
    {KEY("name", TEXT, name), 1, NAME_SIZE},
    {KEY("order", WHOLE, order), 1, 100000, .optional = true},
    {KEY("biome", TEXT, biome), 0, NAME_SIZE, .optional = true},
    {KEY("speed", NUMBER, speed_px_s), SPEED_MIN_PX_S, SPEED_MAX_PX_S, "px/s"},
    {KEY("teaches", WORDS, teaches), .words = button_names, .optional = true},
    {KEY("coin_goal", WHOLE, coin_goal), 0, 100000, "coins", .optional = true},
    {KEY("hearts", WHOLE, hearts), 1, 9, "hearts", .optional = true},
    {"chunks", FIELD_CUSTOM},
    {0},
};
const Field *const level_keys = fields;

static void report_unknown(const Content *content, Span name, Place place, Diag *diag)
{
    char *nearest = NULL;
    for (int i = 0; i < content->sources.count; i++) {
        if (content->sources.items[i].kind != SOURCE_CHUNK)
            continue;
        char *stem = path_stem(content->sources.items[i].path);
        bool nearer = !nearest || text_distance(name, stem) < text_distance(name, nearest);
        free(nearer ? nearest : stem);
        nearest = nearer ? stem : nearest;
    }
    if (nearest && span_is(name, nearest))
        diag_flaw(diag, place, "the level is left out until the chunk '%s' is mended", nearest);
    else
        diag_flaw(diag, place, "no chunk is named '%s', so the level is left out; did you mean '%s'?",
                  text_excerpt(name).text, nearest ? nearest : "");
    free(nearest);
}

/* More than a few are no slips of the pen: the chunks were taken away, and one line says so. */
static bool report_many_unknown(const IniEntry *entry, const Content *content, Diag *diag)
{
    enum { FEW = 3 };
    int count = 0, listed = 0;
    Span first = {0};
    for (Span rest = entry->value, name; listed < LEVEL_MAX_CHUNKS && ini_next_item(&rest, &name); listed++)
        if (content_find_chunk(content, name) < 0 && count++ == 0)
            first = name;
    if (count > FEW)
        diag_flaw(diag, ini_place_within(entry, first.start),
                  "'%s' and %d more of these chunks are missing or damaged, so the level is left out",
                  text_excerpt(first).text, count - 1);
    return count > FEW;
}

/* A chunk that is not there is only a flaw, so that Endless plays whichever chunks an author removes. */
static bool read_chunks(const IniEntry *entry, const Content *content, Level *level, Diag *diag)
{
    if (report_many_unknown(entry, content, diag))
        return false;
    int listed = 0;
    for (Span rest = entry->value, name; ini_next_item(&rest, &name); listed++) {
        Place place = ini_place_within(entry, name.start);
        if (listed == LEVEL_MAX_CHUNKS) {
            diag_error(diag, place, "past the limit of %d chunks in one level", LEVEL_MAX_CHUNKS);
            return false;
        }
        int index = content_find_chunk(content, name);
        if (index < 0) {
            report_unknown(content, name, place, diag);
            continue;
        }
        level->chunk_places[level->chunk_count] = place;
        level->chunks[level->chunk_count++] = index;
        if (level->speed_px_s > 0 && !chunk_allows_speed(&content->chunks[index], level->speed_px_s))
            diag_warning(diag, place, "the header of '%s' does not allow the level's speed of %s px/s",
                         content->chunks[index].name, number_text(level->speed_px_s, 2).text);
    }
    if (listed == 0)
        diag_error(diag, entry->value_place, "'chunks' must name at least one chunk");
    return level->chunk_count == listed;
}

/* 0 if the name does not start with one. */
static int number_of(const char *path)
{
    const char *name = path_name(path);
    uint64_t number = 0;
    number_parse_whole((Span){name, name + strspn(name, "0123456789")}, LEVEL_MAX_OWN_NUMBER, &number);
    return (int)number;
}

/* The level that this one is a copy of, if it has no number of its own. */
static const Level *original_of(const Level *level, const Content *content)
{
    for (const Level *other = content->levels; other && other < content->levels + content->level_count; other++)
        if (other->campaign == level->campaign && (!level->own_number || level->number == other->number) &&
            name_is_copy(level->file, other->file))
            return other;
    return NULL;
}

bool level_load(const Source *source, const Content *content, Level *level, Diag *diag)
{
    int errors = diag->errors;
    *level = (Level){.file = source->path, .own_number = number_of(source->path), .campaign = content->campaign_count};
    level->number = level->campaign * CAMPAIGN_NUMBERS + level->own_number;
    Place start = {level->file, 1, 1};
    const Level *original = original_of(level, content);
    if (original) {
        diag_warning(diag, start, "this copy of %s is left out; start its name with a number of its own, or delete it",
                     path_name(original->file));
        return false;
    }
    if (!level->own_number)
        diag_error(diag, start, "the file's name must start with the level's number, 1 to %d, as in 25-my-level.level",
                   LEVEL_MAX_OWN_NUMBER);
    Ini ini = ini_parse(source->path, source->text, NULL, diag);
    level_read_fields(&ini, fields, content, level, diag);
    level->speed_place = ini_place(&ini, "level", "speed");
    level->biome_place = ini_place(&ini, "level", "biome");
    level->goal_place = ini_place(&ini, "level", "coin_goal");
    const IniEntry *chunks = ini_entry(ini_section(&ini, "level"), "chunks");
    bool whole = chunks && read_chunks(chunks, content, level, diag);
    if (whole && level->chunk_count)
        signs_read_level(&ini, content, level, diag);
    ini_free(&ini);
    return whole && diag->errors == errors;
}

static int free_number(const Content *content)
{
    int highest = 0;
    for (int i = 0; i < content->sources.count; i++) {
        const Source *source = &content->sources.items[i];
        if (source->kind == SOURCE_LEVEL && number_of(source->path) > highest)
            highest = number_of(source->path);
    }
    return highest + 1;
}

/* A level with a place on the map keeps its number, so a file from when the Journey was shorter stops nothing. */
void level_add(Content *content, const Level *level, Diag *diag)
{
    const Level *other = content_level(content, level->number);
    if (!other) {
        *MEM_PUSH(content->levels, content->level_count) = *level;
    } else if (!level->order && !other->order) {
        diag_error(diag, (Place){level->file, 1, 1}, "%s is level %d already; rename one of them", other->file,
                   level->own_number);
    } else {
        const Level *kept = other->order ? other : level, *lost = other->order ? level : other;
        const char *name = path_name(lost->file);
        diag_flaw(diag, (Place){lost->file, 1, 1}, "%s is level %d already, so this is left out; rename it %d%s",
                  path_name(kept->file), level->own_number, free_number(content), name + strspn(name, "0123456789"));
        content->levels[other - content->levels] = *kept;
    }
}
