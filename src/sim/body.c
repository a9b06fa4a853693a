/* The hero as the physics sees it. */
#include "tick.h"

static Stance hero_stance(const Hero *hero)
{
    if (hero->actor.action == ACTION_SPECIAL)
        return STANCE_GROWN;
    return hero->actor.action == ACTION_CROUCH ? STANCE_CROUCHED : STANCE_STANDING;
}

bool hero_is_mighty(const Hero *hero)
{
    return hero->actor.action == ACTION_SPECIAL || hero->actor.action == ACTION_SPRINT || hero->shielded;
}

Motion hero_motion(const Tick *tick)
{
    const Actor *actor = tick->actor;
    Passage passage = hero_is_mighty(tick->hero) ? PASSAGE_CARRIED : PASSAGE_SOLID;
    return (Motion){.content = tick->content,
                    .chunk = tick->chunk,
                    .stretch = tick->here,
                    .x = actor->x - tick->here->start,
                    .y = actor->y,
                    .vx = actor->vx,
                    .vy = actor->vy,
                    .stance = hero_stance(tick->hero),
                    .sinking = crumble_lets_through(tick),
                    .passage = actor->action == ACTION_SPRINT ? PASSAGE_FLYING : passage};
}

bool hero_can_stand(const Tick *tick)
{
    if (tick->actor->action != ACTION_CROUCH)
        return true;
    Motion motion = hero_motion(tick);
    physics_prepare(tick->physics, &motion);
    return physics_has_headroom(tick->physics, &motion);
}

Box sim_hero_box(const Content *content, const Hero *hero)
{
    Box box = stance_box(&content->rules.tuning, hero_stance(hero));
    return (Box){hero->actor.x + box.left, hero->actor.y, hero->actor.x + box.right, hero->actor.y + box.top};
}
