/* What the scene really draws, on a canvas with no display. */
#include <string.h>

#include "scurry/diagram.h"
#include "scurry/file.h"
#include "spy.h"
#include "take.h"
#include "view/scene/camera.h"
#include "view/scene/objects.h"
#include "view/scene/terrain.h"

#define MAGENTA 0xFF00FFFFU

static Sight sight;
static Contour contour;

/* The course alone, from `left` on, over magenta. */
static Pixels draw_course(Canvas *canvas, Art *art, const Take *take, double left, int biome, Viewport *view)
{
    Rect window = canvas_begin(canvas);
    *view = (Viewport){window, left, -96, 0, window.height, camera_scale(window)};
    Brush brush = {canvas, art, NULL, *view, viewport_bounds(view), biome, biome};
    art_prepare(art, view->scale, false);
    canvas_fill(canvas, window, MAGENTA);
    sight_update(&sight, take->content, &take->state, 0, 0);
    contour_trace(&contour, &sight, terrain_reach(brush.bounds));
    objects_draw_behind(&brush, &sight, &(Moment){0});
    terrain_draw(&brush, &contour);
    objects_draw_front(&brush, &sight, &(Moment){0});
    return canvas_read(canvas);
}

static bool is_bare(const Pixels *pixels, double x, double y)
{
    const uint8_t *pixel = pixels->rgba + 4 * ((size_t)y * (size_t)pixels->width + (size_t)x);
    return pixel[0] > 200 && pixel[1] < 50 && pixel[2] > 200;
}

static double ink_width(Art *art, int id)
{
    return art_sprite(art, ART_DEFAULT, id)->ink.width;
}

TEST(upright_a_hazard_gains_an_outline_and_a_coin_does_not)
{
    Canvas *canvas = canvas_open(1, 1, true, DIAG_IGNORED);
    Art *art = art_load(canvas, shipped_res(), DIAG_IGNORED);
    int rock = art_item_sprite(ITEM_ROCK, 0, 0), coin = art_item_sprite(ITEM_COIN, 0, 0);
    art_prepare(art, camera_scale((Rect){0, 0, 360, 740}), false);
    double rock_width = ink_width(art, rock), coin_width = ink_width(art, coin);
    art_outline(art, true);
    assert_true(ink_width(art, rock) >= rock_width + 2 && ink_width(art, coin) == coin_width);
    art_free(art);
    canvas_close(canvas);
}

TEST(the_ground_has_no_hairline_at_odd_sizes_or_far_out)
{
    static const double places[] = {-123.4, 77.7, 1e9 + 0.3};
    Diag diag = {0};
    Take *take = take_new("[map]\n#######\n", 611, 1);
    for (int biome = 0; biome < 5; biome += 1 + !biome) {
        Canvas *canvas = canvas_open(333 + 97 * biome, 201 + 41 * biome, true, &diag);
        Art *art = art_load(canvas, shipped_res(), &diag);
        for (int i = 0; i < COUNT_OF(places); i++) {
            Viewport view;
            Pixels pixels = draw_course(canvas, art, take, places[i], biome, &view);
            assert_true(is_bare(&pixels, 0, viewport_y(&view, 8)));
            for (int y = (int)viewport_y(&view, 0) + 1; y < pixels.height; y++)
                for (int x = 0; x < pixels.width; x++)
                    assert_false(is_bare(&pixels, x, y));
            pixels_free(&pixels);
        }
        art_free(art);
        canvas_close(canvas);
    }
    take_free(take);
}

/* Only the corners of a box may poke out of its picture. */
TEST(rocks_of_any_height_look_larger_than_their_boxes)
{
    Diag diag = {0};
    Take *take = take_new("[map]\n"
                          "........R...........V.\n"
                          "........R.......V...V.\n"
                          "....R...R...V...V...V.\n"
                          ".R..R...R.............\n"
                          "######################\n",
                          340, 1);
    Canvas *canvas = canvas_open(854, 480, true, &diag);
    Art *art = art_load(canvas, shipped_res(), &diag);
    Viewport view;
    Pixels pixels = draw_course(canvas, art, take, 0, 0, &view);
    const Chunk *chunk = &take->content->chunks[0];
    for (const Item *item = chunk->items + 1; item < chunk->items + chunk->item_count; item++) {
        Box box = item->box;
        double middle = (box.left + box.right) / 2, end = !item->type->hangs ? box.top + 1 : box.bottom - 1;
        assert_false(is_bare(&pixels, viewport_x(&view, middle), viewport_y(&view, end)));
        for (int y = (int)box.bottom + 6; y < (item->row + item->rows - 1) * CELL_PX - 10; y++) {
            assert_false(is_bare(&pixels, viewport_x(&view, box.left - 1), viewport_y(&view, y)));
            assert_false(is_bare(&pixels, viewport_x(&view, box.right + 1), viewport_y(&view, y)));
        }
    }
    pixels_free(&pixels);
    art_free(art);
    canvas_close(canvas);
    take_free(take);
}

