/* Biomes: the sky, parallax layers, landmarks and weather behind a run, and the fringe in front of it. Each is
 * defined by a file in res/biomes. */
#ifndef SCURRY_BACKDROP_H
#define SCURRY_BACKDROP_H

#include "scurry/scene.h"

/* The biome `from` is giving way to `to`. At rest they are the same and `share` is 0. The names last as long as the
 * backdrop does. */
typedef struct BiomeFade {
    const char *from, *to;
    double share;           /* of the way that the wipe has come */
    const char *grounds[2]; /* of the two: folders of art/stage, which need not exist */
    Colour supports[2];     /* laid over the earth behind floating ground, or 0 */
} BiomeFade;

/* The next biome comes in from the right, behind a soft edge that is drawn in upright slices. */
typedef struct WipeSlice {
    double share; /* of the next biome in it */
    double end;   /* the window's x of the slice after it; infinite for the last */
} WipeSlice;

/* The slice that holds the window's `x`, when the wipe has come `share` of its way. */
WipeSlice wipe_slice(Rect window, double share, double x);

typedef struct Backdrop Backdrop;

/* Reports every mistake in the biome files and their art, and every level that names no biome. Needs no window. */
bool backdrop_check(const Res *res, const Content *content, Diag *diag);

/* NULL with the same diagnostics. */
Backdrop *backdrop_new(Canvas *canvas, const Res *res, const Content *content, Diag *diag);
void backdrop_free(Backdrop *backdrop);
void backdrop_reread_later(Backdrop *backdrop); /* the pictures of every biome but the first */

/* Window pixels to one of a biome's file, in an upright window. */
double backdrop_scale(Rect window);

/* The next frame shows its biome at once, with no fade. */
void backdrop_reset(Backdrop *backdrop);

/* Moves the weather on, and the wipe towards the biome of the course, and the light towards that of the stage. */
void backdrop_update(Backdrop *backdrop, const Viewport *view, const SceneFrame *frame);

/* Loads a slice of the biome that comes next, which its wipe waits for. False if there is none to load. */
bool backdrop_work(Backdrop *backdrop);

/* Covers the window. */
void backdrop_draw(Backdrop *backdrop, const Viewport *view, const SceneFrame *frame);

/* Over the world: near weather, a fringe that stays below the top of the base ground, and upright the valley. */
void backdrop_draw_front(Backdrop *backdrop, const Viewport *view, const SceneFrame *frame);

BiomeFade backdrop_fade(const Backdrop *backdrop);
/* The ground of a biome that is loaded or loading; NULL for any other. */
const char *backdrop_ground_in_use(const Backdrop *backdrop, int index);
const char *backdrop_biome_name(const Backdrop *backdrop, int index); /* NULL past the last */

#endif
