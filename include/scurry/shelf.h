/* The shelf: the packs that the player has, which are those in packs/ of the data folder and those named with --pack.
 */
#ifndef SCURRY_SHELF_H
#define SCURRY_SHELF_H

#include "scurry/content.h"
#include "scurry/store.h"

enum { SHELF_MAX_PACKS = 100, SHELF_ID_SIZE = 48 };

/* What a pack's switch and records are kept under. "Caves.zip", "caves (2).zip" and the folder "caves" have one id. */
typedef struct PackId {
    char text[SHELF_ID_SIZE];
} PackId;

PackId shelf_id(const char *name);

typedef struct Shelved {
    PackId id;
    char *path;
    Pack *pack;    /* NULL if it cannot be opened */
    Diag mistakes; /* with any errors, the game goes on without it */
    bool given;    /* with --pack, so it is not installed, and its switch is not kept */
    bool leans;    /* on those that were given before it */
    bool on;
    bool held;  /* back for a moment, while it is found out which packs go together */
    bool stale; /* its file has been replaced */
    bool text_only, has_gameplay, has_missions;
    Likeness likeness; /* to the resource folder, once it is laid over that */
    int chunk_count;
    int level_count, stars; /* of its campaign */
} Shelved;

/* Starts as {0}. The installed ones come first, by name. */
typedef struct Shelf {
    Shelved *items;
    int count;
    /* Of the files in play: */
    char owner[320];    /* whose records are in use, or empty for the real ones */
    bool of_packs;      /* those are packs' */
    bool missions_wait; /* as they do for packs that bring none of their own */
    char campaign[128]; /* the title of the levels, or empty for the Journey */
} Shelf;

/* Looks at all packs afresh, laid over `given`, whose own packs are listed too. It takes the open packs of `old` that
 * are still there, and leaves the others to whoever reads them until `old` is freed. */
void shelf_scan(Shelf *shelf, Shelf *old, Store *store, const Res *given, Diag *diag);
void shelf_free(Shelf *shelf);

Shelved *shelf_find(const Shelf *shelf, const char *id); /* or NULL */
const char *shelved_title(const Shelved *item);
/* Whether it is played as a course from a link is, since Endless would show little or nothing of its chunks. */
bool shelved_is_course(const Shelved *item);

/* Installing. Each gives the pack's id, which is empty if it cannot be written. */

/* In place of an earlier version of it, whose id and records it keeps. A pack is known by its title and author, or by
 * its name and either of those. */
PackId shelf_install(Shelf *shelf, Store *store, const Pack *pack, Diag *diag);
/* Under a name that no other has, unless just these files are installed already. */
PackId shelf_keep(Store *store, const char *name, const Bundle *files, Diag *diag);

/* With its records, and those that it has together with other packs. */
bool shelf_remove(Store *store, const Shelved *item, Diag *diag);

/* Records. */

/* The name of the records of a resource folder, which stays through all edits of it. It is empty if the folder plays as
 * the built-in one does or as a release did, since then it has the real ones. `plain` is what it holds. */
PackId shelf_folder_id(const Res *res, const Content *plain);

/* For store_open_apart(), and for the caller to free. NULL for the real ones. */
char *shelf_records_name(PackId folder, const Shelved *const *packs, int count);

#endif
