/* One actor's clips as time goes by: which plays, how far along it is, the cross-fade into it, and its turning. */
#ifndef SCURRY_ANIMATOR_H
#define SCURRY_ANIMATOR_H

#include "clips.h"
#include "scurry/scene.h"

/* Starts as {0}. */
typedef struct Animator {
    const Rig *rig;
    RigPose pose, faded; /* what shows now, and what showed when the clip began */
    int torso_bone;      /* -1 if it has none */
    bool playing;
    ClipId id;
    const RigClip *clip;
    double time_s; /* in the clip */
    double age_s;  /* since it began */
    double facing; /* from -1 to 1, in between during a turn */
    int action_ticks;
} Animator;

/* One frame of one actor. */
typedef struct ClipRequest {
    ClipId id;
    const Actor *before, *actor; /* in the frame's two ticks */
    const Swing *swing;          /* if it is striking */
    double size;                 /* world pixels to a unit of the armature */
    double lean;                 /* of the ground under it, positive uphill */
    const RigClip *own;          /* played in place of the clip for `id`, unless NULL */
} ClipRequest;

/* Starts afresh, with no fade from what went before. */
void animator_start(Animator *animator, const Rig *rig);
void animator_free(Animator *animator);

/* Poses the rig, and tells whether a foot came down. A clip for an action of set length follows the action's ticks,
 * one with footsteps follows the ground, and any other the clock. */
bool animator_step(Animator *animator, ClipRequest request, const SceneFrame *frame);

/* How the facing scales the picture's width. */
double animator_width(const Animator *animator);

#endif
