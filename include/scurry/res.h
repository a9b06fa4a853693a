/* Where the game's files are. Gameplay files come from one folder alone, since together they decide a run. A picture,
 * a sound or another asset that the folder lacks comes from the built-in one, so an author's copy outlives releases.
 * Packs lie over both, the later over the earlier. */
#ifndef SCURRY_RES_H
#define SCURRY_RES_H

#include "scurry/ini.h"
#include "scurry/pack.h"

/* The strings and the packs must outlive it. */
typedef struct Res {
    const char *folder;
    const char *built_in; /* NULL if there is no other */
    FileList *borrowed;   /* if not NULL, gains the name of each asset that comes from `built_in`, once */
    FileList
        *asked; /* if not NULL, gains the path in `folder` of all that res_asset() is asked for, and in each pack */
    Pack *packs[PACK_MAX_LAID];
    int pack_count;
} Res;

/* The path of an asset such as "sound/jump.ogg", or of a folder whose files belong together, for the caller to free.
 * If it is nowhere, this is its path in `folder`, so that the error names the place where it belongs. With packs, a
 * name that leads outside is nowhere. */
char *res_asset(const Res *res, const char *format, ...) PRINTF_LIKE(2, 3);

/* Lists the files that end in `suffix` in the folder `name`. The built-in ones count only if there are no others,
 * so an author's own set is never added to. Those of packs are added if their names are new. */
bool res_list(const Res *res, const char *name, const char *suffix, FileList *out, Diag *diag);

/* Lists the fonts in the order in which they are asked for a character: a pack's font.otf, then `own`, then fonts/ of
 * each pack from the last, and of the folder. Gives the index of `own`. */
int res_list_fonts(const Res *res, const char *own, FileList *out, Diag *diag);

/* For a question that is no use of the answer: the same, but it notes nothing in `borrowed` and `asked`. */
Res res_quiet(const Res *res);

/* The same without its packs. */
Res res_bare(const Res *res);

/* An INI file with the keys of each pack's file of that name laid over it. Starts as {0}. */
typedef struct ResIni {
    Ini ini; /* its `file` is NULL if there is no such file anywhere */
    FileList kept;
} ResIni;

typedef struct ResIniRule {
    size_t limit;                     /* in bytes, of each file */
    bool optional;                    /* it need not be there */
    bool own;                         /* the built-in one does not stand in */
    bool (*is_whole)(const Ini *ini); /* if not NULL: whether a pack's file takes the place of those under it */
} ResIniRule;

/* False if a file cannot be read. Mistakes in its lines are reported too. */
bool res_ini_read(const Res *res, const char *name, ResIniRule rule, ResIni *out, Diag *diag);
void res_ini_free(ResIni *file);

/* One warning, if there are any, that names the assets which `folder` took from the built-in one. */
void res_warn_of_borrowed(const char *folder, const FileList *borrowed, Diag *diag);

#endif
