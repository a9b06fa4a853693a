/* Ticks that need no simulating. With nothing near the hero but one level floor and roof, a tick is the same wherever
 * along the chunk it happens, and what moves goes its own way. So each is simulated once, and recalled after that. */
#ifndef SCURRY_SOLVE_SHORTCUT_H
#define SCURRY_SOLVE_SHORTCUT_H

#include "graph.h"

/* All that such a tick depends on. */
typedef struct StrideKey {
    int32_t y, floor, roof;
    int32_t phase; /* how far out of step a hero with momentum is */
    int posture, move;
} StrideKey;

void shortcuts_reset(Graph *graph);

/* For Graph.reach. */
Box shortcut_reach(const Graph *graph);

/* False unless the tick from `from` is of that kind. */
bool shortcut_applies(const Graph *graph, int from, Move move, StrideKey *out);

/* False if it is not known yet. */
bool shortcut_recall(const Graph *graph, NodeKey from, StrideKey key, NodeKey *out);

/* Straight after the tick was simulated. */
void shortcut_learn(Graph *graph, NodeKey from, StrideKey key, NodeKey to);

#endif
