/* Each drawing test runs on the CPU painter, and on the GPU's where SDL has an OpenGL to offer. */
#include <SDL.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "scurry/canvas.h"
#include "scurry/hash.h"
#include "spy.h"
#include "support.h"
#include "view/canvas/painter.h"

enum { SIDE = 64 };

#define BLACK 0x000000FFU
#define RED 0xFF0000FFU
#define ALL ((Rect){0, 0, SIDE, SIDE})

static Canvas *canvas;

static void start(Colour background)
{
    canvas_fill(canvas, canvas_begin(canvas), background);
}

static void assert_pixel(int x, int y, Colour wanted)
{
    Pixels shot = canvas_read(canvas);
    const uint8_t *got = shot.rgba + (ptrdiff_t)4 * (y * shot.width + x);
    for (int c = 0; c < 3; c++)
        if (abs(got[c] - (int)(wanted >> (24 - 8 * c) & 0xFF)) > 2)
            fail_msg("(%d, %d) is %02x%02x%02x, not %06x", x, y, got[0], got[1], got[2], wanted >> 8);
    pixels_free(&shot);
}

/* A square of `colour` inside a margin of transparent black. */
static Image *framed(int side, Colour colour)
{
    Pixels pixels = pixels_new(side, side);
    uint32_t bytes = SDL_SwapBE32(colour);
    for (ptrdiff_t y = 2; y < side - 2; y++)
        for (ptrdiff_t x = 2; x < side - 2; x++)
            memcpy(pixels.rgba + 4 * (y * side + x), &bytes, 4);
    Image *image = image_from_pixels(canvas, pixels.rgba, side, side);
    pixels_free(&pixels);
    return image;
}

TEST(fills_blend_add_and_clip)
{
    start(0x204080FF);
    canvas_fill(canvas, (Rect){0, 0, 9, 9}, 0xFF000080);
    canvas_blend(canvas, BLEND_ADD);
    canvas_clip(canvas, &(Rect){10, 0, 9, 9});
    canvas_fill(canvas, ALL, 0x1020C0FF);
    assert_pixel(8, 8, 0x902040FF);
    assert_pixel(18, 8, 0x3060FFFF);
    assert_pixel(19, 8, 0x204080FF);
    assert_pixel(9, 8, 0x204080FF);
}

TEST(shared_edges_are_drawn_once)
{
    start(BLACK);
    Colour half = 0xFFFFFF80;
    canvas_fill(canvas, (Rect){0, 0, 20.5, 10}, half);
    canvas_fill(canvas, (Rect){20.5, 0, 50, 10}, half);
    Vertex a = {0, 10, half}, b = {SIDE, 10, half}, c = {0, SIDE + 10, half}, d = {SIDE, SIDE + 10, half};
    canvas_triangles(canvas, (Vertex[]){a, b, c, c, b, d}, 6);
    for (int x = 0; x < SIDE; x++) {
        assert_pixel(x, 5, 0x808080FF);
        assert_pixel(x, 40, 0x808080FF);
    }
}

TEST(gradients_and_lines)
{
    start(BLACK);
    canvas_gradient(canvas, (Rect){0, -SIDE, 8, 2 * SIDE}, BLACK, RED);
    canvas_line(canvas, 20, 30, 60, 30, 5, COLOUR_WHITE);
    assert_pixel(4, 0, 0x800000FF);
    assert_pixel(4, SIDE - 1, RED);
    assert_pixel(40, 30, COLOUR_WHITE);
    assert_pixel(40, 32, 0x808080FF);
    assert_pixel(40, 33, BLACK);
}

TEST(a_turned_image_is_smooth_and_has_no_dark_fringe)
{
    Image *image = framed(20, COLOUR_WHITE);
    Affine turned = {1.3 * cos(0.5), 1.3 * sin(0.5), -1.3 * sin(0.5), 1.3 * cos(0.5), 28.3, 9.6};
    start(RED);
    canvas_draw_affine(canvas, image, image_bounds(image), turned, COLOUR_WHITE);
    Pixels shot = canvas_read(canvas);
    double area = 0;
    int soft = 0;
    for (const uint8_t *pixel = shot.rgba; pixel < shot.rgba + (ptrdiff_t)4 * SIDE * SIDE; pixel += 4) {
        assert_in_range(pixel[0], 253, 255);
        area += pixel[1] / 255.0;
        soft += pixel[1] > 20 && pixel[1] < 235;
    }
    assert_float_equal(area, 16 * 16 * 1.3 * 1.3, 3);
    assert_true(soft > 50);
    pixels_free(&shot);
    image_free(image);
}

