/* What the files of the app share and its pages have no need of. */
#ifndef SCURRY_APP_CORE_H
#define SCURRY_APP_CORE_H

#include <SDL.h>

#include "app.h"
#include "platform.h"

enum { MAX_PADS = 8 };

/* The mouse speaks in points, fingers in fractions of the window, and all the rest in pixels. */
typedef struct Display {
    Rect window;        /* in pixels */
    double pixel_ratio; /* pixels to a point */
    double px_per_mm, refresh_hz;
} Display;

typedef struct Practice {
    bool boxes, arc, slow, frozen;
    int steps; /* single ticks that were asked for and not yet taken */
} Practice;

/* What the files are like. Chunks and tuning are saved often, and are quick to load without the rest. */
typedef struct Stamp {
    uint64_t play, rest;
} Stamp;

typedef struct Watch {
    Stamp seen, tried, loaded; /* at the last look, the last load, and the last load with no mistake */
    double next_look_s;
} Watch;

struct Core {
    AppOptions options;
    uint64_t opening_fingerprint, fingerprint; /* of the content: at the start, and now */
    char *mistakes;                            /* why the last reload was refused, or NULL */
    Watch watch;
    uint64_t last_report; /* a hash of what was last printed */

    SDL_Window *window; /* NULL if the frames are drawn unseen */
    Display display;
    SDL_GameController *pads[MAX_PADS];
    bool vsync, has_pads;
    bool hidden, paste_wanted, quit;

    double owed_ticks;   /* above -1 and at most 0 between frames: the run is that far ahead of the clock */
    double game_s;       /* how much game time this frame shows */
    double awake_s;      /* a picture that stands still is drawn until this time */
    int64_t frame_count; /* that were drawn */
    bool resumed;        /* SCREEN_RUN was entered in the middle of a run */
    Practice practice;
    char biome[NAME_SIZE]; /* of the last frame that was drawn: a reloaded scene has none yet */

    Run shelved; /* what the viewer interrupted */
    ScreenId shelved_screen;
    bool recorded_whole; /* the --record file holds a run that came to its end */
    Diag failures;       /* of writing that file */
};

/* app.c */
void app_go(App *app, ScreenId screen);
void app_log(const App *app, const char *what, const char *text);

/* frame.c */
bool app_resting(const App *app); /* no frame needs drawing until something happens */
void app_wake(App *app);
void app_draw(App *app);

/* run.c */
void run_begin(App *app, Pilot pilot, RunSpec spec, Replay *ghost, bool ghost_rules);
void run_tick(App *app);
void run_close(App *app);
void run_free(Run *run);

/* flow.c */
ScreenId flow_race(App *app, Replay *replay);
ScreenId flow_restart(App *app); /* for new content */

/* viewer.c */
ScreenId viewer_open(App *app, Replay *replay);
void viewer_tick(App *app);
void viewer_close(App *app);

/* window.c */
bool window_open(App *app, Diag *diag);
void window_measure(App *app, Rect pixels);
void window_find_display(App *app);
void window_set_fullscreen(App *app, bool on);
Rect window_safe_area(const App *app);
void window_finish_opening(App *app); /* all that can wait until a first frame is on show */

/* devices.c */
void devices_poll(App *app);
void devices_describe(App *app); /* tells the input layer what is going on */
void devices_close(App *app);

/* presses.c */
void presses_clear(Presses *presses);
void presses_type(Presses *presses, const char *text);
void presses_gather(App *app);

/* notice.c */
void notices_age(App *app);

/* reload.c */
bool reload_first(App *app, Diag *diag);
void reload_poll(App *app);
bool reload_all_chunks(App *app); /* if one alone is loaded, for practice */
void reload_draw(App *app);
void reload_unload(App *app);

/* sound.c */
void sound_open(App *app);
void sound_reload(App *app);
void sound_update(App *app, bool waiting); /* every frame; `waiting` is of the run */
void sound_follow_run(App *app);           /* once its frame is drawn */

/* watch.c */
void watch_start(Watch *watch, const AppOptions *options);
bool watch_changed(Watch *watch, const AppOptions *options, double now_s);

/* practice.c */
bool practice_key(App *app, int scancode, bool repeat); /* whether the key was one of its own */
void practice_draw(App *app);

#endif
