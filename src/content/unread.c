/* Files that look meant for the game, but lie where it does not look or are named as it does not expect. */
#include <stdlib.h>
#include <string.h>

#include "scurry/content.h"
#include "scurry/file.h"

/* These bound the walk through a folder that links to itself, or that holds far more than a game. */
enum { MAX_DEPTH = 8, MAX_ENTRIES = 5 * CONTENT_MAX_FILES };

static const struct Kind {
    SourceKind kind;
    const char *ending, *home;
    const char *headings[3];
} kinds[] = {
    {SOURCE_CHUNK, ".chunk", "chunks are read from chunks/ and clearings/", {"[map]", "[chunk]"}},
    {SOURCE_LEVEL, ".level", "levels are read from levels/", {"[level]"}},
    {SOURCE_ENEMY, ".ini", "enemies are read from enemies/", {"[enemy]"}},
    {SOURCE_OVERLAY, ".ini", "the game has no file of this name in this place; an overlay is given with --tuning"},
};

/* Assets, what they are made from, notes, and the backups that editors leave. */
static const char *const passed_over[] = {".png", ".svg", ".ogg", ".json", ".md", ".bak", ".orig", "~", "#", NULL};
static const char *const asset_folders[] = {"art", "biomes", "rigs", "sound", NULL};
static const char *const other_pictures[] = {".jpg", ".jpeg", ".gif", ".webp", ".bmp", NULL};
static const char *const other_sounds[] = {".mp3", ".wav", ".flac", ".m4a", ".opus", NULL};
static const char *const tiled_maps[] = {".tmx", ".tmj", NULL};
static const char *const fonts[] = {".otf", ".ttf", ".ttc", NULL};
static const char *const web_fonts[] = {".woff", ".woff2", NULL};

/* Each is fine beside the file that was made from it. */
static const struct {
    const char *const *endings;
    const char *wanted;
} exports[] = {{other_pictures, ".png"}, {other_sounds, ".ogg"}, {tiled_maps, ".chunk"}, {web_fonts, ".ttf"}};

typedef struct Walk {
    const char *root;
    FileList read, real; /* sorted: as they were named, and once it is wanted, with links followed */
    int entries;
    Diag *diag;
} Walk;

static bool ends_with_any(const char *path, const char *const *endings)
{
    while (*endings && !text_ends_with(path, *endings))
        endings++;
    return *endings;
}

/* By any of its endings, so that "a.chunk.txt" is a chunk. */
static const struct Kind *kind_by_name(const char *path)
{
    const struct Kind *found = NULL;
    Span rest = span_of(path_name(path)), word;
    for (span_next_word(&rest, ".", &word); span_next_word(&rest, ".", &word);)
        for (const struct Kind *kind = kinds; kind < kinds + COUNT_OF(kinds); kind++)
            found = span_is(word, kind->ending + 1) ? kind : found;
    return found;
}

static const struct Kind *kind_by_heading(const char *path)
{
    char *text = file_is_plain(path) ? text_read(path, CONTENT_MAX_FILE_BYTES, DIAG_IGNORED) : NULL;
    const struct Kind *found = NULL;
    for (Span rest = span_of(text ? text : ""), line, word; !found && span_next_line(&rest, &line);)
        if (span_next_word(&line, "", &word))
            for (const struct Kind *kind = kinds; kind < kinds + COUNT_OF(kinds); kind++)
                found = text_find(word, kind->headings) >= 0 ? kind : found;
    free(text);
    return found;
}

static const struct Kind *kind_of(const char *path)
{
    const struct Kind *named = kind_by_name(path);
    if (named && named->kind != SOURCE_OVERLAY)
        return named;
    const struct Kind *headed = kind_by_heading(path);
    return headed ? headed : named;
}

SourceKind source_guess_kind(const char *path)
{
    const struct Kind *kind = kind_of(path);
    return kind ? kind->kind : SOURCE_KIND_COUNT;
}

