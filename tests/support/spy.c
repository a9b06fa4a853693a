#include "spy.h"

#include "view/canvas/painter.h"
#include "view/ui/kit.h"

long spy_images_made, spy_icons_drawn[ICON_COUNT];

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
    __real_glyphs_draw(ui, area, line);
    if (text_listener && area.width > 0)
        text_listener(text_context, (Rect){area.x + ui->dx, area.y + ui->dy, area.width, area.height}, line.text.start,
                      line.cut);
}

WRAP(void, ui_icon, Ui *ui, Icon icon, double x, double y, IconStyle style)
{
    spy_icons_drawn[icon]++;
    __real_ui_icon(ui, icon, x, y, style);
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
