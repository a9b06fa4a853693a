/* A hero in the air who can reach nothing to stand on or be carried by is lost, whatever it does on the way down. Over
 * a pit, that is nearly all that a search would otherwise try. */
#ifndef SCURRY_SOLVE_PLUNGE_H
#define SCURRY_SOLVE_PLUNGE_H

#include "graph.h"

/* It errs only towards false. */
bool plunge_is_certain(const Graph *graph, int node);

#endif
