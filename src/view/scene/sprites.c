/* Makes the pictures of art.h ready for a scale. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "art.h"
#include "scurry/scene.h"

#define PICTURE_SCALE 2.25 /* pixels of a file to a world pixel: that of 1920 by 1080 */
#define RIM_PX 2.2

enum { HALVINGS = 6, PICTURES_A_FRAME = 2 };

/* How much of a pixel lies within `reach` of something opaque. */
static double rim_cover(const Pixels *pixels, int x, int y, double reach)
{
    enum { DIRECTIONS = 12 };
    int most = 0;
    for (int i = 0; i < DIRECTIONS; i++) {
        int near_x = x + (int)lround(reach * cos(i * 2 * M_PI / DIRECTIONS));
        int near_y = y + (int)lround(reach * sin(i * 2 * M_PI / DIRECTIONS));
        if (near_x >= 0 && near_x < pixels->width && near_y >= 0 && near_y < pixels->height &&
            pixel_at(pixels, near_x, near_y)[3] > most)
            most = pixel_at(pixels, near_x, near_y)[3];
    }
    return most / 255.0;
}

/* Whether a pixel is on the air's side of a wall or an underside. Other pictures get a rim all round. */
static bool is_outside(int id, const Pixels *pixels, int x, int y)
{
    if (id == SPRITE_WALL || id == SPRITE_WALL + 1)
        return (2 * x < pixels->width) == (id == SPRITE_WALL);
    return id != SPRITE_UNDERSIDE || 2 * y >= pixels->height;
}

static void add_rim(int id, Pixels *pixels, double reach, Colour colour)
{
    Pixels out = pixels_new(pixels->width, pixels->height);
    for (int y = 0; y < out.height; y++)
        for (int x = 0; x < out.width; x++) {
            const uint8_t *from = pixel_at(pixels, x, y);
            double own = from[3] / 255.0,
                   rim = own < 1 && is_outside(id, pixels, x, y) ? rim_cover(pixels, x, y, reach) * (1 - own) : 0;
            for (int c = 0; c < 3 && own + rim > 0; c++)
                pixel_at(&out, x, y)[c] =
                    (uint8_t)((from[c] * own + (colour >> (24 - 8 * c) & 0xFF) * rim) / (own + rim));
            pixel_at(&out, x, y)[3] = (uint8_t)lround(255 * (own + rim));
        }
    pixels_free(pixels);
    *pixels = out;
}

/* The picture grows to hold it, and a rim beyond it, but for the ways in which it tiles. */
static void add_outline(int id, Sprite *sprite, Pixels *pixels, double scale)
{
    int margin = (int)ceil((OUTLINE_PX + RIM_PX) * scale) + 1;
    int x = sprite->traits & SPRITE_TILES_X ? 0 : margin, y = sprite->traits & SPRITE_TILES_Y ? 0 : margin;
    Pixels grown = pixels_new(pixels->width + 2 * x, pixels->height + 2 * y);
    for (int row = 0; row < pixels->height; row++)
        memcpy(pixel_at(&grown, x, y + row), pixel_at(pixels, 0, row), (size_t)pixels->width * 4);
    pixels_free(pixels);
    *pixels = grown;
    sprite->width = grown.width;
    sprite->height = grown.height;
    add_rim(id, pixels, OUTLINE_PX * scale, OUTLINE_INK);
}

/* With a clear margin where the picture has one, which gives it smooth edges when it is turned. */
static Rect ink_of(const Pixels *pixels)
{
    Rect ink = pixels_ink(pixels);
    double x = fmax(ink.x - 1, 0), y = fmax(ink.y - 1, 0);
    return (Rect){x, y, fmin(ink.x + ink.width + 1, pixels->width) - x,
                  fmin(ink.y + ink.height + 1, pixels->height) - y};
}

/* The canvas makes reduced copies when first asked for one, and that must not be in the middle of a run. They
 * are drawn outside the window. */
