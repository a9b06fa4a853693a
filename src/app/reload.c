/* Loading the resource folder, at the start and whenever a file in it is saved. A load is all or nothing: with any
 * mistake in it, the last good one plays on and the mistakes stay on screen. */
#include <math.h>
#include <stdlib.h>

#include "core.h"
#include "scurry/file.h"

enum { MISTAKES_SHOWN = 4 };

#define FIRST_LOOK_S 0.25 /* after the first frames */

typedef struct Resources {
    Content *content;
    Missions missions;
    InputTuning *input;
    Ui *ui;
    Scene *scene;
} Resources;

static void resources_free(Resources *resources)
{
    if (resources->scene)
        scene_free(resources->scene);
    if (resources->ui)
        ui_free(resources->ui);
    if (resources->input)
        input_tuning_free(resources->input);
    missions_free(&resources->missions);
    content_free(resources->content);
}

/* All but the content, which is there already unless it had mistakes. */
static bool load_rest(const App *app, Resources *out, Diag *diag)
{
    bool missions = missions_load(app->res->folder, &out->missions, diag);
    out->input = input_tuning_load(app->res, diag);
    if (!out->content)
        return false;
    out->ui = ui_new(app->canvas, app->res, app->core->options.font, diag);
    out->scene = scene_new(app->canvas, app->res, out->content, diag);
    return missions && out->input && out->ui && out->scene;
}

static Resources installed(const App *app)
{
    return (Resources){app->content, app->missions, NULL, app->ui, app->scene};
}

static void install(App *app, Resources resources)
{
    app->content = resources.content;
    app->missions = resources.missions;
    app->ui = resources.ui;
    app->scene = resources.scene;
    if (app->input)
        input_retune(app->input, resources.input);
    else
        app->input = input_new(resources.input);
    app->core->fingerprint = content_fingerprint(app->content);
    /* Pages are updated before they are first drawn, and need the scale. */
    app->safe = ui_begin(app->ui, app->core->display.window, window_safe_area(app));
}

bool reload_first(App *app, Diag *diag)
{
    Core *core = app->core;
    watch_start(&core->watch, &core->options);
    core->watch.next_look_s = FIRST_LOOK_S;
    Resources first = {.content = app->content};
    app->content = NULL;
    if (!load_rest(app, &first, diag)) {
        resources_free(&first);
        return false;
    }
    install(app, first);
    core->opening_fingerprint = core->fingerprint;
    return true;
}

void reload_unload(App *app)
{
    Resources last = installed(app);
    resources_free(&last);
    if (app->input)
        input_free(app->input);
    free(app->core->mistakes);
}

static char *describe_mistakes(const Diag *diag)
{
    Buffer text = {0};
    int shown = 0;
    for (int i = 0; i < diag->count && shown < MISTAKES_SHOWN; i++) {
        const Diagnostic *item = &diag->items[i];
        if (item->severity != SEVERITY_ERROR)
            continue;
        buffer_format(&text, "%s%s", shown++ ? "\n" : "", path_name(item->file));
        if (item->line)
            buffer_format(&text, ":%d:%d", item->line, item->column);
        buffer_format(&text, ": %s", item->message);
    }
    if (diag->errors > shown)
        buffer_format(&text, "\nand %d more, listed in the terminal", diag->errors - shown);
    return buffer_take(&text);
}

/* A state means nothing under other content, so a run keeps the content that it began with. */
static void retire_content(App *app)
{
    Run *user = app->viewer.replay ? &app->core->shelved : &app->run;
    if (user->content == app->content)
        user->retired = app->content;
    else
        content_free(app->content);
    app->content = NULL;
}

static bool replace_content(App *app, Content *content)
{
    if (!content)
        return false;
    retire_content(app);
    app->content = content;
    app->core->fingerprint = content_fingerprint(content);
    return true;
}

static bool replace_all(App *app, Content *content, Diag *diag)
{
    Resources fresh = {.content = content};
    if (!load_rest(app, &fresh, diag)) {
        resources_free(&fresh);
        return false;
    }
    retire_content(app);
    Resources old = installed(app);
    install(app, fresh);
    resources_free(&old);
    sound_reload(app);
    return true;
}

static bool reload(App *app, const char *chunk)
{
    Core *core = app->core;
    Diag diag = {0};
    Content *content = content_load(app->res->folder, core->options.tuning, chunk, &diag);
    bool content_alone = core->watch.seen.rest == core->watch.loaded.rest;
    bool ok = content_alone ? replace_content(app, content) : replace_all(app, content, &diag);
    free(core->mistakes);
    core->mistakes = ok ? NULL : describe_mistakes(&diag);
    if (ok) {
        core->watch.loaded = core->watch.seen;
        app_report(app, &diag); /* its warnings */
    }
    diag_print(&diag, stderr);
    diag_free(&diag);
    app_wake(app);
    return ok;
}

void reload_poll(App *app)
{
    Core *core = app->core;
    uint64_t before = core->fingerprint;
    if (!watch_changed(&core->watch, &core->options, app->time_s) || !reload(app, core->options.chunk))
        return;
    app_notice(app, NOTICE_INFO, "Reloaded");
    ScreenId next = core->fingerprint != before ? flow_restart(app) : app->screen;
    if (next != app->screen)
        app_go(app, next);
}

bool reload_all_chunks(App *app)
{
    Core *core = app->core;
    if (!core->options.chunk)
        return true;
    if (!reload(app, NULL))
        return false;
    core->options.chunk = NULL;
    core->opening_fingerprint = core->fingerprint;
    watch_start(&core->watch, &core->options);
    return true;
}

void reload_draw(App *app)
{
    enum { MARGIN = 10, TOP = 84, HEADING = 18, TEXT_SIZE = 11, WIDEST = 600 };
    const char *mistakes = app->core->mistakes;
    if (!mistakes)
        return;
    double width = fmin(app->safe.width - 2 * MARGIN, WIDEST);
    double height = ui_paragraph_height(app->ui, width - 2 * MARGIN, TEXT_SIZE, mistakes);
    Rect panel = {app->safe.x + (app->safe.width - width) / 2, app->safe.y + TOP, width, height + HEADING + 2 * MARGIN};
    Rect inside = rect_inset(panel, MARGIN);
    ui_box(app->ui, rect_inset(panel, -2), 10, UI_RED);
    ui_box(app->ui, panel, 8, UI_INK);
    ui_text(app->ui, inside.x, inside.y + 6, (TextStyle){.size = 13, .colour = UI_GOLD},
            "Not reloaded. The last good version plays on.");
    ui_paragraph(app->ui, (Rect){inside.x, inside.y + HEADING, inside.width, height + 1},
                 (TextStyle){.size = TEXT_SIZE, .colour = UI_CREAM}, mistakes);
}
