#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "scurry/backdrop.h"
#include "scurry/hash.h"
#include "spy.h"
#include "support.h"
#include "view/backdrop/tall.h"

#define MAGENTA 0xFF00FFFFU

static const char *const names[] = {"meadow", "autumn", "night", "snow"};

typedef struct Fixture {
    Canvas *canvas;
    Backdrop *backdrop;
    Content content;
    SimState state;
    SceneFrame frame;
    Viewport view;
} Fixture;

static Fixture at;

/* Frames the world as the camera does at rest, raised by `rise`. */
static void aim(int width, int height, double x, double rise)
{
    canvas_resize(at.canvas, width, height);
    double scale = fmin(width / (480 * 16 / 9.0), height / 480.0);
    at.view = (Viewport){canvas_begin(at.canvas), x, 64 - height / scale / 3 + rise, 0, height, scale};
}

static int set_up(void **unused __attribute__((unused)))
{
    Diag diag = {0};
    at = (Fixture){canvas_open(1, 1, true, &diag)};
    at.backdrop = backdrop_new(at.canvas, shipped_res(), NULL, &diag);
    at.frame = (SceneFrame){.content = &at.content, .previous = &at.state, .state = &at.state};
    aim(214, 120, 0, 0);
    return diag.errors;
}

static int tear_down(void **unused __attribute__((unused)))
{
    backdrop_free(at.backdrop);
    canvas_close(at.canvas);
    return 0;
}

static void draw(double elapsed_s)
{
    at.frame.elapsed_s = elapsed_s;
    backdrop_update(at.backdrop, &at.view, &at.frame);
    backdrop_work(at.backdrop);
    backdrop_draw(at.backdrop, &at.view, &at.frame);
}

static void show(int stage)
{
    at.state.tally.stage = stage;
    backdrop_reset(at.backdrop);
    draw(0);
}

/* Of the top `rows` of the window. */
static uint64_t picture(int rows)
{
    Pixels shot = canvas_read(at.canvas);
    uint64_t hash = hash_bytes(0, shot.rgba, (size_t)4 * (size_t)(shot.width * (rows ? rows : shot.height)));
    pixels_free(&shot);
    return hash;
}

/* The same on magenta as on green, so not even a faint trace of either shows. */
static void assert_covered(void)
{
    canvas_fill(at.canvas, at.view.window, MAGENTA);
    draw(0);
    uint64_t on_magenta = picture(0);
    canvas_fill(at.canvas, at.view.window, 0x00FF00FF);
    draw(0);
    assert_int_equal(picture(0), on_magenta);
}

TEST(the_clear_colour_never_shows)
{
    const int sizes[][2] = {{333, 187}, {641, 91}, {131, 397}, {1, 1}};
    const double places[] = {0, -0.3, -7777.7, 2327.27, 31999.9, 1e9 + 0.37}, rises[] = {0, -90, 333.3, 700, 5000};
    for (int biome = 0; biome < COUNT_OF(names); biome++)
        for (int size = 0; size < COUNT_OF(sizes); size++) {
            aim(sizes[size][0], sizes[size][1], 0, 0);
            show(biome);
            for (int i = 0; i < COUNT_OF(places) * COUNT_OF(rises); i += size + 1) {
                aim(sizes[size][0], sizes[size][1], places[i % COUNT_OF(places)], rises[i / COUNT_OF(places)]);
                assert_covered();
            }
        }
}

/* A gap between tiles would show the sky, or the layer behind, in the nearest layer's solid foot. */
TEST(tiles_meet_without_a_hairline_both_ways)
{
    for (int biome = 0; biome < COUNT_OF(names); biome++) {
        aim(427, 241, 0, 0);
        show(biome);
        for (int step = -12; step <= 12; step++) {
            aim(427, 241, step * 211.13 + (step % 2 ? 1e9 : 0), 0);
            draw(0);
            Pixels shot = canvas_read(at.canvas);
            const uint8_t *row = shot.rgba + (ptrdiff_t)4 * shot.width * (int)viewport_y(&at.view, -7);
            for (int x = 1; x < shot.width && biome != 1; x++) /* but for autumn, whose leaves fall this far */
                assert_in_range(abs(row[4 * x + 1] - row[1]), 0, 3);
            pixels_free(&shot);
        }
    }
}

