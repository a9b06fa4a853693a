/* DragonBones skeletons and atlases, formats 5.0 to 5.6: bones, slots with image displays, skins, timelines and
 * frame events. A Rig never changes once it is loaded; a RigPose is one moment of it. Space is the armature's: y is
 * down, and angles are radians, clockwise. */
#ifndef SCURRY_RIG_H
#define SCURRY_RIG_H

#include <stdbool.h>

#include "scurry/diag.h"

enum {
    RIG_MAX_FILE_BYTES = 16 << 20,
    RIG_MAX_BONES = 1024,
    RIG_MAX_SLOTS = 1024,
    RIG_MAX_SKINS = 256,
    RIG_MAX_IMAGE_PX = 4096, /* on each side */
};

/* Maps (x, y) to (a x + c y + tx, b x + d y + ty). */
typedef struct Matrix {
    double a, b, c, d, tx, ty;
} Matrix;

/* `inner`, then `outer`. */
Matrix matrix_then(Matrix inner, Matrix outer);

typedef struct RigTransform {
    double x, y, rotation, skew, scale_x, scale_y;
} RigTransform;

Matrix rig_matrix(RigTransform transform);

/* Red, green, blue and alpha, each from 0 to 1, become value * multiply + add. */
typedef struct RigColour {
    double multiply[4], add[4];
} RigColour;

typedef struct RigBone {
    char *name;
    int parent; /* -1, or an earlier bone */
    RigTransform setup;
    double alpha;
    bool inherits_translation, inherits_rotation, inherits_scale, inherits_reflection;
} RigBone;

typedef struct RigSlot {
    char *name;
    int bone, display;
    RigColour colour;
    double alpha, z_index;
    bool additive;
} RigSlot;

typedef struct RigDisplay {
    char *path; /* the name of its region; NULL for a display that shows nothing */
    int region; /* -1 until the atlas is loaded */
    RigTransform transform;
    double pivot_x, pivot_y;
} RigDisplay;

typedef struct RigDisplays {
    RigDisplay *items;
    int count;
} RigDisplays;

typedef struct RigSkin {
    char *name;
    RigDisplays *slots; /* one for each slot; where it is empty, the first skin shows */
} RigSkin;

typedef struct RigRegion {
    int x, y, width, height; /* in the atlas image */
    bool rotated;            /* it lies there turned a quarter clockwise */
    double trim_x, trim_y;   /* how much was cut off its left and its top */
    double full_width, full_height;
} RigRegion;

typedef struct RigEvent {
    char *name;
    double time_s;
    double value; /* its first float, or 0 */
} RigEvent;

typedef struct RigTimeline RigTimeline;

typedef struct RigClip {
    char *name;
    int frames, plays;             /* a clip of 0 plays loops */
    double frame_rate, duration_s; /* as it is played, after its "scale" */
    RigTimeline *timelines;
    RigEvent *events;
    int timeline_count, event_count;
    int line; /* of its heading, in a sheet */
} RigClip;

/* One armature of a skeleton file. */
typedef struct Rig {
    char *file, *image_file;
    double frame_rate;
    RigBone *bones;
    RigSlot *slots;
    RigSkin *skins; /* at least one */
    RigClip *clips;
    RigRegion *regions;
    int bone_count, slot_count, skin_count, clip_count, region_count;
    double atlas_scale;   /* pixels of the image to a unit of the armature */
    bool is_sheet, sharp; /* see sheet.h; the pixels of a sharp one stay square when it is enlarged */
} Rig;

/* The armature of that name, or for NULL the first. NULL with diagnostics if the file is damaged, or if that
 * armature needs what is not played, such as IK or meshes. */
Rig *rig_load(const char *file, const char *armature, Diag *diag);
Rig *rig_parse(const char *file, const char *text, const char *armature, Diag *diag);
void rig_free(Rig *rig);

/* NAME_tex.json for NAME_ske.json, for the caller to free. */
char *rig_atlas_file(const Rig *rig);

/* Gives every display its region, and the rig its `image_file`. Once for a rig. */
bool rig_load_atlas(Rig *rig, Diag *diag);
bool rig_parse_atlas(Rig *rig, const char *file, const char *text, Diag *diag);

/* -1, or NULL, for what is not there. */
int rig_find_bone(const Rig *rig, const char *name);
int rig_find_slot(const Rig *rig, const char *name);
int rig_find_skin(const Rig *rig, const char *name);
const RigClip *rig_find_clip(const Rig *rig, const char *name);
const RigEvent *rig_find_event(const RigClip *clip, const char *name);

/* How many events of this name fire from `from_s`, included, to `to_s`, not included. */
int rig_count_events(const RigClip *clip, const char *name, double from_s, double to_s);

typedef struct RigBonePose {
    RigTransform offset; /* from the setup pose */
    Matrix matrix;
    double rotation; /* these two are what children that inherit only a part of the matrix go by */
    bool mirrored;
    double alpha; /* with its ancestors' */
} RigBonePose;

typedef struct RigSlotPose {
    int display;
    RigColour colour;
    double alpha, z_index; /* `colour` and the pose's `order` take these into account */
} RigSlotPose;

typedef struct RigPose {
    RigBonePose *bones;
    RigSlotPose *slots;
    int *order; /* the slots, from back to front */
} RigPose;

/* The setup pose. The functions that change a pose never allocate. */
RigPose rig_pose_new(const Rig *rig);
void rig_pose_free(RigPose *pose);
void rig_pose_copy(const Rig *rig, RigPose *pose, const RigPose *from);

/* Time wraps in a looping clip and stops at the end of any other. A NULL clip gives the setup pose. */
void rig_sample(const Rig *rig, const RigClip *clip, double time_s, RigPose *pose);

/* A cross-fade: moves `pose` towards `other` by `weight`, from 0 to 1. It keeps its own displays and order. */
void rig_mix(const Rig *rig, RigPose *pose, const RigPose *other, double weight);

/* What a slot can show in a skin. */
static inline const RigDisplays *rig_displays(const Rig *rig, int skin, int slot)
{
    return &rig->skins[rig->skins[skin].slots[slot].count ? skin : 0].slots[slot];
}

/* The region that a slot shows, or -1, and the map from the pixels of that region, as it lies in the atlas and
 * from its corner, to the armature's space. */
int rig_place_slot(const Rig *rig, const RigPose *pose, int skin, int slot, Matrix *matrix);

#endif
