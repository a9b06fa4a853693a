/* What is loaded from the resource folder. A load is all or nothing: with any mistake in it, the last good one stays.
 */
#ifndef SCURRY_RESOURCES_H
#define SCURRY_RESOURCES_H

#include "file_changes.h"
#include "scurry/context.h"

/* All but the content. */
typedef struct Assets {
    Missions missions;
    Ui *ui;
    Scene *scene;
    Wardrobe *wardrobe; /* loaded when it is first wanted */
    bool wardrobe_tried;
} Assets;

typedef struct Resources {
    Content *content; /* a reload replaces it between frames, so keep no pointer into it */
    Assets assets;
    Input *input;
    uint64_t opening_fingerprint, fingerprint; /* of the content: at the start, and now */
    char *mistakes;                            /* why the last reload was refused, or NULL */
    FileChanges changes;
} Resources;

/* Takes over `options->content`, whether or not it succeeds. With no canvas it does not. */
bool resources_open(Resources *resources, const AppOptions *options, Canvas *canvas, Diag *diag);
void resources_close(Resources *resources);

typedef struct Reload {
    Content *replaced; /* for the caller to free; NULL if the reload was refused */
    bool assets_too;
} Reload;

Reload resources_reload(Resources *resources, const AppOptions *options, Canvas *canvas, Diag *diag);

#endif
