/* How far the camera is pulled back. It goes out quickly and comes in slowly, so that a run of hills or jumps does not
 * make it pump. */
#ifndef SCURRY_PULL_H
#define SCURRY_PULL_H

#include "easing.h"
#include "scurry/scene.h"

#define PULL_MOST 1.35

typedef struct Pull {
    Eased size; /* of the view, from 1 at rest to PULL_MOST */
    double wish, hold_s;
} Pull;

/* The box round the ground that the hero will run over between two moments, if it stays on what is under it. */
Box ground_ahead(const SceneFrame *frame, double from_s, double to_s);

/* `tallness` runs from 0 for a window of 16:9 or wider, to 1 for one that is twice as tall. */
Pull pull_start(const SceneFrame *frame, double tallness);
void pull_follow(Pull *pull, const SceneFrame *frame, double tallness);

#endif
