/* A pause, a loss of focus, a resize or a rotation, at any tick, leaves a run as it would have been. */
#include "driver.h"

enum { SEEDS = 21, SWIPES = 4, WIDTH = 160, HEIGHT = 90 };

typedef void Interruption(App *app);

/* A frame that takes the events and plays no tick. */
static void instant(App *app)
{
    assert_true(app_frame(app, 0));
}

static void type(App *app, SDL_Scancode code)
{
    key(code, true);
    key(code, false);
    instant(app);
}

static void resume_later(App *app)
{
    assert_page(app, "pause");
    assert_true(app_frame(app, 2));
    type(app, SDL_SCANCODE_UP);
    assert_page(app, "run");
}

static void pause_by_key(App *app)
{
    type(app, SDL_SCANCODE_ESCAPE);
    resume_later(app);
}

static void pause_by_button(App *app)
{
    Rect button = hud_pause_area(app->safe);
    double scale = ui_scale(app->resources.assets.ui);
    finger(app, SDL_FINGERDOWN, rect_mid_x(button) * scale, rect_mid_y(button) * scale);
    instant(app);
    finger(app, SDL_FINGERUP, rect_mid_x(button) * scale, rect_mid_y(button) * scale);
    resume_later(app);
}

static void lose_focus(App *app)
{
    window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    instant(app);
    window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    resume_later(app);
}

static void hide(App *app)
{
    window_event(SDL_WINDOWEVENT_HIDDEN);
    instant(app);
    window_event(SDL_WINDOWEVENT_SHOWN);
    resume_later(app);
}

static void resize(App *app)
{
    Rect window = app->window.area;
    int step = (int)(window.width + window.height) == WIDTH + HEIGHT ? 10 : -10;
    SDL_SetWindowSize(app->window.sdl, (int)window.width + step, (int)window.height + step);
    instant(app);
}

static void rotate(App *app)
{
    SDL_SetWindowSize(app->window.sdl, (int)app->window.area.height, (int)app->window.area.width);
    instant(app);
}

/* As a browser does it. */
static void rotate_and_pause(App *app)
{
    rotate(app);
    lose_focus(app);
}

static Interruption *const interruptions[] = {pause_by_key, pause_by_button, lose_focus,      hide,
                                              resize,       rotate,          rotate_and_pause};

static void swipe(const App *app, int way)
{
    static const int ways[][2] = {{0, -1}, {0, 1}, {0, -1}, {0, 1}, {1, 0}, {-1, 0}, {0, 0}};
    double x = 45 + 30 * ways[way][0], y = 55 + 30 * ways[way][1];
    finger(app, SDL_FINGERDOWN, 45, 55);
    finger(app, SDL_FINGERMOTION, x, y);
    finger(app, SDL_FINGERUP, x, y);
}

/* In one frame, and whatever speed a resumed run has gathered. */
static void play_ticks(App *app, int count)
{
    int tick = app->run.state.tick;
    app->run.owed_ticks = count;
    instant(app);
    assert_int_equal(app->run.state.tick, tick + count);
}

/* The hash, which holds the hero's whole path, after the seed's swipes. An interruption may follow each, at any tick
 * before the next. */
static uint64_t play(App *app, uint64_t seed, bool interrupted)
{
    Rng rng = rng_start(seed, 0);
    flow_retry(app);
    for (int i = 0; i < SWIPES; i++) {
        swipe(app, i < 2 ? i : rng_below(&rng, 7));
        int gap = 60 + rng_below(&rng, 40), before = rng_below(&rng, 4) ? rng_below(&rng, gap >> (seed % 3)) : 0;
        if (before)
            play_ticks(app, before);
        if (interrupted)
            interruptions[(seed / 3 + (uint64_t)i) % COUNT_OF(interruptions)](app);
        play_ticks(app, gap - before);
    }
    return sim_hash(&app->run.state);
}

static App *open_small(Driver *driver)
{
    driver->options.width = WIDTH;
    driver->options.height = HEIGHT;
    App *app = driver_practise(driver, FLAT_CHUNK);
    SDL_SetWindowMinimumSize(app->window.sdl, 1, 1);
    return app;
}

APP_TEST(no_interruption_changes_a_swiped_run)
{
    App *app = open_small(driver);
    uint64_t previous = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        uint64_t calm = play(app, seed, false);
        assert_int_not_equal(calm, previous);
        assert_int_equal(play(app, seed, true), calm);
        previous = calm;
    }
}

static double peak_of_held_jump(App *app, Interruption *interruption)
{
    flow_retry(app);
    key(SDL_SCANCODE_SPACE, true);
    play_ticks(app, 6);
    if (interruption)
        interruption(app);
    play_ticks(app, (int)(app->run.content->rules.tuning.jump.apex_s * TICKS_PER_SECOND) - 6);
    key(SDL_SCANCODE_SPACE, false);
    instant(app);
    return app->run.state.hero.actor.y;
}

static void pause_and_let_go(App *app)
{
    type(app, SDL_SCANCODE_ESCAPE);
    key(SDL_SCANCODE_SPACE, false);
    resume_later(app);
}

static void lose_focus_as_sdl_tells_it(App *app)
{
    key(SDL_SCANCODE_SPACE, false);
    lose_focus(app);
}

APP_TEST(no_interruption_cuts_a_held_jump_short)
{
    App *app = open_small(driver);
    double full = peak_of_held_jump(app, NULL);
    assert_true(full > 100);
    for (int i = 0; i < COUNT_OF(interruptions); i++)
        assert_true(peak_of_held_jump(app, interruptions[i]) == full);
    assert_true(peak_of_held_jump(app, pause_and_let_go) == full);
    assert_true(peak_of_held_jump(app, lose_focus_as_sdl_tells_it) == full);
}

APP_TEST(a_restart_from_the_pause_keeps_nothing_of_the_move)
{
    App *app = open_small(driver);
    swipe(app, 1);
    type(app, SDL_SCANCODE_ESCAPE);
    flow_retry(app);
    play_ticks(app, 1);
    assert_int_equal(app->run.state.hero.actor.action, ACTION_NONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_CASE(no_interruption_changes_a_swiped_run),
        APP_CASE(no_interruption_cuts_a_held_jump_short),
        APP_CASE(a_restart_from_the_pause_keeps_nothing_of_the_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
