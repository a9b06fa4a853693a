/* The editor in the game: opening it, and keeping what is made there. */
#include "app_state.h"
#include "platform.h"

#include "scurry/file.h"
#include "scurry/link.h"

#include <stdlib.h>
#include <string.h>

static void tell_news(App *app)
{
    Diag diag = {0};
    workshop_take_news(app->workshop, &diag);
    if (diag.count)
        app_wake(app);
    app_report(app, &diag);
}

void editing_start(App *app, const Draft *draft)
{
    if (!app->pages.count || pages_top(&app->pages) != &title_page)
        flow_leave(app);
    if (pages_top(&app->pages) != &title_page)
        return;
    if (app->venues.given.pack_count && flow_move_to(app, (Venue){VENUE_GIVEN}) &&
        app->run.retired) /* with their enemies */
        flow_new_demo(app);
    workshop_look(app->workshop);
    app_open_page(app, &workshop_page, draft ? draft->name : NULL);
    Request request = draft ? request_editing(draft) : (Request){0};
    if (request.page)
        app_open_page(app, request.page, request.text);
    tell_news(app);
}

bool editing_open(App *app, const char *name, const Bundle *files)
{
    const Draft *draft = workshop_import(app->workshop, app->resources.content, name, files);
    if (draft)
        editing_start(app, draft);
    tell_news(app);
    return draft;
}

const Draft *editing_find(App *app, const char *argument, Diag *diag)
{
    if (file_exists(argument) || !link_is_in(argument))
        return workshop_open_outside(app->workshop, argument, diag);
    Link link = {0};
    const Draft *draft = NULL;
    if (link_read(argument, &link, diag))
        draft = workshop_import(app->workshop, app->resources.content, link.name ? link.name : "the link", &link.files);
    if (!draft)
        workshop_take_news(app->workshop, diag);
    link_free(&link);
    return draft;
}

void editing_play(App *app, const char *name, const Bundle *files)
{
    Diag diag = {0};
    Guest *guest = guest_of_course(name, files, &app->resources.content->sources, 1, &diag);
    if (guest)
        flow_play_guest(app, guest, guest->start);
    app_report(app, &diag);
}

/* A browser takes the file that it downloads away, so it is given a copy. */
static void download(App *app, const Draft *draft)
{
    Diag diag = {0};
    char *copy = path_join("/tmp", path_name(draft->name));
    if (file_write(copy, draft->text, strlen(draft->text), &diag)) {
        platform_hand_over(copy);
        app_notice(app, NOTICE_INFO, "%s is among your downloads.", path_name(copy));
    }
    free(copy);
    app_report(app, &diag);
}

void editing_export(App *app, const char *name)
{
    const Draft *draft = workshop_find(app->workshop, name);
    if (PLATFORM_IS_BROWSER) {
        download(app, draft);
        return;
    }
    workshop_save(app->workshop);
    char *path = workshop_path(app->workshop, draft);
    if (path && file_exists(path))
        app_notice(app, NOTICE_INFO, "It is the text file %s%s", path,
                   SDL_SetClipboardText(path) == 0 ? " (the path is copied)" : "");
    else
        app_notice(app, NOTICE_WARNING, "It has not been saved as a file yet.");
    free(path);
}

void editing_keep(App *app)
{
    bool busy = app->presses.touch.down;
    if (!editing_is_open(app))
        workshop_add_enemies(app->workshop, NULL);
    workshop_keep(app->workshop, app->clock.time_s, busy);
    if (!busy && editing_is_open(app) && !pages_top(&app->pages)->plays &&
        workshop_watch(app->workshop, app->clock.time_s))
        app_wake(app);
    tell_news(app);
}

void editing_save(App *app, Diag *diag)
{
    if (!workshop_save(app->workshop))
        diag_error(diag, WHOLE_FILE(WORKSHOP_FOLDER), "the last edits could not be saved");
    tell_news(app);
}
