/* How long hazards are in view, at the speed at which they really close. */
#ifndef SCURRY_SOLVE_NOTICE_H
#define SCURRY_SOLVE_NOTICE_H

#include "search.h"

typedef struct Notice {
    int ticks;   /* the least, or NOTICE_TICKS if none has less */
    double x, y; /* where the hero meets that hazard */
} Notice;

/* Along a fair route through the search's chunk, with every slide that leaves it fair. Chunks on which nothing moves
 * but enemies, and nothing adds speed, are held to the run's speeds instead. */
Notice notice_least(Search *search);

#endif
