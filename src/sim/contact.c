/* The collision handlers, which tell floors from walls. */
#include "contact.h"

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

void contact_add_handlers(Physics *physics)
{
    static const cpCollisionPreSolveFunc handlers[CONTACT_COUNT] = {[CONTACT_TOUCH] = touch_object,
                                                                    [CONTACT_SOLID] = touch_ground,
                                                                    [CONTACT_FLOOR] = touch_one_way,
                                                                    [CONTACT_BOUNCE] = touch_one_way};
    for (int contact = 0; contact < CONTACT_COUNT; contact++) {
        cpCollisionHandler *handler =
            cpSpaceAddCollisionHandler(physics->space, TYPE_HERO, (cpCollisionType)contact + 1);
        handler->preSolveFunc = handlers[contact];
        handler->userData = physics;
    }
}
