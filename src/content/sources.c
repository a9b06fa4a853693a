/* Gathering the texts that content is built from. */
#include <stdlib.h>
#include <string.h>

#include "loaders.h"
#include "scurry/file.h"

static bool is_full(const Sources *sources)
{
    return sources->count >= CONTENT_MAX_FILES || sources->bytes > CONTENT_MAX_BYTES;
}

static bool report_full(const char *path, Diag *diag)
{
    diag_error(diag, WHOLE_FILE(path), "past the limit of %d gameplay files or %d MiB in all", CONTENT_MAX_FILES,
               CONTENT_MAX_BYTES >> 20);
    return false;
}

bool sources_add(Sources *sources, SourceKind kind, const char *path, const char *text, Diag *diag)
{
    if (is_full(sources))
        return report_full(path, diag);
    *MEM_PUSH(sources->items, sources->count) = (Source){kind, mem_string(path), mem_string(text)};
    sources->bytes += strlen(text);
    return true;
}

bool sources_read_file(Sources *sources, SourceKind kind, const char *path, Diag *diag)
{
    char *text = text_read(path, CONTENT_MAX_FILE_BYTES, diag);
    bool ok = text && sources_add(sources, kind, path, text, diag);
    free(text);
    return ok;
}

bool sources_read_folder(Sources *sources, SourceKind kind, const char *folder, Diag *diag)
{
    const char *suffix = kind == SOURCE_CHUNK ? ".chunk" : kind == SOURCE_LEVEL ? ".level" : ".ini";
    int errors = diag->errors, read = 0;
    FileList list = {0};
    file_list(folder, suffix, &list, diag);
    for (; read < list.count && sources->count + list.count - read <= CONTENT_MAX_FILES && !is_full(sources); read++)
        sources_read_file(sources, kind, list.paths[read], diag);
    if (read < list.count)
        report_full(folder, diag);
    file_list_free(&list);
    return diag->errors == errors;
}

typedef enum Shape { ONE_FILE, FOLDER, OPTIONAL_FOLDER } Shape;

static bool read_part(Sources *sources, SourceKind kind, const char *res, const char *name, Shape shape, Diag *diag)
{
    char *path = path_join(res, name);
    bool ok = true;
    if (shape == ONE_FILE)
        ok = sources_read_file(sources, kind, path, diag);
    else if (shape == FOLDER || file_exists(path))
        ok = sources_read_folder(sources, kind, path, diag);
    free(path);
    return ok;
}

bool sources_read_rules(Sources *sources, const char *res, const char *overlay, Diag *diag)
{
    if (!file_is_folder(res)) {
        diag_error(diag, WHOLE_FILE(res), "there is no such resource folder; name one with --res");
        return false;
    }
    bool ok = read_part(sources, SOURCE_TUNING, res, "tuning.ini", ONE_FILE, diag);
    ok &= !overlay || sources_read_file(sources, SOURCE_OVERLAY, overlay, diag);
    ok &= read_part(sources, SOURCE_MOVES, res, "moves.ini", ONE_FILE, diag);
    ok &= read_part(sources, SOURCE_MODES, res, "modes.ini", ONE_FILE, diag);
    ok &= read_part(sources, SOURCE_ENEMY, res, "enemies", OPTIONAL_FOLDER, diag);
    return ok;
}

bool sources_read_courses(Sources *sources, const char *res, Diag *diag)
{
    int before = sources->count;
    bool ok = read_part(sources, SOURCE_CHUNK, res, "chunks", FOLDER, diag);
    if (ok && sources->count == before) {
        char *folder = path_join(res, "chunks");
        diag_error(diag, WHOLE_FILE(folder), "there are no .chunk files here, so no course can be dealt");
        free(folder);
        ok = false;
    }
    ok &= read_part(sources, SOURCE_CHUNK, res, "clearings", OPTIONAL_FOLDER, diag);
    ok &= read_part(sources, SOURCE_LEVEL, res, "levels", OPTIONAL_FOLDER, diag);
    return ok;
}

void sources_free(Sources *sources)
{
    for (int i = 0; i < sources->count; i++) {
        free(sources->items[i].path);
        free(sources->items[i].text);
    }
    free(sources->items);
    *sources = (Sources){0};
}

bool source_read_fields(const Source *source, const FieldGroup *groups, void *out, Diag *diag)
{
    int errors = diag->errors;
    Ini ini = ini_parse(source->path, source->text, NULL, diag);
    fields_read(&ini, groups, source->kind == SOURCE_OVERLAY ? FIELDS_ANY : FIELDS_ALL, out, diag);
    ini_free(&ini);
    return diag->errors == errors;
}