static void make_reductions(Canvas *canvas, Image *image)
{
    for (int i = 1; i <= HALVINGS; i++)
        canvas_draw_affine(canvas, image, image_bounds(image),
                           (Affine){.a = ldexp(0.9, -i), .d = ldexp(0.9, -i), .tx = -image_bounds(image).width},
                           COLOUR_WHITE);
}

static void resample(const Art *art, const Pixels *source, int id, Sprite *sprite)
{
    sprite->width = fmax(round(source->width * art->scale / PICTURE_SCALE), 1);
    sprite->height = fmax(round(source->height * art->scale / PICTURE_SCALE), 1);
    Pixels whole =
        pixels_resized(source, (Rect){0, 0, source->width, source->height}, (int)sprite->width, (int)sprite->height);
    if (art->outlined && sprite->traits & SPRITE_HAZARD)
        add_outline(id, sprite, &whole, art->scale);
    if (art->high_contrast && sprite->traits & SPRITE_HAZARD)
        add_rim(id, &whole, RIM_PX * art->scale, COLOUR_WHITE);
    const uint8_t *middle = pixel_at(&whole, whole.width / 2, whole.height / 2);
    sprite->colour = (Colour)middle[0] << 24 | (Colour)middle[1] << 16 | (Colour)middle[2] << 8 | middle[3];
    sprite->ink = ink_of(&whole);
    pixels_crop(&whole, sprite->ink);
    image_free(sprite->image);
    if (sprite->traits & SPRITE_FREE) {
        sprite->image = image_from_pixels(art->canvas, whole.rgba, whole.width, whole.height);
        make_reductions(art->canvas, sprite->image);
    } else {
        sprite->image = (sprite->traits & SPRITE_SHEET ? image_packed : image_unreduced)(art->canvas, &whole);
    }
    pixels_free(&whole);
}

/* Returns whether there was work to do. A file that has gone bad since it was checked keeps the picture that it had. */
static bool prepare(const Art *art, Sprite *sprite, int id)
{
    Pixels source = {0};
    if (!sprite->path || sprite->edition == art->edition)
        return false;
    sprite->edition = art->edition;
    if (pixels_load(sprite->path, &source, DIAG_IGNORED))
        resample(art, &source, id, sprite);
    pixels_free(&source);
    return true;
}

const Sprite *art_sprite(const Art *art, int biome, int id)
{
    int set = art->sets[ART_COMMON].sprites[id].path ? ART_COMMON
              : art->sets[biome].sprites[id].path    ? biome
                                                     : ART_DEFAULT;
    prepare(art, &art->sets[set].sprites[id], id);
    return &art->sets[set].sprites[id];
}

void art_keep_only(Art *art, uint64_t sets)
{
    uint64_t spared = ~(sets | 1 << ART_COMMON);
    for (int set = 0; set < art->set_count; set++)
        for (int id = 0; (spared & ~art->spared) >> set & 1 && id < SPRITE_COUNT; id++) {
            Sprite *sprite = &art->sets[set].sprites[id];
            image_free(sprite->image);
            sprite->image = NULL;
            sprite->edition = 0;
        }
    art->readied = spared == art->spared ? art->readied : 0;
    art->spared = spared;
}

void art_outline(Art *art, bool outlined)
{
    if (outlined == art->outlined)
        return;
    art->outlined = outlined;
    art->edition++;
    art->readied = 0;
}

bool art_prepare(Art *art, double scale, bool high_contrast)
{
    if (scale != art->scale || high_contrast != art->high_contrast) {
        art->scale = scale;
        art->high_contrast = high_contrast;
        art->edition++;
        art->readied = 0;
        return false;
    }
    for (int left = PICTURES_A_FRAME; left && art->readied < art->set_count * SPRITE_COUNT; art->readied++) {
        div_t at = div(art->readied, SPRITE_COUNT);
        if (!(art->spared >> at.quot & 1))
            left -= prepare(art, &art->sets[at.quot].sprites[at.rem], at.rem);
    }
    return art->readied == art->set_count * SPRITE_COUNT;
}
