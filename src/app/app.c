/* Opening and closing the game. */
#include <stdlib.h>

#include "app_state.h"
#include "scurry/process.h"
#include "scurry/sketch.h"

static const char *stored_binding(const void *store, const char *name)
{
    return store_binding(store, name);
}

/* XDG's specification passes over a folder that is empty or relative, and SDL does not. */
static char *own_folder(void)
{
    const char *base = SDL_getenv("XDG_DATA_HOME"), *home = SDL_getenv("HOME");
    if (base && base[0] != '/' && home) {
        char *usual = mem_format("%s/.local/share", home);
        SDL_setenv("XDG_DATA_HOME", usual, 1);
        free(usual);
    }
    char *found = SDL_GetPrefPath("", "scurry"), *folder = found ? path_from_system(found) : NULL;
    SDL_free(found);
    return folder;
}

/* Nothing that goes wrong here keeps anyone from playing. */
static void open_store(App *app)
{
    Diag diag = {0};
    const char *named = app->options.data;
    char *own = named ? NULL : own_folder();
    if (!named && !own)
        diag_warning(&diag, WHOLE_FILE("scurry"), "records will not be kept: %s; name a data folder with --data",
                     SDL_GetError());
    app->store = app->venues.real = store_open(named ? named : own, &diag);
    app->workshop = workshop_new(app->store);
    free(own);
    system_attach(app);
    store_guard_replays(app->store, replay_is_readable);
    Bindings bindings = bindings_from_settings(stored_binding, app->store, "settings.ini", &diag);
    input_set_bindings(app->resources.input, &bindings);
    app_report(app, &diag);
}

static void open_first_page(App *app, const Draft *draft)
{
    Replay *watch = app->options.watch, *ghost = app->options.ghost;
    app->options.watch = app->options.ghost = NULL;
    app->venues.given = app->options.res;
    app->venues.stale = true;
    venue_enter(app, (Venue){VENUE_GIVEN});
    if (watch)
        flow_watch(app, watch);
    else if (ghost)
        links_open_replay(app, ghost);
    else if (app->options.start)
        flow_play(app, *app->options.start);
    else if (app->options.edits)
        editing_start(app, draft);
    if (!app->pages.count)
        flow_leave(app);
    if (app->options.opened)
        drop_argument(app, app->options.opened);
}

static void release(App *app)
{
    pages_clear(&app->pages);
    run_free(&app->run);
    judge_forget(&app->judge);
    replay_free(app->options.watch);
    replay_free(app->options.ghost);
    resources_close(&app->resources);
    workshop_free(app->workshop);

    process_keep_libraries();
    audio_close(app->audio);
    audio_close(app->audio_waiting);
    venue_close(app);
    devices_close(&app->devices);
    if (app->window.canvas)
        canvas_close(app->window.canvas);
    sketch_free(app->clipboard);
    free(app->clipboard);
    share_forget(&app->shared);
    guest_free(app->guest);
    free(app);
}

App *app_open(const AppOptions *options, Diag *diag)
{
    App *app = mem_alloc(1, sizeof *app);
    app->options = *options;
    app->clipboard = mem_alloc(1, sizeof *app->clipboard);
    app->options.content->rolls_later = true;
    app->options.live &= !PLATFORM_IS_BROWSER;
    app->options.res.borrowed = &app->resources.borrowed;
    Diag of_window = {0}; /* having no display is no reason to cover the picture */
    window_open(&app->window, options, &of_window);
    bool opened = resources_open(&app->resources, &app->options, app->window.canvas, diag);
    if (opened)
        app_show(app, diag);
    diag_absorb(diag, &of_window);
    diag_free(&of_window);
    if (!opened) {
        release(app);
        return NULL;
    }
    app_measure(app);
    open_store(app);
    if (platform_is_handheld())
        input_assume_device(app->resources.input, DEVICE_TOUCH);
    input_set_layout(app->resources.input, platform_key_character);
    input_record_shapes(app->resources.input, options->shapes);
    if (store_settings(app->store)->fullscreen && !options->width && !options->frames)
        window_set_fullscreen(&app->window, true);
    const Draft *draft = options->edit ? editing_find(app, options->edit, diag) : NULL;
    if (options->edit && !draft) {
        release(app);
        return NULL;
    }
    open_first_page(app, draft);
    return app;
}

void app_close(App *app, Diag *diag)
{
    if (app->options.screenshot) {
        app_measure(app); /* a frame that has been presented cannot be read back, so it is drawn again */
        picture_draw(app);
        canvas_save(app->window.canvas, app->options.screenshot, diag);
    }
    flow_end(app);
    editing_save(app, diag);
    app_save(app);
    diag_absorb(diag, &app->fatal);
    diag_free(&app->fatal);
    diag_absorb(diag, &app->failures);
    diag_free(&app->failures);
    release(app);
}
