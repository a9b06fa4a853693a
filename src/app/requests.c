/* Doing what a page asks for. */
#include <stdlib.h>

#include "app_state.h"

static void set_settings(App *app, Settings settings)
{
    store_set_settings(app->store, settings);
    app_save(app);
}

static void buy(App *app, WareKind kind, const char *id)
{
    Diag diag = {0};
    const Ware *ware = catalogue_choose(app->resources.assets.catalogue, kind, id);
    bool bought = shop_buy(app->store, ware, &diag);
    app_report(app, &diag);
    if (bought)
        set_settings(app, shop_wearing(*store_settings(app->store), ware));
    else
        app_notice(app, NOTICE_WARNING, "Not bought: another window has spent those coins.");
}

static void see_coins(App *app)
{
    store_see_coins(app->store);
    app_save(app);
}

static void set_fullscreen(App *app, bool on)
{
    Settings settings = *store_settings(app->store);
    settings.fullscreen = on;
    window_set_fullscreen(&app->window, on);
    set_settings(app, settings);
}

static void set_bindings(App *app, const Bindings *bindings)
{
    Bindings before = *input_bindings(app->resources.input);
    input_set_bindings(app->resources.input, bindings);
    for (BindingKind kind = 0; kind < BINDING_KIND_COUNT; kind++)
        for (Control control = 0; control < CONTROL_COUNT; control++)
            if (memcmp(before.codes[kind][control], bindings->codes[kind][control], sizeof before.codes[0][0]) != 0)
                store_set_binding(app->store, bindings_setting_name(kind, control).text,
                                  bindings_setting_value(bindings, kind, control).text);
    app_save(app);
}

/* For the caller to free. NULL if there is none. */
static char *kept_replay(const App *app, const Request *request)
{
    switch ((KeptReplay)request->value) {
    case REPLAY_BEST:
        return store_best_replay(app->store, store_settings(app->store)->assist,
                                 scores_are_multiplied(app->resources.content));
    case REPLAY_BEST_LIKE:
        return store_best_replay(app->store, request->course.assist, request->course.multiplied);
    case REPLAY_OF_COURSE:
        return store_course_replay(app->store, request->course);
    default:
        return store_latest_replay(app->store);
    }
}

static void open_replay(App *app, const Request *request, void (*use)(App *app, Replay *replay))
{
    Diag diag = {0};
    Replay *replay = NULL;
    if (request->value == REPLAY_OF_GHOST) {
        replay = app->run.ghost;
    } else if (request->value == REPLAY_OF_THIS_RUN) {
        replay = replay_decode("replay", app->run.replay.data, app->run.replay.size, &diag);
    } else {
        char *path = kept_replay(app, request);
        if (!path)
            app_notice(app, NOTICE_WARNING, "No replay of that run is kept.");
        replay = path ? replay_read(path, &diag) : NULL;
        free(path);
    }
    app_report(app, &diag);
    if (replay)
        use(app, replay);
}

static void play_new(App *app, Mode mode)
{
    if (mode == MODE_DAILY)
        flow_play_daily(app);
    else
        flow_play(app, (RunSpec){.mode = (int)mode, .seed = app_new_seed()});
}

static void leave(App *app, const Page *then)
{
    if (then == &levels_page) {
        flow_leave_to_map(app);
        return;
    }
    flow_leave(app);
    if (then && pages_top(&app->pages) == &title_page)
        app_open_page(app, then, NULL);
}

static void edit(App *app, const Request *request)
{
    if (request->bundle)
        editing_open(app, request->text, request->bundle);
    else
        editing_start(app, NULL);
}

static void seek(App *app, int tick)
{
    run_seek(&app->run, tick);
    scene_reset(app->resources.assets.scene);
    app_wake(app);
}

void app_grant(App *app, Request request)
{
    audio_play(app->audio, request.sound, request.rung);
    if (request.notice.text[0])
        app_notice(app, request.warns ? NOTICE_WARNING : NOTICE_INFO, "%s", request.notice.text);
    /* clang-format off */
    switch (request.kind) {
    case REQUEST_NONE: case REQUEST_STAY: case REQUEST_SHEET: break;
    case REQUEST_WAKE:          app_wake(app); break;
    case REQUEST_OPEN:          app_open_page(app, request.page, request.text); break;
    case REQUEST_BACK:          flow_back(app); break;
    case REQUEST_QUIT:          app->quit = true; break;
    case REQUEST_PLAY:          flow_play(app, request.spec); break;
    case REQUEST_PLAY_NEW:      play_new(app, (Mode)request.value); break;
    case REQUEST_PLAY_GUEST:    flow_play_guest(app, app->guest, request.spec); break;
    case REQUEST_RETRY:         flow_retry(app); break;
    case REQUEST_DRILL:         flow_drill(app); break;
    case REQUEST_END_DRILL:     flow_end_drill(app); break;
    case REQUEST_LEAVE:         leave(app, request.page); break;
    case REQUEST_RACE:          open_replay(app, &request, flow_race); break;
    case REQUEST_WATCH:         open_replay(app, &request, flow_watch); break;
    case REQUEST_SEEK:          seek(app, request.value); break;
    case REQUEST_STOP_WATCHING: flow_stop_watching(app); break;
    case REQUEST_TRY:           flow_try(app, &request.tryout); break;
    case REQUEST_END_TRY:       flow_end_try(app); break;
    case REQUEST_SETTINGS:      set_settings(app, request.settings); break;
    case REQUEST_FULLSCREEN:    set_fullscreen(app, request.value); break;
    case REQUEST_BINDINGS:      set_bindings(app, &request.bindings); break;
    case REQUEST_CAPTURE:       input_capture(app->resources.input, request.value); break;
    case REQUEST_BUY:           buy(app, (WareKind)request.value, request.text); break;
    case REQUEST_SEE_COINS:     see_coins(app); break;
    case REQUEST_SHARE:         share_grant(app, (ShareWhat)request.value); break;
    case REQUEST_SEND:          share_course(app, request.text, request.bundle); break;
    case REQUEST_KEEP:          packs_keep(app, request.text, request.bundle); break;
    case REQUEST_EDIT:          edit(app, &request); break;
    case REQUEST_VISIT:         editing_play(app, request.text, request.bundle); break;
    case REQUEST_ASK_TEXT:      platform_ask_text(request.asked.label, request.asked.text, request.asked.advice); break;
    case REQUEST_EXPORT:        editing_export(app, request.text); break;
    case REQUEST_JOURNEY:       flow_open_map(app, (Venue){VENUE_JOURNEY}); break;
    case REQUEST_PACK:          packs_grant(app, &request); break;
    case REQUEST_PASTE:         app->devices.paste_wanted = !platform_paste(); break;
    case REQUEST_PICK_FILES:    platform_pick_files(); break;
    }
    /* clang-format on */
}
