/* What the HUD leaves in view. */
#include <math.h>

#include "driver.h"
#include "hud/hud_parts.h"

#define DEN                                                                                                            \
    "[chunk]\nkind = clearing\nboss = "                                                                                \
    "owl\n[map]\n................................\n################################\n"

static Pixels drawn(App *app, bool with_hud)
{
    app_measure(app);
    if (with_hud)
        picture_draw(app);
    else
        picture_draw_scene(app, app->window.area);
    return canvas_read(app->window.canvas);
}

/* Whether the HUD changes a pixel of that part of the world. */
static bool covers(App *app, Box box)
{
    Pixels bare = drawn(app, false), whole = drawn(app, true);
    int left = (int)fmax(viewport_x(&app->view, box.left), 0);
    int right = (int)fmin(viewport_x(&app->view, box.right), bare.width);
    bool covered = false;
    for (int y = (int)fmax(viewport_y(&app->view, box.top), 0); y < viewport_y(&app->view, box.bottom); y++)
        covered |= memcmp(pixel_at(&bare, left, y), pixel_at(&whole, left, y), 4 * (size_t)(right - left)) != 0;
    pixels_free(&bare);
    pixels_free(&whole);
    return covered;
}

APP_TEST(upright_it_covers_neither_the_hero_nor_what_is_coming)
{
    static const char tip[] = "Words of advice that are far too long for one line of a narrow window";
    for (int trial = 0; trial < 4; trial++) {
        driver->options.width = trial % 2 ? 390 : 360;
        driver->options.height = trial % 2 ? 844 : 740;
        App *app = trial / 2 ? driver_practise(driver, DEN) : driver_endless(driver, FLAT_CHUNK);
        input_assume_device(app->resources.input, DEVICE_TOUCH);
        play_for(app, 0.6);
        Hud *hud = hud_of(app);
        hud->banner = (Banner){"Stand and fight!", ICON_PAW, UI_GOLD, 1, 1};
        hud->prompt_opacity = 1;
        for (int lesson = 0; lesson < LESSON_COUNT; lesson++) {
            hud->prompt = (Prompt){
                .lesson = lesson, .goal = lesson == LESSON_TIP ? tip : NULL, .end_tick = lesson < BUTTON_COUNT};
            Box hero = sim_hero_box(app->run.content, &app->run.state.hero);
            assert_false(covers(app, hero));
            assert_false(covers(app, (Box){hero.right + CELL_PX, -2 * CELL_PX, INFINITY, SIGHT_ABOVE_PX}));
        }
        assert_true(covers(app, (Box){-INFINITY, SIGHT_ABOVE_PX, INFINITY, INFINITY}));
    }
}

APP_TEST(it_thins_out_over_the_hero_and_a_boss)
{
    App *app = driver_practise(driver, DEN);
    const Enemy *boss = NULL;
    for (int i = 0; i < 100 && !(boss && boss->awake); i++) {
        play_for(app, 0.1);
        boss = sim_boss(app->run.content, &app->run.state);
    }
    Context context = app_context(app);
    Box boxes[] = {sim_hero_box(app->run.content, &app->run.state.hero), sim_enemy_box(app->run.content, boss)};
    for (int i = 0; i < COUNT_OF(boxes); i++)
        assert_true(hud_opacity_at(&context, hud_units_of(&context, boxes[i])) < 0.35);
    assert_true(hud_opacity_at(&context, (Rect){0, UI_HEIGHT - 10, UI_WIDTH, 10}) == 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_CASE(upright_it_covers_neither_the_hero_nor_what_is_coming),
        APP_CASE(it_thins_out_over_the_hero_and_a_boss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
