/* The particles, labels, debris and trail that show events and speed. They come from fixed pools and a generator seeded
 * by the run, and never change the run. */
#ifndef SCURRY_EFFECTS_H
#define SCURRY_EFFECTS_H

#include "camera.h"
#include "debris.h"
#include "labels.h"
#include "landmarks.h"
#include "objects.h"
#include "particles.h"
#include "trail_looks.h"

typedef struct Effects {
    Rng rng;
    Particles particles;
    Labels labels;
    Trail trail;
    const Ware *trail_ware; /* NULL before the first step */
    Debris *debris;
    Ropes *ropes;
    Bounce bounce;
    Opening opening;
    Colour stage_colour;
    double time_s;
    double flash_s, evade_s; /* when each was last shown */
    double hero_x, hero_y, trail_rise;
    double glow; /* 0 to 1: how brightly the special glows */
    bool started;
} Effects;

/* Where effects happen. */
typedef struct EffectContext {
    const SceneFrame *frame;
    const Contour *contour;
    Camera *camera;
    Box bounds;
    Colour stage_colour;
    const Ware *trail;
} EffectContext;

/* Also readies one that is {0}. */
void effects_reset(Effects *effects);
void effects_free(Effects *effects);

/* Moves on by a frame, and starts what its events call for. */
void effects_step(Effects *effects, const EffectContext *context);
void effects_footstep(Effects *effects, double x, double y, int facing);

void effects_draw_behind(const Effects *effects, const Brush *brush, const SceneFrame *frame);
void effects_draw_front(const Effects *effects, const Brush *brush);

#endif
