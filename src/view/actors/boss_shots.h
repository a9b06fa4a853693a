/* The shots of a boss. Each is a rig, and those that come down have a mark where they will. */
#ifndef SCURRY_BOSS_SHOTS_H
#define SCURRY_BOSS_SHOTS_H

#include "enemy_signs.h"

/* For the live shot of that index. `pose` is one of the figure's rig, to work in. */
void boss_shot_draw(const Figure *figure, RigPose *pose, int index, const ActorContext *context);

#endif
