#include "wardrobe.h"

#include <math.h>

#include "../scene/trail_looks.h"
#include "clips.h"
#include "cloth.h"

#define SCARF_MADE_FOR_PX 62 /* the height of hero that a scarf's own size suits */
#define HEADROOM 0.92        /* for hats */
#define SAMPLE_TURN 0.42
#define TRAIL_RISE_PX 24
#define TRAIL_SPEED_PX_S 260

void wardrobe_free(Wardrobe *wardrobe)
{
    for (int i = 0; i < COUNT_OF(wardrobe->poses); i++)
        rig_pose_free(&wardrobe->poses[i]);
}

/* As a hero leaves it who has run to the view's origin. */
static void draw_trail(const Wardrobe *wardrobe, Portrait portrait, Viewport view, double speed_px_s, double grade)
{
    const Catalogue *catalogue = wardrobe->heroes->catalogue;
    Brush brush = {wardrobe->heroes->canvas, .view = view, .time_s = portrait.time_s + TRAIL_KEPT_S};
    Trail trail = {.count = TRAIL_POINTS};
    for (int i = 0; i < TRAIL_POINTS; i++) {
        double age_s = TRAIL_KEPT_S * i / (TRAIL_POINTS - 1);
        trail.points[i] =
            (TrailPoint){-speed_px_s * age_s, -speed_px_s * age_s * grade, TRAIL_USUAL_PX, brush.time_s - age_s};
    }
    trail_draw_as(&trail, &brush, catalogue_choose(catalogue, WARE_TRAIL, portrait.trail),
                  ware_colour(catalogue_choose(catalogue, WARE_SCARF, portrait.scarf), portrait.stage));
}

/* From the top right corner towards the bottom left one. */
static void draw_scarf_sample(const Wardrobe *wardrobe, Portrait portrait, Rect area)
{
    const Ware *scarf = catalogue_choose(wardrobe->heroes->catalogue, WARE_SCARF, portrait.scarf);
    double scale = hypot(area.width, area.height) / (24 * scarf->length + 22);
    double c = cos(SAMPLE_TURN), s = sin(SAMPLE_TURN);
    ScarfShape ends = scarf_rippling(portrait.time_s, 0, 0, scale, 1);
    scarf_lengthen(&ends, scarf->length);
    for (int end = 0; end < SCARF_ENDS; end++)
        for (struct ScarfPoint *at = ends.ends[end]; at <= ends.ends[end] + SCARF_LINKS; at++)
            *at = (struct ScarfPoint){area.x + area.width * 0.9 + at->x * c + at->y * s,
                                      area.y + area.height * 0.15 - at->x * s + at->y * c};
    cloth_draw(wardrobe->heroes->canvas, &ends, scarf, ware_colour(scarf, portrait.stage), portrait.tint);
}

void wardrobe_draw_sample(Wardrobe *wardrobe, Portrait portrait, Rect area)
{
    Viewport view = {area, 0, 0, area.x + area.width, area.y + area.height * 0.35, area.width / 56};
    if (portrait.trail)
        draw_trail(wardrobe, portrait, view, 190, 0.45);
    else
        draw_scarf_sample(wardrobe, portrait, area);
}

void wardrobe_draw(Wardrobe *wardrobe, Portrait portrait, Rect area)
{
    const Ware *skin = catalogue_choose(wardrobe->heroes->catalogue, WARE_SKIN, portrait.skin);
    const Figure *figure = heroes_figure(wardrobe->heroes, skin);
    RigPose *pose = &wardrobe->poses[figure - wardrobe->heroes->figures];
    if (!pose->bones)
        *pose = rig_pose_new(figure->rig);
    ClipId id = CLIP_IDLE;
    for (ClipId other = CLIP_IDLE; portrait.clip && other < CLIP_COUNT; other++)
        id = text_is(portrait.clip, clip_name(other)) ? other : id;
    rig_sample(figure->rig, clip_find(figure->rig, id), portrait.time_s, pose);

    Matrix place = figure_fit(figure, area.height * HEADROOM);
    place.tx = area.x + area.width / 2 - (figure->standing.x + figure->standing.width / 2) * place.a;
    place.ty += area.y + area.height;
    double scale = area.height * HEADROOM / SCARF_MADE_FOR_PX;
    if (portrait.trail)
        draw_trail(wardrobe, portrait, (Viewport){area, 0, -TRAIL_RISE_PX, place.tx, area.y + area.height, scale},
                   TRAIL_SPEED_PX_S, 0);
    FigureStyle style = figure_dressed(
        figure, skin, catalogue_choose(wardrobe->heroes->catalogue, WARE_SCARF, portrait.scarf), portrait.stage);
    style.tint = colour_times(style.tint, portrait.tint);
    double x = 0, y = 0;
    ScarfShape ends;
    if (figure_knot(figure, pose, place, &x, &y)) {
        ends = scarf_rippling(portrait.time_s, x, y, scale, id == CLIP_RUN);
        scarf_lengthen(&ends, style.cloth->length);
        style.ends = &ends;
    }
    figure_draw(figure, pose, place, style);
}
