#include "ropes.h"

#include <chipmunk/chipmunk.h>
#include <math.h>
#include <stdlib.h>

#include "camera.h"

enum { MAX_ROPES = 4, GRAVITY_PX_S2 = 1900 };

#define LONGEST_STEP_S (1.0 / 240)
#define SWING_S 8.0  /* by which a loose one has come to rest */
#define DAMPING 0.4  /* the share of its speed that is left after a second */
#define RELEASE 0.55 /* the share of the swing's speed that it keeps, which is too little to go over the bough */

typedef struct Chain {
    cpBody *knots[ROPE_LINKS + 1]; /* the first is its top */
    cpConstraint *links[ROPE_LINKS];
    cpVect top;
    double link_px;
    double loose_s; /* since it was last held */
} Chain;

struct Ropes {
    cpSpace *space;
    Chain chains[MAX_ROPES];
    int next;
};

/* Where the hero has hold of a vine. */
typedef struct Hold {
    Chain *chain; /* or NULL */
    cpVect hands, velocity;
} Hold;

Ropes *ropes_new(void)
{
    Ropes *ropes = mem_alloc(1, sizeof *ropes);
    ropes->space = cpSpaceNew();
    cpSpaceSetGravity(ropes->space, cpv(0, -GRAVITY_PX_S2));
    cpSpaceSetDamping(ropes->space, DAMPING);
    cpSpaceSetIterations(ropes->space, 6);
    for (Chain *chain = ropes->chains; chain < ropes->chains + MAX_ROPES; chain++) {
        chain->loose_s = SWING_S;
        chain->knots[0] = cpSpaceAddBody(ropes->space, cpBodyNewKinematic());
        for (int i = 0; i < ROPE_LINKS; i++) {
            chain->knots[i + 1] = cpSpaceAddBody(ropes->space, cpBodyNew(1, INFINITY));
            chain->links[i] = cpSpaceAddConstraint(
                ropes->space, cpSlideJointNew(chain->knots[i], chain->knots[i + 1], cpvzero, cpvzero, 0, 1));
            cpConstraintSetErrorBias(chain->links[i], pow(0.8, 1 / LONGEST_STEP_S));
        }
    }
    return ropes;
}

void ropes_free(Ropes *ropes)
{
    if (!ropes)
        return;
    cpSpaceFree(ropes->space);
    for (Chain *chain = ropes->chains; chain < ropes->chains + MAX_ROPES; chain++) {
        for (int i = 0; i < ROPE_LINKS; i++)
            cpConstraintFree(chain->links[i]);
        for (int i = 0; i <= ROPE_LINKS; i++)
            cpBodyFree(chain->knots[i]);
    }
    free(ropes);
}

static cpVect top_of(Box vine)
{
    return cpv((vine.left + vine.right) / 2, vine.top);
}

/* -1 if that vine is at rest. */
static int chain_of(const Ropes *ropes, Box vine)
{
    for (int i = 0; ropes && i < MAX_ROPES; i++)
        if (ropes->chains[i].loose_s < SWING_S && cpvnear(ropes->chains[i].top, top_of(vine), 1))
            return i;
    return -1;
}

/* Lays the rope straight through the hands, as far as the first knot that is `length_px` or more from the top. */
static void pull_taut(Hold hold, double length_px, double speed_share)
{
    const Chain *chain = hold.chain;
    cpVect reach = cpvsub(hold.hands, chain->top);
    for (int i = 0; i <= ROPE_LINKS && (i - 1) * chain->link_px < length_px; i++) {
        double share = i * chain->link_px / cpvlength(reach);
        cpBodySetPosition(chain->knots[i], cpvadd(chain->top, cpvmult(reach, share)));
        cpBodySetVelocity(chain->knots[i], cpvmult(hold.velocity, share * speed_share));
    }
}

static Hold take_hold(Ropes *ropes, const SceneFrame *frame)
{
    const Hero *hero = &frame->state->hero;
    const Stretch *here = &frame->state->stretches[STRETCH_HERE];
    Hold hold = {.velocity = {hero->actor.vx, hero->actor.vy}};
    if (hero->ride != RIDE_SWING || !hero->rope_px)
        return hold;
    Box vine = box_moved(stretch_chunk(frame->content, here)->items[hero->vine].box, here->start, 0);
    camera_hero(frame, &hold.hands.x, &hold.hands.y);
    hold.hands.y += frame->content->rules.tuning.vine.grip_px;
    int index = chain_of(ropes, vine);
    hold.chain = &ropes->chains[index < 0 ? ropes->next : index];
    if (index < 0) {
        ropes->next = (ropes->next + 1) % MAX_ROPES;
        hold.chain->top = top_of(vine);
        hold.chain->link_px = (vine.top - vine.bottom) / ROPE_LINKS;
        for (int i = 0; i < ROPE_LINKS; i++)
            cpSlideJointSetMax(hold.chain->links[i], hold.chain->link_px);
        pull_taut(hold, INFINITY, 0);
    }
    return hold;
}

void ropes_step(Ropes *ropes, const SceneFrame *frame, double elapsed_s)
{
    Hold hold = take_hold(ropes, frame);
    bool any = hold.chain != NULL;
    for (Chain *chain = ropes->chains; chain < ropes->chains + MAX_ROPES; chain++) {
        chain->loose_s += elapsed_s;
        any |= chain->loose_s < SWING_S;
    }
    int steps = any ? (int)ceil(elapsed_s / LONGEST_STEP_S) : 0;
    for (int left = steps; left > 0; left--) {
        Hold then = hold;
        then.hands = cpvsub(hold.hands, cpvmult(hold.velocity, elapsed_s * left / steps));
        if (hold.chain)
            pull_taut(then, frame->state->hero.rope_px, 1);
        cpSpaceStep(ropes->space, elapsed_s / steps);
    }
    if (hold.chain) {
        hold.chain->loose_s = 0;
        pull_taut(hold, frame->state->hero.rope_px, RELEASE);
    }
}

RopeLine ropes_line(const Ropes *ropes, Box box, double sway_px, double time_s)
{
    RopeLine line;
    int index = chain_of(ropes, box);
    cpVect top = top_of(box);
    double breeze = index < 0 ? 1 : fmin(ropes->chains[index].loose_s, 1);
    for (int i = 0; i <= ROPE_LINKS; i++) {
        double down = (double)i / ROPE_LINKS;
        cpVect knot = index < 0 ? cpv(top.x, top.y - down * (box.top - box.bottom))
                                : cpBodyGetPosition(ropes->chains[index].knots[i]);
        line.x[i] = knot.x + breeze * sway_px * down * sin(time_s * 2.4 + top.x - down * 2);
        line.y[i] = knot.y;
    }
    return line;
}
