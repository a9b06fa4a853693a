/* One run from its first tick to its record: who plays it, what it races, and what came of it. */
#ifndef SCURRY_RUN_H
#define SCURRY_RUN_H

#include "scurry/autopilot.h"
#include "scurry/coach.h"
#include "scurry/mission.h"
#include "scurry/rerun.h"
#include "scurry/script.h"
#include "scurry/solve.h"
#include "scurry/twin.h"

typedef enum Pilot {
    PILOT_PLAYER,
    PILOT_AUTOPILOT,
    PILOT_SCRIPT,
    PILOT_DEMO,   /* the autopilot behind the title */
    PILOT_REPLAY, /* the viewer */
} Pilot;

typedef struct RunSetup {
    Pilot pilot;
    RunSpec spec;
    const Content *content;
    const Script *script; /* for PILOT_SCRIPT */
    Style style;          /* for PILOT_AUTOPILOT */
    Replay *ghost;        /* taken over; may be NULL */
    const char *unranked; /* a reason of the caller's why it sets no records, or NULL */
    /* What records are kept for; it must outlive the run. On other content, a run counts while it goes as it would on
     * this, and is then unranked for the reason `strayed`. */
    const Content *standard;
    const char *strayed;
    bool drill;      /* practice that a player came to from a result page */
    bool challenged; /* the ghost is somebody else's */
    bool guest;      /* the course came in a link */
} RunSetup;

/* Starts as {0}. */
typedef struct Run {
    Pilot pilot;
    const Content *content; /* perhaps a level's own, so compare its content_whole() */
    SimState state, previous;
    Command command;   /* that led from one to the other, unless it is watched */
    double owed_ticks; /* above -1 and at most 0 between frames: the state is that far ahead of the clock */
    EventList events;  /* of this frame's ticks */
    double over_s;     /* since it ended in death or at the finish */
    int full_hearts;   /* that it began with */
    bool assist;
    bool drill, challenged, guest;
    const char *unranked; /* why it sets no records, such as "Practice", or NULL if it does */

    /* What there was to beat when it started; 0 for none. The score is Endless's, the day's or the level's. */
    int64_t best_score, best_distance_m;
    Replay *ghost; /* or NULL */

    Coach coach;     /* for a player, outside practice */
    bool frame_full; /* the clock has just slowed, so this frame takes no more ticks */

    MissionSlate slate;     /* empty while it is unranked */
    unsigned missions_done; /* a BIT() for each slot that was finished in this frame */
    MissionSlate recap;     /* as the run before it left the missions, to show again as this one starts */

    RunRecord kept; /* as much of it as the store has counted; with no ticks, none */

    /* Filled in at the moment that it ends, or is left. */
    bool encoded; /* its recorder has no more work */
    bool closed;
    RunNews news;
    unsigned new_skins; /* a BIT() for each slot whose mission unlocked one */
    Buffer replay;      /* the file */

    Lookback lookback;
    Rerun rerun; /* of its end, on the result page */

    bool tryout;      /* of a chunk that is being drawn. It is a drill too */
    RoutePoint *path; /* of a tryout, in the chunk's own space */
    int path_count;

    Replay *watched; /* for PILOT_REPLAY */
    Playback *playback;
    const Script *script;
    Sim *sim;
    Autopilot *autopilot;
    Recorder *recorder;
    Twin twin; /* on RunSetup.standard, while the run is on other content and still ranked */
    const char *strayed;
    Content *retired; /* `content`, once a reload has left it to this run alone */
} Run;

/* Both free what `run` held, without keeping its records. */
void run_begin(Run *run, RunSetup setup, const Missions *missions, const Store *store);
void run_watch(Run *run, Replay *replay); /* takes it over */

/* The same for a tryout, which leaves no record and no replay. It takes `content` over. */
void run_try(Run *run, Content *content, SimState start);

/* Forgets the last frame's events, and gives the number of ticks that `game_s` more of play have earned. */
int run_begin_frame(Run *run, double game_s);

/* `player` counts for PILOT_PLAYER alone. False if there was no tick left to take. */
bool run_tick(Run *run, Command player);
void run_seek(Run *run, int tick); /* for PILOT_REPLAY */

/* Keeps its records as if it were left now, and lets it go on: the rest is added to the same run. */
void run_keep(Run *run, Store *store, Diag *diag);

/* Whether it has come to its end, and run_close() has yet to keep it. */
bool run_is_closing(const Run *run);

/* Encodes its replay and keeps its records. False if that is done already, or there is nothing to keep. */
bool run_close(Run *run, Store *store, Diag *diag);
void run_free(Run *run);

/* The arrow towards an enemy in reach strikes, and the one away from an enemy that attacks dodges. So does the arrow
 * that a prompt shows. */
ArrowMoves run_arrow_moves(const Run *run);

/* The number of the level of `content` that follows the run's on the map, or 0. */
int run_next_level(const Run *run, const Content *content);

/* The chunk in which the hero died, as `content` numbers it for that level, or NO_CHUNK. */
int run_lost_in(const Run *run, const Content *content);

/* Practice with an author's keys and marks, and not a chunk that a player is playing. */
bool run_is_authors(const Run *run);

/* How it compares with its ghost, which it must have. To finish counts first, and then the score. */
typedef struct Outcome {
    enum { OUTCOME_LOST, OUTCOME_TIED, OUTCOME_WON } kind;
    bool by_finish; /* only the winner finished */
    int64_t margin; /* between the scores */
} Outcome;

Outcome run_outcome(const Run *run);

/* Whether it set a best score where there was one to beat, and did not fall short of a challenge. */
bool run_beat_best(const Run *run);

#endif
