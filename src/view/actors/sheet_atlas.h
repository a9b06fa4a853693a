/* The picture of a sprite sheet, made fit to be drawn at any size and angle. */
#ifndef SCURRY_SHEET_ATLAS_H
#define SCURRY_SHEET_ATLAS_H

#include "scurry/canvas.h"
#include "scurry/sheet.h"

/* Moves the rig's regions to where they are in the image that it gives. Once for a rig. */
Image *sheet_atlas(Canvas *canvas, Rig *rig, Diag *diag);

#endif
