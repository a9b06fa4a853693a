/* Opening and closing the game, and its settings. */
#include <stdlib.h>

#include "core.h"

void app_log(const App *app, const char *what, const char *text)
{
    if (app->core->options.verbose)
        fprintf(stderr, "scurry: %s: %s\n", what, text);
}

void app_go(App *app, ScreenId screen)
{
    if (screen == SCREEN_QUIT) {
        app->core->quit = true;
        return;
    }
    app->previous_screen = app->screen;
    app->screen = screen;
    app->screen_s = 0;
    input_capture(app->input, false);
    presses_clear(&app->presses);
    app->presses.touch.down = false;
    if (screens[screen]->enter)
        screens[screen]->enter(app);
    devices_describe(app);
    app_wake(app);
    platform_show_screen(screens[screen]->name);
    app_log(app, "screen", screens[screen]->name);
}

static void save(App *app)
{
    Diag diag = {0};
    store_save(app->store, &diag);
    app_report(app, &diag);
}

void app_set_settings(App *app, Settings settings)
{
    if (settings.fullscreen != store_settings(app->store)->fullscreen)
        window_set_fullscreen(app, settings.fullscreen);
    store_set_settings(app->store, settings);
    save(app);
}

void app_set_bindings(App *app, const Bindings *bindings)
{
    Bindings before = *input_bindings(app->input);
    input_set_bindings(app->input, bindings);
    for (BindingKind kind = 0; kind < BINDING_KIND_COUNT; kind++)
        for (Control control = 0; control < CONTROL_COUNT; control++)
            if (memcmp(before.codes[kind][control], bindings->codes[kind][control], sizeof before.codes[0][0]) != 0)
                store_set_binding(app->store, bindings_setting_name(kind, control).text,
                                  bindings_setting_value(bindings, kind, control).text);
    save(app);
}

static const char *stored_binding(const void *store, const char *name)
{
    return store_binding(store, name);
}

/* Nothing that goes wrong here keeps anyone from playing. */
static void open_store(App *app)
{
    Diag diag = {0};
    const char *named = app->core->options.data;
    char *own = named ? NULL : SDL_GetPrefPath("", "scurry");
    if (!named && !own)
        diag_warning(&diag, WHOLE_FILE("scurry"), "records will not be kept: %s; name a data folder with --data",
                     SDL_GetError());
    app->store = store_open(named ? named : own, &diag);
    SDL_free(own);
    store_on_written(app->store, platform_files_written, NULL);
    store_guard_replays(app->store, replay_is_sound);
    Bindings bindings = bindings_from_settings(stored_binding, app->store, "settings.ini", &diag);
    input_set_bindings(app->input, &bindings);
    app_report(app, &diag);
}

static ScreenId first_screen(App *app, AppOptions *options)
{
    Replay *watch = options->watch, *ghost = options->ghost;
    options->watch = options->ghost = NULL;
    if (watch)
        return viewer_open(app, watch);
    if (ghost)
        return flow_race(app, ghost);
    return options->start ? app_play(app, *options->start) : app_leave(app);
}

static void release(App *app)
{
    Core *core = app->core;
    viewer_close(app);
    run_free(&app->run);
    replay_free(core->options.watch);
    replay_free(core->options.ghost);
    if (app->pages)
        pages_free(app->pages);
    reload_unload(app);
    if (app->store)
        store_free(app->store);
    audio_close(app->audio);
    devices_close(app);
    if (app->canvas)
        canvas_close(app->canvas);
    free(core);
    free(app);
}

App *app_open(const AppOptions *options, Diag *diag)
{
    App *app = mem_alloc(1, sizeof *app);
    app->core = mem_alloc(1, sizeof *app->core);
    app->core->options = *options;
    app->core->options.live &= !PLATFORM_IS_BROWSER;
    app->res = &app->core->options.res;
    app->content = options->content;
    if (!window_open(app, diag) || !reload_first(app, diag)) {
        release(app);
        return NULL;
    }
    open_store(app);
    if (platform_is_handheld())
        input_assume_device(app->input, DEVICE_TOUCH);
    input_record_shapes(app->input, options->shapes);
    if (store_settings(app->store)->fullscreen && !options->width && !options->frames)
        window_set_fullscreen(app, true);
    app->pages = pages_new();
    app_go(app, first_screen(app, &app->core->options));
    return app;
}

void app_close(App *app, Diag *diag)
{
    Core *core = app->core;
    if (core->options.screenshot) {
        /* A frame that has been presented cannot be read back, so the same moment is drawn again. */
        app->elapsed_s = core->game_s = 0;
        app->run.events.count = 0;
        app->run.missions_done = 0;
        app_draw(app);
        canvas_save(app->canvas, core->options.screenshot, diag);
    }
    viewer_close(app);
    run_close(app);
    save(app);
    diag_absorb(diag, &core->failures);
    diag_free(&core->failures);
    release(app);
}
