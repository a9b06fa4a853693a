/* What the system round the game tells it or asks of it, other than presses. */
#include <stdlib.h>

#include "app_state.h"

/* SDL hands over each of the files that came together by itself. */
static void on_drop(App *app, SDL_Event event)
{
    FileList files = {0};
    do {
        *MEM_PUSH(files.paths, files.count) = path_from_system(event.drop.file);
        SDL_free(event.drop.file);
    } while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_DROPFILE, SDL_DROPFILE) == 1);
    drop_files(app, &files);
    file_list_free(&files);
}

/* SDL hands over each line of a text by itself. */
static void on_text_drop(App *app, SDL_Event event)
{
    Buffer text = {0};
    do {
        buffer_format(&text, "%s\n", event.drop.file);
        SDL_free(event.drop.file);
    } while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_DROPTEXT, SDL_DROPTEXT) == 1);
    links_paste(app, text.data);
    buffer_free(&text);
}

static void renew_graphics(App *app)
{
    Diag diag = {0};
    if (!resources_renew(&app->resources, &app->options, app->window.canvas, &diag)) {
        diag_print(&diag, stderr);
        abort(); /* as when memory runs out: nothing can be shown any more */
    }
    app_measure(app);
    app_report(app, &diag);
}

static void follow_records(App *app)
{
    Diag diag = {0};
    store_refresh(app->store, &diag);
    app_report(app, &diag);
}

void system_take(App *app, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_DROPFILE:
        on_drop(app, *event);
        break;
    case SDL_DROPTEXT:
        on_text_drop(app, *event);
        break;
    case SDL_RENDER_DEVICE_RESET:
        renew_graphics(app);
        break;
    case PLATFORM_RECORDS_CHANGED:
        follow_records(app);
        break;
    case PLATFORM_SCENERY_CAME:
        scene_reread_later_biomes(app->resources.assets.scene);
        break;
    case PLATFORM_COPIED:
        app_notice(app, NOTICE_INFO, "The link is copied.");
        break;
    case PLATFORM_LEFT_FULLSCREEN:
        app_grant(app, (Request){REQUEST_FULLSCREEN, false});
        break;
    default:
        return;
    }
    app_wake(app);
}

static void keep_all(void *context)
{
    App *app = context;
    Diag diag = {0};
    run_keep(app->run.watched ? &app->set_aside : &app->run, app->store, &diag);
    editing_save(app, &diag);
    store_save(app->store, &diag);
    app_report(app, &diag);
}

static char *list_buttons(void *context)
{
    const App *app = context;
    Menu menu = pages_menu(&app->pages, app_context(app));
    double scale = ui_scale(app->resources.assets.ui) / app->window.pixel_ratio;
    Buffer text = {0};
    for (const Entry *entry = menu.entries; entry < menu.entries + menu.count; entry++) {
        const char *name = entry->look.label ? entry->look.label : entry->opens ? entry->opens->name : "";
        buffer_format(&text, "%s\t%d\t%d\t%d\n", name, (int)(rect_mid_x(entry->area) * scale),
                      (int)(rect_mid_y(entry->area) * scale), entry->preferred);
    }
    return buffer_take(&text);
}

void system_attach(App *app)
{
    platform_attach((PlatformCalls){app, keep_all, list_buttons}, app->store);
}
