/* Sprite sheets, and the fitting of an enemy's picture. */
#include "film.h"

#include "scurry/actors.h"
#include "scurry/sheet.h"
#include "view/actors/enemy_picture.h"

#define GRID "[sheet]\ncolumns = 4\nrows = 2\nimage = a.png\n"

/* Four frames by two, of 10 by 8. Each but the last has a block of 4 by 5 that ends 2 above its bottom. */
static bool load(const char *path, SheetPicture *out, Diag *diag)
{
    (void)path, (void)diag;
    *out = (SheetPicture){mem_alloc((size_t)40 * 16, 4), 40, 16};
    for (int y = 0; y < 16; y++)
        for (int x = 0; x < 40; x++)
            out->rgba[4 * (y * 40 + x) + 3] = x % 10 >= 5 && x % 10 < 9 && y % 8 >= 1 && y % 8 < 6 && (x < 30 || y < 8);
    return true;
}

static Rig *parse(const char *text)
{
    Diag diag = {0};
    Rig *rig = sheet_parse("sheet.ini", text, load, &diag);
    diag_print(&diag, stderr);
    assert_int_equal(diag.count, 0);
    return rig;
}

static void assert_plays(const char *text, ClipId id, const char *expected)
{
    Rig *rig = parse(text);
    RigPose pose = rig_pose_new(rig);
    char frames[9] = "";
    for (int i = 0; i < 8; i++) {
        rig_sample(rig, clip_find(rig, id), 0.01 + i * 0.1, &pose);
        frames[i] = (char)('1' + pose.slots->display);
    }
    assert_string_equal(frames, expected);
    rig_pose_free(&pose);
    rig_free(rig);
}

TEST(clips_play_their_frames_and_stand_in_for_each_other)
{
    assert_plays(GRID, CLIP_RUN, "12345671");
    assert_plays(GRID "[Run]\nframes = 2-4\n", CLIP_DASH, "23423423");
    assert_plays(GRID "[run]\nframes = 2-4\nloop = no\n", CLIP_RUN, "23444444");
    assert_plays(GRID "[jump]\nframes = 3 - 1, 7 5..6\n", CLIP_FALL, "32175666");
    assert_plays(GRID "[walk]\nrow = 2\n", CLIP_WALK, "56756756");
    assert_plays(GRID "[walk]\nrow = 2\nframes = 2 3\nrate = 5\n", CLIP_WALK, "66776677");
    assert_plays(GRID "rate = 20 fps\n[walk]\nrow = 1\n", CLIP_WALK, "13131313");
    assert_plays(GRID "[attack]\nframes = 1\n[run]\nframes = 6 7\n", CLIP_IDLE, "66666666");
    assert_plays("[sheet]\nframe_width = 10\nframe_height = 8\nimage = a.png\n[idle]\nrow = 2\n", CLIP_IDLE,
                 "56756756");
}

static void assert_stands_in(const char *text, Rect expected)
{
    Rig *rig = parse(text);
    RigPose pose = rig_pose_new(rig);
    Rect box = figure_bounds(rig, &pose);
    assert_true(box.x == expected.x && box.y == expected.y && box.width == expected.width &&
                box.height == expected.height);
    rig_pose_free(&pose);
    rig_free(rig);
}

TEST(it_stands_on_its_ink_and_has_the_scarf_and_the_hit_that_it_names)
{
    assert_stands_in(GRID, (Rect){0, -5, 4, 5});
    assert_stands_in(GRID "mirror = yes\n", (Rect){-4, -5, 4, 5});
    assert_stands_in(GRID "margin = 1\nspacing = 2\n", (Rect){0, -5, 4, 5});
    Rig *rig = parse(GRID "scarf_x = 6\nscarf_y = 2\n[attack]\nrow = 1\nhit = 2\nscarf_y = 4\n");
    RigPose pose = rig_pose_new(rig);
    rig_sample(rig, rig->clips, 0, &pose);
    Matrix knot = pose.bones[rig_find_bone(rig, "scarf")].matrix;
    assert_true(knot.tx == 1 && knot.ty == -2);
    assert_float_equal(rig_find_event(rig->clips, "attack")->time_s, 0.1, 1e-9);
    rig_pose_free(&pose);
    rig_free(rig);
    rig = parse(GRID);
    assert_int_equal(rig_find_bone(rig, "scarf"), -1);
    rig_free(rig);
}

