/* The ways that begin at a vine. */
#ifndef SCURRY_SOLVE_SWING_H
#define SCURRY_SOLVE_SWING_H

#include "leap.h"

/* Notes a catch, if any way makes one in this strip. */
void swing_catch(const Launch *launch, const Item *item);

/* Adds the ways off it in this strip. False once no rope swings this far. */
bool swing_on(const Launch *launch, const Catch *catch);

#endif
