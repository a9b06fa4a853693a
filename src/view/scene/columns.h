/* The first step of tracing a contour: the stretches in view as one row of columns. */
#ifndef SCURRY_COLUMNS_H
#define SCURRY_COLUMNS_H

#include "contour.h"

/* Starts the contour afresh with its columns, and a top for each slope among them. */
void columns_gather(Contour *contour, const Sight *sight, Box bounds);

static inline bool has_row(uint64_t rows, int row)
{
    return row < CHUNK_MAX_ROWS && (rows >> row & 1U);
}

#endif
