#include "scarf.h"

#include <chipmunk/chipmunk.h>
#include <math.h>
#include <stdlib.h>

#define STEP_S (1.0 / 240)
#define LONGEST_S 0.1
#define GRAVITY_PX_S2 1300
#define DRAG_PER_S 26
#define STRONGEST_WIND_PX_S 520
#define FLUTTER 13.0 /* sideways acceleration for each px/s of wind */

static const double link_px[SCARF_ENDS] = {3.2, 4.6};

struct Scarf {
    cpSpace *space;
    cpBody *knot, *links[SCARF_ENDS][SCARF_LINKS];
    cpConstraint *joints[SCARF_ENDS][SCARF_LINKS];
    double flutter;
    bool hung;
};

Scarf *scarf_new(void)
{
    Scarf *scarf = mem_alloc(1, sizeof *scarf);
    scarf->space = cpSpaceNew();
    cpSpaceSetGravity(scarf->space, cpv(0, GRAVITY_PX_S2));
    scarf->knot = cpSpaceAddBody(scarf->space, cpBodyNewKinematic());
    for (int end = 0; end < SCARF_ENDS; end++)
        for (int i = 0; i < SCARF_LINKS; i++) {
            cpBody *link = scarf->links[end][i] = cpSpaceAddBody(scarf->space, cpBodyNew(1, INFINITY));
            cpConstraint *joint = cpSlideJointNew(i ? scarf->links[end][i - 1] : scarf->knot, link, cpvzero, cpvzero,
                                                  link_px[end] * 0.8, link_px[end]);
            cpConstraintSetErrorBias(joint, pow(0.3, 60));
            scarf->joints[end][i] = cpSpaceAddConstraint(scarf->space, joint);
        }
    return scarf;
}

void scarf_free(Scarf *scarf)
{
    if (!scarf)
        return;
    cpSpaceFree(scarf->space);
    for (int end = 0; end < SCARF_ENDS; end++)
        for (int i = 0; i < SCARF_LINKS; i++) {
            cpConstraintFree(scarf->joints[end][i]);
            cpBodyFree(scarf->links[end][i]);
        }
    cpBodyFree(scarf->knot);
    free(scarf);
}

void scarf_reset(Scarf *scarf)
{
    scarf->hung = false;
}

static void hang(Scarf *scarf, cpVect knot, cpVect air)
{
    cpVect along = cpvnormalize(cpvadd(cpvmult(air, DRAG_PER_S), cpv(0, GRAVITY_PX_S2)));
    cpBodySetPosition(scarf->knot, knot);
    for (int end = 0; end < SCARF_ENDS; end++)
        for (int i = 0; i < SCARF_LINKS; i++) {
            cpBodySetPosition(scarf->links[end][i], cpvadd(knot, cpvmult(along, link_px[end] * (i + 1))));
            cpBodySetVelocity(scarf->links[end][i], cpvzero);
        }
    scarf->hung = true;
}

static void blow(Scarf *scarf, cpVect air, double step_s)
{
    scarf->flutter = fmod(scarf->flutter + step_s * (8 + cpvlength(air) / 16), 2 * CP_PI);
    for (int end = 0; end < SCARF_ENDS; end++)
        for (int i = 0; i < SCARF_LINKS; i++) {
            cpBody *link = scarf->links[end][i];
            double ripple = FLUTTER * sin(scarf->flutter - i * 1.15 + end * 2) + (end ? 4 : -5) * (air.x < 0 ? 1 : -1);
            cpVect drag = cpvmult(cpvsub(air, cpBodyGetVelocity(link)), DRAG_PER_S);
            cpBodySetForce(link, cpvadd(drag, cpvmult(cpvperp(air), ripple)));
        }
}

void scarf_step(Scarf *scarf, ScarfWind wind, double elapsed_s)
{
    cpVect knot = cpv(wind.knot_x, wind.knot_y), air = cpvclamp(cpv(wind.x_px_s, wind.y_px_s), STRONGEST_WIND_PX_S);
    if (!scarf->hung || cpvdist(knot, cpBodyGetPosition(scarf->knot)) > 100)
        hang(scarf, knot, air);
    elapsed_s = fmin(elapsed_s, LONGEST_S);
    if (elapsed_s < 1e-4)
        return;
    int steps = (int)ceil(elapsed_s / STEP_S - 1e-6);
    cpBodySetVelocity(scarf->knot, cpvmult(cpvsub(knot, cpBodyGetPosition(scarf->knot)), 1 / elapsed_s));
    for (int i = 0; i < steps; i++) {
        blow(scarf, air, elapsed_s / steps);
        cpSpaceStep(scarf->space, elapsed_s / steps);
    }
}

ScarfShape scarf_shape(const Scarf *scarf, double x, double y, double scale)
{
    ScarfShape shape = {.scale = scale};
    for (int end = 0; end < SCARF_ENDS; end++)
        for (int i = 0; i <= SCARF_LINKS; i++) {
            cpVect at =
                cpvsub(cpBodyGetPosition(i ? scarf->links[end][i - 1] : scarf->knot), cpBodyGetPosition(scarf->knot));
            shape.ends[end][i] = (struct ScarfPoint){x + at.x * scale, y + at.y * scale};
        }
    return shape;
}

void scarf_rest_on(ScarfShape *shape, double x, double y, double grade)
{
    for (int end = 0; end < SCARF_ENDS; end++)
        for (int i = 1; i <= SCARF_LINKS; i++) {
            struct ScarfPoint *point = &shape->ends[end][i];
            point->y = fmin(point->y, y - grade * (point->x - x) - 3 * shape->scale);
        }
}

ScarfShape scarf_rippling(double time_s, double x, double y, double scale, double wind)
{
    ScarfShape shape = {.scale = scale};
    for (int end = 0; end < SCARF_ENDS; end++) {
        struct ScarfPoint at = {x, y};
        for (int i = 0; i <= SCARF_LINKS; i++) {
            double droop = (end ? 0.25 : 0.8) - 0.28 * wind + 0.45 * sin(time_s * (6 + 7 * wind) - i + end * 2);
            shape.ends[end][i] = at;
            at.x -= cos(droop) * link_px[end] * 0.85 * scale;
            at.y += sin(droop) * link_px[end] * 0.85 * scale;
        }
    }
    return shape;
}

void scarf_lengthen(ScarfShape *shape, double factor)
{
    for (int end = 0; end < SCARF_ENDS; end++)
        for (int i = 1; i <= SCARF_LINKS; i++) {
            struct ScarfPoint knot = shape->ends[end][0], *point = &shape->ends[end][i];
            *point = (struct ScarfPoint){knot.x + (point->x - knot.x) * factor, knot.y + (point->y - knot.y) * factor};
        }
}
