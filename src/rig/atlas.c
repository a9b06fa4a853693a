/* Reading an atlas, and placing its regions on a pose. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "reader.h"
#include "scurry/file.h"

/* `file` with `ending` in place of `old_ending`, or failing that of its extension. */
static char *sibling(const char *file, const char *old_ending, const char *ending)
{
    const char *dot = strrchr(path_name(file), '.');
    size_t kept = dot ? (size_t)(dot - file) : strlen(file);
    if (text_ends_with(file, old_ending))
        kept = strlen(file) - strlen(old_ending);
    return mem_format("%.*s%s", (int)kept, file, ending);
}

char *rig_atlas_file(const Rig *rig)
{
    return sibling(rig->file, "_ske.json", "_tex.json");
}

/* The image is the one named like the atlas, so that a set of files can be renamed. Failing that it is the one that
 * the atlas names, in the same folder. */
static char *image_file(const char *file, const char *named)
{
    char *twin = sibling(file, ".json", ".png"), *folder = path_folder(file);
    char *other = path_join(folder, path_name(named));
    bool plain = path_stays_inside(path_name(named)) && *path_name(named) != '.';
    bool take_other = plain && !file_exists(twin) && file_exists(other) && !file_is_folder(other);
    free(folder);
    free(take_other ? twin : other);
    return take_other ? other : twin;
}

static int read_pixels(Reader *reader, json_t *from, const char *key)
{
    return (int)read_within(reader, from, key, 0, 0, RIG_MAX_IMAGE_PX);
}

static RigRegion read_region(Reader *reader, json_t *from)
{
    RigRegion region = {.rotated = read_switch(reader, from, "rotated", false)};
    region.x = read_pixels(reader, from, "x");
    region.y = read_pixels(reader, from, "y");
    region.width = read_pixels(reader, from, "width");
    region.height = read_pixels(reader, from, "height");
    region.full_width = read_number(reader, from, "frameWidth", 0);
    region.full_height = read_number(reader, from, "frameHeight", 0);
    if (region.full_width > 0 && region.full_height > 0) {
        region.trim_x = -read_number(reader, from, "frameX", 0);
        region.trim_y = -read_number(reader, from, "frameY", 0);
    } else {
        region.full_width = region.rotated ? region.height : region.width;
        region.full_height = region.rotated ? region.width : region.height;
    }
    return region;
}

/* `index` maps the name of each region to its number. */
static void bind_displays(Reader *reader, Rig *rig, json_t *index)
{
    for (int skin = 0; skin < rig->skin_count; skin++)
        for (int slot = 0; slot < rig->slot_count; slot++) {
            RigDisplays *displays = &rig->skins[skin].slots[slot];
            for (int i = 0; i < displays->count; i++) {
                RigDisplay *display = &displays->items[i];
                json_t *found = display->path ? json_object_get(index, display->path) : NULL;
                if (found)
                    display->region = (int)json_integer_value(found);
                else if (display->path)
                    reader_error(reader, "the region '%s' is missing, and the slot '%s' shows it",
                                 QUOTED(display->path), QUOTED(rig->slots[slot].name));
            }
        }
}

bool rig_parse_atlas(Rig *rig, const char *file, const char *text, Diag *diag)
{
    Reader reader = {file, diag};
    json_t *root = reader_open(&reader, text);
    if (!root)
        return false;
    if (fmax(read_number(&reader, root, "width", 0), read_number(&reader, root, "height", 0)) > RIG_MAX_IMAGE_PX)
        reader_error(&reader, "the image is too large: the limit is %d pixels a side", RIG_MAX_IMAGE_PX);
    rig->atlas_scale = read_within(&reader, root, "scale", 1, 0.001, 1000);
    rig->image_file = image_file(file, read_text(&reader, root, "imagePath", ""));
    json_t *regions = read_objects(&reader, root, "SubTexture"), *index = json_object();
    for (size_t i = 0; i < json_array_size(regions); i++) {
        const char *name = read_text(&reader, json_array_get(regions, i), "name", "");
        reader_enter(&reader, "region", name);
        RigRegion region = read_region(&reader, json_array_get(regions, i));
        json_object_set_new(index, name, json_integer(rig->region_count));
        *MEM_PUSH(rig->regions, rig->region_count) = region;
    }
    reader.subject[0] = '\0';
    bind_displays(&reader, rig, index);
    reader_close();
    return !reader.failed;
}

bool rig_load_atlas(Rig *rig, Diag *diag)
{
    char *file = rig_atlas_file(rig), *text = text_read(file, RIG_MAX_FILE_BYTES, diag);
    bool loaded = text && rig_parse_atlas(rig, file, text, diag);
    free(text);
    free(file);
    return loaded;
}

int rig_place_slot(const Rig *rig, const RigPose *pose, int skin, int slot, Matrix *matrix)
{
    const RigDisplays *displays = rig_displays(rig, skin, slot);
    int index = pose->slots[slot].display;
    if (index < 0 || index >= displays->count || displays->items[index].region < 0)
        return -1;
    const RigDisplay *display = &displays->items[index];
    const RigRegion *region = &rig->regions[display->region];
    double unit = 1 / rig->atlas_scale;
    Matrix upright = region->rotated ? (Matrix){0, -1, 1, 0, 0, region->width} : (Matrix){1, 0, 0, 1, 0, 0};
    Matrix pivoted = {unit,
                      0,
                      0,
                      unit,
                      (region->trim_x - display->pivot_x * region->full_width) * unit,
                      (region->trim_y - display->pivot_y * region->full_height) * unit};
    Matrix on_bone = matrix_then(matrix_then(upright, pivoted), rig_matrix(display->transform));
    *matrix = matrix_then(on_bone, pose->bones[rig->slots[slot].bone].matrix);
    return display->region;
}
