/* The shape of the ground in view, as straight pieces, each as long as it can be. Chunks, their padding and flat
 * stretches all become one row of columns first, so nothing that is drawn from this knows where a chunk ends. */
#ifndef SCURRY_CONTOUR_H
#define SCURRY_CONTOUR_H

#include "sight.h"

enum { CONTOUR_MAX_COLUMNS = 320, CONTOUR_MAX_PIECES = 4096 };

typedef enum PieceKind {
    PIECE_SOIL,  /* a row of whole solid cells */
    PIECE_JOINT, /* those of them that have another on top */
    PIECE_PIT,   /* a gap in the base ground */
    PIECE_BACK,  /* a row of cells under floating ground, where what holds it up is seen */
    PIECE_TOP,   /* flat ground under the air, or a slope */
    PIECE_UNDERSIDE,
    PIECE_LEDGE,
    PIECE_LEFT_WALL, /* the side of the ground that faces left */
    PIECE_RIGHT_WALL,
} PieceKind;

/* Where one top goes on as another. */
typedef struct Bend {
    bool joined;
    double turn;     /* by how much the grade grows there, from left to right */
    double reach_px; /* how far to either side it is rounded */
} Bend;

typedef struct ContourPiece {
    PieceKind kind;
    Box box;                    /* of its cells; a wall's has no width. One that includes row 0 has no bottom. */
    bool open_left, open_right; /* it ends at an outer corner, not against a wall or out of view */
    double grade;               /* of a top: pixels up for each one to the right */
    bool under_slope;           /* a wall that ends at a lip */
    Bend left, right;           /* of a top */
} ContourPiece;

/* A bit for each row. */
typedef struct ContourColumn {
    double left, right;
    uint64_t ground, ledges;
    uint64_t slopes;                /* these are ground too */
    uint64_t thin_left, thin_right; /* slopes that come to nothing at that side */
} ContourColumn;

typedef struct Contour {
    ContourColumn columns[CONTOUR_MAX_COLUMNS];
    ContourPiece pieces[CONTOUR_MAX_PIECES];
    int column_count, piece_count;
} Contour;

void contour_trace(Contour *contour, const Sight *sight, Box bounds);

/* Whether there are whole cells of ground all over `box`. */
bool contour_solid(const Contour *contour, Box box);

#endif
