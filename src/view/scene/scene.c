/* A frame of a run, from back to front. */
#include "scurry/scene.h"

#include <math.h>
#include <stdlib.h>

#include "../actors/actors.h"
#include "effects.h"
#include "scurry/backdrop.h"
#include "terrain.h"

struct Scene {
    Canvas *canvas;
    Art *art;
    Backdrop *backdrop;
    Actors *actors;
    int footsteps;
    Camera camera;
    Sight sight;
    Contour contour;
    Effects effects;
};

bool scene_check(const char *res, Diag *diag)
{
    Art *art = art_load(NULL, res, diag);
    bool ok = art != NULL;
    art_free(art);
    return ok;
}

Scene *scene_new(Canvas *canvas, const char *res, const Content *content, Diag *diag)
{
    int errors = diag->errors;
    Scene *scene = mem_alloc(1, sizeof *scene);
    scene->canvas = canvas;
    scene->art = art_load(canvas, res, diag);
    scene->backdrop = backdrop_new(canvas, res, content, diag);
    scene->actors = actors_new(canvas, res, content, diag);
    effects_reset(&scene->effects);
    if (diag->errors == errors)
        return scene;
    scene_free(scene);
    return NULL;
}

void scene_free(Scene *scene)
{
    if (!scene)
        return;
    effects_free(&scene->effects);
    art_free(scene->art);
    actors_free(scene->actors);
    backdrop_free(scene->backdrop);
    free(scene);
}

void scene_reset(Scene *scene)
{
    scene->camera = (Camera){0};
    scene->sight.count = 0;
    effects_reset(&scene->effects);
    actors_reset(scene->actors);
    backdrop_reset(scene->backdrop);
}

/* Moves the camera and the effects on, and finds what is in view. */
static Brush look(Scene *scene, Rect window, const SceneFrame *frame)
{
    Viewport view = camera_follow(&scene->camera, window, frame);
    Box bounds = viewport_bounds(&view);
    sight_update(&scene->sight, frame->content, frame->state, bounds.left - TERRAIN_MARGIN_PX,
                 bounds.right + TERRAIN_MARGIN_PX);
    contour_trace(&scene->contour, &scene->sight, terrain_reach(bounds));
    effects_step(&scene->effects, &(Setting){frame, &scene->contour, &scene->camera, bounds,
                                             actors_scarf(scene->actors, frame->state->tally.stage)});
    return (Brush){scene->canvas,
                   scene->art,
                   frame->ui,
                   view,
                   bounds,
                   .time_s = scene->effects.time_s,
                   .calm = frame->reduced_motion};
}

static void draw_course(const Scene *scene, const Brush *brush, const SceneFrame *frame)
{
    landmarks_draw(brush, &scene->sight, &frame->state->spec, scene->effects.opening);
    landmarks_draw_flag(brush, &scene->sight, frame->best_x);
    terrain_draw_behind(brush, &scene->contour);
    objects_draw_roots(brush, &scene->sight);
    terrain_draw(brush, &scene->contour);
    objects_draw_shadows(brush, &scene->sight, frame);
    objects_draw(brush, &scene->sight, scene->effects.bounce);
    objects_draw_sprint_gems(brush, frame);
}

static void draw_actors(Scene *scene, const Brush *brush, const SceneFrame *frame)
{
    ActorNews news = actors_draw(scene->actors, &(Showing){frame, &brush->view, &scene->sight, &scene->contour});
    scene->footsteps = 0;
    for (const Footstep *step = news.footsteps; step < news.footsteps + news.footstep_count; step++) {
        effects_footstep(&scene->effects, step->x, step->y, step->facing);
        scene->footsteps += step->is_hero;
    }
}

/* Hides the camera's cut when the hero goes back to the start of a chunk, a third of the way through the wait. */
static void draw_curtain(const Brush *brush, const SceneFrame *frame)
{
    int left = frame->state->hero.restart_ticks, whole = frame->content->rules.tuning.hurt.restart_ticks;
    double opacity = left ? 1.15 - fabs((double)left / whole - 2.0 / 3) * 7 : 0;
    if (opacity > 0)
        brush_shade(brush, (Box){-INFINITY, -INFINITY, INFINITY, brush->bounds.top + 1}, opacity, opacity);
}

Viewport scene_draw(Scene *scene, Rect window, const SceneFrame *frame)
{
    Brush brush = look(scene, window, frame);
    backdrop_draw(scene->backdrop, &brush.view, frame);
    BiomeFade fade = backdrop_fade(scene->backdrop);
    brush.biome = art_biome(fade.from);
    brush.next_biome = art_biome(fade.to);
    brush.fade = fade.share;
    art_prepare(scene->art, brush.view.scale, frame->high_contrast, brush.biome, brush.next_biome);
    draw_course(scene, &brush, frame);
    effects_draw_behind(&scene->effects, &brush, frame);
    draw_actors(scene, &brush, frame);
    objects_draw_shots(&brush, frame);
    effects_draw_front(&scene->effects, &brush);
    terrain_draw_depths(&brush);
    backdrop_draw_front(scene->backdrop, &brush.view, frame);
    labels_draw(&scene->effects.labels, &brush);
    draw_curtain(&brush, frame);
    return brush.view;
}

const char *scene_biome(const Scene *scene)
{
    return backdrop_fade(scene->backdrop).to;
}

int scene_footsteps(const Scene *scene)
{
    return scene->footsteps;
}
