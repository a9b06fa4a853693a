/* The DragonBones player, on skeletons small enough to work out by hand. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "scurry/rig.h"
#include "support.h"

#define ONE_BONE "'bone': [{'name': 'b'}], "
#define TWO_SLOTS ONE_BONE "'slot': [{'name': 's', 'parent': 'b'}, {'name': 't', 'parent': 'b', 'color': {'aM': 50}}], "
#define CLIP(members) "'animation': [{'name': 'c', 'duration': 10, " members "}]"
#define BONE_CLIP(plays, timeline) ONE_BONE CLIP("'playTimes': " #plays ", 'bone': [{'name': 'b', " timeline "}]")

#define assert_near(value, expected) assert_float_equal(value, expected, 0.002)

/* The fixtures are written with single quotes. */
static char *requoted(char *text)
{
    for (char *quote = text; (quote = strchr(quote, '\''));)
        *quote = '"';
    return text;
}

static Rig *parse(const char *armature, Diag *diag)
{
    char *text = requoted(mem_format("{'version': '5.5', 'frameRate': 10, 'armature': [{'name': 'a', %s}]}", armature));
    Rig *rig = rig_parse("x_ske.json", text, NULL, diag);
    free(text);
    return rig;
}

static Rig *sound_rig(const char *armature)
{
    Diag diag = {0};
    Rig *rig = parse(armature, &diag);
    diag_print(&diag, stderr);
    assert_int_equal(diag.count, 0);
    return rig;
}

/* Of the bone "b". */
static Matrix posed(const char *armature, double time_s)
{
    Rig *rig = sound_rig(armature);
    RigPose pose = rig_pose_new(rig);
    rig_sample(rig, rig_find_clip(rig, "c"), time_s, &pose);
    Matrix matrix = pose.bones[rig_find_bone(rig, "b")].matrix;
    rig_pose_free(&pose);
    rig_free(rig);
    return matrix;
}

static void assert_matrix(Matrix got, Matrix expected)
{
    assert_near(got.a, expected.a);
    assert_near(got.b, expected.b);
    assert_near(got.c, expected.c);
    assert_near(got.d, expected.d);
    assert_near(got.tx, expected.tx);
    assert_near(got.ty, expected.ty);
}

static double degrees(Matrix matrix)
{
    return atan2(matrix.b, matrix.a) * 180 / M_PI;
}

#define CHILD(flags, parent)                                                                                           \
    "'bone': [{'name': 'b', 'parent': 'p', " flags "'transform': {'x': 10}}, {'name': 'p', 'transform': {" parent "}}" \
    "]"
#define TURNED "'y': 5, 'skX': 90, 'skY': 90, 'scX': 2, 'scY': 2"

TEST(a_bone_inherits_what_it_is_told_to)
{
    assert_matrix(posed(CHILD("", TURNED), 0), (Matrix){0, 2, -2, 0, 0, 25});
    assert_matrix(posed(CHILD("'inheritRotation': false, ", TURNED), 0), (Matrix){2, 0, 0, 2, 0, 25});
    assert_matrix(posed(CHILD("'inheritScale': 0, ", TURNED), 0), (Matrix){0, 1, -1, 0, 0, 25});
    assert_matrix(posed(CHILD("'inheritTranslation': false, ", TURNED), 0), (Matrix){0, 2, -2, 0, 10, 0});
    assert_matrix(posed(CHILD("'inheritScale': false, ", "'scX': -3"), 0), (Matrix){-1, 0, 0, 1, -30, 0});
    assert_matrix(posed(CHILD("'inheritScale': false, 'inheritReflection': false, ", "'scX': -3"), 0),
                  (Matrix){-1, 0, 0, -1, -30, 0});
}

#define SLIDE(plays, tween) BONE_CLIP(plays, "'translateFrame': [{'duration': 10" tween "}, {'duration': 0, 'x': 100}]")

TEST(tweens_step_run_straight_ease_and_curve)
{
    assert_near(posed(SLIDE(1, ""), 0.9).tx, 0);
    assert_near(posed(SLIDE(1, ", 'tweenEasing': null"), 0.9).tx, 0);
    assert_near(posed(SLIDE(1, ", 'tweenEasing': 0"), 0.25).tx, 25);
    assert_near(posed(SLIDE(1, ", 'tweenEasing': -1"), 0.5).tx, 25);
    assert_near(posed(SLIDE(1, ", 'tweenEasing': 1"), 0.5).tx, 75);
    assert_near(posed(SLIDE(1, ", 'tweenEasing': 2"), 1.0 / 3).tx, 25);
    /* These handles make the curve y = x^3. */
    assert_float_equal(posed(SLIDE(1, ", 'curve': [0.33333, 0, 0.66667, 0]"), 0.5).tx, 12.5, 0.05);
}

