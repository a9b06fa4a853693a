/* What is in the window: the scene, and over it the top page and the notices. */
#include <math.h>

#include "app_state.h"

static SceneFrame frame_of_run(const App *app, Hero *ghost)
{
    const Run *run = &app->run;
    const Settings *settings = store_settings(app->store);
    const Catalogue *catalogue = app->resources.assets.catalogue;
    double blend = fmin(1 + run->owed_ticks, 1);
    if (run->ghost)
        *ghost = replay_ghost(run->ghost, run->previous.tick + blend * (run->state.tick - run->previous.tick));
    return (SceneFrame){.content = run->content,
                        .previous = &run->previous,
                        .state = &run->state,
                        .blend = blend,
                        .elapsed_s = app->clock.game_s,
                        .events = &run->events,
                        .ghost = run->ghost ? ghost : NULL,
                        .best_x = (double)run->best_distance_m * CELL_PX,
                        .skin = shop_worn(catalogue, app->store, WARE_SKIN)->id,
                        .scarf = shop_worn(catalogue, app->store, WARE_SCARF)->id,
                        .trail = shop_worn(catalogue, app->store, WARE_TRAIL)->id,
                        .ui = app->resources.assets.ui,
                        .reduced_motion = settings->reduced_motion,
                        .high_contrast = settings->high_contrast};
}

/* The hero's feet go a little under the middle of what the page leaves open. */
static SceneFocus focus_of(const App *app)
{
    const Rerun *rerun = &app->run.rerun;
    Rect stage = rerun->rescue ? pages_menu(&app->pages, app_context(app)).stage : (Rect){0};
    if (stage.width <= 0)
        return (SceneFocus){0};
    double scale = ui_scale(app->resources.assets.ui), pan = rerun->pan;
    return (SceneFocus){pan * pan * (3 - 2 * pan), rerun->focus_x, rerun->focus_y,
                        (stage.x + stage.width * 0.6) * scale, (stage.y + stage.height * 0.72) * scale};
}

static SceneFrame frame_of(const App *app, Rect window, Hero *ghost)
{
    const Rerun *rerun = &app->run.rerun;
    SceneFrame frame = frame_of_run(app, ghost);
    frame.biome = app->run.drill ? app->drill_biome : NULL;
    if (window.width == app->window.area.width && window.height == app->window.area.height)
        frame.focus = focus_of(app);
    if (!rerun->showing)
        return frame;
    frame.previous = &rerun->previous;
    frame.state = &rerun->state;
    frame.blend = fmin(1 + rerun->tick - rerun->state.tick, 1);
    frame.elapsed_s = rerun->game_s;
    frame.events = &rerun->events;
    frame.ghost = rerun_ghost(rerun, ghost) ? ghost : NULL;
    return frame;
}

void picture_update(App *app)
{
    app_measure(app);
    if (pages_hide_run(&app->pages))
        return;
    Hero ghost;
    SceneFrame frame = frame_of(app, app->window.area, &ghost);
    app->view = scene_update(app->resources.assets.scene, app->window.area, &frame);
}

void picture_draw_scene(const App *app, Rect window)
{
    Hero ghost;
    SceneFrame frame = frame_of(app, window, &ghost);
    scene_draw(app->resources.assets.scene, window, &frame);
}

void picture_draw(const App *app)
{
    Context context = app_context(app);
    if (!pages_top(&app->pages)->opaque && pages_hide_run(&app->pages))
        pages_draw_scene(&app->pages, context);
    else if (!pages_top(&app->pages)->opaque)
        picture_draw_scene(app, app->window.area);
    practice_draw(&app->practice, &context, pages_top(&app->pages)->plays);
    pages_draw(&app->pages, context);
    if (pages_top(&app->pages)->plays || pages_top(&app->pages) == &pause_page)
        judge_draw(&app->judge, &context, pages_top(&app->pages)->plays);
    if (app->notices.count || app->resources.mistakes)
        notices_draw(&app->notices, app->resources.mistakes, &context, pages_menu(&app->pages, context).notices);
}
