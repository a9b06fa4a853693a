/* A rig's picture. It holds every skin and few are ever shown, so a region becomes an image only when it is drawn. */
#ifndef SCURRY_ATLAS_H
#define SCURRY_ATLAS_H

#include "scurry/canvas.h"
#include "scurry/rig.h"

typedef struct Atlas Atlas;

/* Where a region is to be drawn from. */
typedef struct AtlasPiece {
    Image *image;
    Rect part;
} AtlasPiece;

/* The rig's regions must lie within its picture, and the rig must outlive the atlas. Once for a rig. */
Atlas *atlas_load(Canvas *canvas, Rig *rig, Diag *diag);
void atlas_free(Atlas *atlas); /* NULL is fine */

AtlasPiece atlas_piece(Atlas *atlas, int region);

#endif
