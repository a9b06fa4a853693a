/* The window, and drawing in it. Coordinates are window pixels with y down. */
#ifndef SCURRY_CANVAS_H
#define SCURRY_CANVAS_H

#include <stdbool.h>
#include <stdint.h>

#include "scurry/diag.h"

typedef uint32_t Colour; /* 0xRRGGBBAA */

#define COLOUR_WHITE 0xFFFFFFFFU

typedef struct Rect {
    double x, y, width, height;
} Rect;

/* Maps (x, y) to (a x + c y + tx, b x + d y + ty). */
typedef struct Affine {
    double a, b, c, d, tx, ty;
} Affine;

typedef struct Canvas Canvas;
typedef struct Image Image;

/* A hidden canvas needs no display. NULL with a diagnostic if there is no window to be had. */
Canvas *canvas_open(int width, int height, bool hidden, Diag *diag);
void canvas_close(Canvas *canvas);

/* Starts a frame, and gives the size of the window in pixels. */
Rect canvas_begin(Canvas *canvas);
void canvas_present(Canvas *canvas);

/* What has been drawn so far, as a PNG. */
bool canvas_save(Canvas *canvas, const char *path, Diag *diag);

Image *image_load(Canvas *canvas, const char *path, Diag *diag);
Image *image_from_pixels(Canvas *canvas, const uint8_t *rgba, int width, int height); /* straight alpha */
Rect image_bounds(const Image *image);
void image_free(Image *image);

void canvas_fill(Canvas *canvas, Rect area, Colour colour);

/* Draws the `part` of an image into `area`, multiplied by `tint`. */
void canvas_draw(Canvas *canvas, Image *image, Rect part, Rect area, Colour tint);

/* The same under any transform, which maps the part's own pixels, from its top left corner, to the window's. */
void canvas_draw_affine(Canvas *canvas, Image *image, Rect part, Affine transform, Colour tint);

#endif
