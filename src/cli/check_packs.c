/* What `scurry check` does with a pack: it proves what the pack brings, and leaves the rest alone. */
#include <stdlib.h>
#include <string.h>

#include "check.h"
#include "scurry/link.h"

static bool has(const char *folder, const char *name)
{
    char *path = path_join(folder, name);
    bool there = file_exists(path);
    free(path);
    return there;
}

static bool has_sections(const char *folder, const char *name, int least)
{
    char *path = path_join(folder, name), *text = text_read(path, CONTENT_MAX_FILE_BYTES, DIAG_IGNORED);
    Ini ini = ini_parse(path, text ? text : "", NULL, DIAG_IGNORED);
    bool enough = ini.section_count >= least;
    ini_free(&ini);
    free(text);
    free(path);
    return enough;
}

/* With no pack.ini, a folder is a resource folder if nearly all of one is there, and loose chunks are just that. */
bool check_is_pack(const char *path)
{
    if (!file_is_folder(path) || has(path, "pack.ini"))
        return pack_is_at(path) || link_is_in(path);
    FileList loose = {0};
    file_list(path, ".chunk", &loose, DIAG_IGNORED);
    file_list(path, ".level", &loose, DIAG_IGNORED);
    int loose_count = loose.count;
    file_list_free(&loose);
    int whole_parts = has_sections(path, "tuning.ini", 10) + has_sections(path, "moves.ini", 8) +
                      has_sections(path, "modes.ini", 4) + has(path, "chunks");
    return !loose_count && whole_parts < 3 && pack_is_at(path);
}

static bool are_linked_maps(const Res *res)
{
    bool linked = true, maps = false;
    for (int i = 0; i < res->pack_count; i++) {
        const Pack *pack = res->packs[i];
        linked &= !pack->path;
        for (const PackFile *file = pack->files; file < pack->files + pack->file_count; file++)
            maps |= text_ends_with(file->name, ".chunk") || text_ends_with(file->name, ".level");
    }
    return linked && maps;
}

bool check_take_packs(Check *check, Arguments *arguments)
{
    int kept = 0;
    bool ok = true;
    for (int i = 0; i < arguments->operand_count; i++) {
        char *path = arguments->operands[i];
        bool packed = check_is_pack(path);
        if (packed)
            ok &= cli_is_laid(&arguments->res, path) || cli_add_pack(&arguments->res, path, &check->diag);
        else
            ok &= cli_add_pack_above(&arguments->res, path, &packed, &check->diag);
        if (!packed || (text_ends_with(path, ".chunk") && file_is_plain(path)))
            arguments->operands[kept++] = path;
        else
            check->packs_named = true;
    }
    arguments->operand_count = kept;
    check->linked = !kept && check->packs_named && are_linked_maps(&arguments->res);
    return ok;
}

static bool is_packed(const Check *check, const char *path)
{
    for (int i = 0; i < check->res.pack_count; i++)
        if (pack_holds(check->res.packs[i], path))
            return true;
    return false;
}

bool check_covers_chunk(const Check *check, int index)
{
    const Content *content = check->content;
    const Chunk *chunk = &content->chunks[index];
    if (!check->packs_named || is_packed(check, chunk->file))
        return true;
    if (check->linked)
        return false;
    for (const Source *source = content->sources.items; source < content->sources.items + content->sources.count;
         source++) {
        bool enemy = source->kind == SOURCE_ENEMY || source->kind == SOURCE_ENEMY_KEYS;
        if (source->kind == SOURCE_OVERLAY || source->kind == SOURCE_MOVES_KEYS ||
            (enemy && is_packed(check, source->path) && cli_chunk_has_enemy(content, chunk, source)))
            return true;
    }
    return false;
}

bool check_covers_level(const Check *check, const Level *level)
{
    bool covers = !check->packs_named || level->campaign;
    for (int i = 0; !check->linked && i < level->chunk_count; i++)
        covers = covers || check_covers_chunk(check, level->chunks[i]);
    return covers;
}

static bool was_asked_for(const char *path, const FileList *asked)
{
    for (int i = 0; i < asked->count; i++) {
        size_t size = strlen(asked->paths[i]);
        if (strncmp(path, asked->paths[i], size) == 0 && (!path[size] || path[size] == '/'))
            return true;
    }
    return false;
}

void check_pack_assets(Check *check, const FileList *asked)
{
    for (int i = 0; i < check->res.pack_count; i++) {
        const Pack *pack = check->res.packs[i];
        for (const PackFile *file = pack->files; file < pack->files + pack->file_count; file++) {
            bool by_name = text_ends_with(file->name, ".png") || text_ends_with(file->name, ".ogg") ||
                           text_ends_with(file->name, ".tsv") || span_starts_with(span_of(file->name), "rigs/");
            if (by_name && !text_is(file->name, "art/icon.png") && !was_asked_for(file->path, asked))
                diag_warning(&check->diag, WHOLE_FILE(file->path),
                             "this file is not read: nothing names it, and the game has none of its name to replace");
        }
    }
}
