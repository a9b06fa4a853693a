/* The picture of one enemy. */
#ifndef SCURRY_ENEMY_PICTURE_H
#define SCURRY_ENEMY_PICTURE_H

#include "actor_pictures.h"
#include "animator.h"
#include "figure.h"

/* Starts as {0}. */
typedef struct EnemyPicture {
    const Figure *figure;
    int serial, slot; /* of its stretch, and in it */
    Enemy enemy;      /* as of the latest step */
    bool in_clearing, fighting;
    Animator animator;
    double x, y;
    double lean;     /* of the ground under it, anticlockwise */
    double aside_px; /* how far to the right of `x` a crowd has it stand */
    double depth;    /* from 0 to 1, as it steps back to wait */
    double flash_s;  /* since it last lit up at a hit */
    double dead_s;
    int skin;
} EnemyPicture;

void enemy_picture_start(EnemyPicture *picture, const Figure *figure, const Stretch *stretch, int slot);

/* Tells whether a foot came down. */
bool enemy_picture_step(EnemyPicture *picture, const Stretch *stretch, const ActorContext *context);
void enemy_picture_draw(const EnemyPicture *picture, const ActorContext *context);

/* From the armature's space to world pixels from the feet of one that faces right, y down. */
Matrix enemy_picture_fit(const Figure *figure, const EnemyKind *kind);
/* From 0 to 1 through the wind-up of an attack, and 0 at any other time. */
double enemy_picture_wound_up(const EnemyPicture *picture, const Content *content);

#endif
