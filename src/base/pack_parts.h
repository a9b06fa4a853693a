/* The steps of opening a pack: gather its entries, find its root, and keep what the game reads. */
#ifndef SCURRY_PACK_PARTS_H
#define SCURRY_PACK_PARTS_H

#include "scurry/pack.h"

typedef struct PackEntry {
    char *name;   /* from the top of the folder or zip, as it is spelt there */
    Buffer bytes; /* unless it is on the disk */
} PackEntry;

/* Starts with `path` alone. */
typedef struct PackEntries {
    const char *path;
    PackEntry *items;
    int count;
    uint64_t bytes, seen;
} PackEntries;

/* pack_entries.c. Counts files and bytes against the limits. */
bool entries_count(PackEntries *entries, uint64_t files, uint64_t bytes, Diag *diag);

/* Whether a name may be in a pack. If so, `*added` is its new entry, or NULL for a folder and for what systems and
 * editors leave behind. */
bool entries_add(PackEntries *entries, const char *name, bool is_link, PackEntry **added, Diag *diag);
bool entries_of_folder(PackEntries *entries, Diag *diag);
bool entries_of_bundle(PackEntries *entries, const Bundle *files, Diag *diag);
void entries_free(PackEntries *entries);

/* pack_zip.c */
bool entries_of_zip(PackEntries *entries, const void *bytes, size_t size, Diag *diag);

/* pack_files.c */
bool pack_pictures_fit(const Pack *pack, Diag *diag);
bool pack_fonts_fit(const Pack *pack, Diag *diag);

/* pack_places.c: what the game reads, by a file's name from the root. */
bool place_is_read(const char *name);
bool place_is_text(const char *name);
bool place_is_part(const char *name); /* of a resource folder: one of the files or folders at its top */

/* The name with its first part in lower case and its accents composed, for the caller to free. */
char *place_spelling(const char *name);

/* The folders above what the game reads, ending in a slash or empty, for the caller to free. NULL with the cause. */
char *places_find_root(const PackEntries *entries, Diag *diag);

/* Warns that it is not read, unless it is a note, a backup, or what one of the pack's files was made from. */
void place_report_unread(const Pack *pack, const char *name, const char *path, Diag *diag);

#endif
