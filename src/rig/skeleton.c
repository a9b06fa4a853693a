/* Reading a skeleton file: one armature's bones, slots and skins. */
#include <stdlib.h>
#include <string.h>

#include "reader.h"

static void check_version(Reader *reader, json_t *root)
{
    static const char *const known[] = {"4.5", "5.0", "5.5", "5.6", NULL};
    const char *version = read_text(reader, root, "version", "");
    if (text_find(span_of(version), known) < 0 &&
        text_find(span_of(read_text(reader, root, "compatibleVersion", "")), known) < 0)
        reader_error(reader, "the format version '%s' is not supported; export as DragonBones JSON 5.5",
                     QUOTED(version));
}

static json_t *choose_armature(Reader *reader, json_t *armatures, const char *name)
{
    Buffer names = {0};
    for (size_t i = 0; i < json_array_size(armatures); i++) {
        const char *own = read_text(reader, json_array_get(armatures, i), "name", "");
        if (!name || !strcmp(name, own)) {
            buffer_free(&names);
            return json_array_get(armatures, i);
        }
        buffer_format(&names, "%s'%s'", i ? ", " : "", QUOTED(own));
    }
    if (names.size)
        reader_error(reader, "there is no armature '%s'; the file has %s", QUOTED(name), names.data);
    else
        reader_error(reader, "there is no \"armature\"; this is not a DragonBones skeleton (NAME_ske.json)");
    buffer_free(&names);
    return NULL;
}

static bool has_mesh(Reader *reader, json_t *armature)
{
    json_t *skins = read_objects(reader, armature, "skin");
    for (size_t i = 0; i < json_array_size(skins); i++) {
        json_t *slots = read_objects(reader, json_array_get(skins, i), "slot");
        for (size_t k = 0; k < json_array_size(slots); k++) {
            json_t *displays = read_objects(reader, json_array_get(slots, k), "display");
            for (size_t n = 0; n < json_array_size(displays); n++)
                if (text_is(read_text(reader, json_array_get(displays, n), "type", ""), "mesh"))
                    return true;
        }
    }
    return false;
}

static void refuse_unsupported(Reader *reader, json_t *armature)
{
    reader_enter(reader, "armature", read_text(reader, armature, "name", ""));
    if (json_array_size(read_objects(reader, armature, "ik")))
        reader_error(reader, "IK constraints are not supported; key the bones themselves instead");
    if (has_mesh(reader, armature))
        reader_error(reader, "mesh displays are not supported; use plain images instead");
    if (json_array_size(read_objects(reader, armature, "path")))
        reader_error(reader, "path constraints are not supported; key the bones themselves instead");
    reader->subject[0] = '\0';
}

/* The armature's list of bones, slots or skins, unless it is too long. */
static json_t *read_parts(Reader *reader, json_t *armature, const char *key, size_t limit)
{
    reader->subject[0] = '\0';
    json_t *list = read_objects(reader, armature, key);
    if (json_array_size(list) <= limit)
        return list;
    reader_error(reader, "there are %zu %ss, and the limit is %zu", json_array_size(list), key, limit);
    return NULL;
}

typedef enum Visit { VISIT_NOT_YET, VISIT_OPEN, VISIT_DONE } Visit;

typedef struct BoneList {
    json_t *items;
    const char *names[RIG_MAX_BONES];
    Visit visits[RIG_MAX_BONES];
    int count;
} BoneList;

static int listed_bone(const BoneList *list, const char *name)
{
    for (int i = 0; i < list->count; i++)
        if (!strcmp(list->names[i], name))
            return i;
    return -1;
}

