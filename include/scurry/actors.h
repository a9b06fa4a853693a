/* The rigs under res/rigs and the skins of res/skins.ini, for those who check them or show them outside a run. */
#ifndef SCURRY_ACTORS_H
#define SCURRY_ACTORS_H

#include "scurry/canvas.h"
#include "scurry/content.h"
#include "scurry/res.h"
#include "scurry/rig.h"

/* Reports every mistake in the skins and in the rigs that `content` uses, with no canvas. `content` may be NULL. */
void actors_check(const Res *res, const Content *content, Diag *diag);

/* The skins, for pages that show them. */
typedef struct Wardrobe Wardrobe;

/* With a NULL canvas it only lists them. */
Wardrobe *wardrobe_new(Canvas *canvas, const Res *res, Diag *diag);
void wardrobe_free(Wardrobe *wardrobe);
int wardrobe_count(const Wardrobe *wardrobe);
const char *wardrobe_id(const Wardrobe *wardrobe, int skin);
const char *wardrobe_name(const Wardrobe *wardrobe, int skin);

typedef struct Portrait {
    const char *skin; /* an id; NULL or an unknown one gives the first */
    const char *clip; /* such as "run" or "victory"; NULL for "idle" */
    double time_s;
    Colour tint; /* COLOUR_WHITE; black gives the silhouette of a locked skin */
} Portrait;

/* The whole hero, standing at the bottom of `area` and as tall as it. It is about as wide as it is tall. */
void wardrobe_draw(Wardrobe *wardrobe, Portrait portrait, Rect area);

/* Draws a pose of any rig, whose atlas is loaded, into a PNG file. Needs no display. */
bool actors_save_pose(const Rig *rig, const RigPose *pose, const char *path, Diag *diag);

#endif
