/* A boulder's way down its chunk. It does not depend on the hero, so it is rolled once, as a Chipmunk body in a space
 * of its own. Each step meets the nearest surface alone and ends on the grid, so that the order of contacts and the
 * last bits of a build leave no mark on it. */
#include <chipmunk/chipmunk.h>
#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "loaders.h"

#define STEP_S ((double)ROLL_TICKS / TICKS_PER_SECOND)

enum {
    TRAIL_STEPS = 5 * TICKS_PER_SECOND / ROLL_TICKS,
    CLEARING_STEPS = 20 * TICKS_PER_SECOND / ROLL_TICKS,
    RESTING_STEPS = 30,
    THUD_PX_S = 150, /* a softer landing does not bounce */
};

/* It is rolled when first wanted, since rolling them all would be a seventh of the game's start-up. */
struct Boulder {
    struct BoulderTuning tuning;
    double gravity;
    _Atomic(Roll *) roll;
};

typedef struct Roller {
    const Chunk *chunk;
    double radius;
    cpSpace *space;
    cpBody *body;
    cpShape *ball;
    cpPolyShape *ground;
} Roller;

/* The surface that the boulder is nearest to touching. */
typedef struct Nearest {
    const Item *item;
    double gap, closing_px_s;
} Nearest;

static cpShape *shape_of(const Roller *roller, const Item *item)
{
    Outline outline = item_outline(item);
    cpVect corners[COUNT_OF(outline.x)];
    for (int i = 0; i < outline.count; i++)
        corners[i] = cpv(outline.x[i], outline.y[i]);
    return (cpShape *)cpPolyShapeInitRaw(roller->ground, cpSpaceGetStaticBody(roller->space), outline.count, corners,
                                         0);
}

static void consider(const Roller *roller, const Item *item, cpVect to, Nearest *nearest)
{
    Box reach = {to.x - roller->radius, to.y - roller->radius, to.x + roller->radius, to.y + roller->radius};
    bool from_above = cpBodyGetPosition(roller->body).y >= item->box.top;
    bool stops =
        item->type->blocks_enemies || item_is_solid(item->type) || (item->type->contact != CONTACT_TOUCH && from_above);
    if (!stops || !box_overlaps(reach, item->box))
        return;
    cpShape *shape = shape_of(roller, item);
    cpPointQueryInfo info;
    cpShapeCacheBB(shape);
    cpShapePointQuery(shape, to, &info);
    double gap = on_grid(info.distance) - roller->radius;
    if (gap < nearest->gap)
        *nearest = (Nearest){item, gap, on_grid(-cpvdot(cpBodyGetVelocity(roller->body), info.gradient))};
}

static cpVect vector_on_grid(cpVect vector)
{
    return cpv(on_grid(vector.x), on_grid(vector.y));
}

/* Gives how hard it came down. */
static double step(const Roller *roller, const struct BoulderTuning *tuning)
{
    const Chunk *chunk = roller->chunk;
    const Item flats[] = {{item_type_ground(), .box = {-CHUNK_SKY_PX, -CHUNK_BEDROCK_PX, 0, 0}},
                          {item_type_ground(),
                           .box = {chunk_width_px(chunk), -CHUNK_BEDROCK_PX, chunk_width_px(chunk) + CHUNK_SKY_PX, 0}}};
    cpVect to = cpvadd(cpBodyGetPosition(roller->body), cpvmult(cpBodyGetVelocity(roller->body), STEP_S));
    Nearest nearest = {0};
    int count = 0;
    const int *near = chunk_near(chunk, to.x, &count);
    for (int i = -COUNT_OF(flats); i < count; i++)
        consider(roller, i < 0 ? &flats[-1 - i] : &chunk->items[near[i]], to, &nearest);

    bool thuds = nearest.closing_px_s > THUD_PX_S;
    cpShape *ground = nearest.item ? cpSpaceAddShape(roller->space, shape_of(roller, nearest.item)) : NULL;
    if (ground) {
        cpShapeSetFriction(ground, 1);
        cpShapeSetElasticity(ground, thuds ? 1 : 0);
    }
    cpSpaceStep(roller->space, STEP_S);
    if (ground)
        cpSpaceRemoveShape(roller->space, ground);

    cpVect velocity = cpBodyGetVelocity(roller->body);
    double most_spin = tuning->top_px_s / roller->radius;
    cpBodyUpdatePosition(roller->body, 0); /* clears the solver's bias velocity, for the push below to take its place */
    cpBodySetVelocity(roller->body,
                      vector_on_grid(cpv(cpfclamp(velocity.x, -tuning->top_px_s, tuning->top_px_s), velocity.y)));
    cpBodySetAngularVelocity(roller->body,
                             on_grid(cpfclamp(cpBodyGetAngularVelocity(roller->body), -most_spin, most_spin)));
    cpVect place = cpBodyGetPosition(roller->body);
    if (ground && nearest.gap < -1) {
        cpPointQueryInfo info;
        cpShapePointQuery(ground, place, &info);
        place = cpvadd(place, cpvmult(info.gradient, -1 - nearest.gap));
    }
    cpBodySetPosition(roller->body, vector_on_grid(place));
    return thuds ? nearest.closing_px_s : 0;
}

