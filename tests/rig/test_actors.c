/* The hero and the enemies on flat ground. */
#include "film.h"
#include "view/actors/crowd.h"

TEST(every_skin_stands_about_its_box_and_crouches_under_a_cell)
{
    static const char *const skins[] = {"chipmunk", "ember", "frost", "shadow", "golden"};
    long last_red = 0;
    for (int i = 0; i < COUNT_OF(skins); i++) {
        Film *film = film_new(FLAT, 340, "20 +crouch\n");
        film->skin = skins[i];
        film_run(film, 19);
        Seen standing = look_at(film, 0);
        assert_in_range(standing.top_px, 54, 70);
        assert_int_not_equal(standing.red, last_red);
        last_red = standing.red;
        film_run(film, 20);
        for (int frame = 0; frame < 8; frame++) {
            film_run(film, 5);
            assert_in_range(look_at(film, 0).top_px, 22, CELL_PX);
        }
        film_free(film);
    }
}

TEST(a_planted_foot_stays_put_and_footsteps_follow_the_speed)
{
    static const double speeds_px_s[] = {200, 340, 740};
    for (int i = 0; i < COUNT_OF(speeds_px_s); i++) {
        Film *film = film_new(FLAT, speeds_px_s[i], "");
        int foot = rig_find_bone(film->figure.rig, "near_foot"), footsteps = 0, planted = 0;
        double last_x = NAN;
        while (film->state.hero.actor.x < 1500) {
            film_run(film, 1);
            footsteps += film->news.footstep_count;
            const Animator *animator = &film->hero.animator;
            double phase = fmod(animator->time_s / animator->clip->duration_s, 1);
            double x = phase < 0.13 ? film->hero.x + animator->pose.bones[foot].matrix.tx : NAN;
            if (!isnan(x + last_x)) {
                assert_float_equal(x, last_x, 0.9);
                planted++;
            }
            last_x = x;
        }
        assert_true(planted > 10);
        assert_in_range(footsteps, 26, 28);
        film_free(film);
    }
}

TEST(a_strike_lands_on_its_first_active_tick_however_it_is_tuned)
{
    for (int windup = 4; windup <= 40; windup += 18) {
        Film *film = film_new(FLAT, 340, "5 +strike\n");
        Swing *swing = &film->content->rules.moves.links[0];
        swing->windup_ticks = windup;
        Box box;
        while (!sim_hit_box(&film->state.hero.actor, swing, &box) && film->state.tick < 100)
            film_run(film, 1);
        const Animator *animator = &film->hero.animator;
        assert_string_equal(animator->clip->name, "strike1");
        assert_float_equal(animator->time_s, rig_find_event(animator->clip, "attack")->time_s, 1e-6);
        film_free(film);
    }
}

TEST(a_jump_plays_rise_fall_land_and_run)
{
    Film *film = film_new(FLAT, 340, "10 +jump\n");
    Buffer played = {0};
    for (int tick = 0; tick < 130; tick++) {
        const RigClip *before = film->hero.animator.clip;
        film_run(film, 1);
        if (film->hero.animator.clip != before)
            buffer_format(&played, "%s ", film->hero.animator.clip->name);
    }
    assert_string_equal(played.data, "run rise fall land run ");
    buffer_free(&played);
    film_free(film);
}

TEST(the_dead_hero_somersaults_and_comes_to_rest_on_the_ground)
{
    Film *film = film_new("[map]\n......R\n" GROUND, 500, "");
    double highest = 0;
    for (int i = 0; i < 40; i++) {
        film_run(film, 10);
        highest = fmax(highest, film->news.hero_y);
    }
    assert_false(sim_alive(&film->state));
    assert_true(highest > 50);
    assert_float_equal(fabs(film->hero.angle), 2 * M_PI, 0.1);
    assert_float_equal(film->news.hero_y, 0, 1);
    film_free(film);
}

TEST(the_scarf_streams_behind_in_the_colour_of_the_stage)
{
    Film *film = film_new(FLAT, 500, "");
    for (int stage = 0; stage < 3; stage++) {
        film->stage = stage;
        film_run(film, 30);
        assert_true(look_at(film, ware_colour(actors_catalogue(film->actors)->wares[WARE_SCARF], stage)).matching > 25);
        assert_int_equal(
            look_at(film, ware_colour(actors_catalogue(film->actors)->wares[WARE_SCARF], stage + 1)).matching, 0);
        struct ScarfPoint tip = scarf_shape(film->hero.scarf, 0, 0, 1).ends[1][SCARF_LINKS];
        assert_true(tip.x < -18 && tip.x > -32 && fabs(tip.y) < 14);
    }
    film_free(film);
}

