/* The picture of a run: backdrop, terrain, actors, effects and the camera. It reads states and events and never
 * writes them. The HUD and the pages are drawn over it by others. */
#ifndef SCURRY_SCENE_H
#define SCURRY_SCENE_H

#include "scurry/canvas.h"
#include "scurry/res.h"
#include "scurry/sim.h"
#include "scurry/ui.h"

/* World (x, y), y up, is at window pixel (origin_x + (x - world_x) * scale, origin_y - (y - world_y) * scale). */
typedef struct Viewport {
    Rect window;
    double world_x, world_y, origin_x, origin_y;
    double scale; /* window pixels to a world pixel */
    bool upright; /* a run is composed for a window that is taller than it is wide */
} Viewport;

/* At rest, the base ground is this share of the way up an upright window. Under it is room for a thumb. */
#define UPRIGHT_GROUND_SHARE (1.0 / 3)
#define UPRIGHT_HUD_SHARE 0.36 /* the hero keeps out of this much of its top */

/* Upright, all is small, so hazards and actors get this much more outline. */
#define OUTLINE_PX 2.4
#define OUTLINE_INK 0x1C1014FFU

static inline double viewport_x(const Viewport *view, double x)
{
    return view->origin_x + (x - view->world_x) * view->scale;
}

static inline double viewport_y(const Viewport *view, double y)
{
    return view->origin_y - (y - view->world_y) * view->scale;
}

/* Turns the camera, by a share from 0 to 1, to put a place in the world at a pixel of the window. */
typedef struct SceneFocus {
    double share;
    double world_x, world_y, window_x, window_y;
} SceneFocus;

/* One frame's view of a run. */
typedef struct SceneFrame {
    const Content *content;
    const SimState *previous, *state; /* the last two ticks; the same one twice at the start */
    double blend;                     /* 0 to 1, from `previous` to `state` */
    double elapsed_s;                 /* of game time since the last frame: 0 in a pause, less in slow motion */
    const EventList *events;          /* of all the ticks since the last frame */
    const Hero *ghost;                /* NULL, or another run's hero at this moment */
    double best_x;                    /* where the flag stands, or 0 */
    const char *skin;                 /* NULL for the first */
    Ui *ui;                           /* writes the floating scores, after ui_begin(); NULL leaves them out */
    bool reduced_motion, high_contrast;
    const char *scarf, *trail; /* as `skin` */
    SceneFocus focus;
    const char *biome; /* NULL, or one to show in place of the course's */
} SceneFrame;

/* The stretch_time() that a frame shows, between its two ticks. */
double scene_stretch_time(const SceneFrame *frame, const Stretch *stretch);

typedef struct Scene Scene;

/* Reports each picture of art/stage that is missing or damaged. Needs no window. */
bool scene_check(const Res *res, Diag *diag);

/* The two load the art under `res`, and fail with diagnostics if any is missing or damaged. Drawing need not wait for
 * the second. */
Scene *scene_new(Canvas *canvas, const Res *res, const Content *content, Diag *diag);
bool scene_load_enemies(Scene *scene, Diag *diag);
void scene_free(Scene *scene);

/* It lasts as long as the scene. */
struct Wardrobe *scene_wardrobe(const Scene *scene);

/* Forgets the camera and the effects, for a new run or after seeking. */
void scene_reset(Scene *scene);

/* The pictures of every biome but the first are read again, from the next update on. */
void scene_reread_later_biomes(Scene *scene);

/* Moves the camera, the actors and the effects on by the frame, and tells how the world maps to `window`. */
Viewport scene_update(Scene *scene, Rect window, const SceneFrame *frame);

/* Loads a share of the pictures that later frames will want. False if there are none. */
bool scene_work(Scene *scene);

/* Fills `window` with the frame of the last update, and changes nothing but caches of pictures. A window of another
 * shape than that update's is framed afresh, for this one picture. */
void scene_draw(const Scene *scene, Rect window, const SceneFrame *frame);

/* The name of the biome on show, which also names its music. */
const char *scene_biome(const Scene *scene);

/* How many times a foot of the hero came down in the last frame. */
int scene_footsteps(const Scene *scene);

#endif
