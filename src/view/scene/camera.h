/* What part of the world a window shows. On the trail, whatever its shape, that is at least SIGHT_AHEAD_PX in front
 * of the hero, and SIGHT_BELOW_PX under it or else down to the base ground, except in a sprint. The
 * hero is always in view.
 *
 * It shows at least 853 by 480 world pixels: a wider window shows more ahead, and a taller one more sky and soil. It
 * keeps the hero a fifth of the way in, and rises only when the hero nears the top. In a sprint it frames the line of
 * gems. In a clearing it follows with a dead zone, and leans towards the gate once that is open. It pulls back with
 * speed and height, about the point where the hero's place in the window meets the base ground.
 *
 * An upright window shows SIGHT_AHEAD_PX and no more, with little behind the hero, and never pulls back, so that all is
 * as large as it can be. It keeps the hero out of its top third, where the HUD is. */
#ifndef SCURRY_CAMERA_H
#define SCURRY_CAMERA_H

#include "pull.h"

/* Starts as {0}, which makes it begin on the hero. */
typedef struct Camera {
    bool placed, upright;
    double width, height; /* of the view, in world pixels */
    Pull pull;
    Eased left;
    Eased bottom; /* divided by the pull's size, so that pulling back leaves the base ground where it is */
    /* In window pixels: how far a pattern that keeps its size must be moved, to stay still under the middle of the view
     * while the scale changes. */
    double slip_x, slip_y;
    double hero_x, hero_speed;
    double footing;   /* the height that the hero last stood at, or has since fallen to */
    double wish_left; /* in a clearing: where the dead zone has pushed it */
    double lazy_s;    /* how long it still follows slowly, after a spring */
    double shake_px, shake_s;
} Camera;

/* Window pixels to a world pixel, at rest. */
double camera_scale(Rect window);

/* The hero's feet between the frame's two ticks. */
void camera_hero(const SceneFrame *frame, double *x, double *y);

Viewport camera_follow(Camera *camera, Rect window, const SceneFrame *frame);

/* A view of camera_follow() as it would be with no pull-back, for what is too far off to shrink. */
Viewport camera_far_view(const Camera *camera, Viewport view);

/* Shows from the next frame, and dies away in about a third of a second. */
void camera_shake(Camera *camera, double size_px);

/* The part of the world in view. */
Box viewport_bounds(const Viewport *view);

#endif
