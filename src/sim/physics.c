#include "physics.h"

#include <chipmunk/chipmunk.h>
#include <stdlib.h>
#include <string.h>

#include "scurry/sim.h"

/* The hero's shape reaches this far under its feet, so that standing on a floor is a contact. */
#define SOLE_PX 0.0625
#define NEAR_PX 24.0

enum { TYPE_HERO = CONTACT_COUNT + 1 }; /* an item's collision type is its Contact plus one */

typedef struct Near {
    Box box;
    int kind, item; /* an ItemKind, and an index into the chunk's items or NO_ITEM */
} Near;

struct Physics {
    const Tuning *tuning;
    cpSpace *space;
    cpBody *body;
    cpShape *stances[STANCE_COUNT], *in_use;
    cpPolyShape *shapes[MAX_NEAR_ITEMS];
    Near near[MAX_NEAR_ITEMS];
    int near_count;

    /* For the handlers, during a step. */
    Motion before;
    Contacts *contacts;
};

Box stance_box(const Tuning *tuning, Stance stance)
{
    double scale = stance == STANCE_GROWN ? tuning->special.size_factor : 1;
    double half = on_grid(tuning->hero.width_px * scale / 2);
    double height = stance == STANCE_CROUCHED ? tuning->hero.crouch_height_px : tuning->hero.height_px * scale;
    return (Box){-half, 0, half, on_grid(height)};
}

static const Near *near_of(cpArbiter *arbiter)
{
    CP_ARBITER_GET_SHAPES(arbiter, hero, other);
    return cpShapeGetUserData(other);
}

/* A floor is what the feet came down on. Asking where they were, and not only the contact normal, keeps a deep
 * landing on a corner from counting as a wall. Chipmunk solves the contact when its normal agrees. */
static cpBool land(Physics *physics, cpArbiter *arbiter, const Near *near)
{
    Contacts *contacts = physics->contacts;
    if (physics->before.vy + physics->before.impulse_y > 0)
        return cpFalse;
    int board = item_types[near->kind].contact == CONTACT_BOUNCE ? near->item : NO_ITEM;
    if (!contacts->floor || near->box.top > contacts->floor_y)
        contacts->board = board;
    else if (near->box.top == contacts->floor_y && board > contacts->board)
        contacts->board = board;
    contacts->floor_y = contacts->floor ? fmax(contacts->floor_y, near->box.top) : near->box.top;
    contacts->floor = true;
    return cpArbiterGetNormal(arbiter).y < -0.5;
}

