/* Which biome is on show, the wipe between two, the hour, and which are kept loaded. */
#include "scurry/backdrop.h"

#include <math.h>
#include <stdlib.h>

#include "scenery.h"
#include "wipe.h"

#define SLOWEST_WIPE_S 3.5 /* it travels with the ground, but ends even if the hero stops */
#define HOUR_CHANGE_S 2.5

struct Backdrop {
    Canvas *canvas;
    BiomeList biomes;
    Scenery *sceneries; /* one for each biome */
    int from, to, next;
    double progress; /* of the wipe, 0 to 1 */
    double last_x;   /* of the view */
    double stage;    /* which trails the run's */
    int first;       /* the biome that the run began in */
    double time_s;
    bool settled;
    Image *incoming; /* during a wipe, the picture of `to` along its edge */
};

bool backdrop_check(const Res *res, const Content *content, Diag *diag)
{
    int errors = diag->errors;
    BiomeList biomes = {0};
    if (biomes_load(res, content, &biomes, diag) && content)
        biomes_check_course(&biomes, content, diag);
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

void backdrop_reread_later(Backdrop *backdrop)
{
    for (int i = 1; i < backdrop->biomes.count; i++)
        scenery_clear(&backdrop->sceneries[i], backdrop->sceneries[i].scale);
}

void backdrop_reset(Backdrop *backdrop)
{
    backdrop->settled = false;
}

/* That of the last stretch to have come into view, or `later` biomes on. Where the course names none that is here, the
 * run goes round them all, a stage in each. */
static int biome_ahead(const Backdrop *backdrop, const Viewport *view, const SceneFrame *frame, int later)
{
    const SimState *state = frame->state;
    const Stretch *stretch = &state->stretches[STRETCH_AHEAD];
    if (stretch->start > view->world_x + (view->window.width + wipe_width(view->window) / 2) / view->scale)
        stretch = &state->stretches[STRETCH_HERE];
    const char *name = frame->biome ? frame->biome : stretch_biome(frame->content, &state->spec, stretch, later);
    int named = name ? biomes_find(&backdrop->biomes, name) : -1;
    return named >= 0 ? named : (state->tally.stage + later) % backdrop->biomes.count;
}

static void prepare(Backdrop *backdrop, int biome, void (*work)(Scenery *, Canvas *, Diag *))
{
    Diag diag = {0};
    work(&backdrop->sceneries[biome], backdrop->canvas, &diag);
    diag_print(&diag, stderr); /* only a file damaged since it was checked fails, and drawing has no Diag */
    diag_free(&diag);
}

bool backdrop_work(Backdrop *backdrop)
{
    if (!backdrop->settled || backdrop->from != backdrop->to || scenery_ready(&backdrop->sceneries[backdrop->next]))
        return false;
    prepare(backdrop, backdrop->next, scenery_prepare);
    return true;
}

static void load_whole(Backdrop *backdrop, int biome, double scale)
{
    if (backdrop->sceneries[biome].scale != scale)
        scenery_clear(&backdrop->sceneries[biome], scale);
    prepare(backdrop, biome, scenery_finish);
}

/* A wipe waits for its biome to be loaded, and for the wipe before it to end. */
static void advance_wipe(Backdrop *backdrop, int wanted, const Viewport *view, double elapsed_s)
{
    double travel = (view->world_x - backdrop->last_x) * view->scale / (view->window.width + wipe_width(view->window));
    backdrop->last_x = view->world_x;
    if (backdrop->from != backdrop->to)
        backdrop->progress += fmax(travel, elapsed_s / SLOWEST_WIPE_S);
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

/* What is on show is loaded at once and the next biome by backdrop_work(). The run's first stays, for a quick retry. */
static void load_ahead(Backdrop *backdrop, const Viewport *view, const SceneFrame *frame)
{
    double scale = tall_view(*view).scale;
    int next = backdrop->to;
    for (int later = 0; later < MAX_BIOMES && next == backdrop->to; later++)
        next = biome_ahead(backdrop, view, frame, later);
    for (int i = 0; i < backdrop->biomes.count; i++) {
        Scenery *scenery = &backdrop->sceneries[i];
        bool kept = i == backdrop->from || i == backdrop->to || i == next || i == backdrop->first;
        if (scenery->scale != scale || (!kept && scenery->done))
            scenery_clear(scenery, scale);
    }
    load_whole(backdrop, backdrop->from, scale);
    load_whole(backdrop, backdrop->to, scale);
    backdrop->next = next;
}

/* For the part of the window from `left` to `right`. */
static SceneryView scenery_view(const Backdrop *backdrop, int biome, const Viewport *view, const SceneFrame *frame,
                                double left, double right)
{
    Rect window = view->window;
    Viewport own = tall_view(*view);
    left = fmax(left, window.x);
    return (SceneryView){backdrop->canvas,
                         own,
                         backdrop->time_s,
                         frame->reduced_motion,
                         frame->high_contrast,
                         biome_hour(&backdrop->biomes.items[biome], backdrop->stage),
                         {left, window.y, fmax(fmin(right, window.x + window.width) - left, 0), window.height},
                         tall_terraces(&backdrop->biomes.items[biome], &own)};
}

/* Fading layer by layer would show the hills through the trees, so the new biome is drawn whole, then laid over. */
static void draw_edge(Backdrop *backdrop, const SceneryView *at)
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
    for (double x = at->part.x, end = x + at->part.width; x < end;) {
        WipeSlice slice = wipe_slice(window, backdrop->progress, x);
        Rect area = {x, window.y, fmin(slice.end, end) - x, window.height};
        canvas_draw(canvas, backdrop->incoming, area, area, colour_faded(COLOUR_WHITE, slice.share));
        x = slice.end;
    }
}

void backdrop_update(Backdrop *backdrop, const Viewport *view, const SceneFrame *frame)
{
    int stage = frame->state->tally.stage, wanted = biome_ahead(backdrop, view, frame, 0);
    if (!frame->reduced_motion)
        backdrop->time_s += frame->elapsed_s;
    if (!backdrop->settled && !stage)
        backdrop->first = wanted;
    backdrop->stage = backdrop->settled ? fmin(backdrop->stage + frame->elapsed_s / HOUR_CHANGE_S, stage) : stage;
    advance_wipe(backdrop, wanted, view, frame->elapsed_s);
    load_ahead(backdrop, view, frame);
    backdrop->settled = true;
}

void backdrop_draw(Backdrop *backdrop, const Viewport *view, const SceneFrame *frame)
{
    load_whole(backdrop, backdrop->from, tall_view(*view).scale);
    load_whole(backdrop, backdrop->to, tall_view(*view).scale);
    double start = wipe_start(view->window, backdrop->progress), end = start + wipe_width(view->window);
    SceneryView at = scenery_view(backdrop, backdrop->from, view, frame, -INFINITY, end);
    scenery_draw(&backdrop->sceneries[backdrop->from], &at);
    if (backdrop->from == backdrop->to)
        return;
    at = scenery_view(backdrop, backdrop->to, view, frame, end, INFINITY);
    scenery_draw(&backdrop->sceneries[backdrop->to], &at);
    at = scenery_view(backdrop, backdrop->to, view, frame, start, end);
    draw_edge(backdrop, &at);
}

/* Along the wipe's edge the old one stays whole under the new one until late, or the soil would show through both. */
static void draw_valleys(const Backdrop *backdrop, const Viewport *view, const SceneFrame *frame)
{
    enum { SLICES = 12 };
    bool wiping = backdrop->from != backdrop->to;
    double start = wipe_start(view->window, backdrop->progress), width = wipe_width(view->window) / SLICES;
    for (int i = -1; i <= (wiping ? SLICES : -1); i++) {
        double share = fmin(fmax((i + 0.5) / SLICES, 0), 1), opacities[] = {fmin(3 * (1 - share), 1), share};
        for (int side = 0; side < 2; side++) {
            int biome = side ? backdrop->to : backdrop->from;
            SceneryView at = scenery_view(backdrop, biome, view, frame, i < 0 ? -INFINITY : start + i * width,
                                          i == SLICES ? INFINITY : start + (i + 1) * width);
            if (opacities[side] > 0 && at.part.width > 0)
                valley_draw(&backdrop->sceneries[biome], &at, opacities[side]);
        }
    }
}

void backdrop_draw_front(Backdrop *backdrop, const Viewport *view, const SceneFrame *frame)
{
    if (view->upright)
        draw_valleys(backdrop, view, frame);
    double middle = wipe_start(view->window, backdrop->progress) + wipe_width(view->window) / 2;
    SceneryView at = scenery_view(backdrop, backdrop->from, view, frame, -INFINITY, middle);
    scenery_draw_front(&backdrop->sceneries[backdrop->from], &at, 1 - backdrop->progress);
    if (backdrop->from == backdrop->to)
        return;
    at = scenery_view(backdrop, backdrop->to, view, frame, middle, INFINITY);
    scenery_draw_front(&backdrop->sceneries[backdrop->to], &at, backdrop->progress);
}

BiomeFade backdrop_fade(const Backdrop *backdrop)
{
    const Biome *from = &backdrop->biomes.items[backdrop->from], *to = &backdrop->biomes.items[backdrop->to];
    return (BiomeFade){
        from->name, to->name, backdrop->progress, {from->ground, to->ground}, {from->support, to->support}};
}

const char *backdrop_ground_in_use(const Backdrop *backdrop, int index)
{
    return backdrop->sceneries[index].done ? backdrop->biomes.items[index].ground : NULL;
}

const char *backdrop_biome_name(const Backdrop *backdrop, int index)
{
    return index < backdrop->biomes.count ? backdrop->biomes.items[index].name : NULL;
}
