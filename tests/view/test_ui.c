#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "scurry/hash.h"
#include "scurry/parts.h"
#include "scurry/ui.h"
#include "scurry/writing.h"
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
        while (frame == 0 && ui_work(ui)) {
        }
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

typedef struct Print {
    Rect ink;
    int lit; /* pixels */
    uint64_t hash;
} Print;

static Print print_of(const char *text, Colour outline)
{
    begin(640, 360);
    ui_text(ui, 20, 180, (TextStyle){100, COLOUR_WHITE, .outline = outline}, text);
    Pixels pixels = canvas_read(canvas);
    size_t count = (size_t)pixels.width * (size_t)pixels.height;
    Print print = {.hash = hash_bytes(0, pixels.rgba, 4 * count)};
    for (size_t i = 0; i < count; i++) {
        pixels.rgba[4 * i + 3] = pixels.rgba[4 * i] > 127 ? 255 : 0;
        print.lit += pixels.rgba[4 * i] > 127;
    }
    print.ink = pixels_ink(&pixels);
    pixels_free(&pixels);
    return print;
}

TEST(each_script_has_its_own_letters_and_what_no_font_has_is_a_box)
{
    const char *const letters[] = {"?", "Ж", "Ш", "Σ", "ψ", "森", "林", "も", "リ", "숲", "달", "\U00013000"};
    uint64_t hashes[COUNT_OF(letters)];
    for (int i = 0; i < COUNT_OF(letters); i++) {
        Print print = print_of(letters[i], 0);
        assert_true(print.lit > 500);
        hashes[i] = print.hash;
        for (int other = 0; other < i; other++)
            assert_true(hashes[other] != hashes[i]);
    }
    assert_true(print_of("\U00013001", 0).hash == hashes[COUNT_OF(letters) - 1]);
}

/* The Cyrillic letter has the shape of an H, and the tests' font is a light one. */
TEST(a_borrowed_letter_has_the_baseline_the_height_and_the_outline_of_the_others_and_most_of_their_weight)
{
    for (Colour outline = 0; outline <= 1; outline++) {
        Print own = print_of("H", outline * UI_GOLD), borrowed = print_of("\u041D", outline * UI_GOLD);
        assert_true(fabs(borrowed.ink.y - own.ink.y) <= 2);
        assert_true(fabs(borrowed.ink.y + borrowed.ink.height - own.ink.y - own.ink.height) <= 1);
        assert_in_range(borrowed.lit, own.lit * 3 / 4, own.lit * 5 / 4);
    }
    Rect capital = print_of("H", 0).ink, square = print_of("国", 0).ink;
    assert_true(fabs(square.y + square.height / 2 - capital.y - capital.height / 2) <= 5);
}

TEST(a_letter_in_parts_is_drawn_as_one_and_a_joiner_is_not_drawn)
{
    assert_true(print_of("\u0438\u0306\u1109\u116E\u11C1", 0).hash == print_of("й숲", 0).hash);
    assert_true(print_of("a\u200D\uFE0F\u00ADb", 0).hash == print_of("ab", 0).hash);
}

TEST(chinese_and_japanese_break_between_characters_but_keep_their_punctuation)
{
    Buffer words = {0};
    for (Span rest = span_of("跳过，Go「ジャンプ」だー。 달빛 숲 well-made"); rest.start < rest.end;) {
        Span word = writing_next_word(&rest);
        buffer_format(&words, "%.*s|", (int)span_size(word), word.start);
    }
    assert_string_equal(words.data, "跳|过，|Go|「ジャ|ン|プ」|だー。|달빛|숲|well-made|");
    buffer_free(&words);

    begin(640, 360);
    ui_paragraph(ui, (Rect){0, 0, ui_text_width(ui, 16, "A 小心石"), 300}, (TextStyle){16, COLOUR_WHITE},
                 "A 小心石头跳过去。");
    assert_int_equal(seen.count, 3);
    const char *const lines[] = {"A 小心石", "头跳过", "去。"};
    for (int i = 0; i < COUNT_OF(lines); i++)
        assert_true(fabs(seen.areas[i].width - ui_text_width(ui, 16, lines[i])) < 1e-6);
}

TEST(a_caption_that_is_too_long_ends_with_a_whole_character)
{
    Caption text = {0};
    for (int i = 0; i < 200; i++)
        text = caption("%s森", text.text);
    assert_int_equal(strlen(text.text), (sizeof text.text - 1) / 3 * 3);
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
        cmocka_unit_test(each_script_has_its_own_letters_and_what_no_font_has_is_a_box),
        cmocka_unit_test(
            a_borrowed_letter_has_the_baseline_the_height_and_the_outline_of_the_others_and_most_of_their_weight),
        cmocka_unit_test(a_letter_in_parts_is_drawn_as_one_and_a_joiner_is_not_drawn),
        cmocka_unit_test(chinese_and_japanese_break_between_characters_but_keep_their_punctuation),
        cmocka_unit_test(a_caption_that_is_too_long_ends_with_a_whole_character),
        cmocka_unit_test(text_survives_the_cache_filling_up),
        cmocka_unit_test(a_translucent_box_is_even_and_has_smooth_corners),
        cmocka_unit_test(a_damaged_font_and_missing_art_are_named),
    };
    return cmocka_run_group_tests(tests, open_ui, close_ui);
}
