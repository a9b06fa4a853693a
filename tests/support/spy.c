#include "spy.h"

#include <ctype.h>

#include "view/canvas/painter.h"
#include "view/ui/kit.h"

long spy_images_made, spy_icons_drawn[ICON_COUNT];
double spy_text_size;
bool spy_skips_pictures;

static TextListener *text_listener;
static void *text_context;

void spy_on_text(TextListener *listener, void *context)
{
    text_listener = listener;
    text_context = context;
}

/* NOLINTBEGIN: the linker chooses these names. */
#define WRAP(type, name, ...)                                                                                          \
    type __real_##name(__VA_ARGS__);                                                                                   \
    type __wrap_##name(__VA_ARGS__);                                                                                   \
    type __wrap_##name(__VA_ARGS__)

WRAP(void, glyphs_draw, Ui *ui, Rect area, TextLine line)
{
    if (!spy_skips_pictures)
        __real_glyphs_draw(ui, area, line);
    spy_text_size = line.style.size;
    bool broken = area.width > 0 && line.text.end > line.text.start && isalpha((unsigned char)line.text.end[-1]) &&
                  isalpha((unsigned char)*line.text.end);
    if (text_listener && area.width > 0)
        text_listener(text_context, (Rect){area.x + ui->dx, area.y + ui->dy, area.width, area.height}, line.text.start,
                      line.cut || broken);
}

/* One with no room for even a line is cut short too. */
WRAP(double, ui_paragraph, Ui *ui, Rect area, TextStyle style, const char *text)
{
    double height = __real_ui_paragraph(ui, area, style, text);
    if (text_listener && height == 0 && *text)
        text_listener(text_context, area, text, true);
    return height;
}

WRAP(void, ui_icon, Ui *ui, Icon icon, double x, double y, IconStyle style)
{
    spy_icons_drawn[icon]++;
    if (!spy_skips_pictures)
        __real_ui_icon(ui, icon, x, y, style);
}

WRAP(void, ui_logo, Ui *ui, double x, double y, double width)
{
    if (!spy_skips_pictures)
        __real_ui_logo(ui, x, y, width);
}

WRAP(void, ui_piece, Ui *ui, Land land, MapPiece piece, double x, double y, double width)
{
    if (!spy_skips_pictures)
        __real_ui_piece(ui, land, piece, x, y, width);
}

WRAP(Image *, image_from_pixels, Canvas *canvas, const uint8_t *rgba, int width, int height)
{
    spy_images_made++;
    return __real_image_from_pixels(canvas, rgba, width, height);
}

WRAP(Image *, image_packed, Canvas *canvas, const Pixels *pixels)
{
    spy_images_made++;
    return __real_image_packed(canvas, pixels);
}

WRAP(Image *, image_target, Canvas *canvas, int width, int height)
{
    spy_images_made++;
    return __real_image_target(canvas, width, height);
}

WRAP(Image *, image_of_file, Canvas *canvas, const Pixels *pixels, const char *path, Diag *diag)
{
    spy_images_made++;
    return __real_image_of_file(canvas, pixels, path, diag);
}

WRAP(Image *, image_half, Image *image)
{
    spy_images_made += !image->half;
    return __real_image_half(image);
}
/* NOLINTEND */
