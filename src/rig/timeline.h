/* Key frames, and what lies between them. The arithmetic follows the DragonBones runtime, so that a rig moves here
 * as it does in the editor. */
#ifndef SCURRY_RIG_TIMELINE_H
#define SCURRY_RIG_TIMELINE_H

#include "scurry/rig.h"

#define RIG_IDENTITY ((RigTransform){.scale_x = 1, .scale_y = 1})

enum { KEY_VALUES = 8 };

typedef enum Channel {
    CHANNEL_TRANSLATE,  /* x, y */
    CHANNEL_ROTATE,     /* rotation, skew */
    CHANNEL_SCALE,      /* x, y */
    CHANNEL_BONE_ALPHA, /* from 0 to 1 */
    CHANNEL_DISPLAY,    /* its index */
    CHANNEL_COLOUR,     /* four multipliers, four offsets */
    CHANNEL_SLOT_ALPHA, /* from 0 to 1 */
    CHANNEL_Z_INDEX,    /* its value */
    CHANNEL_ORDER,      /* the list holds pairs of a slot and the place that it moves to, by rising slot */
} Channel;

static inline bool channel_is_of_bone(Channel channel)
{
    return channel <= CHANNEL_BONE_ALPHA;
}

typedef enum Tween { TWEEN_NONE, TWEEN_EASE, TWEEN_CURVE } Tween;

typedef struct RigKey {
    int frame, length;
    Tween tween;
    double easing; /* -1 to 0 eases in, 0 to 1 out, and 1 to 2 both ways */
    double values[KEY_VALUES];
    double *list; /* a curve's points, ends included */
    int list_count;
} RigKey;

struct RigTimeline {
    Channel channel;
    int target; /* a bone or a slot */
    double speed, offset;
    RigKey *keys; /* at least one, the first at frame 0 */
    int key_count;
};

/* Writes the values at that time, and gives the key in force. */
const RigKey *timeline_sample(const RigClip *clip, const RigTimeline *timeline, double time_s,
                              double values[KEY_VALUES]);

/* The same direction, above -pi and up to pi. */
double angle_wrap(double angle);

#endif
