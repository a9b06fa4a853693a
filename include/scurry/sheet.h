/* A sprite sheet: one picture cut into equal frames, and a sheet.ini that makes clips of them. It becomes a Rig of
 * one slot, so it plays wherever a skeleton does. */
#ifndef SCURRY_SHEET_H
#define SCURRY_SHEET_H

#include <stdint.h>

#include "scurry/rig.h"

#define SHEET_FILE "sheet.ini"

enum { SHEET_MAX_FRAMES = 1024, SHEET_MAX_CLIP_FRAMES = 256, SHEET_MAX_CLIPS = 64 };

/* Rows from the top, four bytes a pixel with alpha last. */
typedef struct SheetPicture {
    uint8_t *rgba;
    int width, height;
} SheetPicture;

/* Reads the picture at `path`, for the caller to free(), or reports why it cannot. */
typedef bool SheetLoad(const char *path, SheetPicture *out, Diag *diag);

/* Region N is what is not clear of frame N + 1, and one unit is one pixel. The origin is under the middle of a frame,
 * as low as the figure reaches when it stands. NULL with diagnostics if there is a mistake. */
Rig *sheet_parse(const char *file, const char *text, SheetLoad *load, Diag *diag);
/* A sheet of one frame. */
Rig *sheet_of_picture(const char *path, SheetLoad *load, Diag *diag);

#endif
