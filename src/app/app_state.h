/* The game as a whole, which only the files of this folder see. Each group of functions calls only those above it. */
#ifndef SCURRY_APP_STATE_H
#define SCURRY_APP_STATE_H

#include "platform.h"
#include "resources.h"
#include "scurry/judge.h"
#include "scurry/notices.h"
#include "scurry/page_stack.h"
#include "scurry/practice.h"
#include "scurry/sharing.h"
#include "scurry/shelf.h"
#include "scurry/shop.h"
#include "scurry/workshop_pages.h"
#include "venue.h"
#include "window.h"

enum { MAX_PADS = 8 };

extern const Page tryout_page;

typedef struct Devices {
    SDL_GameController *pads[MAX_PADS];
    SDL_Scancode repeating; /* the last key that the page on top heard go down */
    bool has_pads, paste_wanted;
    bool muted; /* what the last key types is no text */
} Devices;

typedef struct Clock {
    double time_s, elapsed_s; /* real time: since the game opened, and since the last frame */
    double game_s;            /* how much game time this frame shows */
    double awake_s;           /* a picture that stands still is drawn until this time */
    double begun_s;           /* clock_now_s() as this frame began */
    bool real;                /* and not stepped, as by --frames */
    int64_t frame_count;      /* that were drawn */
} Clock;

