/* Races, guests, and playing a run again. */
#include <string.h>

#include "app_state.h"
#include "scurry/journey.h"

#define GETTING_READY_S 3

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
    flow_begin(app,
               (RunSetup){.spec = replay->spec, replay->content, .ghost = replay, unranked, .challenged = challenged},
               guest);
    app_start_at(app, &run_page);
}

static bool ready_for(App *app, Replay *replay)
{
    if ((replay->spec.mode != MODE_PRACTICE && !reload_all_chunks(app)) ||
        !flow_move_to(app, venue_for_replay(app, replay))) {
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
    /* With --frames nobody is there to start it, and --ghost asks for the race itself. */
    if (app->run.pilot == PILOT_PLAYER && (!app->options.frames || app->options.opened))
        app_open_page(app, &challenge_page, NULL);
    else if (replay->spec.mode == MODE_PRACTICE) /* nor does anybody need the slow start of a lone chunk */
        pages_pass_time(&app->pages, GETTING_READY_S);
}

void flow_play_guest(App *app, Guest *guest, RunSpec spec)
{
    flow_end(app);
    flow_begin(app, (RunSetup){.spec = spec, guest->content}, guest);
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
