#include "tick.h"

const char *const action_names[ACTION_COUNT] = {"none",    "crouch", "dash", "dodge", "strike",
                                                "special", "hurt",   "dead", "sprint"};

#define FROM(action) BIT(ACTION_##action)
#define FROM_FREE (FROM(NONE) | FROM(CROUCH) | FROM(DASH) | FROM(DODGE) | FROM(STRIKE))

/* For each action, those that it may follow. Death is in no set: nothing leaves it. */
static const unsigned allowed[ACTION_COUNT] = {
    [ACTION_NONE] = FROM_FREE | FROM(SPECIAL) | FROM(SPRINT) | FROM(HURT),
    [ACTION_CROUCH] = FROM_FREE | FROM(HURT),
    [ACTION_DASH] = FROM(NONE) | FROM(CROUCH) | FROM(STRIKE) | FROM(DODGE),
    [ACTION_DODGE] = FROM(NONE) | FROM(CROUCH) | FROM(STRIKE),
    [ACTION_STRIKE] = FROM(NONE) | FROM(CROUCH) | FROM(STRIKE) | FROM(DASH),
    [ACTION_SPECIAL] = FROM_FREE,
    [ACTION_SPRINT] = FROM_FREE | FROM(HURT),
    [ACTION_HURT] = FROM_FREE | FROM(HURT),
    [ACTION_DEAD] = FROM_FREE | FROM(HURT),
};

bool actor_begin(Actor *actor, Action action, int length)
{
    if (!(allowed[action] & BIT(actor->action)))
        return false;
    actor->action = (int)action;
    actor->action_ticks = 0;
    actor->action_length = length;
    actor->struck = 0;
    actor->armoured = false;
    return true;
}

bool actor_begin_swing(Actor *actor, const Swing *swing, int link)
{
    if (!actor_begin(actor, ACTION_STRIKE, swing->windup_ticks + swing->active_ticks + swing->recovery_ticks))
        return false;
    actor->link = link;
    return true;
}

bool actor_advance(Actor *actor)
{
    count_down(&actor->safe_ticks);
    count_down(&actor->strike_cooldown);
    actor->action_ticks += actor->action_ticks < actor->action_length;
    return actor->action_length > 0 && actor->action_ticks == actor->action_length;
}

bool actor_swing_starts(const Actor *actor, const Swing *swing)
{
    return actor->action == ACTION_STRIKE && actor->action_ticks == swing->windup_ticks;
}

bool sim_hit_box(const Actor *actor, const Swing *swing, Box *box)
{
    int active = actor->action_ticks - swing->windup_ticks;
    if (actor->action != ACTION_STRIKE || active < 0 || active >= swing->active_ticks)
        return false;
    double left = on_grid(actor->facing > 0 ? swing->behind_px : swing->front_px);
    double right = on_grid(actor->facing > 0 ? swing->front_px : swing->behind_px);
    *box = (Box){actor->x - left, actor->y + swing->bottom_px, actor->x + right, actor->y + swing->top_px};
    return true;
}

Box sim_enemy_box(const Content *content, const Enemy *enemy)
{
    const EnemyKind *kind = &content->rules.enemies[enemy->kind];
    const Actor *actor = &enemy->actor;
    double half = on_grid(kind->width_px / 2);
    return (Box){actor->x - half, actor->y, actor->x + half, actor->y + kind->height_px};
}

Gait sim_gait(const Content *content, const Actor *actor)
{
    if (!actor->grounded)
        return actor->vy > 0 ? GAIT_RISE : GAIT_FALL;
    if (actor->vx == 0)
        return GAIT_IDLE;
    return fabs(actor->vx) < content->rules.tuning.walk.run_from_px_s ? GAIT_WALK : GAIT_RUN;
}
