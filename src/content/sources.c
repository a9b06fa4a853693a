/* Gathering the texts that content is built from. */
#include <stdlib.h>
#include <string.h>

#include "loaders.h"
#include "scurry/file.h"

typedef struct Share {
    char *folder;
    size_t amount;
} Share;

static void keep_larger(Share *largest, Share share)
{
    bool larger = share.amount > largest->amount;
    free(larger ? largest->folder : share.folder);
    if (larger)
        *largest = share;
}

/* The folder with the most files or bytes. It is the one to blame, whichever was being read at the time. */
static Share largest_share(const Sources *sources, bool in_bytes, const char *next, int unread)
{
    Share largest = {0}, run = {mem_string("")};
    for (int i = 0; i <= sources->count; i++) {
        bool read = i < sources->count;
        char *folder = path_folder(read ? sources->items[i].path : next);
        if (strcmp(folder, run.folder) == 0) {
            free(folder);
        } else {
            keep_larger(&largest, run);
            run = (Share){folder};
        }
        run.amount += in_bytes ? (read ? strlen(sources->items[i].text) : 0) : (read ? 1 : (size_t)unread);
    }
    keep_larger(&largest, run);
    return largest;
}

/* Whether `count` more files fit, of which `next` is the first. */
static bool has_room(Sources *sources, const char *next, int count, Diag *diag)
{
    bool too_many = sources->count + count > CONTENT_MAX_FILES;
    if (sources->past_limit || (!too_many && sources->bytes <= CONTENT_MAX_BYTES))
        return !sources->past_limit;
    sources->past_limit = true;
    Share share = largest_share(sources, !too_many, next, count);
    if (too_many)
        diag_error(diag, WHOLE_FILE(share.folder),
                   "past the limit of %d gameplay files in all, and this folder holds %zu", CONTENT_MAX_FILES,
                   share.amount);
    else
        diag_error(diag, WHOLE_FILE(share.folder),
                   "past the limit of %d MiB of gameplay files in all, and this folder holds the most",
                   CONTENT_MAX_BYTES >> 20);
    free(share.folder);
    return false;
}

bool sources_add(Sources *sources, SourceKind kind, const char *path, const char *text, Diag *diag)
{
    if (!has_room(sources, path, 1, diag))
        return false;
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
    int errors = diag->errors;
    FileList list = {0};
    file_list(folder, suffix, &list, diag);
    for (int i = 0; i < list.count && has_room(sources, list.paths[i], list.count - i, diag); i++)
        sources_read_file(sources, kind, list.paths[i], diag);
    file_list_free(&list);
    return diag->errors == errors && !sources->past_limit;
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

Sources sources_copy(const Sources *sources)
{
    Sources copy = {0};
    for (const Source *source = sources->items; source && source < sources->items + sources->count; source++)
        sources_add(&copy, source->kind, source->path, source->text, DIAG_IGNORED);
    return copy;
}

void sources_remove(Sources *sources, int index)
{
    Source *source = &sources->items[index];
    sources->bytes -= strlen(source->text);
    free(source->path);
    free(source->text);
    memmove(source, source + 1, (size_t)(--sources->count - index) * sizeof *source);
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