TEST(a_kind_with_no_looks_shows_as_its_box)
{
    Diag diag = {0};
    Take *take = take_new("[map]\n....R...\n########\n", 340, 1);
    Item *item = &take->content->chunks[0].items[1];
    item->type = item_type_air();
    Canvas *canvas = canvas_open(854, 480, true, &diag);
    Art *art = art_load(canvas, shipped_res(), &diag);
    Viewport view;
    Pixels pixels = draw_course(canvas, art, take, 0, 0, &view);
    assert_false(is_bare(&pixels, viewport_x(&view, item->box.left + 1), viewport_y(&view, item->box.top - 1)));
    assert_true(is_bare(&pixels, viewport_x(&view, item->box.left - 2), viewport_y(&view, item->box.top - 1)));
    pixels_free(&pixels);
    art_free(art);
    canvas_close(canvas);
    take_free(take);
}

TEST(no_items_picture_has_more_frames_than_there_is_room_for)
{
    for (int kind = 0; kind < ITEM_KIND_COUNT; kind++)
        for (int i = 0; i < ITEM_MAX_PICTURES; i++)
            assert_in_range(item_looks[kind].pictures[i].count, 0, ITEM_MAX_FRAMES);
}

static uint64_t play(Canvas *canvas, bool high_contrast, bool with_extra_draws)
{
    Take *take = take_new(BUSY_CHUNK, 420, 7);
    take->random = true;
    Scene *scene = scene_new(canvas, shipped_res(), take->content, &(Diag){0});
    assert_non_null(scene);
    uint64_t hash = 0;
    for (int i = 0; i < 120; i++) {
        SceneFrame frame = take_frame(take, 1.0 / 30);
        frame.high_contrast = high_contrast;
        scene_update(scene, canvas_begin(canvas), &frame);
        if (with_extra_draws && i % 20 == 5) {
            scene_draw(scene, canvas_begin(canvas), &frame);
            scene_draw(scene, (Rect){0, 0, 100, 150}, &frame);
        }
        scene_draw(scene, canvas_begin(canvas), &frame);
        if (i % 10 == 9) {
            Pixels pixels = canvas_read(canvas);
            hash = hash_bytes(hash, pixels.rgba, 4 * (size_t)pixels.width * (size_t)pixels.height);
            pixels_free(&pixels);
        }
    }
    scene_free(scene);
    take_free(take);
    return hash;
}

TEST(the_same_run_gives_the_same_picture_however_else_it_is_drawn)
{
    Diag diag = {0};
    Canvas *canvas = canvas_open(320, 180, true, &diag);
    uint64_t first = play(canvas, false, false);
    assert_true(play(canvas, false, true) == first);
    assert_true(play(canvas, true, false) != first);
    canvas_close(canvas);
}

TEST(no_picture_needs_a_new_texture_once_the_art_is_ready)
{
    Diag diag = {0};
    Canvas *canvas = canvas_open(640, 360, true, &diag);
    Art *art = art_load(canvas, shipped_res(), &diag);
    Brush brush = {canvas, art, NULL, {canvas_begin(canvas), 0, 0, 320, 180, 0.75}, .next_biome = 3, .fade = 0.5};
    art_prepare(art, 0.75, false);
    for (bool ready = false; !ready;) {
        long before = spy_images_made;
        ready = !art_work(art);
        assert_in_range(spy_images_made - before, 0, 7); /* one picture, with its reductions */
    }
    long made = spy_images_made;
    for (int id = SPRITE_NONE + 1; id < SPRITE_COUNT; id++) {
        assert_true(art_sprite(art, 3, id)->image || (id >= SPRITE_OF_ITEMS && !art_sprite(art, 3, id)->path));
        for (int i = 0; i < 30; i++)
            brush_placed(&brush, id, (Placing){0, 0, pow(0.7, i), pow(0.7, i), i}, COLOUR_WHITE);
    }
    assert_int_equal(spy_images_made, made);
    art_free(art);
    canvas_close(canvas);
}

