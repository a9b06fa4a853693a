/* The hero's picture on slopes, vines and updrafts. */
#include "film.h"

static const char lip[] = "[map]\n"
                          ".............//###\\.............................\n"
                          "...........//######\\............................\n"
                          ".........//#########\\...........................\n"
                          ".......//############\\..../.....................\n"
                          ".....//###############\\../#.....................\n"
                          "###########################......###############\n";
static const char vine[] = "[map]\n"
                           "..................|.............................\n"
                           "..................|.............................\n"
                           "..................|.............................\n"
                           "..................|.............................\n"
                           "..................|.............................\n"
                           "..................|.............................\n"
                           "..................|.............................\n"
                           "................................................\n"
                           "................................................\n"
                           "##############...........#######################\n";
static const char updraft[] = "[map]\n"
                              "............:::::::::...........................\n"
                              "............:::::::::...........................\n"
                              "............:::::::::.########################..\n"
                              "............:::::::::.########################..\n"
                              "............:::::::::.########################..\n"
                              "............:::::::::.########################..\n"
                              "............:::::::::.########################..\n"
                              "################################################\n";
static const char hill[] = "[map]\n"
                           "......../#\\\\....................................\n"
                           "......./####\\\\..................................\n"
                           "....../#######\\\\................................\n"
                           "...../##########\\\\..............................\n"
                           "################################################\n";

static const struct Course {
    const char *chunk, *script, *clips, *stand_ins;
} courses[] = {
    {lip, "175 +crouch\n240 -crouch\n", "run slide soar fall land run ", "run crouch rise fall land run "},
    {vine, "130 +jump\n200 -jump\n215 +jump\n", "run rise fall swing flip fall land run ",
     "run rise fall rise fall land run "},
    {updraft, "", "run glide fall land run ", "run fall land run "},
};

/* The names of the clips that show, in order, until the hero has run for a while. The caller frees it. */
static char *clips_played(Film *film)
{
    Buffer played = {0};
    while (film->state.tick < 360) {
        const RigClip *before = film->hero.animator.clip;
        film_run(film, 1);
        if (film->hero.animator.clip != before)
            buffer_format(&played, "%s ", film->hero.animator.clip->name);
    }
    return buffer_take(&played);
}

static Replay *recording_of(const Film *film, int ticks)
{
    SimState state = film->state;
    Recorder *recorder = recorder_new(film->content, &state, false);
    Script script = film->script;
    while (state.tick < ticks) {
        Command command = script_command(&script, state.tick);
        sim_step(film->sim, &state, command, NULL);
        recorder_tick(recorder, command, &state);
    }
    Buffer file = recorder_encode(recorder);
    Replay *replay = replay_decode("run.replay", file.data, file.size, DIAG_IGNORED);
    buffer_free(&file);
    recorder_free(recorder);
    return replay;
}

TEST(each_ride_has_its_clips_for_the_hero_and_for_its_ghost)
{
    for (int i = 0; i < 2 * COUNT_OF(courses); i++) {
        Film *film = film_new(courses[i / 2].chunk, 400, courses[i / 2].script);
        Replay *replay = recording_of(film, 400);
        film->hero.is_ghost = i % 2;
        film->raced = replay;
        char *played = clips_played(film);
        assert_string_equal(played, courses[i / 2].clips);
        free(played);
        replay_free(replay);
        film_free(film);
    }
}

TEST(a_rig_without_those_clips_plays_its_nearest)
{
    for (int i = 0; i < COUNT_OF(courses); i++) {
        Film *film = film_new(courses[i].chunk, 400, courses[i].script);
        for (ClipId id = CLIP_SLIDE; id <= CLIP_GLIDE; id++)
            clip_own(film->figure.rig, id)->name[0] = '_';
        film->figure.grip_bone = -1;
        char *played = clips_played(film);
        assert_string_equal(played, courses[i].stand_ins);
        free(played);
        film_free(film);
    }
}

TEST(both_paws_are_on_the_rope_and_the_body_hangs_along_it)
{
    Film *film = film_new(vine, 400, "130 +jump\n");
    const SceneFrame frame = {.content = film->content};
    const Hero *hero = &film->state.hero;
    int held = 0;
    while (film->state.tick < 300) {
        film_run(film, 1);
        if (hero->ride != RIDE_SWING || film->hero.animator.age_s < 0.05)
            continue;
        held++;
        for (int side = 0; side < 2; side++) {
            int bone = rig_find_bone(film->figure.rig, side ? "far_paw" : "near_paw");
            Matrix wrist =
                matrix_then(film->hero.animator.pose.bones[bone].matrix, hero_picture_stance(&film->hero, &frame));
            Matrix paw = matrix_then((Matrix){1, 0, 0, 1, 0, 6}, wrist);
            assert_true(hypot(paw.tx, paw.ty + film->content->rules.tuning.vine.grip_px) < 4.5);
        }
        assert_float_equal(film->hero.angle, asin((hero->actor.x - 18.5 * CELL_PX) / hero->rope_px), 0.15);
    }
    assert_true(held > 20);
    film_free(film);
}

