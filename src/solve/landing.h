/* Where a jump comes down, and whether a player can see that as it must be made. */
#ifndef SCURRY_SOLVE_LANDING_H
#define SCURRY_SOLVE_LANDING_H

#include "graph.h"

/* Follows a jump from its first tick to where it comes down, bounces or is carried on. */
int landing_of(Graph *graph, int node);

/* Level ground counts from where it begins. */
bool landing_is_in_view(const Graph *graph, const Node *from, const Node *landing);

#endif
