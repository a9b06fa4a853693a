#include "brush.h"

#include <math.h>

#include "scurry/backdrop.h"

typedef struct TintedSprite {
    const Sprite *sprite;
    Colour tint;
} TintedSprite;

/* How far the next biome has come at a pixel. It changes in steps, so that a tile can be drawn in slices. */
static double fade_at(const Brush *brush, double x)
{
    return brush->fade <= 0 ? 0 : wipe_slice(brush->view.window, brush->fade, x).share;
}

static double slice_end(const Brush *brush, double x)
{
    return brush->fade <= 0 ? INFINITY : wipe_slice(brush->view.window, brush->fade, x).end;
}

/* The old picture stays whole under the new one until late, or the backdrop would show through both. */
static int layers_of(const Brush *brush, int id, double x, Colour tint, TintedSprite layers[2])
{
    double fade = fade_at(brush, x);
    const Sprite *next = art_sprite(brush->art, brush->next_biome, id);
    layers[0] = (TintedSprite){fade < 1 ? art_sprite(brush->art, brush->biome, id) : next, tint};
    if (fade <= 0 || next == layers[0].sprite)
        return 1;

    layers[0].tint = colour_faded(tint, 8 * (1 - fade));
    layers[1] = (TintedSprite){next, colour_faded(tint, fade)};
    return 2;
}

/* Under 1 while the camera is pulled back. */
static double zoom_of(const Brush *brush)
{
    return brush->view.scale / brush->art->scale;
}

static double pixel_x(const Viewport *view, double x)
{
    return round(x * view->scale) - round(view->world_x * view->scale - view->origin_x);
}

static double pixel_y(const Viewport *view, double y)
{
    return round(view->world_y * view->scale + view->origin_y) - round(y * view->scale);
}

/* Where `x` falls between the pixels of what stands still. */
static double sheet_x(const Brush *brush, double x)
{
    return zoom_of(brush) == 1 ? pixel_x(&brush->view, 0) + x * brush->view.scale : viewport_x(&brush->view, x);
}

