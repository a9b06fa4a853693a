/* The shape of the ground in view, as the longest straight runs that it has. Chunks, their padding and flat
 * stretches all become one row of columns first, so nothing that is drawn from this knows where a chunk ends. */
#ifndef SCURRY_CONTOUR_H
#define SCURRY_CONTOUR_H

#include "sight.h"

enum { CONTOUR_MAX_COLUMNS = 320, CONTOUR_MAX_RUNS = 4096 };

typedef enum RunKind {
    RUN_SOIL, /* a row of solid cells */
    RUN_PIT,  /* a gap in the base ground */
    RUN_TOP,
    RUN_UNDERSIDE,
    RUN_LEDGE,
    RUN_LEFT_WALL, /* the side of the ground that faces left */
    RUN_RIGHT_WALL,
} RunKind;

typedef struct ContourRun {
    RunKind kind;
    Box box;                    /* of its cells; a wall's has no width. What takes in row 0 goes down without end. */
    bool open_left, open_right; /* it ends at an outer corner, not against a wall or out of view */
} ContourRun;

/* A bit for each row. */
typedef struct Column {
    double left, right;
    uint64_t ground, ledges;
} Column;

typedef struct Contour {
    Column columns[CONTOUR_MAX_COLUMNS];
    ContourRun runs[CONTOUR_MAX_RUNS];
    int column_count, run_count;
} Contour;

void contour_trace(Contour *contour, const Sight *sight, Box bounds);

/* Whether there is ground all over `box`. */
bool contour_solid(const Contour *contour, Box box);

#endif
