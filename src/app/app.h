/* The game as its screens see it. A frame gathers the devices' events, updates the present screen, steps the run if
 * that screen lets it, draws the scene, and then has the screen draw over it. */
#ifndef SCURRY_APP_PRIVATE_H
#define SCURRY_APP_PRIVATE_H

#include "run.h"
#include "scurry/app.h"
#include "scurry/audio.h"
#include "scurry/input.h"
#include "scurry/scene.h"
#include "scurry/ui.h"

/* Screens. */

typedef enum ScreenId {
    SCREEN_TITLE,
    SCREEN_RUN,
    SCREEN_PAUSE,
    SCREEN_RESULT,
    SCREEN_VIEWER,
    SCREEN_LEVELS,
    SCREEN_SEED,
    SCREEN_MISSIONS,
    SCREEN_RECORDS,
    SCREEN_SKINS,
    SCREEN_OPTIONS,
    SCREEN_CONTROLS,
    SCREEN_COUNT,
    SCREEN_QUIT = SCREEN_COUNT, /* as a successor only */
} ScreenId;

/* Behind any screen the demo plays on and a run that is over settles. A run in progress waits, unless the screen is
 * SCREEN_RUN or SCREEN_VIEWER, and then frames are drawn only for a moment after each event. */
typedef struct Screen {
    const char *name;
    void (*enter)(App *app);      /* may be NULL */
    ScreenId (*update)(App *app); /* once a frame; gives its successor, which is app->screen to stay */
    void (*draw)(App *app);       /* over the scene, after ui_begin() */
    bool typing;                  /* Backspace erases, and only the arrows, Enter and Escape work the menu */
} Screen;

extern const Screen *const screens[SCREEN_COUNT];
extern const Screen screen_run;

/* What the player did since the last frame, as a page sees it. */

typedef enum Nav { NAV_UP, NAV_DOWN, NAV_LEFT, NAV_RIGHT, NAV_ACCEPT, NAV_BACK, NAV_PAUSE, NAV_COUNT } Nav;

enum { TYPED_SIZE = 256 };

typedef struct Touch {
    double x, y;           /* in units */
    double from_x, from_y; /* where it went down */
    bool down;
    bool moved, pressed, released; /* in this frame; a cancelled touch is never released */
} Touch;

typedef struct Presses {
    unsigned fresh;    /* BIT(Nav), from keys and pads */
    unsigned repeated; /* the same, from a direction that is held */
    unsigned swiped;   /* the four directions, from a finger or the mouse */
    Touch touch;       /* the mouse, or the first finger */
    int wheel;         /* notches, away from the player */

    char typed[TYPED_SIZE]; /* or pasted, on any screen */
    bool pasted;
    int erased;

    int key;        /* after input_capture(): the scancode of the key that went down, or 0 */
    int pad_button; /* or the PadButton, or -1 */
} Presses;

/* Notices: a few lines that show over any screen for a while. */

typedef enum NoticeKind { NOTICE_INFO, NOTICE_WARNING } NoticeKind;

enum { MAX_NOTICES = 4, NOTICE_SIZE = 512 };

typedef struct Notice {
    NoticeKind kind;
    char text[NOTICE_SIZE];
    double age_s, life_s;
} Notice;

void app_notice(App *app, NoticeKind kind, const char *format, ...) PRINTF_LIKE(3, 4);

/* Prints the diagnostics, shows them as notices, and empties them. */
void app_report(App *app, Diag *diag);

/* The replay viewer. Its screen sets `paused` and `speed`, and seeks with app_seek(). */
typedef struct Viewer {
    Replay *replay;
    Playback *playback;
    bool paused;
    double speed;
} Viewer;

typedef struct Pages Pages; /* what the pages remember */
typedef struct Core Core;   /* the loop, the devices and the watch on files */

struct App {
    const Res *res;
    Content *content; /* a reload replaces it between frames, so keep no pointer into it */
    Missions missions;
    Store *store;

    Canvas *canvas;
    Ui *ui;
    Scene *scene;
    Audio *audio;  /* NULL until the first frame is on show, and with no device */
    Viewport view; /* of the latest scene */
    Rect safe;     /* in units */

    ScreenId screen, previous_screen;
    double screen_s;  /* since it was entered */
    double time_s;    /* since the game opened */
    double elapsed_s; /* since the last frame; all three are real time */
    Presses presses;
    Input *input; /* its positions are pixels, and its clock is time_s * 1000 */

    Run run; /* there always is one */
    Viewer viewer;

    Notice notices[MAX_NOTICES]; /* oldest first */
    int notice_count;

    Pages *pages;
    Core *core;
};

/* Going from run to run. Each closes the run in hand, which keeps its records, and gives the screen to go to; where
 * it cannot be done, that is the present one and a notice says why. A seed that was played before races its best. */

ScreenId app_play(App *app, RunSpec spec);
ScreenId app_play_new(App *app, Mode mode); /* Endless on a new seed, or today's Daily */
ScreenId app_retry(App *app);               /* the same course again */
ScreenId app_play_on(App *app);             /* a new seed in Endless, the level after a finished one, else a retry */
ScreenId app_leave(App *app);               /* to the title and its demo */
ScreenId app_race(App *app, const char *replay_path);

/* The number of the level after the run's, or 0. */
int app_next_level(const App *app);

/* Watches a file, or with NULL the run that has just ended. Stopping brings back the run and the screen that were
 * there before. */
ScreenId app_watch(App *app, const char *replay_path);
ScreenId app_stop_watching(App *app);
void app_seek(App *app, int tick);

/* SCREEN_RESULT is entered as the run ends, and is given no presses until this long after. */
#define RETRY_AFTER_S 0.4

/* Applies the settings, the window's too, and saves them. */
void app_set_settings(App *app, Settings settings);
void app_set_bindings(App *app, const Bindings *bindings);

/* Draws the scene as it stands and nothing over it, such as for the share card. */
void app_draw_scene(App *app, Rect window);

void app_copy_text(const char *text);
void app_paste(App *app); /* the text arrives in the next frame's presses */

/* pages/: all that is drawn over the scene. */

Pages *pages_new(void);
void pages_free(Pages *pages);

/* The HUD of SCREEN_RUN, and where its meter and its pause button are, in units. */
void hud_update(App *app);
void hud_draw(App *app);
Rect hud_meter_area(const App *app);
Rect hud_pause_area(const App *app);

/* Drawn last, over any screen. */
void notices_draw(App *app);

#endif