bool source_is_other_ini(const char *path, const char *res)
{
    static const char *const places[] = {"missions.ini", "input.ini", "skins.ini", "shop.ini", "biomes/", "presets/"};
    char *real = path_real(path);
    bool found = false;
    for (int i = 0; i < COUNT_OF(places) && text_ends_with(path, ".ini"); i++) {
        char *place = mem_format("%s/%s%s", res, places[i], text_ends_with(places[i], "/") ? path_name(path) : "");
        char *real_place = path_real(place);
        found |= strcmp(real, real_place) == 0;
        free(real_place);
        free(place);
    }
    free(real);
    return found;
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static bool is_sheet(const char *path)
{
    char *folder = path_folder(path), *above = path_folder(folder);
    bool sheet = !strcmp(path_name(path), "sheet.ini") && text_is(path_name(above), "rigs");
    free(above);
    free(folder);
    return sheet;
}

static void sort_paths(FileList *list)
{
    if (list->count)
        qsort(list->paths, (size_t)list->count, sizeof *list->paths, compare_paths);
}

static bool is_among(const FileList *list, const char *path)
{
    return list->count && bsearch(&path, list->paths, (size_t)list->count, sizeof path, compare_paths);
}

/* This is slow, so it is asked only of a file that is about to be reported. */
static bool is_read_by_another_path(Walk *walk, const char *path)
{
    if (!walk->real.count) {
        for (int i = 0; i < walk->read.count; i++)
            *MEM_PUSH(walk->real.paths, walk->real.count) = path_real(walk->read.paths[i]);
        sort_paths(&walk->real);
    }
    char *real = path_real(path);
    bool read = is_among(&walk->real, real);
    free(real);
    return read;
}

static bool report_if_not_exported(const char *path, Diag *diag)
{
    for (int i = 0; i < COUNT_OF(exports); i++) {
        if (!ends_with_any(path, exports[i].endings))
            continue;
        char *made = mem_format("%.*s%s", (int)(strrchr(path, '.') - path), path, exports[i].wanted);
        if (!file_exists(made))
            diag_warning(diag, WHOLE_FILE(path), "this file is not read; export it as %s", path_name(made));
        free(made);
        return true;
    }
    return false;
}

static void examine_font(Walk *walk, const char *path)
{
    const char *name = path_name(path);
    char *place = mem_format("%s/fonts/%s", walk->root, name), *own = path_join(walk->root, "font.otf");
    if (!file_exists(place) && !(text_is(name, "font.otf") && file_exists(own)))
        diag_warning(walk->diag, WHOLE_FILE(path),
                     "this file is not read: fonts are read from fonts/, and never from a subfolder");
    free(own);
    free(place);
}

static void examine(Walk *walk, const char *path)
{
    if (ends_with_any(path, passed_over) || report_if_not_exported(path, walk->diag) || is_sheet(path) ||
        source_is_other_ini(path, walk->root))
        return;
    const struct Kind *kind = kind_of(path);
    if (!kind || is_read_by_another_path(walk, path))
        return;
    if (!text_ends_with(path, kind->ending))
        diag_warning(walk->diag, WHOLE_FILE(path), "this file is not read, because its name does not end in %s",
                     kind->ending);
    else
        diag_warning(walk->diag, WHOLE_FILE(path), "this file is not read: %s%s", kind->home,
                     kind->kind == SOURCE_OVERLAY ? "" : ", and never from a subfolder");
}

static void walk_folder(Walk *walk, const char *folder, int depth, bool of_assets)
{
    FileList list = {0};
    if (!file_list(folder, "", &list, DIAG_IGNORED) && depth)
        diag_warning(walk->diag, WHOLE_FILE(folder), "this folder is not read, because it cannot be opened");
    for (int i = 0; i < list.count && walk->entries++ < MAX_ENTRIES; i++) {
        if ((of_assets && ends_with_any(list.paths[i], passed_over)) || is_among(&walk->read, list.paths[i]))
            continue; /* nearly all are, and to ask the disk about each would be a twentieth of the start-up */
        if (!file_is_folder(list.paths[i]))
            (ends_with_any(list.paths[i], fonts) ? examine_font : examine)(walk, list.paths[i]);
        else if (depth < MAX_DEPTH)
            walk_folder(walk, list.paths[i], depth + 1,
                        depth ? of_assets : text_find(span_of(path_name(list.paths[i])), asset_folders) >= 0);
    }
    file_list_free(&list);
}

void sources_report_unread(const Sources *sources, const char *folder, Diag *diag)
{
    if (sources->past_limit)
        return;
    Walk walk = {folder, .diag = diag};
    for (int i = 0; i < sources->count; i++)
        *MEM_PUSH(walk.read.paths, walk.read.count) = mem_string(sources->items[i].path);
    for (int i = 0; i < diag->count; i++) /* one that could not be read has been named already */
        if (diag->items[i].severity == SEVERITY_ERROR)
            *MEM_PUSH(walk.read.paths, walk.read.count) = mem_string(diag->items[i].file);
    sort_paths(&walk.read);
    walk_folder(&walk, folder, 0, false);
    file_list_free(&walk.read);
    file_list_free(&walk.real);
}