TEST(a_large_picture_is_readied_in_stages_and_may_be_wanted_in_the_middle_of_them)
{
    Canvas *canvas = canvas_open(64, 36, true, DIAG_IGNORED);
    Art *art = art_load(canvas, shipped_res(), DIAG_IGNORED);
    art_keep_only(art, 1 << ART_DEFAULT);
    art_prepare(art, 2, false);
    while (art->unfinished.stage < 2 || !art->unfinished.pixels.rgba)
        assert_true(art_work(art));
    const Sprite *sprite = art->unfinished.sprite;
    assert_null(sprite->image);
    assert_ptr_equal(art_sprite(art, ART_DEFAULT, art->unfinished.id), sprite);
    const Image *image = sprite->image;
    assert_true(image && art_work(art) && art->unfinished.sprite != sprite && sprite->image == image);
    art_free(art);
    canvas_close(canvas);
}

static char *in_build(const char *name)
{
    return path_join(getenv("SCURRY_BUILD"), name);
}

TEST(bad_art_is_reported_by_name)
{
    Diag diag = {0};
    Buffer png = {0};
    Pixels huge = pixels_new(2000, 4);
    char *res = in_build("bad-stage"), *folder = path_join(res, "art/stage/common");
    char *cut = path_join(folder, "coin-3.png"), *wide = path_join(folder, "arch.png");
    assert_true(scene_check(shipped_res(), &diag));
    assert_true(file_make_folder(folder, &diag) && pixels_save(&huge, wide, &diag));
    assert_true(file_read(source_path("res/art/stage/common/coin-3.png"), 1 << 20, &png, &diag));
    assert_true(file_write(cut, png.data, png.size / 2, &diag));
    assert_false(scene_check(&(Res){res}, &diag));
    assert_reported(&diag, "common/coin-3.png");
    assert_reported(&diag, "arch.png: error: the picture is 2000 by 4 pixels");
    assert_reported(&diag, "meadow/vine.png");
    diag_free(&diag);
    assert_false(scene_check(&(Res){folder}, &diag));
    assert_int_equal(diag.errors, 1);
    diag_free(&diag);
    pixels_free(&huge);
    buffer_free(&png);
    free(res), free(folder), free(cut), free(wide);
}

static Pixels diagram_of(int columns, int rows, const DiagramStep *failure)
{
    Buffer text = {0};
    buffer_format(&text, "[map]\nw\n");
    for (int i = 0; i < rows - 2; i++)
        buffer_format(&text, "..o\n");
    for (int i = 0; i < columns; i++)
        buffer_append(&text, "#", 1);
    Diag diag = {0};
    Content *content = content_with_chunk(text.data, NULL);
    char *font = in_build("font.otf"), *path = in_build("test-diagram.png");
    Diagram diagram = {shipped_res(),
                       font,
                       content,
                       content->chunks,
                       340,
                       (DiagramStep[]){{0, 0}, {9, 9}},
                       2,
                       &(DiagramCommand){5, 0, BUTTON_JUMP, 100},
                       1,
                       0,
                       failure};
    Pixels pixels = {0};
    assert_true(diagram_save(&diagram, path, &diag) && pixels_load(path, &pixels, &diag));
    diagram.font = "no-such-font.otf";
    assert_false(diagram_save(&diagram, path, &diag));
    assert_reported(&diag, "no-such-font.otf");
    diag_free(&diag);
    content_free(content);
    buffer_free(&text);
    free(font), free(path);
    return pixels;
}

TEST(a_diagram_wraps_and_reaches_the_last_column)
{
    Pixels plain = diagram_of(400, 4, NULL), failed = diagram_of(400, 4, &(DiagramStep){399.5 * CELL_PX, 0});
    assert_in_range(plain.width, 900, 1920);
    assert_in_range(plain.height, 1000, 4000);
    size_t half = 2 * (size_t)plain.width * (size_t)plain.height;
    assert_memory_equal(plain.rgba + half, failed.rgba + half, half / 2);
    assert_true(memcmp(plain.rgba + half, failed.rgba + half, half) != 0);
    pixels_free(&plain);
    pixels_free(&failed);
}

TEST(the_largest_chunk_has_a_diagram)
{
    Pixels pixels = diagram_of(CHUNK_MAX_COLUMNS, CHUNK_MAX_ROWS, NULL);
    assert_true(pixels.width <= 1920 && pixels.height <= 4000);
    pixels_free(&pixels);
}

