#include "take.h"
#include "view/scene/camera.h"

#define FLAT "[map]\n################################\n"
#define CLEARING                                                                                                       \
    "[chunk]\nkind = clearing\n[map]\n"                                                                                \
    "............................................................................w...\n"                               \
    "################################################################################\n"

#define MOUNTAIN                                                                                                       \
    "[map]\n"                                                                                                          \
    "................/######\\............................................................\n"                          \
    ".............../########\\...........................................................\n"                          \
    "............../##########\\..........................................................\n"                          \
    "............./############\\.........................................................\n"                          \
    "............/##############\\........................................................\n"                          \
    ".........../################\\.......................................................\n"                          \
    "........../##################\\......................................................\n"                          \
    "........./####################\\.....................................................\n"                          \
    "......../######################\\....................................................\n"                          \
    "......./########################\\...................................................\n"                          \
    "....../##########################\\..................................................\n"                          \
    "...../############################\\.................................................\n"                          \
    "####################################################################################\n"
#define KNOLL                                                                                                          \
    "[map]\n"                                                                                                          \
    "...../##\\...............................\n"                                                                      \
    "..../####\\..............................\n"                                                                      \
    "########################################\n"
#define VINE                                                                                                           \
    "[map]\n"                                                                                                          \
    "..................|.........................................\n"                                                   \
    "..................|.........................................\n"                                                   \
    "..................|.........................................\n"                                                   \
    "..................|.........................................\n"                                                   \
    "..................|.........................................\n"                                                   \
    "..................|.........................................\n"                                                   \
    "..................|.........................................\n"                                                   \
    "............................................................\n"                                                   \
    "............................................................\n"                                                   \
    "############################################################\n"

static const Rect wide = {0, 0, 1280, 720};

static double hero_on_screen(const Viewport *view, const SceneFrame *frame)
{
    double x = 0, y = 0;
    camera_hero(frame, &x, &y);
    return viewport_x(view, x);
}

TEST(at_16_by_9_it_shows_480_high_with_the_hero_a_fifth_in)
{
    Take *take = take_new(FLAT, 340, 1);
    SceneFrame frame = take_frame(take, 0);
    Viewport view = camera_follow(&(Camera){0}, wide, &frame);
    Box bounds = viewport_bounds(&view);
    assert_float_equal(bounds.top - bounds.bottom, 480, 0.01);
    assert_float_equal(hero_on_screen(&view, &frame), 1280 / 5.0, 1);
    take_free(take);
}

TEST(any_window_shows_the_hero_and_what_is_ahead_and_below)
{
    static const Rect windows[] = {{0, 0, 1280, 720}, {0, 0, 2560, 1080}, {0, 0, 390, 844},
                                   {0, 0, 1024, 768}, {0, 0, 3000, 200},  {0, 0, 1, 1}};
    static const char *const chunks[] = {BUSY_CHUNK, MOUNTAIN, VINE};
    double highest = 0;
    for (int trial = 0; trial < 12 * COUNT_OF(windows); trial++) {
        Take *take = take_new(chunks[trial / COUNT_OF(windows) % COUNT_OF(chunks)], 340 + 7 * trial, (uint64_t)trial);
        Camera camera = {0};
        take->random = true;
        for (int i = 0; i < 1500; i++) {
            SceneFrame frame = take_frame(take, rng_between(&take->rng, 0.002, 0.05));
            if (i % 50 == 0)
                camera_shake(&camera, 8);
            Viewport view = camera_follow(&camera, windows[trial % COUNT_OF(windows)], &frame);
            Box bounds = viewport_bounds(&view);
            double x = 0, y = 0;
            camera_hero(&frame, &x, &y);
            assert_true(bounds.right - x >= SIGHT_AHEAD_PX - 1e-6);
            assert_true(x - bounds.left >= CELL_PX);
            bool flying = take->state.hero.actor.action == ACTION_SPRINT;
            assert_true(flying ? bounds.bottom < y : bounds.bottom <= fmax(y - SIGHT_BELOW_PX, -2 * CELL_PX) + 1e-6);
            assert_true(bounds.top >= y + take->content->rules.tuning.hero.height_px);
            highest = fmax(highest, y);
        }
        take_free(take);
    }
    assert_true(highest > 480);
}

