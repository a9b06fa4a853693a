/* A figure from the files of its folder, and a pose into a file. */
#include <math.h>
#include <stdlib.h>

#include "clips.h"
#include "figure.h"
#include "scurry/actors.h"
#include "scurry/file.h"
#include "scurry/name.h"
#include "scurry/sheet.h"

#define PICTURE_BACKGROUND 0x8FA9B8FFU
enum { PICTURE_MIN_PX = 512, PICTURE_MAX_PX = 2048, PICTURE_MARGIN_PX = 16 };

/* A sheet, or else the one skeleton, or else the one picture. */
static Rig *read_folder(const char *folder, Diag *diag)
{
    char *sheet = name_find(folder, SHEET_FILE);
    FileList skeletons = {0}, pictures = {0};
    Rig *rig = NULL;
    if (file_exists(sheet)) {
        rig = actors_read_sheet(sheet, diag);
    } else if (file_list(folder, "_ske.json", &skeletons, diag) && file_list(folder, ".png", &pictures, diag)) {
        if (skeletons.count == 1)
            rig = rig_load(skeletons.paths[0], NULL, diag);
        else if (!skeletons.count && pictures.count == 1 && !text_ends_with(pictures.paths[0], "_tex.png"))
            rig = actors_read_sheet(pictures.paths[0], diag);
        else
            diag_error(diag, WHOLE_FILE(folder),
                       "a rig's folder must hold one NAME_ske.json, and this has %d; or a " SHEET_FILE
                       "; or one PNG file alone",
                       skeletons.count);
    }
    file_list_free(&skeletons);
    file_list_free(&pictures);
    free(sheet);
    return rig;
}

static bool only_repaints(const char *folder)
{
    FileList files = {0};
    file_list(folder, "", &files, DIAG_IGNORED);
    bool repaints = false, more = false;
    for (int i = 0; i < files.count; i++) {
        repaints |= text_ends_with(files.paths[i], "_tex.png") || text_ends_with(files.paths[i], "_tex.json");
        more |= text_ends_with(files.paths[i], "_ske.json") || text_is(path_name(files.paths[i]), SHEET_FILE);
    }
    file_list_free(&files);
    return repaints && !more;
}

/* A pack that holds only a rig's atlas or its image keeps the skeleton that lies under it. */
static char *find_folder(const Res *res, const char *name)
{
    Res under = *res;
    char *folder = res_asset(&under, "rigs/%s", name);
    while (under.pack_count && only_repaints(folder)) {
        under.pack_count--;
        free(folder);
        folder = res_asset(&under, "rigs/%s", name);
    }
    return folder;
}

/* With packs, each of a skeleton's files comes from the last that has one of its name. */
static void follow_packs(const Res *res, const char *name, char **path)
{
    if (!res->pack_count)
        return;
    char *found = res_asset(res, "rigs/%s/%s", name, path_name(*path));
    bool there = file_exists(found);
    free(there ? *path : found);
    *path = there ? found : *path;
}

static bool read_regions(const Res *res, const char *name, Rig *rig, Diag *diag)
{
    char *file = rig_atlas_file(rig);
    follow_packs(res, name, &file);
    char *text = text_read(file, RIG_MAX_FILE_BYTES, diag);
    bool loaded = text && rig_parse_atlas(rig, file, text, diag);
    if (loaded)
        follow_packs(res, name, &rig->image_file);
    free(text);
    free(file);
    return loaded;
}

static bool image_fits(const Rig *rig, Diag *diag)
{
    Pixels size = {0};
    if (!pixels_probe(rig->image_file, &size, diag))
        return false;
    if (size.width > RIG_MAX_IMAGE_PX || size.height > RIG_MAX_IMAGE_PX) {
        diag_error(diag, WHOLE_FILE(rig->image_file), "the image is too large at %dx%d: the limit is %d pixels a side",
                   size.width, size.height, RIG_MAX_IMAGE_PX);
        return false;
    }
    for (const RigRegion *region = rig->regions; region && region < rig->regions + rig->region_count; region++)
        if (region->x + region->width > size.width || region->y + region->height > size.height) {
            diag_error(
                diag, WHOLE_FILE(rig->image_file),
                "the region at %d,%d reaches outside this image of %dx%d; export the atlas and its image together",
                region->x, region->y, size.width, size.height);
            return false;
        }
    return true;
}

static bool measure(Figure *figure, Diag *diag)
{
    figure->scarf_bone = rig_find_bone(figure->rig, "scarf");
    figure->grip_bone = rig_find_bone(figure->rig, "grip");
    figure->scarf_slot = rig_find_slot(figure->rig, "scarf");
    RigPose pose = rig_pose_new(figure->rig);
    rig_sample(figure->rig, clip_find(figure->rig, CLIP_IDLE), 0, &pose);
    figure->standing = figure_bounds(figure->rig, &pose);
    rig_pose_free(&pose);
    if (figure->standing.height <= 0)
        diag_error(diag, WHOLE_FILE(figure->rig->file),
                   figure->rig->is_sheet ? "the frame in which it stands is blank"
                                         : "the first armature shows no image while it stands");
    return figure->standing.height > 0;
}

bool figure_load(Figure *figure, Canvas *canvas, const Res *res, const char *name, Diag *diag)
{
    char *folder = find_folder(res, name);
    Rig *rig = read_folder(folder, diag);
    free(folder);
    *figure = (Figure){canvas, rig};
    bool loaded = rig && (rig->is_sheet || (read_regions(res, name, rig, diag) && image_fits(rig, diag))) &&
                  measure(figure, diag);
    if (loaded && canvas) {
        figure->atlas = atlas_load(canvas, rig, diag);
        loaded = figure->atlas != NULL;
    }
    if (!loaded)
        figure_free(figure);
    return loaded;
}

void figure_free(Figure *figure)
{
    atlas_free(figure->atlas);
    rig_free(figure->rig);
    *figure = (Figure){0};
}

bool actors_save_pose(Rig *rig, const RigPose *pose, const char *path, Diag *diag)
{
    if (!image_fits(rig, diag))
        return false;
    Rect box = figure_bounds(rig, pose);
    double side = fmax(fmax(box.width, box.height), 1e-3);
    double scale = fmin(fmax(side * rig->atlas_scale, PICTURE_MIN_PX), PICTURE_MAX_PX) / side;
    Canvas *canvas = canvas_open((int)ceil(box.width * scale) + 2 * PICTURE_MARGIN_PX,
                                 (int)ceil(box.height * scale) + 2 * PICTURE_MARGIN_PX, true, diag);
    Figure figure = {canvas, rig, canvas ? atlas_load(canvas, rig, diag) : NULL};
    bool saved = figure.atlas != NULL;
    if (saved) {
        canvas_fill(canvas, canvas_begin(canvas), PICTURE_BACKGROUND);
        Matrix place = {scale, 0, 0, scale, PICTURE_MARGIN_PX - box.x * scale, PICTURE_MARGIN_PX - box.y * scale};
        figure_draw(&figure, pose, place, (FigureStyle){.tint = COLOUR_WHITE});
        saved = canvas_save(canvas, path, diag);
    }
    atlas_free(figure.atlas);
    canvas_close(canvas);
    return saved;
}
