#include "figure.h"

#include <math.h>

#include "cloth.h"
#include "scurry/box.h"
#include "scurry/text.h"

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
    RigColour colour = pose->slots[slot].colour;
    for (int i = 0; style.scarf && i < 3; i++)
        colour.multiply[i] = (style.scarf >> (24 - 8 * i) & 0xFF) / 255.0;
    colour.multiply[3] += colour.add[3];
    m = matrix_then(m, place);
    AtlasPiece piece = atlas_piece(figure->atlas, style.skin, index);
    Affine affine = {m.a, m.b, m.c, m.d, m.tx, m.ty};
    Colour tint = tinted(style.tint, colour.multiply);
    canvas_blend(figure->canvas, figure->rig->slots[slot].additive ? BLEND_ADD : BLEND_OVER);
    canvas_draw_affine(figure->canvas, piece.image, piece.part, affine, tint);

    /* A canvas cannot add a flat colour to an image, so an offset is shown as light in that colour. */
    canvas_blend(figure->canvas, BLEND_ADD);
    Colour offset = tinted(COLOUR_WHITE, colour.add) & 0xFFFFFF00;
    if (offset)
        canvas_draw_affine(figure->canvas, piece.image, piece.part, affine, offset | (tint & 0xFF));
    if (style.glow)
        canvas_draw_affine(figure->canvas, piece.image, piece.part, affine,
                           colour_faded(style.glow, (tint & 0xFF) / 255.0));
    canvas_blend(figure->canvas, BLEND_OVER);
}

/* Its own shape, inked and moved a little each way. */
static void draw_outline(const Figure *figure, const RigPose *pose, Matrix place, FigureStyle style)
{
    FigureStyle ink = {style.skin, OUTLINE_INK};
    for (int corner = 0; corner < 4; corner++) {
        Matrix moved = place;
        moved.tx += style.outline * (corner & 1 ? M_SQRT1_2 : -M_SQRT1_2);
        moved.ty += style.outline * (corner & 2 ? M_SQRT1_2 : -M_SQRT1_2);
        for (int slot = 0; slot < figure->rig->slot_count; slot++)
            if (!figure->rig->slots[slot].additive)
                draw_slot(figure, pose, slot, moved, ink);
    }
}

void figure_draw(const Figure *figure, const RigPose *pose, Matrix place, FigureStyle style)
{
    if (style.outline > 0 && (style.tint & 0xFF) == 0xFF)
        draw_outline(figure, pose, place, style);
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
