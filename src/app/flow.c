/* Going from run to run. */
#include <assert.h>
#include <stdlib.h>
#include <time.h>

#include "app_state.h"
#include "scurry/calendar.h"
#include "scurry/journey.h"

enum { NEW_SEED_LIMIT = 1000000000 };

#define DEMO_LINGERS_S 1.5
#define TRY_LINGERS_S 0.3 /* in practice: long enough to see what was hit */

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

/* The run in hand must have been ended. `guest` may be NULL. */
static void begin_on(App *app, RunSetup setup, Guest *guest)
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
        packs_visit(app, guest ? guest->name : NULL, guest ? &guest->files : NULL);
        guest_free(app->guest);
    }
    app->guest = guest;
    scene_reset(app->resources.assets.scene);
}

static void begin(App *app, RunSetup setup)
{
    begin_on(app, setup, NULL);
}

static bool move_to(App *app, Venue venue)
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

static bool begin_playing(App *app, RunSpec spec)
{
    if (spec.mode != MODE_PRACTICE && !reload_all_chunks(app))
        return false;
    if (!move_to(app, venue_for(app, &spec)))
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

void flow_play_daily(App *app)
{
    flow_play(app, (RunSpec){.mode = MODE_DAILY, .seed = calendar_day(time(NULL))});
}

/* Stars on a level would open it, and the next. */
static bool is_locked(const App *app, RunSpec spec)
{
    const Content *content = app->resources.content;
    int index = spec.mode == MODE_JOURNEY ? journey_index(content, spec.level) : -1;
    return index >= 0 && !journey_is_open(content, app->store, index);
}

static void race(App *app, Replay *replay, bool challenged, Guest *guest)
{
    const char *unranked = challenged && !guest && is_locked(app, replay->spec) ? "Locked level" : NULL;
    flow_end(app);
    begin_on(app,
             (RunSetup){.spec = replay->spec, replay->content, .ghost = replay, unranked, .challenged = challenged},
             guest);
    app_start_at(app, &run_page);
}

static bool ready_for(App *app, Replay *replay)
{
    if ((replay->spec.mode != MODE_PRACTICE && !reload_all_chunks(app)) ||
        !move_to(app, venue_for_replay(app, replay))) {
        replay_free(replay);
        return false;
    }
    omissions_of_replay(app, replay);
    return true;
}

void flow_race(App *app, Replay *replay)
{
    if (ready_for(app, replay))
        race(app, replay, false, NULL);
}

void flow_challenge(App *app, Replay *replay, Guest *guest)
{
    if (!ready_for(app, replay)) {
        guest_free(guest);
        return;
    }
    race(app, replay, true, guest);
    if (app->run.pilot == PILOT_PLAYER && !app->options.frames) /* or else nobody is there to start it */
        app_open_page(app, &challenge_page, NULL);
}

void flow_play_guest(App *app, Guest *guest, RunSpec spec)
{
    flow_end(app);
    begin_on(app, (RunSetup){.spec = spec, guest->content}, guest);
    app_start_at(app, &run_page);
}

static void play_again(App *app, RunSpec spec)
{
    if (spec.mode == MODE_DAILY && !app->options.seed_named)
        flow_play_daily(app);
    else
        flow_play(app, spec);
}

void flow_retry(App *app)
{
    Replay *rival = app->run.ghost;
    if (rival && app->run.content == rival->content) {
        app->run.ghost = NULL;
        race(app, rival, app->run.challenged, app->guest);
    } else if (app->guest) {
        flow_play_guest(app, app->guest, app->run.state.spec);
    } else {
        play_again(app, app->run.state.spec);
    }
}

void flow_drill(App *app)
{
    const SimState *end = &app->run.state;
    app->drilling = true;
    app->before_drill = end->spec;
    memcpy(app->drill_biome, app->biome, sizeof app->biome);
    const Level *level = content_level(app->resources.content, end->spec.level);
    int number = level && level->own ? level->number : 0;
    flow_play(app, (RunSpec){end->spec.seed, end->stretches[STRETCH_HERE].speed_px_s, MODE_PRACTICE, number,
                             .chunk = run_lost_in(&app->run, app->resources.content), .loop = true});
}

void flow_end_drill(App *app)
{
    play_again(app, app->before_drill);
}

void flow_new_demo(App *app)
{
    flow_end(app);
    /* A fixed number of frames is asked for to get the same picture every time. */
    begin(app, (RunSetup){PILOT_DEMO, {.seed = app->options.frames ? 1 : app_new_seed()}, app->resources.content});
}

static bool leave_to(App *app, Venue venue)
{
    if (!reload_all_chunks(app))
        return false;
    app->options.autopilot = app->options.seed_named = false;
    app->options.script = NULL;
    bool there = move_to(app, venue);
    flow_new_demo(app);
    app_start_at(app, &title_page);
    return there;
}

void flow_leave(App *app)
{
    leave_to(app, (Venue){VENUE_HOME});
}

void flow_open_map(App *app, Venue venue)
{
    if (move_to(app, venue))
        app_open_page(app, &levels_page, NULL);
}

void flow_leave_to_map(App *app)
{
    Venue venue = app->venues.now.kind == VENUE_CAMPAIGN ? app->venues.now : (Venue){VENUE_JOURNEY};
    if (!leave_to(app, venue))
        return;
    if (venue.kind == VENUE_CAMPAIGN)
        app_open_page(app, &packs_page, venue.pack.text);
    app_open_page(app, &levels_page, NULL);
}

void flow_back(App *app)
{
    if (pages_top(&app->pages) == &levels_page && app->run.pilot == PILOT_DEMO && move_to(app, (Venue){VENUE_HOME}) &&
        app->run.retired)
        flow_new_demo(app);
    app_close_page(app);
}

static void try_level(App *app, Content *whole)
{
    const Content *content = content_for_level(whole, whole->levels->number);
    run_try(&app->run, (Content *)content,
            sim_start(content, (RunSpec){1, .mode = MODE_JOURNEY, .level = whole->levels->number}));
    app->run.drill = false;
}

static void try_chunk(App *app, const Tryout *tryout)
{
    Content *content = content_of_chunk(&app->resources.content->rules, tryout->file, tryout->text, DIAG_IGNORED);
    assert(content);
    run_try(&app->run, content, sim_start_within(content, tryout->speed_px_s, tryout->x, tryout->y));
    snprintf(app->drill_biome, sizeof app->drill_biome, "%s", tryout->biome);
}

void flow_try(App *app, const Tryout *tryout)
{
    flow_end(app);
    if (tryout->level)
        try_level(app, tryout->level);
    else
        try_chunk(app, tryout);
    input_begin_run(app->resources.input);
    scene_reset(app->resources.assets.scene);
    app_open_page(app, &tryout_page, NULL);
}

/* The page underneath reads the run before it is gone. */
void flow_end_try(App *app)
{
    app_close_page(app);
    flow_new_demo(app);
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

void flow_follow_run(App *app)
{
    const Run *run = &app->run;
    bool practising = app->options.chunk && run->state.spec.mode == MODE_PRACTICE && !run->watched && !run->ghost &&
                      !run->guest && !run->tryout;
    bool ended = pages_top(&app->pages)->plays && sim_over(&run->state) && !run->tryout;
    if (!practising)
        judge_forget(&app->judge);
    else if (judge_work(&app->judge, app->resources.content, run->state.spec))
        app_wake(app);
    if (run->pilot == PILOT_DEMO && run->over_s > DEMO_LINGERS_S)
        flow_new_demo(app);
    else if (ended && practising && run->pilot == PILOT_PLAYER && !run->state.finished)
        try_again(app);
    else if (ended)
        app_open_page(app, &result_page, NULL);
    else if (pages_top(&app->pages) == &result_page)
        show_end_again(app);
}

void flow_follow_files(App *app)
{
    if (!file_changes_found(&app->resources.changes, &app->options, app->clock.time_s))
        return;
    Reload done = reload_files(app);
    if (done.done)
        app_notice(app, NOTICE_INFO, "Reloaded");
    const Run *run = &app->run;
    if (!done.edited || run->tryout || !(run->retired || content_whole(run->content) == app->resources.opening))
        return;
    if (run->pilot == PILOT_DEMO)
        flow_new_demo(app);
    else if (run->state.spec.mode == MODE_PRACTICE || pages_top(&app->pages)->plays)
        flow_play(app, run->state.spec); /* out of the pause too: the author went to save, and wants to see it */
    else if (!sim_over(&run->state))
        begin_playing(app, run->state.spec);
}
