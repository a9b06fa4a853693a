/* The Chipmunk space, and the handlers that tell floors from walls. */

#include <chipmunk/chipmunk.h>
#include <stdlib.h>
#include <string.h>

#include "near.h"
#include "scurry/sim.h"

/* The hero's shape reaches this far under its feet, so that standing on a floor is a contact. */
#define SOLE_PX 0.0625
/* Keeps a circle off the grid, where touching a box exactly would be a tie between builds. */
#define OFF_GRID_PX (1.0 / 10000)

enum { TYPE_HERO = CONTACT_COUNT + 1 }; /* an item's collision type is its Contact plus one */

struct Physics {
    const Tuning *tuning;
    cpSpace *space;
    cpBody *body;
    cpShape *stances[STANCE_COUNT], *in_use;
    cpPinJoint *rope;
    cpPolyShape *polygons[MAX_NEAR_ITEMS];
    cpCircleShape *circles[CHUNK_MAX_MOVERS];
    cpShape *shapes[MAX_NEAR_ITEMS]; /* in the space, one for each of `near` */
    Near near[MAX_NEAR_ITEMS];
    int near_count;
    Hillside hill;
    bool met; /* anything was near in the last step */

    /* For the handlers, during a step. */
    Motion before;
    Contacts *contacts;
};

static const Near *near_of(cpArbiter *arbiter)
{
    CP_ARBITER_GET_SHAPES(arbiter, hero, other);
    return cpShapeGetUserData(other);
}

/* Of floors at one height a board counts first, and then the furthest on. */
static int rank_of(const Physics *physics, int item)
{
    bool board = item != NO_ITEM && physics->before.chunk->items[item].type->contact == CONTACT_BOUNCE;
    return item + (board ? CHUNK_MAX_ITEMS : 0);
}

static void note_floor(const Physics *physics, const Near *near, double y, double vy)
{
    Contacts *contacts = physics->contacts;
    if (contacts->floor &&
        (y < contacts->floor_y ||
         (y == contacts->floor_y && rank_of(physics, near->item) < rank_of(physics, contacts->floor_item))))
        return;
    contacts->floor = true;
    contacts->floor_item = near->item;
    contacts->floor_y = y;
    contacts->floor_vy = vy;
}

/* The hero's box sinks into a slope, so the contact is given the slope's own normal. Chipmunk then turns what gravity
 * and a fall push into the slope into speed along it. */
static cpBool land_on_slope(const Physics *physics, cpArbiter *arbiter, const Near *near, double y)
{
    double grade = item_types[near->kind].rise * CELL_PX / (near->box.right - near->box.left);
    note_floor(physics, near, ceil(y * GRID_UNITS_PER_PX) / GRID_UNITS_PER_PX, grade * physics->before.vx);
    cpContactPointSet points = cpArbiterGetContactPointSet(arbiter);
    points.normal = cpvnormalize(cpv(grade, -1));
    cpArbiterSetContactPointSet(arbiter, &points);
    return cpTrue;
}

/* A floor is what the feet came down on. Asking where they were, and not only the contact normal, keeps a deep
 * landing on a corner from counting as a wall. Chipmunk solves the contact when its normal agrees. */
static cpBool land(const Physics *physics, cpArbiter *arbiter, const Near *near)
{
    const Motion *before = &physics->before;
    const Hillside *hill = &physics->hill;
    cpVect feet = cpBodyGetPosition(physics->body);
    double y = near_top(before, near, feet.x);
    bool sloped = item_types[near->kind].rise, over = near->box.left <= feet.x && feet.x < near->box.right;
    if (sloped && feet.y > y + SOLE_PX / 2)
        return cpFalse;
    if (sloped && over)
        return land_on_slope(physics, arbiter, near, y);
    bool crests = near_is_underfoot(before, hill, near) && hill->from.grade != 0 && feet.y <= y + SOLE_PX / 2;
    if (before->vy + before->impulse_y > near->rise_px * TICKS_PER_SECOND && !crests)
        return cpFalse;
    note_floor(physics, near, y, near->rise_px * TICKS_PER_SECOND);
    return !sloped && !(hill->to.found && hill->to.grade != 0) && cpArbiterGetNormal(arbiter).y < -0.5;
}

static bool was_above(const Physics *physics, const Near *near)
{
    const Motion *before = &physics->before;
    return near_is_underfoot(before, &physics->hill, near) ||
           before->y >= near_top(before, near, before->x) - fmax(near->rise_px, 0) - physics->tuning->hero.step_up_px;
}

static cpBool touch_one_way(cpArbiter *arbiter, cpSpace *space, cpDataPointer data)
{
    (void)space;
    const Near *near = near_of(arbiter);
    return was_above(data, near) && land(data, arbiter, near);
}

static cpBool touch_ground(cpArbiter *arbiter, cpSpace *space, cpDataPointer data)
{
    (void)space;
    Physics *physics = data;
    const Near *near = near_of(arbiter);
    if (was_above(physics, near))
        return land(physics, arbiter, near);
    const Motion *before = &physics->before;
    Contacts *contacts = physics->contacts;
    Box hero = stance_box(physics->tuning, before->stance);
    if (before->passage == PASSAGE_SOLID && before->y + hero.top <= near->box.bottom) {
        contacts->ceiling_y = contacts->ceiling ? fmin(contacts->ceiling_y, near->box.bottom) : near->box.bottom;
        contacts->ceiling = true;
        return cpArbiterGetNormal(arbiter).y > 0.5;
    }
    bool from_left = before->x < (near->box.left + near->box.right) / 2;
    double x = from_left ? near->box.left - hero.right : near->box.right - hero.left;
    contacts->wall_x = !contacts->wall ? x : before->vx >= 0 ? fmin(contacts->wall_x, x) : fmax(contacts->wall_x, x);
    contacts->wall = true;
    return cpFalse;
}

/* The order of contacts is Chipmunk's own, so they are put in ours. */
static cpBool touch_object(cpArbiter *arbiter, cpSpace *space, cpDataPointer data)
{
    (void)space;
    Contacts *contacts = ((Physics *)data)->contacts;
    int item = near_of(arbiter)->item, at = contacts->touched_count++;
    for (; at > 0 && contacts->touched[at - 1] > item; at--)
        contacts->touched[at] = contacts->touched[at - 1];
    contacts->touched[at] = item;
    return cpFalse;
}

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
    static const cpCollisionPreSolveFunc handlers[CONTACT_COUNT] = {[CONTACT_TOUCH] = touch_object,
                                                                    [CONTACT_SOLID] = touch_ground,
                                                                    [CONTACT_FLOOR] = touch_one_way,
                                                                    [CONTACT_BOUNCE] = touch_one_way};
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
    for (int contact = 0; contact < CONTACT_COUNT; contact++) {
        cpCollisionHandler *handler =
            cpSpaceAddCollisionHandler(physics->space, TYPE_HERO, (cpCollisionType)contact + 1);
        handler->preSolveFunc = handlers[contact];
        handler->userData = physics;
    }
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
