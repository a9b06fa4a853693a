/* Work that no frame needs yet, done in the time that each leaves over: saving the run that has ended, thinking ahead,
 * and loading. A chore is cut into shares of about a millisecond. Whatever is wanted before its turn is finished there
 * and then, so the pace changes no run. */
#include "app_state.h"

#define ROOM_S 0.010      /* no second share is begun in a frame that has taken this long */
#define LATE_S 0.016      /* nor a first after this, */
enum { MOST_PASSED = 3 }; /* unless so many frames in a row have had none */

/* Each does one share, and is false if it has nothing to do. */
typedef bool Chore(App *app);

/* Writing the records cannot be cut up, so it is the first share of its frame. */
static bool close_run(App *app)
{
    Run *run = &app->run;
    if (!run_is_closing(run))
        return false;
    if (run->encoded)
        flow_close_run(app);
    else
        run->encoded = !recorder_work(run->recorder);
    app->chores.full = run->encoded;
    return true;
}

static bool make_letters(App *app)
{
    return ui_work(app->resources.assets.ui);
}

static bool seek_rescue(App *app)
{
    return app->run.rerun.rescue && rescue_work(app->run.rerun.rescue) > 0;
}

static bool load_pictures(App *app)
{
    return scene_work(app->resources.assets.scene);
}

static bool catch_up_sounds(App *app)
{
    return audio_is_behind(app->audio) && audio_work(app->audio);
}

static bool rehearse(App *app)
{
    return app->run.autopilot && autopilot_rehearse(app->run.autopilot, &app->run.state);
}

static bool roll_boulders(App *app)
{
    Resources *resources = &app->resources;
    if (resources->rolled >= resources->content->chunk_count)
        return false;
    resources->rolled = content_roll_next(resources->content, resources->rolled);
    return true;
}

/* What a player is waiting for goes first, and the rest take turns. Pictures have the most to do. */
static bool do_share(App *app)
{
    static Chore *const awaited[] = {catch_up_sounds, close_run, make_letters, seek_rescue};
    static Chore *const turns[] = {load_pictures, soundtrack_work, load_pictures, rehearse,
                                   load_pictures, soundtrack_work, roll_boulders};
    for (int i = 0; i < COUNT_OF(awaited); i++)
        if (awaited[i](app))
            return true;
    for (int i = 0; i < COUNT_OF(turns); i++) {
        Chore *chore = turns[app->chores.turn];
        app->chores.turn = (app->chores.turn + 1) % COUNT_OF(turns);
        if (chore(app))
            return true;
    }
    return false;
}

int chores_do(App *app, double taken_s)
{
    bool real = app->clock.real;
    if (real && taken_s > LATE_S && app->chores.passed++ < MOST_PASSED)
        return 0;
    app->chores.passed = 0;
    app->chores.full = false;
    double end_s = clock_now_s() + ROOM_S - taken_s;
    int shares = 0;
    while (shares < CHORES_MOST_SHARES && !app->chores.full && (!shares || !real || clock_now_s() < end_s) &&
           do_share(app))
        shares++;
    return shares;
}
