/* The cache of glyphs, icons and discs: a hash table that is emptied when the scale changes or it fills up. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "kit.h"

enum { ICON_COLUMNS = 8, PICTURES_A_SHARE = 6 };

enum { PACKED_RING_PX = 64 }; /* a ring is never stretched, and one this wide is mostly flat */

static CachedPicture *slot_for(Ui *ui, PictureKey key)
{
    unsigned index = (unsigned)key.kind + 7U * (unsigned)key.id + 1031U * (unsigned)key.size_px;
    index = ((index * 67U + (unsigned)key.grown_px) * 2654435761U) >> 16;
    for (;; index++) {
        CachedPicture *picture = &ui->pictures[index % CACHE_SLOTS];
        if (!picture->key.kind || memcmp(&picture->key, &key, sizeof key) == 0)
            return picture;
    }
}

static Pixels render_icon(Ui *ui, int icon, int size_px)
{
    const Plate *sheet = icon < ICON_UNDO ? &ui->icons : &ui->tools;
    if (!sheet->bytes && !plate_load(ui->tools_path, &ui->tools, DIAG_IGNORED))
        return (Pixels){0};
    double side = (double)sheet->width / ICON_COLUMNS;
    div_t cell = div(icon < ICON_UNDO ? icon : icon - ICON_UNDO, ICON_COLUMNS);
    double x = round(cell.rem * side), y = round(cell.quot * side);
    if (side < 1 || y + floor(side) > sheet->height) /* an older sheet lacks the later icons */
        return (Pixels){0};
    Pixels source = plate_cut(sheet, (Rect){x, y, floor(side), floor(side)});
    Pixels resized = pixels_resized(&source, (Rect){0, 0, source.width, source.height}, size_px, size_px);
    pixels_free(&source);
    return resized;
}

/* The logo is large and is wanted at one or two sizes, so its source is not kept. */
static Pixels render_logo(const char *path, int width_px)
{
    Pixels source = {0};
    pixels_load(path, &source, DIAG_IGNORED);
    Pixels logo = pixels_resized(&source, (Rect){0, 0, source.width, source.height}, width_px, width_px / LOGO_ASPECT);
    pixels_free(&source);
    return logo;
}

/* It stands on the point that it is drawn at. */
static Pixels render_piece(const char *path, int width_px, int *left, int *top)
{
    Pixels source = {0};
    if (!pixels_load(path, &source, DIAG_IGNORED))
        return source;
    int height_px = (int)fmin(ceil((double)width_px * source.height / source.width), 2 * width_px);
    Pixels piece = pixels_resized(&source, (Rect){0, 0, source.width, source.height}, width_px, height_px);
    pixels_free(&source);
    *left = -width_px / 2;
    *top = -height_px;
    return piece;
}

/* (left, top) is where its corner lies from the point that it is drawn at. Most are drawn at their middle. */
static Pixels render(Ui *ui, PictureKey key, int *left, int *top)
{
    if (key.kind == PICTURE_GLYPH)
        return font_render(ui->font, (uint32_t)key.id, key.size_px, left, top);
    if (key.kind == PICTURE_PIECE)
        return render_piece(ui->piece_paths[key.id], key.size_px, left, top);
    Pixels pixels = key.kind == PICTURE_ICON   ? render_icon(ui, key.id, key.size_px)
                    : key.kind == PICTURE_LOGO ? render_logo(ui->logo_path, key.size_px)
                                               : raster_ring(key.size_px, key.id);
    *left = -pixels.width / 2;
    *top = -pixels.height / 2;
    return pixels;
}

void cache_foresee(Ui *ui, PictureKey key)
{
    *MEM_PUSH(ui->foreseen, ui->foreseen_count) = key;
}

CachedPicture cache_get(Ui *ui, PictureKey key)
{
    if (ui->picture_count > CACHE_SLOTS * 3 / 4)
        cache_clear(ui);
    CachedPicture *picture = slot_for(ui, key);
    if (picture->key.kind)
        return *picture;
    if (ui->foreseeing) {
        cache_foresee(ui, key);
        return (CachedPicture){0};
    }
    int left = 0, top = 0;
    Pixels pixels = render(ui, key, &left, &top);
    if (key.grown_px > 0)
        raster_grow(&pixels, key.grown_px);
    Rect ink = pixels_ink(&pixels);
    pixels_crop(&pixels, ink);
    *picture =
        (CachedPicture){key, NULL, {left - key.grown_px + ink.x, top - key.grown_px + ink.y, ink.width, ink.height}};
    if (key.kind == PICTURE_RING && pixels.width >= PACKED_RING_PX)
        picture->image = image_packed(ui->canvas, &pixels);
    else if (pixels.width > 0)
        picture->image = image_from_pixels(ui->canvas, pixels.rgba, pixels.width, pixels.height);
    pixels_free(&pixels);
    ui->picture_count++;
    return *picture;
}

void ui_foresee(Ui *ui, bool foreseeing)
{
    ui->foreseeing = foreseeing;
    ui->foreseen_count = foreseeing ? 0 : ui->foreseen_count;
}

bool ui_is_behind(const Ui *ui)
{
    return ui->foreseen_count > 0;
}

bool ui_work(Ui *ui)
{
    int made = 0;
    while (ui->foreseen_count && made < PICTURES_A_SHARE) {
        PictureKey key = ui->foreseen[--ui->foreseen_count];
        made += !cache_has(ui, key);
        cache_get(ui, key);
    }
    return made > 0;
}

bool cache_has(Ui *ui, PictureKey key)
{
    return slot_for(ui, key)->key.kind != 0;
}

void cache_clear(Ui *ui)
{
    for (int i = 0; i < CACHE_SLOTS; i++)
        image_free(ui->pictures[i].image);
    memset(ui->pictures, 0, sizeof ui->pictures);
    ui->picture_count = ui->foreseen_count = 0;
}

void cache_draw(Ui *ui, PictureKey key, double x, double y, double zoom, Colour tint)
{
    CachedPicture picture = cache_get(ui, key);
    tint = colour_faded(tint, ui->opacity);
    if (!picture.image || (tint & 0xFF) == 0 || zoom <= 0)
        return;
    Rect area = {round(x + picture.area.x * zoom), round(y + picture.area.y * zoom), round(picture.area.width * zoom),
                 round(picture.area.height * zoom)};
    canvas_draw(ui->canvas, picture.image, image_bounds(picture.image), area, tint);
}

int cache_outline_px(PictureKey key)
{
    return (int)lround(0.8 + key.size_px * (key.kind == PICTURE_GLYPH ? 0.06 : 0.04));
}

void cache_draw_outline(Ui *ui, PictureKey key, double x, double y, double zoom, Colour colour)
{
    key.grown_px = cache_outline_px(key);
    cache_draw(ui, key, x, y + round(0.7 * key.grown_px), zoom, colour);
    cache_draw(ui, key, x, y, zoom, colour);
}
