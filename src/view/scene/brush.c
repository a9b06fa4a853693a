#include "brush.h"

#include <math.h>

typedef struct TintedSprite {
    const Sprite *sprite;
    Colour tint;
} TintedSprite;

/* The old picture stays whole under the new one until late, or the backdrop would show through both. */
static int layers_of(const Brush *brush, int id, Colour tint, TintedSprite layers[2])
{
    layers[0] = (TintedSprite){art_sprite(brush->art, brush->biome, id), tint};
    const Sprite *next = art_sprite(brush->art, brush->next_biome, id);
    if (brush->fade <= 0 || next == layers[0].sprite)
        return 1;

    layers[0].tint = colour_faded(tint, 8 * (1 - brush->fade));
    layers[1] = (TintedSprite){next, colour_faded(tint, brush->fade)};
    return 2;
}

static double pixel_x(const Viewport *view, double x)
{
    return round(x * view->scale) - round(view->world_x * view->scale - view->origin_x);
}

static double pixel_y(const Viewport *view, double y)
{
    return round(view->world_y * view->scale + view->origin_y) - round(y * view->scale);
}

static Rect overlap(Rect a, Rect b)
{
    double x = fmax(a.x, b.x), y = fmax(a.y, b.y);
    return (Rect){x, y, fmin(a.x + a.width, b.x + b.width) - x, fmin(a.y + a.height, b.y + b.height) - y};
}

static Rect pixels_of(const Brush *brush, Box area)
{
    const Viewport *view = &brush->view;
    double spare = 2 / view->scale;
    double x = pixel_x(view, fmax(area.left, brush->bounds.left - spare));
    double y = pixel_y(view, fmin(area.top, brush->bounds.top + spare));
    return overlap(view->window, (Rect){x, y, pixel_x(view, fmin(area.right, brush->bounds.right + spare)) - x,
                                        pixel_y(view, fmax(area.bottom, brush->bounds.bottom - spare)) - y});
}

/* (x, y) is the pixel of the whole picture's corner. */
static void copy(const Brush *brush, TintedSprite layer, double x, double y, Rect clip)
{
    Rect ink = layer.sprite->ink, whole = {x + ink.x, y + ink.y, ink.width, ink.height}, seen = overlap(whole, clip);
    if (seen.width > 0 && seen.height > 0 && layer.sprite->image)
        canvas_draw(brush->canvas, layer.sprite->image,
                    (Rect){seen.x - whole.x, seen.y - whole.y, seen.width, seen.height}, seen, layer.tint);
}

static void cover(const Brush *brush, TintedSprite layer, double x, double y, Rect clip, unsigned tiles)
{
    double width = layer.sprite->width, height = layer.sprite->height;
    double left = pixel_x(&brush->view, x) - floor(width / 2), top = pixel_y(&brush->view, y) - floor(height / 2);
    int across = 1, down = 1;
    if (tiles & SPRITE_TILES_X) {
        left += floor((clip.x - left) / width) * width;
        across = (int)ceil((clip.x + clip.width - left) / width);
    }
    if (tiles & SPRITE_TILES_Y) {
        top += floor((clip.y - top) / height) * height;
        down = (int)ceil((clip.y + clip.height - top) / height);
    }
    for (int row = 0; row < down; row++)
        for (int column = 0; column < across; column++)
            copy(brush, layer, left + column * width, top + row * height, clip);
}

bool brush_sees(const Brush *brush, double x, double reach_px)
{
    return x + reach_px > brush->bounds.left && x - reach_px < brush->bounds.right;
}

void brush_sprite(const Brush *brush, int id, double x, double y, Colour tint)
{
    TintedSprite layers[2];
    for (int i = 0, count = layers_of(brush, id, tint, layers); i < count; i++)
        cover(brush, layers[i], x, y, brush->view.window, 0);
}

void brush_within(const Brush *brush, int id, double x, double y, Box area)
{
    TintedSprite layers[2];
    Rect clip = pixels_of(brush, area);
    if (clip.width <= 0 || clip.height <= 0)
        return;
    for (int i = 0, count = layers_of(brush, id, COLOUR_WHITE, layers); i < count; i++)
        cover(brush, layers[i], x, y, clip, layers[i].sprite->traits);
}

void brush_shade(const Brush *brush, Box area, double top_opacity, double bottom_opacity)
{
    Colour deep = colour_mix(art_sprite(brush->art, brush->biome, SPRITE_DEEP)->colour,
                             art_sprite(brush->art, brush->next_biome, SPRITE_DEEP)->colour, brush->fade);
    Rect seen = pixels_of(brush, area);
    double top = pixel_y(&brush->view, area.top),
           slope = (bottom_opacity - top_opacity) / (pixel_y(&brush->view, area.bottom) - top);
    if (seen.width > 0 && seen.height > 0)
        canvas_gradient(brush->canvas, seen, colour_faded(deep, top_opacity + slope * (seen.y - top)),
                        colour_faded(deep, top_opacity + slope * (seen.y + seen.height - top)));
}

void brush_placed(const Brush *brush, int id, Placing placing, Colour tint)
{
    TintedSprite layers[2];
    double sine = sin(placing.turn), cosine = cos(placing.turn);
    Affine to = {cosine * placing.scale_x, -sine * placing.scale_x, sine * placing.scale_y, cosine * placing.scale_y};
    for (int i = 0, count = layers_of(brush, id, tint, layers); i < count; i++) {
        const Sprite *sprite = layers[i].sprite;
        double x = sprite->ink.x - sprite->width / 2, y = sprite->ink.y - sprite->height / 2;
        to.tx = viewport_x(&brush->view, placing.x) + to.a * x + to.c * y;
        to.ty = viewport_y(&brush->view, placing.y) + to.b * x + to.d * y;
        if (sprite->image)
            canvas_draw_affine(brush->canvas, sprite->image, image_bounds(sprite->image), to, layers[i].tint);
    }
}

void brush_text(const Brush *brush, double x, double y, double size, Colour colour, const char *text)
{
    if (!brush->ui)
        return;
    double unit = ui_scale(brush->ui);
    TextStyle style = {size * brush->view.scale / unit, colour, ALIGN_CENTRE, (UI_INK & ~0xFFU) | (colour & 0xFFU)};
    ui_text(brush->ui, viewport_x(&brush->view, x) / unit, viewport_y(&brush->view, y) / unit, style, text);
}

Rng brush_rng(double x, double y, int purpose)
{
    return rng_start(hash_word((uint64_t)(int64_t)floor(x), (uint64_t)(int64_t)floor(y)), (uint64_t)purpose);
}
