/* The rigs under res/rigs and the skins of res/skins.ini, for those who check them or show them outside a run. */
#ifndef SCURRY_ACTORS_H
#define SCURRY_ACTORS_H

#include "scurry/canvas.h"
#include "scurry/content.h"
#include "scurry/res.h"
#include "scurry/rig.h"

/* Reports every mistake in the skins and in the rigs that `content` uses, with no canvas. `content` may be NULL. */
void actors_check(const Res *res, const Content *content, Diag *diag);

/* The hero and what it can wear, for pages that show them. */
typedef struct Wardrobe Wardrobe;

typedef struct Portrait {
    const char *skin; /* an id; NULL or an unknown one gives the first */
    const char *clip; /* such as "run" or "victory"; NULL for "idle" */
    double time_s;
    Colour tint;       /* COLOUR_WHITE; black gives the silhouette of a locked skin */
    const char *scarf; /* as `skin` */
    int stage;         /* of the score, which colours the scarf and the trail */
    const char *trail; /* NULL for none. It streams to the left for over twice the area's width */
} Portrait;

/* The whole hero, standing at the bottom of `area` and as tall as it. It is about as wide as it is tall. */
void wardrobe_draw(Wardrobe *wardrobe, Portrait portrait, Rect area);

/* The portrait's trail, or if it has none its scarf, alone and across the middle of `area`. */
void wardrobe_draw_sample(Wardrobe *wardrobe, Portrait portrait, Rect area);

/* A sheet.ini, or a plain PNG, as a rig; see sheet.h. */
Rig *actors_read_sheet(const char *path, Diag *diag);
/* Draws a pose of a sheet, or of any rig whose atlas is loaded, into a PNG file, once. Needs no display. */
bool actors_save_pose(Rig *rig, const RigPose *pose, const char *path, Diag *diag);

#endif
