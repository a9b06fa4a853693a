/* A large picture that pieces are cut from. One whose file has a palette is kept at a byte a pixel, which is a quarter
 * of the memory of Pixels, and only what is cut out is given its colours. */
#ifndef SCURRY_PLATE_H
#define SCURRY_PLATE_H

#include "scurry/pixels.h"

/* {0} is an empty one. */
typedef struct Plate {
    uint8_t *bytes;    /* rows from the top: an index for each pixel, or with no palette its four bytes */
    uint32_t *palette; /* 256 of what pixel_word() gives, or NULL */
    int width, height;
} Plate;

/* As pixels_load(). */
bool plate_load(const char *path, Plate *out, Diag *diag);
void plate_free(Plate *plate);

/* The `part` is in whole pixels and within the plate. */
Pixels plate_cut(const Plate *plate, Rect part);

/* The `patch`, in whole pixels, of what the whole plate would be at the new size. Patches join without a seam. */
Pixels plate_resized_patch(const Plate *plate, int width, int height, Rect patch);

#endif
