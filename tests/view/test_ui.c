#include <stdlib.h>
#include <string.h>

#include "scurry/ui.h"
#include "spy.h"
#include "support.h"

static Canvas *canvas;
static Ui *ui;
static char font[4096];

static struct {
    Rect areas[16];
    int count;
    bool cut;
} seen;

static void watch(void *context, Rect area, const char *text, bool cut)
{
    (void)context;
    (void)text;
    seen.areas[seen.count++ % COUNT_OF(seen.areas)] = area;
    seen.cut |= cut;
}

static void begin(int width, int height)
{
    canvas_resize(canvas, width, height);
    Rect window = canvas_begin(canvas);
    canvas_fill(canvas, window, 0x000000FF);
    ui_begin(ui, window, window);
    memset(&seen, 0, sizeof seen);
}

static int open_ui(void **unused __attribute__((unused)))
{
    Diag diag = {0};
    snprintf(font, sizeof font, "%s/font.otf", getenv("SCURRY_BUILD"));
    canvas = canvas_open(640, 360, true, &diag);
    ui = ui_new(canvas, shipped_res(), font, &diag);
    diag_print(&diag, stderr);
    if (ui)
        spy_on_text(watch, NULL);
    return ui ? 0 : -1;
}

static int close_ui(void **unused __attribute__((unused)))
{
    ui_free(ui);
    canvas_close(canvas);
    return 0;
}

static int count_red(int least, int most)
{
    Pixels pixels = canvas_read(canvas);
    int count = 0;
    for (int i = 0; i < pixels.width * pixels.height; i++)
        count += pixels.rgba[4 * (size_t)i] >= least && pixels.rgba[4 * (size_t)i] <= most;
    pixels_free(&pixels);
    return count;
}

TEST(no_texture_is_made_in_10000_steady_frames)
{
    begin(320, 180);
    long made = 0;
    for (int frame = 0; frame <= 10000; frame++) {
        Rect window = canvas_begin(canvas);
        ui_begin(ui, window, window);
        ui_layer(ui, frame % 7 * 0.3, 0, 1 - frame % 5 * 0.1);
        TextStyle style = {20, COLOUR_WHITE, ALIGN_RIGHT, UI_INK, 0, frame % 3 * 0.1};
        ui_text(ui, 300, 20, style, ui_count(37LL * frame).text);
        ui_icon(ui, ICON_COIN, 20, 20, (IconStyle){24, COLOUR_WHITE, 0, frame % 4 * 0.05});
        ui_bar(ui, (Rect){10, 40, 100, 16}, (frame % 100 + 1) / 100.0, UI_GOLD);
        if (frame == 0)
            made = spy_images_made;
    }
    assert_true(made > 0);
    assert_int_equal(spy_images_made, made);
}

/* Stretching a small glyph would keep its share of half-covered pixels; rasterising it afresh cuts that share. */
TEST(text_is_as_sharp_in_a_large_window)
{
    double blur[2];
    for (int i = 0; i < 2; i++) {
        begin(i ? 1920 : 640, i ? 1080 : 360);
        ui_text(ui, 20, 100, (TextStyle){24, COLOUR_WHITE}, "Scurry 0123");
        blur[i] = (double)count_red(16, 239) / count_red(16, 255);
    }
    assert_true(blur[1] < blur[0] / 2);
}

TEST(digits_stand_in_cells_of_one_width)
{
    assert_float_equal(ui_text_width(ui, 20, "1111"), ui_text_width(ui, 20, "8040"), 1e-6);
    assert_true(ui_text_width(ui, 20, "iiii") < ui_text_width(ui, 20, "mmmm"));
}

TEST(counts_are_grouped_by_thousands)
{
    assert_string_equal(ui_count(0).text, "0");
    assert_string_equal(ui_count(999).text, "999");
    assert_string_equal(ui_count(1284).text, "1,284");
    assert_string_equal(ui_count(-123456).text, "-123,456");
    assert_string_equal(ui_count(INT64_MIN).text, "-9,223,372,036,854,775,808");
}

