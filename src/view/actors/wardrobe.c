/* The hero outside a run. */
#include <stdlib.h>

#include "clips.h"
#include "scurry/actors.h"
#include "skin_file.h"

#define SCARF_MADE_FOR_PX 62 /* the height of hero that a scarf's own size suits */
#define HEADROOM 0.92        /* for hats */

struct Wardrobe {
    Skins skins;
    Figure figure;
    RigPose pose;
};

Wardrobe *wardrobe_new(Canvas *canvas, const Res *res, Diag *diag)
{
    Wardrobe *wardrobe = mem_alloc(1, sizeof *wardrobe);
    if (!skins_load(&wardrobe->skins, res, diag) || !figure_load(&wardrobe->figure, canvas, res, "hero", diag)) {
        free(wardrobe);
        return NULL;
    }
    wardrobe->figure.mirrored = wardrobe->skins.mirror;
    wardrobe->pose = rig_pose_new(wardrobe->figure.rig);
    return wardrobe;
}

void wardrobe_free(Wardrobe *wardrobe)
{
    if (!wardrobe)
        return;
    rig_pose_free(&wardrobe->pose);
    figure_free(&wardrobe->figure);
    free(wardrobe);
}

int wardrobe_count(const Wardrobe *wardrobe)
{
    return wardrobe->skins.count;
}

const char *wardrobe_id(const Wardrobe *wardrobe, int skin)
{
    return wardrobe->skins.items[skin].id;
}

const char *wardrobe_name(const Wardrobe *wardrobe, int skin)
{
    return wardrobe->skins.items[skin].name;
}

void wardrobe_draw(Wardrobe *wardrobe, Portrait portrait, Rect area)
{
    const Figure *figure = &wardrobe->figure;
    ClipId id = CLIP_IDLE;
    for (ClipId other = CLIP_IDLE; portrait.clip && other < CLIP_COUNT; other++)
        id = text_is(portrait.clip, clip_name(other)) ? other : id;
    rig_sample(figure->rig, clip_find(figure->rig, id), portrait.time_s, &wardrobe->pose);

    Matrix place = figure_fit(figure, area.height * HEADROOM);
    place.tx = area.x + area.width / 2 - (figure->standing.x + figure->standing.width / 2) * place.a;
    place.ty += area.y + area.height;
    FigureStyle style = skins_style(&wardrobe->skins, figure->rig, portrait.skin, 0);
    style.tint = colour_times(style.tint, portrait.tint);
    double x = 0, y = 0;
    ScarfShape ends;
    if (figure_knot(figure, &wardrobe->pose, place, &x, &y)) {
        ends = scarf_rippling(portrait.time_s, x, y, area.height * HEADROOM / SCARF_MADE_FOR_PX);
        style.ends = &ends;
    }
    figure_draw(figure, &wardrobe->pose, place, style);
}
