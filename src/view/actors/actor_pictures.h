/* Draws the hero, a ghost and the enemies. */
#ifndef SCURRY_VIEW_ACTORS_H
#define SCURRY_VIEW_ACTORS_H

#include "../scene/contour.h"
#include "scurry/catalogue.h"
#include "scurry/scene.h"

enum { MAX_FOOTSTEPS = 8 };

typedef struct Footstep {
    double x, y; /* in the world */
    int facing;
    bool is_hero;
} Footstep;

/* What happened in an update. */
typedef struct ActorNews {
    Footstep footsteps[MAX_FOOTSTEPS];
    int footstep_count;
    double hero_x, hero_y; /* where its feet are drawn, which is not where the rules have them while it tumbles */
} ActorNews;

/* One frame, and what the scene has found to be in view. */
typedef struct ActorContext {
    const SceneFrame *frame;
    const Viewport *view;
    const Sight *sight;
    const Contour *contour;
} ActorContext;

typedef struct Actors Actors;

/* NULL with diagnostics if a hero's rig, or the list of skins, is missing or damaged. */
Actors *actors_new(Canvas *canvas, const Res *res, const Rules *rules, Diag *diag);

/* False with diagnostics if a rig that those rules need is missing or damaged. Until then each is loaded when it is
 * first drawn. */
bool actors_load_enemies(Actors *actors, Diag *diag);
void actors_free(Actors *actors);
void actors_reset(Actors *actors);

/* Moves every clip on by the frame's elapsed time. */
ActorNews actors_update(Actors *actors, const ActorContext *context);

/* As the last update left them, the hero in front. */
void actors_draw(Actors *actors, const ActorContext *context);

/* An enemy of a kind as it waits at its spawn, in the first stretch of the sight. */
void actors_draw_model(Actors *actors, const ActorContext *context, int kind, double x, double y);

const Catalogue *actors_catalogue(const Actors *actors);
struct Wardrobe *actors_wardrobe(Actors *actors);

#endif
