/* Keeps the figures of a fight apart. It moves pictures only, and never far from their boxes. */
#ifndef SCURRY_CROWD_H
#define SCURRY_CROWD_H

#include "enemy_picture.h"

/* Tells each picture whether it waits its turn and how far to stand aside, and sorts them from back to front. */
void crowd_arrange(EnemyPicture **pictures, int count, const SceneFrame *frame);

#endif