static void add_bone(Reader *reader, json_t *from, const char *name, Rig *rig)
{
    reader_enter(reader, "bone", name);
    if (rig_find_bone(rig, name) >= 0)
        reader_error(reader, "two bones have this name");
    if (text_is(read_text(reader, from, "type", ""), "surface"))
        reader_error(reader, "a surface is a mesh, and is not supported; use plain bones instead");
    const char *parent = read_text(reader, from, "parent", "");
    RigBone bone = {mem_string(name), *parent ? rig_find_bone(rig, parent) : -1, read_transform(reader, from)};
    bone.alpha = read_number(reader, from, "alpha", 1);
    bone.inherits_translation = read_switch(reader, from, "inheritTranslation", true);
    bone.inherits_rotation = read_switch(reader, from, "inheritRotation", true);
    bone.inherits_scale = read_switch(reader, from, "inheritScale", true);
    bone.inherits_reflection = read_switch(reader, from, "inheritReflection", true);
    *MEM_PUSH(rig->bones, rig->bone_count) = bone;
}

/* Adds a bone after those of its ancestors that are not in yet, since a file may list them in any order. */
static void add_lineage(Reader *reader, BoneList *list, int index, Rig *rig)
{
    int lineage[RIG_MAX_BONES], depth = 0;
    while (index >= 0 && list->visits[index] == VISIT_NOT_YET) {
        list->visits[index] = VISIT_OPEN;
        lineage[depth++] = index;
        reader_enter(reader, "bone", list->names[index]);
        const char *parent = read_text(reader, json_array_get(list->items, (size_t)index), "parent", "");
        index = *parent ? listed_bone(list, parent) : -1;
        if (*parent && index < 0)
            reader_error(reader, "its parent, the bone '%s', is missing", QUOTED(parent));
        else if (index >= 0 && list->visits[index] == VISIT_OPEN)
            reader_error(reader, "its parent '%s' closes a cycle of parents", QUOTED(parent));
    }
    while (depth--) {
        add_bone(reader, json_array_get(list->items, (size_t)lineage[depth]), list->names[lineage[depth]], rig);
        list->visits[lineage[depth]] = VISIT_DONE;
    }
}

static void read_bones(Reader *reader, json_t *armature, Rig *rig)
{
    BoneList list = {read_parts(reader, armature, "bone", RIG_MAX_BONES)};
    list.count = (int)json_array_size(list.items);
    for (int i = 0; i < list.count; i++)
        list.names[i] = read_text(reader, json_array_get(list.items, (size_t)i), "name", "");
    for (int i = 0; i < list.count; i++)
        add_lineage(reader, &list, i, rig);
}

static void read_slot(Reader *reader, json_t *from, Rig *rig)
{
    RigSlot *slot = MEM_PUSH(rig->slots, rig->slot_count);
    slot->name = mem_string(read_text(reader, from, "name", ""));
    reader_enter(reader, "slot", slot->name);
    const char *bone = read_text(reader, from, "parent", "");
    slot->bone = rig_find_bone(rig, bone);
    if (slot->bone < 0)
        reader_error(reader, "its parent, the bone '%s', is missing", QUOTED(bone));
    slot->display = (int)read_number(reader, from, "displayIndex", 0);
    slot->colour = read_colour(reader, read_object(reader, from, "color"));
    slot->alpha = read_number(reader, from, "alpha", 1);
    slot->z_index = read_number(reader, from, "zIndex", 0);
    const char *blend = read_text(reader, from, "blendMode", "");
    slot->additive = text_is(blend, "add");
    if (*blend && !slot->additive && !text_is(blend, "normal"))
        reader_warning(reader, "the blend mode '%s' is drawn as 'normal'", QUOTED(blend));
}

static RigDisplay read_display(Reader *reader, json_t *from)
{
    RigDisplay display = {.region = -1, .transform = read_transform(reader, from)};
    const char *type = read_text(reader, from, "type", "image"), *name = read_text(reader, from, "name", "");
    const char *path = read_text(reader, from, "path", "");
    json_t *pivot = read_object(reader, from, "pivot");
    display.pivot_x = pivot ? read_number(reader, pivot, "x", 0) : 0.5;
    display.pivot_y = pivot ? read_number(reader, pivot, "y", 0) : 0.5;
    if (text_is(type, "armature"))
        reader_warning(reader, "the nested armature '%s' is not drawn", QUOTED(name));
    else if (text_is(type, "image") && (*path || *name))
        display.path = mem_string(*path ? path : name);
    return display;
}

