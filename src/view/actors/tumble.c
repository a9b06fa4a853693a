#include "tumble.h"

#include <math.h>
#include <stdlib.h>

#include "../scene/solids.h"

#define STEP_S (1.0 / 120)
#define LONGEST_S 0.25
#define RADIUS_PX 13 /* small enough to start clear of whatever a crouching hero was under */
#define MIDDLE_PX 24
#define GRAVITY_PX_S2 1800

/* How each cause throws the hero: the share of its speed that it keeps, a push forwards and one up, and which way
 * the somersault goes. */
static const struct Throw {
    double kept, forward_px_s, up_px_s, turns;
} throws[CAUSE_COUNT] = {
    [CAUSE_ROCK] = {0.22, 90, 520, -1},
    [CAUSE_WALL] = {0, -130, 380, 1},
    [CAUSE_PIT] = {0.2, 0, -300, -1},
    [CAUSE_ENEMY] = {0, -130, 470, 1},
};

struct Tumble {
    cpSpace *space;
    cpBody *body;
    cpShape *shape;
    cpConstraint *righting;
    double somersault; /* radians */
    Solids solids;
};

Tumble *tumble_new(void)
{
    Tumble *tumble = mem_alloc(1, sizeof *tumble);
    cpSpace *space = tumble->space = cpSpaceNew();
    cpSpaceSetGravity(space, cpv(0, -GRAVITY_PX_S2));
    double moment = cpMomentForCircle(1, 0, 3 * MIDDLE_PX, cpvzero);
    tumble->body = cpSpaceAddBody(space, cpBodyNew(1, moment));
    tumble->shape = cpSpaceAddShape(space, cpCircleShapeNew(tumble->body, RADIUS_PX, cpv(0, RADIUS_PX - MIDDLE_PX)));
    cpShapeSetElasticity(tumble->shape, 0.4);
    cpShapeSetFriction(tumble->shape, 0.8);
    tumble->righting = cpSpaceAddConstraint(
        space, cpDampedRotarySpringNew(tumble->body, cpSpaceGetStaticBody(space), 0, 42 * moment, 11 * moment));
    solids_init(&tumble->solids, space);
    return tumble;
}

void tumble_free(Tumble *tumble)
{
    if (!tumble)
        return;
    solids_free(&tumble->solids);
    cpSpaceFree(tumble->space);
    cpConstraintFree(tumble->righting);
    cpShapeFree(tumble->shape);
    cpBodyFree(tumble->body);
    free(tumble);
}

void tumble_begin(Tumble *tumble, const Contour *contour, const Actor *hero, Cause cause, double speed_px_s,
                  double angle)
{
    const struct Throw *toss = &throws[cause];
    solids_lay(&tumble->solids, contour);
    cpBodySetAngle(tumble->body, angle);
    cpBodySetAngularVelocity(tumble->body, 0);
    cpBodySetPosition(tumble->body, cpvadd(cpv(hero->x, hero->y), cpvmult(cpvperp(cpvforangle(angle)), MIDDLE_PX)));
    cpBodySetVelocity(tumble->body, cpv(toss->kept * speed_px_s + toss->forward_px_s * hero->facing, toss->up_px_s));
    tumble->somersault = 2 * CP_PI * toss->turns * hero->facing;
}

Tumbled tumble_step(Tumble *tumble, double lean, double elapsed_s)
{
    /* On a slope its weight tips it downhill, so the spring aims that much further the other way. */
    double tipped = GRAVITY_PX_S2 * MIDDLE_PX * sin(lean) / cpDampedRotarySpringGetStiffness(tumble->righting);
    cpDampedRotarySpringSetRestAngle(tumble->righting, tumble->somersault + lean - tipped);
    elapsed_s = cpBodyGetPosition(tumble->body).y < -2 * CHUNK_BEDROCK_PX ? 0 : fmin(elapsed_s, LONGEST_S);
    int steps = (int)ceil(elapsed_s / STEP_S - 1e-3);
    for (int i = 0; i < steps; i++)
        cpSpaceStep(tumble->space, elapsed_s / steps);
    cpVect feet = cpBodyLocalToWorld(tumble->body, cpv(0, -MIDDLE_PX)), speed = cpBodyGetVelocity(tumble->body);
    return (Tumbled){feet.x, feet.y, cpBodyGetAngle(tumble->body), speed.x, speed.y};
}
