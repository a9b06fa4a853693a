#include "figure.h"

#include <math.h>
#include <stdlib.h>

#include "clips.h"
#include "cloth.h"
#include "scurry/actors.h"
#include "scurry/file.h"

#define PICTURE_BACKGROUND 0x8FA9B8FFU

enum { PICTURE_MIN_PX = 512, PICTURE_MAX_PX = 2048, PICTURE_MARGIN_PX = 16 };

static char *find_skeleton(const Res *res, const char *name, Diag *diag)
{
    char *folder = res_asset(res, "rigs/%s", name), *found = NULL;
    FileList list = {0};
    if (file_list(folder, "_ske.json", &list, diag)) {
        if (list.count == 1)
            found = mem_string(list.paths[0]);
        else
            diag_error(diag, WHOLE_FILE(folder), "a rig's folder must hold one NAME_ske.json, and this has %d",
                       list.count);
    }
    file_list_free(&list);
    free(folder);
    return found;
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

Rect figure_bounds(const Rig *rig, const RigPose *pose)
{
    Box box = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (int slot = 0; slot < rig->slot_count; slot++) {
        Matrix m;
        int region = rig_place_slot(rig, pose, 0, slot, &m);
        for (int corner = 0; region >= 0 && corner < 4; corner++) {
            double u = corner & 1 ? rig->regions[region].width : 0, v = corner & 2 ? rig->regions[region].height : 0;
            double x = m.a * u + m.c * v + m.tx, y = m.b * u + m.d * v + m.ty;
            box = (Box){fmin(box.left, x), fmin(box.bottom, y), fmax(box.right, x), fmax(box.top, y)};
        }
    }
    Rect bounds = {box.left, box.bottom, box.right - box.left, box.top - box.bottom};
    return bounds.width > 0 && bounds.height > 0 && isfinite(bounds.width + bounds.height) ? bounds : (Rect){0};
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
        diag_error(diag, WHOLE_FILE(figure->rig->file), "the first armature shows no image while it stands");
    return figure->standing.height > 0;
}

bool figure_load(Figure *figure, Canvas *canvas, const Res *res, const char *name, Diag *diag)
{
    char *file = find_skeleton(res, name, diag);
    *figure = (Figure){canvas, file ? rig_load(file, NULL, diag) : NULL};
    free(file);
    bool loaded =
        figure->rig && rig_load_atlas(figure->rig, diag) && image_fits(figure->rig, diag) && measure(figure, diag);
    if (loaded && canvas) {
        figure->atlas = image_load(canvas, figure->rig->image_file, diag);
        loaded = figure->atlas != NULL;
    }
    if (!loaded)
        figure_free(figure);
    return loaded;
}

void figure_free(Figure *figure)
{
    image_free(figure->atlas);
    rig_free(figure->rig);
    *figure = (Figure){0};
}

FigureStyle figure_dressed(const Figure *hero, const Ware *skin, const Ware *scarf, int stage)
{
    FigureStyle style = {0, skin->tint, .scarf = ware_colour(scarf, stage), .cloth = scarf};
    for (int i = hero->rig->skin_count - 1; i >= 0; i--)
        if (text_is(hero->rig->skins[i].name, skin->rig_skin)) {
            style.skin = i;
            style.tint = COLOUR_WHITE;
        }
    return style;
}

Matrix figure_fit(const Figure *figure, double height)
{
    /* An artist's origin is kept where it is plainly meant to be between the feet. */
    Rect box = figure->standing;
    double bottom = box.y + box.height, middle = box.x + box.width / 2;
    double y = fabs(bottom) < box.height / 10 ? 0 : bottom, x = fabs(middle) < box.width / 3 ? 0 : middle;
    double scale = height / (y - box.y);
    double across = figure->mirrored ? -scale : scale;
    return (Matrix){across, 0, 0, scale, -x * across, -y * scale};
}

static Colour tinted(Colour colour, const double factors[4])
{
    Colour out = 0;
    for (int i = 0; i < 4; i++)
        out = out << 8 | (Colour)(fmin(fmax((colour >> (24 - 8 * i) & 0xFF) * factors[i], 0), 255) + 0.5);
    return out;
}

static void draw_slot(const Figure *figure, const RigPose *pose, int slot, Matrix place, FigureStyle style)
{
    Matrix m;
    int index = rig_place_slot(figure->rig, pose, style.skin, slot, &m);
    if (index < 0)
        return;
    const RigRegion *region = &figure->rig->regions[index];
    RigColour colour = pose->slots[slot].colour;
    for (int i = 0; style.scarf && i < 3; i++)
        colour.multiply[i] = (style.scarf >> (24 - 8 * i) & 0xFF) / 255.0;
    colour.multiply[3] += colour.add[3];
    m = matrix_then(m, place);
    Rect part = {region->x, region->y, region->width, region->height};
    Affine affine = {m.a, m.b, m.c, m.d, m.tx, m.ty};
    Colour tint = tinted(style.tint, colour.multiply);
    canvas_blend(figure->canvas, figure->rig->slots[slot].additive ? BLEND_ADD : BLEND_OVER);
    canvas_draw_affine(figure->canvas, figure->atlas, part, affine, tint);

    /* A canvas cannot add a flat colour to an image, so an offset is shown as light in that colour. */
    canvas_blend(figure->canvas, BLEND_ADD);
    Colour offset = tinted(COLOUR_WHITE, colour.add) & 0xFFFFFF00;
    if (offset)
        canvas_draw_affine(figure->canvas, figure->atlas, part, affine, offset | (tint & 0xFF));
    if (style.glow)
        canvas_draw_affine(figure->canvas, figure->atlas, part, affine,
                           colour_faded(style.glow, (tint & 0xFF) / 255.0));
    canvas_blend(figure->canvas, BLEND_OVER);
}

void figure_draw(const Figure *figure, const RigPose *pose, Matrix place, FigureStyle style)
{
    for (int i = 0; i < figure->rig->slot_count; i++) {
        FigureStyle own = style;
        own.scarf = pose->order[i] == figure->scarf_slot ? style.scarf : 0;
        if (style.ends && (figure->scarf_slot < 0 ? i == 0 : own.scarf))
            cloth_draw(figure->canvas, style.ends, style.cloth, style.scarf, style.tint);
        draw_slot(figure, pose, pose->order[i], place, own);
    }
}

bool figure_knot(const Figure *figure, const RigPose *pose, Matrix place, double *x, double *y)
{
    if (figure->scarf_bone < 0)
        return false;
    Matrix knot = matrix_then(pose->bones[figure->scarf_bone].matrix, place);
    *x = knot.tx;
    *y = knot.ty;
    return isfinite(knot.tx + knot.ty);
}

bool actors_save_pose(const Rig *rig, const RigPose *pose, const char *path, Diag *diag)
{
    if (!image_fits(rig, diag))
        return false;
    Rect box = figure_bounds(rig, pose);
    double side = fmax(fmax(box.width, box.height), 1e-3);
    double scale = fmin(fmax(side * rig->atlas_scale, PICTURE_MIN_PX), PICTURE_MAX_PX) / side;
    Canvas *canvas = canvas_open((int)ceil(box.width * scale) + 2 * PICTURE_MARGIN_PX,
                                 (int)ceil(box.height * scale) + 2 * PICTURE_MARGIN_PX, true, diag);
    Figure figure = {canvas, (Rig *)rig, canvas ? image_load(canvas, rig->image_file, diag) : NULL};
    bool saved = figure.atlas != NULL;
    if (saved) {
        canvas_fill(canvas, canvas_begin(canvas), PICTURE_BACKGROUND);
        Matrix place = {scale, 0, 0, scale, PICTURE_MARGIN_PX - box.x * scale, PICTURE_MARGIN_PX - box.y * scale};
        figure_draw(&figure, pose, place, (FigureStyle){.tint = COLOUR_WHITE});
        saved = canvas_save(canvas, path, diag);
    }
    image_free(figure.atlas);
    canvas_close(canvas);
    return saved;
}
