/* Going from run to run. */
#include <stdlib.h>
#include <time.h>

#include "core.h"
#include "scurry/calendar.h"

enum { NEW_SEED_LIMIT = 1000000000 };

uint64_t app_new_seed(void)
{
    return hash_word(SDL_GetPerformanceCounter(), (uint64_t)time(NULL)) % NEW_SEED_LIMIT;
}

static ScreenId begin(App *app, RunSpec spec, Replay *ghost, bool ghost_rules)
{
    const AppOptions *options = &app->core->options;
    run_begin(app,
              options->autopilot ? PILOT_AUTOPILOT
              : options->script  ? PILOT_SCRIPT
                                 : PILOT_PLAYER,
              spec, ghost, ghost_rules);
    if (app->screen == SCREEN_RUN)
        app_go(app, SCREEN_RUN); /* a new run is an entry, even from the same screen */
    return SCREEN_RUN;
}

static void close_run(App *app)
{
    viewer_close(app);
    run_close(app);
}

/* The player's best on a course, if it was run on the same content: on any other, the seed deals another course. */
static Replay *own_ghost(App *app, RunSpec spec)
{
    const AppOptions *options = &app->core->options;
    if (spec.mode == MODE_PRACTICE || options->autopilot || options->script)
        return NULL;
    Diag diag = {0};
    char *path = store_course_replay(app->store, run_course(spec, store_settings(app->store)->assist));
    Replay *ghost = path ? replay_read(path, &diag) : NULL;
    free(path);
    app_report(app, &diag);
    if (ghost && content_fingerprint(ghost->content) == app->core->fingerprint)
        return ghost;
    replay_free(ghost);
    return NULL;
}

ScreenId app_play(App *app, RunSpec spec)
{
    if (spec.mode != MODE_PRACTICE && !reload_all_chunks(app))
        return app->screen;
    const char *refusal = sim_refusal(app->content, spec);
    if (refusal) {
        app_notice(app, NOTICE_WARNING, "That cannot be played: %s", refusal);
        return app->screen;
    }
    close_run(app);
    return begin(app, spec, own_ghost(app, spec), false);
}

ScreenId app_play_new(App *app, Mode mode)
{
    return app_play(
        app, (RunSpec){.mode = (int)mode, .seed = mode == MODE_DAILY ? calendar_day(time(NULL)) : app_new_seed()});
}

ScreenId flow_race(App *app, Replay *replay)
{
    close_run(app);
    return begin(app, replay->spec, replay, true);
}

ScreenId app_race(App *app, const char *replay_path)
{
    Diag diag = {0};
    Replay *replay = replay_read(replay_path, &diag);
    app_report(app, &diag);
    return replay ? flow_race(app, replay) : app->screen;
}

ScreenId app_retry(App *app)
{
    Run *run = &app->run;
    Replay *rival = run->ghost;
    if (!rival || run->content != rival->content)
        return app_play(app, run->state.spec);
    run->ghost = NULL;
    return flow_race(app, rival);
}

int app_next_level(const App *app)
{
    RunSpec spec = app->run.state.spec;
    for (int i = 0; spec.mode == MODE_JOURNEY && i < app->content->level_count; i++)
        if (app->content->levels[i].number > spec.level)
            return app->content->levels[i].number;
    return 0;
}

ScreenId app_play_on(App *app)
{
    RunSpec spec = app->run.state.spec;
    if (spec.mode == MODE_ENDLESS)
        return app_play_new(app, MODE_ENDLESS);
    spec.level = app->run.state.finished ? app_next_level(app) : 0;
    return spec.level ? app_play(app, spec) : app_retry(app);
}

ScreenId app_leave(App *app)
{
    AppOptions *options = &app->core->options;
    if (!reload_all_chunks(app))
        return app->screen;
    options->autopilot = false;
    options->script = NULL;
    close_run(app);
    /* A fixed number of frames is asked for to get the same picture every time. */
    run_begin(app, PILOT_DEMO, (RunSpec){.seed = options->frames ? 1 : app_new_seed()}, NULL, false);
    return SCREEN_TITLE;
}

ScreenId flow_restart(App *app)
{
    const Run *run = &app->run;
    RunSpec spec = run->state.spec;
    if (run->pilot == PILOT_DEMO) {
        app_leave(app);
        return app->screen;
    }
    bool practice = spec.mode == MODE_PRACTICE;
    if (!run->retired || (sim_over(&run->state) && !practice))
        return app->screen;
    /* Going to the editor paused it, and the author wants to see the change. */
    ScreenId next = app_play(app, spec);
    return practice ? next : app->screen;
}
