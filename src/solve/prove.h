/* A proof goes through stages, and can stop for lack of steps in any of them and go on later. */
#ifndef SCURRY_SOLVE_PROVE_H
#define SCURRY_SOLVE_PROVE_H

#include "cut.h"
#include "notice.h"
#include "route.h"
#include "squeeze.h"

typedef enum Stage {
    STAGE_GLANCE, /* for a fair route, as long as the hero keeps getting further */
    STAGE_BARRIER,
    STAGE_BRINKS,
    STAGE_SQUEEZE,
    STAGE_APPROACH, /* briefly, for whether the hero gets as far as a barrier at all */
    STAGE_DEAD_END,
    STAGE_PROBE, /* briefly, with ever smaller windows, since to find a route is quicker than to rule it out */
    STAGE_CATCHES,
    STAGE_LANDINGS,
    STAGE_CUT,
    STAGE_FAIR,
    STAGE_NOTICE,
    STAGE_WINDOW,
    STAGE_ROUTE,
    STAGE_UNSEEN,
    STAGE_SIGHTED, /* the route of a player who could see further */
    STAGE_DONE
} Stage;

/* How much of a proof is wanted. */
typedef enum Aim { AIM_FAIRNESS, AIM_VERDICT, AIM_ROUTE } Aim;

typedef struct Progress {
    Proof proof; /* undecided until its verdict is known */
    Aim aim;
    Stage stage;
    int64_t deadline;             /* in Graph.steps, of the stage or of a try within it */
    int64_t last_step;            /* of all the searching for a verdict */
    int winning, losing;          /* windows that are known to */
    int probed, cuts;             /* the window in hand, and how many have been tried */
    bool vine_tried, close_tried; /* cuts that are made once */
    bool close;                   /* the cut in hand is only for whether there is a route */
    bool blameless;               /* no sight would make it fair */
    Headway headway;              /* of real routes, while a cut is tried */
    double stuck_x;               /* as far as a glance got with fair timing */
    double trouble_x;             /* as far as any search has got */
    Route route;                  /* whoever takes it over leaves it empty */
} Progress;

struct Solver {
    Search search;
    Progress progress;
    Scan *scan;
    Brinks brinks;
    Squeeze squeeze;
    Cut cut;
    Watch watch;
    Tracer tracer;
};

void prove_begin(Solver *solver, int chunk, double speed_px_s, Aim aim);

/* Takes about `steps`, and is true once the proof is final. */
bool prove_work(Solver *solver, int64_t steps);

#endif
