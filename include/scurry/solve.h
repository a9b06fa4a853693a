/* Proves chunks fair by searching the real simulation, playing as a swiping player does: full jumps, timed crouches,
 * fast falls, an empty meter, and other buttons only where the chunk needs them.
 *
 * A state wins with window W if waiting a tick wins, or if some command wins when begun on each of W consecutive
 * ticks; later commands may adapt to the timing of earlier ones. No command may answer something that is out of
 * view. The hero must leave the chunk standing on the ground, with nothing pending. */
#ifndef SCURRY_SOLVE_H
#define SCURRY_SOLVE_H

#include "scurry/script.h"
#include "scurry/sim.h"

enum {
    SOLVE_MAX_WINDOW_TICKS = 72,
    SOLVE_MEMORY_BYTES = 72 << 20, /* of one Solver, which forgets what it can find again to keep to it */
    SOLVE_MOST_STEPS = 4000000,    /* simulated ticks; a verdict that needs more is undecided */
};

typedef enum Verdict { VERDICT_FAIR, VERDICT_TIGHT, VERDICT_NO_ROUTE, VERDICT_UNDECIDED } Verdict;

extern const char *const verdict_names[];

typedef struct Proof {
    int chunk;
    double speed_px_s;
    Verdict verdict;
    int window_ticks; /* the window proved; 0 with no route */
    /* Unless it is fair, where the trouble is: as far as the hero gets with no route, or else what the tightest
     * command avoids. */
    double x, y;
    bool unseen;      /* there is a route, but only for a player who could see further */
    double unseen_x;  /* then: where the thing is that cannot be seen from `x`, where the hero must act */
    bool refuted;     /* no route has a fair window. Of the verdicts that are not fair, only undecided can lack it */
    int notice_ticks; /* if not 0, it is tight only because a hazard is in view for no longer than this */
    bool untidy;      /* the hero reaches the end, but not standing and ready */
    bool at_least;    /* it is tight, and a wider window that is still not fair could not be ruled out in time */
} Proof;

typedef struct RoutePoint {
    double x, y;
    bool crouched;
} RoutePoint;

typedef struct RouteMove {
    double x, y;
    double loss_x, loss_y; /* where the hero would be lost without it */
    double landing_x;      /* where it next stands */
    Button button;
    int window_ticks;
} RouteMove;

/* One way through, with each command in the middle of its window. */
typedef struct Route {
    Script script;
    RoutePoint *points; /* one for each tick */
    RouteMove *moves;
    int point_count, move_count;
    int tightest; /* an index into `moves` */
} Route;

/* Holds the memory of a search. One thread at a time; `content` must outlive it. */
typedef struct Solver Solver;

Solver *solver_new(const Content *content);
void solver_free(Solver *solver);

/* The window that a chunk must allow. */
int solve_fair_window(const Content *content, const Chunk *chunk);

/* With `measure`, looks for the largest window instead of stopping at a fair one. */
Proof solve_prove(Solver *solver, int chunk, double speed_px_s, bool measure);

/* Only whether it is fair, which is quicker than finding out how it fails. */
bool solve_is_fair(Solver *solver, int chunk, double speed_px_s);

/* For a proof with a window. */
Route solve_route(Solver *solver, const Proof *proof);
void route_free(Route *route);

/* Sets `reached[item]` for each coin and gem that the hero can take at this speed and live. Returns whether any
 * that is not set is truly out of reach, which it cannot tell if the search runs out of budget. */
bool solve_reach(Solver *solver, int chunk, double speed_px_s, bool *reached);

typedef struct Trap {
    const Item *bait;
    double end_x; /* the furthest that a hero who took it gets */
} Trap;

/* Whether a coin or a gem leads the hero onto ground with no way out, whose end is still out of view from there. */
bool solve_find_trap(Solver *solver, int chunk, double speed_px_s, Trap *out);

/* Lets the autopilot fight through a clearing that it enters at this speed, and gives the state that it ends in. */
SimState solve_clearing(const Content *content, int chunk, double speed_px_s);

/* A better fighter may win where the autopilot is beaten, so that is undecided. Ground that it cannot cross has no
 * route. */
Verdict solve_clearing_verdict(const SimState *end);

/* Warnings that need no search: about a chunk's name and its two ends, and about what the whole pool can deal. */
void review_chunk(const Content *content, const Chunk *chunk, Diag *diag);
void review_pool(const Content *content, Diag *diag);

#endif
