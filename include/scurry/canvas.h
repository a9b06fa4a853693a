/* The window, and drawing in it. Coordinates are window pixels with y down. The picture is the same with a GPU and
 * without one. */
#ifndef SCURRY_CANVAS_H
#define SCURRY_CANVAS_H

#include "scurry/pixels.h"

typedef uint32_t Colour; /* 0xRRGGBBAA */

#define COLOUR_WHITE 0xFFFFFFFFU

Colour colour_mix(Colour from, Colour to, double share);
Colour colour_faded(Colour colour, double opacity);
Colour colour_times(Colour colour, Colour tint);

/* Maps (x, y) to (a x + c y + tx, b x + d y + ty). */
typedef struct Affine {
    double a, b, c, d, tx, ty;
} Affine;

typedef struct Vertex {
    double x, y;
    Colour colour;
} Vertex;

typedef struct RibbonPoint {
    double x, y, width;
    Colour colour;
} RibbonPoint;

typedef enum Blend { BLEND_OVER, BLEND_ADD } Blend;

typedef struct Canvas Canvas;
typedef struct Image Image;

/* A hidden canvas needs no display, and starts no part of SDL. NULL with a diagnostic if there is no window to be
 * had. Free every image before closing. */
Canvas *canvas_open(int width, int height, bool hidden, Diag *diag);
void canvas_close(Canvas *canvas);

/* Starts afresh on a graphics device that has lost all that it held. Free every image first. */
bool canvas_renew(Canvas *canvas, Diag *diag);

void canvas_resize(Canvas *canvas, int width, int height);
void canvas_set_fullscreen(Canvas *canvas, bool fullscreen);
bool canvas_set_icon(Canvas *canvas, const char *path, Diag *diag);

/* Asks canvas_present() to wait for the display, as it does at first, or not to. Tells whether it now will. */
bool canvas_set_vsync(Canvas *canvas, bool vsync);

/* Window pixels to one unit of the pointer's coordinates: 2 on a typical HiDPI display. */
double canvas_pixel_ratio(const Canvas *canvas);

/* For SDL_GetWindowFromID(). 0 if hidden. */
uint32_t canvas_window_id(const Canvas *canvas);

/* Starts a frame, and gives the size of the window in pixels. It clears nothing: draw every pixel. */
Rect canvas_begin(Canvas *canvas);

/* Has the system provide the memory that the CPU paints, which the first frame would wait for. Any thread may call it,
 * before anything is drawn. */
void canvas_warm(Canvas *canvas);

void canvas_present(Canvas *canvas);

/* What has been drawn so far on the window or the current target, made opaque. */
Pixels canvas_read(Canvas *canvas);
bool canvas_save(Canvas *canvas, const char *path, Diag *diag);

/* NULL, with an error that names the file, if the graphics card refuses it. */
Image *image_of_file(Canvas *canvas, const Pixels *pixels, const char *path, Diag *diag);
Image *image_from_pixels(Canvas *canvas, const uint8_t *rgba, int width, int height); /* straight alpha */

/* For what is never drawn at under half its size: it keeps no reduced copies. */
Image *image_unreduced(Canvas *canvas, const Pixels *pixels);

/* For large flat art: far smaller and faster without a GPU, but only ever drawn unscaled, at whole pixels. */
Image *image_packed(Canvas *canvas, const Pixels *pixels);

/* A transparent image to draw on. */
Image *image_target(Canvas *canvas, int width, int height);
Rect image_bounds(const Image *image);
void image_free(Image *image); /* NULL is fine */

/* Each holds until it is called again or a frame begins. canvas_target() takes NULL for the window, returns the
 * target that it replaces, and lifts the clip; canvas_clip() takes NULL for none. */
Image *canvas_target(Canvas *canvas, Image *target);
void canvas_clip(Canvas *canvas, const Rect *area);
void canvas_blend(Canvas *canvas, Blend blend);

/* Makes all of the current target transparent. */
void canvas_clear(Canvas *canvas);

/* The edges of an area are rounded to whole pixels, so areas that share an edge neither overlap nor part. */
void canvas_fill(Canvas *canvas, Rect area, Colour colour);
void canvas_gradient(Canvas *canvas, Rect area, Colour top, Colour bottom);

/* Three vertices each. Edges are hard, and shared ones are drawn once. */
void canvas_triangles(Canvas *canvas, const Vertex *vertices, int count);

/* With smooth sides. */
void canvas_ribbon(Canvas *canvas, const RibbonPoint *points, int count);
void canvas_line(Canvas *canvas, double x0, double y0, double x1, double y1, double width, Colour colour);

/* Draws the `part` of an image into `area`, multiplied by `tint`. At the part's own size it lands on whole pixels,
 * which is by far the cheapest; at any other it is filtered, from a reduced copy when under half size. */
void canvas_draw(Canvas *canvas, Image *image, Rect part, Rect area, Colour tint);

/* The same under any transform, which maps the part's own pixels, from its top left corner, to the window's. A
 * turned part has smooth edges if it has a transparent margin. */
void canvas_draw_affine(Canvas *canvas, Image *image, Rect part, Affine transform, Colour tint);

#endif
