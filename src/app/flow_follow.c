/* What comes next when a run ends, or a file is saved. */
#include "app_state.h"

#define DEMO_LINGERS_S 1.5
#define TRY_LINGERS_S 0.3 /* in practice: long enough to see what was hit */

/* An author who is away in the editor is not left with a hero that dies over and over. */
static void try_again(App *app)
{
    if (app->run.over_s < TRY_LINGERS_S || app->practice.frozen)
        return;
    practice_note_loss(&app->practice, &app->run.state);
    flow_retry(app);
    if (app->window.unfocused && !app->options.frames)
        app_open_page(app, &pause_page, NULL);
}

static void show_end_again(App *app)
{
    Run *run = &app->run;
    rerun_update(&run->rerun, run->sim, &run->lookback, app->clock.elapsed_s,
                 store_settings(app->store)->reduced_motion);
    if (run->rerun.cut)
        scene_reset(app->resources.assets.scene);
}

static bool is_practising(const App *app)
{
    const Run *run = &app->run;
    return app->options.chunk && run->state.spec.mode == MODE_PRACTICE && !run->watched && !run->ghost && !run->guest &&
           !run->tryout;
}

static bool has_ended(const App *app)
{
    const Run *run = &app->run;
    return pages_top(&app->pages)->plays && sim_over(&run->state) && !run->tryout && !run_is_closing(run);
}

static bool tries_again(const App *app)
{
    return is_practising(app) && app->run.pilot == PILOT_PLAYER && !app->run.state.finished;
}

void flow_show_result(App *app)
{
    if (has_ended(app) && !tries_again(app))
        app_open_page(app, &result_page, NULL);
}

void flow_follow_run(App *app)
{
    const Run *run = &app->run;
    if (!is_practising(app))
        judge_forget(&app->judge);
    else if (judge_work(&app->judge, app->resources.content, run->state.spec, app->clock.real))
        app_wake(app);

    if (run->pilot == PILOT_DEMO && run->over_s > DEMO_LINGERS_S)
        flow_new_demo(app);
    else if (has_ended(app) && tries_again(app))
        try_again(app);
    else if (pages_top(&app->pages) == &result_page)
        show_end_again(app);
    else
        flow_show_result(app);
}

void flow_follow_files(App *app)
{
    if (!file_changes_found(&app->resources.changes, &app->options, app->clock.time_s, !app->window.unfocused))
        return;
    Reload done = reload_files(app);
    if (done.done && !editing_is_open(app)) /* which saves each stroke */
        app_notice(app, NOTICE_INFO, "Reloaded");
    const Run *run = &app->run;
    if (!done.edited || run->tryout || !(run->retired || content_whole(run->content) == app->resources.opening))
        return;
    if (run->pilot == PILOT_DEMO)
        flow_new_demo(app);
    else if (run->state.spec.mode == MODE_PRACTICE || pages_top(&app->pages)->plays)
        flow_play(app, run->state.spec); /* out of the pause too: the author went to save, and wants to see it */
    else if (!sim_over(&run->state))
        flow_begin_playing(app, run->state.spec);
}
