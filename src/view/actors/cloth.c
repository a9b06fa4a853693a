#include "cloth.h"

#include <math.h>

#include "../scene/motif.h"

#define OUTLINE 0x2B1714FFU
#define OUTLINE_PX 1.3

enum { LAST = 2 * SCARF_LINKS - 1 };

/* One end. Its colours are already shaded and tinted. */
typedef struct Cloth {
    Canvas *canvas;
    const Ware *scarf;
    RibbonPoint points[LAST + 1];
    double scale, heading; /* the latter at the tip */
    Colour colour, trim, outline;
} Cloth;

/* Its corners are cut so that it curves. */
static void lay_out(Cloth *cloth, const struct ScarfPoint *chain)
{
    for (int i = 0; i <= LAST; i++) {
        struct ScarfPoint from = chain[i / 2], to = chain[i / 2 + 1];
        double share = i == 0 ? 0 : i % 2 ? 0.75 : 0.25, along = (double)i / LAST;
        double width = (2.6 + 3 * along) * (1 + (cloth->scarf->width - 1) * fmin(3 * along, 1));
        if (cloth->scarf->tip == TIP_POINT)
            width *= fmin(2.6 * (1 - along), 1);
        double fade = cloth->scarf->pattern == PATTERN_FADING ? fmax(2 * along - 1, 0) : 0;
        cloth->points[i] = (RibbonPoint){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share,
                                         width * cloth->scale, colour_mix(cloth->colour, cloth->trim, fade)};
        cloth->heading = atan2(to.y - from.y, to.x - from.x);
    }
}

/* From the tip: `ahead` along the cloth and `aside` across it, in window pixels. */
static RibbonPoint past_tip(const Cloth *cloth, double ahead, double aside, double width, Colour colour)
{
    double c = cos(cloth->heading), s = sin(cloth->heading);
    return (RibbonPoint){cloth->points[LAST].x + c * ahead - s * aside, cloth->points[LAST].y + s * ahead + c * aside,
                         width, colour};
}

/* `share` of its width and then `border_px` all round, in one colour, or with 0 in its own. */
static void draw_band(const Cloth *cloth, double share, double border_px, Colour colour)
{
    RibbonPoint points[LAST + 2];
    double border = border_px * cloth->scale;
    for (int i = 0; i <= LAST; i++) {
        RibbonPoint at = cloth->points[i];
        points[i] = (RibbonPoint){at.x, at.y, at.width * share + 2 * border, colour ? colour : at.colour};
    }
    RibbonPoint tip = points[LAST];
    points[LAST] = past_tip(cloth, border, 0, tip.width, tip.colour);
    points[LAST + 1] = past_tip(cloth, border + 1, 0, tip.width, colour_faded(tip.colour, 0)); /* smooths the tip */
    canvas_ribbon(cloth->canvas, points, COUNT_OF(points));
}

/* The prongs of a fork, or the threads of a fringe. */
static void draw_strands(const Cloth *cloth, double border_px, Colour colour)
{
    bool fork = cloth->scarf->tip == TIP_FORK;
    int count = fork ? 2 : cloth->scarf->tip == TIP_FRINGE ? 3 : 0;
    double width = cloth->points[LAST].width, border = border_px * cloth->scale;
    for (int i = 0; i < count; i++) {
        double aside = width * ((i + 0.5) / count - 0.5), thick = fork ? width / 2 : width / 4.5;
        RibbonPoint strand[] = {past_tip(cloth, -cloth->scale, aside, thick + 2 * border, colour),
                                past_tip(cloth, (fork ? 10 : 6) * cloth->scale + border, aside * (fork ? 2.4 : 1.6),
                                         (fork ? 0 : thick) + 2 * border, colour)};
        canvas_ribbon(cloth->canvas, strand, COUNT_OF(strand));
    }
}

static void draw_pattern(const Cloth *cloth)
{
    ScarfPattern pattern = (ScarfPattern)cloth->scarf->pattern;
    draw_band(cloth, 1, 0, pattern == PATTERN_EDGED ? cloth->trim : 0);
    if (pattern == PATTERN_EDGED)
        draw_band(cloth, 0.66, 0, 0);
    for (int i = 3; i < LAST; i += 2) {
        RibbonPoint from = cloth->points[i], to = cloth->points[i + 1];
        from.colour = to.colour = cloth->trim;
        if (pattern == PATTERN_STRIPES)
            canvas_ribbon(cloth->canvas, (RibbonPoint[]){from, to}, 2);
        if (pattern == PATTERN_SPOTS)
            motif_draw(cloth->canvas, (Motif){MOTIF_DISC, from.x, from.y + from.width * (i % 4 == 1 ? 0.17 : -0.17),
                                              from.width * 0.19, .fill = cloth->trim});
    }
}

static void draw_end(const Cloth *cloth)
{
    ScarfTip tip = (ScarfTip)cloth->scarf->tip;
    draw_strands(cloth, OUTLINE_PX, cloth->outline);
    draw_band(cloth, 1, OUTLINE_PX, cloth->outline);
    draw_strands(cloth, 0, cloth->trim);
    draw_pattern(cloth);
    RibbonPoint at = past_tip(cloth, 2 * cloth->scale, 0, 0, 0);
    if (tip == TIP_BOBBLE || tip == TIP_STAR)
        motif_draw(cloth->canvas, (Motif){tip == TIP_STAR ? MOTIF_STAR : MOTIF_DISC, at.x, at.y,
                                          (tip == TIP_STAR ? 8 : 5.5) * cloth->scale, cloth->heading, cloth->trim,
                                          cloth->outline, OUTLINE_PX * cloth->scale});
}

void cloth_draw(Canvas *canvas, const ScarfShape *shape, const Ware *scarf, Colour colour, Colour tint)
{
    static const Ware plain = {.width = 1};
    scarf = scarf ? scarf : &plain;
    for (int end = 0; end < SCARF_ENDS; end++) {
        double shade = end ? 0 : 0.25;
        Cloth cloth = {canvas,
                       scarf,
                       .scale = shape->scale,
                       .colour = colour_times(colour_mix(colour, OUTLINE, shade), tint),
                       .trim = colour_times(colour_mix(scarf->trim, OUTLINE, shade), tint),
                       .outline = colour_times(OUTLINE, tint)};
        lay_out(&cloth, shape->ends[end]);
        draw_end(&cloth);
    }
}
