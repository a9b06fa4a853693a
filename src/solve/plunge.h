/* A hero in the air who can reach nothing to stand on or be carried by is lost, whatever it does on the way down. Over
 * a pit, that is nearly all that a search would otherwise try. Ground in Graph.dead_end saves nobody, nor does any past
 * Graph.hope_x. */
#ifndef SCURRY_SOLVE_PLUNGE_H
#define SCURRY_SOLVE_PLUNGE_H

#include "graph.h"

/* It errs only towards false. */
bool plunge_is_certain(const Graph *graph, int node);

/* The same on the tick after a move, when the pause before the next may outlast the last chance to jump. */
bool plunge_follows_move(const Graph *graph, int node);

/* Whether any hero who stands here is lost. */
bool plunge_is_dead_end(const Graph *graph, double x, double y);

/* Where a dead end would begin: at the first floor after all that carries the hero before `before_x`. False if nothing
 * does, or there is no such floor. */
bool plunge_last_ground(const Chunk *chunk, double before_x, double *x, double *y);

#endif
