/* A guard turns every strike. It is down only after an attack that missed, so the way in is to make one miss. */
#include "turn.h"

const Swing *sim_enemy_swing(const Content *content, const Enemy *enemy)
{
    const EnemyKind *kind = &content->rules.enemies[enemy->kind];
    return kind->behaviour == BEHAVIOUR_BOSS ? &kind->boss.attacks[enemy->actor.link].swing : &kind->attack;
}

bool sim_enemy_guards(const Content *content, const SimState *state, const Enemy *enemy)
{
    const EnemyKind *kind = &content->rules.enemies[enemy->kind];
    if (!enemy->actor.life || enemy->open_ticks)
        return false;
    if (kind->behaviour == BEHAVIOUR_BOSS)
        return state->boss.stage != BOSS_FALLING;
    /* Whoever leaps up to a flyer has earned the hit. */
    bool aloft = kind->behaviour == BEHAVIOUR_FLYER && !enemy->low &&
                 enemy->actor.y > state->hero.actor.y + kind->flight.swoop_px && !state->hero.actor.grounded;
    return enemy->wary && enemy->actor.action != ACTION_HURT && !aloft;
}

/* Those with a guard take turns, and leave the hero its opening. */
bool guard_may_attack(const Turn *turn)
{
    for (int i = 0; turn->enemy->wary && i < turn->stretch->enemy_count; i++) {
        const Enemy *other = &turn->stretch->enemies[i];
        if (other->actor.life && other->actor.action != ACTION_NONE)
            return false;
    }
    return true;
}

void guard_drop(const Turn *turn, int ticks)
{
    turn->enemy->open_ticks = ticks;
    turn->actor->reaction = REACTION_STAGGER;
    actor_begin(turn->actor, ACTION_HURT, ticks);
    emit_enemy(turn, EVENT_OPENING);
}

/* The answer is its next attack, with no wait but the whole wind-up. An attack that turns a strike leaves no
 * opening, or blundering through an enemy would make one. A boss is too large for that. */
void guard_turn_strike(const Turn *turn)
{
    turn->enemy->awake = true;
    turn->actor->strike_cooldown = 0;
    if (turn->actor->action == ACTION_STRIKE && turn->kind->behaviour != BEHAVIOUR_BOSS)
        turn->actor->struck |= STRUCK_TURNED;
    emit_enemy(turn, EVENT_GUARD);
}
