#include "debris.h"

#include <chipmunk/chipmunk.h>
#include <math.h>
#include <stdlib.h>

#include "solids.h"

enum { PIECES_PER_CELL = 5, MAX_PIECES_PER_ROCK = 14, GRAVITY_PX_S2 = 1700 };

#define LIFE_S 2.0
#define SHRINK_S 0.3
#define LONGEST_STEP_S (1.0 / 120)

/* The outlines of the shard pictures, y up. */
static const struct {
    int count;
    cpVect corners[5];
} shards[SHARD_KINDS] = {
    {5, {{-8, -5}, {2, -8}, {8, -2}, {4, 8}, {-6, 6}}},
    {3, {{-8, -6}, {8, -6}, {0, 8}}},
};

typedef struct Shard {
    cpBody *body;
    cpShape *shape;
    int sprite;
    double size, left_s; /* it is in the space while it has time left */
} Shard;

struct Debris {
    cpSpace *space;
    Shard pieces[DEBRIS_MAX_PIECES];
    Solids solids;
    int next_piece;
};

Debris *debris_new(void)
{
    Debris *debris = mem_alloc(1, sizeof *debris);
    debris->space = cpSpaceNew();
    cpSpaceSetGravity(debris->space, cpv(0, -GRAVITY_PX_S2));
    cpSpaceSetIterations(debris->space, 4);
    for (int i = 0; i < DEBRIS_MAX_PIECES; i++) {
        Shard *piece = &debris->pieces[i];
        int kind = i % SHARD_KINDS;
        piece->size = 0.6 + 0.1 * (i * 3 % 7);
        piece->body = cpBodyNew(1, cpMomentForCircle(1, 0, 8 * piece->size, cpvzero));
        piece->shape = cpPolyShapeNew(piece->body, shards[kind].count, shards[kind].corners,
                                      cpTransformScale(piece->size, piece->size), 0);
        cpShapeSetElasticity(piece->shape, 0.45);
        cpShapeSetFriction(piece->shape, 0.7);
    }
    solids_init(&debris->solids, debris->space);
    return debris;
}

static void retire(Debris *debris, Shard *piece)
{
    if (cpBodyGetSpace(piece->body)) {
        cpSpaceRemoveShape(debris->space, piece->shape);
        cpSpaceRemoveBody(debris->space, piece->body);
    }
    piece->left_s = 0;
}

void debris_free(Debris *debris)
{
    if (!debris)
        return;
    for (int i = 0; i < DEBRIS_MAX_PIECES; i++)
        retire(debris, &debris->pieces[i]);
    solids_free(&debris->solids);
    cpSpaceFree(debris->space);
    for (int i = 0; i < DEBRIS_MAX_PIECES; i++) {
        cpShapeFree(debris->pieces[i].shape);
        cpBodyFree(debris->pieces[i].body);
    }
    free(debris);
}

static void throw_piece(Debris *debris, int sprite, cpVect place, cpVect velocity, Rng *rng)
{
    Shard *piece = &debris->pieces[debris->next_piece];
    piece->sprite = sprite + debris->next_piece % SHARD_KINDS;
    debris->next_piece = (debris->next_piece + 1) % DEBRIS_MAX_PIECES;
    retire(debris, piece);
    piece->left_s = LIFE_S * rng_between(rng, 0.7, 1);
    cpBodySetPosition(piece->body, place);
    cpBodySetAngle(piece->body, rng_between(rng, 0, 2 * CP_PI));
    cpBodySetVelocity(piece->body, velocity);
    cpBodySetAngularVelocity(piece->body, rng_between(rng, -16, 8));
    cpSpaceAddBody(debris->space, piece->body);
    cpSpaceAddShape(debris->space, piece->shape);
}

void debris_shatter(Debris *debris, const Contour *contour, Box box, double speed_px_s, int sprite, Rng *rng)
{
    solids_lay(&debris->solids, contour);
    int count = (int)fmin(2 + PIECES_PER_CELL * (box.top - box.bottom) / CELL_PX, MAX_PIECES_PER_ROCK);
    for (int i = 0; i < count; i++) {
        cpVect place = {box.left + (box.right - box.left) * (i % 3) / 2,
                        box.bottom + 8 + (box.top - box.bottom - 8) * i / count};
        double along = speed_px_s * rng_between(rng, 0.7, 1.5) + (i % 3 - 1) * 90;
        throw_piece(debris, sprite, place, cpv(along, rng_between(rng, 120, 620)), rng);
    }
}

void debris_drop(Debris *debris, const Contour *contour, double x, double y, int sprite, Rng *rng)
{
    solids_lay(&debris->solids, contour);
    for (int side = -1; side <= 1; side++) {
        double along = side * 20 + rng_between(rng, -20, 50);
        throw_piece(debris, sprite, cpv(x + side * 11, y - (side ? 0 : 8)), cpv(along, rng_between(rng, -140, 60)),
                    rng);
    }
}

void debris_step(Debris *debris, double elapsed_s)
{
    bool any = false;
    for (int i = 0; i < DEBRIS_MAX_PIECES; i++) {
        Shard *piece = &debris->pieces[i];
        piece->left_s -= elapsed_s;
        if (piece->left_s <= 0)
            retire(debris, piece);
        any |= piece->left_s > 0;
    }
    int steps = any ? (int)ceil(elapsed_s / LONGEST_STEP_S) : 0;
    for (int i = 0; i < steps; i++)
        cpSpaceStep(debris->space, elapsed_s / steps);
}

int debris_pieces(const Debris *debris, Placing pieces[DEBRIS_MAX_PIECES], int sprites[DEBRIS_MAX_PIECES])
{
    int count = 0;
    for (int i = 0; i < DEBRIS_MAX_PIECES; i++) {
        const Shard *piece = &debris->pieces[i];
        if (piece->left_s <= 0)
            continue;
        cpVect place = cpBodyGetPosition(piece->body);
        double size = piece->size * fmin(piece->left_s / SHRINK_S, 1);
        sprites[count] = piece->sprite;
        pieces[count++] = (Placing){place.x, place.y, size, size, cpBodyGetAngle(piece->body)};
    }
    return count;
}

void debris_draw(const Debris *debris, const Brush *brush)
{
    Placing pieces[DEBRIS_MAX_PIECES];
    int sprites[DEBRIS_MAX_PIECES];
    for (int i = 0, count = debris_pieces(debris, pieces, sprites); i < count; i++)
        if (brush_sees(brush, pieces[i].x, CELL_PX))
            brush_placed(brush, sprites[i], pieces[i], COLOUR_WHITE);
}
