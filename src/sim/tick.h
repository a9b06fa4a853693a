/* What the parts of a tick share. sim.c calls them in order. */
#ifndef SCURRY_SIM_TICK_H
#define SCURRY_SIM_TICK_H

#include "physics.h"
#include "scurry/sim.h"

enum { STREAM_COURSE, STREAM_ENEMIES, STREAM_SPRINT };

typedef struct Tick {
    const Content *content;
    const Tuning *tuning;
    const Moves *moves;
    Physics *physics;
    SimState *state;
    Hero *hero;
    Actor *actor; /* the hero's */
    Stretch *here;
    const Chunk *chunk; /* of `here`; NULL on flat ground */
    bool clearing;
    Command command;
    double impulse_y; /* asked for so far in this tick */
    double from_x;    /* of the hero, as it began */
    Ride ride;        /* as found so far in this tick; the hero's own is the last tick's */
    EventList *events;
} Tick;

static inline void emit(const Tick *tick, Event event)
{
    if (tick->events && tick->events->count < MAX_EVENTS)
        tick->events->items[tick->events->count++] = event;
}

static inline void emit_hero(const Tick *tick, EventKind kind, int value)
{
    emit(tick, (Event){kind, value, .x = tick->actor->x, .y = tick->actor->y});
}

static inline void count_down(int *ticks)
{
    *ticks -= *ticks > 0;
}

static inline double toward(double value, double target, double step)
{
    return on_grid(value < target ? fmin(value + step, target) : fmax(value - step, target));
}

/* A tick's travel. */
static inline double step_of(double speed_px_s)
{
    return on_grid(on_grid(speed_px_s) * TICK_S);
}

/* From 0 to 1 as `part` does, starting and ending at rest. */
static inline double smoothstep(double part)
{
    part = fmax(0, fmin(part, 1));
    return part * part * (3 - 2 * part);
}

/* The speed that reaches `height_px`. A step moves before it applies gravity, which half a tick's worth makes up
 * for. */
static inline double launch_speed(const Tuning *tuning, double height_px)
{
    return sqrt(2 * gravity_of(tuning) * height_px) - gravity_of(tuning) * TICK_S / 2;
}

/* Each file below calls only those above it. */

/* actor.c: the model that the hero and the enemies share. */
bool actor_begin(Actor *actor, Action action, int length); /* false if that change is not allowed */
bool actor_begin_swing(Actor *actor, const Swing *swing, int link);
bool actor_advance(Actor *actor); /* counts its timers; true when its action has run its length */
bool actor_swing_starts(const Actor *actor, const Swing *swing); /* on its first active tick */

/* movers.c: lifts and boulders. */
void movers_place(const Content *content, Stretch *stretch);                  /* at the start of their clock */
void movers_skip_to(const Content *content, Stretch *stretch, double hero_x); /* as if it had run there */
void movers_count(const Tick *tick);
void movers_report(const Tick *tick);

/* momentum.c */
double momentum_px_s(const Tick *tick);
void momentum_gain(const Tick *tick, double gain_px_s);
double momentum_spend(const Tick *tick); /* gives what it adds to this tick's travel */

/* crumble.c */
bool crumble_lets_through(const Tick *tick);
void crumble_stand(Tick *tick, int index);
void crumble_step(const Tick *tick);
void crumble_mend(const Tick *tick); /* puts back what has fallen */

/* course.c */
Dealer course_start(const RunSpec *spec);
void course_spawn(const Content *content, const RunSpec *spec, Stretch *stretch);
double course_end_x(const Content *content, const Stretch *stretch);  /* where the hero leaves it */
double course_gate_x(const Content *content, const Stretch *stretch); /* if it has one */

/* body.c: the hero as the physics sees it. */
bool hero_is_mighty(const Hero *hero); /* nothing harms it, and it smashes what it touches */
bool hero_can_stand(const Tick *tick); /* false in a crouch with no headroom */
Motion hero_motion(const Tick *tick);

/* vine.c */
Rope vine_rope(const Tick *tick);
void vine_touch(Tick *tick, int index);
void vine_swing(Tick *tick, const Motion *motion, const Contacts *contacts); /* after a step on its rope */
void vine_let_go(const Tick *tick);

/* tally.c */
void tally_award(const Tick *tick, Event event); /* multiplies and adds event.points, and emits it */
void tally_coin(const Tick *tick, double x, double y);
void tally_gem(const Tick *tick, double x, double y);
void tally_fill_meter(const Tick *tick, int amount);
void tally_step(const Tick *tick);

/* feats.c */
void feats_award(const Tick *tick, Feat feat);
void feats_lose(const Tick *tick);                        /* the multiplier */
void feats_note_jump(const Tick *tick);                   /* as it begins */
void feats_note_coin(const Tick *tick, const Item *coin); /* once it is taken */
void feats_step(const Tick *tick);

/* harm.c */
bool harm_hero(const Tick *tick, Cause cause, int damage); /* by a rock or an enemy; false if it is safe */
void harm_fall(const Tick *tick, Cause cause);             /* by a pit or a wall */
bool harm_restarting(const Tick *tick);                    /* true while that takes up the tick */

/* rush.c: the special and the sprint, which both end between two chunks. */
void special_begin(const Tick *tick);
void special_extend(const Tick *tick);
double special_climb_px_s(const Tick *tick); /* to clear the walls ahead, or 0 while there is time yet */
void sprint_begin(const Tick *tick);
double sprint_climb_px_s(const Tick *tick);
void sprint_collect(const Tick *tick);
double rush_speed_px_s(const Tuning *tuning, Action action, double trail_px_s);

/* item_behaviour.c */
void item_meet(Tick *tick, int index);
void items_note_cleared(Tick *tick);

/* hero.c: buttons to actions. */
void hero_listen(const Tick *tick);
void hero_act(Tick *tick);
void hero_count(const Tick *tick);

/* motion.c: actions to movement. */
void motion_step(Tick *tick);

/* enemy.c and combat.c */
void enemies_step(const Tick *tick);
void combat_step(const Tick *tick);

#endif
