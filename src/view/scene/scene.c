/* A frame of a run, from back to front. */
#include "scurry/scene.h"

#include <math.h>
#include <stdlib.h>

#include "../actors/actor_pictures.h"
#include "effects.h"
#include "scurry/actors.h"
#include "scurry/backdrop.h"
#include "scurry/parallel.h"
#include "signposts.h"
#include "support.h"
#include "tableau.h"
#include "terrain.h"

/* What one window shows of the world. */
typedef struct Framing {
    Camera camera;
    Viewport view, far_view;
    Sight sight;
    Contour contour;
} Framing;

struct Scene {
    Canvas *canvas;
    Art *art;
    Backdrop *backdrop;
    Actors *actors;
    ActorNews news;
    Framing framing;
    Effects effects;
    Res res;
    Tableau *tableau; /* NULL until a map is drawn */
};

bool scene_check(const Res *res, Diag *diag)
{
    Art *art = art_load(NULL, res, diag);
    bool ok = art != NULL;
    art_free(art);
    return ok;
}

typedef struct Loading {
    Scene *scene;
    const Content *content;
} Loading;

/* The actors, or else all the rest. */
static void load_part(int index, void *data, Diag *diag)
{
    const Loading *loading = data;
    Scene *scene = loading->scene;
    if (index == 0) {
        scene->actors = actors_new(scene->canvas, &scene->res, &loading->content->rules, diag);
        return;
    }
    scene->art = art_load(scene->canvas, &scene->res, diag);
    scene->backdrop = backdrop_new(scene->canvas, &scene->res, loading->content, diag);
}

Scene *scene_new(Canvas *canvas, const Res *res, const Content *content, Diag *diag)
{
    int errors = diag->errors;
    Scene *scene = mem_alloc(1, sizeof *scene);
    scene->canvas = canvas;
    scene->res = *res;
    parallel_run(2, load_part, &(Loading){scene, content}, diag);
    effects_reset(&scene->effects);
    if (diag->errors == errors)
        return scene;
    scene_free(scene);
    return NULL;
}

bool scene_load_enemies(Scene *scene, Diag *diag)
{
    return actors_load_enemies(scene->actors, diag);
}

void scene_free(Scene *scene)
{
    if (!scene)
        return;
    effects_free(&scene->effects);
    tableau_free(scene->tableau);
    art_free(scene->art);
    actors_free(scene->actors);
    backdrop_free(scene->backdrop);
    free(scene);
}

void scene_reset(Scene *scene)
{
    scene->framing.camera = (Camera){0};
    scene->framing.sight.count = 0;
    scene->news.footstep_count = 0;
    effects_reset(&scene->effects);
    actors_reset(scene->actors);
    backdrop_reset(scene->backdrop);
}

void scene_reread_later_biomes(Scene *scene)
{
    backdrop_reread_later(scene->backdrop);
}

static void follow(Framing *framing, Rect window, const SceneFrame *frame)
{
    framing->view = camera_follow(&framing->camera, window, frame);
    framing->far_view = camera_far_view(&framing->camera, framing->view);
    Box bounds = viewport_bounds(&framing->view);
    sight_update(&framing->sight, frame->content, frame->state, bounds.left - TERRAIN_MARGIN_PX,
                 bounds.right + TERRAIN_MARGIN_PX);
    contour_trace(&framing->contour, &framing->sight, terrain_reach(bounds));
}

static uint64_t grounds_in_use(const Scene *scene)
{
    uint64_t sets = 0;
    for (int i = 0; backdrop_biome_name(scene->backdrop, i); i++) {
        const char *ground = backdrop_ground_in_use(scene->backdrop, i);
        sets |= ground ? UINT64_C(1) << art_ground(scene->art, ground) : 0;
    }
    return sets;
}

Viewport scene_update(Scene *scene, Rect window, const SceneFrame *frame)
{
    Framing *framing = &scene->framing;
    follow(framing, window, frame);
    /* Dust rises a frame after the foot came down. */
    for (const Footstep *step = scene->news.footsteps; step < scene->news.footsteps + scene->news.footstep_count;
         step++)
        effects_footstep(&scene->effects, step->x, step->y, step->facing);
    const Catalogue *catalogue = actors_catalogue(scene->actors);
    Colour colour = ware_colour(catalogue_choose(catalogue, WARE_SCARF, frame->scarf), frame->state->tally.stage);
    scene->effects.labels.upright = framing->view.upright;
    effects_step(&scene->effects,
                 &(EffectContext){frame, &framing->contour, &framing->camera, viewport_bounds(&framing->view), colour,
                                  catalogue_choose(catalogue, WARE_TRAIL, frame->trail)});
    backdrop_update(scene->backdrop, &framing->far_view, frame);
    art_keep_only(scene->art, grounds_in_use(scene));
    scene->news =
        actors_update(scene->actors, &(ActorContext){frame, &framing->view, &framing->sight, &framing->contour});
    return framing->view;
}