static inline double clock_now_s(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

enum { CHORES_MOST_SHARES = 8 }; /* in a frame */

typedef struct Chores {
    int turn;
    bool full; /* this frame is to have no more */
    int lag;   /* rises with each late frame, and falls with each other */
} Chores;

/* What was shared last. */
typedef struct Shared {
    Sending sending;
    uint64_t hash;     /* of the replay, or of a course's link */
    char *card, *file; /* the paths where they were saved, or NULL */
} Shared;

struct App {
    AppOptions options;
    Window window;
    Devices devices;
    Clock clock;
    Chores chores;
    Resources resources;
    Workshop *workshop;
    Store *store; /* the records in use, which change with the venue */
    Venues venues;
    Audio *audio;          /* NULL until the first frame is on show, and with no device */
    Audio *audio_waiting;  /* takes its place once its files have come */
    bool audio_lost;       /* its device went away, and another is looked for */
    double audio_sought_s; /* when that was last done */
    char biome[NAME_SIZE]; /* of the last frame that was drawn: a reloaded scene has none yet */

    Run run;
    Run set_aside; /* while a replay is watched */
    Practice practice;
    bool drilling;        /* practice is a player's, not an author's */
    RunSpec before_drill; /* the course that it came from */
    char drill_biome[NAME_SIZE];
    Judge judge;
    uint64_t lost_ghost; /* a hash of the path of the one that was last said not to fit */
    bool recorded_whole; /* the --record file holds a run that came to its end */
    Diag failures;       /* of writing that file */
    Diag fatal;          /* what ended the game after its first frame */

    Shared shared;
    Guest *guest; /* that the run is on, or NULL */

    PageStack pages;
    Presses presses;
    struct Sketch *clipboard;
    Notices notices;
    uint64_t last_report; /* a hash of what was last printed */
    Rect safe;            /* in units */
    Viewport view;        /* of the latest scene */
    bool quit;
};

/* report.c */
void app_log(const App *app, const char *what, const char *text);
void app_notice(App *app, NoticeKind kind, const char *format, ...) PRINTF_LIKE(3, 4);
void app_show(App *app, const Diag *diag); /* as notices */
void app_report(App *app, Diag *diag);     /* prints the diagnostics, shows them, and empties them */
void app_save(App *app);                   /* the records and settings; trouble is reported */

/* omissions.c */
void omissions_of_assets(App *app); /* after they are loaded */
void omissions_of_folder(App *app); /* every frame: what has come from the built-in folder since the last */
void omissions_of_replay(App *app, const Replay *replay);
void omissions_of_guest(App *app); /* once its looks are laid */

/* presses.c */
void presses_clear(Presses *presses);
void presses_type(Presses *presses, const char *text);
bool presses_gather(Presses *presses, Input *input, double scale, bool deaf); /* whether there was any */

/* navigate.c */
bool editing_is_open(const App *app);
Context app_context(const App *app);
void app_wake(App *app);
void app_measure(App *app);        /* begins the frame of the window and of the interface */
void app_describe_input(App *app); /* tells the input layer what is going on */
void app_open_page(App *app, const Page *page, const char *text);
void app_close_page(App *app);
void app_start_at(App *app, const Page *page);
/* dabs.c */
bool dabs_take(App *app, const SDL_Event *event);      /* for a page that draws. Whether the event is used up */
bool is_on_screen(const SDL_TouchFingerEvent *finger); /* a laptop's touchpad reports its fingers too */

/* soundtrack.c */
void soundtrack_open(App *app);
bool soundtrack_work(App *app); /* a chore: taking in the effects once they have come, and decoding them */
void soundtrack_lose_device(App *app);
void soundtrack_update(App *app, bool waiting); /* every frame; `waiting` is of the run */
void soundtrack_follow_run(App *app);           /* once its frame is drawn */

/* picture.c */
void picture_update(App *app);
void picture_draw_scene(const App *app, Rect window);
void picture_draw(const App *app);

/* reload.c */
Reload reload_files(App *app);
bool reload_all_chunks(App *app);              /* after practice, which loads its one chunk alone */
void reload_adopt(App *app, Content *content); /* as what is played, and what records are kept for */

/* venue_choice.c */
Venue venue_for(const App *app, RunSpec *spec); /* which gets the number that its level has there */
Venue venue_for_replay(const App *app, const Replay *replay);

/* venue_records.c */
bool venue_choose_records(App *app, const Lay *lay, Diag *diag); /* whether they are other ones than before */

/* venue.c */
bool venue_differs(const App *app, Venue venue);
/* The run in hand must be the demo, or have been ended. Trouble is reported. */
bool venue_enter(App *app, Venue venue);
void venue_tell_mistakes(App *app, const char *title, const Diag *mistakes, const char *outcome);
/* Lays the looks of a course from a link over all others, without installing it. NULL `files` end that. */
void venue_visit(App *app, const char *name, const Bundle *files);
void venue_close(App *app);

/* flow.c */
void flow_begin(App *app, RunSetup setup, Guest *guest); /* once the run in hand has been ended. `guest` may be NULL */
bool flow_move_to(App *app, Venue venue);
bool flow_begin_playing(App *app, RunSpec spec); /* under the pages that are open */
void flow_play(App *app, RunSpec spec);
void flow_play_daily(App *app); /* today's */
void flow_new_demo(App *app);
void flow_watch(App *app, Replay *replay);
void flow_stop_watching(App *app);
void flow_close_run(App *app);
void flow_end(App *app); /* before the next run, and as the game closes */

/* flow_race.c */
void flow_race(App *app, Replay *replay); /* one of the player's own */
/* Somebody else's, whose result is known to be true. Both take `guest` over; a challenge may have none. */
void flow_challenge(App *app, Replay *replay, Guest *guest);
void flow_play_guest(App *app, Guest *guest, RunSpec spec);
void flow_retry(App *app);
void flow_drill(App *app);
void flow_end_drill(App *app);

/* flow_leave.c */
void flow_leave(App *app);
void flow_open_map(App *app, Venue venue); /* over the page on top, which has the demo behind it */
void flow_leave_to_map(App *app);
void flow_back(App *app);

/* flow_try.c */
void flow_try(App *app, const Tryout *tryout);
void flow_end_try(App *app);

/* flow_follow.c */
void flow_follow_run(App *app);  /* once a frame, after its ticks */
void flow_show_result(App *app); /* if the run has ended and is saved */
void flow_follow_files(App *app);

/* share.c */
void share_grant(App *app, ShareWhat what);
/* Copies a link to a text-only pack, and opens the share page over the one on top. If it cannot be one, a notice says
 * why. */
void share_course(App *app, const char *name, const Bundle *files);
void share_forget(Shared *shared);

/* links.c: what other players have sent. Whatever cannot be opened is reported, and changes nothing. */
void links_open(App *app, const char *text);
void links_play_course(App *app, const char *name, const Bundle *files, const Sources *base);
void links_open_replay(App *app, Replay *replay); /* takes it over */
bool links_open_file(App *app, const char *path); /* false, in silence, unless it is a .txt that holds a link */
void links_paste(App *app, const char *text);     /* a link is opened, and any other text goes to the page */
void links_follow(App *app);                      /* every frame: goes on with the proof of a guest */

/* editing.c */
void editing_start(App *app,
                   const Draft *draft); /* the workshop over the title, and over that `draft` unless it is NULL */
/* Takes a course's chunks and levels into the workshop, in place of nothing there, and opens it. */
bool editing_open(App *app, const char *name, const Bundle *files);
/* The draft of a file, or of the course in a link. NULL with the cause. */
const Draft *editing_find(App *app, const char *argument, Diag *diag);

void editing_play(App *app, const char *name, const Bundle *files);
void editing_export(App *app, const char *name);
void editing_keep(App *app);             /* every frame */
void editing_save(App *app, Diag *diag); /* all, at once */

/* packs.c */
/* Installs a course as a pack, in place of no other, and says so. The run and the pages stay as they are. */
bool packs_keep(App *app, const char *name, const Bundle *files);
PackId packs_install(App *app, const char *path); /* empty if it is refused, which is reported */
void packs_grant(App *app, const Request *request);

/* drop.c */
void drop_files(App *app, const FileList *files);
void drop_argument(App *app, const char *text); /* a file as if it were dropped, or a link as if it were pasted */

/* requests.c */
void app_grant(App *app, Request request);

/* system.c */
void system_attach(App *app);
void system_take(App *app, const SDL_Event *event); /* ignores those that are not its own */

/* keyboard.c */
void keyboard_take(App *app, const SDL_Event *event, double time_ms);

/* devices.c */
void devices_open_pads(App *app, Diag *diag);
void devices_poll(App *app);
void devices_close(Devices *devices);

/* chores.c */
/* After a frame that has taken `taken_s`, which counts only if the clock is real. Gives the number of shares done. */
int chores_do(App *app, double taken_s);

/* frame.c */
bool app_resting(const App *app); /* no frame needs drawing until something happens */

#endif
