/* The shipped rigs, driven by the real rules and drawn on a hidden canvas. */
#ifndef SCURRY_TEST_FILM_H
#define SCURRY_TEST_FILM_H

#include <math.h>
#include <stdlib.h>

#include "scurry/replay.h"
#include "scurry/script.h"
#include "support.h"
#include "view/actors/hero_picture.h"

enum { SIDE_PX = 300, FEET_X = 150, FEET_Y = 200 };

#define BLANK 0x00FF00FFU
#define GROUND "################################################################\n"
#define FLAT "[map]\n" GROUND
#define CLEARING "[chunk]\nkind = clearing\n[map]\n"

/* One tick to a frame, and one pixel to a world pixel, with the camera on the hero. */
typedef struct Film {
    Canvas *canvas;
    Content *content;
    Sim *sim;
    Script script;
    SimState previous, state;
    EventList events;
    Actors *actors;
    Figure figure;
    HeroPicture hero; /* stepped alongside the one inside `actors`, to be looked into */
    Sight sight;
    Contour contour;
    ActorNews news;
    const Replay *raced; /* gives the ghost, or NULL */
    const char *skin;
    int stage; /* in place of the one that the score gives */
} Film;

static inline Film *film_new(const char *chunk, double speed_px_s, const char *script)
{
    Diag diag = {0};
    Film *film = mem_alloc(1, sizeof *film);
    film->canvas = canvas_open(SIDE_PX, SIDE_PX, true, &diag);
    film->content = content_with_chunk(chunk, NULL);
    film->sim = sim_new(film->content);
    film->state = sim_start(film->content, (RunSpec){1, speed_px_s, MODE_PRACTICE});
    film->actors = actors_new(film->canvas, shipped_res(), &film->content->rules, &diag);
    assert_true(actors_load_enemies(film->actors, &diag));
    assert_true(figure_load(&film->figure, NULL, shipped_res(), "hero", &diag));
    assert_true(script_parse("script", script, &film->script, &diag));
    assert_int_equal(diag.count, 0);
    hero_picture_init(&film->hero, &film->figure, false);
    return film;
}

static inline void film_free(Film *film)
{
    hero_picture_free(&film->hero);
    figure_free(&film->figure);
    actors_free(film->actors);
    script_free(&film->script);
    sim_free(film->sim);
    content_free(film->content);
    canvas_close(film->canvas);
    free(film);
}

static inline void film_run(Film *film, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        film->previous = film->state;
        film->events.count = 0;
        sim_step(film->sim, &film->state, script_command(&film->script, film->state.tick), &film->events);
        film->state.tally.stage = film->stage;
        double x = film->state.hero.actor.x;
        Viewport view = {canvas_begin(film->canvas), x, 0, FEET_X, FEET_Y, 1};
        Hero ghost = film->raced ? replay_ghost(film->raced, film->state.tick) : (Hero){0};
        SceneFrame frame = {.content = film->content,
                            .previous = &film->previous,
                            .state = &film->state,
                            .blend = 1,
                            .elapsed_s = 1.0 / TICKS_PER_SECOND,
                            .events = &film->events,
                            .ghost = film->raced ? &ghost : NULL,
                            .skin = film->skin};
        sight_update(&film->sight, film->content, &film->state, x - 400, x + 400);
        contour_trace(&film->contour, &film->sight, (Box){x - 400, -200, x + 400, 400});
        ActorContext context = {&frame, &view, &film->sight, &film->contour};
        canvas_fill(film->canvas, view.window, BLANK);
        canvas_clip(film->canvas, i + 1 < ticks ? &(Rect){0, 0, 1, 1} : NULL); /* only the last frame is looked at */
        film->news = actors_update(film->actors, &context);
        actors_draw(film->actors, &context);
        hero_picture_step(&film->hero, &context);
    }
}

typedef struct Seen {
    int top_px;   /* above the ground */
    int matching; /* pixels of just the colour asked for */
    long red;     /* summed */
} Seen;

static inline Seen look_at(Film *film, Colour colour)
{
    Pixels pixels = canvas_read(film->canvas);
    Seen seen = {0};
    for (int i = SIDE_PX * SIDE_PX - 1; i >= 0; i--) {
        const uint8_t *rgba = pixels.rgba + 4 * (size_t)i;
        Colour here = (Colour)rgba[0] << 24 | (Colour)rgba[1] << 16 | (Colour)rgba[2] << 8 | 0xFF;
        seen.top_px = rgba[1] < 200 || rgba[0] > 50 ? FEET_Y - i / SIDE_PX : seen.top_px;
        seen.matching += here == colour;
        seen.red += rgba[0];
    }
    pixels_free(&pixels);
    return seen;
}

#endif
