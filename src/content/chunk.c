/* Reading a chunk: its header here, and then its map. */
#include <math.h>
#include <stdlib.h>

#include "loaders.h"
#include "scurry/file.h"

static const char *const kind_names[] = {"trail", "clearing", NULL};

#define OWNER Chunk
static const Field fields[] = {
    {KEY("format", FORMAT, format), 1, CHUNK_FORMAT},
    {KEY("kind", WORD, kind), .words = kind_names},
    {KEY("tier", WHOLE, tier), 1, TIER_COUNT},
    {KEY("weight", WHOLE, weight), 0, 10000},
    {KEY("min_speed", NUMBER, min_speed_px_s), 0, 10000, "px/s"},
    {KEY("max_speed", NUMBER, max_speed_px_s), SPEED_MIN_PX_S, 10000, "px/s"},
    {KEY("needs", WORDS, needs), .words = button_names},
    {KEY("breather", SWITCH, breather)},
    {KEY("crowd", WHOLE, crowd), 1, CHUNK_MAX_ENEMIES, "enemies"},
    {KEY("gentle", SWITCH, gentle)},
    {KEY("boss", TEXT, boss), 1, NAME_SIZE},
    {KEY("biomes", NAMES, biomes)},
    {KEY("introduces", SWITCH, introduces)},
    {0},
};
const Field *const chunk_keys = fields;

static const FieldGroup groups[] = {{"chunk", fields}, {"map", NULL}, {"sign", NULL}, {0}};

static void read_header(const Ini *ini, Chunk *chunk, Diag *diag)
{
    signs_read_others(ini, groups, FIELDS_ANY, chunk, diag);
    if (chunk->min_speed_px_s > fmin(chunk->max_speed_px_s, SPEED_MAX_PX_S))
        diag_error(diag, ini_place(ini, "chunk", "min_speed"), "'min_speed' must not be above 'max_speed' (%d px/s)",
                   (int)fmin(chunk->max_speed_px_s, SPEED_MAX_PX_S));
    if (chunk->needs & BIT(BUTTON_SPECIAL))
        diag_error(diag, ini_place(ini, "chunk", "needs"),
                   "no chunk may need the special, since the meter can be empty; list dash, dodge or strike");
}

/* A biome that the course leaves out is no mistake, unless its name looks like a slip for one that it has. */
static void read_biomes(const Ini *ini, const NameList *course, Chunk *chunk, Diag *diag)
{
    enum { SLIPS = 2 };
    chunk->biome_bits = chunk->biomes.count ? 0 : ~0U;
    for (int i = 0; i < chunk->biomes.count; i++) {
        Span name = span_of(chunk->biomes.names[i]);
        const char *like = NULL;
        unsigned bits = 0;
        for (int k = 0; k < course->count; k++) {
            bits |= span_is(name, course->names[k]) ? BIT(k) : 0;
            like = text_distance(name, course->names[k]) <= SLIPS ? course->names[k] : like;
        }
        if (!bits && like)
            diag_error(diag, ini_place(ini, "chunk", "biomes"), "[course] biomes has no '%s'; did you mean '%s'?",
                       text_excerpt(name).text, like);
        chunk->biome_bits |= bits;
    }
}

bool chunk_parse(const char *file, const char *text, const Rules *rules, Chunk *out, Diag *diag)
{
    int errors = diag->errors;
    Chunk chunk = {.file = file, .format = 1, .tier = 1, .weight = 10, .crowd = 2, .max_speed_px_s = SPEED_MAX_PX_S};
    char *name = path_stem(file);
    snprintf(chunk.name, sizeof chunk.name, "%s", name);
    free(name);

    Ini ini = ini_parse(file, text, "map", diag);
    read_header(&ini, &chunk, diag);
    read_biomes(&ini, &rules->tuning.course.biomes, &chunk, diag);
    chunk.biomes_place = ini_place(&ini, "chunk", "biomes");
    const IniSection *map = ini_section(&ini, "map");
    if (!map)
        diag_error(diag, (Place){file, 1, 1}, "there is no [map] section; add one, with rows of glyphs under it");
    else if (chunk.format <= CHUNK_FORMAT && map_read(map, rules, &chunk, diag) && items_build(rules, &chunk, diag)) {
        boss_place(&ini, rules, &chunk, diag);
        signs_read_chunk(&ini, &chunk, diag);
    }
    if (map && chunk.format <= CHUNK_FORMAT)
        margins_review(map, &chunk, diag);
    ini_free(&ini);

    if (diag->errors > errors) {
        chunk_free(&chunk);
        return false;
    }
    *out = chunk;
    return true;
}

void chunk_free(Chunk *chunk)
{
    free(chunk->glyphs);
    free(chunk->kinds);
    free(chunk->owners);
    for (int i = 0; i < chunk->mover_count; i++)
        boulder_free(chunk->movers[i].boulder);
    free(chunk->items);
    free(chunk->near_starts);
    free(chunk->near_items);
    free(chunk->signs);
    *chunk = (Chunk){0};
}
