/* What is in the window: the scene, and over it the top page and the notices. */
#include <math.h>

#include "app_state.h"

static SceneFrame frame_of(const App *app, Hero *ghost)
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

void picture_update(App *app)
{
    app_measure(app);
    Hero ghost;
    SceneFrame frame = frame_of(app, &ghost);
    app->view = scene_update(app->resources.assets.scene, app->window.area, &frame);
}

void picture_draw_scene(const App *app, Rect window)
{
    Hero ghost;
    SceneFrame frame = frame_of(app, &ghost);
    scene_draw(app->resources.assets.scene, window, &frame);
}

void picture_draw(const App *app)
{
    Context context = app_context(app);
    picture_draw_scene(app, app->window.area);
    practice_draw(&app->practice, &context, pages_top(&app->pages)->plays);
    pages_draw(&app->pages, context);
    if (pages_top(&app->pages)->plays || pages_top(&app->pages) == &pause_page)
        judge_draw(&app->judge, &context, pages_top(&app->pages)->plays);
    if (app->notices.count || app->resources.mistakes)
        notices_draw(&app->notices, app->resources.mistakes, &context, pages_menu(&app->pages, context).notices);
}