/* Every pixel from just under the real surface down is ground, and every one from just over it up is air. */
TEST(hills_have_no_gap_and_no_step_at_any_pull)
{
    Diag diag = {0};
    Take *take = take_new("[map]\n.........//\\\\\\......../#\\.......\n......../#####\\\\...///###\\/\\....\n####\\/"
                          "##########################\n",
                          340, 1);
    Canvas *canvas = canvas_open(1013, 570, true, &diag);
    Art *art = art_load(canvas, shipped_res(), &diag);
    sight_update(&sight, take->content, &take->state, 0, 0);
    for (int i = 0; i < 4 * art->set_count; i++) {
        Rect window = canvas_begin(canvas);
        Viewport view = {window, 0.37 * i, -96, 0, window.height, camera_scale(window) / (1 + 0.11 * (i % 4))};
        int set = i / 4 == ART_COMMON ? ART_DEFAULT : i / 4;
        Brush brush = {canvas, art, NULL, view, viewport_bounds(&view), set, i % 2 ? ART_DEFAULT : set, i % 2 * 0.5};
        art_prepare(art, camera_scale(window), false);
        canvas_fill(canvas, window, MAGENTA);
        contour_trace(&contour, &sight, terrain_reach(brush.bounds));
        terrain_draw(&brush, &contour);
        Pixels pixels = canvas_read(canvas);
        for (int x = 0; x < pixels.width; x++) {
            double y = 0;
            assert_true(sight_floor(&sight, view.world_x + (x + 0.5) / view.scale, 500, &y));
            for (int row = 0; row < pixels.height; row++)
                if (row > viewport_y(&view, y - 4) || row + 1 < viewport_y(&view, y + 6.5))
                    assert_int_equal(is_bare(&pixels, x, row), row < viewport_y(&view, y));
        }
        pixels_free(&pixels);
    }
    art_free(art);
    canvas_close(canvas);
    take_free(take);
}

TEST(an_authors_ground_takes_what_it_lacks_from_the_default)
{
    Diag diag = {0};
    Pixels clear = pixels_new(9, 9);
    char *res = in_build("own-ground"), *folder = path_join(res, "art/stage/Desert"),
         *soil = path_join(folder, "soil.png");
    assert_true(file_make_folder(folder, &diag) && pixels_save(&clear, soil, &diag));
    Canvas *canvas = canvas_open(64, 36, true, &diag);
    Art *art = art_load(canvas, &(Res){res, shipped_res()->folder}, &diag);
    art_prepare(art, 1, false);
    int desert = art_ground(art, "desert");
    assert_string_equal(art_sprite(art, desert, SPRITE_SOIL)->path, soil);
    assert_non_null(strstr(art_sprite(art, desert, SPRITE_TOP)->path, "meadow/top.png"));
    assert_non_null(strstr(art_sprite(art, art_ground(art, "snow"), SPRITE_TOP)->path, "snow/top.png"));
    assert_int_equal(art_ground(art, "nowhere"), ART_DEFAULT);
    art_free(art);
    canvas_close(canvas);
    pixels_free(&clear);
    free(res), free(folder), free(soil);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(upright_a_hazard_gains_an_outline_and_a_coin_does_not),
        cmocka_unit_test(the_ground_has_no_hairline_at_odd_sizes_or_far_out),
        cmocka_unit_test(rocks_of_any_height_look_larger_than_their_boxes),
        cmocka_unit_test(a_kind_with_no_looks_shows_as_its_box),
        cmocka_unit_test(no_items_picture_has_more_frames_than_there_is_room_for),
        cmocka_unit_test(the_same_run_gives_the_same_picture_however_else_it_is_drawn),
        cmocka_unit_test(no_picture_needs_a_new_texture_once_the_art_is_ready),
        cmocka_unit_test(a_large_picture_is_readied_in_stages_and_may_be_wanted_in_the_middle_of_them),
        cmocka_unit_test(bad_art_is_reported_by_name),
        cmocka_unit_test(a_diagram_wraps_and_reaches_the_last_column),
        cmocka_unit_test(the_largest_chunk_has_a_diagram),
        cmocka_unit_test(hills_have_no_gap_and_no_step_at_any_pull),
        cmocka_unit_test(an_authors_ground_takes_what_it_lacks_from_the_default),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