TEST(fine_stripes_drawn_small_are_grey)
{
    Pixels stripes = pixels_new(256, 256);
    for (ptrdiff_t i = 0; i < 256L * 256; i += 2)
        memset(stripes.rgba + 4 * i, 255, 4);
    Image *image = image_from_pixels(canvas, stripes.rgba, 256, 256);
    start(BLACK);
    canvas_draw(canvas, image, image_bounds(image), (Rect){0, 0, 37, 37}, COLOUR_WHITE);
    long made = spy_images_made;
    for (int x = 0; x < 37; x++)
        assert_pixel(x, 10, 0x808080FF);
    canvas_draw(canvas, image, image_bounds(image), (Rect){0, 0, 38, 38}, COLOUR_WHITE);
    assert_int_equal(spy_images_made, made);
    pixels_free(&stripes);
    image_free(image);
}

TEST(a_packed_image_draws_like_a_plain_one)
{
    Rng rng = rng_start(1, 0);
    Pixels art = pixels_new(90, 30);
    uint32_t bytes = 0;
    for (ptrdiff_t i = 0; i < 90L * 30; i++) {
        if (rng_below(&rng, 7) == 0)
            bytes =
                (uint32_t[]){0, (uint32_t)rng_next(&rng), (uint32_t)rng_next(&rng) | 0xFF0000FF}[rng_below(&rng, 3)];
        memcpy(art.rgba + 4 * i, &bytes, 4);
    }
    for (int y = 10; y < 14; y++) /* rows that share their texels */
        memcpy(pixel_at(&art, 0, y + 1), pixel_at(&art, 0, y), 4 * (size_t)art.width);
    Image *images[] = {image_from_pixels(canvas, art.rgba, 90, 30), image_packed(canvas, &art)};
    for (int x = -95; x < 70; x += 3) {
        Pixels shots[2];
        for (int i = 0; i < 2; i++) {
            start(0x336699FF);
            canvas_draw(canvas, images[i], (Rect){0, 0, 90, 30}, (Rect){x, x, 90, 30},
                        x % 2 ? COLOUR_WHITE : 0xFF8040C0);
            shots[i] = canvas_read(canvas);
        }
        assert_memory_equal(shots[0].rgba, shots[1].rgba, (size_t)4 * SIDE * SIDE);
        pixels_free(&shots[0]);
        pixels_free(&shots[1]);
    }
    image_free(images[0]);
    image_free(images[1]);
    pixels_free(&art);
}

TEST(a_target_keeps_its_transparency)
{
    Image *target = image_target(canvas, 16, 16);
    start(0x0000FFFF);
    assert_null(canvas_target(canvas, target));
    canvas_fill(canvas, (Rect){0, 0, 8, 8}, RED);
    assert_ptr_equal(canvas_target(canvas, NULL), target);
    canvas_draw(canvas, target, image_bounds(target), (Rect){20, 20, 16, 16}, 0xFFFFFF80);
    assert_pixel(2, 2, 0x0000FFFF);
    assert_pixel(27, 27, 0x80007FFF);
    assert_pixel(28, 28, 0x0000FFFF);
    canvas_target(canvas, target);
    canvas_clear(canvas);
    canvas_target(canvas, NULL);
    canvas_draw(canvas, target, image_bounds(target), (Rect){0, 0, 16, 16}, COLOUR_WHITE);
    assert_pixel(2, 2, 0x0000FFFF);
    image_free(target);
}

/* Flat, patterned, sheer and clear blocks, with edges anywhere in a cell. */
static Pixels patchwork(Rng *rng, int width, int height)
{
    Pixels pixels = pixels_new(width, height);
    for (int block = 0; block < 12; block++) {
        int left = rng_below(rng, width), top = rng_below(rng, height), kind = rng_below(rng, 6);
        int right = block ? left + rng_below(rng, width - left + 1) : width;
        Colour colour = (Colour)rng_next(rng);
        for (int y = block ? top : 0; y < height; y++)
            for (int x = block ? left : 0; x < right; x++) {
                colour = kind == 2 || kind == 3 ? (Colour)rng_next(rng) : colour;
                uint32_t bytes = SDL_SwapBE32(kind == 0 ? 0 : kind < 3 ? colour : colour | 0xFF);
                memcpy(pixel_at(&pixels, x, y), &bytes, 4);
            }
    }
    return pixels;
}

typedef enum Way { WAY_USUAL, WAY_ONE_BY_ONE, WAY_UNPACKED, WAY_PLAIN_SPANS } Way;

