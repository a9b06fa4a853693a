/* The clips that the game asks rigs for, and what stands in for one that a rig lacks. */
#ifndef SCURRY_CLIPS_H
#define SCURRY_CLIPS_H

#include "scurry/rig.h"

/* The strikes are in the order of the combo, and the reactions in that of Reaction. */
typedef enum ClipId {
    CLIP_IDLE,
    CLIP_WALK,
    CLIP_DEATH,
    CLIP_RUN, /* from here, the hero's alone */
    CLIP_RISE,
    CLIP_FALL,
    CLIP_LAND,
    CLIP_CROUCH,
    CLIP_SPECIAL,
    CLIP_SPRINT,
    CLIP_DASH,
    CLIP_DODGE,
    CLIP_HURT,
    CLIP_VICTORY,
    CLIP_STRIKE1,
    CLIP_STRIKE2,
    CLIP_STRIKE3,
    CLIP_STRIKE4,
    CLIP_SLIDE, /* from here, for the terrain: a rig may lack these without a warning */
    CLIP_SOAR,
    CLIP_SWING,
    CLIP_FLIP,
    CLIP_GLIDE,
    CLIP_ATTACK, /* from here, an enemy's alone */
    CLIP_FLINCH,
    CLIP_STAGGER,
    CLIP_LAUNCH,
    CLIP_KNOCKOUT,
    CLIP_COUNT
} ClipId;

const char *clip_name(ClipId id);

/* Of all the names that clips go by, the one most like this. */
const char *clip_nearest_name(const char *typed);
/* How long the cross-fade into it takes. */
double clip_fade_s(ClipId id);

/* The rig's own clip for it, by its name or by the one that artists commonly use. NULL if there is none. */
const RigClip *clip_own(const Rig *rig, ClipId id);

/* That, or the nearest that the rig has. NULL stands for the setup pose. */
const RigClip *clip_find(const Rig *rig, ClipId id);

#endif
