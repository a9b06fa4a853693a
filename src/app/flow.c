/* Beginning and ending a run. */
#include <stdlib.h>
#include <time.h>

#include "app_state.h"
#include "scurry/calendar.h"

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

static void announce_skins(App *app)
{
    Context context = app_context(app);
    for (int i = 0; i < app->run.slate.count; i++)
        if (app->run.new_skins & BIT(i))
            app_notice(app, NOTICE_INFO, "New skin: %s! Wear it from the Shop, on the title.",
                       caption_skin(&context, app->run.slate.slots[i].mission.unlocks).text);
}

void flow_close_run(App *app)
{
    Diag diag = {0};
    if (run_close(&app->run, app->store, &diag)) {
        write_recording(app);
        announce_skins(app);
    }
    app_report(app, &diag);
}

static void bring_back_run(App *app)
{
    if (app->run.watched == app->set_aside.ghost) /* it was only lent */
        app->run.watched = NULL;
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

void flow_begin(App *app, RunSetup setup, Guest *guest)
{
    setup.guest = guest;
    if (setup.pilot != PILOT_DEMO)
        setup.pilot = app->options.autopilot ? PILOT_AUTOPILOT : app->options.script ? PILOT_SCRIPT : PILOT_PLAYER;
    setup.script = app->options.script;
    setup.style = setup.pilot == PILOT_DEMO ? (Style){0} : app->options.style;
    if (!setup.unranked)
        setup.unranked = setup.guest ? "Custom course" : app->options.tuning ? "Custom tuning" : NULL;
    setup.standard = app->resources.opening;
    setup.strayed = setup.content == app->resources.content ? "Edited files" : "Other rules";
    app->drilling &= setup.spec.mode == MODE_PRACTICE && !setup.ghost && !guest;
    setup.drill = app->drilling;
    const Missions *missions = app->venues.shelf.missions_wait ? &(Missions){0} : &app->resources.assets.missions;
    run_begin(&app->run, setup, missions, app->store);
    if (setup.pilot != PILOT_DEMO)
        input_begin_run(app->resources.input);
    if (setup.spec.mode != MODE_PRACTICE || setup.challenged || guest)
        app->practice = (Practice){0};
    if (guest != app->guest) {
        venue_visit(app, guest ? guest->name : NULL, guest ? &guest->files : NULL);
        guest_free(app->guest);
    }
    app->guest = guest;
    scene_reset(app->resources.assets.scene);
}

static void begin(App *app, RunSetup setup)
{
    flow_begin(app, setup, NULL);
}

bool flow_move_to(App *app, Venue venue)
{
    if (!venue_differs(app, venue))
        return true;
    flow_end(app);
    return venue_enter(app, venue);
}

/* The player's best on a course, unless the files have changed that course since. */
static Replay *own_ghost(App *app, RunSpec spec)
{
    if (spec.mode == MODE_PRACTICE || app->options.autopilot || app->options.script)
        return NULL;
    Diag diag = {0};
    Course course = run_course(app->resources.content, spec, store_settings(app->store)->assist);
    char *path = store_course_replay(app->store, course);
    Replay *ghost = path ? replay_read(path, &diag) : NULL;
    if (ghost && !replay_fits(ghost, app->resources.content)) {
        uint64_t lost = hash_bytes(0, path, strlen(path));
        if (lost != app->lost_ghost) /* once, and not at each retry */
            diag_warning(&diag, WHOLE_FILE(path), "no ghost, since this course has changed after your best run on it");
        app->lost_ghost = lost;
        replay_free(ghost);
        ghost = NULL;
    }
    free(path);
    app_report(app, &diag);
    return ghost;
}

bool flow_begin_playing(App *app, RunSpec spec)
{
    if (spec.mode != MODE_PRACTICE && !reload_all_chunks(app))
        return false;
    if (!flow_move_to(app, venue_for(app, &spec)))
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
    if (flow_begin_playing(app, spec))
        app_start_at(app, &run_page);
}

void flow_play_daily(App *app)
{
    flow_play(app, (RunSpec){.mode = MODE_DAILY, .seed = calendar_day(time(NULL))});
}

void flow_new_demo(App *app)
{
    flow_end(app);
    /* A fixed number of frames is asked for to get the same picture every time. */
    begin(app, (RunSetup){PILOT_DEMO, {.seed = app->options.frames ? 1 : app_new_seed()}, app->resources.content});
}

void flow_watch(App *app, Replay *replay)
{
    omissions_of_replay(app, replay);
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
