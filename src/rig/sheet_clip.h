/* One section of a sheet.ini, as a clip. */
#ifndef SCURRY_SHEET_CLIP_H
#define SCURRY_SHEET_CLIP_H

#include "scurry/field.h"
#include "scurry/sheet.h"

enum { SHEET_BODY_BONE, SHEET_SCARF_BONE };

/* What a clip takes from [sheet]. */
typedef struct SheetGrid {
    int columns, rows;
    double rate;
    double scarf_x, scarf_y; /* in a frame, from its top left corner; NAN for no scarf */
} SheetGrid;

/* A NULL section gives an `idle` of all the frames that are not blank. */
void sheet_read_clip(const IniSection *section, const SheetGrid *grid, Rig *rig, Diag *diag);

#endif
