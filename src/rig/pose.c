/* From timelines to matrices. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "timeline.h"

Matrix matrix_then(Matrix inner, Matrix outer)
{
    return (Matrix){inner.a * outer.a + inner.b * outer.c,
                    inner.a * outer.b + inner.b * outer.d,
                    inner.c * outer.a + inner.d * outer.c,
                    inner.c * outer.b + inner.d * outer.d,
                    inner.tx * outer.a + inner.ty * outer.c + outer.tx,
                    inner.tx * outer.b + inner.ty * outer.d + outer.ty};
}

Matrix rig_matrix(RigTransform transform)
{
    double across = transform.rotation, down = transform.rotation + transform.skew;
    return (Matrix){cos(across) * transform.scale_x,
                    sin(across) * transform.scale_x,
                    -sin(down) * transform.scale_y,
                    cos(down) * transform.scale_y,
                    transform.x,
                    transform.y};
}

static void inherit_whole(const RigBone *bone, const RigBonePose *parent, RigTransform local, RigBonePose *out)
{
    if (!bone->inherits_rotation)
        local.rotation -= parent->rotation;
    out->matrix = matrix_then(rig_matrix(local), parent->matrix);
    /* A bone with a negative scale of its own counts as mirrored only while it points to the left. */
    out->mirrored = local.scale_x < 0 && out->matrix.a < 0;
    out->rotation = atan2(out->matrix.b, out->matrix.a) - (out->mirrored ? M_PI : 0);
}

static void inherit_unscaled(const RigBone *bone, const RigBonePose *parent, RigTransform local, RigBonePose *out)
{
    const Matrix *above = &parent->matrix;
    Matrix placed = matrix_then((Matrix){.tx = local.x, .ty = local.y}, *above);
    if (bone->inherits_rotation) {
        bool reflected = above->a * above->d < above->b * above->c;
        local.rotation =
            (reflected ? -local.rotation : local.rotation) + parent->rotation + (parent->mirrored ? M_PI : 0);
        local.skew += reflected && bone->inherits_reflection ? M_PI : 0;
    }
    local.x = placed.tx;
    local.y = placed.ty;
    out->matrix = rig_matrix(local);
    out->rotation = local.rotation;
    out->mirrored = local.scale_x < 0;
}

static void solve(const Rig *rig, RigPose *pose)
{
    static const RigBonePose origin = {.matrix = {.a = 1, .d = 1}};
    for (int i = 0; i < rig->bone_count; i++) {
        const RigBone *bone = &rig->bones[i];
        RigBonePose *out = &pose->bones[i];
        RigTransform setup = bone->setup, offset = out->offset;
        RigTransform local = {setup.x + offset.x,
                              setup.y + offset.y,
                              setup.rotation + offset.rotation,
                              setup.skew + offset.skew,
                              setup.scale_x * offset.scale_x,
                              setup.scale_y * offset.scale_y};
        if (bone->parent >= 0 && bone->inherits_scale)
            inherit_whole(bone, &pose->bones[bone->parent], local, out);
        else
            inherit_unscaled(bone, bone->parent < 0 ? &origin : &pose->bones[bone->parent], local, out);
        if (!bone->inherits_translation) {
            out->matrix.tx = local.x;
            out->matrix.ty = local.y;
        }
    }
}

/* The listed slots go to their places, and the rest fill the gaps in their own order. */
static void reorder(const Rig *rig, const RigKey *key, int *order)
{
    for (int i = 0; i < rig->slot_count; i++)
        order[i] = -1;
    for (int i = 0; i < key->list_count; i += 2)
        order[(int)key->list[i + 1]] = (int)key->list[i];
    for (int slot = 0, listed = 0, place = 0; slot < rig->slot_count; slot++) {
        if (listed < key->list_count && (int)key->list[listed] == slot) {
            listed += 2;
            continue;
        }
        while (order[place] >= 0)
            place++;
        order[place] = slot;
    }
}

