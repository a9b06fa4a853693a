/* One frame: events, the page's answer to them, as many fixed ticks as the clock has earned, and the picture. */
#include <math.h>
#include <stdlib.h>

#include "app_state.h"

#define STALL_S 0.25 /* a frame that took longer than this counts as an ordinary one */
#define ORDINARY_S (1. / 60)
#define CATCH_UP_S 0.1          /* no frame plays more than this */
#define THINKING_S 0.006        /* how far into a frame the search for a prompt may go on, */
#define URGENT_THINKING_S 0.018 /* and for one that is due, which is worth missing a refresh for */

/* Slowing the clock spaces the ticks out and changes nothing in them. */
static double clock_factor(const App *app)
{
    double factor = pages_clock(&app->pages, app_context(app));
    return pages_top(&app->pages)->plays ? factor * practice_clock(&app->practice) : factor;
}

bool app_resting(const App *app)
{
    if (app->options.frames)
        return false;
    return app->window.hidden ||
           (clock_factor(app) == 0 && app->clock.time_s > app->clock.awake_s && !app->notices.count);
}

static double frame_taken_s(const App *app)
{
    return clock_now_s() - app->clock.begun_s;
}

static bool has_time_to_think(void *app, bool urgent)
{
    return frame_taken_s(app) < (urgent ? URGENT_THINKING_S : THINKING_S);
}

static void tick(App *app)
{
    Run *run = &app->run;
    Command command = {0};
    if (run->pilot == PILOT_PLAYER && !sim_over(&run->state)) {
        app_describe_input(app);
        command = input_tick(app->resources.input);
    }
    if (!run_tick(run, command) || !run->recorder)
        return;
    if (app->options.trace)
        app->options.trace(run->content, &run->state, run->command);
    if (sim_over(&run->state) && !app->clock.real) /* in real time it is a chore */
        flow_close_run(app);
}

/* The run is stepped to just past the clock and drawn from just behind, so a press shows in the frame that takes it. */
static void advance(App *app)
{
    app->clock.game_s = app->clock.elapsed_s * clock_factor(app);
    if (app->practice.steps) {
        app->clock.game_s = (double)app->practice.steps / TICKS_PER_SECOND;
        app->run.owed_ticks = app->practice.steps = 0;
    }
    if (app->clock.real && app->run.coach.adviser)
        adviser_keep_to(app->run.coach.adviser, (Leisure){has_time_to_think, app});
    for (int left = run_begin_frame(&app->run, app->clock.game_s); left > 0 && !app->run.frame_full; left--)
        tick(app);
    if (app->options.trace)
        fflush(stdout);
    app_grant(app, pages_update(&app->pages, app_context(app)));
    flow_follow_run(app);
}

/* On a slow machine a page slides in later, and not with a jolt. */
static bool awaits_letters(const App *app)
{
    double left_s = pages_top(&app->pages)->delay_s - app->pages.open[app->pages.count - 1].top_s;
    return app->clock.real && left_s > 0 && left_s <= app->clock.elapsed_s && ui_is_behind(app->resources.assets.ui);
}

static void pass_time(App *app, double elapsed_s)
{
    Clock *clock = &app->clock;
    clock->time_s += elapsed_s;
    clock->elapsed_s = elapsed_s > STALL_S ? ORDINARY_S : fmin(elapsed_s, CATCH_UP_S);
    pages_pass_time(&app->pages, awaits_letters(app) ? 0 : clock->elapsed_s);
    pages_listen(&app->pages, input_quiet_s(app->resources.input, clock->time_s * 1000));
    if (sim_over(&app->run.state))
        app->run.over_s += clock->elapsed_s;
    if (!app->window.hidden && notices_update(&app->notices, clock->elapsed_s))
        app_wake(app);
}

/* All that can wait until a first frame is on show. */
static void finish_opening(App *app)
{
    if (!resources_finish_opening(&app->resources, &app->fatal)) {
        app->quit = true;
        return;
    }
    app_report(app, &app->fatal); /* mere warnings */
    soundtrack_open(app);
    omissions_of_assets(app);
    if (!app->window.sdl)
        return;
    Diag diag = {0};
    char *icon = res_asset(&app->options.res, "art/icon.png");
    canvas_set_icon(app->window.canvas, icon, &diag);
    free(icon);
    devices_open_pads(app, &diag);
    app_report(app, &diag);
}

bool app_frame(App *app, double elapsed_s)
{
    app->clock.begun_s = clock_now_s();
    pass_time(app, fmax(elapsed_s, 0));
    flow_show_result(app); /* before a press can pause a run that the last frame saved */
    flow_follow_files(app);
    devices_poll(app);
    if (presses_gather(&app->presses, app->resources.input, ui_scale(app->resources.assets.ui),
                       pages_are_deaf(&app->pages) || run_is_closing(&app->run)))
        app_wake(app);
    app_grant(app, pages_handle(&app->pages, app_context(app), &app->presses));
    links_follow(app);
    editing_keep(app);
    soundtrack_update(app, clock_factor(app) == 0);
    if (app->quit)
        return false;
    if (app_resting(app)) {
        chores_do(app, frame_taken_s(app));
        return true;
    }

    advance(app);
    picture_update(app);
    picture_draw(app);
    soundtrack_follow_run(app);
    double taken_s = frame_taken_s(app); /* presenting may wait for the display */
    canvas_present(app->window.canvas);
    if (!app->clock.frame_count++)
        finish_opening(app);
    else
        chores_do(app, taken_s);
    omissions_of_folder(app);
    return true;
}
