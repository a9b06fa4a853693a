/* A rig with its atlas, ready to draw. */
#ifndef SCURRY_FIGURE_H
#define SCURRY_FIGURE_H

#include "pieces.h"
#include "scarf.h"
#include "scurry/catalogue.h"
#include "scurry/rig.h"
#include "scurry/scene.h"

typedef struct Figure {
    Canvas *canvas;
    Rig *rig;
    Atlas *atlas;
    int scarf_bone, scarf_slot; /* -1 if it has none */
    int grip_bone;              /* where its hands hold a rope; -1 if it has none */
    bool mirrored;              /* it was drawn facing left, and figure_fit() turns it round */
    bool stands_in;             /* for an enemy's that is not here, whose keys for fitting it would not suit this one */
    Rect standing;              /* what its first skin covers, at rest, in the armature's space */
} Figure;

/* How to draw one. */
typedef struct FigureStyle {
    int skin;
    Colour tint;
    Colour glow;            /* light added to it; 0 for none */
    Colour scarf;           /* in place of the colour of the slot "scarf"; 0 for none */
    const ScarfShape *ends; /* the scarf's loose ends, drawn just behind that slot; NULL for none */
    const Ware *cloth;      /* how those are cut and patterned; NULL for plain */
    double outline;         /* in window pixels, round the whole of it; 0 for none */
} FigureStyle;

/* The skeleton, sheet or picture in res/rigs/NAME. With a NULL canvas the image is checked and not kept. */
bool figure_load(Figure *figure, Canvas *canvas, const Res *res, const char *name, Diag *diag);
void figure_free(Figure *figure);

/* How the hero looks in a skin and a scarf, at a stage of the score. */
FigureStyle figure_dressed(const Figure *hero, const Ware *skin, const Ware *scarf, int stage);

/* That of an actor in this view. */
static inline double figure_outline(const Viewport *view)
{
    return view->upright ? OUTLINE_PX * view->scale : 0;
}

/* `place` maps the armature's space to the window's. */
void figure_draw(const Figure *figure, const RigPose *pose, Matrix place, FigureStyle style);

/* From the armature's space to one where the figure stands on the origin, `height` tall, with y still down. */
Matrix figure_fit(const Figure *figure, double height);

/* Where the bone "scarf" is, under `place`. False if there is none. */
bool figure_knot(const Figure *figure, const RigPose *pose, Matrix place, double *x, double *y);

/* The box round all that a pose shows. */
Rect figure_bounds(const Rig *rig, const RigPose *pose);

#endif
