/* The yardstick that a tick is measured against. */
#include <chipmunk/chipmunk.h>

#include "physics.h"
#include "scurry/sim.h"

void sim_bare_steps(const Content *content, int count)
{
    Box box = stance_box(&content->rules.tuning, STANCE_STANDING);
    cpSpace *space = cpSpaceNew();
    cpSpaceSetGravity(space, cpv(0, -2000));
    cpBody *body = cpSpaceAddBody(space, cpBodyNew(1, INFINITY));
    cpShape *hero = cpSpaceAddShape(space, cpBoxShapeNew2(body, cpBBNew(box.left, 0, box.right, box.top), 0));
    cpShape *ground =
        cpSpaceAddShape(space, cpBoxShapeNew2(cpSpaceGetStaticBody(space), cpBBNew(-512, -CELL_PX, 512, 0), 0));
    for (int i = 0; i < count; i++)
        cpSpaceStep(space, TICK_S);
    cpSpaceFree(space);
    cpShapeFree(ground);
    cpShapeFree(hero);
    cpBodyFree(body);
}