TEST(mistakes_are_placed)
{
    static const char *const cases[][2] = {
        {"[run]\nrow = 1\n", "1:1: error: the section [sheet] is missing"},
        {GRID "colums = 3\n", "5:1: error: unknown key 'colums'"},
        {"[sheet]\nimage = ../a.png\n", "2:9: error: 'image' must be the plain name"},
        {"[sheet]\nimage = a.png\nframe_width = 12\n", "3:15: error: the picture is 40 px wide, which leaves 4 over"},
        {GRID "frame_height = 9\n", "5:16: error: the frames do not fit"},
        {GRID "scarf_x = 1\n", "1:1: error: a scarf needs both"},
        {GRID "[run]\nrate = 3\n", "5:1: error: [run] lacks the key 'frames' or 'row'"},
        {GRID "[run]\nframes = 1 0-3\n", "6:12: error: there is no frame 0: those of the sheet are 1 to 8"},
        {GRID "[run]\nrow = 1\nframes = 3-5\n", "7:10: error: there is no frame 5: those of a row are 1 to 4"},
        {GRID "[run]\nframes = 1 two\n", "6:12: error: 'frames' takes numbers and ranges"},
        {GRID "[run]\nrow = 3\n", "6:7: error: there is no row 3"},
        {GRID "[run]\nframes = 8\n", "5:1: error: every frame of this clip is blank"},
        {GRID "[attack]\nframes = 5 6\nhit = 5\n", "7:7: error: 'hit' counts the frames of this clip"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Diag diag = {0};
        assert_null(sheet_parse("sheet.ini", cases[i][0], load, &diag));
        assert_reported(&diag, cases[i][1]);
        diag_free(&diag);
    }
}

TEST(an_enemy_is_fitted_scaled_offset_and_mirrored)
{
    Figure figure = {.standing = {10, -30, 20, 10}};
    EnemyKind kind = {.scale = 2, .height_px = 40};
    Matrix m = enemy_picture_fit(&figure, &kind);
    assert_true(m.a == 2 && m.d == 2 && m.tx == 0 && m.ty == 0);
    kind.fit = kind.mirror = true;
    kind.offset_x_px = 3;
    kind.offset_y_px = 5;
    m = enemy_picture_fit(&figure, &kind);
    assert_true(m.a == -8 && m.d == 8 && 20 * m.a + m.tx == 3 && -20 * m.d + m.ty == -5);
}

#define FROG_BELLY 0xFDF0B8FFU
#define SNAIL_SHELL 0x8B4FC9FFU

/* How many pixels have just the colour of the frog's outline, which is one pixel of its sheet thick. */
static int count_outline(bool sharp)
{
    Canvas *canvas = canvas_open(SIDE_PX, SIDE_PX, true, DIAG_IGNORED);
    Rig *rig = actors_read_sheet(source_path("examples/moon-frog/rigs/frog/sheet.ini"), DIAG_IGNORED);
    rig->sharp &= sharp;
    Figure figure = {canvas, rig, atlas_load(canvas, rig, DIAG_IGNORED)};
    RigPose pose = rig_pose_new(rig);
    canvas_fill(canvas, canvas_begin(canvas), BLANK);
    figure_draw(&figure, &pose, (Matrix){6.3, 0, 0, 6.3, FEET_X, FEET_Y}, (FigureStyle){.tint = COLOUR_WHITE});
    int count = look_at(&(Film){canvas}, 0x22263AFFU).matching;
    rig_pose_free(&pose);
    figure_free(&figure);
    canvas_close(canvas);
    return count;
}

TEST(a_sharp_sheet_keeps_its_pixels_square)
{
    assert_true(count_outline(true) > 5 * count_outline(false));
}

TEST(a_skin_and_an_enemy_are_drawn_from_sheets)
{
    Film *film = film_new("[map]\n....w\n" GROUND, 50, "10 +crouch\n");
    Diag diag = {0};
    Res res = *shipped_res();
    res.packs[res.pack_count++] = pack_open(source_path("examples/moon-frog"), &diag);
    EnemyKind *kind = &film->content->rules.enemies[rules_enemy_of_glyph(&film->content->rules, 'w')];
    strcpy(kind->rig, "snail");
    actors_free(film->actors);
    film->actors = actors_new(film->canvas, &res, &film->content->rules, &diag);
    assert_true(actors_load_enemies(film->actors, &diag));
    assert_int_equal(diag.count, 0);

    film_run(film, 2);
    assert_true(look_at(film, FROG_BELLY).matching > 20);
    assert_in_range(look_at(film, 0).top_px, 56, 68);
    int small = look_at(film, SNAIL_SHELL).matching;
    kind->fit = true;
    kind->height_px = 44;
    film->skin = "ember";
    film_run(film, 2);
    assert_int_equal(look_at(film, FROG_BELLY).matching, 0);
    assert_true(look_at(film, SNAIL_SHELL).matching > 3 * small + 50);

    Wardrobe *wardrobe = actors_wardrobe(film->actors);
    for (int i = 0; i < 3; i++) {
        Rect area = canvas_begin(film->canvas);
        canvas_fill(film->canvas, area, BLANK);
        wardrobe_draw(wardrobe, (Portrait){i == 1 ? "ember" : NULL, "run", 0.1, COLOUR_WHITE}, area);
        assert_int_equal(look_at(film, FROG_BELLY).matching > 1000, i != 1);
    }
    film_free(film);
    pack_free(res.packs[0]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clips_play_their_frames_and_stand_in_for_each_other),
        cmocka_unit_test(it_stands_on_its_ink_and_has_the_scarf_and_the_hit_that_it_names),
        cmocka_unit_test(mistakes_are_placed),
        cmocka_unit_test(an_enemy_is_fitted_scaled_offset_and_mirrored),
        cmocka_unit_test(a_sharp_sheet_keeps_its_pixels_square),
        cmocka_unit_test(a_skin_and_an_enemy_are_drawn_from_sheets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