static void read_skin(Reader *reader, json_t *from, Rig *rig)
{
    RigSkin *skin = MEM_PUSH(rig->skins, rig->skin_count);
    const char *skin_name = read_text(reader, from, "name", "");
    skin->name = mem_string(*skin_name ? skin_name : "default");
    skin->slots = mem_alloc((size_t)rig->slot_count + 1, sizeof *skin->slots);
    json_t *slots = read_objects(reader, from, "slot");
    for (size_t i = 0; i < json_array_size(slots); i++) {
        const char *name = read_text(reader, json_array_get(slots, i), "name", "");
        reader_enter(reader, "slot", name);
        int slot = rig_find_slot(rig, name);
        json_t *list = read_objects(reader, json_array_get(slots, i), "display");
        if (slot < 0)
            reader_warning(reader, "a skin fills it, but the armature has no such slot");
        for (size_t k = 0; slot >= 0 && k < json_array_size(list); k++) {
            RigDisplay display = read_display(reader, json_array_get(list, k));
            *MEM_PUSH(skin->slots[slot].items, skin->slots[slot].count) = display;
        }
    }
}

static void read_skins(Reader *reader, json_t *armature, Rig *rig)
{
    json_t *skins = read_parts(reader, armature, "skin", RIG_MAX_SKINS);
    for (size_t i = 0; i == 0 || i < json_array_size(skins); i++)
        read_skin(reader, json_array_get(skins, i), rig);
    int chosen = rig_find_skin(rig, "default");
    if (chosen > 0) {
        RigSkin first = rig->skins[0];
        rig->skins[0] = rig->skins[chosen];
        rig->skins[chosen] = first;
    }
}

static void read_armature(Reader *reader, json_t *root, json_t *armature, Rig *rig)
{
    double rate =
        read_within(reader, armature, "frameRate", read_within(reader, root, "frameRate", 0, 0, 1000), 0, 1000);
    rig->frame_rate = rate >= 1 ? rate : 24;
    read_bones(reader, armature, rig);
    json_t *slots = reader->failed ? NULL : read_parts(reader, armature, "slot", RIG_MAX_SLOTS);
    for (size_t i = 0; i < json_array_size(slots); i++)
        read_slot(reader, json_array_get(slots, i), rig);
    if (reader->failed)
        return;
    read_skins(reader, armature, rig);
    reader->subject[0] = '\0';
    json_t *animations = read_objects(reader, armature, "animation");
    for (size_t i = 0; i < json_array_size(animations); i++)
        read_clip(reader, json_array_get(animations, i), rig);
}

Rig *rig_parse(const char *file, const char *text, const char *armature, Diag *diag)
{
    Reader reader = {file, diag};
    json_t *root = reader_open(&reader, text);
    if (!root)
        return NULL;
    Rig *rig = mem_alloc(1, sizeof *rig);
    rig->file = mem_string(file);
    json_t *armatures = read_objects(&reader, root, "armature"),
           *chosen = choose_armature(&reader, armatures, armature);
    if (chosen) {
        check_version(&reader, root);
        refuse_unsupported(&reader, chosen);
    }
    if (!reader.failed)
        read_armature(&reader, root, chosen, rig);
    reader_close();
    if (!reader.failed)
        return rig;
    rig_free(rig);
    return NULL;
}

Rig *rig_load(const char *file, const char *armature, Diag *diag)
{
    char *text = text_read(file, RIG_MAX_FILE_BYTES, diag);
    Rig *rig = text ? rig_parse(file, text, armature, diag) : NULL;
    free(text);
    return rig;
}
