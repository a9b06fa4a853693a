/* The picture of a hero: the player's, or a ghost. */
#ifndef SCURRY_HERO_PICTURE_H
#define SCURRY_HERO_PICTURE_H

#include "actor_pictures.h"
#include "animator.h"
#include "figure.h"
#include "tumble.h"

typedef struct HeroPicture {
    const Figure *figure;
    bool is_ghost;
    Animator animator;
    Scarf *scarf;
    Tumble *tumble;
    Image *buffer;       /* it is drawn here first when it must be see-through as a whole */
    double x, y;         /* of its feet */
    double angle;        /* about them, anticlockwise */
    double lean;         /* of the ground under them; it dies away in the air */
    double hold;         /* from 0 to 1: how far it hangs from its hands instead */
    double size, height; /* times the usual; the height alone is for a rig that cannot crouch */
    double speed_px_s;   /* as of the last frame in which it lived */
    double clock_s;
} HeroPicture;

void hero_picture_init(HeroPicture *picture, const Figure *figure, bool is_ghost);
void hero_picture_free(HeroPicture *picture);
void hero_picture_reset(HeroPicture *picture);

/* The player's or the ghost's, whichever it shows. */
const Hero *hero_of(const HeroPicture *picture, const SceneFrame *frame);
bool hero_special_is_ending(const Actor *actor, const SceneFrame *frame);
double hero_picture_height_px(const HeroPicture *picture, const SceneFrame *frame);

/* From 0 to 1 and back. */
double hero_picture_pulse(const HeroPicture *picture, const SceneFrame *frame);

/* From the armature's space to world pixels from the feet, y down. */
Matrix hero_picture_stance(const HeroPicture *picture, const SceneFrame *frame);

/* Tells whether a foot came down. */
bool hero_picture_step(HeroPicture *picture, const ActorContext *context);
void hero_picture_draw(HeroPicture *picture, const ActorContext *context, FigureStyle style);

#endif
