#include "clips.h"

#include "scurry/text.h"

/* Every chain of fallbacks ends at idle. */
static const struct ClipRow {
    const char *name, *alias;
    ClipId fallback;
    double fade_s;
} rows[CLIP_COUNT] = {
    [CLIP_IDLE] = {"idle", "stand", CLIP_IDLE, 0.14},
    [CLIP_WALK] = {"walk", "run", CLIP_IDLE, 0.12},
    [CLIP_DEATH] = {"death", "die", CLIP_HURT, 0.03},
    [CLIP_RUN] = {"run", NULL, CLIP_WALK, 0.1},
    [CLIP_RISE] = {"rise", "jump", CLIP_RUN, 0.04},
    [CLIP_FALL] = {"fall", NULL, CLIP_RISE, 0.18},
    [CLIP_LAND] = {"land", NULL, CLIP_IDLE, 0.02},
    [CLIP_CROUCH] = {"crouch", "squat", CLIP_IDLE, 0.04},
    [CLIP_SPECIAL] = {"special", NULL, CLIP_RUN, 0.1},
    [CLIP_SPRINT] = {"sprint", NULL, CLIP_RISE, 0.2},
    [CLIP_DASH] = {"dash", NULL, CLIP_RUN, 0.03},
    [CLIP_DODGE] = {"dodge", NULL, CLIP_FALL, 0.03},
    [CLIP_HURT] = {"hurt", "hit", CLIP_FALL, 0},
    [CLIP_VICTORY] = {"victory", "win", CLIP_IDLE, 0.15},
    [CLIP_STRIKE1] = {"strike1", NULL, CLIP_ATTACK, 0.03},
    [CLIP_STRIKE2] = {"strike2", NULL, CLIP_STRIKE1, 0.03},
    [CLIP_STRIKE3] = {"strike3", NULL, CLIP_STRIKE2, 0.03},
    [CLIP_STRIKE4] = {"strike4", NULL, CLIP_STRIKE3, 0.03},
    [CLIP_SLIDE] = {"slide", NULL, CLIP_CROUCH, 0.07},
    [CLIP_SOAR] = {"soar", NULL, CLIP_RISE, 0.09},
    [CLIP_SWING] = {"swing", NULL, CLIP_RISE, 0.05},
    [CLIP_FLIP] = {"flip", NULL, CLIP_RISE, 0.06},
    [CLIP_GLIDE] = {"glide", NULL, CLIP_FALL, 0.12},
    [CLIP_ATTACK] = {"attack", NULL, CLIP_RUN, 0.06},
    [CLIP_FLINCH] = {"flinch", NULL, CLIP_HURT, 0},
    [CLIP_STAGGER] = {"stagger", NULL, CLIP_FLINCH, 0},
    [CLIP_LAUNCH] = {"launch", NULL, CLIP_STAGGER, 0},
    [CLIP_KNOCKOUT] = {"knockout", NULL, CLIP_LAUNCH, 0},
};

const char *clip_name(ClipId id)
{
    return rows[id].name;
}

const char *clip_nearest_name(const char *typed)
{
    const char *names[2 * CLIP_COUNT + 1] = {NULL}, **next = names;
    for (int i = 0; i < CLIP_COUNT; i++) {
        *next++ = rows[i].name;
        if (rows[i].alias)
            *next++ = rows[i].alias;
    }
    return text_nearest(span_of(typed), names);
}

double clip_fade_s(ClipId id)
{
    return rows[id].fade_s;
}

static const RigClip *named(const Rig *rig, const char *name)
{
    for (int i = 0; name && i < rig->clip_count; i++)
        if (text_is(rig->clips[i].name, name))
            return &rig->clips[i];
    return NULL;
}

const RigClip *clip_own(const Rig *rig, ClipId id)
{
    const RigClip *clip = named(rig, rows[id].name);
    return clip ? clip : named(rig, rows[id].alias);
}

const RigClip *clip_find(const Rig *rig, ClipId id)
{
    while (id != CLIP_IDLE && !clip_own(rig, id))
        id = rows[id].fallback;
    return clip_own(rig, id);
}
