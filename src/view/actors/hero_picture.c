#include "hero_picture.h"

#include <math.h>

#include "../scene/camera.h"

#define TALLER_THAN_BOX 1.14 /* ears and hair stand out above the box that gets hit */
#define PULSES_PER_S 2.5     /* nothing may flash more than three times a second */
#define RUNNING_LAND_S 0.05
#define BREEZE_PX_S 60
#define BUFFER_SIDE 3.2 /* times the hero's height */
#define GHOST_TINT 0xD0E8FF68U
#define GHOST_LIGHT 0x70B0FF78U
#define SPECIAL_GLOW 0xFFC850FFU

void hero_picture_init(HeroPicture *picture, const Figure *figure, bool is_ghost)
{
    *picture = (HeroPicture){figure, is_ghost, .scarf = scarf_new(), .tumble = tumble_new()};
    hero_picture_reset(picture);
}

void hero_picture_free(HeroPicture *picture)
{
    animator_free(&picture->animator);
    scarf_free(picture->scarf);
    tumble_free(picture->tumble);
    image_free(picture->buffer);
}

void hero_picture_reset(HeroPicture *picture)
{
    animator_start(&picture->animator, picture->figure->rig);
    scarf_reset(picture->scarf);
    picture->size = picture->height = 1;
    picture->angle = picture->speed_px_s = picture->clock_s = 0;
}

static const Hero *hero_of(const HeroPicture *picture, const SceneFrame *frame)
{
    return picture->is_ghost ? frame->ghost : &frame->state->hero;
}

static bool is_landing(const Animator *animator, Gait gait)
{
    if (!animator->playing || !clip_own(animator->rig, CLIP_LAND))
        return false;
    if (animator->id == CLIP_LAND)
        return animator->age_s < (gait == GAIT_IDLE ? animator->clip->duration_s : RUNNING_LAND_S);
    return animator->id == CLIP_FALL;
}

static ClipId choose_clip(const HeroPicture *picture, const SceneFrame *frame)
{
    static const ClipId of_action[ACTION_COUNT] = {
        [ACTION_CROUCH] = CLIP_CROUCH, [ACTION_DASH] = CLIP_DASH,  [ACTION_DODGE] = CLIP_DODGE,
        [ACTION_HURT] = CLIP_HURT,     [ACTION_DEAD] = CLIP_DEATH, [ACTION_SPRINT] = CLIP_SPRINT};
    static const ClipId of_gait[] = {[GAIT_IDLE] = CLIP_IDLE,
                                     [GAIT_WALK] = CLIP_WALK,
                                     [GAIT_RUN] = CLIP_RUN,
                                     [GAIT_RISE] = CLIP_RISE,
                                     [GAIT_FALL] = CLIP_FALL};
    const Actor *actor = &hero_of(picture, frame)->actor;
    Gait gait = sim_gait(frame->content, actor);
    if (frame->state->finished && !picture->is_ghost)
        return CLIP_VICTORY;
    if (actor->action == ACTION_STRIKE)
        return (ClipId)(CLIP_STRIKE1 + (unsigned)actor->link % COMBO_LINKS);
    if (actor->action != ACTION_NONE && actor->action != ACTION_SPECIAL)
        return of_action[actor->action];
    if (actor->grounded && is_landing(&picture->animator, gait))
        return CLIP_LAND;
    return actor->action == ACTION_SPECIAL && gait == GAIT_RUN ? CLIP_SPECIAL : of_gait[gait];
}

static void approach(double *value, double target, double rate_per_s, const SceneFrame *frame)
{
    *value += (target - *value) * (1 - exp(-rate_per_s * frame->elapsed_s));
}

/* From 0 to 1 and back. */
static double pulse(const HeroPicture *picture, const SceneFrame *frame)
{
    return frame->reduced_motion ? 0.7 : 0.5 - 0.5 * cos(2 * M_PI * PULSES_PER_S * picture->clock_s);
}

static bool special_is_ending(const Actor *actor, const SceneFrame *frame)
{
    int left = actor->action_length - actor->action_ticks;
    return actor->action == ACTION_SPECIAL && actor->action_length && !sim_over(frame->state) &&
           left <= frame->content->rules.tuning.special.warning_ticks;
}

static void grow(HeroPicture *picture, const Actor *actor, const SceneFrame *frame)
{
    const Tuning *tuning = &frame->content->rules.tuning;
    double growth = actor->action == ACTION_SPECIAL && !frame->state->finished ? tuning->special.size_factor - 1 : 0;
    if (special_is_ending(actor, frame))
        growth *= 1 - 0.6 * pulse(picture, frame);
    approach(&picture->size, 1 + growth, 16, frame);
    bool squashed = actor->action == ACTION_CROUCH && !clip_own(picture->figure->rig, CLIP_CROUCH);
    approach(&picture->height, squashed ? tuning->hero.crouch_height_px / tuning->hero.height_px : 1, 60, frame);
}

