/* Questions about content that has been built. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "scurry/content.h"
#include "scurry/hash.h"
#include "scurry/name.h"

const Level *content_level(const Content *content, int number)
{
    for (int i = 0; i < content->level_count; i++)
        if (content->levels[i].number == number)
            return &content->levels[i];
    return NULL;
}

const Content *content_for_level(const Content *content, int number)
{
    const Level *level = content_level(content_whole(content), number);
    return level && level->own ? level->own : content_whole(content);
}

bool content_leaves_to_levels(const Content *content, int chunk)
{
    bool listed = false, plainly = content->chunks[chunk].weight && content->chunks[chunk].kind == CHUNK_TRAIL;
    for (int i = 0; !plainly && i < content->level_count; i++)
        for (int step = 0; step < content->levels[i].chunk_count; step++)
            if (content->levels[i].chunks[step] == chunk)
                *(content->levels[i].own ? &listed : &plainly) = true;
    return listed && !plainly;
}

int content_find_chunk(const Content *content, Span name)
{
    for (int i = 0; i < content->chunk_count; i++)
        if (span_is(name, content->chunks[i].name))
            return i;
    char *key = name_in_form(name, NAME_FOLDED);
    int index = 0;
    while (index < content->chunk_count && strcmp(key, content->chunk_keys[index]) != 0)
        index++;
    free(key);
    return index < content->chunk_count ? index : -1;
}

double content_slowest_speed(const Content *content, const Chunk *chunk)
{
    const NumberList *speeds = &content->rules.tuning.run.speeds_px_s;
    for (int i = 0; i < speeds->count; i++)
        if (chunk_allows_speed(chunk, speeds->values[i]))
            return speeds->values[i];
    return fmin(fmax(speeds->values[0], chunk->min_speed_px_s), chunk->max_speed_px_s);
}

static uint64_t hash_signs(uint64_t hash, const Sign *signs, int count)
{
    for (int i = 0; i < count; i++) {
        const double place[] = {signs[i].step, signs[i].x, signs[i].clearance_px};
        hash = hash_bytes(hash_bytes(hash, place, sizeof place), signs[i].text, strlen(signs[i].text));
    }
    return hash;
}

/* The rules were zeroed before they were read, padding and all, so their bytes can be hashed. Chunks are hashed
 * by their meaning. */
uint64_t content_fingerprint(const Content *content)
{
    const Rules *rules = &content->rules;
    uint64_t hash = hash_bytes(0, rules, sizeof *rules);
    for (int i = 0; i < content->chunk_count; i++) {
        const Chunk *c = &content->chunks[i];
        const double header[] = {c->kind,  c->tier,    c->weight,         c->crowd,         c->breather,
                                 c->needs, c->columns, c->min_speed_px_s, c->max_speed_px_s};
        hash = hash_bytes(hash_bytes(hash, header, sizeof header), c->glyphs, strlen(c->glyphs));
        hash = hash_signs(hash, c->signs, c->sign_count);
    }
    for (int i = 0; i < content->level_count; i++) {
        const Level *level = &content->levels[i];
        const double header[] = {level->number, level->speed_px_s, level->coin_goal, level->hearts};
        hash = hash_signs(hash_bytes(hash, &level->tuning, sizeof level->tuning), level->signs, level->sign_count);
        hash = hash_bytes(hash_bytes(hash, header, sizeof header), level->chunks, sizeof level->chunks);
    }
    return hash;
}

Place content_tuning_place(const Content *content, const char *section, const char *key)
{
    Place place = WHOLE_FILE("tuning.ini");
    for (const Source *source = content->sources.items; source < content->sources.items + content->sources.count;
         source++) {
        if (source->kind != SOURCE_TUNING && source->kind != SOURCE_OVERLAY)
            continue;
        Ini ini = ini_parse(source->path, source->text, NULL, DIAG_IGNORED);
        place = ini_entry(ini_section(&ini, section), key) ? ini_place(&ini, section, key) : place;
        ini_free(&ini);
    }
    return place;
}