TEST(time_wraps_in_a_loop_and_stops_at_any_other_end)
{
    assert_near(posed(SLIDE(0, ", 'tweenEasing': 0"), 7.25).tx, 25);
    assert_near(posed(SLIDE(1, ", 'tweenEasing': 0"), 7.25).tx, 100);
    assert_near(posed(SLIDE(2, ", 'tweenEasing': 0"), 1.25).tx, 25);
    assert_near(posed(SLIDE(2, ", 'tweenEasing': 0"), 2.25).tx, 100);
}

#define OPEN_ENDED "'translateFrame': [{'duration': 5}, {'duration': 5, 'x': 100, 'tweenEasing': 0}]"

TEST(the_last_key_tweens_to_the_first_only_in_a_loop)
{
    assert_near(posed(BONE_CLIP(0, OPEN_ENDED), 0.75).tx, 50);
    assert_near(posed(BONE_CLIP(1, OPEN_ENDED), 0.75).tx, 100);
}

#define TURN(way, to) BONE_CLIP(1, "'rotateFrame': [{'duration': 10, 'tweenEasing': 0" way "}, {'rotate': " #to "}]")

TEST(rotation_takes_the_short_way_unless_told_otherwise)
{
    assert_near(degrees(posed(TURN("", 270), 0.5)), -45);
    assert_near(degrees(posed(TURN(", 'clockwise': 1", -90), 0.5)), 135);
    assert_near(degrees(posed(TURN(", 'clockwise': -1", 90), 0.5)), -135);
    assert_near(degrees(posed(TURN(", 'clockwise': 2", 40), 0.25)), 100);
}

TEST(format_5_0_keeps_a_whole_transform_in_each_frame)
{
    assert_matrix(posed(BONE_CLIP(1, "'frame': [{'duration': 10, 'tweenEasing': 0}, "
                                     "{'transform': {'x': 8, 'skX': 180, 'skY': 180, 'scX': 3}}]"),
                        0.5),
                  (Matrix){0, 2, -1, 0, 4, 0});
}

TEST(slots_change_display_colour_and_order)
{
    Rig *rig =
        sound_rig(TWO_SLOTS CLIP("'zOrder': {'frame': [{'duration': 4}, {'zOrder': [0, 1]}]}, 'slot': [{'name': 's', "
                                 "'displayFrame': [{'duration': 4}, {'value': -1}], 'colorFrame': "
                                 "[{'duration': 10, 'tweenEasing': 0}, {'value': {'rM': 0, 'gO': 255}}]}]"));
    RigPose pose = rig_pose_new(rig);
    rig_sample(rig, rig->clips, 0.5, &pose);
    assert_int_equal(pose.slots[0].display, -1);
    assert_near(pose.slots[0].colour.multiply[0], 0.5);
    assert_near(pose.slots[0].colour.add[1], 0.5);
    assert_near(pose.slots[1].colour.multiply[3], 0.5);
    assert_true(pose.order[0] == 1 && pose.order[1] == 0);
    rig_sample(rig, rig->clips, 0.3, &pose);
    assert_true(pose.slots[0].display == 0 && pose.order[0] == 0);
    rig_pose_free(&pose);
    rig_free(rig);
}

TEST(a_clips_scale_stretches_its_keys_and_its_events)
{
    const char *armature =
        ONE_BONE CLIP("'scale': 2, 'frame': [{'duration': 5}, {'event': 'e'}], 'bone': [{'name': 'b', "
                      "'translateFrame': [{'duration': 10, 'tweenEasing': 0}, {'x': 100}]}]");
    assert_near(posed(armature, 0.5).tx, 25);
    assert_near(posed(armature, 1.5).tx, 75);
    Rig *rig = sound_rig(armature);
    assert_near(rig->clips->duration_s, 2);
    assert_near(rig_find_event(rig->clips, "e")->time_s, 1);
    rig_free(rig);
}

#define TYPED(type, name, from, to)                                                                                    \
    "{'type': " #type ", 'name': '" name "', 'frame': [{'duration': 10, 'tweenEasing': 0, " from "}, {" to "}]}, "

