#include <stdlib.h>
#include <string.h>

#include "scurry/file.h"
#include "scurry/hash.h"
#include "scurry/plate.h"
#include "support.h"
#include "view/canvas/stb.h"

static Pixels noise(int width, int height)
{
    Rng rng = rng_start(3, 0);
    Pixels pixels = pixels_new(width, height);
    for (int i = 0; i < 4 * width * height; i++)
        pixels.rgba[i] = (uint8_t)rng_next(&rng);
    return pixels;
}

static void assert_refused(const Buffer *png, size_t size, const char *cause)
{
    Diag diag = {0};
    Pixels out = {0};
    assert_false(pixels_decode((const uint8_t *)png->data, size, "art.png", &out, &diag));
    assert_null(out.rgba);
    assert_reported(&diag, cause);
    diag_free(&diag);
}

TEST(a_png_comes_back_whole_or_is_refused)
{
    Diag diag = {0};
    Buffer png = {0};
    Pixels original = noise(7, 5), back = {0};
    pixels_encode(&original, &png);
    assert_true(pixels_decode((const uint8_t *)png.data, png.size, "art.png", &back, &diag));
    assert_int_equal(back.width, 7);
    assert_memory_equal(back.rgba, original.rgba, (size_t)7 * 5 * 4);
    for (size_t i = 0; i < png.size; i++) {
        assert_refused(&png, i, i < 8 ? "not a PNG" : "cut short");
        png.data[i] ^= 1;
        assert_refused(&png, png.size, "art.png");
        png.data[i] ^= 1;
    }
    png.data[17] = 1;
    assert_refused(&png, png.size, "too large at 65543x5");
    pixels_free(&original);
    pixels_free(&back);
    buffer_free(&png);
}

TEST(palettes_of_every_depth_read_as_pillow_reads_them)
{
    static const uint32_t checksums[] = {0x3D7D8C6E, 0x825DA5CC, 0xC45E0147, 0xB1128A2B, 0xC45E0147};
    Diag diag = {0};
    FileList files = {0};
    assert_true(file_list(source_path("tests/view/palettes"), ".png", &files, &diag));
    assert_int_equal(files.count, COUNT_OF(checksums));
    for (int i = 0; i < files.count; i++) {
        Pixels pixels = {0};
        assert_true(pixels_load(files.paths[i], &pixels, &diag));
        assert_int_equal(stb_crc32(pixels.rgba, 4 * pixels.width * pixels.height), checksums[i]);
        Plate plate = {0};
        assert_true(plate_load(files.paths[i], &plate, &diag) && plate.palette);
        Rect part = {1, 1, plate.width - 1, plate.height - 1};
        Pixels cut = plate_cut(&plate, part);
        pixels_crop(&pixels, part);
        assert_memory_equal(cut.rgba, pixels.rgba, 4 * (size_t)(part.width * part.height));
        pixels_free(&cut);
        plate_free(&plate);
        pixels_free(&pixels);
    }
    file_list_free(&files);
}

TEST(resizing_weighs_by_alpha_and_stays_inside_the_part)
{
    uint8_t row[] = {0, 255, 0, 255, 200, 100, 50, 255, 0, 0, 0, 0, 0, 255, 0, 255};
    Pixels source = {row, 4, 1};
    Pixels small = pixels_resized(&source, (Rect){1, 0, 2, 1}, 1, 1);
    Pixels large = pixels_resized(&source, (Rect){1, 0, 2, 1}, 9, 3);
    assert_memory_equal(small.rgba, ((uint8_t[]){200, 100, 50, 128}), 4);
    assert_memory_equal(large.rgba, row + 4, 4);
    assert_int_equal(large.rgba[8 * 4 + 3], 0);
    pixels_free(&small);
    pixels_free(&large);
}

TEST(patches_are_pieces_of_the_whole)
{
    Pixels source = noise(40, 30);
    for (int side = 21; side < 100; side += 13) {
        Pixels whole = pixels_resized(&source, (Rect){0, 0, 40, 30}, side, side);
        Pixels patch = plate_resized_patch(&(Plate){source.rgba, NULL, 40, 30}, side, side, (Rect){9, 11, 12, 10});
        for (ptrdiff_t y = 0; y < 10; y++)
            assert_memory_equal(patch.rgba + y * 48, whole.rgba + ((y + 11) * side + 9) * 4, 48);
        pixels_free(&whole);
        pixels_free(&patch);
    }
    pixels_free(&source);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_png_comes_back_whole_or_is_refused),
        cmocka_unit_test(palettes_of_every_depth_read_as_pillow_reads_them),
        cmocka_unit_test(resizing_weighs_by_alpha_and_stays_inside_the_part),
        cmocka_unit_test(patches_are_pieces_of_the_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