TEST(a_safe_hero_pulses_under_three_times_a_second)
{
    Film *film = film_new(CLEARING ".................................................w\n" GROUND, 340, "");
    film_run(film, 150);
    long solid = look_at(film, 0).red;
    film->state.hero.actor.safe_ticks = 1000;
    int pulses = 0;
    bool dim = false;
    for (int frame = 0; frame < 60; frame++) {
        film_run(film, 4);
        bool was_dim = dim;
        dim = look_at(film, 0).red < solid * 3 / 4;
        pulses += dim && !was_dim;
    }
    assert_in_range(pulses, 2, 6);
    film_free(film);
}

TEST(the_hero_is_in_front_of_an_enemy_at_any_height)
{
    for (int hero_is_higher = 0; hero_is_higher < 2; hero_is_higher++) {
        Film *film = film_new(CLEARING "..........H\n" GROUND, 340, "");
        film_run(film, 20);
        Actor *hero = &film->state.hero.actor;
        film->state.stretches[STRETCH_HERE].enemies[0].actor.x = hero->x - 10;
        hero->y = 8 * hero_is_higher;
        film_run(film, 1);
        assert_true(look_at(film, ware_colour(actors_catalogue(film->actors)->wares[WARE_SCARF], 0)).matching > 25);
        film_free(film);
    }
}

TEST(a_crowd_stands_apart_with_those_who_wait_at_the_back)
{
    Film *film = film_new(CLEARING "..........w.w.w\n" GROUND, 340, "");
    const Enemy *beetles = film->state.stretches[STRETCH_HERE].enemies;
    static const double from_hero_px[] = {40, 70, -200};
    EnemyPicture pictures[3], *order[3];
    for (int i = 0; i < 3; i++) {
        pictures[i] = (EnemyPicture){.slot = i, .enemy = beetles[i], .in_clearing = true, .fighting = true};
        pictures[i].x = film->state.hero.actor.x + from_hero_px[i];
        order[i] = &pictures[i];
    }
    pictures[0].enemy.actor.action = ACTION_STRIKE;
    for (int i = 0; i < 60; i++)
        crowd_arrange(order, 3, &(SceneFrame){film->content, .state = &film->state, .elapsed_s = 1.0 / 60});
    assert_true(order[0] == &pictures[1] && order[2] == &pictures[0]);
    assert_true(pictures[1].depth > 0.9 && pictures[0].depth == 0 && pictures[2].depth == 0);
    assert_true(pictures[0].aside_px > 5 && pictures[1].aside_px > pictures[0].aside_px + 5);
    assert_true(pictures[1].aside_px <= 20 && pictures[2].aside_px == 0);
    film_free(film);
}

TEST(an_enemy_tells_of_its_attack_during_the_wind_up_alone)
{
    Film *film = film_new(CLEARING "........w\n" GROUND, 340, "");
    const Actor *enemy = &film->state.stretches[STRETCH_HERE].enemies[0].actor;
    int windup = film->content->rules.enemies[film->state.stretches[STRETCH_HERE].enemies[0].kind].attack.windup_ticks;
    while (enemy->action != ACTION_STRIKE && film->state.tick < 1000)
        film_run(film, 4);
    film_run(film, windup / 2);
    assert_true(look_at(film, 0xFFD83DFF).matching > 30);
    film_run(film, windup / 2 + 2);
    assert_int_equal(look_at(film, 0xFFD83DFF).matching, 0);
    film_free(film);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_skin_stands_about_its_box_and_crouches_under_a_cell),
        cmocka_unit_test(a_planted_foot_stays_put_and_footsteps_follow_the_speed),
        cmocka_unit_test(a_strike_lands_on_its_first_active_tick_however_it_is_tuned),
        cmocka_unit_test(a_jump_plays_rise_fall_land_and_run),
        cmocka_unit_test(the_dead_hero_somersaults_and_comes_to_rest_on_the_ground),
        cmocka_unit_test(the_scarf_streams_behind_in_the_colour_of_the_stage),
        cmocka_unit_test(a_safe_hero_pulses_under_three_times_a_second),
        cmocka_unit_test(the_hero_is_in_front_of_an_enemy_at_any_height),
        cmocka_unit_test(a_crowd_stands_apart_with_those_who_wait_at_the_back),
        cmocka_unit_test(an_enemy_tells_of_its_attack_during_the_wind_up_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
