/* The fonts of a browser, as one face. It chooses among them itself, and draws a box for what none has. */
#include "face.h"
#include "kit.h"

/* In src/web/bridge.js. The pen of page_draw_glyph() is at (x, y). */
double page_glyph_advance(uint32_t character);
void page_draw_glyph(uint32_t character, int size_px, int x, int y, int width, int height, uint8_t *rgba);

static double advance_of(Face *face, uint32_t character)
{
    (void)face;
    return page_glyph_advance(character);
}

static Glyph render(Face *face, uint32_t character, int size_px)
{
    int margin = size_px * 3 / 4 + 1, ascent = size_px * 5 / 4 + 1;
    int width = (int)(advance_of(face, character) * size_px) + 2 * margin, height = ascent + size_px / 2;
    Glyph glyph = {raster_blank(width, height), -margin, -ascent};
    page_draw_glyph(character, size_px, margin, ascent, width, height, glyph.pixels.rgba);
    return glyph;
}

Face *face_borrow(Borrowed *borrowed, uint32_t character)
{
    static Face browser = {advance_of, render};
    (void)borrowed;
    (void)character;
    return &browser;
}

void faces_return(Borrowed *borrowed)
{
    (void)borrowed;
}