/* The windows are in CSS pixels. The top of each is the HUD's, so what counts as in view ends under that. */
TEST(upright_it_shows_what_the_proofs_assume_and_the_hero_is_26_high)
{
    static const Rect phones[] = {{0, 0, 360, 740}, {0, 0, 390, 844}};
    static const char *const chunks[] = {BUSY_CHUNK, MOUNTAIN, VINE, KNOLL};
    double highest = 0;
    for (int speed = 260; speed <= 860; speed += 40)
        for (int trial = 0; trial < COUNT_OF(phones) * COUNT_OF(chunks); trial++) {
            Take *take = take_new(chunks[trial / 2], speed, (uint64_t)speed + (uint64_t)trial);
            Rect phone = phones[trial % 2];
            Camera camera = {0};
            take->random = true;
            for (int i = 0; i < 300; i++) {
                SceneFrame frame = take_frame(take, i ? 1.0 / 30 : 0);
                Viewport view = camera_follow(&camera, phone, &frame);
                double x = 0, y = 0, height = take->content->rules.tuning.hero.height_px;
                camera_hero(&frame, &x, &y);
                double ahead = viewport_bounds(&view).right - x;
                assert_true(height * view.scale >= 26);
                assert_true(ahead >= SIGHT_AHEAD_PX - 1e-6 && ahead < SIGHT_AHEAD_PX + 9);
                assert_true(i > 0 || fabs(ahead - SIGHT_AHEAD_PX) < 1);
                assert_true(viewport_bounds(&view).top >= y + SIGHT_ABOVE_PX);
                assert_true(viewport_y(&view, y + height) >= phone.height * UPRIGHT_HUD_SHARE);
                assert_true(viewport_y(&view, y) <= phone.height - 200); /* room for a thumb */
                highest = fmax(highest, y);
            }
            take_free(take);
        }
    assert_true(highest > 480);
}

TEST(steady_running_and_jumping_never_jitter_at_any_frame_rate)
{
    static const double rates[] = {30, 60, 75, 144, 240};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        Take *take = take_new(FLAT, 740, 1);
        Camera camera = {0};
        take_frame(take, 1.0 / TICKS_PER_SECOND);
        SceneFrame frame = take_frame(take, 0);
        Viewport last = camera_follow(&camera, wide, &frame);
        take->command.held = BIT(BUTTON_JUMP);
        for (int count = 0; count < 600; count++) {
            take->state.hero.jump_buffer = 2;
            frame = take_frame(take, 1 / rates[i]);
            Viewport view = camera_follow(&camera, wide, &frame);
            assert_float_equal(view.world_x - last.world_x, 740 / rates[i], 0.02);
            assert_true(view.world_y == last.world_y);
            last = view;
        }
        take_free(take);
    }
}

TEST(a_sprint_shows_its_gems_however_it_is_steered)
{
    for (int steer = -STICK_FULL; steer <= STICK_FULL; steer += STICK_FULL) {
        Take *take = take_new("[map]\n......>.........................\n################################\n", 340, 1);
        Camera camera = {0};
        const Actor *hero = &take->state.hero.actor;
        take->state.hero.actor = (Actor){6.5 * CELL_PX - 20, 40, .life = 1, .facing = 1};
        take->command.steer = (int8_t)steer;
        for (int i = 0; i < 200; i++) {
            SceneFrame frame = take_frame(take, 1.0 / 60);
            Viewport view = camera_follow(&camera, wide, &frame);
            for (int gem = 0; i > 70 && gem < take->state.sprint.gem_count; gem++) {
                double x = 0, y = 0;
                sim_sprint_gem(take->content, &take->state.sprint, gem, &x, &y);
                assert_in_range((int)viewport_y(&view, y), 60, 660);
            }
        }
        assert_int_equal(hero->action, ACTION_SPRINT);
        take_free(take);
    }
}

