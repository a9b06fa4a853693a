/* The shipped rigs, driven by the real rules and drawn on a hidden canvas. */
#include <math.h>
#include <stdlib.h>

#include "scurry/script.h"
#include "support.h"
#include "view/actors/hero_picture.h"

enum { SIDE_PX = 300, FEET_X = 150, FEET_Y = 200 };

#define BLANK 0x00FF00FFU
#define GROUND "################################################################\n"
#define FLAT "[map]\n" GROUND
#define CLEARING "[chunk]\nkind = clearing\n[map]\n"

/* One tick to a frame, and one pixel to a world pixel, with the camera on the hero. */
typedef struct Film {
    Canvas *canvas;
    Content *content;
    Sim *sim;
    Script script;
    SimState previous, state;
    EventList events;
    Actors *actors;
    Figure figure;
    HeroPicture hero; /* stepped alongside the one inside `actors`, to be looked into */
    Sight sight;
    Contour contour;
    ActorNews news;
    const char *skin;
    int stage; /* in place of the one that the score gives */
} Film;

static Film *film_new(const char *chunk, double speed_px_s, const char *script)
{
    Diag diag = {0};
    Film *film = mem_alloc(1, sizeof *film);
    film->canvas = canvas_open(SIDE_PX, SIDE_PX, true, &diag);
    film->content = content_with_chunk(chunk, NULL);
    film->sim = sim_new(film->content);
    film->state = sim_start(film->content, (RunSpec){1, speed_px_s, MODE_PRACTICE});
    film->actors = actors_new(film->canvas, shipped_res(), film->content, &diag);
    assert_true(figure_load(&film->figure, NULL, shipped_res(), "hero", &diag));
    assert_true(script_parse("script", script, &film->script, &diag));
    assert_int_equal(diag.count, 0);
    hero_picture_init(&film->hero, &film->figure, false);
    return film;
}

static void film_free(Film *film)
{
    hero_picture_free(&film->hero);
    figure_free(&film->figure);
    actors_free(film->actors);
    script_free(&film->script);
    sim_free(film->sim);
    content_free(film->content);
    canvas_close(film->canvas);
    free(film);
}

static void film_run(Film *film, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        film->previous = film->state;
        film->events.count = 0;
        sim_step(film->sim, &film->state, script_command(&film->script, film->state.tick), &film->events);
        film->state.tally.stage = film->stage;
        double x = film->state.hero.actor.x;
        Viewport view = {canvas_begin(film->canvas), x, 0, FEET_X, FEET_Y, 1};
        SceneFrame frame = {.content = film->content,
                            .previous = &film->previous,
                            .state = &film->state,
                            .blend = 1,
                            .elapsed_s = 1.0 / TICKS_PER_SECOND,
                            .events = &film->events,
                            .skin = film->skin};
        sight_update(&film->sight, film->content, &film->state, x - 400, x + 400);
        contour_trace(&film->contour, &film->sight, (Box){x - 400, -200, x + 400, 400});
        ActorContext context = {&frame, &view, &film->sight, &film->contour};
        canvas_fill(film->canvas, view.window, BLANK);
        canvas_clip(film->canvas, i + 1 < ticks ? &(Rect){0, 0, 1, 1} : NULL); /* only the last frame is looked at */
        film->news = actors_update(film->actors, &context);
        actors_draw(film->actors, &context);
        hero_picture_step(&film->hero, &context);
    }
}

typedef struct Seen {
    int top_px;   /* above the ground */
    int matching; /* pixels of just the colour asked for */
    long red;     /* summed */
} Seen;

static Seen look_at(Film *film, Colour colour)
{
    Pixels pixels = canvas_read(film->canvas);
    Seen seen = {0};
    for (int i = SIDE_PX * SIDE_PX - 1; i >= 0; i--) {
        const uint8_t *rgba = pixels.rgba + 4 * (size_t)i;
        Colour here = (Colour)rgba[0] << 24 | (Colour)rgba[1] << 16 | (Colour)rgba[2] << 8 | 0xFF;
        seen.top_px = rgba[1] < 200 || rgba[0] > 50 ? FEET_Y - i / SIDE_PX : seen.top_px;
        seen.matching += here == colour;
        seen.red += rgba[0];
    }
    pixels_free(&pixels);
    return seen;
}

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
        assert_true(look_at(film, actors_scarf(film->actors, stage)).matching > 25);
        assert_int_equal(look_at(film, actors_scarf(film->actors, stage + 1)).matching, 0);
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

TEST(of_two_overlapping_actors_the_lower_is_in_front)
{
    int scarf_seen[2];
    for (int hero_is_higher = 0; hero_is_higher < 2; hero_is_higher++) {
        Film *film = film_new(CLEARING "..........H\n" GROUND, 340, "");
        film_run(film, 20);
        Actor *hero = &film->state.hero.actor;
        film->state.stretches[STRETCH_HERE].enemies[0].actor.x = hero->x - 10;
        hero->y = 8 * hero_is_higher;
        film_run(film, 1);
        scarf_seen[hero_is_higher] = look_at(film, actors_scarf(film->actors, 0)).matching;
        film_free(film);
    }
    assert_true(scarf_seen[0] > 25);
    assert_true(scarf_seen[1] < scarf_seen[0] / 4);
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
        cmocka_unit_test(of_two_overlapping_actors_the_lower_is_in_front),
        cmocka_unit_test(an_enemy_tells_of_its_attack_during_the_wind_up_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
