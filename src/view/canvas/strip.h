/* What the queue hands to the CPU's painter: the pieces that show in one strip of rows. */
#ifndef SCURRY_STRIP_H
#define SCURRY_STRIP_H

#include "painter.h"

typedef enum StrokeKind { STROKE_FILL, STROKE_COPY, STROKE_TRIANGLE, STROKE_WARP } StrokeKind;

typedef struct Stroke {
    StrokeKind kind;
    Texel colour;
    SDL_Rect area; /* all that a fill or a copy paints, and the clip of the others in the rows that they reach */
    const Image *image;
    union {
        SDL_Point offset; /* from a copy's pixel to its image's */
        Corner corners[3];
        struct {
            Rect part;
            Affine transform;
        };
    };
} Stroke;

/* A part of a stroke's area that shows, within one strip. */
typedef struct Piece {
    const Stroke *stroke;
    SDL_Rect area;
    int next; /* the number, from 1, of the piece to paint after it in its strip */
} Piece;

/* Paints the strip from row `top`, beginning with the piece numbered `first`. `replaced` tells for each of its rows
 * whether nothing will show of what was there. */
void strip_paint(Canvas *canvas, int top, const Piece *pieces, int first, const bool *replaced);

#endif