/* Places the feet, and gives the wind of the hero's own motion. */
static ScarfWind travel(HeroPicture *picture, const ActorContext *context, ClipId id)
{
    const SceneFrame *frame = context->frame;
    const Actor *actor = &hero_of(picture, frame)->actor;
    bool was_playing = picture->animator.playing;
    if (id == CLIP_DEATH) {
        if (!was_playing || picture->animator.id != CLIP_DEATH)
            tumble_begin(picture->tumble, context->contour, actor,
                         picture->is_ghost ? CAUSE_ROCK : (Cause)frame->state->cause, picture->speed_px_s);
        Tumbled at = tumble_step(picture->tumble, frame->elapsed_s);
        picture->x = at.x;
        picture->y = at.y;
        picture->angle = at.angle;
        return (ScarfWind){.x_px_s = -at.vx, .y_px_s = at.vy};
    }
    double floor_y = 0;
    if (id == CLIP_VICTORY && was_playing) { /* the rules have stopped, perhaps with the hero in the air */
        picture->x = actor->x;
        if (sight_floor(context->sight, actor->x - 1, actor->y, &floor_y))
            approach(&picture->y, floor_y, 10, frame);
        approach(&picture->angle, 0, 20, frame);
        return (ScarfWind){.x_px_s = -2 * BREEZE_PX_S};
    }
    picture->x = actor->x;
    picture->y = actor->y;
    if (!picture->is_ghost)
        camera_hero(frame, &picture->x, &picture->y);
    picture->speed_px_s = actor->vx;
    bool flies = id == CLIP_SPRINT || (id == CLIP_CROUCH && !actor->grounded);
    double slope = flies ? atan2(actor->vy, fabs(actor->vx) + 400) * 0.6 * actor->facing : 0;
    picture->angle = remainder(picture->angle, 2 * M_PI);
    approach(&picture->angle, slope, actor->grounded ? 60 : 14, frame);
    return (ScarfWind){.x_px_s = -actor->vx - BREEZE_PX_S * actor->facing, .y_px_s = actor->vy * 0.6};
}

static double height_px(const HeroPicture *picture, const SceneFrame *frame)
{
    return frame->content->rules.tuning.hero.height_px * TALLER_THAN_BOX * picture->size;
}

/* From the armature's space to world pixels from the feet, y down. */
static Matrix stance(const HeroPicture *picture, const SceneFrame *frame)
{
    RigTransform turned = {
        .rotation = -picture->angle, .scale_x = animator_width(&picture->animator), .scale_y = picture->height};
    return matrix_then(figure_fit(picture->figure, height_px(picture, frame)), rig_matrix(turned));
}

bool hero_picture_step(HeroPicture *picture, const ActorContext *context)
{
    const SceneFrame *frame = context->frame;
    const Actor *actor = &hero_of(picture, frame)->actor;
    Actor resting = {.facing = actor->facing, .grounded = true};
    ClipRequest request = {choose_clip(picture, frame), picture->is_ghost ? actor : &frame->previous->hero.actor,
                           actor};
    ScarfWind wind = travel(picture, context, request.id);
    picture->clock_s += frame->elapsed_s;
    grow(picture, actor, frame);
    request.size = figure_fit(picture->figure, height_px(picture, frame)).d;
    if (request.id == CLIP_VICTORY)
        request.before = request.actor = &resting;
    else if (actor->action == ACTION_STRIKE)
        request.swing = &frame->content->rules.moves.links[request.id - CLIP_STRIKE1];
    bool stepped = animator_step(&picture->animator, request, frame);
    if (figure_knot(picture->figure, &picture->animator.pose, stance(picture, frame), &wind.knot_x, &wind.knot_y))
        scarf_step(picture->scarf, wind, frame->elapsed_s);
    return stepped;
}

static void draw_at(const HeroPicture *picture, const ActorContext *context, FigureStyle style, double x, double y)
{
    double scale = context->view->scale, knot_x = 0, knot_y = 0;
    Matrix place = matrix_then(stance(picture, context->frame), (Matrix){scale, 0, 0, scale, x, y});
    ScarfShape ends;
    if (figure_knot(picture->figure, &picture->animator.pose, place, &knot_x, &knot_y)) {
        ends = scarf_shape(picture->scarf, knot_x, knot_y, scale * picture->size);
        if (hero_of(picture, context->frame)->actor.grounded && fabs(remainder(picture->angle, 2 * M_PI)) < 0.3)
            scarf_rest_on(&ends, y);
        style.ends = &ends;
    }
    figure_draw(picture->figure, &picture->animator.pose, place, style);
}

/* Draws it opaque into a buffer and fades that, since parts faded one by one would show their overlaps. */
static void draw_translucent(HeroPicture *picture, const ActorContext *context, FigureStyle style, Colour tint,
                             double x, double y)
{
    Canvas *canvas = picture->figure->canvas;
    double usual_px = height_px(picture, context->frame) / picture->size;
    double side = ceil(usual_px * BUFFER_SIDE * context->view->scale);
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

void hero_picture_draw(HeroPicture *picture, const ActorContext *context, FigureStyle style)
{
    const SceneFrame *frame = context->frame;
    const Actor *actor = &hero_of(picture, frame)->actor;
    double x = viewport_x(context->view, picture->x), y = viewport_y(context->view, picture->y);
    bool running = !sim_over(frame->state);
    if (actor->action == ACTION_SPECIAL && running)
        style.glow =
            colour_faded(SPECIAL_GLOW, special_is_ending(actor, frame) ? 0.5 * (1 - pulse(picture, frame)) : 0.22);
    if (picture->is_ghost)
        draw_translucent(picture, context, style, GHOST_TINT, x, y);
    else if (actor->safe_ticks && running && actor->action != ACTION_SPECIAL)
        draw_translucent(picture, context, style, colour_mix(COLOUR_WHITE, 0xFFE0E080, pulse(picture, frame)), x, y);
    else
        draw_at(picture, context, style, x, y);
}
