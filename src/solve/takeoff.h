/* The best ways into the air from an item. Whoever leaves it is no higher and gets no further than one of them. */
#ifndef SCURRY_SOLVE_TAKEOFF_H
#define SCURRY_SOLVE_TAKEOFF_H

#include "foot.h"

/* False if the item could take the hero anywhere. */
bool takeoff_all(const Graph *graph, const Haste *haste, const Item *item, TakeoffVisit *visit, void *data);

/* The most that a lift rises in a tick. */
double takeoff_lift_speed(const Tuning *tuning);

/* The most that an item sends a hero upwards in a tick, with no jump. */
double takeoff_throw(const Haste *haste, const Item *item);

#endif