TEST(a_clearing_has_a_dead_zone_and_no_jolt)
{
    Take *take = take_new(CLEARING, 500, 1);
    Camera camera = {0};
    double last_x = 0, last_step = 0, rest_x = 0;
    for (int i = 0; i < 520; i++) {
        take->command.stick = (int8_t)(i < 220 ? STICK_FULL : i >= 400 && i < 416 ? -STICK_FULL : 0);
        SceneFrame frame = take_frame(take, 1.0 / 60);
        Viewport view = camera_follow(&camera, wide, &frame);
        if (i > 2)
            assert_float_equal(view.world_x - last_x, last_step, 1.5);
        last_step = view.world_x - last_x;
        last_x = view.world_x;
        if (i == 399) {
            assert_float_equal(hero_on_screen(&view, &frame), 640, 100);
            rest_x = take->state.hero.actor.x - view.world_x;
        }
        if (i >= 400)
            assert_float_equal(last_step, 0, 0.01);
    }
    assert_true(take->state.hero.actor.x - last_x < rest_x - 30);
    take_free(take);
}

static double rise_after(const Event *event)
{
    Take *take = take_new(FLAT, 340, 1);
    Camera camera = {0};
    SceneFrame frame = take_frame(take, 0);
    double from = camera_follow(&camera, wide, &frame).world_y;
    take->events = (EventList){{*event}, 1};
    take->previous.hero.actor.y = take->state.hero.actor.y = 300;
    frame.elapsed_s = 0.1;
    double rise = camera_follow(&camera, wide, &frame).world_y - from;
    take_free(take);
    return rise;
}

TEST(it_follows_more_slowly_after_a_spring)
{
    double spring = rise_after(&(Event){EVENT_SPRING});
    assert_true(spring > 0 && spring < 0.6 * rise_after(&(Event){EVENT_BOARD, 1, ITEM_BOARD}));
}

TEST(a_shake_dies_away_and_reduced_motion_has_none)
{
    Take *take = take_new(FLAT, 340, 1);
    for (int calm = 0; calm < 2; calm++) {
        Camera camera = {0};
        SceneFrame frame = take_frame(take, 0);
        frame.reduced_motion = calm;
        double rest = camera_follow(&camera, wide, &frame).world_y, most = 0, last = 0;
        frame.elapsed_s = 1.0 / 60;
        camera_shake(&camera, 10);
        for (int i = 0; i < 30; i++) {
            last = fabs(camera_follow(&camera, wide, &frame).world_y - rest);
            most = fmax(most, last);
        }
        assert_true(calm ? most == 0 : most > 3);
        assert_true(last == 0);
    }
    take_free(take);
}

/* What the camera did over some seconds, in world pixels for each frame of 1/60 s. */
typedef struct Shoot {
    double most_size, last_size, most_growth;
    double jerk_x, jerk_y, hero_jerk_x; /* the greatest change of step */
    unsigned rides;
} Shoot;

