/* What the game sounds like from frame to frame. Pages make their own clicks and fanfares. */
#include <stdlib.h>

#include "app_state.h"

/* A browser fetches the sounds after the game has started, and all the effects arrive together. */
static bool sounds_have_come(const App *app)
{
    if (!PLATFORM_IS_BROWSER)
        return true;
    char *folder = path_join(app->options.res.folder, "sound");
    bool there = file_is_folder(folder);
    free(folder);
    return there;
}

/* A browser takes long over opening its device, so that is not left until the sounds come, in the middle of play. */
void soundtrack_open(App *app)
{
    const AppOptions *options = &app->options;
    /* A fixed number of frames is not played in real time, so it takes a device only if one was asked for by name. */
    if (options->frames && !SDL_getenv("SDL_AUDIODRIVER"))
        return;
    Diag diag = {0};
    Audio *audio = audio_open(&options->res, &diag);
    audio_log_to(audio, options->verbose ? stderr : NULL);
    if (!audio)
        diag_print(&diag, stderr); /* having no device is no reason to cover the picture */
    else if (!sounds_have_come(app))
        app->audio_waiting = audio;
    else
        app->audio = audio;
    if (app->audio)
        app_report(app, &diag);
    diag_free(&diag);
}

bool soundtrack_work(App *app)
{
    if (!app->audio_waiting || !sounds_have_come(app))
        return audio_work(app->audio);
    Diag diag = {0};
    app->audio = app->audio_waiting;
    app->audio_waiting = NULL;
    audio_reload(app->audio, &app->options.res, &diag);
    app_report(app, &diag);
    return true;
}

void soundtrack_lose_device(App *app)
{
    audio_close(app->audio);
    app->audio = NULL;
    app->audio_lost = true;
}

/* The system may take a while to choose its next default. What is wrong with the files was said at the start. */
static void seek_device(App *app)
{
    static const double every_s = 1;
    if (!app->audio_lost || app->clock.time_s < app->audio_sought_s + every_s)
        return;
    app->audio_sought_s = app->clock.time_s;
    app->audio = audio_open(&app->options.res, DIAG_IGNORED);
    app->audio_lost = !app->audio;
    audio_log_to(app->audio, app->options.verbose ? stderr : NULL);
}

/* The music steps back for a pause, and for the tunes at the end of a run. */
static MusicLevel music_level(const App *app, bool waiting)
{
    static const double ending_s = 2.5;
    if (app->window.hidden)
        return MUSIC_OFF;
    bool ending = app->run.pilot != PILOT_DEMO && sim_over(&app->run.state) && app->run.over_s < ending_s;
    return waiting || ending ? MUSIC_DUCKED : MUSIC_FULL;
}

void soundtrack_update(App *app, bool waiting)
{

    seek_device(app);
    if (!app->audio)
        return;
    const Settings *settings = store_settings(app->store);
    AudioFrame frame = {app->clock.elapsed_s, settings->music_percent,   settings->effects_percent,
                        app->biome,           music_level(app, waiting), .all_fetched = !PLATFORM_IS_BROWSER};
    frame.multiplier = app->run.pilot == PILOT_DEMO ? 1 : sim_multiplier(&app->run.state);
    Diag diag = {0};
    audio_update(app->audio, &frame, &diag);
    if (diag.count)
        app_report(app, &diag);
}

void soundtrack_follow_run(App *app)
{
    const Run *run = &app->run;
    if (run->rerun.showing) /* it is silent, and may cross a change of biome each time round */
        return;
    snprintf(app->biome, sizeof app->biome, "%s", scene_biome(app->resources.assets.scene));
    if (run->pilot == PILOT_DEMO)
        return;
    audio_play_events(app->audio, &run->state, &run->events);
    audio_sustain(app->audio, run->content, &run->state);
    if (scene_footsteps(app->resources.assets.scene))
        audio_play(app->audio, SOUND_STEP, 0);
    if (run->missions_done)
        audio_play(app->audio, SOUND_MISSION, 0);
    if (pages_top(&app->pages)->plays && store_settings(app->store)->warning_sound)
        audio_warn(app->audio, run->content, &run->state);
}
