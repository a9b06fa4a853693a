/* The game in its window. A frame is one call that returns and no thread is needed, so a browser or a test can drive
 * it as well as app_loop() does. */
#ifndef SCURRY_APP_H
#define SCURRY_APP_H

#include "scurry/autopilot.h"
#include "scurry/replay.h"
#include "scurry/res.h"
#include "scurry/script.h"

/* The strings and the script must outlive the app. Any pointer but `res.folder`, `font` and `content` may be NULL. */
typedef struct AppOptions {
    Res res;
    const char *font;
    const char *tuning, *chunk; /* what `content` was loaded with, for loading it again */
    Content *content;           /* taken over */
    const char *data;           /* NULL for the user's own folder */
    const char *site;           /* what links begin with, unless the settings name another */
    int width, height;          /* 0 for a size that suits the display */

    /* How it opens: watching a replay, racing one (either is taken over), in a run, or else at the title. */
    Replay *watch, *ghost;
    const char *opened; /* a file or a link, as if it were dropped or pasted on the title */
    const RunSpec *start;
    bool edits;       /* or in the editor, */
    const char *edit; /* at this file or link unless it is NULL */
    bool seed_named;  /* a Daily that starts so keeps its day when it is tried again */

    bool autopilot;
    Style style; /* its */
    const Script *script;
    const char *record;
    Buffer *shapes; /* gathers the shapes that the player draws */
    void (*trace)(const Content *content, const SimState *state,
                  Command command); /* called after each tick, except the demo's */

    int frames; /* if not 0, app_loop() draws this many of 1/60 s each, without waiting */
    const char *screenshot;
    bool live;    /* reload files as they are saved */
    bool verbose; /* name each screen, notice and sound on stderr */
} AppOptions;

typedef struct App App;

/* NULL with diagnostics if there is no display, or a resource is missing or damaged. Warnings about files,
 * also those that `diag` comes with, are shown as notices and left for the caller to print. */
App *app_open(const AppOptions *options, Diag *diag);

/* Plays `elapsed_s` of real time, and draws unless there is nothing new to see. False once the player has quit. */
bool app_frame(App *app, double elapsed_s);

/* Calls app_frame() at the pace of the display until the player quits. */
void app_loop(App *app);

/* Keeps the records of the run in hand. Errors in `diag` are those of the screenshot and of the recording. */
void app_close(App *app, Diag *diag);

/* A seed for a course that nobody has asked for by name. It is short enough to tell to a friend. */
uint64_t app_new_seed(void);

#endif
