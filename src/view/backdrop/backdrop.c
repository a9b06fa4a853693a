/* Which biome is on show, the fade between two, and which are kept loaded. */
#include "scurry/backdrop.h"

#include <math.h>
#include <stdlib.h>

#include "scenery.h"

#define FADE_S 1.6

struct Backdrop {
    Canvas *canvas;
    BiomeList biomes;
    Scenery *sceneries; /* one for each biome */
    int from, to;
    double progress; /* of the fade, 0 to 1 */
    double time_s;
    bool settled;
    Image *incoming; /* during a fade, the whole picture of `to` */
};

bool backdrop_check(const Res *res, const Content *content, Diag *diag)
{
    int errors = diag->errors;
    BiomeList biomes = {0};
    biomes_load(res, content, &biomes, diag);
    for (int i = 0; i < biomes.count; i++)
        for (int k = 0; k < biomes.items[i].part_count; k++)
            if (biomes.items[i].parts[k].height_px > 0)
                pixels_check(biomes.items[i].parts[k].path, diag);
    biomes_free(&biomes);
    return diag->errors == errors;
}

Backdrop *backdrop_new(Canvas *canvas, const Res *res, const Content *content, Diag *diag)
{
    BiomeList biomes = {0};
    if (!biomes_load(res, content, &biomes, diag)) {
        biomes_free(&biomes);
        return NULL;
    }
    Backdrop *backdrop = mem_alloc(1, sizeof *backdrop);
    *backdrop = (Backdrop){canvas, biomes, mem_alloc((size_t)biomes.count, sizeof(Scenery))};
    for (int i = 0; i < biomes.count; i++)
        backdrop->sceneries[i].biome = &biomes.items[i];
    return backdrop;
}

void backdrop_free(Backdrop *backdrop)
{
    if (!backdrop)
        return;
    for (int i = 0; i < backdrop->biomes.count; i++)
        scenery_clear(&backdrop->sceneries[i], 0);
    image_free(backdrop->incoming);
    free(backdrop->sceneries);
    biomes_free(&backdrop->biomes);
    free(backdrop);
}

void backdrop_reset(Backdrop *backdrop)
{
    backdrop->settled = false;
}

/* A level that names a biome stays in it. Any other run goes round them all, a stage in each. */
static int biome_at(const Backdrop *backdrop, const SceneFrame *frame, int stage)
{
    const RunSpec *spec = &frame->state->spec;
    const Level *level = spec->mode == MODE_JOURNEY ? content_level(frame->content, spec->level) : NULL;
    int named = level ? biomes_find(&backdrop->biomes, level->biome) : -1;
    return named >= 0 ? named : stage % backdrop->biomes.count;
}

static void prepare(Backdrop *backdrop, int biome, int slices)
{
    Diag diag = {0};
    for (int i = 0; i < slices && !scenery_ready(&backdrop->sceneries[biome]); i++)
        scenery_prepare(&backdrop->sceneries[biome], backdrop->canvas, &diag);
    diag_print(&diag, stderr); /* only a file damaged since it was checked fails, and drawing has no Diag */
    diag_free(&diag);
}

static void load_whole(Backdrop *backdrop, int biome, double scale)
{
    if (backdrop->sceneries[biome].scale != scale)
        scenery_clear(&backdrop->sceneries[biome], scale);
    prepare(backdrop, biome, INT32_MAX);
}

/* A fade waits for its biome to be loaded, and for the fade before it to end. */
static void advance_fade(Backdrop *backdrop, int wanted, double elapsed_s)
{
    if (backdrop->from != backdrop->to)
        backdrop->progress += elapsed_s / FADE_S;
    else if (scenery_ready(&backdrop->sceneries[wanted]))
        backdrop->to = wanted;
    if (!backdrop->settled)
        backdrop->to = wanted;
    if (!backdrop->settled || backdrop->progress >= 1) {
        backdrop->from = backdrop->to;
        backdrop->progress = 0;
        image_free(backdrop->incoming);
        backdrop->incoming = NULL;
    }
}