TEST(format_5_6_moves_bones_by_typed_timelines)
{
    assert_matrix(posed(ONE_BONE CLIP("'timeline': [" TYPED(11, "b", "'x': 0", "'x': 8, 'y': 4")
                                          TYPED(12, "b", "'x': 0", "'x': 540")
                                              TYPED(13, "b", "'x': 1", "'x': 3") "{'type': 60, 'name': 'b'}]"),
                        0.5),
                  (Matrix){0, -2, 1, 0, 4, 2});
}

TEST(alpha_is_inherited_and_z_index_comes_before_the_order)
{
    Rig *rig = sound_rig(
        "'bone': [{'name': 'p'}, {'name': 'b', 'parent': 'p', 'alpha': 0.5}], 'slot': [{'name': 's', 'parent': 'b', "
        "'zIndex': 1}, "
        "{'name': 't', 'parent': 'p', 'alpha': 0.8, 'color': {'aM': 50}}, {'name': 'u', 'parent': 'p'}], " CLIP(
            "'timeline': [" TYPED(60, "p", "'value': 1", "'value': 0") TYPED(24, "s", "'value': 0", "'value': 1")
                TYPED(23, "t", "'value': 0", "'value': 4") "{'type': 20, 'name': 'u', 'frame': [{'value': -1}]}]"));
    RigPose pose = rig_pose_new(rig);
    assert_near(pose.slots[0].colour.multiply[3], 0.5);
    assert_near(pose.slots[1].colour.multiply[3], 0.4);
    assert_memory_equal(pose.order, ((int[]){1, 2, 0}), 3 * sizeof(int));
    rig_sample(rig, rig->clips, 0.5, &pose);
    assert_near(pose.slots[0].colour.multiply[3], 0.125);
    assert_near(pose.slots[1].colour.multiply[3], 0.2);
    assert_memory_equal(pose.order, ((int[]){2, 0, 1}), 3 * sizeof(int));
    assert_int_equal(pose.slots[2].display, -1);
    rig_pose_free(&pose);
    rig_free(rig);
}

TEST(an_event_fires_once_a_cycle_however_time_is_cut)
{
    Rig *rig = sound_rig(
        ONE_BONE CLIP("'playTimes': 0, 'frame': [{'duration': 3, 'event': 'e'}, {'events': [{'name': 'e'}]}]"));
    int count = 0;
    for (int frame = 0; frame < 180; frame++)
        count += rig_count_events(rig->clips, "e", frame / 60.0, (frame + 1) / 60.0);
    assert_int_equal(count, 6);
    assert_int_equal(rig_count_events(rig->clips, "e", 0, 3), 6);
    assert_int_equal(rig_count_events(rig->clips, "e", 0.3, 0.3), 0);
    assert_int_equal(rig_count_events(rig->clips, "other", 0, 3), 0);
    rig_free(rig);
}

TEST(a_cross_fade_turns_the_short_way)
{
    Rig *rig = sound_rig(BONE_CLIP(1, "'rotateFrame': [{'rotate': 320}], 'translateFrame': [{'x': 8}]"));
    RigPose pose = rig_pose_new(rig), other = rig_pose_new(rig);
    rig_sample(rig, rig->clips, 0, &other);
    rig_mix(rig, &pose, &other, 0.25);
    assert_near(degrees(pose.bones[0].matrix), -10);
    assert_near(pose.bones[0].matrix.tx, 2);
    rig_pose_free(&pose);
    rig_pose_free(&other);
    rig_free(rig);
}

static Matrix placed(const char *region)
{
    Diag diag = {0};
    Rig *rig = sound_rig(TWO_SLOTS "'skin': [{'slot': [{'name': 's', 'display': [{'name': 'r'}]}]}, {'name': 'bare'}]");
    char *atlas = requoted(mem_format("{'scale': 2, 'SubTexture': [{'name': 'r', %s}]}", region));
    assert_true(rig_parse_atlas(rig, "x_tex.json", atlas, &diag));
    RigPose pose = rig_pose_new(rig);
    Matrix matrix;
    assert_int_equal(rig_place_slot(rig, &pose, 0, 1, &matrix), -1);
    assert_int_equal(rig_place_slot(rig, &pose, rig_find_skin(rig, "bare"), 0, &matrix), 0);
    rig_pose_free(&pose);
    rig_free(rig);
    free(atlas);
    return matrix;
}

