/* Losing hearts: to rocks and enemies, which the hero runs on from, and to pits and walls, which restart the
 * chunk. */
#include <string.h>

#include "tick.h"

const char *const cause_names[CAUSE_COUNT] = {NULL, "rock", "wall", "pit", "enemy"};

/* True if the hero lives. */
static bool lose_hearts(const Tick *tick, Cause cause, int damage)
{
    Actor *actor = tick->actor;
    Tally *tally = &tick->state->tally;
    damage = damage < actor->life ? damage : actor->life;
    actor->life -= damage;
    tally->hearts_lost += damage;
    tally->streak = 0;
    feats_lose(tick);
    tick->state->cause = (int)cause;
    tick->hero->chain_ticks = 0;
    if (actor->life == 0)
        actor_begin(actor, ACTION_DEAD, 0);
    emit(tick, (Event){actor->life ? EVENT_HURT : EVENT_DEATH, (int)cause, actor->life, 0, actor->x, actor->y});
    return actor->life > 0;
}

bool harm_hero(const Tick *tick, Cause cause, int damage)
{
    Actor *actor = tick->actor;
    if (!actor->life || actor->safe_ticks || tick->hero->restart_ticks || hero_is_mighty(tick->hero))
        return false;
    if (lose_hearts(tick, cause, damage)) {
        actor->safe_ticks = tick->tuning->hurt.safe_ticks;
        if (actor->action != ACTION_CROUCH) /* standing up could put its head in a ceiling */
            actor_begin(actor, ACTION_HURT, tick->tuning->hurt.stun_ticks);
    }
    return true;
}

void harm_fall(const Tick *tick, Cause cause)
{
    if (!tick->actor->life || hero_is_mighty(tick->hero) || !lose_hearts(tick, cause, 1))
        return;
    actor_begin(tick->actor, ACTION_HURT, 0);
    tick->actor->vx = tick->actor->vy = 0;
    tick->hero->restart_ticks = tick->tuning->hurt.restart_ticks;
}

static void return_to_start(const Tick *tick)
{
    Actor actor = {.x = tick->here->start, .life = tick->actor->life, .facing = 1, .grounded = true};
    *tick->hero = (Hero){.actor = actor, .coyote_ticks = 1, .restart_ticks = tick->hero->restart_ticks};
    memset(tick->state->shots, 0, sizeof tick->state->shots);
    movers_place(tick->content, tick->here);
    crumble_mend(tick);
    if (!tick->clearing) {
        /* Those that were felled stay so, or falling would be a way to score. */
        Stretch fallen = *tick->here;
        course_spawn(tick->content, &tick->state->spec, tick->here);
        for (int i = 0; i < fallen.enemy_count; i++)
            if (!fallen.enemies[i].actor.life)
                tick->here->enemies[i] = fallen.enemies[i];
    }
    emit_hero(tick, EVENT_RESTART, 0);
}

/* The hero lies where it fell for a third of the time, and stands ready at the start for the rest. */
bool harm_restarting(const Tick *tick)
{
    if (!tick->hero->restart_ticks)
        return false;
    if (--tick->hero->restart_ticks == 2 * tick->tuning->hurt.restart_ticks / 3)
        return_to_start(tick);
    return true;
}
