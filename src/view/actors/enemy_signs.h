/* What a fight is read from: an enemy's life, its guard, the tell of its attack, and where that will land. */
#ifndef SCURRY_ENEMY_SIGNS_H
#define SCURRY_ENEMY_SIGNS_H

#include "enemy_picture.h"

/* For drawing in front of every actor. */
void enemy_signs_draw(const EnemyPicture *picture, const ActorContext *context);

/* A target on the ground under (x, y), which fills as `part` goes from 0 to 1. */
void enemy_signs_mark(Canvas *canvas, const ActorContext *context, double x, double y, double radius_px, double part);

#endif
