/* Going from run to run. */
#include <stdlib.h>
#include <time.h>

#include "app_state.h"

enum { NEW_SEED_LIMIT = 1000000000 };

uint64_t app_new_seed(void)
{
    return hash_word(SDL_GetPerformanceCounter(), (uint64_t)time(NULL)) % NEW_SEED_LIMIT;
}

/* The file holds the latest run, except that one which was left does not replace one that came to its end. */
static void write_recording(App *app)
{
    bool whole = sim_over(&app->run.state);
    if (!app->options.record || (app->recorded_whole && !whole))
        return;
    diag_free(&app->failures);
    app->recorded_whole = whole;
    if (!file_write(app->options.record, app->run.replay.data, app->run.replay.size, &app->failures))
        app_notice(app, NOTICE_WARNING, "The replay could not be saved as %s", app->options.record);
}

void flow_close_run(App *app)
{
    Diag diag = {0};
    if (run_close(&app->run, app->store, &diag))
        write_recording(app);
    app_report(app, &diag);
}

static void bring_back_run(App *app)
{
    run_free(&app->run);
    app->run = app->set_aside;
    app->run.events.count = 0;
    memset(&app->set_aside, 0, sizeof app->set_aside);
    scene_reset(app->resources.assets.scene);
}

void flow_end(App *app)
{
    if (app->run.watched)
        bring_back_run(app);
    flow_close_run(app);
}

static const char *why_unranked(const App *app, const Content *content)
{
    const Resources *resources = &app->resources;
    if (app->options.tuning)
        return "Custom tuning";
    if (content == resources->content)
        return resources->fingerprint == resources->opening_fingerprint ? NULL : "Edited files";
    return content_fingerprint(content) == resources->opening_fingerprint ? NULL : "Other rules";
}

/* The run in hand must have been ended. */
static void begin(App *app, RunSetup setup)
{
    if (setup.pilot != PILOT_DEMO)
        setup.pilot = app->options.autopilot ? PILOT_AUTOPILOT : app->options.script ? PILOT_SCRIPT : PILOT_PLAYER;
    setup.script = app->options.script;
    setup.unranked = why_unranked(app, setup.content);
    run_begin(&app->run, setup, &app->resources.assets.missions, app->store);
    if (setup.pilot != PILOT_DEMO)
        input_begin_run(app->resources.input);
    if (setup.spec.mode != MODE_PRACTICE)
        app->practice = (Practice){0};
    scene_reset(app->resources.assets.scene);
}

/* The player's best on a course, if it was run on the same content: on any other, the seed deals another course. */
static Replay *own_ghost(App *app, RunSpec spec)
{
    if (spec.mode == MODE_PRACTICE || app->options.autopilot || app->options.script)
        return NULL;
    Diag diag = {0};
    char *path = store_course_replay(app->store, run_course(spec, store_settings(app->store)->assist));
    Replay *ghost = path ? replay_read(path, &diag) : NULL;
    free(path);
    app_report(app, &diag);
    if (ghost && content_fingerprint(ghost->content) == app->resources.fingerprint)
        return ghost;
    replay_free(ghost);
    return NULL;
}

/* A state means nothing under other content, so a run keeps the content that it began with. */
static bool reload(App *app)
{
    Diag diag = {0};
    Reload done = resources_reload(&app->resources, &app->options, app->window.canvas, &diag);
    app_wake(app);
    if (!done.replaced) {
        diag_print(&diag, stderr);
        diag_free(&diag);
        return false;
    }
    Run *user = app->run.watched ? &app->set_aside : &app->run;
    if (user->content == done.replaced)
        user->retired = done.replaced;
    else
        content_free(done.replaced);
    if (done.assets_too) {
        app_measure(app);
        app_prepare_page(app);
        audio_reload(app->audio, &diag);
    }
    app_report(app, &diag);
    return true;
}

/* Practice loads its one chunk alone. */
static bool load_all_chunks(App *app)
{
    const char *chunk = app->options.chunk;
    if (!chunk)
        return true;
    app->options.chunk = NULL;
    if (!reload(app)) {
        app->options.chunk = chunk;
        return false;
    }
    app->resources.opening_fingerprint = app->resources.fingerprint;
    file_changes_start(&app->resources.changes, &app->options);
    return true;
}

static bool begin_playing(App *app, RunSpec spec)
{
    if (spec.mode != MODE_PRACTICE && !load_all_chunks(app))
        return false;
    const char *refusal = sim_refusal(app->resources.content, spec);
    if (refusal) {
        app_notice(app, NOTICE_WARNING, "That cannot be played: %s", refusal);
        return false;
    }
    flow_end(app);
    begin(app, (RunSetup){.spec = spec, app->resources.content, .ghost = own_ghost(app, spec)});
    return true;
}

void flow_play(App *app, RunSpec spec)
{
    if (begin_playing(app, spec))
        app_start_at(app, &run_page);
}

void flow_race(App *app, Replay *replay)
{
    flow_end(app);
    begin(app, (RunSetup){.spec = replay->spec, replay->content, .ghost = replay});
    app_start_at(app, &run_page);
}

void flow_retry(App *app)
{
    Replay *rival = app->run.ghost;
    if (rival && app->run.content == rival->content) {
        app->run.ghost = NULL;
        flow_race(app, rival);
    } else {
        flow_play(app, app->run.state.spec);
    }
}

void flow_new_demo(App *app)
{
    flow_end(app);
    /* A fixed number of frames is asked for to get the same picture every time. */
    begin(app, (RunSetup){PILOT_DEMO, {.seed = app->options.frames ? 1 : app_new_seed()}, app->resources.content});
}

void flow_leave(App *app)
{
    if (!load_all_chunks(app))
        return;
    app->options.autopilot = false;
    app->options.script = NULL;
    flow_new_demo(app);
    app_start_at(app, &title_page);
}

void flow_watch(App *app, Replay *replay)
{
    app->set_aside = app->run;
    memset(&app->run, 0, sizeof app->run);
    run_watch(&app->run, replay);
    scene_reset(app->resources.assets.scene);
    app_open_page(app, &viewer_page, NULL);
}

void flow_stop_watching(App *app)
{
    app->quit = !app->set_aside.content; /* the game was opened to watch this */
    if (app->quit)
        return;
    bring_back_run(app);
    app_close_page(app);
}

void flow_follow_files(App *app)
{
    uint64_t before = app->resources.fingerprint;
    if (!file_changes_found(&app->resources.changes, &app->options, app->clock.time_s) || !reload(app))
        return;
    app_notice(app, NOTICE_INFO, "Reloaded");
    const Run *run = &app->run;
    if (app->resources.fingerprint == before || !run->retired)
        return;
    if (run->pilot == PILOT_DEMO)
        flow_new_demo(app);
    else if (run->state.spec.mode == MODE_PRACTICE || pages_top(&app->pages)->plays)
        flow_play(app, run->state.spec); /* out of the pause too: the author went to save, and wants to see it */
    else if (!sim_over(&run->state))
        begin_playing(app, run->state.spec);
}
