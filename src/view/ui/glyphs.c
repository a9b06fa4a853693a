/* Draws a line of text, a glyph at a time. */
#include <math.h>

#include "kit.h"
#include "scurry/writing.h"

static const double tracking = 0.018; /* keeps outlined letters apart */

static bool is_digit(uint32_t character)
{
    return character >= '0' && character <= '9';
}

double glyph_width(Ui *ui, uint32_t character)
{
    if (is_digit(character))
        return 0.95 * font_advance(ui->font, '0');
    double advance = font_advance(ui->font, character);
    return advance > 0 ? advance + tracking : 0;
}

/* A number that counts up meets every digit sooner or later, so all are made soon after the first. */
static void prepare_digits(Ui *ui, PictureKey key, bool outlined)
{
    key.grown_px = outlined ? cache_outline_px(key) : 0;
    if (cache_has(ui, key))
        return;
    for (const char *character = "0123456789,"; *character; character++) {
        cache_foresee(ui, (PictureKey){PICTURE_GLYPH, *character, key.size_px});
        cache_foresee(ui, (PictureKey){PICTURE_GLYPH, *character, key.size_px, key.grown_px});
    }
}

static void draw_pass(Ui *ui, Rect area, TextLine line, bool outlines)
{
    double zoom = 1 + line.style.swell;
    double em_px = line.style.size * ui->scale * zoom;
    double pen = round((area.x + ui->dx) * ui->scale), baseline = round((area.y + area.height + ui->dy) * ui->scale);
    PictureKey key = {PICTURE_GLYPH, 0, (int)fmax(1, round(line.style.size * ui->scale))};
    while (line.text.start < line.text.end || line.cut) {
        bool more = line.text.start < line.text.end;
        uint32_t character = more ? writing_next(&line.text) : ELLIPSIS;
        line.cut = line.cut && more;
        key.id = (int)character;
        if (is_digit(character))
            prepare_digits(ui, key, outlines);
        double cell = glyph_width(ui, character) * em_px;
        double x = pen + (cell - font_advance(ui->font, character) * em_px) / 2;
        if (outlines)
            cache_draw_outline(ui, key, x, baseline, zoom, line.style.outline);
        else
            cache_draw(ui, key, x, baseline, zoom, line.style.colour);
        pen += cell;
    }
}

void glyphs_draw(Ui *ui, Rect area, TextLine line)
{
    if (line.style.outline)
        draw_pass(ui, area, line, true);
    draw_pass(ui, area, line, false);
}
