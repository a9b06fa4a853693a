#include "scurry/pack.h"

#include <stdlib.h>
#include <string.h>

#include "mount.h"
#include "os/disk.h"
#include "pack_parts.h"
#include "scurry/name.h"

static int compare_keys(const void *a, const void *b)
{
    return strcmp(((const PackFile *)a)->key, ((const PackFile *)b)->key);
}

static void keep(Pack *pack, const char *name, Buffer *bytes)
{
    char *spelt = place_spelling(name);
    *MEM_PUSH(pack->files, pack->file_count) = (PackFile){spelt, name_in_form(span_of(name), NAME_FOLDED),
                                                          path_join(pack->folder, pack->mount ? spelt : name)};
    if (pack->mount) {
        *MEM_PUSH(pack->mount->files, pack->mount->count) = (MountFile){mem_string(spelt), *bytes};
        *bytes = (Buffer){0};
    }
}

/* On some systems they would be one file. */
static bool has_no_twins(const Pack *pack, Diag *diag)
{
    for (const PackFile *file = pack->files + 1; file < pack->files + pack->file_count; file++)
        if (strcmp(file[-1].key, file->key) == 0) {
            diag_error(diag, WHOLE_FILE(file->path), "the pack holds two files of this name; remove or rename one");
            return false;
        }
    return true;
}

static bool read_about(Pack *pack, Diag *diag)
{
    char *path = pack_find(pack, "pack.ini"),
         *text = path ? text_read(path, PACK_MAX_TEXT_BYTES, diag) : mem_string("");
    bool ok = text && pack_about_parse(pack->folder, text, &pack->about, diag);
    free(text);
    free(path);
    return ok;
}

static void report_unread(const Pack *pack, const PackEntries *entries, const char *root, Diag *diag)
{
    for (int i = 0; i < entries->count; i++) {
        const char *name = entries->items[i].name;
        bool inside = span_starts_with(span_of(name), root);
        if (inside && place_is_read(name + strlen(root)))
            continue;
        char *path = inside ? path_join(pack->folder, name + strlen(root)) : path_join(entries->path, name);
        place_report_unread(pack, inside ? name + strlen(root) : name, path, diag);
        free(path);
    }
}

static char *without_last_slashes(char *path)
{
    for (size_t size = strlen(path); size > disk_root_size(path) && path[size - 1] == '/'; size--)
        path[size - 1] = '\0';
    return path;
}

/* Takes over `name`, and frees the entries. */
static Pack *assemble(PackEntries *entries, bool gathered, bool in_memory, char *name, Diag *diag)
{
    char *root = gathered ? places_find_root(entries, diag) : NULL;
    Pack *pack = mem_alloc(1, sizeof *pack);
    pack->name = name;
    pack->folder = without_last_slashes(path_join(entries->path, root && !in_memory ? root : ""));
    pack->mount = in_memory ? mount_new(pack->folder) : NULL;
    for (PackEntry *entry = entries->items; root && entry < entries->items + entries->count; entry++)
        if (span_starts_with(span_of(entry->name), root) && place_is_read(entry->name + strlen(root)))
            keep(pack, entry->name + strlen(root), &entry->bytes);
    if (pack->file_count)
        qsort(pack->files, (size_t)pack->file_count, sizeof *pack->files, compare_keys);
    if (root && pack->file_count && has_no_twins(pack, diag) && read_about(pack, diag) &&
        pack_pictures_fit(pack, diag) && pack_fonts_fit(pack, diag)) {
        report_unread(pack, entries, root, diag);
    } else {
        pack_free(pack);
        pack = NULL;
    }
    free(root);
    entries_free(entries);
    return pack;
}

Pack *pack_of_zip(const char *path, const void *bytes, size_t size, Diag *diag)
{
    PackEntries entries = {path};
    if (size > PACK_MAX_ZIP_BYTES)
        diag_error(diag, WHOLE_FILE(path), "the file is too large: the limit is %d MiB", PACK_MAX_ZIP_BYTES >> 20);
    bool gathered = size <= PACK_MAX_ZIP_BYTES && entries_of_zip(&entries, bytes, size, diag);
    Pack *pack = assemble(&entries, gathered, true, path_stem(path), diag);
    if (pack)
        pack->path = mem_string(path);
    return pack;
}

Pack *pack_of_bundle(const char *name, const Bundle *files, Diag *diag)
{
    char *folder = mem_format("<%s>", name);
    for (char *at = folder; *at; at++)
        if (*at == '/' || *at == '\\' || (unsigned char)*at < ' ')
            *at = ' ';
    PackEntries entries = {folder};
    Pack *pack = assemble(&entries, entries_of_bundle(&entries, files, diag), true, mem_string(name), diag);
    free(folder);
    return pack;
}

static Pack *open_folder(const char *path, Diag *diag)
{
    char *real = path_real(path), *given = without_last_slashes(mem_string(path));
    PackEntries entries = {*path_name(given) == '.' ? real : given}; /* "." would be a poor title */
    Pack *pack =
        assemble(&entries, entries_of_folder(&entries, diag), false, mem_string(path_name(entries.path)), diag);
    if (pack)
        pack->path = mem_string(path);
    free(given);
    free(real);
    return pack;
}

Pack *pack_open(const char *path, Diag *diag)
{
    if (file_is_folder(path))
        return open_folder(path, diag);
    if (!file_exists(path)) {
        diag_error(diag, WHOLE_FILE(path), "there is no such pack; name a folder or a .zip");
        return NULL;
    }
    Buffer zip = {0};
    Pack *pack = file_read(path, PACK_MAX_ZIP_BYTES, &zip, diag) ? pack_of_zip(path, zip.data, zip.size, diag) : NULL;
    buffer_free(&zip);
    return pack;
}

void pack_free(Pack *pack)
{
    if (!pack)
        return;
    for (int i = 0; i < pack->file_count; i++) {
        free(pack->files[i].name);
        free(pack->files[i].key);
        free(pack->files[i].path);
    }
    mount_free(pack->mount);
    free(pack->files);
    free(pack->folder);
    free(pack->name);
    free(pack->path);
    free(pack);
}

bool pack_reload(Pack *pack, Diag *diag)
{
    Pack *fresh = pack->path ? pack_open(pack->path, diag) : NULL;
    if (!fresh)
        return !pack->path;
    Pack old = *pack;
    *pack = *fresh;
    *fresh = old;
    pack_free(fresh);
    return true;
}