static bool was_above(const Physics *physics, const Near *near)
{
    return physics->before.y >= near->box.top - physics->tuning->hero.step_up_px;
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

static Near near_ground(Box box)
{
    return (Near){box, (int)item_kind(item_type_ground()), NO_ITEM};
}

static void set_near(Physics *physics, const Near *near, int count)
{
    if (count == physics->near_count && memcmp(near, physics->near, (size_t)count * sizeof *near) == 0)
        return;
    for (int i = 0; i < physics->near_count; i++)
        cpSpaceRemoveShape(physics->space, (cpShape *)physics->shapes[i]);
    for (int i = 0; i < count; i++) {
        Box box = near[i].box;
        physics->near[i] = near[i];
        cpShape *shape = (cpShape *)cpBoxShapeInit2(physics->shapes[i], cpSpaceGetStaticBody(physics->space),
                                                    cpBBNew(box.left, box.bottom, box.right, box.top), 0);
        cpShapeSetCollisionType(shape, (cpCollisionType)item_types[near[i].kind].contact + 1);
        cpShapeSetUserData(shape, &physics->near[i]);
        cpSpaceAddShape(physics->space, shape);
    }
    physics->near_count = count;
}

/* Neighbouring chunks are never in the space: flat ground stands in for them. That is why a proof of a chunk alone
 * holds wherever the chunk is dealt. */
void physics_prepare(Physics *physics, const Motion *motion)
{
    Box hero = stance_box(physics->tuning, motion->stance == STANCE_GROWN ? STANCE_GROWN : STANCE_STANDING);
    double reach_x = NEAR_PX + fabs(motion->vx) * TICK_S;
    double reach_y = NEAR_PX + fabs(motion->vy + motion->impulse_y) * TICK_S;
    Box reach = {motion->x + hero.left - reach_x, motion->y - reach_y, motion->x + hero.right + reach_x,
                 motion->y + hero.top + reach_y};
    const Chunk *chunk = motion->chunk;
    bool solid = motion->passage != PASSAGE_FLYING, bridged = !chunk || motion->passage == PASSAGE_CARRIED;
    double end = motion->stretch->length + CHUNK_REACH_PX;
    const Box flats[] = {{-CHUNK_REACH_PX, -CHUNK_BEDROCK_PX, bridged ? end : 0, 0},
                         {bridged ? end : chunk_width_px(chunk), -CHUNK_BEDROCK_PX, end + CELL_PX, 0}};
    Near near[MAX_NEAR_ITEMS];
    int count = 0, listed = 0;
    for (int i = 0; i < COUNT_OF(flats); i++)
        if (solid && box_overlaps(flats[i], reach))
            near[count++] = near_ground(flats[i]);
    const int *indexes = chunk ? chunk_near(chunk, motion->x, &listed) : NULL;
    for (int i = 0; i < listed && count < MAX_NEAR_ITEMS; i++) {
        const Item *item = &chunk->items[indexes[i]];
        bool bears = item->type->contact != CONTACT_TOUCH;
        if (box_overlaps(item->box, reach) && !stretch_has_taken(motion->stretch, indexes[i]) && (solid || !bears))
            near[count++] = (Near){item->box, (int)item_kind(item->type), indexes[i]};
    }
    set_near(physics, near, count);
}

typedef struct Headroom {
    Box box;
    bool blocked;
} Headroom;

static void note_overhead(cpShape *shape, void *data)
{
    Headroom *headroom = data;
    const Near *near = cpShapeGetUserData(shape);
    if (near && (item_is_solid(&item_types[near->kind]) || item_types[near->kind].answer == ANSWER_CROUCH))
        headroom->blocked |= box_overlaps(near->box, headroom->box);
}

bool physics_has_headroom(Physics *physics, const Motion *motion)
{
    Box low = stance_box(physics->tuning, STANCE_CROUCHED), high = stance_box(physics->tuning, STANCE_STANDING);
    double step = on_grid(motion->vx * TICK_S);
    Box box = {motion->x + high.left + fmin(step, 0), motion->y + low.top,
               motion->x + high.right + fmax(step, 0) + SOLE_PX, motion->y + high.top};
    Headroom headroom = {box, false};
    cpSpaceBBQuery(physics->space, cpBBNew(box.left, box.bottom, box.right, box.top), CP_SHAPE_FILTER_ALL,
                   note_overhead, &headroom);
    return !headroom.blocked;
}

void physics_step(Physics *physics, Motion *motion, Contacts *contacts)
{
    contacts->floor = contacts->ceiling = contacts->wall = false;
    contacts->board = NO_ITEM;
    contacts->touched_count = 0;
    physics->before = *motion;
    physics->contacts = contacts;

    /* Taking the shape out drops its cached contacts. */
    cpBody *body = physics->body;
    if (physics->in_use)
        cpSpaceRemoveShape(physics->space, physics->in_use);
    cpBodySetPosition(body, cpv(motion->x, motion->y));
    cpBodySetVelocity(body, cpv(motion->vx, motion->vy));
    physics->in_use = cpSpaceAddShape(physics->space, physics->stances[motion->stance]);
    cpBodyApplyImpulseAtLocalPoint(body, cpv(0, motion->impulse_y), cpvzero);
    cpSpaceSetGravity(physics->space, cpv(0, -motion->gravity));
    cpSpaceStep(physics->space, TICK_S);

    motion->x = on_grid(cpBodyGetPosition(body).x);
    motion->y = on_grid(cpBodyGetPosition(body).y);
    motion->vy = on_grid(fmax(cpBodyGetVelocity(body).y, -physics->tuning->hero.max_fall_px_s));
    cpBodyUpdatePosition(body, 0); /* clears the solver's bias velocity */
    if (contacts->floor) {
        motion->y = on_grid(contacts->floor_y);
        motion->vy = 0;
    } else if (contacts->ceiling) {
        motion->y = contacts->ceiling_y - stance_box(physics->tuning, motion->stance).top - SOLE_PX;
        motion->vy = fmin(motion->vy, 0);
    }
}

/* Chipmunk grows its pools on demand. A few crowded steps now mean that no later one allocates. */
static void fill_pools(Physics *physics)
{
    Near near[MAX_NEAR_ITEMS];
    for (int i = 0; i < MAX_NEAR_ITEMS; i++)
        near[i] = near_ground((Box){-64.0 - i, -CELL_PX, 64.0 + i, 0});
    set_near(physics, near, MAX_NEAR_ITEMS);
    for (int i = 0; i < 8; i++) {
        Motion motion = {.gravity = 1};
        Contacts contacts;
        physics_step(physics, &motion, &contacts);
    }
    set_near(physics, near, 0);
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
        physics->shapes[i] = cpPolyShapeAlloc();
    fill_pools(physics);
    return physics;
}

void physics_free(Physics *physics)
{
    cpSpaceFree(physics->space);
    for (int i = 0; i < MAX_NEAR_ITEMS; i++)
        cpShapeFree((cpShape *)physics->shapes[i]);
    for (int stance = 0; stance < STANCE_COUNT; stance++)
        cpShapeFree(physics->stances[stance]);
    cpBodyFree(physics->body);
    free(physics);
}

void sim_announce(void)
{
    cpSpaceFree(cpSpaceNew());
}