static void apply(const Rig *rig, const RigClip *clip, const RigTimeline *timeline, double time_s, RigPose *pose)
{
    double values[KEY_VALUES];
    const RigKey *key = timeline_sample(clip, timeline, time_s, values);
    int target = timeline->target;
    switch (timeline->channel) {
    case CHANNEL_TRANSLATE:
        pose->bones[target].offset.x = values[0];
        pose->bones[target].offset.y = values[1];
        break;
    case CHANNEL_ROTATE:
        pose->bones[target].offset.rotation = values[0];
        pose->bones[target].offset.skew = values[1];
        break;
    case CHANNEL_SCALE:
        pose->bones[target].offset.scale_x = values[0];
        pose->bones[target].offset.scale_y = values[1];
        break;
    case CHANNEL_BONE_ALPHA:
        pose->bones[target].alpha = values[0];
        break;
    case CHANNEL_DISPLAY:
        pose->slots[target].display = (int)values[0];
        break;
    case CHANNEL_COLOUR:
        memcpy(pose->slots[target].colour.multiply, values, 4 * sizeof *values);
        memcpy(pose->slots[target].colour.add, values + 4, 4 * sizeof *values);
        break;
    case CHANNEL_SLOT_ALPHA:
        pose->slots[target].alpha = values[0];
        break;
    case CHANNEL_Z_INDEX:
        pose->slots[target].z_index = values[0];
        break;
    case CHANNEL_ORDER:
        reorder(rig, key, pose->order);
        break;
    }
}

/* A bone's alpha fades its children and its slots. */
static void inherit_alpha(const Rig *rig, RigPose *pose)
{
    for (int i = 0; i < rig->bone_count; i++)
        if (rig->bones[i].parent >= 0)
            pose->bones[i].alpha *= pose->bones[rig->bones[i].parent].alpha;
    for (int i = 0; i < rig->slot_count; i++) {
        RigSlotPose *slot = &pose->slots[i];
        slot->alpha *= pose->bones[rig->slots[i].bone].alpha;
        slot->colour.multiply[3] *= slot->alpha;
        slot->colour.add[3] *= slot->alpha;
    }
}

/* Slots of equal index keep their order. */
static void sort_by_z_index(const Rig *rig, RigPose *pose)
{
    for (int i = 1; i < rig->slot_count; i++) {
        int slot = pose->order[i], place = i;
        for (; place > 0 && pose->slots[pose->order[place - 1]].z_index > pose->slots[slot].z_index; place--)
            pose->order[place] = pose->order[place - 1];
        pose->order[place] = slot;
    }
}

void rig_sample(const Rig *rig, const RigClip *clip, double time_s, RigPose *pose)
{
    for (int i = 0; i < rig->bone_count; i++)
        pose->bones[i] = (RigBonePose){.offset = RIG_IDENTITY, .alpha = rig->bones[i].alpha};
    for (int i = 0; i < rig->slot_count; i++) {
        const RigSlot *slot = &rig->slots[i];
        pose->slots[i] = (RigSlotPose){slot->display, slot->colour, slot->alpha, slot->z_index};
        pose->order[i] = i;
    }
    for (int i = 0; clip && i < clip->timeline_count; i++)
        apply(rig, clip, &clip->timelines[i], time_s, pose);
    inherit_alpha(rig, pose);
    sort_by_z_index(rig, pose);
    solve(rig, pose);
}

void rig_mix(const Rig *rig, RigPose *pose, const RigPose *other, double weight)
{
    for (int i = 0; i < rig->bone_count; i++) {
        RigTransform *own = &pose->bones[i].offset, to = other->bones[i].offset;
        own->x += (to.x - own->x) * weight;
        own->y += (to.y - own->y) * weight;
        own->rotation += angle_wrap(to.rotation - own->rotation) * weight;
        own->skew += angle_wrap(to.skew - own->skew) * weight;
        own->scale_x += (to.scale_x - own->scale_x) * weight;
        own->scale_y += (to.scale_y - own->scale_y) * weight;
    }
    for (int i = 0; i < rig->slot_count; i++)
        for (int k = 0; k < 4; k++) {
            RigColour *own = &pose->slots[i].colour;
            own->multiply[k] += (other->slots[i].colour.multiply[k] - own->multiply[k]) * weight;
            own->add[k] += (other->slots[i].colour.add[k] - own->add[k]) * weight;
        }
    solve(rig, pose);
}

RigPose rig_pose_new(const Rig *rig)
{
    RigPose pose = {mem_alloc((size_t)rig->bone_count + 1, sizeof *pose.bones),
                    mem_alloc((size_t)rig->slot_count + 1, sizeof *pose.slots),
                    mem_alloc((size_t)rig->slot_count + 1, sizeof *pose.order)};
    rig_sample(rig, NULL, 0, &pose);
    return pose;
}

void rig_pose_copy(const Rig *rig, RigPose *pose, const RigPose *from)
{
    memcpy(pose->bones, from->bones, (size_t)rig->bone_count * sizeof *pose->bones);
    memcpy(pose->slots, from->slots, (size_t)rig->slot_count * sizeof *pose->slots);
    memcpy(pose->order, from->order, (size_t)rig->slot_count * sizeof *pose->order);
}

void rig_pose_free(RigPose *pose)
{
    free(pose->bones);
    free(pose->slots);
    free(pose->order);
    *pose = (RigPose){0};
}