/* Art comes first, so a biome's ground is ready by the time that its scenery lets the wipe begin. */
bool scene_work(Scene *scene)
{
    return art_work(scene->art) || backdrop_work(scene->backdrop);
}

/* Upright they are large, and on the trail would hide what is coming. */
static bool labels_go_behind(const Brush *brush, const SceneFrame *frame)
{
    return brush->view.upright && !sim_in_clearing(frame->content, frame->state);
}

static void draw_course(const Scene *scene, const Framing *framing, const Brush *brush, const SceneFrame *frame)
{
    signposts_draw(brush, &framing->sight, &frame->state->spec);
    landmarks_draw(brush, &framing->sight, &frame->state->spec, scene->effects.opening);
    landmarks_draw_flag(brush, &framing->sight, frame->best_x);
    terrain_draw_behind(brush, &framing->contour);
    Moment moment = {frame, scene->effects.ropes, scene->effects.bounce};
    objects_draw_behind(brush, &framing->sight, &moment);
    terrain_draw(brush, &framing->contour);
    if (labels_go_behind(brush, frame))
        labels_draw(&scene->effects.labels, brush);
    objects_draw_shadows(brush, &framing->sight, frame);
    objects_draw_front(brush, &framing->sight, &moment);
    objects_draw_sprint_gems(brush, frame);
}

/* Hides the camera's cut when the hero goes back to the start of a chunk, a third of the way through the wait. */
static void draw_curtain(const Brush *brush, const SceneFrame *frame)
{
    int left = frame->state->hero.restart_ticks, whole = frame->content->rules.tuning.hurt.restart_ticks;
    double opacity = left ? 1.15 - fabs((double)left / whole - 2.0 / 3) * 7 : 0;
    if (opacity > 0)
        brush_shade(brush, (Box){-INFINITY, -INFINITY, INFINITY, brush->bounds.top + 1}, opacity, opacity);
}

static void draw(const Scene *scene, const Framing *framing, const SceneFrame *frame)
{
    BiomeFade fade = backdrop_fade(scene->backdrop);
    Brush brush = {scene->canvas,
                   scene->art,
                   frame->ui,
                   framing->view,
                   viewport_bounds(&framing->view),
                   .biome = art_ground(scene->art, fade.grounds[0]),
                   .next_biome = art_ground(scene->art, fade.grounds[1]),
                   .fade = fade.share,
                   .time_s = scene->effects.time_s,
                   .calm = frame->reduced_motion,
                   .slip_x = framing->camera.slip_x,
                   .slip_y = framing->camera.slip_y};
    backdrop_draw(scene->backdrop, &framing->far_view, frame);
    art_outline(scene->art, framing->view.upright);
    art_prepare(scene->art, framing->far_view.scale, frame->high_contrast);
    support_draw(&brush, &framing->contour, fade.supports);
    draw_course(scene, framing, &brush, frame);
    effects_draw_behind(&scene->effects, &brush, frame);
    actors_draw(scene->actors, &(ActorContext){frame, &brush.view, &framing->sight, &framing->contour});
    objects_draw_shots(&brush, frame);
    effects_draw_front(&scene->effects, &brush);
    terrain_draw_depths(&brush);
    backdrop_draw_front(scene->backdrop, &framing->far_view, frame);
    if (!labels_go_behind(&brush, frame))
        labels_draw(&scene->effects.labels, &brush);
    draw_curtain(&brush, frame);
}

void scene_draw(const Scene *scene, Rect window, const SceneFrame *frame)
{
    Rect had = scene->framing.view.window;
    if (window.x == had.x && window.y == had.y && window.width == had.width && window.height == had.height) {
        draw(scene, &scene->framing, frame);
        return;
    }
    Framing *other = mem_alloc(1, sizeof *other);
    *other = scene->framing;
    SceneFrame still = *frame;
    still.elapsed_s = 0;
    still.events = NULL;
    follow(other, window, &still);
    draw(scene, other, &still);
    free(other);
}

static bool has_tableau(Scene *scene)
{
    if (!scene->tableau)
        scene->tableau = tableau_new(scene->canvas, &scene->res, scene->backdrop, scene->actors);
    return scene->tableau != NULL;
}

void scene_draw_map(Scene *scene, Rect window, const MapPicture *picture)
{
    if (has_tableau(scene))
        tableau_draw_map(scene->tableau, window, picture);
}

void scene_draw_swatch(Scene *scene, const MapPicture *picture)
{
    if (has_tableau(scene))
        tableau_draw_swatch(scene->tableau, picture);
}

const char *scene_biome_name(const Scene *scene, int index)
{
    return backdrop_biome_name(scene->backdrop, index);
}

Wardrobe *scene_wardrobe(const Scene *scene)
{
    return actors_wardrobe(scene->actors);
}

const char *scene_biome(const Scene *scene)
{
    return backdrop_fade(scene->backdrop).to;
}

int scene_footsteps(const Scene *scene)
{
    int count = 0;
    for (int i = 0; i < scene->news.footstep_count; i++)
        count += scene->news.footsteps[i].is_hero;
    return count;
}