TEST(every_biome_has_depth_and_art_that_loops)
{
    Diag diag = {0};
    BiomeList list = {0};
    assert_true(biomes_load(shipped_res(), NULL, &list, &diag));
    for (int i = 0; i < list.count; i++) {
        int solid = 0;
        double rate = 0;
        for (const Part *part = list.items[i].parts; part < list.items[i].parts + list.items[i].part_count; part++) {
            Pixels art = {0};
            if (!part->floor)
                continue;
            assert_true(part->rate > rate && pixels_load(part->path, &art, &diag));
            int jumps = 0;
            for (ptrdiff_t y = 0; y < art.height; y++)
                jumps += abs(art.rgba[4 * y * art.width + 3] - art.rgba[4 * (y + 1) * art.width - 1]) == 255;
            assert_in_range(jumps, 0, 8);
            for (ptrdiff_t x = 0; x < art.width; x++)
                assert_int_equal(art.rgba[4 * ((ptrdiff_t)(art.height - 1) * art.width + x) + 3], 255);
            pixels_free(&art);
            rate = part->rate;
            solid++;
        }
        assert_true(solid >= 4);
    }
    biomes_free(&list);
}

TEST(a_stage_fades_to_its_biome_and_loads_by_slices)
{
    show(0);
    for (int stage = 1; stage < 8; stage += 1 + stage % 2) { /* some are jumped over */
        at.state.tally.stage = stage;
        int fading = 0;
        double share = 0;
        for (int i = 0; i < 240; i++) {
            long made = spy_images_made;
            draw(1 / 30.0);
            assert_in_range(spy_images_made - made, 0, 1);
            BiomeFade fade = backdrop_fade(at.backdrop);
            if (fade.from == fade.to)
                continue;
            assert_true(fade.share >= share && fade.share < share + 0.05);
            share = fade.share;
            if (++fading == 20)
                assert_covered();
        }
        assert_true(share > 0.99);
        assert_string_equal(backdrop_fade(at.backdrop).from, names[stage % 4]);
    }
    long made = spy_images_made;
    for (int i = 0; i < 100; i++)
        draw(0.5);
    show(0);
    assert_int_equal(spy_images_made, made); /* nor does a retry load anything */
}

TEST(a_level_stays_in_the_biome_that_it_names)
{
    Level level = {.number = 3, .biome = "Night", .biome_place = {"three.ini", 4, 9}};
    at.content.levels = &level;
    at.content.level_count = 1;
    at.state.spec = (RunSpec){.mode = MODE_JOURNEY, .level = 3};
    show(0);
    assert_string_equal(backdrop_fade(at.backdrop).from, "night");
    show(3);
    assert_string_equal(backdrop_fade(at.backdrop).from, "night");
    level.biome[0] = '\0';
    show(3);
    assert_string_equal(backdrop_fade(at.backdrop).from, "snow");
    Diag diag = {0};
    strcpy(level.biome, "nihgt");
    assert_null(backdrop_new(at.canvas, shipped_res(), &at.content, &diag));
    assert_reported(&diag, "three.ini:4:9: error: unknown biome 'nihgt'; did you mean 'night'?");
    diag_free(&diag);
}

TEST(the_fringe_stays_under_the_ground)
{
    for (int rise = -90; rise < 200; rise += 10) {
        aim(214, 120, rise * 31, rise);
        show(0);
        int rows = (int)fmin(viewport_y(&at.view, -24), 120);
        uint64_t above = picture(rows), whole = picture(0);
        backdrop_draw_front(at.backdrop, &at.view, &at.frame);
        assert_int_equal(picture(rows), above);
        assert_true(rise != 0 || picture(0) != whole);
    }
}

static void aim_upright(int width, int height, double x, double rise)
{
    canvas_resize(at.canvas, width, height);
    double scale = width / 747.0;
    at.view =
        (Viewport){canvas_begin(at.canvas), x, rise - height / scale * UPRIGHT_GROUND_SHARE, 0, height, scale, true};
}

/* The tallest band of the window in which no row has two colours, as a share of its height. */
static double emptiest(int from_row)
{
    Pixels shot = canvas_read(at.canvas);
    int most = 0;
    for (int y = from_row, rows = 0; y < shot.height; y++) {
        bool plain = true;
        for (int x = 0; x < shot.width; x++)
            plain &= abs(pixel_at(&shot, x, y)[1] - pixel_at(&shot, 0, y)[1]) < 3;
        rows = plain ? rows + 1 : 0;
        most = rows > most ? rows : most;
    }
    pixels_free(&shot);
    return (double)most / at.view.window.height;
}

