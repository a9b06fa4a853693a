#include "hero_clip.h"

#define RUNNING_LAND_S 0.05
#define LEAST_LIP 0.15        /* radians */
#define GLIDES_ON_PX_S (-120) /* out of an updraft it stays spread until it falls this fast */

static bool is_playing(const Animator *animator, ClipId id)
{
    return animator->playing && animator->id == id;
}

/* A flourish plays once through, and only on a rig that has it. */
static bool flourishes(const Animator *animator, ClipId id, bool begins)
{
    const RigClip *clip = clip_own(animator->rig, id);
    return clip && (is_playing(animator, id) ? animator->age_s < clip->duration_s : begins);
}

static bool is_landing(const Animator *animator, Gait gait)
{
    if (!animator->playing || !clip_own(animator->rig, CLIP_LAND))
        return false;
    if (animator->id == CLIP_LAND)
        return animator->age_s < (gait == GAIT_IDLE ? animator->clip->duration_s : RUNNING_LAND_S);
    return animator->id == CLIP_FALL || animator->id == CLIP_SOAR || animator->id == CLIP_FLIP;
}

/* Thrown by a lip, or jumping from rising ground with the speed of a slide. */
static bool soars(const Hero *hero, const Animator *animator, double lean)
{
    const Actor *actor = &hero->actor;
    bool thrown = lean * actor->facing > LEAST_LIP && actor->vy > 0 && (!hero->rising || hero->momentum);
    return !actor->grounded && flourishes(animator, CLIP_SOAR, thrown);
}

/* A slide lasts as long as the crouch, since changing to the other low pose would pass through an upright one. */
static ClipId low_clip(const Hero *hero, const Animator *animator, double lean)
{
    if (hero->actor.vy > 0 && soars(hero, animator, lean))
        return CLIP_SOAR;
    bool slides = hero->ride == RIDE_SLIDE || (hero->actor.grounded && hero->momentum);
    return slides || is_playing(animator, CLIP_SLIDE) ? CLIP_SLIDE : CLIP_CROUCH;
}

static ClipId air_clip(const Hero *hero, const Animator *animator, double lean, Gait gait)
{
    if (hero->ride == RIDE_SWING)
        return CLIP_SWING;
    if (hero->ride == RIDE_GLIDE || (is_playing(animator, CLIP_GLIDE) && hero->actor.vy > GLIDES_ON_PX_S))
        return CLIP_GLIDE;
    if (flourishes(animator, CLIP_FLIP, is_playing(animator, CLIP_SWING)))
        return CLIP_FLIP;
    if (soars(hero, animator, lean))
        return CLIP_SOAR;
    return gait == GAIT_RISE ? CLIP_RISE : CLIP_FALL;
}

ClipId hero_clip(const Content *content, const Hero *hero, const Animator *animator, double lean)
{
    static const ClipId of_action[ACTION_COUNT] = {[ACTION_DASH] = CLIP_DASH,
                                                   [ACTION_DODGE] = CLIP_DODGE,
                                                   [ACTION_HURT] = CLIP_HURT,
                                                   [ACTION_DEAD] = CLIP_DEATH,
                                                   [ACTION_SPRINT] = CLIP_SPRINT};
    const Actor *actor = &hero->actor;
    Gait gait = sim_gait(content, actor);
    if (actor->action == ACTION_STRIKE)
        return (ClipId)(CLIP_STRIKE1 + (unsigned)actor->link % COMBO_LINKS);
    if (actor->action == ACTION_CROUCH)
        return low_clip(hero, animator, lean);
    if (actor->action != ACTION_NONE && actor->action != ACTION_SPECIAL)
        return of_action[actor->action];
    if (!actor->grounded)
        return air_clip(hero, animator, lean, gait);
    if (is_landing(animator, gait))
        return CLIP_LAND;
    if (gait == GAIT_RUN)
        return actor->action == ACTION_SPECIAL ? CLIP_SPECIAL : CLIP_RUN;
    return gait == GAIT_WALK ? CLIP_WALK : CLIP_IDLE;
}
