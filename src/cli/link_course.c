/* The files that go into the link of a chunk, a level or a pack. */
#include <stdlib.h>
#include <string.h>

#include "cli.h"
#include "scurry/link.h"
#include "scurry/text.h"

/* A file in the chunks/ or levels/ of a pack may need that pack's other files. */
static bool add_home(Res *res, const char *path, Diag *diag)
{
    static const char *const parts[] = {"chunks", "clearings", "levels", NULL};
    char *file = path_real(path), *folder = path_folder(file), *home = path_folder(folder),
         *own = path_real(res->folder);
    bool ok =
        text_find(span_of(path_name(folder)), parts) < 0 || strcmp(home, own) == 0 || cli_add_pack(res, home, diag);
    free(own);
    free(home);
    free(folder);
    free(file);
    return ok;
}

static bool add_file(Bundle *files, SourceKind kind, const char *path, Diag *diag)
{
    char *text = text_read(path, CONTENT_MAX_FILE_BYTES, diag), *stem = path_stem(path);
    bool numbered = kind != SOURCE_LEVEL || (*stem >= '0' && *stem <= '9');
    char *name = mem_format("%s%s.%s", numbered ? "" : "1-", stem, kind == SOURCE_LEVEL ? "level" : "chunk");
    bool read = text != NULL;
    if (read)
        source_put_in_bundle(&(Source){kind, name, text}, files);
    free(name);
    free(stem);
    free(text);
    return read;
}

/* A level's chunks may lie beside it. */
static void add_neighbours(Bundle *files, const char *path)
{
    char *folder = path_folder(path);
    FileList chunks = {0};
    file_list(folder, ".chunk", &chunks, DIAG_IGNORED);
    for (int i = 0; i < chunks.count; i++)
        add_file(files, SOURCE_CHUNK, chunks.paths[i], DIAG_IGNORED);
    file_list_free(&chunks);
    free(folder);
}

static bool is_in_edition(const Sources *edition, const Source *source)
{
    for (const Source *own = edition->items; own < edition->items + edition->count; own++)
        if (strcmp(own->path, path_name(source->path)) == 0 && strcmp(own->text, source->text) == 0)
            return true;
    return false;
}

/* Whether the course has it: the level lists it, or else it is the one chunk. */
static bool is_played(const Content *content, const Level *level, const char *path, const Chunk *chunk)
{
    for (int i = 0; level && i < level->chunk_count; i++)
        if (&content->chunks[level->chunks[i]] == chunk)
            return true;
    return !level && text_is(path_name(chunk->file), path_name(path));
}

static bool is_needed(const Content *content, const Level *level, const char *path, const Source *source)
{
    bool enemy = source->kind == SOURCE_ENEMY || source->kind == SOURCE_ENEMY_KEYS;
    if (!enemy && source->kind != SOURCE_CHUNK)
        return source->kind != SOURCE_LEVEL && source->kind != SOURCE_CAMPAIGN;
    for (const Chunk *chunk = content->chunks; chunk && chunk < content->chunks + content->chunk_count; chunk++)
        if (is_played(content, level, path, chunk) &&
            (enemy ? cli_chunk_has_enemy(content, chunk, source) : level && chunk->file == source->path))
            return true;
    return false;
}

/* Two packs, or a pack and a changed --res, may each have keys for one file. */
static void add_need(Bundle *files, const Source *source, Diag *diag)
{
    int before = files->count;
    source_put_in_bundle(source, files);
    if (files->count == before && source->kind != SOURCE_CHUNK)
        diag_error(diag, WHOLE_FILE(source->path),
                   "a link holds one file of this name, and another lies under this one; merge the two");
}

static void warn_if_own(const Res *res, const char *folder, const char *name, const char *ending, Diag *diag)
{
    char *inner = mem_format("%s/%s%s", folder, name, ending), *path = res_asset(res, "%s", inner),
         *built_in = path_join(res->built_in, inner);
    if (file_exists(path) && !file_exists(built_in))
        diag_warning(diag, WHOLE_FILE(path),
                     "this stays behind, so another stands in for it; to keep it, send the pack as a zip");
    free(built_in);
    free(path);
    free(inner);
}