static Pixels layers_drawn(uint64_t seed, Way way)
{
    Rng rng = rng_start(seed, 0);
    int width = seed % 4 ? 700 : 2300;
    Canvas *wide = canvas_open(width, 45, true, DIAG_IGNORED);
    wide->spans = way == WAY_PLAIN_SPANS ? &plain_spans : wide->spans;
    Image *images[6];
    for (int i = 0; i < COUNT_OF(images); i++) {
        Pixels pixels = patchwork(&rng, i == 3 ? 1 + rng_below(&rng, 3) : 1 + rng_below(&rng, 2 * width), 40);
        images[i] = (way == WAY_UNPACKED || i % 3 == 0 ? image_unreduced : image_packed)(wide, &pixels);
        pixels_free(&pixels);
        Rect part = image_bounds(images[i]);
        double x = rng_below(&rng, width) - width / 2.0, y = rng_below(&rng, 30) - 10;
        Colour tint = (Colour[]){COLOUR_WHITE, COLOUR_WHITE, 0xC0E080FF, 0xFFFFFF90}[rng_below(&rng, 4)];
        canvas_fill(wide, (Rect){rng_below(&rng, width), y, rng_below(&rng, 300), 30},
                    (Colour)rng_next(&rng) | tint % 256);
        if (way == WAY_ONE_BY_ONE)
            queue_paint(wide);
        if (i % 3)
            canvas_draw(wide, images[i], part, (Rect){x, y, part.width, part.height}, tint);
        else
            canvas_draw_affine(wide, images[i], part, (Affine){1.3, 0.02, 0.4, 0.9, fabs(x), y}, tint);
        if (way == WAY_ONE_BY_ONE)
            queue_paint(wide);
    }
    Pixels shot = canvas_read(wide);
    for (int i = 0; i < COUNT_OF(images); i++)
        image_free(images[i]);
    canvas_close(wide);
    return shot;
}

/* The plain spans place a filtered pixel more finely than the wide ones, which shows where the art is noise. */
TEST(hiding_packing_and_wide_vectors_leave_the_picture_alone)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        Pixels usual = layers_drawn(seed, WAY_USUAL);
        for (Way way = WAY_ONE_BY_ONE; way <= WAY_PLAIN_SPANS; way++) {
            Pixels other = layers_drawn(seed, way);
            for (int i = 0; i < 4 * usual.width * usual.height; i++)
                if (abs(usual.rgba[i] - other.rgba[i]) > (way == WAY_PLAIN_SPANS ? 5 : 0))
                    fail_msg("seed %d, way %d: byte %d is %d, not %d", (int)seed, way, i, usual.rgba[i], other.rgba[i]);
            pixels_free(&other);
        }
        pixels_free(&usual);
    }
}

/* The sanitizers judge the drawing; the clip must hold whatever the numbers. */
TEST(wild_numbers_stay_inside_the_clip)
{
    const double wild[] = {0, 1, -1, 0.001, 0.4, 7.5, -30, 63.5, 1e5, -1e9, 1e300, INFINITY, NAN};
    Rng rng = rng_start(2, 0);
    Image *image = framed(9, RED);
    start(BLACK);
    canvas_clip(canvas, &(Rect){8, 8, 48, 48});
    for (int i = 0; i < 20000; i++) {
        double n[10];
        for (int k = 0; k < COUNT_OF(n); k++)
            n[k] = wild[rng_below(&rng, rng_below(&rng, 3) ? 8 : COUNT_OF(wild))];
        Rect part = {n[6], n[7], n[8], n[9]};
        canvas_draw_affine(canvas, image, part, (Affine){n[0], n[1], n[2], n[3], n[4], n[5]}, COLOUR_WHITE);
        canvas_draw(canvas, image, part, (Rect){n[0], n[1], n[2], n[3]}, COLOUR_WHITE);
        canvas_gradient(canvas, part, RED, COLOUR_WHITE);
        canvas_line(canvas, n[0], n[1], n[2], n[3], n[4], RED);
    }
    for (int i = 0; i < SIDE; i++) {
        assert_pixel(i, 7, BLACK);
        assert_pixel(56, i, BLACK);
    }
    image_free(image);
}

static int run_on(const char *painter, Canvas *opened)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fills_blend_add_and_clip),
        cmocka_unit_test(shared_edges_are_drawn_once),
        cmocka_unit_test(gradients_and_lines),
        cmocka_unit_test(a_turned_image_is_smooth_and_has_no_dark_fringe),
        cmocka_unit_test(fine_stripes_drawn_small_are_grey),
        cmocka_unit_test(a_packed_image_draws_like_a_plain_one),
        cmocka_unit_test(hiding_packing_and_wide_vectors_leave_the_picture_alone),
        cmocka_unit_test(a_target_keeps_its_transparency),
        cmocka_unit_test(wild_numbers_stay_inside_the_clip),
    };
    canvas = opened;
    int failures = cmocka_run_group_tests_name(painter, tests, NULL, NULL);
    canvas_close(canvas);
    return failures;
}

int main(int count, char **arguments)
{
    enum { SKIPPED = 77 };
    Diag diag = {0};
    if (count < 2 || strcmp(arguments[1], "gpu") != 0)
        return run_on("cpu", canvas_open(SIDE, SIDE, true, &diag));
    setenv("SDL_VIDEODRIVER", "offscreen", 0);
    setenv("SDL_RENDER_DRIVER", "opengles2", 0);
    Canvas *window = canvas_open(SIDE, SIDE, false, &diag);
    diag_free(&diag);
    if (window && SDL_GL_GetCurrentContext())
        return run_on("gpu", window);
    canvas_close(window);
    return SKIPPED;
}
