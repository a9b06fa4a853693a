/* One frame: events, the screen's update, as many fixed ticks as the clock has earned, and the picture. */
#include <math.h>

#include "core.h"

#define STALL_S 0.25 /* a frame that took longer than this counts as an ordinary one */
#define ORDINARY_S (1. / 60)
#define CATCH_UP_S 0.1 /* no frame plays more than this */
#define AWAKE_S 1.0    /* long enough for any page's transition */
#define ASSIST_FACTOR 0.7
#define RESUME_FACTOR 0.25
#define RESUME_S 1.0
#define SLOW_MOTION_FACTOR 0.25
#define DEMO_LINGERS_S 1.5
#define TICK_SLACK 1e-6 /* so that rounding in a sum of frames never earns a tick */

static bool run_waits(const App *app)
{
    if (app->screen == SCREEN_VIEWER)
        return app->viewer.paused;
    if (app->screen == SCREEN_RUN)
        return app->core->practice.frozen;
    return app->run.pilot != PILOT_DEMO && !sim_over(&app->run.state);
}

void app_wake(App *app)
{
    app->core->awake_s = app->time_s + AWAKE_S;
}

bool app_resting(const App *app)
{
    const Core *core = app->core;
    if (core->options.frames)
        return false;
    return core->hidden || (run_waits(app) && app->time_s > core->awake_s && !app->notice_count);
}

/* Slowing the clock spaces the ticks out and changes nothing in them. */
static double clock_factor(const App *app)
{
    if (run_waits(app))
        return 0;
    if (app->screen == SCREEN_VIEWER)
        return app->viewer.speed;
    if (app->screen != SCREEN_RUN)
        return 1;
    double factor = app->core->practice.slow ? SLOW_MOTION_FACTOR : 1;
    if (app->core->resumed) /* so that the player can find the hero again before the next rock comes */
        factor *= fmin(RESUME_FACTOR + (1 - RESUME_FACTOR) * app->screen_s / RESUME_S, 1);
    if (app->run.pilot == PILOT_PLAYER)
        factor *= input_clock_factor(app->input, app->time_s * 1000) * (app->run.assist ? ASSIST_FACTOR : 1);
    return factor;
}

/* The run is stepped to just past the clock and drawn from just behind, so a press shows in the frame that takes it. */
static void advance(App *app)
{
    Core *core = app->core;
    core->game_s = app->elapsed_s * clock_factor(app);
    if (core->practice.steps) {
        core->game_s = (double)core->practice.steps / TICKS_PER_SECOND;
        core->owed_ticks = 0;
        core->practice.steps = 0;
    }
    core->owed_ticks += core->game_s * TICKS_PER_SECOND;
    int ticks = (int)ceil(core->owed_ticks - TICK_SLACK);
    core->owed_ticks -= ticks;
    for (int i = 0; i < ticks; i++) {
        app->run.previous = app->run.state;
        if (app->run.pilot == PILOT_REPLAY)
            viewer_tick(app);
        else
            run_tick(app);
    }
    if (app->screen == SCREEN_RUN && sim_over(&app->run.state))
        app_go(app, SCREEN_RESULT);
    if (app->run.pilot == PILOT_DEMO && app->run.over_s > DEMO_LINGERS_S)
        app_leave(app);
}

static void draw_scene(App *app, Rect window, bool updating)
{
    const Run *run = &app->run;
    const Settings *settings = store_settings(app->store);
    double blend = fmin(1 + app->core->owed_ticks, 1);
    Hero ghost = {0};
    if (run->ghost)
        ghost = replay_ghost(run->ghost, run->previous.tick + blend * (run->state.tick - run->previous.tick));
    SceneFrame frame = {.content = run->content,
                        .previous = &run->previous,
                        .state = &run->state,
                        .blend = blend,
                        .elapsed_s = app->core->game_s,
                        .events = &run->events,
                        .ghost = run->ghost ? &ghost : NULL,
                        .best_x = (double)run->best_distance_m * CELL_PX,
                        .skin = settings->skin,
                        .ui = app->ui,
                        .reduced_motion = settings->reduced_motion,
                        .high_contrast = settings->high_contrast};
    if (updating)
        app->view = scene_update(app->scene, window, &frame);
    scene_draw(app->scene, window, &frame);
}

void app_draw_scene(App *app, Rect window)
{
    draw_scene(app, window, false);
}

void app_draw(App *app)
{
    Rect window = canvas_begin(app->canvas);
    window_measure(app, window);
    app->safe = ui_begin(app->ui, window, window_safe_area(app));
    draw_scene(app, window, true);
    practice_draw(app);
    screens[app->screen]->draw(app);
    ui_layer(app->ui, 0, 0, 1);
    reload_draw(app);
    notices_draw(app);
}

static void pass_time(App *app, double elapsed_s)
{
    app->time_s += elapsed_s;
    app->elapsed_s = elapsed_s > STALL_S ? ORDINARY_S : fmin(elapsed_s, CATCH_UP_S);
    app->screen_s += app->elapsed_s;
    if (sim_over(&app->run.state))
        app->run.over_s += app->elapsed_s;
    notices_age(app);
}

bool app_frame(App *app, double elapsed_s)
{
    Core *core = app->core;
    pass_time(app, fmax(elapsed_s, 0));
    reload_poll(app);
    devices_poll(app);
    presses_gather(app);
    ScreenId next = screens[app->screen]->update(app);
    if (next != app->screen)
        app_go(app, next);
    sound_update(app, run_waits(app));
    if (core->quit || app_resting(app))
        return !core->quit;

    /* Emptied here, so that a screen's update still sees what the last frame's ticks did. */
    app->run.events.count = 0;
    app->run.missions_done = 0;
    advance(app);
    if (core->options.trace)
        fflush(stdout);
    app_draw(app);
    sound_follow_run(app);
    canvas_present(app->canvas);
    if (!core->frame_count++)
        window_finish_opening(app);
    return true;
}