TEST(upright_a_biome_fills_the_height_and_its_valley_stays_under_the_trail)
{
    for (int biome = 0; biome < COUNT_OF(names); biome++) {
        aim_upright(130, 281, 0, 0);
        show(biome);
        for (int i = 0; i < 6; i++) {
            aim_upright(130, 281, 977.7 * i, i < 4 ? 0 : 100 * i);
            assert_covered();
            int rows = (int)fmin(viewport_y(&at.view, -2 * CELL_PX), 281);
            at.frame.reduced_motion = true; /* which leaves out the weather in front */
            uint64_t above = picture(rows);
            backdrop_draw_front(at.backdrop, &at.view, &at.frame);
            at.frame.reduced_motion = false;
            assert_int_equal(picture(rows), above);
            assert_true(i >= 4 || emptiest(0) < 0.13);
        }
    }
}

TEST(upright_a_biome_of_one_layer_reaches_as_high_as_a_full_one)
{
    Biome *biome = mem_alloc(1, sizeof *biome);
    aim_upright(390, 844, 0, 0);
    Viewport view = tall_view(at.view);
    assert_float_equal(viewport_y(&view, 0), viewport_y(&at.view, 0), 1e-6);
    assert_float_equal(view.scale, 390 / 480.0, 1e-9); /* as on its side, so a turn loads nothing */
    for (biome->part_count = 1; biome->part_count <= 6; biome->part_count++) {
        biome->parts[biome->part_count - 1] = (Part){PART_LAYER, .floor = MAGENTA};
        Terraces terraces = tall_terraces(biome, &view);
        assert_true(terraces.lifts[biome->part_count - 1] == 0);
        assert_in_range(terraces.lifts[0] + terraces.echoes * terraces.step, 180, 200);
    }
    free(biome);
}

static int green_range(void)
{
    Pixels shot = canvas_read(at.canvas);
    int low = 255, high = 0;
    for (int i = 1; i < 4 * shot.width * (int)viewport_y(&at.view, 0); i += 4) {
        low = shot.rgba[i] < low ? shot.rgba[i] : low;
        high = shot.rgba[i] > high ? shot.rgba[i] : high;
    }
    pixels_free(&shot);
    return high - low;
}

TEST(options_still_and_flatten_the_picture)
{
    for (int biome = 0; biome < COUNT_OF(names); biome++)
        for (int calm = 0; calm < 2; calm++) {
            at.frame.reduced_motion = calm;
            at.frame.high_contrast = false;
            show(biome);
            uint64_t before = picture(0);
            draw(0.37);
            assert_int_equal(picture(0) == before, calm);
            assert_true(green_range() > 150);
            at.frame.high_contrast = true;
            draw(0);
            assert_true(green_range() < 70);
        }
}

static void set_course(const char *first, const char *second)
{
    NameList *course = &at.content.rules.tuning.course.biomes;
    snprintf(course->names[0], sizeof course->names[0], "%s", first);
    snprintf(course->names[1], sizeof course->names[1], "%s", second);
    course->count = 2;
    at.state.stretches[STRETCH_HERE].biome = 1;
    at.state.stretches[STRETCH_AHEAD] = (Stretch){.start = 3000, .biome = 2};
}

TEST(the_wipe_travels_with_the_border_of_the_course)
{
    set_course("snow", "autumn");
    show(0);
    int wiping = 0;
    for (int x = 0; x < 3200; x += 6) {
        aim(214, 120, x, 0);
        draw(1 / 60.0);
        BiomeFade fade = backdrop_fade(at.backdrop);
        assert_string_equal(fade.to, x < 2040 ? "snow" : x > 2060 ? "autumn" : fade.to);
        if (fade.from == fade.to)
            continue;
        double border = viewport_x(&at.view, 3000);
        assert_true(wipe_slice(at.view.window, fade.share, border - 26).share == 0);
        assert_true(wipe_slice(at.view.window, fade.share, border + 26).share == 1);
        wiping++;
    }
    assert_true(wiping > 150);
    assert_string_equal(backdrop_fade(at.backdrop).from, "autumn");
}

