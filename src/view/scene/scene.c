#include "scurry/scene.h"

#include <math.h>
#include <stdlib.h>

#include "camera.h"
#include "contour.h"

struct Scene {
    Canvas *canvas;
    Camera camera;
    Sight sight;
    Contour contour;
};

Scene *scene_new(Canvas *canvas, const char *res, const Content *content, Diag *diag)
{
    (void)res, (void)content, (void)diag;
    Scene *scene = mem_alloc(1, sizeof *scene);
    scene->canvas = canvas;
    return scene;
}

void scene_free(Scene *scene)
{
    free(scene);
}

void scene_reset(Scene *scene)
{
    scene->camera = (Camera){0};
    scene->sight.count = 0;
}

static void fill(Scene *scene, const Viewport *view, double x, Box box, Colour colour)
{
    double top = fmin(box.top, 2000), bottom = fmax(box.bottom, -2000);
    canvas_fill(scene->canvas,
                (Rect){viewport_x(view, x + box.left), viewport_y(view, top), (box.right - box.left) * view->scale,
                       (top - bottom) * view->scale},
                colour);
}

Viewport scene_draw(Scene *scene, Rect window, const SceneFrame *frame)
{
    static const Colour colours[] = {0x5B3A2EFF, 0x9A6A3CFF, 0xFFC928FF, 0x45D8F0FF,
                                     0x6D6684FF, 0x6D6684FF, 0x2FB4E8FF};
    Viewport view = camera_follow(&scene->camera, window, frame);
    Box bounds = viewport_bounds(&view);
    sight_update(&scene->sight, frame->content, frame->state, bounds.left, bounds.right);
    contour_trace(&scene->contour, &scene->sight, bounds);
    canvas_fill(scene->canvas, window, 0x8FCFE0FF);
    for (int i = 0; i < scene->contour.run_count; i++)
        if (scene->contour.runs[i].kind == RUN_SOIL)
            fill(scene, &view, 0, scene->contour.runs[i].box, colours[ITEM_GROUND]);
    for (int i = 0; i < scene->sight.count; i++) {
        const Stretch *stretch = &scene->sight.stretches[i];
        const Chunk *chunk = stretch_chunk(frame->content, stretch);
        for (int k = 0; chunk && k < chunk->item_count; k++)
            if (chunk->items[k].kind != ITEM_GROUND && !stretch_has_taken(stretch, k))
                fill(scene, &view, stretch->start, chunk->items[k].box, colours[chunk->items[k].kind]);
    }
    fill(scene, &view, 0, sim_hero_box(frame->content, &frame->state->hero), 0xE0782AFF);
    return view;
}

const char *scene_biome(const Scene *scene)
{
    (void)scene;
    return "meadow";
}
