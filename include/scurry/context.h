/* All that a page or the HUD is handed: where to draw, and what it may read. It lasts for one call. */
#ifndef SCURRY_CONTEXT_H
#define SCURRY_CONTEXT_H

#include "scurry/actors.h"
#include "scurry/catalogue.h"
#include "scurry/input.h"
#include "scurry/layout.h"
#include "scurry/run.h"
#include "scurry/scene.h"
#include "scurry/shelf.h"

typedef struct Context {
    Ui *ui;
    Canvas *canvas;
    Scene *scene; /* for scene_draw_map() */

    Wardrobe *wardrobe;
    Rect safe;     /* the part of the window that no notch covers, in units */
    Viewport view; /* of the scene underneath */

    const Content *content;
    const Catalogue *catalogue;
    const Missions *missions;
    struct Workshop *workshop; /* the editor's pages change its drafts, which the game then saves */
    const Store *store;        /* the records in use */
    const Shelf *shelf;
    const Settings *settings;
    const Input *input;            /* its positions are pixels, and its clock is time_s * 1000 */
    const Run *run;                /* there always is one */
    const struct Sending *sending; /* see sharing.h */
    const struct Guest *guest;     /* NULL unless the run is on one */
    bool in_browser;
    bool real_time;  /* frames follow the clock, and are not stepped */
    bool fullscreen; /* as the window is, which the setting only asks for */

    double time_s, elapsed_s; /* real time: since the game opened, and since the last frame */
    double page_s;            /* since the page came on top */
    void *state;              /* the page's own */
    void *under;              /* that of the page which it was opened over, or NULL */
    struct Sketch *clipboard; /* the cells that were last copied */
} Context;

#endif
