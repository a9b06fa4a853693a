/* What a pack holds, whatever it came in: which names are allowed, and how much. */
#include <stdlib.h>
#include <string.h>

#include "pack_parts.h"
#include "scurry/text.h"

static const char *const litter[] = {"__MACOSX", "Thumbs.db", "ehthumbs.db", "desktop.ini", "Icon\r", NULL};

bool entries_count(PackEntries *entries, uint64_t files, uint64_t bytes, Diag *diag)
{
    bool too_many = files > PACK_MAX_FILES - entries->seen, too_large = bytes > PACK_MAX_BYTES - entries->bytes;
    if (too_many)
        diag_error(diag, WHOLE_FILE(entries->path), "past the limit of %d files and folders in a pack", PACK_MAX_FILES);
    else if (too_large)
        diag_error(diag, WHOLE_FILE(entries->path), "past the limit of %d MiB in a pack, unpacked",
                   PACK_MAX_BYTES >> 20);
    if (too_many || too_large)
        return false;
    entries->seen += files;
    entries->bytes += bytes;
    return true;
}

static bool has_part(const char *name, bool (*test)(Span))
{
    for (const char *part = name; *part; part += strspn(part, "/\\")) {
        Span word = {part, part + strcspn(part, "/\\")};
        if (test(word))
            return true;
        part = word.end;
    }
    return false;
}

static bool is_parent(Span part)
{
    return span_is(part, "..");
}

static bool is_litter(Span part)
{
    return (*part.start == '.' && !span_is(part, ".")) || text_find(part, litter) >= 0;
}

bool entries_add(PackEntries *entries, const char *name, bool is_link, PackEntry **added, Diag *diag)
{
    *added = NULL;
    bool climbs = has_part(name, is_parent);
    if (!climbs && (has_part(name, is_litter) || strcmp(name, "/") == 0))
        return true;
    char *tidy = climbs ? NULL : path_tidy(name);
    Place place = WHOLE_FILE(entries->path);
    Excerpt shown = text_excerpt(span_of(name));
    bool fits = strlen(name) <= PACK_MAX_NAME_BYTES, ok = tidy && fits && !is_link;
    if (!fits)
        diag_error(diag, place, "'%s' is past the limit of %d bytes in a path", shown.text, PACK_MAX_NAME_BYTES);
    else if (!tidy)
        diag_error(diag, place, "'%s' could lead outside the pack; a path must start inside it, with no '..' or ':'",
                   shown.text);
    else if (is_link)
        diag_error(diag, place, "'%s' is a link or a device, which a pack may not hold; put the file itself there",
                   shown.text);
    if (ok && *tidy && !strchr("/\\", name[strlen(name) - 1])) {
        *added = MEM_PUSH(entries->items, entries->count);
        (*added)->name = tidy;
    } else {
        free(tidy);
    }
    return ok;
}

/* The limit on a path's length bounds the depth. */
static bool walk(PackEntries *entries, const char *inner, Diag *diag)
{
    char *folder = path_join(entries->path, inner);
    FileList list = {0};
    bool ok = file_list(folder, "", &list, diag) && entries_count(entries, (uint64_t)list.count, 0, diag);
    for (int i = 0; ok && i < list.count; i++) {
        const char *path = list.paths[i];
        bool is_folder = file_is_folder(path), odd = file_is_link(path) || !(is_folder || file_is_plain(path));
        char *name = mem_format("%s%s%s", inner, path_name(path), is_folder ? "/" : "");
        PackEntry *entry = NULL;
        ok = entries_add(entries, name, odd, &entry, diag);
        if (entry) {
            free(entry->name); /* here a backslash is a letter like any other */
            entry->name = mem_string(name);
            ok = entries_count(entries, 0, file_size(path), diag);
        } else if (ok && is_folder && !has_part(name, is_litter)) {
            ok = walk(entries, name, diag);
        }
        free(name);
    }
    file_list_free(&list);
    free(folder);
    return ok;
}

bool entries_of_folder(PackEntries *entries, Diag *diag)
{
    return walk(entries, "", diag);
}

bool entries_of_bundle(PackEntries *entries, const Bundle *files, Diag *diag)
{
    bool ok = true;
    for (int i = 0; ok && i < files->count; i++) {
        const TextFile *file = &files->files[i];
        PackEntry *entry = NULL;
        ok = entries_count(entries, 1, strlen(file->text), diag) &&
             entries_add(entries, file->name, false, &entry, diag);
        if (entry)
            buffer_append(&entry->bytes, file->text, strlen(file->text));
    }
    return ok;
}

void entries_free(PackEntries *entries)
{
    for (int i = 0; i < entries->count; i++) {
        free(entries->items[i].name);
        buffer_free(&entries->items[i].bytes);
    }
    free(entries->items);
}