TEST(regions_are_centred_whether_trimmed_or_rotated)
{
    assert_matrix(placed("'width': 8, 'height': 4"), (Matrix){0.5, 0, 0, 0.5, -2, -1});
    assert_matrix(placed("'width': 8, 'height': 4, 'frameX': -2, 'frameY': -6, 'frameWidth': 20, 'frameHeight': 12"),
                  (Matrix){0.5, 0, 0, 0.5, -4, 0});
    /* Turned clockwise into the atlas, a picture has its bottom left corner first. */
    assert_matrix(placed("'width': 4, 'height': 8, 'rotated': true"), (Matrix){0, -0.5, 0.5, 0, -2, 1});
}

TEST(each_mistake_is_refused_by_name)
{
    static const char *const cases[][2] = {
        {"'bone': [{'name': 'b', 'parent': 'gone'}]", "bone 'b': its parent, the bone 'gone', is missing"},
        {"'bone': [{'name': 'b', 'parent': 'c'}, {'name': 'c', 'parent': 'b'}]", "cycle of parents"},
        {"'bone': [{'name': 'b', 'parent': 'b'}]", "cycle of parents"},
        {"'bone': [{'name': 'b'}, {'name': 'b'}]", "two bones"},
        {"'bone': [{'name': 'b', 'transform': {'x': []}}]", "bone 'b': \"x\" must be a number"},
        {"'bone': [{'name': 'b', 'transform': {'x': 1e300}}]", "\"x\" must be -1000000 to 1000000"},
        {"'bone': 3", "\"bone\" must be a list"},
        {"'slot': [{'name': 's', 'parent': 'gone'}]", "slot 's': its parent, the bone 'gone', is missing"},
        {CLIP("'bone': [{'name': 'gone'}]"), "animation 'c': it moves the bone 'gone'"},
        {SLIDE(1, ", 'curve': [1, 2, 3]"), "\"curve\" of 3 numbers"},
        {"'ik': [{'name': 'leg'}]", "IK constraints are not supported"},
        {TWO_SLOTS "'skin': [{'slot': [{'name': 's', 'display': [{'type': 'mesh'}]}]}]", "mesh displays are not"},
        {CLIP("'scale': 0"), "\"scale\" must be 0.001 to 1000"},
        {CLIP("'timeline': [{'type': 41, 'name': 'other'}]"), "type 41 (another animation's weight) is not supported"},
        {CLIP("'timeline': [{'type': 99}]"), "type 99 (unknown)"},
        {CLIP("'animation': [{'name': 'other'}]"), "animation 'c': \"animation\" timelines are not supported"},
        {BONE_CLIP(1, "'shearFrame': [{}]"), "\"shearFrame\" timelines are not supported"},
        {"'bone': [", "x_ske.json:1:"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Diag diag = {0};
        assert_null(parse(cases[i][0], &diag));
        assert_reported(&diag, cases[i][1]);
        diag_free(&diag);
    }
}

TEST(a_file_cut_at_any_byte_is_refused)
{
    char *text = requoted(mem_string("{'version': '5.5', 'armature': [{" SLIDE(1, ", 'tweenEasing': 0.5") "}]}"));
    for (size_t size = strlen(text); size-- > 0;) {
        Diag diag = {0};
        text[size] = '\0';
        assert_null(rig_parse("x_ske.json", text, NULL, &diag));
        assert_reported(&diag, "cut short");
        diag_free(&diag);
    }
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bone_inherits_what_it_is_told_to),
        cmocka_unit_test(tweens_step_run_straight_ease_and_curve),
        cmocka_unit_test(time_wraps_in_a_loop_and_stops_at_any_other_end),
        cmocka_unit_test(the_last_key_tweens_to_the_first_only_in_a_loop),
        cmocka_unit_test(rotation_takes_the_short_way_unless_told_otherwise),
        cmocka_unit_test(format_5_0_keeps_a_whole_transform_in_each_frame),
        cmocka_unit_test(slots_change_display_colour_and_order),
        cmocka_unit_test(a_clips_scale_stretches_its_keys_and_its_events),
        cmocka_unit_test(format_5_6_moves_bones_by_typed_timelines),
        cmocka_unit_test(alpha_is_inherited_and_z_index_comes_before_the_order),
        cmocka_unit_test(an_event_fires_once_a_cycle_however_time_is_cut),
        cmocka_unit_test(a_cross_fade_turns_the_short_way),
        cmocka_unit_test(regions_are_centred_whether_trimmed_or_rotated),
        cmocka_unit_test(each_mistake_is_refused_by_name),
        cmocka_unit_test(a_file_cut_at_any_byte_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
