#include "keyframes.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define NO_TWEEN (-2.0)

enum { MAX_CURVE_NUMBERS = 400 };

static void add_event(Track *track, const char *name, int frame, double value)
{
    *MEM_PUSH(track->clip->events, track->clip->event_count) =
        (RigEvent){mem_string(name), frame / track->clip->frame_rate, value};
}

void keyframes_read_events(Track *track, json_t *from, int frame)
{
    static const char *const keys[] = {"event", "events", "sound"};
    for (int k = 0; k < COUNT_OF(keys); k++) {
        const char *name = json_string_value(json_object_get(from, keys[k]));
        json_t *list = name ? NULL : read_objects(track->reader, from, keys[k]);
        if (name && *name)
            add_event(track, name, frame, 0);
        for (size_t i = 0; i < json_array_size(list); i++) {
            json_t *event = json_array_get(list, i);
            add_event(track, read_text(track->reader, event, "name", ""), frame,
                      json_real_value(json_array_get(read_numbers(track->reader, event, "floats"), 0)));
        }
    }
}

static void read_tween(Track *track, json_t *from, RigKey *key)
{
    json_t *curve = read_numbers(track->reader, from, "curve");
    size_t count = json_array_size(curve);
    if (!count) {
        key->easing = read_number(track->reader, from, "tweenEasing", NO_TWEEN);
        key->tween = key->easing == NO_TWEEN ? TWEEN_NONE : TWEEN_EASE;
        return;
    }
    size_t skipped = count % 6 == 4 ? 2 : 0; /* most exports leave out the two ends */
    if ((count + 2 * skipped) % 6 != 2 || count < 4 || count > MAX_CURVE_NUMBERS) {
        reader_error(track->reader, "a \"curve\" of %zu numbers is not a chain of bezier segments", count);
        return;
    }
    key->tween = TWEEN_CURVE;
    key->list_count = (int)(count + 2 * skipped);
    key->list = mem_alloc((size_t)key->list_count, sizeof *key->list);
    key->list[key->list_count - 2] = key->list[key->list_count - 1] = 1;
    for (size_t i = 0; i < count; i++)
        key->list[i + skipped] = json_real_value(json_array_get(curve, i));
}

static void read_translate(Track *track, json_t *from, RigKey *key)
{
    json_t *values = track->layout == LAYOUT_COMBINED ? read_object(track->reader, from, "transform") : from;
    key->values[0] = read_number(track->reader, values, "x", 0);
    key->values[1] = read_number(track->reader, values, "y", 0);
}

static void read_scale(Track *track, json_t *from, RigKey *key)
{
    json_t *values = track->layout == LAYOUT_COMBINED ? read_object(track->reader, from, "transform") : from;
    key->values[0] = read_number(track->reader, values, track->layout == LAYOUT_COMBINED ? "scX" : "x", 1);
    key->values[1] = read_number(track->reader, values, track->layout == LAYOUT_COMBINED ? "scY" : "y", 1);
}

/* Rotations are unwound here, so that tweening them is plain interpolation. */
static void read_rotate(Track *track, json_t *from, RigKey *key)
{
    if (track->layout == LAYOUT_TYPED) { /* these are unwound already */
        key->values[0] = read_number(track->reader, from, "x", 0) * DEGREES;
        key->values[1] = read_number(track->reader, from, "y", 0) * DEGREES;
        return;
    }
    RigTransform to = track->layout == LAYOUT_COMBINED
                          ? read_transform(track->reader, from)
                          : (RigTransform){.rotation = read_number(track->reader, from, "rotate", 0) * DEGREES,
                                           .skew = read_number(track->reader, from, "skew", 0) * DEGREES};
    if (key->frame > 0) {
        double before = key[-1].values[0];
        int turns = track->turns;
        if (turns > 0 ? to.rotation >= before : to.rotation <= before)
            turns -= (turns > 0) - (turns < 0);
        /* In the runtime's own order, since rounding decides between two equal angles at the next key. */
        to.rotation =
            track->turns ? before + to.rotation - before + 2 * M_PI * turns : before + angle_wrap(to.rotation - before);
    }
    track->turns =
        (int)read_number(track->reader, from, track->layout == LAYOUT_COMBINED ? "tweenRotate" : "clockwise", 0);
    key->values[0] = to.rotation;
    key->values[1] = to.skew;
}

static void read_display(Track *track, json_t *from, RigKey *key)
{
    key->values[0] = read_number(track->reader, from, json_object_get(from, "value") ? "value" : "displayIndex", 0);
}