static Shoot shoot(const char *chunk, double speed_px_s, Button button, int from_frame, bool calm)
{
    Take *take = take_new(chunk, speed_px_s, 1);
    Camera camera = {0};
    Shoot shot = {0};
    double x[3] = {0}, y[3] = {0}, hero_x[3] = {0}, hero_y = 0;
    for (int i = 0; take->state.hero.actor.x < chunk_width_px(take->content->chunks) - CELL_PX; i++) {
        take->command.held = i >= from_frame ? BIT(button) : 0;
        take->state.hero.jump_buffer += button == BUTTON_JUMP && i == from_frame ? 2 : 0;
        SceneFrame frame = take_frame(take, 1.0 / 60);
        frame.reduced_motion = calm;
        Viewport view = camera_follow(&camera, wide, &frame), far = camera_far_view(&camera, view);
        double size = camera_scale(wide) / view.scale;
        assert_true(i < 2000 && far.scale == camera_scale(wide));
        assert_float_equal(viewport_y(&far, 0), viewport_y(&view, 0), 0.001);
        camera_hero(&frame, &hero_x[i % 3], &hero_y);
        x[i % 3] = far.world_x;
        y[i % 3] = far.world_y;
        if (i > 3) {
            shot.jerk_x = fmax(shot.jerk_x, fabs(x[i % 3] - 2 * x[(i + 2) % 3] + x[(i + 1) % 3]));
            shot.jerk_y = fmax(shot.jerk_y, fabs(y[i % 3] - 2 * y[(i + 2) % 3] + y[(i + 1) % 3]));
            shot.hero_jerk_x =
                fmax(shot.hero_jerk_x, fabs(hero_x[i % 3] - 2 * hero_x[(i + 2) % 3] + hero_x[(i + 1) % 3]));
            shot.most_growth = fmax(shot.most_growth, fabs(size - shot.last_size));
        }
        shot.most_size = fmax(shot.most_size, size);
        shot.last_size = size;
        shot.rides |= BIT(take->state.hero.ride);
    }
    take_free(take);
    return shot;
}

TEST(it_pulls_back_with_speed_and_height_but_not_with_reduced_motion)
{
    assert_true(shoot(FLAT, 340, BUTTON_JUMP, 20, false).most_size == 1);
    assert_true(shoot(FLAT, 740, BUTTON_JUMP, 9999, false).most_size > 1.05);
    Shoot high = shoot(MOUNTAIN, 340, BUTTON_CROUCH, 9999, false),
          sliding = shoot(KNOLL, 340, BUTTON_CROUCH, 40, false);
    assert_true(high.most_size > 1.1 && high.last_size < high.most_size - 0.1);
    assert_true(shoot(KNOLL, 340, BUTTON_CROUCH, 9999, false).most_size == 1);
    assert_true(sliding.rides & BIT(RIDE_SLIDE) && sliding.most_size > 1.05 && sliding.most_growth < 0.006);
    assert_true(shoot(MOUNTAIN, 740, BUTTON_CROUCH, 0, true).most_size == 1);
}

/* At a join of 45 degrees the hero's own step changes by 5.7 px at the least. */
TEST(hills_and_vines_do_not_jerk_it)
{
    for (int speed = 340; speed <= 740; speed += 80) {
        for (int from = 0; from <= 9999; from += 9999) {
            Shoot hill = shoot(MOUNTAIN, speed, BUTTON_CROUCH, from, false);
            assert_true(hill.jerk_x < 0.5 && hill.jerk_y < 1.3);
        }
        Shoot vine = shoot(VINE, speed, BUTTON_JUMP, 592 * 60 / speed - 16, false);
        assert_true(vine.rides & BIT(RIDE_SWING) && vine.jerk_x < vine.hero_jerk_x / 5);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_16_by_9_it_shows_480_high_with_the_hero_a_fifth_in),
        cmocka_unit_test(any_window_shows_the_hero_and_what_is_ahead_and_below),
        cmocka_unit_test(upright_it_shows_what_the_proofs_assume_and_the_hero_is_26_high),
        cmocka_unit_test(steady_running_and_jumping_never_jitter_at_any_frame_rate),
        cmocka_unit_test(a_sprint_shows_its_gems_however_it_is_steered),
        cmocka_unit_test(a_clearing_has_a_dead_zone_and_no_jolt),
        cmocka_unit_test(it_follows_more_slowly_after_a_spring),
        cmocka_unit_test(a_shake_dies_away_and_reduced_motion_has_none),
        cmocka_unit_test(it_pulls_back_with_speed_and_height_but_not_with_reduced_motion),
        cmocka_unit_test(hills_and_vines_do_not_jerk_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
