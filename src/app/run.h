/* One run from its first tick to its record: who plays it, what it races, and what came of it. Screens read a Run
 * and change it only through app.h. */
#ifndef SCURRY_APP_RUN_H
#define SCURRY_APP_RUN_H

#include "scurry/autopilot.h"
#include "scurry/mission.h"
#include "scurry/replay.h"

typedef enum Pilot {
    PILOT_PLAYER,
    PILOT_AUTOPILOT,
    PILOT_SCRIPT,
    PILOT_DEMO,   /* the autopilot behind the title */
    PILOT_REPLAY, /* the viewer */
} Pilot;

typedef struct Run {
    Pilot pilot;
    const Content *content; /* a raced or watched replay's own, and otherwise the app's */
    SimState state, previous;
    EventList events; /* of this frame's ticks */
    double over_s;    /* since it ended in death or at the finish */
    bool assist;
    const char *unranked; /* why it sets no records, such as "Practice", or NULL if it does */

    /* What there was to beat when it started; 0 for none. The score is Endless's, the day's or the level's. */
    int64_t best_score, best_distance_m;
    Replay *ghost; /* or NULL */

    MissionSlate slate;     /* empty while it is unranked */
    unsigned missions_done; /* a BIT() for each slot that was finished in this frame */
    MissionSlate recap;     /* as the run before it left the missions, to show again as this one starts */

    /* Filled in at the moment that it ends, or is left. */
    bool closed;
    RunNews news;
    Buffer replay; /* the file */

    Sim *sim;
    Autopilot *autopilot;
    Recorder *recorder;
    Content *retired; /* `content`, once a reload has left it to this run alone */
} Run;

#endif
