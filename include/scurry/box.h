/* A rectangle of the world, in pixels, y up. */
#ifndef SCURRY_BOX_H
#define SCURRY_BOX_H

#include <stdbool.h>

typedef struct Box {
    double left, bottom, right, top;
} Box;

static inline bool box_overlaps(Box a, Box b)
{
    return a.left < b.right && b.left < a.right && a.bottom < b.top && b.bottom < a.top;
}

#endif
