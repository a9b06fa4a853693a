/* The cache of glyphs, icons and discs: a hash table that is emptied when the scale changes or it fills up. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "kit.h"

enum { ICON_COLUMNS = 8 };

static Stamp *slot_for(Ui *ui, StampKey key)
{
    unsigned index = (unsigned)key.kind + 7U * (unsigned)key.id + 1031U * (unsigned)key.size_px;
    index = ((index * 67U + (unsigned)key.grown_px) * 2654435761U) >> 16;
    for (;; index++) {
        Stamp *stamp = &ui->stamps[index % STAMP_SLOTS];
        if (!stamp->key.kind || memcmp(&stamp->key, &key, sizeof key) == 0)
            return stamp;
    }
}

static Raster render_icon(const Pixels *sheet, int icon, int size_px)
{
    double side = (double)sheet->width / ICON_COLUMNS;
    div_t cell = div(icon, ICON_COLUMNS);
    return raster_resized(sheet, (Rect){cell.rem * side, cell.quot * side, side, side}, size_px, size_px);
}

/* The logo is large and is wanted at one or two sizes, so its source is not kept. */
static Raster render_logo(const char *path, int width_px)
{
    Pixels source = {0};
    Diag diag = {0};
    pixels_load(path, &source, &diag);
    diag_free(&diag);
    Raster logo = raster_resized(&source, (Rect){0, 0, source.width, source.height}, width_px, width_px / LOGO_ASPECT);
    pixels_free(&source);
    return logo;
}

static Raster render(Ui *ui, StampKey key)
{
    switch (key.kind) {
    case STAMP_GLYPH:
        return font_render(ui->font, (uint32_t)key.id, key.size_px);
    case STAMP_ICON:
        return render_icon(&ui->icons, key.id, key.size_px);
    case STAMP_LOGO:
        return render_logo(ui->logo_path, key.size_px);
    default:
        return raster_ring(key.size_px, key.id);
    }
}

static void replace(Raster *raster, Raster with)
{
    free(raster->rgba);
    *raster = with;
}

Stamp stamp_get(Ui *ui, StampKey key)
{
    if (ui->stamp_count > STAMP_SLOTS * 3 / 4)
        stamp_forget_all(ui);
    Stamp *stamp = slot_for(ui, key);
    if (stamp->key.kind)
        return *stamp;
    Raster raster = render(ui, key);
    replace(&raster, raster_trimmed(&raster));
    if (key.grown_px > 0 && raster.width > 0)
        replace(&raster, raster_grown(&raster, key.grown_px));
    *stamp = (Stamp){key, NULL, {raster.left, raster.top, raster.width, raster.height}};
    if (raster.width > 0)
        stamp->image = image_from_pixels(ui->canvas, raster.rgba, raster.width, raster.height);
    free(raster.rgba);
    ui->stamp_count++;
    return *stamp;
}

bool stamp_is_cached(Ui *ui, StampKey key)
{
    return slot_for(ui, key)->key.kind != 0;
}

void stamp_forget_all(Ui *ui)
{
    for (int i = 0; i < STAMP_SLOTS; i++)
        if (ui->stamps[i].image)
            image_free(ui->stamps[i].image);
    memset(ui->stamps, 0, sizeof ui->stamps);
    ui->stamp_count = 0;
}

void stamp_draw(Ui *ui, StampKey key, double x, double y, double zoom, Colour tint)
{
    Stamp stamp = stamp_get(ui, key);
    tint = colour_faded(tint, ui->opacity);
    if (!stamp.image || (tint & 0xFF) == 0 || zoom <= 0)
        return;
    Rect area = {round(x + stamp.area.x * zoom), round(y + stamp.area.y * zoom), round(stamp.area.width * zoom),
                 round(stamp.area.height * zoom)};
    canvas_draw(ui->canvas, stamp.image, image_bounds(stamp.image), area, tint);
}

int stamp_outline_px(StampKey key)
{
    return (int)lround(0.8 + key.size_px * (key.kind == STAMP_GLYPH ? 0.06 : 0.04));
}

void stamp_draw_outline(Ui *ui, StampKey key, double x, double y, double zoom, Colour colour)
{
    key.grown_px = stamp_outline_px(key);
    stamp_draw(ui, key, x, y + round(0.7 * key.grown_px), zoom, colour);
    stamp_draw(ui, key, x, y, zoom, colour);
}