TEST(a_long_line_shrinks_and_then_is_cut)
{
    const char *text = "Collect a great many coins";
    double width = ui_text_width(ui, 20, text);
    begin(640, 360);
    assert_true(ui_text(ui, 0, 20, (TextStyle){20, COLOUR_WHITE, .max_width = 0.8 * width}, text) <= 0.8 * width);
    assert_false(seen.cut);
    assert_true(ui_text(ui, 0, 20, (TextStyle){20, COLOUR_WHITE, .max_width = 0.3 * width}, text) <= 0.3 * width);
    assert_true(seen.cut);
}

TEST(paragraphs_break_at_spaces_at_line_feeds_and_inside_long_words)
{
    double width = ui_text_width(ui, 16, "one two") + 1;
    double line = ui_paragraph_height(ui, width, 16, "one two");
    assert_float_equal(ui_paragraph_height(ui, width, 16, "one two one two one"), 3 * line, 1e-6);
    assert_float_equal(ui_paragraph_height(ui, width, 16, "one\n\ntwo"), 3 * line, 1e-6);
    assert_float_equal(ui_paragraph_height(ui, 1, 16, "né"), 2 * line, 1e-6);
    begin(640, 360);
    ui_paragraph(ui, (Rect){0, 0, width, 2 * line}, (TextStyle){16, COLOUR_WHITE}, "/a/very/long/path/with/no/space");
    assert_int_equal(seen.count, 2);
    assert_true(seen.cut && seen.areas[0].width <= width && seen.areas[1].width <= width);
}

TEST(other_scripts_and_bad_bytes_still_draw)
{
    begin(640, 360);
    ui_text(ui, 20, 100, (TextStyle){24, COLOUR_WHITE}, "\xE6\xA3\xAE\xFF\t\xC3");
    assert_true(count_red(128, 255) > 100);
}

TEST(text_survives_the_cache_filling_up)
{
    int lit[2];
    for (int i = 0; i < 2; i++) {
        begin(640, 360);
        ui_text(ui, 20, 100, (TextStyle){24, COLOUR_WHITE}, "Scurry");
        lit[i] = count_red(1, 255);
        for (int size = 4; size < 24 && i == 0; size++)
            for (int character = 0x100; character < 0x200; character++)
                ui_text(ui, 0, 0, (TextStyle){size},
                        (char[]){(char)(0xC0 | character >> 6), (char)(0x80 | (character & 63)), 0});
    }
    assert_int_equal(lit[0], lit[1]);
}

TEST(a_translucent_box_is_even_and_has_smooth_corners)
{
    begin(1001, 563);
    ui_box(ui, (Rect){10.3, 10.6, 101, 53}, 14, 0xFFFFFF80);
    assert_int_equal(count_red(131, 255), 0);
    assert_in_range(count_red(126, 130), 12300, 12800);
    assert_in_range(count_red(8, 120), 60, 250);
}

TEST(a_damaged_font_and_missing_art_are_named)
{
    Diag diag = {0};
    assert_null(ui_new(canvas, &(Res){source_path("tests")}, source_path("LICENSE"), &diag));
    assert_reported(&diag, "LICENSE");
    assert_reported(&diag, "icons.png");
    assert_reported(&diag, "logo.png");
    diag_free(&diag);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_texture_is_made_in_10000_steady_frames),
        cmocka_unit_test(text_is_as_sharp_in_a_large_window),
        cmocka_unit_test(digits_stand_in_cells_of_one_width),
        cmocka_unit_test(counts_are_grouped_by_thousands),
        cmocka_unit_test(a_long_line_shrinks_and_then_is_cut),
        cmocka_unit_test(paragraphs_break_at_spaces_at_line_feeds_and_inside_long_words),
        cmocka_unit_test(other_scripts_and_bad_bytes_still_draw),
        cmocka_unit_test(text_survives_the_cache_filling_up),
        cmocka_unit_test(a_translucent_box_is_even_and_has_smooth_corners),
        cmocka_unit_test(a_damaged_font_and_missing_art_are_named),
    };
    return cmocka_run_group_tests(tests, open_ui, close_ui);
}
