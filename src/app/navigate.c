/* Going from page to page, and what a page and the input layer are told. */
#include <math.h>

#include "app_state.h"
#include "scurry/hud.h"

#define AWAKE_S 1.0 /* long enough for any page's transition */

bool editing_is_open(const App *app)
{
    for (int i = 0; i < app->pages.count; i++)
        if (app->pages.open[i].page == &workshop_page)
            return true;
    return false;
}

Context app_context(const App *app)
{
    const Resources *resources = &app->resources;
    return (Context){.ui = resources->assets.ui,
                     .canvas = app->window.canvas,
                     .scene = resources->assets.scene,
                     .clipboard = app->clipboard,
                     .wardrobe = scene_wardrobe(resources->assets.scene),
                     .safe = app->safe,
                     .view = app->view,
                     .content = editing_is_open(app) ? workshop_add_enemies(app->workshop, resources->content)
                                                     : resources->content,
                     .catalogue = resources->assets.catalogue,
                     .missions = &resources->assets.missions,
                     .store = app->store,
                     .workshop = app->workshop,
                     .shelf = &app->venues.shelf,
                     .settings = store_settings(app->store),
                     .input = resources->input,
                     .run = &app->run,
                     .sending = &app->shared.sending,
                     .guest = app->guest,
                     .real_time = app->clock.real,
                     .in_browser = PLATFORM_IS_BROWSER,
                     .fullscreen = platform_is_fullscreen(app->window.sdl),
                     .time_s = app->clock.time_s,
                     .elapsed_s = app->clock.elapsed_s};
}

void app_wake(App *app)
{
    app->clock.awake_s = app->clock.time_s + AWAKE_S;
}

void app_measure(App *app)
{
    window_begin_frame(&app->window);
    app->safe = ui_begin(app->resources.assets.ui, app->window.area, window_safe_area(&app->window));
}

static InputArea area_in_pixels(const App *app, Rect units)
{
    double scale = ui_scale(app->resources.assets.ui);
    return (InputArea){units.x * scale, units.y * scale, units.width * scale, units.height * scale};
}

static InputPlace place_of(const App *app)
{
    const Run *run = &app->run;
    if (!pages_top(&app->pages)->plays)
        return INPUT_MENU;
    if (run->state.hero.actor.action == ACTION_SPRINT)
        return INPUT_SPRINT;
    return sim_in_clearing(run->content, &run->state) ? INPUT_CLEARING : INPUT_TRAIL;
}

void app_describe_input(App *app)
{
    const Run *run = &app->run;
    const Tuning *tuning = &run->content->rules.tuning;
    InputContext context = {
        .place = place_of(app),
        .meter_full = sim_meter_full(run->content, &run->state),
        .arrows = run_arrow_moves(run),
        .airborne = !run->state.hero.actor.grounded,
        .swipe_jump_ticks = tuning->jump.buffer_ticks + 2 + (int)ceil(tuning->jump.apex_s * TICKS_PER_SECOND),
        .swipe_crouch_ticks = tuning->crouch.swipe_ticks,
        .width = app->window.area.width,
        .height = app->window.area.height,
        .px_per_mm = app->window.px_per_mm,
        .meter = area_in_pixels(app, hud_meter_area(app->safe)),
        .pause = area_in_pixels(app, hud_pause_area(app->safe)),
    };
    input_set_context(app->resources.input, context);
}

/* Nothing that was pressed for one page reaches the next. */
static void arrive(App *app)
{
    input_capture(app->resources.input, false);
    presses_clear(&app->presses);
    app->presses.touch.down = false;
    app->devices.repeating = SDL_SCANCODE_UNKNOWN;
    if (app->window.sdl)
        (pages_top(&app->pages)->draws ? SDL_StartTextInput : SDL_StopTextInput)();
    app_describe_input(app);
    app_wake(app);
    platform_show_page(pages_top(&app->pages)->name);
    app_log(app, "screen", pages_top(&app->pages)->name);
}

void app_open_page(App *app, const Page *page, const char *text)
{
    pages_push(&app->pages, app_context(app), page, text);
    arrive(app);
}

void app_close_page(App *app)
{
    pages_pop(&app->pages, app_context(app));
    arrive(app);
}

void app_start_at(App *app, const Page *page)
{
    pages_clear(&app->pages);
    app_open_page(app, page, NULL);
}
