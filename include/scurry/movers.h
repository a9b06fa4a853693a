/* Lifts and boulders. They follow their stretch's clock and never the hero, so any moment can be asked about. */
#ifndef SCURRY_MOVERS_H
#define SCURRY_MOVERS_H

#include "scurry/sim.h"

/* How far one has moved from where the map has it. */
typedef struct Shift {
    double x, y;
    double turn; /* radians, anticlockwise */
    bool gone;   /* it has rolled to the end of its roll */
} Shift;

/* In ticks of plain running from the start of the stretch. Until its clock starts, which is before anything that moves
 * can reach the hero, that is simply read off `hero_x`, and may be below 0. */
double stretch_time(const Content *content, const Stretch *stretch, double hero_x);

/* `mover` is an index into the chunk's. A time between two ticks is fine. */
Shift mover_shift(const Content *content, const Stretch *stretch, int mover, double time);

/* Its box then, in the chunk's own space. False if it is gone or smashed. */
bool mover_box(const Content *content, const Stretch *stretch, int mover, double time, Box *box);

#endif
