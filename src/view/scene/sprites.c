/* Makes the pictures of art.h ready for a scale. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "art.h"
#include "scurry/scene.h"

#define PICTURE_SCALE 2.25 /* pixels of a file to a world pixel: that of 1920 by 1080 */
#define RIM_PX 2.2

enum { HALVINGS = 6, RIM_DIRECTIONS = 12 };
enum { SMALL_PIXELS = 256 * 128 }; /* all the stages of such a picture are one share of work */
enum { STAGE_READ, STAGE_RESIZE, STAGE_OUTLINE, STAGE_RIM, STAGE_IMAGE, STAGE_DONE };

/* For each pixel of a row, the most opaque of those that lie `reach` away from it. */
static void rim_cover(const Pixels *pixels, int y, double reach, uint8_t *cover)
{
    memset(cover, 0, (size_t)pixels->width);
    for (int i = 0; i < RIM_DIRECTIONS; i++) {
        int shift = (int)lround(reach * cos(i * 2 * M_PI / RIM_DIRECTIONS));
        int near_y = y + (int)lround(reach * sin(i * 2 * M_PI / RIM_DIRECTIONS));
        if (near_y < 0 || near_y >= pixels->height)
            continue;
        const uint8_t *alphas = pixel_at(pixels, 0, near_y) + 3;
        for (ptrdiff_t x = shift < 0 ? -shift : 0, end = pixels->width - (shift > 0 ? shift : 0); x < end; x++)
            cover[x] = alphas[4 * (x + shift)] > cover[x] ? alphas[4 * (x + shift)] : cover[x];
    }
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
    uint8_t *cover = mem_alloc((size_t)out.width, 1);
    memcpy(out.rgba, pixels->rgba, (size_t)out.width * (size_t)out.height * 4);
    for (int y = 0; y < out.height; y++) {
        rim_cover(pixels, y, reach, cover);
        for (int x = 0; x < out.width; x++) {
            uint8_t *pixel = pixel_at(&out, x, y);
            if (!cover[x] || pixel[3] == 255 || !is_outside(id, pixels, x, y))
                continue;
            double own = pixel[3] / 255.0, rim = cover[x] / 255.0 * (1 - own);
            for (int c = 0; c < 3; c++)
                pixel[c] = (uint8_t)((pixel[c] * own + (colour >> (24 - 8 * c) & 0xFF) * rim) / (own + rim));
            pixel[3] = (uint8_t)lround(255 * (own + rim));
        }
    }
    free(cover);
    pixels_free(pixels);
    *pixels = out;
}

/* The picture grows to hold it, and a rim beyond it, but for the ways in which it tiles. */
static void add_outline(int id, const Sprite *sprite, Pixels *pixels, double scale)
{
    int margin = (int)ceil((OUTLINE_PX + RIM_PX) * scale) + 1;
    int x = sprite->traits & SPRITE_TILES_X ? 0 : margin, y = sprite->traits & SPRITE_TILES_Y ? 0 : margin;
    Pixels grown = pixels_new(pixels->width + 2 * x, pixels->height + 2 * y);
    for (int row = 0; row < pixels->height; row++)
        memcpy(pixel_at(&grown, x, y + row), pixel_at(pixels, 0, row), (size_t)pixels->width * 4);
    pixels_free(pixels);
    *pixels = grown;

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

static void resample(Unfinished *picture, double scale)
{
    int width = (int)fmax(round(picture->plate.width * scale / PICTURE_SCALE), 1);
    int height = (int)fmax(round(picture->plate.height * scale / PICTURE_SCALE), 1);
    picture->pixels = plate_resized_patch(&picture->plate, width, height, (Rect){0, 0, width, height});
    plate_free(&picture->plate);
}

static void make_image(Canvas *canvas, Sprite *sprite, Pixels *whole)
{
    const uint8_t *middle = pixel_at(whole, whole->width / 2, whole->height / 2);
    sprite->colour = (Colour)middle[0] << 24 | (Colour)middle[1] << 16 | (Colour)middle[2] << 8 | middle[3];
    sprite->width = whole->width;
    sprite->height = whole->height;
    sprite->ink = ink_of(whole);
    pixels_crop(whole, sprite->ink);
    image_free(sprite->image);
    if (sprite->traits & SPRITE_FREE) {
        sprite->image = image_from_pixels(canvas, whole->rgba, whole->width, whole->height);
        make_reductions(canvas, sprite->image);
    } else {
        sprite->image = (sprite->traits & SPRITE_SHEET ? image_packed : image_unreduced)(canvas, whole);
    }
}

/* The sprite changes only in the last. A file that has gone bad since it was checked keeps the picture that it had. */
static void do_stage(const Art *art, Unfinished *picture)
{
    Sprite *sprite = picture->sprite;
    Pixels *pixels = &picture->pixels;
    int stage = picture->stage++;
    if (stage == STAGE_READ && !plate_load(sprite->path, &picture->plate, DIAG_IGNORED))
        picture->stage = STAGE_DONE;
    else if (stage == STAGE_RESIZE)
        resample(picture, art->scale);
    else if (stage == STAGE_OUTLINE && art->outlined && sprite->traits & SPRITE_HAZARD)
        add_outline(picture->id, sprite, pixels, art->scale);
    else if (stage == STAGE_RIM && art->high_contrast && sprite->traits & SPRITE_HAZARD)
        add_rim(picture->id, pixels, RIM_PX * art->scale, COLOUR_WHITE);
    else if (stage == STAGE_IMAGE)
        make_image(art->canvas, sprite, pixels);
    if (picture->stage < STAGE_DONE)
        return;
    sprite->edition = art->edition;
    pixels_free(pixels);
}

static bool is_due(const Art *art, const Sprite *sprite)
{
    return sprite->path && sprite->edition != art->edition;
}

const Sprite *art_sprite(const Art *art, int biome, int id)
{
    int set = art->sets[ART_COMMON].sprites[id].path ? ART_COMMON
              : art->sets[biome].sprites[id].path    ? biome
                                                     : ART_DEFAULT;
    for (Unfinished picture = {&art->sets[set].sprites[id], id}; is_due(art, picture.sprite);)
        do_stage(art, &picture);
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

void art_prepare(Art *art, double scale, bool high_contrast)
{
    if (scale == art->scale && high_contrast == art->high_contrast)
        return;
    art->scale = scale;
    art->high_contrast = high_contrast;
    art->edition++;
    art->readied = 0;
}

/* NULL if all are ready. */
static Sprite *first_due(Art *art)
{
    for (; art->scale > 0 && art->readied < art->set_count * SPRITE_COUNT; art->readied++) {
        div_t at = div(art->readied, SPRITE_COUNT);
        if (!(art->spared >> at.quot & 1) && is_due(art, &art->sets[at.quot].sprites[at.rem]))
            return &art->sets[at.quot].sprites[at.rem];
    }
    return NULL;
}

static bool is_small(const Unfinished *picture)
{
    return picture->plate.width * picture->plate.height + picture->pixels.width * picture->pixels.height <=
           SMALL_PIXELS;
}

bool art_work(Art *art)
{
    Unfinished *picture = &art->unfinished;
    Sprite *sprite = first_due(art);
    if (sprite != picture->sprite || picture->edition != art->edition || picture->stage == STAGE_DONE) {
        plate_free(&picture->plate);
        pixels_free(&picture->pixels);
        *picture = (Unfinished){sprite, art->readied % SPRITE_COUNT, art->edition};
    }
    if (!sprite)
        return false;
    do
        do_stage(art, picture);
    while (picture->stage < STAGE_DONE && is_small(picture));
    return true;
}
