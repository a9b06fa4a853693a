/* Laying a pack's gameplay files over others. Course links rest on what this does, so it never changes. */
#include <stdlib.h>
#include <string.h>

#include "scurry/content.h"
#include "scurry/name.h"

static const struct Home {
    const char *start, *ending;
    SourceKind kind;
} homes[] = {
    {"tuning.ini", NULL, SOURCE_OVERLAY},   {"moves.ini", NULL, SOURCE_MOVES_KEYS},
    {"modes.ini", NULL, SOURCE_MODES_KEYS}, {"enemies/", ".ini", SOURCE_ENEMY},
    {"chunks/", ".chunk", SOURCE_CHUNK},    {"clearings/", ".chunk", SOURCE_CHUNK},
    {"levels/", ".level", SOURCE_LEVEL},    {"pack.ini", NULL, SOURCE_CAMPAIGN},
};

static SourceKind kind_of(const char *name)
{
    const char *own = path_name(name);
    for (const struct Home *home = homes; home < homes + COUNT_OF(homes); home++)
        if (home->ending ? span_is((Span){name, own}, home->start) && *own != '.' && text_ends_with(own, home->ending)
                         : text_is(name, home->start))
            return home->kind;
    return SOURCE_KIND_COUNT;
}

static bool is_namesake(const Source *source, SourceKind kind, const char *path)
{
    return source->kind == kind && name_is(path_name(source->path), path_name(path));
}

/* The sources, and the folded names of those that were there before the pack. */
typedef struct Laying {
    Sources *sources;
    FileList keys;
} Laying;

static char *key_of(const char *path)
{
    return name_in_form(span_of(path_name(path)), NAME_FOLDED);
}

/* The index of the first of those with that kind and name, or -1. */
static int find_namesake(const Laying *laying, SourceKind kind, const char *path)
{
    char *key = key_of(path);
    int at = 0;
    while (at < laying->keys.count &&
           (laying->sources->items[at].kind != kind || strcmp(laying->keys.paths[at], key) != 0))
        at++;
    free(key);
    return at < laying->keys.count ? at : -1;
}

static void drop(Laying *laying, int index)
{
    char **keys = laying->keys.paths;
    free(keys[index]);
    memmove(keys + index, keys + index + 1, (size_t)(--laying->keys.count - index) * sizeof *keys);
    sources_remove(laying->sources, index);
}

static bool is_whole_enemy(const char *text)
{
    Ini ini = ini_parse("", text, NULL, DIAG_IGNORED);
    bool whole = ini_entry(ini_section(&ini, "enemy"), "behaviour") && ini_entry(ini_section(&ini, "enemy"), "life");
    ini_free(&ini);
    return whole;
}

/* A chunk or a whole enemy takes the place of its namesake. */
static bool lay_file(Laying *laying, SourceKind kind, const char *path, const char *text, Diag *diag)
{
    Sources *sources = laying->sources;
    int old = kind == SOURCE_CHUNK || kind == SOURCE_ENEMY ? find_namesake(laying, kind, path) : -1;
    if (old >= 0 && kind == SOURCE_ENEMY && !is_whole_enemy(text))
        return sources_add(sources, SOURCE_ENEMY_KEYS, path, text, diag);
    if (!sources_add(sources, kind, path, text, diag))
        return false;
    if (old < 0)
        return true;
    Source replaced = sources->items[old];
    sources->items[old] = sources->items[sources->count - 1];
    sources->items[sources->count - 1] = replaced;
    sources_remove(sources, sources->count - 1);
    while (kind == SOURCE_ENEMY && (old = find_namesake(laying, SOURCE_ENEMY_KEYS, path)) >= 0)
        drop(laying, old);
    return true;
}

/* Either would replace the other. */
static bool is_in_both_folders(const Bundle *pack, const char *name, const char *path, Diag *diag)
{
    char *twin = path_join("chunks", path_name(name));
    bool both = span_starts_with(span_of(name), "clearings/") && bundle_text(pack, twin);
    if (both)
        diag_error(diag, WHOLE_FILE(path), "%s has this name too; rename one of them", twin);
    free(twin);
    return both;
}