TEST(the_hero_leans_with_a_hill_and_never_snaps)
{
    for (int speed = 200; speed <= 740; speed += 270) {
        Film *film = film_new(hill, speed, "");
        double most = 0, least = 0;
        while (film->state.hero.actor.x < 30 * CELL_PX) {
            double before = film->hero.angle;
            film_run(film, 1);
            assert_float_equal(film->hero.angle, before, 0.14);
            most = fmax(most, film->hero.angle);
            least = fmin(least, film->hero.angle);
        }
        assert_float_equal(most, M_PI / 4, 0.02);
        assert_float_equal(least, -atan(0.5), 0.02);
        assert_float_equal(film->hero.angle, 0, 0.01);
        film_free(film);
    }
}

TEST(a_planted_foot_stays_on_its_place_on_a_hillside)
{
    Film *film = film_new(hill, 200, "");
    int foot = rig_find_bone(film->figure.rig, "near_foot"), planted = 0;
    double last_x = NAN;
    while (film->state.hero.actor.x < 30 * CELL_PX) {
        film_run(film, 1);
        const Animator *animator = &film->hero.animator;
        Matrix ankle = matrix_then(animator->pose.bones[foot].matrix,
                                   hero_picture_stance(&film->hero, &(SceneFrame){.content = film->content}));
        bool steady = fabs(film->hero.angle + atan(0.5)) < 0.002 || fabs(film->hero.angle - M_PI / 4) < 0.002;
        double x =
            steady && fmod(animator->time_s / animator->clip->duration_s, 1) < 0.13 ? film->hero.x + ankle.tx : NAN;
        double floor_y = 0;
        if (!isnan(x + last_x) && sight_floor(&film->sight, x, 1000, &floor_y)) {
            assert_float_equal(x, last_x, 0.4);
            assert_float_equal(film->hero.y - ankle.ty, floor_y + 3, 1.5);
            planted++;
        }
        last_x = x;
    }
    assert_true(planted > 5);
    film_free(film);
}

TEST(every_skin_slides_under_a_cell)
{
    static const char *const skins[] = {"chipmunk", "ember", "frost", "shadow", "golden"};
    for (int i = 0; i < COUNT_OF(skins); i++) {
        Film *film = film_new(FLAT, 340, "0 +crouch\n");
        film->skin = skins[i];
        film->state.hero.momentum = 40;
        film_run(film, 15);
        for (int frame = 0; frame < 8; frame++) {
            film_run(film, 5);
            assert_int_equal(film->hero.animator.id, CLIP_SLIDE);
            assert_in_range(look_at(film, 0).top_px, 22, CELL_PX);
        }
        film_free(film);
    }
}

TEST(the_dead_hero_comes_to_rest_on_a_hillside)
{
    Film *film = film_new("[map]\n"
                          "................////############....\n"
                          ".........R..////################....\n"
                          "........////####################....\n"
                          "....////########################....\n"
                          "####################################\n",
                          340, "");
    film_run(film, 600);
    double floor_y = 0;
    assert_false(sim_alive(&film->state));
    assert_true(sight_floor(&film->sight, film->hero.x, 1000, &floor_y));
    assert_float_equal(film->hero.y, floor_y, 1.5);
    assert_float_equal(remainder(film->hero.angle, 2 * M_PI), atan(0.25), 0.08);
    film_free(film);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_ride_has_its_clips_for_the_hero_and_for_its_ghost),
        cmocka_unit_test(a_rig_without_those_clips_plays_its_nearest),
        cmocka_unit_test(both_paws_are_on_the_rope_and_the_body_hangs_along_it),
        cmocka_unit_test(the_hero_leans_with_a_hill_and_never_snaps),
        cmocka_unit_test(a_planted_foot_stays_on_its_place_on_a_hillside),
        cmocka_unit_test(every_skin_slides_under_a_cell),
        cmocka_unit_test(the_dead_hero_comes_to_rest_on_a_hillside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
