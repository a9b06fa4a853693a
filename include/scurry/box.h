/* A rectangle of the world, in pixels, y up. */
#ifndef SCURRY_BOX_H
#define SCURRY_BOX_H

#include <math.h>
#include <stdbool.h>

typedef struct Box {
    double left, bottom, right, top;
} Box;

static inline bool box_overlaps(Box a, Box b)
{
    return a.left < b.right && b.left < a.right && a.bottom < b.top && b.bottom < a.top;
}

static inline Box box_moved(Box box, double dx, double dy)
{
    return (Box){box.left + dx, box.bottom + dy, box.right + dx, box.top + dy};
}

enum { GRID_UNITS_PER_PX = 4096 };

/* Positions and velocities are kept on a grid, which rounds away the last bits in which builds of Chipmunk differ.
 * A plain half would be a tie for many of our values, and ties fall differently with fused multiply-add. */
static inline double on_grid(double value)
{
    return floor(value * GRID_UNITS_PER_PX + 0.50137) / GRID_UNITS_PER_PX;
}

#endif
