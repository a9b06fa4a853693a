/* Questions about a loaded rig, and its release. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "timeline.h"

/* Bones, slots, skins, clips and events all begin with their name. */
static int find_named(const void *items, int count, size_t size, const char *name)
{
    for (int i = 0; i < count; i++)
        if (!strcmp(*(char *const *)((const char *)items + (size_t)i * size), name))
            return i;
    return -1;
}

int rig_find_bone(const Rig *rig, const char *name)
{
    return find_named(rig->bones, rig->bone_count, sizeof *rig->bones, name);
}

int rig_find_slot(const Rig *rig, const char *name)
{
    return find_named(rig->slots, rig->slot_count, sizeof *rig->slots, name);
}

int rig_find_skin(const Rig *rig, const char *name)
{
    return find_named(rig->skins, rig->skin_count, sizeof *rig->skins, name);
}

const RigClip *rig_find_clip(const Rig *rig, const char *name)
{
    int index = find_named(rig->clips, rig->clip_count, sizeof *rig->clips, name);
    return index < 0 ? NULL : &rig->clips[index];
}

const RigEvent *rig_find_event(const RigClip *clip, const char *name)
{
    int index = find_named(clip->events, clip->event_count, sizeof *clip->events, name);
    return index < 0 ? NULL : &clip->events[index];
}

static double firings_before(const RigClip *clip, const RigEvent *event, double time_s)
{
    if (time_s <= event->time_s)
        return 0;
    double count = clip->frames ? ceil((time_s - event->time_s) / clip->duration_s) : 1;
    return clip->plays ? fmin(count, clip->plays) : count;
}

int rig_count_events(const RigClip *clip, const char *name, double from_s, double to_s)
{
    double count = 0;
    for (int i = 0; i < clip->event_count; i++)
        if (!strcmp(clip->events[i].name, name))
            count += firings_before(clip, &clip->events[i], to_s) - firings_before(clip, &clip->events[i], from_s);
    return (int)fmin(fmax(count, 0), 1e9);
}

static void free_clip(RigClip *clip)
{
    for (int i = 0; i < clip->timeline_count; i++) {
        for (int k = 0; k < clip->timelines[i].key_count; k++)
            free(clip->timelines[i].keys[k].list);
        free(clip->timelines[i].keys);
    }
    for (int i = 0; i < clip->event_count; i++)
        free(clip->events[i].name);
    free(clip->timelines);
    free(clip->events);
    free(clip->name);
}

static void free_skin(RigSkin *skin, int slot_count)
{
    for (int i = 0; i < slot_count; i++) {
        for (int k = 0; k < skin->slots[i].count; k++)
            free(skin->slots[i].items[k].path);
        free(skin->slots[i].items);
    }
    free(skin->slots);
    free(skin->name);
}

void rig_free(Rig *rig)
{
    if (!rig)
        return;
    for (int i = 0; i < rig->bone_count; i++)
        free(rig->bones[i].name);
    for (int i = 0; i < rig->slot_count; i++)
        free(rig->slots[i].name);
    for (int i = 0; i < rig->skin_count; i++)
        free_skin(&rig->skins[i], rig->slot_count);
    for (int i = 0; i < rig->clip_count; i++)
        free_clip(&rig->clips[i]);
    free(rig->bones);
    free(rig->slots);
    free(rig->skins);
    free(rig->clips);
    free(rig->regions);
    free(rig->file);
    free(rig->image_file);
    free(rig);
}
