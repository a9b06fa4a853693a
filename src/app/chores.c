/* Work that no frame needs yet, done in the time that each leaves over: saving the run that has ended, thinking ahead,
 * and loading. A chore is cut into shares of about a millisecond. Whatever is wanted before its turn is finished there
 * and then, so the pace changes no run. */
#include "app_state.h"

#include <math.h>

#define ROOM_S 0.010 /* no second share is begun in a frame that has taken this long */
#define LATE_S 0.016 /* nor a first after this */

/* Where most frames are late, none will ever have time left over. So each grows by a part of its length. */
#define SLOW_PART 0.25
enum { SLOW_LAG = 4, MOST_LAG = 8 };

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

/* How long after a frame a share may still be begun. Below 0, not even the first. */
static double room_after(Chores *chores, double taken_s)
{
    chores->lag = SDL_clamp(chores->lag + (taken_s > LATE_S ? 1 : -1), 0, MOST_LAG);
    if (taken_s <= LATE_S)
        return fmax(ROOM_S - taken_s, 0);
    return chores->lag >= SLOW_LAG ? SLOW_PART * taken_s : -1;
}

int chores_do(App *app, double taken_s)
{
    bool real = app->clock.real;
    double room_s = real ? room_after(&app->chores, taken_s) : 0;
    if (room_s < 0)
        return 0;
    app->chores.full = false;
    double end_s = clock_now_s() + room_s;
    int shares = 0;
    while (shares < CHORES_MOST_SHARES && !app->chores.full && (!shares || !real || clock_now_s() < end_s) &&
           do_share(app))
        shares++;
    return shares;
}
