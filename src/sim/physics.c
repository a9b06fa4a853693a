/* The Chipmunk space, which is set up afresh for each step. */
#include <stdlib.h>
#include <string.h>

#include "contact.h"
#include "scurry/sim.h"

/* Keeps a circle off the grid, where touching a box exactly would be a tie between builds. */
#define OFF_GRID_PX (1.0 / 10000)

static void move_on_grid(cpBody *body, cpFloat dt)
{
    cpVect from = cpBodyGetPosition(body), velocity = cpBodyGetVelocity(body);
    cpBodySetPosition(body, cpv(from.x + on_grid(velocity.x * dt), from.y + on_grid(velocity.y * dt)));
}

static cpShape *shape_of(const Physics *physics, const Chunk *chunk, int index, int *circles)
{
    const Near *near = &physics->near[index];
    const ItemType *type = &item_types[near->kind];
    cpBody *world = cpSpaceGetStaticBody(physics->space);
    cpBB box = cpBBNew(near->box.left, near->box.bottom, near->box.right, near->box.top);
    if (type->movement == MOVEMENT_ROLL)
        return (cpShape *)cpCircleShapeInit(physics->circles[(*circles)++], world, (box.r - box.l) / 2 - OFF_GRID_PX,
                                            cpBBCenter(box));
    if (!type->rise)
        return (cpShape *)cpBoxShapeInit2(physics->polygons[index], world, box, 0);
    Outline outline = item_outline(&chunk->items[near->item]);
    cpVect corners[COUNT_OF(outline.x)];
    for (int i = 0; i < outline.count; i++)
        corners[i] = cpv(outline.x[i], outline.y[i]);
    return (cpShape *)cpPolyShapeInitRaw(physics->polygons[index], world, outline.count, corners, 0);
}

static void set_near(Physics *physics, const Chunk *chunk, const Near *near, int count)
{
    if (count == physics->near_count && memcmp(near, physics->near, (size_t)count * sizeof *near) == 0)
        return;
    for (int i = 0; i < physics->near_count; i++)
        cpSpaceRemoveShape(physics->space, physics->shapes[i]);
    for (int i = 0, circles = 0; i < count; i++) {
        physics->near[i] = near[i];
        cpShape *shape = physics->shapes[i] = shape_of(physics, chunk, i, &circles);
        cpShapeSetCollisionType(shape, (cpCollisionType)item_types[near[i].kind].contact + 1);
        cpShapeSetUserData(shape, &physics->near[i]);
        cpSpaceAddShape(physics->space, shape);
    }
    physics->near_count = count;
}

void physics_prepare(Physics *physics, const Motion *motion)
{
    Surroundings around;
    near_list(physics->tuning, motion, &around);
    physics->hill = around.hill;
    set_near(physics, motion->chunk, around.items, around.count);
}

typedef struct Headroom {
    Box box;
    double feet_y;
    bool blocked;
} Headroom;

static void note_overhead(cpShape *shape, void *data)
{
    Headroom *headroom = data;
    const Near *near = cpShapeGetUserData(shape);
    bool underfoot = near && item_types[near->kind].rise && near->box.top - CELL_PX <= headroom->feet_y;
    if (near && !underfoot &&
        (item_is_solid(&item_types[near->kind]) || item_types[near->kind].answer == ANSWER_CROUCH))
        headroom->blocked |= box_overlaps(near->box, headroom->box);
}

bool physics_has_headroom(Physics *physics, const Motion *motion)
{
    Box low = stance_box(physics->tuning, STANCE_CROUCHED), high = stance_box(physics->tuning, STANCE_STANDING);
    double step = on_grid(motion->vx * TICK_S);
    Box box = {motion->x + high.left + fmin(step, 0), motion->y + low.top,
               motion->x + high.right + fmax(step, 0) + SOLE_PX, motion->y + high.top};
    Headroom headroom = {box, motion->y + fabs(step), false};
    cpSpaceBBQuery(physics->space, cpBBNew(box.left, box.bottom, box.right, box.top), CP_SHAPE_FILTER_ALL,
                   note_overhead, &headroom);
    return !headroom.blocked;
}

/* Left to gravity, a hero would skip down a hill and be left behind by a sinking lift. So it is aimed at where its
 * floor will be. */
static void aim(const Physics *physics, Motion *motion)
{
    const Hillside *hill = &physics->hill;
    if (hill->to.found && fabs(motion->y - hill->from.y) < SOLE_PX)
        motion->vy = (hill->to.y - motion->y) * TICKS_PER_SECOND;
    double half = stance_box(physics->tuning, motion->stance).right;
    for (const Near *near = physics->near; near < physics->near + physics->near_count; near++)
        if (item_types[near->kind].movement == MOVEMENT_LIFT && near->box.top - near->rise_px == motion->y &&
            near->box.left < motion->x + half && motion->x - half < near->box.right)
            motion->vy = near->rise_px * TICKS_PER_SECOND;
}

/* Set up afresh for each step, with no error left to the next: pow(0, dt) is exact in every build. */
static cpConstraint *tie_rope(const Physics *physics, Rope rope)
{
    cpConstraint *joint =
        (cpConstraint *)cpPinJointInit(physics->rope, cpSpaceGetStaticBody(physics->space), physics->body,
                                       cpv(rope.x, rope.y), cpv(0, physics->tuning->vine.grip_px));
    cpPinJointSetDist(joint, rope.length);
    cpConstraintSetErrorBias(joint, 0);
    return cpSpaceAddConstraint(physics->space, joint);
}

