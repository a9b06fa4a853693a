/* Watching a replay. It stands in for the run in hand, which is shelved meanwhile. */

#include "core.h"

ScreenId viewer_open(App *app, Replay *replay)
{
    Core *core = app->core;
    Playback *playback = playback_new(replay);

    if (app->viewer.replay)
        viewer_close(app);
    else
        core->shelved_screen = app->screen;
    core->shelved = app->run;
    app->viewer = (Viewer){.replay = replay, .playback = playback, .speed = 1};
    app->run = (Run){.pilot = PILOT_REPLAY, .content = replay->content, .assist = replay->assist, .unranked = "Replay"};
    app_seek(app, 0);
    return SCREEN_VIEWER;
}

ScreenId app_watch(App *app, const char *replay_path)
{
    Diag diag = {0};
    const Buffer *own = &app->run.replay;
    Replay *replay =
        replay_path ? replay_read(replay_path, &diag) : replay_decode("replay", own->data, own->size, &diag);
    app_report(app, &diag);
    return replay ? viewer_open(app, replay) : app->screen;
}

void app_seek(App *app, int tick)
{
    playback_seek(app->viewer.playback, tick);
    app->run.state = app->run.previous = *playback_state(app->viewer.playback);
    app->run.events.count = 0;
    app->run.over_s = 0;
    app->core->owed_ticks = 0;
    scene_reset(app->scene);
    app_wake(app);
}

void viewer_tick(App *app)
{
    Playback *playback = app->viewer.playback;
    int desync = playback_desync(playback);
    if (!playback_step(playback, &app->run.events))
        return;
    app->run.state = *playback_state(playback);
    if (!desync && playback_desync(playback))
        app_notice(app, NOTICE_WARNING, "From second %d, this replay does not play as it was recorded",
                   playback_desync(playback));
}

void viewer_close(App *app)
{
    if (!app->viewer.replay)
        return;
    playback_free(app->viewer.playback);
    replay_free(app->viewer.replay);
    app->viewer = (Viewer){0};
    app->run = app->core->shelved;
    app->run.events.count = 0;
    memset(&app->core->shelved, 0, sizeof app->core->shelved);
    scene_reset(app->scene);
}

ScreenId app_stop_watching(App *app)
{
    if (!app->core->shelved.content)
        return SCREEN_QUIT; /* the game was opened to watch this */
    viewer_close(app);
    return app->core->shelved_screen;
}