static void read_tint(Track *track, json_t *from, RigKey *key)
{
    const char *name = track->layout != LAYOUT_COMBINED && json_object_get(from, "value") ? "value" : "color";
    RigColour colour = read_colour(track->reader, read_object(track->reader, from, name));
    memcpy(key->values, colour.multiply, sizeof colour.multiply);
    memcpy(key->values + 4, colour.add, sizeof colour.add);
}

static void read_alpha(Track *track, json_t *from, RigKey *key)
{
    key->values[0] = read_number(track->reader, from, "value", 1);
}

static void read_z_index(Track *track, json_t *from, RigKey *key)
{
    key->values[0] = read_number(track->reader, from, "value", 0);
}

static void read_order(Track *track, json_t *from, RigKey *key)
{
    json_t *list = read_numbers(track->reader, from, "zOrder");
    bool filled[RIG_MAX_SLOTS] = {0};
    int previous = -1, slots = track->rig->slot_count;
    key->list = mem_alloc(json_array_size(list) + 1, sizeof *key->list);
    for (size_t i = 0; i + 1 < json_array_size(list); i += 2) {
        int slot = (int)json_real_value(json_array_get(list, i));
        int place = slot + (int)json_real_value(json_array_get(list, i + 1));
        if (slot <= previous || slot >= slots || place < 0 || place >= slots || filled[place]) {
            reader_warning(track->reader, "the \"zOrder\" at frame %d does not fit the slots, and is ignored",
                           key->frame);
            key->list_count = 0;
            return;
        }
        filled[place] = true;
        key->list[key->list_count++] = previous = slot;
        key->list[key->list_count++] = place;
    }
}

static const struct ChannelFormat {
    const char *list;
    void (*read)(Track *track, json_t *from, RigKey *key);
    bool tweens, has_events;
} formats[] = {
    [CHANNEL_TRANSLATE] = {"translateFrame", read_translate, true, true},
    [CHANNEL_ROTATE] = {"rotateFrame", read_rotate, true},
    [CHANNEL_SCALE] = {"scaleFrame", read_scale, true},
    [CHANNEL_DISPLAY] = {"displayFrame", read_display, false, true},
    [CHANNEL_COLOUR] = {"colorFrame", read_tint, true},
    [CHANNEL_BONE_ALPHA] = {"frame", read_alpha, true},
    [CHANNEL_SLOT_ALPHA] = {"frame", read_alpha, true},
    [CHANNEL_Z_INDEX] = {"frame", read_z_index, true},
    [CHANNEL_ORDER] = {"frame", read_order},
};

int keyframes_read_length(Track *track, json_t *from)
{
    return (int)read_within(track->reader, from, "duration", 1, 0, READER_MAX_NUMBER);
}

static void read_timeline(Track *track, json_t *owner, Channel channel, int target)
{
    const struct ChannelFormat *format = &formats[channel];
    RigClip *clip = track->clip;
    json_t *list = read_objects(track->reader, owner, track->layout == LAYOUT_SEPARATE ? format->list : "frame");
    size_t count = json_array_size(list);
    if (!count)
        return;
    RigTimeline *timeline = MEM_PUSH(clip->timelines, clip->timeline_count);
    double scale = read_within(track->reader, owner, "scale", 1, 0, 1000);
    *timeline =
        (RigTimeline){channel, target, scale < 0.01 ? 1 : 1 / scale, read_number(track->reader, owner, "offset", 0)};
    timeline->keys = mem_alloc(count, sizeof *timeline->keys);
    int frame = 0;
    for (size_t i = 0; i < count && frame <= clip->frames; i++) {
        json_t *from = json_array_get(list, i);
        RigKey *key = &timeline->keys[timeline->key_count++];
        key->frame = frame;
        key->length = i + 1 < count ? keyframes_read_length(track, from) : clip->frames - frame;
        format->read(track, from, key);
        if (format->tweens && key->length > 0 && count > 1)
            read_tween(track, from, key);
        if (format->has_events)
            keyframes_read_events(track, from, frame);
        frame += key->length > 0 ? key->length : 1;
    }
}

void keyframes_read(Track *track, json_t *owner, Channel channel, int target)
{
    track->layout = json_object_get(owner, formats[channel].list) ? LAYOUT_SEPARATE : LAYOUT_COMBINED;
    read_timeline(track, owner, channel, target);
}

void keyframes_read_typed(Track *track, json_t *owner, Channel channel, int target)
{
    track->layout = LAYOUT_TYPED;
    read_timeline(track, owner, channel, target);
}
