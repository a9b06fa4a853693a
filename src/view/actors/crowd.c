#include "crowd.h"

#include <math.h>

#include "lean.h"

#define BULK 1.35 /* a picture is about this much wider than its box */

enum { HERO_HALF_PX = 24, MOST_ASIDE_PX = 20 };

static const EnemyKind *kind_of(const EnemyPicture *picture, const SceneFrame *frame)
{
    return &frame->content->rules.enemies[picture->enemy.kind];
}

static double half_px(const EnemyPicture *picture, const SceneFrame *frame)
{
    return kind_of(picture, frame)->width_px * BULK / 2;
}

/* Whether `other` stands between it and the hero, at its height. */
static bool is_screened(const EnemyPicture *picture, const EnemyPicture *other, const SceneFrame *frame)
{
    double hero_x = frame->state->hero.actor.x, own = picture->x - hero_x, theirs = other->x - hero_x;
    return other->fighting && other->enemy.actor.life && (own < 0) == (theirs < 0) &&
           (fabs(theirs) < fabs(own) || (theirs == own && other->slot < picture->slot)) &&
           other->y < picture->y + kind_of(picture, frame)->height_px &&
           picture->y < other->y + kind_of(other, frame)->height_px;
}

static void find_place(EnemyPicture *picture, EnemyPicture *const *all, int count, const SceneFrame *frame)
{
    if (kind_of(picture, frame)->behaviour == BEHAVIOUR_BOSS) /* it has the clearing to itself */
        return;
    const Actor *hero = &frame->state->hero.actor, *actor = &picture->enemy.actor;
    bool level = hero->y < picture->y + kind_of(picture, frame)->height_px &&
                 picture->y < hero->y + frame->content->rules.tuning.hero.height_px;
    bool screened = false;
    double taken_px = level ? HERO_HALF_PX : -INFINITY; /* from the hero, by those nearer to it */
    for (int i = 0; i < count; i++)
        if (is_screened(picture, all[i], frame)) {
            screened = true;
            taken_px = fmax(taken_px, fabs(all[i]->x + all[i]->aside_px - hero->x) + half_px(all[i], frame));
        }
    double overlap_px = taken_px + half_px(picture, frame) - fabs(picture->x - hero->x);
    double aside_px = picture->fighting && actor->life ? fmin(fmax(overlap_px, 0), MOST_ASIDE_PX) : 0;
    bool waits = !picture->fighting || !actor->life || (screened && actor->action == ACTION_NONE);
    approach(&picture->aside_px, copysign(aside_px, picture->x - hero->x), 14, frame);
    approach(&picture->depth, picture->in_clearing && waits, waits ? 7 : 24, frame);
}

/* Those who wait are at the back and attackers in front; among equals, the taller are behind. */
static double nearness(const EnemyPicture *picture, const SceneFrame *frame)
{
    int lane = picture->depth > 0.5 ? 0 : picture->enemy.actor.action == ACTION_STRIKE ? 2 : 1;
    return lane + 1 / (1 + kind_of(picture, frame)->height_px);
}

void crowd_arrange(EnemyPicture **pictures, int count, const SceneFrame *frame)
{
    for (int i = 0; i < count; i++)
        find_place(pictures[i], pictures, count, frame);
    for (int i = 1; i < count; i++) { /* a stable sort, so that equals never swap */
        EnemyPicture *picture = pictures[i];
        int place = i;
        for (; place > 0 && nearness(pictures[place - 1], frame) > nearness(picture, frame); place--)
            pictures[place] = pictures[place - 1];
        pictures[place] = picture;
    }
}
