/* The shelf: the packs that the player has, which are those in packs/ of the data folder and those named with --pack.
 */
#ifndef SCURRY_SHELF_H
#define SCURRY_SHELF_H

#include "scurry/content.h"
#include "scurry/store.h"

enum { SHELF_MAX_PACKS = 64, SHELF_ID_SIZE = 48 };

/* What a pack's switch and records are kept under. "Caves.zip", "caves (2).zip" and the folder "caves" have one id. */
typedef struct PackId {
    char text[SHELF_ID_SIZE];
} PackId;

PackId shelf_id(const char *path);

/* Installs text files as a pack, under a name that no other has, unless just those are installed already. Gives its id,
 * which is empty if they cannot be written. */
PackId shelf_keep(Store *store, const char *name, const Bundle *files, Diag *diag);

#endif
