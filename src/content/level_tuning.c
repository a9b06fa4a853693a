/* A level's own tuning: sections of tuning.ini in its file, and the content that it is then played on. Chunks hold
 * boxes and boulders that follow from the tuning, so such a level has its chunks read again. */
#include <stdlib.h>
#include <string.h>

#include "loaders.h"
#include "scurry/hash.h"

/* What a level has no use for. A NULL key stands for the whole section. */
static const struct {
    const char *section, *key, *advice;
} idle_keys[] = {
    {"tuning", NULL, "write the section of tuning.ini that you mean, such as [jump], with its keys under it"},
    {"run", "speeds", "set 'speed' under [level]"},
    {"run", "step_time", "it keeps one speed"},
    {"run", "speed_times", "it keeps one speed"},
    {"course", "biomes", "set 'biome' under [level]"},
    {"course", "biome_time", "set 'biome' under [level]"},
    {"course", "gate_inset", NULL},
    {"course", NULL, "its chunks are listed, and not dealt"},
};

static bool refuse_idle_keys(const IniSection *section, Diag *diag)
{
    int errors = diag->errors;
    for (const IniEntry *entry = section->entries; entry && entry < section->entries + section->entry_count; entry++) {
        int row = 0;
        while (row < COUNT_OF(idle_keys) && !(span_is(section->name, idle_keys[row].section) &&
                                              (!idle_keys[row].key || span_is(entry->key, idle_keys[row].key))))
            row++;
        if (row < COUNT_OF(idle_keys) && idle_keys[row].advice)
            diag_error(diag, entry->key_place, "a level cannot set '%s' in [%s]; %s", text_excerpt(entry->key).text,
                       idle_keys[row].section, idle_keys[row].advice);
    }
    return diag->errors > errors;
}

void level_read_fields(const Ini *ini, const Field *fields, const Content *content, Level *level, Diag *diag)
{
    FieldGroup tuning[TUNING_MAX_GROUPS], all[2 + TUNING_MAX_GROUPS] = {{"level", fields}, {"sign"}};
    tuning_groups(tuning);
    for (int i = 0; tuning[i].section; i++)
        all[2 + i].section = tuning[i].section;
    signs_read_others(ini, all, FIELDS_ALL, level, diag);

    memcpy(&level->tuning, &content->rules.tuning, sizeof level->tuning);
    for (int i = 0; i < ini->section_count; i++)
        for (const FieldGroup *group = tuning; group->section; group++)
            if (span_is(ini->sections[i].name, group->section) && !refuse_idle_keys(&ini->sections[i], diag))
                fields_read(&(Ini){ini->file, &ini->sections[i], 1}, tuning, FIELDS_ANY, &level->tuning, diag);
}

static void free_own(Content *own)
{
    if (!own)
        return;
    for (int i = 0; i < own->chunk_count; i++)
        chunk_free(&own->chunks[i]);
    free(own->chunks);
    free(own->chunk_keys);
    free(own->levels);
    free(own);
}

/* Its index in `own`, or -1 if the level's tuning makes a mistake of something in it. */
static int adopt_chunk(Content *own, const Level *level, int step, Diag *diag)
{
    const Chunk *chunk = &own->whole->chunks[level->chunks[step]];
    for (int i = 0; i < own->chunk_count; i++)
        if (own->chunks[i].file == chunk->file)
            return i;
    const Source *source = own->sources.items;
    while (source->path != chunk->file)
        source++;
    Diag found = {0};
    bool read = chunk_parse(source->path, source->text, &own->rules, &own->chunks[own->chunk_count], &found);
    for (int i = 0; i < found.count; i++)
        if (found.items[i].severity == SEVERITY_ERROR)
            diag_error(diag, level->chunk_places[step], "'%s' does not suit this level's tuning: at %d:%d, %s",
                       chunk->name, found.items[i].line, found.items[i].column, found.items[i].message);
    diag_free(&found);
    own->chunk_keys[own->chunk_count] = own->whole->chunk_keys[level->chunks[step]];
    return read ? own->chunk_count++ : -1;
}

static Content *build_own(Content *whole, const Level *level, Diag *diag)
{
    Content *own = mem_alloc(1, sizeof *own);
    *own = *whole;
    own->whole = whole;
    own->rules.tuning = level->tuning;
    if (level->hearts)
        own->rules.modes[MODE_JOURNEY].hearts = level->hearts;
    own->chunks = mem_alloc((size_t)level->chunk_count, sizeof *own->chunks);
    own->chunk_keys = mem_alloc((size_t)level->chunk_count, sizeof *own->chunk_keys);
    own->chunk_count = 0;
    own->levels = mem_alloc(1, sizeof *own->levels);
    own->levels[0] = *level;
    own->level_count = 1;
    for (int step = 0; step < level->chunk_count; step++)
        if ((own->levels->chunks[step] = adopt_chunk(own, level, step, diag)) < 0) {
            free_own(own);
            return NULL;
        }
    return own;
}

static int64_t count_cells(const Content *content, const Level *level)
{
    int64_t cells = 0;
    for (int i = 0; i < level->chunk_count; i++)
        cells += (int64_t)content->chunks[level->chunks[i]].columns * content->chunks[level->chunks[i]].rows;
    return cells;
}

/* The rules were zeroed before they were read, padding and all. */
static bool is_plain(const Rules *rules, const Level *level)
{
    return (!level->hearts || level->hearts == rules->modes[MODE_JOURNEY].hearts) &&
           hash_bytes(0, &level->tuning, sizeof(Tuning)) == hash_bytes(0, &rules->tuning, sizeof(Tuning));
}

void levels_tune(Content *content, Diag *diag)
{
    int kept = 0, tuned = 0;
    int64_t cells = 0;
    for (int i = 0; i < content->level_count; i++) {
        Level *level = &content->levels[i];
        bool plain = is_plain(&content->rules, level);
        if (!plain && (++tuned > MAX_TUNED_LEVELS || (cells += count_cells(content, level)) > MAX_TUNED_CELLS))
            diag_error(diag, (Place){level->file, 1, 1},
                       "past the limit of %d levels with hearts or tuning of their own, or of %d cells in their chunks",
                       MAX_TUNED_LEVELS, MAX_TUNED_CELLS);
        else if (plain || (level->own = build_own(content, level, diag)))
            memmove(&content->levels[kept++], level, sizeof *level);
    }
    content->level_count = kept;
}

void levels_untune(Content *content)
{
    for (int i = 0; i < content->level_count; i++)
        free_own(content->levels[i].own);
}
