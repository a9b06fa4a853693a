/* Rules a window out from near the trouble, without searching all that comes before it. Every route stands somewhere
 * soon after a given place, and there are few ways to stand. If none of them wins, then no route does. */
#ifndef SCURRY_SOLVE_CUT_H
#define SCURRY_SOLVE_CUT_H

#include "barrier.h"
#include "search.h"

enum { MAX_PHASES = 96 };

/* Goes through every way to stand, a tick of plain running at a time. */
typedef struct Cut {
    Landings landings;
    Catch catch; /* if it has a vine, the ways to hold on to that take the place of the ways to stand */
    double end_x;
    SimState scenery;          /* with the hero out of the way, for where all that moves is by then */
    double phases[MAX_PHASES]; /* how far out of step the hero may be: one of each kind that meets things alike */
    int phase_count;
    int way, stance; /* `way` counts through landings and phases */
    int widest;      /* of the windows that any so far wins with */
} Cut;

/* Whether a hero who stands has nothing pending but a jump or a crouch. */
bool cut_is_possible(const Graph *graph);

/* To get as far as `goal_x` will count as winning. False if there are too many ways to stand to try them all. */
bool cut_start(Cut *cut, const Graph *graph, const Landings *landings, double goal_x);

/* The same for a vine that every route catches. That puts a hero back in step, whatever dashes it has made. */
bool cut_start_on_vine(Cut *cut, const Graph *graph, const Catch *catch, double goal_x);

/* LOSES once none wins with more than `widest`, and WINS if one does with `window`. The search must be all-seeing, and
 * have that goal. */
Decision cut_work(Cut *cut, Search *search, int window);

#endif
