/* Putting packs on the shelf, and taking them off. */
#include <stdlib.h>
#include <string.h>

#include "scurry/shelf.h"

/* The path of the installed pack that has this id, to free, or NULL. */
static char *find_installed(const Store *store, PackId id)
{
    char *folder = store_path(store, "packs"), *found = NULL;
    FileList list = {0};
    if (folder)
        file_list(folder, "", &list, DIAG_IGNORED);
    for (int i = 0; i < list.count && !found; i++)
        found = text_is(shelf_id(path_name(list.paths[i])).text, id.text) ? mem_string(list.paths[i]) : NULL;
    file_list_free(&list);
    free(folder);
    return found;
}

static bool holds(const char *folder, const Bundle *files)
{
    bool same = true;
    for (const TextFile *file = files->files; same && file < files->files + files->count; file++) {
        char *path = path_join(folder, file->name), *text = text_read(path, CONTENT_MAX_FILE_BYTES, DIAG_IGNORED);
        same = text && strcmp(text, file->text) == 0;
        free(text);
        free(path);
    }
    return same;
}

static PackId numbered(PackId id, int number)
{
    size_t length = strlen(id.text);
    if (number > 1)
        snprintf(id.text + length, sizeof id.text - length, "-%d", number);
    return id;
}

/* A pack without a title goes by its name, so that is kept where it gives the same id. For the caller to free. */
static char *name_for(const char *name, PackId id, const char *ending)
{
    bool fit = text_is(shelf_id(name).text, id.text) && path_stays_inside(name) && *name != '.' && !strchr(name, '/');
    return mem_format("packs/%s%s", fit ? name : id.text, ending);
}

static bool put_bundle(Store *store, const char *name, PackId id, const Bundle *files, Diag *diag)
{
    char *folder = name_for(name, id, "");
    bool ok = true;
    for (const TextFile *file = files->files; ok && file < files->files + files->count; file++) {
        char *path = path_join(folder, file->name);
        ok = store_put_file(store, path, file->text, strlen(file->text), diag);
        free(path);
    }
    free(folder);
    return ok;
}

PackId shelf_keep(Store *store, const char *name, const Bundle *files, Diag *diag)
{
    for (int number = 1;; number++) {
        PackId id = numbered(shelf_id(name), number);
        char *path = find_installed(store, id);
        bool taken = path, kept = taken && holds(path, files);
        free(path);
        if (kept || !taken)
            return kept || put_bundle(store, name, id, files, diag) ? id : (PackId){0};
    }
}

static bool remove_in(Store *store, const char *folder, const char *path, Diag *diag)
{
    char *name = path_join(folder, path_name(path));
    bool inside = path_stays_inside(name);
    if (!inside)
        diag_warning(diag, WHOLE_FILE(path), "its name is not one that the game may change; remove it by hand");
    bool ok = inside && store_remove_file(store, name, diag);
    free(name);
    return ok;
}

static bool is_version_of(const Shelved *item, const Pack *pack)
{
    bool name = text_is(item->id.text, shelf_id(pack->name).text);
    if (!item->pack)
        return name;
    const PackAbout *old = &item->pack->about, *new = &pack->about;
    bool title = text_is(shelf_id(old->title).text, shelf_id(new->title).text),
         author = text_is(old->author, new->author);
    return (title && author) || (name && (title || (author && *new->author)));
}

static Shelved *earlier_version(const Shelf *shelf, const Pack *pack)
{
    for (int i = 0; i < shelf->count; i++)
        if (is_version_of(&shelf->items[i], pack))
            return &shelf->items[i];
    return NULL;
}

static PackId unused_id(const Store *store, const char *name)
{
    for (int number = 1;; number++) {
        PackId id = numbered(shelf_id(name), number);
        char *path = find_installed(store, id);
        bool taken = path;
        free(path);
        if (!taken)
            return id;
    }
}

/* All is read before anything is replaced, since the pack may be the installed one itself. */
static bool copy_pack(Store *store, const Pack *pack, const char *name, const char *replaced, Diag *diag)
{
    bool folder = file_is_folder(pack->path), ok = true;
    int count = folder ? pack->file_count : 1;
    Buffer *files = mem_alloc((size_t)count, sizeof *files);
    for (int i = 0; ok && i < count; i++)
        ok = file_read(folder ? pack->files[i].path : pack->path, PACK_MAX_BYTES, &files[i], diag);
    bool in_the_way = replaced && text_is(path_name(replaced), path_name(name));
    if (ok && folder && in_the_way)
        ok = remove_in(store, "packs", replaced, diag);
    for (int i = 0; i < count; i++) {
        char *path = folder ? path_join(name, pack->files[i].name) : mem_string(name);
        ok = ok && store_put_file(store, path, files[i].data, files[i].size, diag);
        buffer_free(&files[i]);
        free(path);
    }
    free(files);
    return ok && (!replaced || in_the_way || remove_in(store, "packs", replaced, diag));
}

PackId shelf_install(Shelf *shelf, Store *store, const Pack *pack, Diag *diag)
{
    Shelved *old = earlier_version(shelf, pack);
    if (!old && shelf->count >= SHELF_MAX_PACKS) {
        diag_error(diag, WHOLE_FILE(pack->path), "at most %d packs can be installed; remove one first",
                   SHELF_MAX_PACKS);
        return (PackId){0};
    }
    PackId id = old ? old->id : unused_id(store, pack->name);
    char *name = name_for((old && old->pack ? old->pack : pack)->name, id, file_is_folder(pack->path) ? "" : ".zip");
    char *replaced = find_installed(store, id);
    bool ok = copy_pack(store, pack, name, replaced, diag);
    if (old)
        old->stale = true;
    free(replaced);
    free(name);
    return ok ? id : (PackId){0};
}

static bool names_pack(const char *records, PackId id)
{
    for (Span rest = span_of(records), word; span_next_word(&rest, "+", &word);)
        if (span_is(word, id.text))
            return true;
    return false;
}

bool shelf_remove(Store *store, const Shelved *item, Diag *diag)
{
    if (!remove_in(store, "packs", item->path, diag))
        return false;
    char *folder = store_path(store, "records");
    FileList list = {0};
    file_list(folder, "", &list, DIAG_IGNORED);
    for (int i = 0; i < list.count; i++)
        if (names_pack(path_name(list.paths[i]), item->id))
            remove_in(store, "records", list.paths[i], diag);
    file_list_free(&list);
    free(folder);
    store_switch_pack(store, item->id.text, true);
    return true;
}
