/* The shape of the ground in view, as straight pieces, each as long as it can be. Chunks, their padding and flat
 * stretches all become one row of columns first, so nothing that is drawn from this knows where a chunk ends. */
#ifndef SCURRY_CONTOUR_H
#define SCURRY_CONTOUR_H

#include "sight.h"

enum { CONTOUR_MAX_COLUMNS = 320, CONTOUR_MAX_PIECES = 4096 };

typedef enum PieceKind {
    PIECE_SOIL, /* a row of solid cells */
    PIECE_PIT,  /* a gap in the base ground */
    PIECE_TOP,
    PIECE_UNDERSIDE,
    PIECE_LEDGE,
    PIECE_LEFT_WALL, /* the side of the ground that faces left */
    PIECE_RIGHT_WALL,
} PieceKind;

typedef struct ContourPiece {
    PieceKind kind;
    Box box;                    /* of its cells; a wall's has no width. One that includes row 0 has no bottom. */
    bool open_left, open_right; /* it ends at an outer corner, not against a wall or out of view */
} ContourPiece;

/* A bit for each row. */
typedef struct ContourColumn {
    double left, right;
    uint64_t ground, ledges;
} ContourColumn;

typedef struct Contour {
    ContourColumn columns[CONTOUR_MAX_COLUMNS];
    ContourPiece pieces[CONTOUR_MAX_PIECES];
    int column_count, piece_count;
} Contour;

void contour_trace(Contour *contour, const Sight *sight, Box bounds);

/* Whether there is ground all over `box`. */
bool contour_solid(const Contour *contour, Box box);

#endif
