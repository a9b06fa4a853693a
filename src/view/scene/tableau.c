#include "tableau.h"

#include <stdlib.h>

#include "camera.h"
#include "objects.h"
#include "scurry/mem.h"
#include "signposts.h"
#include "support.h"
#include "terrain.h"

#define MOST_ART_SCALE 3.0 /* the files hold no more detail */
#define HAZE 0xFFFFFF30U   /* sets the backdrop off from what can be edited */

enum { ENEMY_REACH_COLUMNS = 4 };

struct Tableau {
    Canvas *canvas;
    Backdrop *backdrop;
    Actors *actors;
    Art *map_art, *swatch_art;
    Content content; /* the picture's rules, and its chunk alone */
    SimState state;
    Sight sight;
    Contour contour;
};

Tableau *tableau_new(Canvas *canvas, const Res *res, Backdrop *backdrop, Actors *actors)
{
    Tableau *tableau = mem_alloc(1, sizeof *tableau);
    tableau->canvas = canvas;
    tableau->backdrop = backdrop;
    tableau->actors = actors;
    tableau->state.boss.stage = BOSS_FIGHTING;
    tableau->map_art = art_load(canvas, res, DIAG_IGNORED);
    tableau->swatch_art = art_load(canvas, res, DIAG_IGNORED);
    if (tableau->map_art && tableau->swatch_art)
        return tableau;
    tableau_free(tableau);
    return NULL;
}

void tableau_free(Tableau *tableau)
{
    if (!tableau)
        return;
    art_free(tableau->map_art);
    art_free(tableau->swatch_art);
    free(tableau);
}

static SceneFrame frame_of(const Tableau *tableau, const MapPicture *picture)
{
    static const EventList nothing;
    return (SceneFrame){&tableau->content,      &tableau->state,        &tableau->state,
                        .events = &nothing,     .reduced_motion = true, .high_contrast = picture->high_contrast,
                        .biome = picture->biome};
}

/* Pictures are read as they are wanted, so the art is told only of a change. */
static Brush take_up(Tableau *tableau, Art *art, const MapPicture *picture)
{
    double scale = fmin(picture->art_scale, MOST_ART_SCALE);
    art_prepare(art, scale, picture->high_contrast);
    tableau->content.rules = picture->content->rules;
    tableau->content.chunks = (Chunk *)picture->chunk;
    tableau->content.chunk_count = tableau->sight.count = 1;
    tableau->sight.content = &tableau->content;
    tableau->sight.stretches[0] = (Stretch){.length = chunk_width_px(picture->chunk), .speed_px_s = SPEED_MIN_PX_S};

    int ground = art_ground(art, backdrop_fade(tableau->backdrop).grounds[1]);
    Brush brush = {tableau->canvas, art,    picture->ui, picture->view, viewport_bounds(&picture->view),
                   ground,          ground, .calm = true};
    contour_trace(&tableau->contour, &tableau->sight, terrain_reach(brush.bounds));
    return brush;
}

/* From the glyphs, since a map may hold more than a chunk has spawns for. A boss has no glyph. */
static void draw_enemies(const Tableau *tableau, const Brush *brush, const MapPicture *picture)
{
    const Chunk *chunk = picture->chunk;
    SceneFrame frame = frame_of(tableau, picture);
    ActorContext context = {&frame, &brush->view, &tableau->sight, &tableau->contour};
    int last = chunk_column(chunk, brush->bounds.right + ENEMY_REACH_COLUMNS * CELL_PX);
    for (int column = chunk_column(chunk, brush->bounds.left - ENEMY_REACH_COLUMNS * CELL_PX); column <= last; column++)
        for (int row = 0; row < chunk->rows; row++) {
            int kind = rules_enemy_of_glyph(&picture->content->rules, chunk->glyphs[row * chunk->columns + column]);
            double x = (column + 0.5) * CELL_PX, y = (row - 1.0) * CELL_PX;
            if (kind >= 0 && chunk_cell(chunk, column, row - 1)->rise)
                chunk_floor(chunk, x, y, &y);
            if (kind >= 0)
                actors_draw_model(tableau->actors, &context, kind, x, y);
        }
    for (const Spawn *spawn = chunk->spawns; spawn < chunk->spawns + chunk->spawn_count; spawn++)
        if (picture->content->rules.enemies[spawn->kind].behaviour == BEHAVIOUR_BOSS)
            actors_draw_model(tableau->actors, &context, spawn->kind, (spawn->column + 0.5) * CELL_PX,
                              (spawn->row - 1.0) * CELL_PX - spawn->sink_px);
}

/* It keeps the size that it has in a run, and the ground's height. */
static void draw_backdrop(const Tableau *tableau, Rect window, const MapPicture *picture)
{
    const Viewport *near = &picture->view;
    Viewport far = {near->window,
                    viewport_bounds(near).left,
                    0,
                    near->window.x,
                    viewport_y(near, 0),
                    window.height > window.width ? backdrop_scale(window) : camera_scale(window)};
    SceneFrame frame = frame_of(tableau, picture);
    backdrop_reset(tableau->backdrop);
    backdrop_update(tableau->backdrop, &far, &frame);
    backdrop_draw(tableau->backdrop, &far, &frame);
    backdrop_reset(tableau->backdrop);
    canvas_fill(tableau->canvas, near->window, HAZE);
}

void tableau_draw_map(Tableau *tableau, Rect window, const MapPicture *picture)
{
    draw_backdrop(tableau, window, picture);
    Brush brush = take_up(tableau, tableau->map_art, picture);
    canvas_clip(tableau->canvas, &picture->view.window);
    support_draw(&brush, &tableau->contour, backdrop_fade(tableau->backdrop).supports);
    signposts_draw_to_scale(&brush, &tableau->sight);
    terrain_draw_behind(&brush, &tableau->contour);
    objects_draw_behind(&brush, &tableau->sight, &(Moment){0});
    terrain_draw(&brush, &tableau->contour);
    objects_draw_front(&brush, &tableau->sight, &(Moment){0});
    draw_enemies(tableau, &brush, picture);
    canvas_clip(tableau->canvas, NULL);
}

void tableau_draw_swatch(Tableau *tableau, const MapPicture *picture)
{
    Brush brush = take_up(tableau, tableau->swatch_art, picture);
    canvas_clip(tableau->canvas, &picture->view.window);
    objects_draw_stems(&brush, &tableau->sight, &(Moment){0});
    terrain_draw(&brush, &tableau->contour);
    objects_draw_front(&brush, &tableau->sight, &(Moment){0});
    draw_enemies(tableau, &brush, picture);
    canvas_clip(tableau->canvas, NULL);
}
