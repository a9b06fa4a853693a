/* What the files of the user interface share: its state, and the cache of pictures that it draws with. */
#ifndef SCURRY_UI_KIT_H
#define SCURRY_UI_KIT_H

#include "scurry/font.h"
#include "scurry/plate.h"
#include "scurry/text.h"
#include "scurry/ui.h"

typedef enum PictureKind { PICTURE_GLYPH = 1, PICTURE_ICON, PICTURE_RING, PICTURE_LOGO, PICTURE_PIECE } PictureKind;

typedef struct PictureKey {
    PictureKind kind;
    int id;       /* a character, an Icon, a ring's thickness, or an index into Ui.piece_paths */
    int size_px;  /* for a ring, its radius */
    int grown_px; /* above 0, it is the white silhouette, made this much fatter */
} PictureKey;

/* A picture at the size in pixels that it is drawn at. A blank one has no image. */
typedef struct CachedPicture {
    PictureKey key;
    Image *image;
    Rect area;
} CachedPicture;

enum { CACHE_SLOTS = 4096, LOGO_ASPECT = 2 };

struct Ui {
    Canvas *canvas;
    Font *font;
    Plate icons, tools; /* the second is read when first wanted */
    char *tools_path, *logo_path, *piece_paths[LAND_COUNT * PIECE_COUNT];
    Rect window;
    double scale, dx, dy, opacity;
    double least_text; /* no text is set smaller */
    CachedPicture pictures[CACHE_SLOTS];
    int picture_count;
    bool foreseeing;
    PictureKey *foreseen; /* what was missed meanwhile */
    int foreseen_count;
};

/* Makes the picture if it is not in the cache. */
CachedPicture cache_get(Ui *ui, PictureKey key);
bool cache_has(Ui *ui, PictureKey key);
void cache_foresee(Ui *ui, PictureKey key); /* ui_work() will make it */
void cache_clear(Ui *ui);

/* At a point in pixels. */
void cache_draw(Ui *ui, PictureKey key, double x, double y, double zoom, Colour tint);

/* The outline and shadow that go under cache_draw() of the same key. */
void cache_draw_outline(Ui *ui, PictureKey key, double x, double y, double zoom, Colour colour);
int cache_outline_px(PictureKey key);

enum { ELLIPSIS = 0x2026 };

typedef struct TextLine {
    Span text;
    bool cut; /* an ellipsis follows */
    TextStyle style;
} TextLine;

/* For a size of 1. All digits are equally wide, so that a number that counts up stays still. */
double glyph_width(Ui *ui, uint32_t character);

/* `area` reaches from the baseline to the top of a capital. */
void glyphs_draw(Ui *ui, Rect area, TextLine line);

double font_advance(Font *font, uint32_t character); /* for a size of 1 */
double font_cap_height(const Font *font);

/* (left, top) is where its corner lies from the pen, on the baseline. */
Pixels font_render(Font *font, uint32_t character, int size_px, int *left, int *top);

Pixels raster_blank(int width, int height); /* white and clear */
Pixels raster_ring(int radius, int thickness);
Pixels raster_frame(int width, int height, double thickness);

/* Makes its strokes thicker by so many pixels. Gives the number of rows that it gained at the top. */
int raster_thicken(Pixels *pixels, double right, double up);

/* Makes it its own white silhouette, larger by so much on each side. */
void raster_grow(Pixels *pixels, int by);

static inline double unit_clamp(double value)
{
    return value < 0 ? 0 : value > 1 ? 1 : value;
}

#endif
