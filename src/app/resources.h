/* What is loaded from the resource folder. A load is all or nothing: with any mistake in it, the last good one stays.
 */
#ifndef SCURRY_RESOURCES_H
#define SCURRY_RESOURCES_H

#include "file_changes.h"
#include "scurry/catalogue.h"
#include "scurry/context.h"

/* All but the content. */
typedef struct Assets {
    Missions missions;
    Catalogue *catalogue;
    Ui *ui;
    Scene *scene;
} Assets;

/* What the content is read from. */
typedef struct Gameplay {
    Res res;
    bool campaign; /* of all the levels, it has only those of the last pack */
} Gameplay;

/* NULL if anything is wrong. */
Content *gameplay_load(const Gameplay *gameplay, const AppOptions *options, Diag *diag);

typedef struct Resources {
    Gameplay gameplay;
    Content *content; /* a reload replaces it between frames, so keep no pointer into it */
    Content *opening; /* what records are kept for; `content` itself until a reload */
    Assets assets;
    bool lacks_enemies; /* those assets are the ones that the game opened with */
    Input *input;
    char *mistakes;    /* why the last reload was refused, or NULL */
    int rolled;        /* how many chunks have had their boulders rolled */
    FileList borrowed; /* behind Res.borrowed */
    int borrowed_told; /* how many of those have been reported */
    FileChanges changes;
} Resources;

/* Takes over `options->content`, whether or not it succeeds. With no canvas it does not. */
bool resources_open(Resources *resources, const AppOptions *options, Canvas *canvas, Diag *diag);
bool resources_finish_opening(Resources *resources, Diag *diag); /* loads what a first frame can do without */
void resources_watch_afresh(Resources *resources, const AppOptions *options); /* once other packs are laid */
void resources_close(Resources *resources);

/* Loads the assets of `options->res` in place of those in use, or only tells whether they would load. */
bool resources_dress(Resources *resources, const Content *content, const AppOptions *options, Canvas *canvas,
                     Diag *diag);
bool resources_try(const Content *content, const AppOptions *options, Canvas *canvas, Diag *diag);

/* Loads the assets again for a graphics device that has lost them. If that fails there are none. */
bool resources_renew(Resources *resources, const AppOptions *options, Canvas *canvas, Diag *diag);

typedef struct Reload {
    bool done, assets_too;
    bool edited;       /* the rules or a map, and not just a comment */
    Content *replaced; /* for the caller to free; NULL if it is kept as `opening` */
} Reload;

Reload resources_reload(Resources *resources, const AppOptions *options, Canvas *canvas, Diag *diag);

#endif
