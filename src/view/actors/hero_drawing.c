/* Draws a hero's picture as its last step left it: solid, glowing or see-through. */
#include <math.h>

#include "hero_picture.h"

#define BUFFER_SIDE 3.2 /* times the hero's height */
#define GHOST_TINT 0xD0E8FF68U
#define GHOST_LIGHT 0x70B0FF78U
#define GHOST_ROPE 0xE0F0FFC0U
#define GHOST_ROPE_PX 130
#define SPECIAL_GLOW 0xFFC850FFU

static void draw_at(const HeroPicture *picture, const ActorContext *context, FigureStyle style, double x, double y)
{
    double scale = context->view->scale, knot_x = 0, knot_y = 0;
    Matrix place = matrix_then(hero_picture_stance(picture, context->frame), (Matrix){scale, 0, 0, scale, x, y});
    ScarfShape ends;
    if (figure_knot(picture->figure, &picture->animator.pose, place, &knot_x, &knot_y)) {
        ends = scarf_shape(picture->scarf, knot_x, knot_y, scale * picture->size);
        scarf_lengthen(&ends, style.cloth ? style.cloth->length : 1);
        bool upright = fabs(remainder(picture->angle - picture->lean, 2 * M_PI)) < 0.3;
        if (hero_of(picture, context->frame)->actor.grounded && upright)
            scarf_rest_on(&ends, x, y, tan(picture->lean));
        style.ends = &ends;
    }
    style.outline = picture->is_ghost ? 0 : figure_outline(context->view);
    figure_draw(picture->figure, &picture->animator.pose, place, style);
}

/* Draws it opaque into a buffer and fades that, since parts faded one by one would show their overlaps. */
static void draw_translucent(HeroPicture *picture, const ActorContext *context, FigureStyle style, Colour tint,
                             double x, double y)
{
    Canvas *canvas = picture->figure->canvas;
    double usual_px = hero_picture_height_px(picture, context->frame) / picture->size;
    double side = 32 * ceil(usual_px * BUFFER_SIDE * context->view->scale / 32); /* it lasts through a pull-back */
    if (!picture->buffer || image_bounds(picture->buffer).width != side) {
        image_free(picture->buffer);
        picture->buffer = image_target(canvas, (int)side, (int)side);
    }
    Rect area = {floor(x - side / 2), floor(y - side * 0.72), side, side};
    Image *before = canvas_target(canvas, picture->buffer);
    canvas_clear(canvas);
    draw_at(picture, context, style, x - area.x, y - area.y);
    canvas_target(canvas, before);
    canvas_draw(canvas, picture->buffer, image_bounds(picture->buffer), area, tint);
    if (picture->is_ghost) { /* added light keeps it visible against a busy backdrop */
        canvas_blend(canvas, BLEND_ADD);
        canvas_draw(canvas, picture->buffer, image_bounds(picture->buffer), area, GHOST_LIGHT);
        canvas_blend(canvas, BLEND_OVER);
    }
}

/* The vine on show is the player's, so a ghost brings a length of its own, which fades out upwards. */
static void draw_ghost_rope(const HeroPicture *picture, const ActorContext *context)
{
    const Viewport *view = context->view;
    double hands_y = picture->y + context->frame->content->rules.tuning.vine.grip_px;
    double x = viewport_x(view, picture->x), y = viewport_y(view, hands_y), length = GHOST_ROPE_PX * view->scale;
    RibbonPoint rope[] = {{x, y, 4 * view->scale, colour_faded(GHOST_ROPE, picture->hold)},
                          {x - length * sin(picture->angle), y - length * cos(picture->angle), 4 * view->scale,
                           colour_faded(GHOST_ROPE, 0)}};
    canvas_ribbon(picture->figure->canvas, rope, COUNT_OF(rope));
}

void hero_picture_draw(HeroPicture *picture, const ActorContext *context, FigureStyle style)
{
    const SceneFrame *frame = context->frame;
    const Actor *actor = &hero_of(picture, frame)->actor;
    double x = viewport_x(context->view, picture->x), y = viewport_y(context->view, picture->y);
    bool running = !sim_over(frame->state);
    if (actor->action == ACTION_SPECIAL && running)
        style.glow = colour_faded(
            SPECIAL_GLOW, hero_special_is_ending(actor, frame) ? 0.5 * (1 - hero_picture_pulse(picture, frame)) : 0.22);
    if (picture->is_ghost && picture->animator.id == CLIP_SWING)
        draw_ghost_rope(picture, context);
    if (picture->is_ghost)
        draw_translucent(picture, context, style, GHOST_TINT, x, y);
    else if (actor->safe_ticks && running && actor->action != ACTION_SPECIAL)
        draw_translucent(picture, context, style,
                         colour_mix(COLOUR_WHITE, 0xFFE0E080, hero_picture_pulse(picture, frame)), x, y);
    else
        draw_at(picture, context, style, x, y);
}
