/* Reading one animation: which timelines it has, and what they move. Any that cannot be played is refused. */
#include "keyframes.h"

/* The types of 5.6's "timeline" list. */
static const struct TimelineType {
    int number;
    Channel channel;
    const char *unsupported;
} types[] = {
    {11, CHANNEL_TRANSLATE},
    {12, CHANNEL_ROTATE},
    {13, CHANNEL_SCALE},
    {20, CHANNEL_DISPLAY},
    {21, CHANNEL_COLOUR},
    {23, CHANNEL_Z_INDEX},
    {24, CHANNEL_SLOT_ALPHA},
    {60, CHANNEL_BONE_ALPHA},
    {22, .unsupported = "mesh deformation"},
    {30, .unsupported = "IK"},
    {40, .unsupported = "another animation's progress"},
    {41, .unsupported = "another animation's weight"},
    {42, .unsupported = "another animation's parameters"},
    {50, .unsupported = "a surface"},
};

/* A list or an object that is none of the `known` would be a timeline that nothing plays. */
static void refuse_unknown(Reader *reader, json_t *owner, const char *const *known)
{
    const char *key;
    json_t *value;
    json_object_foreach(owner, key, value)
    {
        if ((json_array_size(value) || json_object_size(value)) && text_find(span_of(key), known) < 0)
            reader_error(reader, "\"%s\" timelines are not supported; key the bones and slots in another way",
                         QUOTED(key));
    }
}

/* The bone or the slot that `owner` names, or -1. */
static int find_target(Track *track, json_t *owner, bool is_bone)
{
    const char *name = read_text(track->reader, owner, "name", "");
    int target = (is_bone ? rig_find_bone : rig_find_slot)(track->rig, name);
    if (target < 0 && is_bone)
        reader_error(track->reader, "it moves the bone '%s', which is missing", QUOTED(name));
    else if (target < 0)
        reader_warning(track->reader, "it changes the slot '%s', which is missing", QUOTED(name));
    return target;
}

static void read_owners(Track *track, json_t *owners, Channel first, Channel last, const char *const *known)
{
    for (size_t i = 0; i < json_array_size(owners); i++) {
        json_t *owner = json_array_get(owners, i);
        int target = find_target(track, owner, channel_is_of_bone(first));
        for (Channel channel = first; target >= 0 && channel <= last; channel++)
            keyframes_read(track, owner, channel, target);
        refuse_unknown(track->reader, owner, known);
    }
}

static void read_typed(Track *track, json_t *owner)
{
    int number = (int)read_number(track->reader, owner, "type", 0);
    const struct TimelineType *type = types;
    while (type < types + COUNT_OF(types) && type->number != number)
        type++;
    const char *unsupported = type < types + COUNT_OF(types) ? type->unsupported : "unknown";
    if (unsupported) {
        reader_error(track->reader, "a \"timeline\" of type %d (%s) is not supported; key the bones themselves instead",
                     number, unsupported);
        return;
    }
    int target = find_target(track, owner, channel_is_of_bone(type->channel));
    if (target >= 0)
        keyframes_read_typed(track, owner, type->channel, target);
}

static void read_timelines(Track *track, json_t *animation)
{
    /* "ffd", "ik" and "surface" move only what an armature is refused for having. */
    static const char *const of_clip[] = {"frame", "bone", "slot",    "zOrder",   "timeline",
                                          "ffd",   "ik",   "surface", "userData", NULL};
    static const char *const of_bone[] = {"frame", "translateFrame", "rotateFrame", "scaleFrame", NULL};
    static const char *const of_slot[] = {"frame", "displayFrame", "colorFrame", NULL};
    Reader *reader = track->reader;
    read_owners(track, read_objects(reader, animation, "bone"), CHANNEL_TRANSLATE, CHANNEL_SCALE, of_bone);
    read_owners(track, read_objects(reader, animation, "slot"), CHANNEL_DISPLAY, CHANNEL_COLOUR, of_slot);
    keyframes_read(track, read_object(reader, animation, "zOrder"), CHANNEL_ORDER, 0);
    json_t *typed = read_objects(reader, animation, "timeline");
    for (size_t i = 0; i < json_array_size(typed); i++)
        read_typed(track, json_array_get(typed, i));
    refuse_unknown(reader, animation, of_clip);
}

void read_clip(Reader *reader, json_t *animation, Rig *rig)
{
    RigClip *clip = MEM_PUSH(rig->clips, rig->clip_count);
    Track track = {reader, rig, clip};
    clip->name = mem_string(read_text(reader, animation, "name", "default"));
    reader_enter(reader, "animation", clip->name);
    clip->frames = keyframes_read_length(&track, animation);
    clip->plays = (int)read_within(reader, animation, "playTimes", 1, 0, READER_MAX_NUMBER);
    clip->frame_rate = rig->frame_rate / read_within(reader, animation, "scale", 1, 0.001, 1000);
    clip->duration_s = clip->frames / clip->frame_rate;
    json_t *frames = read_objects(reader, animation, "frame");
    int frame = 0;
    for (size_t i = 0; i < json_array_size(frames) && frame <= clip->frames; i++) {
        keyframes_read_events(&track, json_array_get(frames, i), frame);
        frame += keyframes_read_length(&track, json_array_get(frames, i));
    }
    read_timelines(&track, animation);
}