TEST(a_stage_changes_the_light_and_loads_nothing)
{
    for (int biome = 0; biome < COUNT_OF(names); biome++) {
        set_course(names[biome], names[biome]);
        at.frame.reduced_motion = true;
        show(0);
        uint64_t first = picture(0), last = first;
        long made = spy_images_made;
        for (at.state.tally.stage = 1; at.state.tally.stage <= 4; at.state.tally.stage++)
            for (int i = 0; i < 2; i++) { /* half way, and there */
                draw(1.25);
                assert_true(picture(0) != last);
                last = picture(0);
            }
        assert_true(last == first);
        assert_int_equal(spy_images_made, made);
        assert_string_equal(backdrop_fade(at.backdrop).grounds[0], names[biome]);
    }
}

TEST(a_course_with_an_unknown_biome_is_reported_and_still_plays)
{
    Diag diag = {0};
    set_course("snwo", "night");
    at.content.sources = (Sources){&(Source){SOURCE_TUNING, "t.ini", "[course]\nbiomes = snwo night\n"}, 1};
    assert_true(backdrop_check(shipped_res(), &at.content, &diag));
    assert_reported(&diag,
                    "t.ini:2:10: warning: the biome 'snwo' has no file, so another stands in; did you mean 'snow'?");
    show(0);
    assert_string_equal(backdrop_fade(at.backdrop).from, "meadow");
    diag_free(&diag);
}

TEST(mistakes_name_their_place)
{
    const char *const cases[][2] = {
        {"[biome]\norder = 1\n", "the section [sky] is missing"},
        {"[biome]\norder = 1\ndepth = 000000\nveil = 000000\nground = sand\n",
         "x.ini:5:10: error: there is no ground 'sand'"},
        {"[hour noon]\nsink = 9999\n", "x.ini:2:8"},
        {"[biome]\nformat = 2\n", "x.ini:2:10"},
        {"order = 1\n", "x.ini:1:1: error: this key is in no section"},
        {"\n[leyer far]\n", "unknown kind of section 'leyer'; did you mean 'layer'?"},
        {"[layer a]\nrat = 1\n", "did you mean 'rate'?"},
        {"[fringe]\nimage = gone.png\nwidth = 500\nrate = 1\n", "x.ini:2:9: error: there is no image at"},
        {"[fringe]\nimage = snow.ini\nwidth = 500\nrate = 1\n", "snow.ini: error: this is not a PNG image"},
        {"[fringe]\nimage = snow/speck.png\nwidth = 4000\nrate = 1\n", "would be 4000 px tall"},
        {"[prop a]\nimage = snow/speck.png\nwidth = 9\nx = 0\ny = 0\n", "must come after the layer"},
        {"[prop a]\nimage = snow/speck.png\nwidth = 9\nx = 0\ny = 0\nframes = 7\n", "not 7 equal frames"},
        {"[weather]\nimage = snow/speck.png\nwidth = 9\ncount = 1\nrate = 1\ny = 5\ntop = 5\n", "x.ini:7:7"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Diag diag = {0};
        BiomeList list = {mem_alloc(1, sizeof(Biome)), 1};
        biome_parse(shipped_res(), source_path("res/biomes/x.ini"), cases[i][0], list.items, &diag);
        assert_reported(&diag, cases[i][1]);
        biomes_free(&list);
        diag_free(&diag);
    }
    Diag diag = {0};
    assert_false(backdrop_check(&(Res){source_path("tests")}, NULL, &diag));
    assert_reported(&diag, "tests/biomes");
    diag_free(&diag);
}

#define WITH_BACKDROP(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_BACKDROP(the_clear_colour_never_shows),
        WITH_BACKDROP(tiles_meet_without_a_hairline_both_ways),
        cmocka_unit_test(every_biome_has_depth_and_art_that_loops),
        WITH_BACKDROP(a_stage_fades_to_its_biome_and_loads_by_slices),
        WITH_BACKDROP(a_level_stays_in_the_biome_that_it_names),
        WITH_BACKDROP(the_fringe_stays_under_the_ground),
        WITH_BACKDROP(options_still_and_flatten_the_picture),
        WITH_BACKDROP(upright_a_biome_fills_the_height_and_its_valley_stays_under_the_trail),
        WITH_BACKDROP(upright_a_biome_of_one_layer_reaches_as_high_as_a_full_one),
        cmocka_unit_test(mistakes_name_their_place),
        WITH_BACKDROP(the_wipe_travels_with_the_border_of_the_course),
        WITH_BACKDROP(a_stage_changes_the_light_and_loads_nothing),
        WITH_BACKDROP(a_course_with_an_unknown_biome_is_reported_and_still_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
