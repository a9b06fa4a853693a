/* A run's life: its start, its ticks, and its records, which are saved at the moment that it ends. */
#include <stdlib.h>

#include "core.h"
#include "scurry/file.h"

static const char *why_unranked(const App *app, const Run *run)
{
    const Core *core = app->core;
    const struct {
        bool applies;
        const char *reason;
    } reasons[] = {
        {run->state.spec.mode == MODE_PRACTICE, "Practice"},
        {run->pilot == PILOT_SCRIPT, "Script"},
        {run->pilot != PILOT_PLAYER, "Autopilot"},
        {core->options.tuning != NULL, "Custom tuning"},
        {run->content != app->content && content_fingerprint(run->content) != core->opening_fingerprint, "Other rules"},
        {run->content == app->content && core->fingerprint != core->opening_fingerprint, "Edited files"},
    };
    for (int i = 0; i < COUNT_OF(reasons); i++)
        if (reasons[i].applies)
            return reasons[i].reason;
    return NULL;
}

static void look_up_bests(const App *app, Run *run)
{
    RunSpec spec = run->state.spec;
    const Bests *bests = &store_profile(app->store)->bests[run->assist];
    run->best_score =
        spec.mode == MODE_ENDLESS ? bests->endless_score : store_course_best(app->store, run_course(spec, run->assist));
    run->best_distance_m = spec.mode == MODE_JOURNEY ? 0 : bests->distance_m;
}

void run_begin(App *app, Pilot pilot, RunSpec spec, Replay *ghost, bool ghost_rules)
{
    Run *run = &app->run;
    MissionSlate recap = run->slate;
    run_free(run);
    run->pilot = pilot;
    run->ghost = ghost;
    run->content = ghost_rules ? ghost->content : app->content;
    run->state = run->previous = sim_start(run->content, spec);
    run->assist = pilot == PILOT_PLAYER && store_settings(app->store)->assist;
    run->unranked = why_unranked(app, run);
    run->sim = sim_new(run->content);
    if (pilot == PILOT_AUTOPILOT || pilot == PILOT_DEMO)
        run->autopilot = autopilot_new(run->content, 0);
    if (pilot != PILOT_DEMO)
        run->recorder = recorder_new(run->content, &run->state, run->assist);
    if (!run->unranked) {
        look_up_bests(app, run);
        run->slate = mission_slate(&app->missions, app->store);
        run->recap = recap;
    }
    if (spec.mode != MODE_PRACTICE)
        app->core->practice = (Practice){0};
    app->core->owed_ticks = 0;
    scene_reset(app->scene);
}

static Command next_command(App *app)
{
    const Run *run = &app->run;
    if (run->autopilot)
        return autopilot_command(run->autopilot, &run->state);
    if (run->pilot == PILOT_SCRIPT)
        return script_command(app->core->options.script, run->state.tick);
    devices_describe(app);
    return input_tick(app->input);
}

void run_tick(App *app)
{
    Run *run = &app->run;
    if (sim_over(&run->state))
        return;
    EventList events;
    events.count = 0;
    Command command = next_command(app);
    sim_step(run->sim, &run->state, command, &events);
    for (int i = 0; i < events.count && run->events.count < MAX_EVENTS; i++)
        run->events.items[run->events.count++] = events.items[i];
    if (run->pilot == PILOT_DEMO)
        return;

    recorder_tick(run->recorder, command, &run->state);
    run->missions_done |= mission_watch(&run->slate, &run->state, &events);
    if (app->core->options.trace)
        app->core->options.trace(run->content, &run->state);
    if (sim_over(&run->state))
        run_close(app);
}

/* The file holds the latest run, except that one which was left does not replace one that came to its end. */
static void write_recording(App *app)
{
    Core *core = app->core;
    bool whole = sim_over(&app->run.state);
    if (!core->options.record || (core->recorded_whole && !whole))
        return;
    diag_free(&core->failures);
    core->recorded_whole = whole;
    if (!file_write(core->options.record, app->run.replay.data, app->run.replay.size, &core->failures))
        app_notice(app, NOTICE_WARNING, "The replay could not be saved as %s", core->options.record);
}

void run_close(App *app)
{
    Run *run = &app->run;
    if (run->closed || !run->recorder || !run->state.tick)
        return;
    run->closed = true;
    run->replay = recorder_encode(run->recorder);
    write_recording(app);
    if (run->unranked)
        return;
    Diag diag = {0};
    RunRecord record = run_record(run->content, &run->state, run->assist);
    mission_commit(&run->slate, app->store);
    run->news = store_finish_run(app->store, &record, &run->replay, &diag);
    app_report(app, &diag);
}

void run_free(Run *run)
{
    if (run->autopilot)
        autopilot_free(run->autopilot);
    recorder_free(run->recorder);
    sim_free(run->sim);
    replay_free(run->ghost);
    content_free(run->retired);
    buffer_free(&run->replay);
    memset(run, 0, sizeof *run);
}
