/* Reading the keys of one timeline. The formats lay them out in three ways, which all become the same timelines. */
#ifndef SCURRY_RIG_KEYFRAMES_H
#define SCURRY_RIG_KEYFRAMES_H

#include "reader.h"

typedef enum Layout {
    LAYOUT_COMBINED, /* 5.0: all of a bone or a slot is in one "frame" list */
    LAYOUT_SEPARATE, /* 5.5: a list for each channel, such as "rotateFrame" */
    LAYOUT_TYPED,    /* 5.6: an entry of the clip's "timeline", whose "type" gives the channel of its "frame" list */
} Layout;

typedef struct Track {
    Reader *reader;
    const Rig *rig;
    RigClip *clip;
    Layout layout;
    int turns; /* what the last key asked of the way to this one: whole turns, clockwise if above 0 */
} Track;

/* Add to the clip the keys that `owner` has for a channel: in a bone's or a slot's lists, or as a typed timeline. */
void keyframes_read(Track *track, json_t *owner, Channel channel, int target);
void keyframes_read_typed(Track *track, json_t *owner, Channel channel, int target);

/* Of a key or a clip, in frames. */
int keyframes_read_length(Track *track, json_t *from);
void keyframes_read_events(Track *track, json_t *from, int frame);

#endif
