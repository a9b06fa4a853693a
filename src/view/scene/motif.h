/* Small flat shapes with smooth edges, in any colour and at any size. */
#ifndef SCURRY_MOTIF_H
#define SCURRY_MOTIF_H

#include "scurry/canvas.h"

typedef enum MotifShape { MOTIF_DISC, MOTIF_STAR, MOTIF_LEAF, MOTIF_SLIP, MOTIF_DROP } MotifShape;

/* In window pixels. It points along `turn`, which is clockwise from the right. */
typedef struct Motif {
    MotifShape shape;
    double x, y, radius, turn;
    Colour fill, outline; /* the latter may be 0 */
    double outline_px;
} Motif;

void motif_draw(Canvas *canvas, Motif motif);

#endif
