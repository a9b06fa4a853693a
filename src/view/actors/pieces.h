/* A rig's picture. It holds every skin and few are ever shown, so a skin becomes images only when it is drawn. */
#ifndef SCURRY_PIECES_H
#define SCURRY_PIECES_H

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

/* For a rig that may never be drawn: drops the decoded picture, to read it again when it is. */
void atlas_unload(Atlas *atlas);

/* `region` is one that the skin shows. */
AtlasPiece atlas_piece(Atlas *atlas, int skin, int region);

#endif
