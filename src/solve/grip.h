/* Every way to have just caught a vine. A catch is rounded, and ends nearly all that was pending, so there are few. */
#ifndef SCURRY_SOLVE_GRIP_H
#define SCURRY_SOLVE_GRIP_H

#include "graph.h"

/* The last vine before `x`. NULL if there is none, or a catch of it may leave more pending than a grip has. */
const Item *grip_last_vine(const Graph *graph, double x);

/* Sets a grip by its number, with no enemies and no swipe down held. False past the last. */
bool grip_take(const Graph *graph, const Catch *catch, int number, Situation *out);

/* How many values of `crouch_hold` can end differently from a grip, from 0 up. It gives 0 for lack of budget. */
int grip_holds(Graph *graph, const Situation *grip);

#endif
