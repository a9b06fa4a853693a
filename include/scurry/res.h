/* Where the game's files are. Gameplay files come from one folder alone, since together they decide a run. A picture,
 * a sound or another asset that the folder lacks comes from the built-in one, so an author's copy outlives releases. */
#ifndef SCURRY_RES_H
#define SCURRY_RES_H

#include "scurry/file.h"

/* The strings must outlive it. */
typedef struct Res {
    const char *folder;
    const char *built_in; /* NULL if there is no other */
    FileList *borrowed;   /* if not NULL, gains the name of each asset that comes from `built_in`, once */
    FileList *asked;      /* if not NULL, gains the path in `folder` of all that res_asset() is asked for */
} Res;

/* The path of an asset such as "sound/jump.ogg", or of a folder whose files belong together, for the caller to free.
 * If it is nowhere, this is its path in `folder`, so that the error names the place where it belongs. */
char *res_asset(const Res *res, const char *format, ...) PRINTF_LIKE(2, 3);

/* Lists the files that end in `suffix` in the folder `name`. The built-in ones count only if there are no others,
 * so an author's own set is never added to. */
bool res_list(const Res *res, const char *name, const char *suffix, FileList *out, Diag *diag);

/* One warning, if there are any, that names the assets which `folder` took from the built-in one. */
void res_warn_of_borrowed(const char *folder, const FileList *borrowed, Diag *diag);

#endif