bool sources_lay(Sources *sources, const char *name, const Bundle *pack, Diag *diag)
{
    const char *about = bundle_text(pack, "pack.ini");
    Laying laying = {sources};
    for (int i = 0; i < sources->count; i++)
        *MEM_PUSH(laying.keys.paths, laying.keys.count) = key_of(sources->items[i].path);
    bool ok = pack_about_parse(name, about ? about : "", &(PackAbout){0}, diag), has_campaign = false;
    for (int i = 0; ok && i < pack->count; i++) {
        SourceKind kind = kind_of(pack->files[i].name);
        if (kind == SOURCE_LEVEL && !has_campaign)
            has_campaign = sources_add(sources, SOURCE_CAMPAIGN, name, about ? about : "", diag);
        char *path = path_join(name, pack->files[i].name);
        ok = kind == SOURCE_KIND_COUNT || kind == SOURCE_CAMPAIGN ||
             (!is_in_both_folders(pack, pack->files[i].name, path, diag) &&
              lay_file(&laying, kind, path, pack->files[i].text, diag));
        free(path);
    }
    file_list_free(&laying.keys);
    return ok;
}

void source_put_in_bundle(const Source *source, Bundle *pack)
{
    static const SourceKind laid_as[SOURCE_KIND_COUNT] = {[SOURCE_TUNING] = SOURCE_OVERLAY,
                                                          [SOURCE_MOVES] = SOURCE_MOVES_KEYS,
                                                          [SOURCE_MODES] = SOURCE_MODES_KEYS,
                                                          [SOURCE_ENEMY_KEYS] = SOURCE_ENEMY};
    const struct Home *home = homes;
    while (home->kind != (laid_as[source->kind] ? laid_as[source->kind] : source->kind))
        home++;
    char *name = mem_format("%s%s", home->start, home->ending ? path_name(source->path) : "");
    bundle_put(pack, name, source->text);
    free(name);
}

static bool is_for_rules(const char *name)
{
    SourceKind kind = kind_of(name);
    return kind != SOURCE_KIND_COUNT && kind != SOURCE_CHUNK && kind != SOURCE_LEVEL;
}

static bool is_for_play(const char *name)
{
    return kind_of(name) != SOURCE_KIND_COUNT;
}

bool sources_read(Sources *sources, const Res *res, const char *overlay, bool courses, Diag *diag)
{
    if (res->folder == res->built_in && !file_is_folder(res->folder)) {
        diag_error(
            diag, WHOLE_FILE(res->folder),
            "the game's own files are missing; unpack or install all of it, or name a resource folder with --res");
        return false;
    }
    bool ok = sources_read_rules(sources, res->folder, res->pack_count ? NULL : overlay, diag);
    if (courses && file_is_folder(res->folder)) {
        ok &= sources_read_courses(sources, res->folder, diag);
        sources_report_unread(sources, res->folder, diag);
    }
    for (int i = 0; i < res->pack_count; i++) {
        Bundle files = {0};
        ok &= pack_texts(res->packs[i], courses ? is_for_play : is_for_rules, &files, diag);
        ok &= sources_lay(sources, res->packs[i]->folder, &files, diag);
        bundle_free(&files);
    }
    return (!res->pack_count || !overlay || sources_read_file(sources, SOURCE_OVERLAY, overlay, diag)) && ok;
}

Ini sources_parse(const Sources *sources, const Source *source, Diag *diag)
{
    Ini ini = ini_parse(source->path, source->text, NULL, diag);
    for (const Source *keys = sources->items; keys && keys < sources->items + sources->count; keys++)
        if ((source->kind == SOURCE_MOVES && keys->kind == SOURCE_MOVES_KEYS) ||
            (source->kind == SOURCE_MODES && keys->kind == SOURCE_MODES_KEYS) ||
            (source->kind == SOURCE_ENEMY && is_namesake(keys, SOURCE_ENEMY_KEYS, source->path))) {
            Ini over = ini_parse(keys->path, keys->text, NULL, diag);
            ini_lay(&ini, &over);
        }
    return ini;
}
