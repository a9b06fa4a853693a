/* Loading the files again under a game that is open. */
#include "app_state.h"

/* A state means nothing under other content, so a run keeps the content that it began with. */
static void retire(App *app, Content *content)
{
    Run *user = app->run.watched ? &app->set_aside : &app->run;
    if (content && content_whole(user->content) == content)
        user->retired = content;
    else
        content_free(content);
}

Reload reload_files(App *app)
{
    Diag diag = {0};
    Reload done = resources_reload(&app->resources, &app->options, app->window.canvas, &diag);
    app_wake(app);
    if (!done.done) {
        diag_print(&diag, stderr);
        diag_free(&diag);
        return done;
    }
    judge_forget(&app->judge);
    app->practice.lost_to = CAUSE_NONE;
    retire(app, done.replaced);
    app->venues.stale = true;
    if (done.assets_too) {
        app_measure(app);
        audio_reload(app->audio, &app->options.res, &diag);
        omissions_of_assets(app);
    }
    app_report(app, &diag);
    return done;
}

bool reload_all_chunks(App *app)
{
    const char *chunk = app->options.chunk;
    if (!chunk)
        return true;
    app->options.chunk = NULL;
    if (!reload_files(app).done) {
        app->options.chunk = chunk;
        return false;
    }
    retire(app, app->resources.opening);
    app->resources.opening = app->resources.content;
    file_changes_start(&app->resources.changes, &app->options);
    return true;
}

void reload_adopt(App *app, Content *content)
{
    Resources *resources = &app->resources;
    if (content == resources->opening)
        return;
    twin_free(&app->run.twin);
    judge_forget(&app->judge);
    if (resources->opening != resources->content)
        retire(app, resources->opening);
    if (resources->content != content)
        retire(app, resources->content);
    resources->opening = resources->content = content;
}
