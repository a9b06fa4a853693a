/* What the files about enemies share. Each below calls only those above it. */
#ifndef SCURRY_TURN_H
#define SCURRY_TURN_H

#include "tick.h"

/* One enemy in one tick. */
typedef struct Turn {
    const Tick *tick;
    const Stretch *stretch;
    const Chunk *chunk;
    Enemy *enemy;
    Actor *actor;
    const EnemyKind *kind;
    int slot;
    bool flies;
} Turn;

static inline void emit_enemy(const Turn *turn, EventKind kind)
{
    emit(turn->tick,
         (Event){kind, turn->enemy->kind, turn->slot, 0, turn->actor->x, turn->actor->y + turn->kind->height_px / 2});
}

/* Bits of an enemy's `struck` above the lowest, which is a hit on the hero: the attack is its shots alone, and it
 * has turned a strike. */
enum { STRUCK_NO_BOX = 2, STRUCK_TURNED = 4 };

/* enemy_body.c */
Turn turn_of(const Tick *tick, Stretch *stretch, int slot);
bool enemy_is_blocked(const Turn *turn, double step);
double enemy_floor(const Turn *turn, double x); /* the ground there that is at or under its feet */
void enemy_move(const Turn *turn);

/* guard.c */
bool guard_may_attack(const Turn *turn);
void guard_drop(const Turn *turn, int ticks);
void guard_turn_strike(const Turn *turn);

/* boss_attack.c */
void boss_begin_attack(const Turn *turn, int index);
void boss_follow_attack(Turn *turn);
void boss_move_shot(const Tick *tick, Shot *shot);

/* boss.c */
void boss_arrive(const Turn *turn);
void boss_take_turn(Turn *turn);
void boss_take_hit(const Turn *turn, int link);

#endif