void physics_step(Physics *physics, Motion *motion, Contacts *contacts)
{
    contacts->floor = contacts->ceiling = contacts->wall = false;
    contacts->floor_item = NO_ITEM;
    contacts->touched_count = 0;
    if (motion->hugs)
        aim(physics, motion);
    physics->before = *motion;
    physics->contacts = contacts;

    /* Taking the shape out drops its cached contacts. After a step in the open air it has none. */
    cpBody *body = physics->body;
    bool fresh = physics->met || physics->in_use != physics->stances[motion->stance];
    if (physics->in_use && fresh)
        cpSpaceRemoveShape(physics->space, physics->in_use);
    physics->met = physics->near_count > 0;
    cpBodySetPosition(body, cpv(motion->x, motion->y));
    cpBodySetVelocity(body, cpv(motion->vx, motion->vy));
    if (fresh)
        physics->in_use = cpSpaceAddShape(physics->space, physics->stances[motion->stance]);
    cpBodyApplyImpulseAtLocalPoint(body, cpv(0, motion->impulse_y), cpvzero);
    cpSpaceSetGravity(physics->space, cpv(0, -motion->gravity));
    cpConstraint *rope = motion->rope.length > 0 ? tie_rope(physics, motion->rope) : NULL;
    cpSpaceStep(physics->space, TICK_S);
    if (rope)
        cpSpaceRemoveConstraint(physics->space, rope);

    contacts->gain_px_s = on_grid(cpBodyGetVelocity(body).x - motion->vx);
    motion->vx = on_grid(cpBodyGetVelocity(body).x);
    motion->x = on_grid(cpBodyGetPosition(body).x);
    motion->y = on_grid(cpBodyGetPosition(body).y);
    motion->vy = on_grid(fmax(cpBodyGetVelocity(body).y, -physics->tuning->hero.max_fall_px_s));
    cpBodyUpdatePosition(body, 0); /* clears the solver's bias velocity */
    if (contacts->floor) {
        motion->y = on_grid(contacts->floor_y);
        motion->vy = on_grid(contacts->floor_vy);
    } else if (contacts->ceiling) {
        motion->y = contacts->ceiling_y - stance_box(physics->tuning, motion->stance).top - SOLE_PX;
        motion->vy = fmin(motion->vy, 0);
    }
}

/* Chipmunk grows its pools on demand. A few crowded steps now mean that no later one allocates. Every step goes through
 * the whole table of contacts, so that is grown only past what can overlap the hero at once. */
static void fill_pools(Physics *physics)
{
    enum { MOST_CONTACTS = 44 };
    Near near[MAX_NEAR_ITEMS];
    for (int i = 0; i < MAX_NEAR_ITEMS; i++)
        near[i] = near_ground((Box){-64.0 - i, -2.0 * CELL_PX, 64.0 + i, i < MOST_CONTACTS ? 0 : -CELL_PX});
    set_near(physics, NULL, near, MAX_NEAR_ITEMS);
    for (int i = 0; i < 8; i++) {
        Motion motion = {.gravity = 1};
        Contacts contacts;
        physics_step(physics, &motion, &contacts);
    }
    set_near(physics, NULL, near, 0);
}

Physics *physics_new(const Tuning *tuning)
{
    Physics *physics = mem_alloc(1, sizeof *physics);
    physics->tuning = tuning;
    physics->space = cpSpaceNew();
    cpSpaceSetIterations(physics->space, 2); /* one body, which cannot turn, settles at once */
    physics->body = cpSpaceAddBody(physics->space, cpBodyNew(1, INFINITY));
    cpBodySetPositionUpdateFunc(physics->body, move_on_grid);
    for (int stance = 0; stance < STANCE_COUNT; stance++) {
        Box box = stance_box(tuning, (Stance)stance);
        physics->stances[stance] = cpBoxShapeNew2(physics->body, cpBBNew(box.left, -SOLE_PX, box.right, box.top), 0);
        cpShapeSetCollisionType(physics->stances[stance], TYPE_HERO);
    }
    contact_add_handlers(physics);
    for (int i = 0; i < MAX_NEAR_ITEMS; i++)
        physics->polygons[i] = cpPolyShapeAlloc();
    for (int i = 0; i < CHUNK_MAX_MOVERS; i++)
        physics->circles[i] = cpCircleShapeAlloc();
    physics->rope = cpPinJointAlloc();
    fill_pools(physics);
    return physics;
}

void physics_free(Physics *physics)
{
    cpSpaceFree(physics->space);
    for (int i = 0; i < MAX_NEAR_ITEMS; i++)
        cpShapeFree((cpShape *)physics->polygons[i]);
    for (int i = 0; i < CHUNK_MAX_MOVERS; i++)
        cpfree(physics->circles[i]);
    cpfree(physics->rope);
    for (int stance = 0; stance < STANCE_COUNT; stance++)
        cpShapeFree(physics->stances[stance]);
    cpBodyFree(physics->body);
    free(physics);
}

void sim_announce(void)
{
    cpSpaceFree(cpSpaceNew());
}
