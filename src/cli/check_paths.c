/* What the paths given to `scurry check` name. Each is read, or said not to be. */
#include <stdlib.h>
#include <string.h>

#include "check.h"

/* Any two of its parts will do, so that one which is misnamed is reported as that. */
static bool is_resource_folder(const char *path)
{
    static const char *const parts[] = {"tuning.ini", "moves.ini", "modes.ini", "chunks"};
    int found = 0;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        char *part = path_join(path, parts[i]);
        found += file_exists(part);
        free(part);
    }
    return found >= 2 && !check_is_pack(path);
}

/* The resource folder that a path is or lies in, or NULL. */
static char *home_of(const char *path)
{
    char *folder = is_resource_folder(path) ? mem_string(path) : file_exists(path) ? path_real(path) : NULL;
    while (folder && !is_resource_folder(folder)) {
        char *parent = *path_name(folder) && strcmp(folder, ".") != 0 ? path_folder(folder) : NULL;
        free(folder);
        folder = parent;
    }
    return folder;
}

static bool is_within(const char *path, const char *folder)
{
    char *inner = path_real(path), *outer = path_real(folder);
    size_t size = strlen(outer);
    bool within = strncmp(inner, outer, size) == 0 && (!inner[size] || inner[size] == '/');
    free(inner);
    free(outer);
    return within;
}

static bool holds(const char *folder, const char *suffix)
{
    FileList files = {0};
    file_list(folder, suffix, &files, DIAG_IGNORED);
    bool found = files.count > 0;
    file_list_free(&files);
    return found;
}

static bool is_preset(const char *path)
{
    char *file = path_real(path), *folder = path_folder(file);
    bool preset = text_is(path_name(folder), "presets") && text_ends_with(path, ".ini");
    free(file);
    free(folder);
    return preset;
}

/* A resource folder, or anything else in one, for which the whole folder is checked. */
enum { PART = BIT(SOURCE_KIND_COUNT) };

/* BIT(SourceKind) for what is to be read from a path, or PART. */
static unsigned kinds_at(const char *path)
{
    if (is_resource_folder(path))
        return PART;
    unsigned kinds = 0;
    if (file_is_folder(path))
        kinds = (holds(path, ".chunk") ? BIT(SOURCE_CHUNK) : 0) | (holds(path, ".level") ? BIT(SOURCE_LEVEL) : 0);
    else
        kinds = is_preset(path) ? BIT(SOURCE_OVERLAY)
                                : BIT(source_guess_kind(path)) & (BIT(SOURCE_CHUNK) | BIT(SOURCE_LEVEL));
    if (kinds)
        return kinds;
    char *home = home_of(path);
    kinds = home ? PART : text_ends_with(path, ".ini") ? BIT(SOURCE_OVERLAY) : BIT(SOURCE_CHUNK);
    free(home);
    return kinds;
}

bool check_is_one_chunk(const Arguments *arguments)
{
    return arguments->operand_count == 1 && !file_is_folder(arguments->operands[0]) &&
           kinds_at(arguments->operands[0]) == BIT(SOURCE_CHUNK);
}

/* Anything but a chunk is checked with the resource folder that it lies in, and one check has one of those. */
static void choose_home(Check *check, const char *path)
{
    char *home = home_of(path);
    if (!check->home) {
        check->home = home;
        return;
    }
    if (home && !(is_within(home, check->home) && is_within(check->home, home)))
        diag_error(&check->diag, WHOLE_FILE(path), "not checked, because it is no part of %s; check it on its own",
                   check->home);
    free(home);
}

static bool is_among(const char *path, const Sources *sources, int count)
{
    for (int i = 0; i < count; i++)
        if (strcmp(path_name(path), path_name(sources->items[i].path)) == 0 && is_within(path, sources->items[i].path))
            return true;
    return false;
}

/* A file that is named twice, or is read with its resource folder too, counts once. */
static void read_path(Sources *sources, const char *path, unsigned kinds, Diag *diag)
{
    int before = sources->count;
    bool folder = file_is_folder(path), ok = true;
    for (int kind = 0; kind < SOURCE_KIND_COUNT; kind++)
        if (kinds & BIT(kind))
            ok &= (folder ? sources_read_folder : sources_read_file)(sources, (SourceKind)kind, path, diag);
    if (ok && sources->count == before)
        diag_error(diag, WHOLE_FILE(path), "there are no .chunk or .level files in this folder");
    for (int i = sources->count - 1; i >= before; i--)
        if (is_among(sources->items[i].path, sources, before))
            sources_remove(sources, i);
}

void check_gather(Check *check, const Arguments *arguments, Sources *sources)
{
    unsigned all = 0, *kinds = mem_alloc((size_t)arguments->operand_count, sizeof *kinds);
    for (int i = 0; i < arguments->operand_count; i++) {
        all |= kinds[i] = kinds_at(arguments->operands[i]);
        if (kinds[i] != BIT(SOURCE_CHUNK))
            choose_home(check, arguments->operands[i]);
    }
    check->res = arguments->res;
    check->res.folder = check->home ? check->home : arguments->res.folder;
    check->levels_named = all & BIT(SOURCE_LEVEL);
    check->whole =
        (!(all & BIT(SOURCE_CHUNK)) || check->levels_named || (all & PART)) && file_is_folder(check->res.folder);
    check->whole |= check->packs_named;
    check->packs_named &= !arguments->operand_count;
    sources_read(sources, &check->res, check->options.tuning, check->whole, &check->diag);
    for (int i = 0; i < arguments->operand_count; i++)
        if (kinds[i] == BIT(SOURCE_OVERLAY))
            read_path(sources, arguments->operands[i], kinds[i], &check->diag);
    /* Levels that are named are checked in place of the folder's own, unless that is named too. */
    for (int i = sources->count - 1; check->levels_named && !(all & PART) && i >= 0; i--)
        if (sources->items[i].kind == SOURCE_LEVEL || sources->items[i].kind == SOURCE_CAMPAIGN)
            sources_remove(sources, i);
    for (int i = 0; i < arguments->operand_count; i++)
        if (kinds[i] & (BIT(SOURCE_CHUNK) | BIT(SOURCE_LEVEL)))
            read_path(sources, arguments->operands[i], kinds[i], &check->diag);
    for (int i = 0; i < arguments->operand_count; i++) {
        const char *path = arguments->operands[i];
        if (kinds[i] != PART && file_is_folder(path) && !(check->whole && is_within(path, check->res.folder)))
            sources_report_unread(sources, path, &check->diag);
    }
    free(kinds);
}

static bool was_read(const Check *check, const char *path, const FileList *asked)
{
    for (int i = 0; i < asked->count; i++)
        if (is_within(path, asked->paths[i]))
            return true;
    const Sources *sources = &check->content->sources;
    return is_among(path, sources, sources->count) || source_is_other_ini(path, check->res.folder);
}

void check_named_parts(Check *check, const Arguments *arguments, const FileList *asked)
{
    for (int i = 0; i < arguments->operand_count; i++) {
        const char *path = arguments->operands[i];
        if (file_is_folder(path) || kinds_at(path) != PART || was_read(check, path, asked))
            continue;
        (source_guess_kind(path) == SOURCE_KIND_COUNT ? diag_warning : diag_error)(
            &check->diag, WHOLE_FILE(path), "not checked, because the game does not use this file");
    }
}
