/* Missions: small goals from missions.ini, three at a time, that teach skills and unlock skins. They watch a run's
 * events and never touch it. */
#ifndef SCURRY_MISSION_H
#define SCURRY_MISSION_H

#include "scurry/sim.h"
#include "scurry/store.h"

enum { MISSIONS_AT_ONCE = 3, MISSION_TEXT_SIZE = 160 };

typedef enum MissionScope { SCOPE_ONE_RUN, SCOPE_ALL_RUNS } MissionScope;

typedef struct Mission {
    char id[STORE_NAME_SIZE];      /* its section's name, under which the profile keeps its progress */
    char text[MISSION_TEXT_SIZE];  /* what the player reads */
    char unlocks[STORE_NAME_SIZE]; /* a skin, or empty */
    Place unlocks_place;
    int counter, goal;
    int scope;      /* a MissionScope */
    int before;     /* a counter whose first count ends this one's for the run, or -1 */
    unsigned modes; /* BIT(Mode) */
} Mission;

/* Starts as {0}, which has none. */
typedef struct Missions {
    FileList files; /* that their places name */
    Mission *items; /* in the order that they are offered */
    int count;
} Missions;

/* Both leave `out` alone unless there is no mistake. A resource folder with no missions.ini has no missions. */
bool missions_parse(const char *file, const char *text, Missions *out, Diag *diag);
bool missions_load(const Res *res, Missions *out, Diag *diag);
void missions_free(Missions *missions);

int missions_done_count(const Missions *missions, const Store *store);

/* The mission that unlocks a skin, or NULL if none does. */
const Mission *missions_unlocking(const Missions *missions, const char *skin);

typedef struct MissionSlot {
    Mission mission;
    int progress; /* to show, from 0 to the goal: this run's, or for SCOPE_ALL_RUNS the total */
    int best;     /* the same, but never less than earlier runs reached */
    bool done;
    int earlier, counted; /* before this run, and in it */
    int committed;        /* of this run's part of a total */
    bool stopped, evading;
} MissionSlot;

/* The missions on offer. A plain value, with nothing to free. */
typedef struct MissionSlate {
    MissionSlot slots[MISSIONS_AT_ONCE];
    int count; /* fewer than three once they run out */
} MissionSlate;

/* The first three that are not done. Take a new slate for each run, and for a page that lists them. */
MissionSlate mission_slate(const Missions *missions, const Store *store);

/* Call it with each event once, after a tick or a frame's ticks. Gives a BIT() for each slot that is newly done. */
unsigned mission_count(MissionSlate *slate, const SimState *state, const EventList *events);

/* Notes progress, finished missions and their skins for the store's next save. A second call adds only what is new.
 * Gives a BIT() for each slot whose skin was still locked. */
unsigned mission_commit(MissionSlate *slate, Store *store);

/* Which of the two sets of bests a run on these files counts with. */
bool scores_are_multiplied(const Content *content);

/* What store_finish_run() is told of a run in any mode but practice. */
Course run_course(const Content *content, RunSpec spec, bool assist);
RunRecord run_record(const Content *content, const SimState *state, bool assist);

#endif
