#include "resources.h"

#include <stdlib.h>

#include "scurry/parallel.h"

enum { MISTAKES_SHOWN = 4 };

#define FIRST_LOOK_S 0.25 /* after the first frames */

static void assets_free(Assets *assets)
{
    if (assets->scene)
        scene_free(assets->scene);
    if (assets->ui)
        ui_free(assets->ui);
    missions_free(&assets->missions);
    free(assets->catalogue);
}

typedef struct Dressing {
    Resources *resources;
    const Content *content;
    const AppOptions *options;
    Canvas *canvas;
    bool opening; /* the game: the files are first looked at, and the enemies wait */
    Assets fresh;
    InputTuning *tuning;
    bool has_missions, has_enemies;
} Dressing;

/* The second half takes longest. With no content it only reports what it can. */
static void load_half(int half, void *data, Diag *diag)
{
    Dressing *job = data;
    const Res *res = &job->options->res;
    if (half == 0) {
        if (job->opening) {
            file_changes_start(&job->resources->changes, job->options);
            canvas_warm(job->canvas);
        }
        job->has_missions = missions_load(&job->resources->gameplay.res, &job->fresh.missions, diag);
        job->tuning = input_tuning_load(res, diag);
        job->fresh.ui = job->content ? ui_new(job->canvas, res, job->options->font, diag) : NULL;
        job->fresh.catalogue = catalogue_load(res, DIAG_IGNORED); /* the scene reports its mistakes */
    } else if (job->content) {
        job->fresh.scene = scene_new(job->canvas, res, job->content, diag);
        job->has_enemies = job->fresh.scene && !job->opening && scene_load_enemies(job->fresh.scene, diag);
    }
}

static bool dress(Dressing job, Diag *diag)
{
    parallel_run(2, load_half, &job, diag);
    if (!job.has_missions || !job.fresh.catalogue || !job.tuning || !job.fresh.ui || !job.fresh.scene ||
        !(job.has_enemies || job.opening)) {
        if (job.tuning)
            input_tuning_free(job.tuning);
        assets_free(&job.fresh);
        return false;
    }
    Resources *resources = job.resources;
    assets_free(&resources->assets);
    resources->assets = job.fresh;
    resources->lacks_enemies = job.opening;
    if (resources->input)
        input_retune(resources->input, job.tuning);
    else
        resources->input = input_new(job.tuning);
    return true;
}

bool resources_dress(Resources *resources, const Content *content, const AppOptions *options, Canvas *canvas,
                     Diag *diag)
{
    return dress((Dressing){resources, content, options, canvas}, diag);
}

bool resources_open(Resources *resources, const AppOptions *options, Canvas *canvas, Diag *diag)
{
    resources->opening = resources->content = options->content;
    resources->gameplay = (Gameplay){options->res};
    resources->changes.next_look_s = FIRST_LOOK_S;
    return canvas && dress((Dressing){resources, resources->content, options, canvas, true}, diag);
}

bool resources_finish_opening(Resources *resources, Diag *diag)
{
    return !resources->lacks_enemies || scene_load_enemies(resources->assets.scene, diag);
}

void resources_watch_afresh(Resources *resources, const AppOptions *options)
{
    free(resources->mistakes); /* they may be of a pack that has gone */
    resources->mistakes = NULL;
    file_changes_start(&resources->changes, options);
}

void resources_close(Resources *resources)
{
    assets_free(&resources->assets);
    if (resources->input)
        input_free(resources->input);
    if (resources->opening != resources->content)
        content_free(resources->opening);
    content_free(resources->content);
    file_list_free(&resources->borrowed);
    free(resources->mistakes);
}

bool resources_try(const Content *content, const AppOptions *options, Canvas *canvas, Diag *diag)
{
    Resources trial = {{options->res}};
    bool ok = resources_dress(&trial, content, options, canvas, diag);
    resources_close(&trial);
    return ok;
}

bool resources_renew(Resources *resources, const AppOptions *options, Canvas *canvas, Diag *diag)
{
    assets_free(&resources->assets);
    resources->assets = (Assets){0};
    return canvas_renew(canvas, diag) && resources_dress(resources, resources->content, options, canvas, diag);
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

Content *gameplay_load(const Gameplay *gameplay, const AppOptions *options, Diag *diag)
{
    if (!gameplay->campaign)
        return content_load(&gameplay->res, options->tuning, options->chunk, diag);
    int errors = diag->errors;
    Sources sources = {0};
    sources_read(&sources, &gameplay->res, options->tuning, true, diag);
    bool earlier = false;
    for (int i = sources.count - 1; i >= 0; i--) {
        SourceKind kind = sources.items[i].kind;
        if (earlier && (kind == SOURCE_LEVEL || kind == SOURCE_CAMPAIGN))
            sources_remove(&sources, i);
        earlier |= kind == SOURCE_CAMPAIGN;
    }
    Content *content = content_build(&sources, diag);
    if (diag->errors == errors)
        return content;
    content_free(content);
    return NULL;
}

Reload resources_reload(Resources *resources, const AppOptions *options, Canvas *canvas, Diag *diag)
{
    bool packs = true;
    for (int i = 0; i < options->res.pack_count; i++)
        packs &= pack_reload(options->res.packs[i], diag);
    Content *content = packs ? gameplay_load(&resources->gameplay, options, diag) : NULL;
    Reload reload = {true, resources->changes.seen.rest != resources->changes.loaded.rest};
    bool ok = reload.assets_too ? resources_dress(resources, content, options, canvas, diag) : content != NULL;
    free(resources->mistakes);
    resources->mistakes = ok ? NULL : describe_mistakes(diag);
    if (!ok) {
        content_free(content);
        return (Reload){0};
    }
    reload.edited = content_fingerprint(content) != content_fingerprint(resources->content);
    reload.replaced = resources->content == resources->opening ? NULL : resources->content;
    resources->content = content;
    resources->changes.loaded = resources->changes.seen;
    return reload;
}
