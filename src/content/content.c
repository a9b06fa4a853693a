/* From sources to content. */
#include <stdlib.h>
#include <string.h>

#include "loaders.h"
#include "scurry/file.h"
#include "scurry/name.h"

static bool load_rules(Content *content, Diag *diag)
{
    static const struct {
        SourceKind kind;
        bool (*load)(const Source *, Rules *, Diag *);
        const char *required;
    } parts[] = {
        {SOURCE_TUNING, tuning_load, "tuning.ini"}, {SOURCE_OVERLAY, tuning_load, NULL},
        {SOURCE_MOVES, moves_load, "moves.ini"},    {SOURCE_MODES, modes_load, "modes.ini"},
        {SOURCE_ENEMY, enemy_load, NULL},
    };
    bool ok = true;
    for (int part = 0; part < COUNT_OF(parts); part++) {
        bool found = false;
        for (int i = 0; i < content->sources.count; i++)
            if (content->sources.items[i].kind == parts[part].kind) {
                found = true;
                ok &= parts[part].load(&content->sources.items[i], &content->rules, diag);
            }
        if (!found && parts[part].required) {
            if (!diag->errors) /* or else reading it has failed, and has said why */
                diag_error(diag, WHOLE_FILE(parts[part].required), "the file is missing");
            ok = false;
        }
    }
    return ok;
}

static int compare_levels(const void *left, const void *right)
{
    const Level *a = left, *b = right;
    if (a->order == b->order)
        return a->number - b->number;
    return a->order && b->order ? a->order - b->order : a->order ? -1 : 1;
}

static void load_chunks(Content *content, Diag *diag)
{
    const Source *end = content->sources.items + content->sources.count;
    for (const Source *source = content->sources.items; source < end; source++) {
        Chunk chunk;
        if (source->kind == SOURCE_CHUNK && chunk_parse(source->path, source->text, &content->rules, &chunk, diag))
            *MEM_PUSH(content->chunks, content->chunk_count) = chunk;
    }
    content->chunk_keys = mem_alloc((size_t)content->chunk_count, sizeof *content->chunk_keys);
    for (int i = 0; i < content->chunk_count; i++)
        content->chunk_keys[i] = name_in_form(span_of(content->chunks[i].name), NAME_FOLDED);
}

static int compare_name_lengths(const void *left, const void *right)
{
    const Source *a = left, *b = right;
    int longer = (int)strlen(path_name(a->path)) - (int)strlen(path_name(b->path));
    return longer ? longer : strcmp(a->path, b->path);
}

/* Shorter names come first, so that a level is there before its copies. */
static void load_levels(Content *content, Diag *diag)
{
    Source *files = NULL;
    int count = 0;
    for (int i = 0; i < content->sources.count; i++)
        if (content->sources.items[i].kind == SOURCE_LEVEL)
            *MEM_PUSH(files, count) = content->sources.items[i];
    if (count)
        qsort(files, (size_t)count, sizeof *files, compare_name_lengths);
    for (int i = 0; i < count; i++) {
        Level level;
        if (level_load(&files[i], content, &level, diag))
            level_add(content, &level, diag);
    }
    free(files);
    if (content->level_count)
        qsort(content->levels, (size_t)content->level_count, sizeof *content->levels, compare_levels);
}

/* Without an enemy's glyph, every chunk that holds it would be blamed for that one mistake. */
static bool are_glyphs_known(const Rules *rules)
{
    for (int i = 0; i < rules->enemy_count; i++)
        if (!rules->enemies[i].glyph[0] && rules->enemies[i].behaviour != BEHAVIOUR_BOSS)
            return false;
    return true;
}

Content *content_build(Sources *sources, Diag *diag)
{
    Content *content = mem_alloc(1, sizeof *content);
    content->sources = *sources;
    *sources = (Sources){0};
    enemies_drop_copies(&content->sources, diag);
    bool ok = !content->sources.past_limit && load_rules(content, diag);
    if (content->sources.count && !content->sources.past_limit && are_glyphs_known(&content->rules)) {
        load_chunks(content, diag);
        load_levels(content, diag);
    }
    if (ok) {
        levels_tune(content, diag);
        return content;
    }
    content_free(content);
    return NULL;
}

Content *content_load(const char *res, const char *overlay, const char *solo, Diag *diag)
{
    int errors = diag->errors;
    Sources sources = {0};
    bool has_rules = sources_read_rules(&sources, res, overlay, diag);
    if (has_rules && solo) {
        sources_read_file(&sources, SOURCE_CHUNK, solo, diag);
    } else if (has_rules) {
        sources_read_courses(&sources, res, diag);
        sources_report_unread(&sources, res, diag);
    }
    Content *content = content_build(&sources, diag);
    if (diag->errors == errors)
        return content;
    content_free(content);
    return NULL;
}

void content_free(Content *content)
{
    if (!content)
        return;
    content = content->whole ? content->whole : content;
    levels_untune(content);
    for (int i = 0; i < content->chunk_count; i++) {
        chunk_free(&content->chunks[i]);
        free(content->chunk_keys[i]);
    }
    free(content->chunk_keys);
    free(content->chunks);
    free(content->levels);
    sources_free(&content->sources);
    free(content);
}
