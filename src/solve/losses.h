/* Situations that are known to lose. They take little room, so they can outlast the graph that they were found in. */
#ifndef SCURRY_SOLVE_LOSSES_H
#define SCURRY_SOLVE_LOSSES_H

#include "graph.h"

/* A situation, by its place and a hash of the whole, and the smallest window that it loses with. */
typedef struct Loss {
    uint64_t hash;
    int32_t x, y;
    int window;
} Loss;

Loss loss_of(const Graph *graph, int node, int window);

void losses_reset(Table *losses);
bool losses_hold(const Table *losses, Loss loss);

/* It does nothing once they have their share of a search's memory. */
void losses_add(Table *losses, Loss loss);

#endif