static void warn_of_pictures(const Res *res, const Content *content, const Level *level, const Bundle *files,
                             Diag *diag)
{
    for (const EnemyKind *kind = content->rules.enemies; kind < content->rules.enemies + content->rules.enemy_count;
         kind++) {
        char *file = mem_format("enemies/%s.ini", kind->name);
        if (bundle_text(files, file))
            warn_if_own(res, "rigs", kind->rig, "", diag);
        free(file);
    }
    if (level && level->biome[0])
        warn_if_own(res, "biomes", level->biome, ".ini", diag);
}

/* The rules in use, a level's chunks and the enemies that are met, as far as the receiver lacks them. Gives the
 * course's name. */
static char *add_needs(Bundle *files, const Res *res, const char *path, const Sources *edition, Diag *diag)
{
    const char *level_path = source_guess_kind(path) == SOURCE_LEVEL ? path : NULL;
    Sources sources = {0};
    Bundle near = bundle_copy(files);
    if (level_path)
        add_neighbours(&near, level_path);
    sources_read(&sources, res, NULL, level_path != NULL, diag);
    sources_lay(&sources, "", &near, DIAG_IGNORED);
    Content *content = content_build(&sources, DIAG_IGNORED);
    const Campaign *own = content && level_path ? &content->campaigns[content->campaign_count - 1] : NULL;
    const Level *level = own && own->count ? &content->levels[own->first] : NULL;
    for (int i = 0; content && i < content->sources.count; i++) {
        const Source *source = &content->sources.items[i];
        if (is_needed(content, level, path, source) && !is_in_edition(edition, source))
            add_need(files, source, diag);
    }
    if (content)
        warn_of_pictures(res, content, level, files, diag);
    char *name = level ? mem_string(level->name) : path_stem(path);
    content_free(content);
    bundle_free(&near);
    return name;
}

/* Nobody is sent a course that will not open. */
static bool opens(const char *path, const Bundle *files, const Sources *edition, Diag *diag)
{
    Diag found = {.strict = true};
    Sources sources = sources_copy(edition);
    sources_lay(&sources, path, files, &found);
    content_free(content_build(&sources, &found));
    bool ok = !found.errors;
    for (Diagnostic *item = found.items; item && item < found.items + found.count; item++) {
        bool named = !pack_is_at(path) && text_is(path_name(item->file), path_name(path));
        Place place = {named ? path : item->file, item->line, item->column};
        (item->severity == SEVERITY_ERROR ? diag_error : diag_warning)(diag, place, "%s", item->message);
    }
    diag_free(&found);
    return ok;
}

static char *gather(Res *res, const char *path, const Sources *edition, Bundle *files, Diag *diag)
{
    if (file_is_folder(path) || pack_is_at(path)) {
        Pack *pack = pack_open(path, diag);
        char *name = pack && pack_bundle(pack, files, diag) ? mem_string(pack->about.title) : NULL;
        pack_free(pack);
        return name;
    }
    bool level = source_guess_kind(path) == SOURCE_LEVEL;
    if (!add_file(files, level ? SOURCE_LEVEL : SOURCE_CHUNK, path, diag) || !add_home(res, path, diag))
        return NULL;
    return add_needs(files, res, path, edition, diag);
}

char *cli_link_course(Res *res, const char *path, const char *site, Diag *diag)
{
    Sources edition = link_latest_edition();
    Bundle files = {0};
    char *name = gather(res, path, &edition, &files, diag);
    char *link =
        name && !diag->errors && opens(path, &files, &edition, diag) ? link_of_course(name, &files, site, diag) : NULL;
    free(name);
    bundle_free(&files);
    sources_free(&edition);
    return link;
}
