#include "streams.h"

#include <math.h>

#include "camera.h"
#include "recipes.h"
#include "scurry/movers.h"

enum { FAST_PX_S = 560, RUSH_LINES = 28, LEAST_ROLL_PX_S = 40 };

/* What throws particles out, at the end of the frame. */
typedef struct Emitter {
    double x, y, vx, vy;
    int facing;
    double climb;
} Emitter;

/* Sprays `rate` times a second, each from where the emitter was at its moment. */
static void stream(const Streams *streams, Emitter emitter, const Spray *what, double rate)
{
    if (what->traits & SPRAY_LIVELY && streams->frame->reduced_motion)
        return;
    double beats = floor(streams->time_s * rate);
    for (int i = 0; i < (int)(beats - floor((streams->time_s - streams->elapsed_s) * rate)); i++) {
        double ago_s = (streams->time_s - (beats - i) / rate) * (1 - what->carry);
        Origin origin = {emitter.x - emitter.vx * ago_s,
                         emitter.y - emitter.vy * ago_s,
                         emitter.facing,
                         streams->stage_colour,
                         1,
                         0,
                         emitter.climb};
        if (what == &spray_speed_line) {
            origin.x = rng_between(streams->rng, emitter.x + 200, streams->bounds.right + 100);
            origin.y = rng_between(streams->rng, fmax(streams->bounds.bottom, 24), streams->bounds.top);
            origin.size = rng_between(streams->rng, 1, 2);
        }
        particles_spray(streams->particles, what, origin, streams->rng);
    }
}

static double speed_lines_a_second(const SceneFrame *frame)
{
    const Hero *hero = &frame->state->hero;
    int action = hero->actor.action;
    if (action == ACTION_SPECIAL || action == ACTION_SPRINT || action == ACTION_DASH)
        return RUSH_LINES;
    double extra_px_s = hero->momentum ? hero->actor.vx - frame->state->stretches[STRETCH_HERE].speed_px_s : 0;
    return fmax(hero->actor.vx - FAST_PX_S, 0) / 30 + fmax(extra_px_s, 0) / 8;
}

static void follow_hero(const Streams *streams)
{
    const SimState *state = streams->frame->state;
    const Actor *actor = &state->hero.actor;
    Emitter hero = {.vx = actor->vx, actor->vy, actor->facing};
    camera_hero(streams->frame, &hero.x, &hero.y);
    hero.climb = actor->grounded && actor->vy > 0 && fabs(actor->vx) > 1 ? actor->vy / actor->vx : 0;
    bool skidding = actor->action == ACTION_CROUCH || actor->action == ACTION_DASH || state->handover_ticks;
    if (state->hero.ride == RIDE_SLIDE) {
        stream(streams, hero, &spray_wake, 36);
        stream(streams, hero, &spray_turf, 50);
    } else if (actor->grounded && skidding && fabs(actor->vx) > 100) {
        stream(streams, hero, &spray_skid, 30);
    }
    if (state->hero.ride == RIDE_GLIDE)
        stream(streams, hero, &spray_lifted, 24);
    if (state->hero.ride == RIDE_CRUMBLE)
        stream(streams, hero, &spray_grit, 60);
    if (!sim_in_clearing(streams->frame->content, state))
        stream(streams, hero, &spray_speed_line, speed_lines_a_second(streams->frame));
    if (actor->action == ACTION_SPECIAL)
        stream(streams, hero, &spray_aura, 24);
    if (actor->action == ACTION_SPRINT) {
        stream(streams, hero, &spray_smoke, 24);
        stream(streams, hero, &spray_flame, 50);
    }
}

/* A boulder raises dust while it is in view and on the ground. */
static void follow_boulders(const Streams *streams, const Stretch *stretch)
{
    const Content *content = streams->frame->content;
    const Chunk *chunk = stretch_chunk(content, stretch);
    for (int i = 0; chunk && i < chunk->mover_count; i++) {
        double time = scene_stretch_time(streams->frame, stretch), floor_y = 0;
        Box box, was;
        if (!chunk->movers[i].boulder || !mover_box(content, stretch, i, time, &box) ||
            !mover_box(content, stretch, i, time - 1, &was))
            continue;
        double x = (box.left + box.right) / 2, vx = (box.left - was.left) * TICKS_PER_SECOND;
        if (fabs(vx) > LEAST_ROLL_PX_S && stretch->start + box.left < streams->bounds.right &&
            stretch->start + box.right > streams->bounds.left && chunk_floor(chunk, x, box.bottom, &floor_y) &&
            box.bottom - floor_y < content->rules.tuning.boulder.size_px / 2)
            stream(streams, (Emitter){stretch->start + x, floor_y, vx, 0, vx < 0 ? -1 : 1}, &spray_roll, 22);
    }
}

void streams_spray(const Streams *streams)
{
    const SimState *state = streams->frame->state;
    if (sim_over(state) || state->hero.hit_stop_ticks)
        return;
    follow_hero(streams);
    for (int i = 0; i < STRETCH_COUNT; i++)
        follow_boulders(streams, &state->stretches[i]);
}
