/* The pictures of the hero, a ghost and the enemies, from the rigs under res/rigs and the skins of res/skins.ini. */
#ifndef SCURRY_ACTORS_H
#define SCURRY_ACTORS_H

#include "scurry/scene.h"

enum { MAX_FOOTSTEPS = 8, MAX_SKINS = 32, SKIN_NAME_SIZE = 64 };

typedef struct Footstep {
    double x, y; /* in the world */
    int enemy;   /* an index into Rules.enemies, or -1 for the hero */
} Footstep;

/* What one frame showed. */
typedef struct ActorNews {
    Footstep footsteps[MAX_FOOTSTEPS];
    int footstep_count;
    double hero_x, hero_y; /* where its feet are drawn, which is not where the rules have them while it tumbles */
} ActorNews;

typedef struct Actors Actors;

/* NULL with diagnostics if a rig that `content` needs, or the list of skins, is missing or damaged. */
Actors *actors_new(Canvas *canvas, const char *res, const Content *content, Diag *diag);
void actors_free(Actors *actors);
void actors_reset(Actors *actors);

/* Moves every clip on by the frame's elapsed time, and draws all the actors. */
ActorNews actors_draw(Actors *actors, const Viewport *view, const SceneFrame *frame);

/* The colour of the scarf at a Tally.stage. */
Colour actors_scarf(const Actors *actors, int stage);

/* Reports every mistake in the skins and in the rigs that `content` uses, with no canvas. */
void actors_check(const char *res, const Content *content, Diag *diag);

/* The skins, for pages that show them. */
typedef struct Wardrobe Wardrobe;

Wardrobe *wardrobe_new(Canvas *canvas, const char *res, Diag *diag);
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
struct Rig;
struct RigPose;
bool actors_save_pose(const struct Rig *rig, const struct RigPose *pose, const char *path, Diag *diag);

#endif