/* What undoes the rounding of a height. */
static double unrounded(const Brush *brush, double y)
{
    return zoom_of(brush) == 1 ? round(y * brush->view.scale) - y * brush->view.scale : 0;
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

/* Where the whole picture's corner goes, in pixels. Its columns stay upright, and each is `shear` lower than the last.
 */
typedef struct Stamp {
    double x, y, zoom, shear;
} Stamp;

/* A clip's top and bottom hold only without a shear. */
static void stamp(const Brush *brush, TintedSprite layer, Stamp at, Rect clip)
{
    Rect ink = layer.sprite->ink;
    Rect whole = {at.x + ink.x * at.zoom, at.y + ink.y * at.zoom, ink.width * at.zoom, ink.height * at.zoom};
    Rect seen = overlap(whole, at.shear ? (Rect){clip.x, whole.y, clip.width, whole.height} : clip);
    if (seen.width <= 0 || seen.height <= 0 || !layer.sprite->image)
        return;
    Rect part = {(seen.x - whole.x) / at.zoom, (seen.y - whole.y) / at.zoom, seen.width / at.zoom,
                 seen.height / at.zoom};
    Affine to = {at.zoom, at.shear * at.zoom, 0, at.zoom, seen.x, seen.y + at.shear * (seen.x - at.x)};
    canvas_draw_affine(brush->canvas, layer.sprite->image, part, to, layer.tint);
}

/* With the picture's middle on (x, y) of the world. A sheet keeps its size, and so is always a plain copy. */
static Stamp centred(const Brush *brush, const Sprite *sprite, double x, double y)
{
    Stamp at = {pixel_x(&brush->view, x), pixel_y(&brush->view, y), zoom_of(brush)};
    if (sprite->traits & SPRITE_SHEET)
        at = (Stamp){at.x + round(brush->slip_x), at.y + round(brush->slip_y), 1};
    else if (at.zoom != 1) /* rounding would make things jitter against each other as the scale changes */
        at = (Stamp){viewport_x(&brush->view, x), viewport_y(&brush->view, y), at.zoom};
    at.x -= floor(sprite->width / 2) * at.zoom;
    at.y -= floor(sprite->height / 2) * at.zoom;
    return at;
}

static void cover(const Brush *brush, TintedSprite layer, Stamp at, Rect clip)
{
    double width = layer.sprite->width * at.zoom, height = layer.sprite->height * at.zoom;
    int across = 1, down = 1;
    if (layer.sprite->traits & SPRITE_TILES_X) {
        double skipped = floor((clip.x - at.x) / width) * width;
        at.x += skipped;
        at.y += skipped * at.shear;
        across = (int)ceil((clip.x + clip.width - at.x) / width);
    }
    if (layer.sprite->traits & SPRITE_TILES_Y) {
        at.y += floor((clip.y - at.y) / height) * height;
        down = (int)ceil((clip.y + clip.height - at.y) / height);
    }
    for (int row = 0; row < down; row++)
        for (int column = 0; column < across; column++)
            stamp(brush, layer,
                  (Stamp){at.x + column * width, at.y + row * height + column * width * at.shear, at.zoom, at.shear},
                  clip);
}

bool brush_sees(const Brush *brush, double x, double reach_px)
{
    return x + reach_px > brush->bounds.left && x - reach_px < brush->bounds.right;
}

void brush_leaning(const Brush *brush, int id, double x, double y, double grade, Colour tint)
{
    TintedSprite layers[2];
    for (int i = 0, count = layers_of(brush, id, pixel_x(&brush->view, x), tint, layers); i < count; i++) {
        Stamp at = centred(brush, layers[i].sprite, x, y);
        at.shear = -grade;
        at.y += grade * floor(layers[i].sprite->width / 2) * at.zoom;
        stamp(brush, layers[i], at, brush->view.window);
    }
}

void brush_sprite(const Brush *brush, int id, double x, double y, Colour tint)
{
    brush_leaning(brush, id, x, y, 0, tint);
}

/* The first part of `area` that is all in one slice of the wipe, which it takes off `area`. */
static Rect take_slice(const Brush *brush, Rect *area)
{
    Rect slice = {area->x, area->y, fmin(area->width, slice_end(brush, area->x) - area->x), area->height};
    area->x += slice.width;
    area->width -= slice.width;
    return slice;
}

static void draw_strip(const Brush *brush, int id, double x, double y, double grade, Box area, Colour tint)
{
    TintedSprite layers[2];
    for (Rect rest = pixels_of(brush, area); rest.width > 0 && rest.height > 0;) {
        Rect clip = take_slice(brush, &rest);
        for (int i = 0, count = layers_of(brush, id, clip.x, tint, layers); i < count; i++) {
            Stamp at = centred(brush, layers[i].sprite, x, y);
            at.shear = -grade;
            if (grade)
                at.y += grade * (sheet_x(brush, area.left) - at.x) + unrounded(brush, y);
            cover(brush, layers[i], at, clip);
        }
    }
}

void brush_strip(const Brush *brush, int id, double x, double y, double grade, Box area)
{
    draw_strip(brush, id, x, y, grade, area, COLOUR_WHITE);
}

void brush_skywards(const Brush *brush, int id, double x, double y, double bottom)
{
    enum { BANDS = 16 };
    double height = brush->bounds.top - brush->bounds.bottom, band = height * UPRIGHT_HUD_SHARE / 2 / BANDS;
    double from = brush->view.upright ? brush->bounds.top - height * UPRIGHT_HUD_SHARE : INFINITY;
    brush_within(brush, id, x, y, (Box){-INFINITY, bottom, INFINITY, from});
    for (int i = 0; brush->view.upright && i < BANDS; i++)
        draw_strip(brush, id, x, y, 0, (Box){-INFINITY, fmax(bottom, from + i * band), INFINITY, from + (i + 1) * band},
                   colour_faded(COLOUR_WHITE, pow(1 - (i + 0.5) / BANDS, 1.5)));
}

void brush_within(const Brush *brush, int id, double x, double y, Box area)
{
    brush_strip(brush, id, x, y, 0, area);
}

void brush_wash(const Brush *brush, Box area, const Colour colours[2])
{
    for (Rect rest = pixels_of(brush, area); rest.width > 0 && rest.height > 0;) {
        Rect seen = take_slice(brush, &rest);
        canvas_fill(brush->canvas, seen, colour_mix(colours[0], colours[1], fade_at(brush, seen.x)));
    }
}

double brush_fade(const Brush *brush, double x)
{
    return fade_at(brush, viewport_x(&brush->view, x));
}

void brush_shade(const Brush *brush, Box area, double top_opacity, double bottom_opacity)
{
    double top = pixel_y(&brush->view, area.top),
           slope = (bottom_opacity - top_opacity) / (pixel_y(&brush->view, area.bottom) - top);
    for (Rect rest = pixels_of(brush, area); rest.width > 0 && rest.height > 0;) {
        Rect seen = take_slice(brush, &rest);
        Colour deep =
            colour_mix(art_sprite(brush->art, brush->biome, SPRITE_DEEP)->colour,
                       art_sprite(brush->art, brush->next_biome, SPRITE_DEEP)->colour, fade_at(brush, seen.x));
        canvas_gradient(brush->canvas, seen, colour_faded(deep, top_opacity + slope * (seen.y - top)),
                        colour_faded(deep, top_opacity + slope * (seen.y + seen.height - top)));
    }
}

void brush_placed(const Brush *brush, int id, Placing placing, Colour tint)
{
    TintedSprite layers[2];
    double sine = sin(placing.turn) * zoom_of(brush), cosine = cos(placing.turn) * zoom_of(brush);
    Affine to = {cosine * placing.scale_x, -sine * placing.scale_x, sine * placing.scale_y, cosine * placing.scale_y};
    for (int i = 0, count = layers_of(brush, id, viewport_x(&brush->view, placing.x), tint, layers); i < count; i++) {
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
    TextStyle style = {size * brush->art->scale / unit, colour, ALIGN_CENTRE, (UI_INK & ~0xFFU) | (colour & 0xFFU)};
    ui_text(brush->ui, viewport_x(&brush->view, x) / unit, viewport_y(&brush->view, y) / unit, style, text);
}

double brush_text_width(const Brush *brush, double size, const char *text)
{
    if (!brush->ui)
        return 0;
    double unit = ui_scale(brush->ui);
    return ui_text_width(brush->ui, size * brush->art->scale / unit, text) * unit / brush->view.scale;
}

Rng brush_rng(double x, double y, int purpose)
{
    return rng_start(hash_word((uint64_t)(int64_t)floor(x), (uint64_t)(int64_t)floor(y)), (uint64_t)purpose);
}