/* What is on show is loaded at once and the next biome by slices. The run's first stays, for a quick retry. */
static void load_ahead(Backdrop *backdrop, const SceneFrame *frame, double scale)
{
    int stage = frame->state->tally.stage, first = biome_at(backdrop, frame, 0);
    int next = biome_at(backdrop, frame, stage + (biome_at(backdrop, frame, stage) == backdrop->to));
    for (int i = 0; i < backdrop->biomes.count; i++) {
        Scenery *scenery = &backdrop->sceneries[i];
        bool kept = i == backdrop->from || i == backdrop->to || i == next || i == first;
        if (scenery->scale != scale || (!kept && scenery->done))
            scenery_clear(scenery, scale);
    }
    load_whole(backdrop, backdrop->from, scale);
    load_whole(backdrop, backdrop->to, scale);
    if (backdrop->settled && backdrop->from == backdrop->to)
        prepare(backdrop, next, (int)ceil(scale / 1.5));
}

static SceneryView scenery_view(const Backdrop *backdrop, const Viewport *view, const SceneFrame *frame)
{
    return (SceneryView){backdrop->canvas, *view, backdrop->time_s, frame->reduced_motion, frame->high_contrast};
}

/* Fading layer by layer would show the hills through the trees, so the new biome is drawn whole, then laid over. */
static void draw_incoming(Backdrop *backdrop, const SceneryView *at)
{
    Canvas *canvas = backdrop->canvas;
    Rect window = at->view.window, had = backdrop->incoming ? image_bounds(backdrop->incoming) : (Rect){0};
    double width = ceil(window.x + window.width), height = ceil(window.y + window.height);
    if (!backdrop->incoming || had.width != width || had.height != height) {
        image_free(backdrop->incoming);
        backdrop->incoming = image_target(canvas, (int)width, (int)height);
    }
    Image *before = canvas_target(canvas, backdrop->incoming);
    scenery_draw(&backdrop->sceneries[backdrop->to], at);
    canvas_target(canvas, before);
    canvas_draw(canvas, backdrop->incoming, window, window, colour_faded(COLOUR_WHITE, backdrop_fade(backdrop).share));
}

void backdrop_update(Backdrop *backdrop, const Viewport *view, const SceneFrame *frame)
{
    if (!frame->reduced_motion)
        backdrop->time_s += frame->elapsed_s;
    advance_fade(backdrop, biome_at(backdrop, frame, frame->state->tally.stage), frame->elapsed_s);
    load_ahead(backdrop, frame, view->scale);
    backdrop->settled = true;
}

void backdrop_draw(Backdrop *backdrop, const Viewport *view, const SceneFrame *frame)
{
    load_whole(backdrop, backdrop->from, view->scale);
    load_whole(backdrop, backdrop->to, view->scale);
    SceneryView at = scenery_view(backdrop, view, frame);
    scenery_draw(&backdrop->sceneries[backdrop->from], &at);
    if (backdrop->from != backdrop->to)
        draw_incoming(backdrop, &at);
}

void backdrop_draw_front(Backdrop *backdrop, const Viewport *view, const SceneFrame *frame)
{
    SceneryView at = scenery_view(backdrop, view, frame);
    double share = backdrop_fade(backdrop).share;
    scenery_draw_front(&backdrop->sceneries[backdrop->from], &at, 1 - share);
    if (share > 0)
        scenery_draw_front(&backdrop->sceneries[backdrop->to], &at, share);
}

BiomeFade backdrop_fade(const Backdrop *backdrop)
{
    double t = backdrop->progress;
    return (BiomeFade){backdrop->biomes.items[backdrop->from].name, backdrop->biomes.items[backdrop->to].name,
                       t * t * (3 - 2 * t)};
}