static Roll roll_out(const Chunk *chunk, const Item *item, const struct Boulder *boulder)
{
    const struct BoulderTuning *own = &boulder->tuning;
    Roller roller = {chunk, own->size_px / 2, cpSpaceNew(), .ground = cpPolyShapeAlloc()};
    cpVect start = vector_on_grid(cpv((item->box.left + item->box.right) / 2, (item->box.bottom + item->box.top) / 2));
    cpSpaceSetGravity(roller.space, cpv(0, -boulder->gravity));
    roller.body = cpSpaceAddBody(roller.space, cpBodyNew(1, cpMomentForCircle(1, 0, roller.radius, cpvzero)));
    roller.ball = cpSpaceAddShape(roller.space, cpCircleShapeNew(roller.body, roller.radius, cpvzero));
    cpShapeSetFriction(roller.ball, 1);
    cpShapeSetElasticity(roller.ball, own->bounce);
    cpBodySetPosition(roller.body, start);
    cpBodySetVelocity(roller.body, cpv(-own->speed_px_s, 0));
    cpBodySetAngularVelocity(roller.body, own->speed_px_s / roller.radius);

    int steps = chunk->kind == CHUNK_CLEARING ? CLEARING_STEPS : TRAIL_STEPS, still = 0;
    Roll roll = {mem_alloc((size_t)steps, sizeof(RollPoint)), 1};
    for (; roll.count < steps && still < RESTING_STEPS && cpBodyGetPosition(roller.body).y > -CHUNK_BEDROCK_PX;
         roll.count++) {
        double thud_px_s = step(&roller, own);
        cpVect moved = cpvsub(cpBodyGetPosition(roller.body), start);
        const RollPoint *last = &roll.points[roll.count - 1];
        still = fabs(moved.x - last->x) + fabs(moved.y - last->y) < 0.125 ? still + 1 : 0;
        roll.points[roll.count] = (RollPoint){moved.x, moved.y, (float)cpBodyGetAngle(roller.body), (float)thud_px_s};
        roll.furthest = fmax(roll.furthest, moved.x);
    }
    roll.rests = still == RESTING_STEPS;
    cpSpaceFree(roller.space);
    cpShapeFree(roller.ball);
    cpBodyFree(roller.body);
    cpfree(roller.ground); /* a shape of so few corners owns no other memory */
    return roll;
}

static void roll_free(Roll *roll)
{
    if (roll)
        free(roll->points);
    free(roll);
}

struct Boulder *boulder_new(const Tuning *tuning)
{
    struct Boulder *boulder = mem_alloc(1, sizeof *boulder);
    boulder->tuning = tuning->boulder;
    boulder->gravity = gravity_of(tuning);
    return boulder;
}

void boulder_free(struct Boulder *boulder)
{
    if (boulder)
        roll_free(atomic_load(&boulder->roll));
    free(boulder);
}

const Roll *chunk_roll(const Chunk *chunk, int mover)
{
    struct Boulder *boulder = chunk->movers[mover].boulder;
    Roll *known = atomic_load(&boulder->roll);
    if (known)
        return known;
    Roll *roll = mem_alloc(1, sizeof *roll);
    *roll = roll_out(chunk, &chunk->items[chunk->movers[mover].item], boulder);
    if (atomic_compare_exchange_strong(&boulder->roll, &known, roll))
        return roll;
    roll_free(roll); /* another thread was quicker, and found the same */
    return known;
}

double chunk_movers_right(const Chunk *chunk)
{
    double right = 0;
    for (int i = 0; i < chunk->mover_count; i++) {
        double rolled = chunk->movers[i].boulder ? chunk_roll(chunk, i)->furthest : 0;
        right = fmax(right, chunk->items[chunk->movers[i].item].box.right + rolled);
    }
    return right;
}

int content_roll_next(const Content *content, int chunk)
{
    for (; chunk < content->chunk_count; chunk++)
        for (int i = 0; i < content->chunks[chunk].mover_count; i++) {
            const struct Boulder *boulder = content->chunks[chunk].movers[i].boulder;
            if (boulder && !atomic_load(&boulder->roll)) {
                chunk_roll(&content->chunks[chunk], i);
                return chunk;
            }
        }
    return chunk;
}

void content_roll_boulders(const Content *content)
{
    for (int chunk = 0; chunk < content->chunk_count;)
        chunk = content_roll_next(content, chunk);
}
