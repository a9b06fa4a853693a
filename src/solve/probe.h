/* To rule out a window it is enough to rule out one tick of it, and any will do. These are chosen so that heroes who
 * came by different ways try their moves at the same places, and so become equal. */
#ifndef SCURRY_SOLVE_PROBE_H
#define SCURRY_SOLVE_PROBE_H

#include "graph.h"

/* One of the `window` indexes before `later` in a run of `nodes` that waiting passes through, or -1 if there are fewer.
 */
int probe_before(const Graph *graph, const int *nodes, int later, int window);

#endif
