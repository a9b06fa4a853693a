/* From sources to content. */
#include <stdlib.h>
#include <string.h>

#include "loaders.h"
#include "scurry/file.h"
#include "scurry/name.h"

static bool load_part(Content *content, const Source *source, Diag *diag)
{
    if (source->kind == SOURCE_TUNING || source->kind == SOURCE_OVERLAY)
        return tuning_load(source, &content->rules, diag);
    int errors = diag->errors;
    Ini ini = sources_parse(&content->sources, source, diag);
    (source->kind == SOURCE_MOVES   ? moves_load
     : source->kind == SOURCE_MODES ? modes_load
                                    : enemy_load)(&ini, &content->rules, diag);
    ini_free(&ini);
    return diag->errors == errors;
}

static bool load_rules(Content *content, Diag *diag)
{
    static const struct {
        SourceKind kind;
        const char *required;
    } parts[] = {
        {SOURCE_TUNING, "tuning.ini"}, {SOURCE_OVERLAY}, {SOURCE_MOVES, "moves.ini"},
        {SOURCE_MODES, "modes.ini"},   {SOURCE_ENEMY},
    };
    bool ok = true;
    for (int part = 0; part < COUNT_OF(parts); part++) {
        bool found = false;
        for (int i = 0; i < content->sources.count; i++)
            if (content->sources.items[i].kind == parts[part].kind) {
                found = true;
                ok &= load_part(content, &content->sources.items[i], diag);
            }
        if (!found && parts[part].required) {
            if (!diag->errors) /* or else reading it has failed, and has said why */
                diag_error(diag, WHOLE_FILE(parts[part].required), "the file is missing");
            ok = false;
        }
    }
    return ok;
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
        campaigns_load(content, diag);
    }
    if (ok) {
        levels_tune(content, diag);
        return content;
    }
    content_free(content);
    return NULL;
}

Content *content_load(const Res *res, const char *overlay, const char *solo, Diag *diag)
{
    int errors = diag->errors;
    Sources sources = {0};
    bool read = sources_read(&sources, res, overlay, !solo, diag);
    if (read && solo)
        sources_read_file(&sources, SOURCE_CHUNK, solo, diag);

    Content *content = content_build(&sources, diag);
    if (diag->errors == errors)
        return content;
    content_free(content);
    return NULL;
}

Content *content_of_chunk(const Rules *rules, const char *file, const char *text, Diag *diag)
{
    Content *content = mem_alloc(1, sizeof *content);
    content->rules = *rules;
    content->rolls_later = true;
    sources_add(&content->sources, SOURCE_CHUNK, file, text, diag);
    load_chunks(content, diag);
    if (content->chunk_count)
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
    free(content->campaigns);
    sources_free(&content->sources);
    free(content);
}
