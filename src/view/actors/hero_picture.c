#include "hero_picture.h"

#include <math.h>

#include "../scene/camera.h"
#include "hero_clip.h"
#include "lean.h"

#define TALLER_THAN_BOX 1.14 /* ears and hair stand out above the box that gets hit */
#define PULSES_PER_S 2.5     /* nothing may flash more than three times a second */
#define LEAN_PER_S 36.0
#define CATCH_S 0.04
#define LET_GO_S 0.2
#define UPDRAFT_PX_S 300
#define BREEZE_PX_S 60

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
    picture->angle = picture->lean = picture->hold = picture->speed_px_s = picture->clock_s = 0;
}

const Hero *hero_of(const HeroPicture *picture, const SceneFrame *frame)
{
    return picture->is_ghost ? frame->ghost : &frame->state->hero;
}

double hero_picture_pulse(const HeroPicture *picture, const SceneFrame *frame)
{
    return frame->reduced_motion ? 0.7 : 0.5 - 0.5 * cos(2 * M_PI * PULSES_PER_S * picture->clock_s);
}

bool hero_special_is_ending(const Actor *actor, const SceneFrame *frame)
{
    int left = actor->action_length - actor->action_ticks;
    return actor->action == ACTION_SPECIAL && actor->action_length && !sim_over(frame->state) &&
           left <= frame->content->rules.tuning.special.warning_ticks;
}

static void grow(HeroPicture *picture, const Actor *actor, ClipId id, const SceneFrame *frame)
{
    const Tuning *tuning = &frame->content->rules.tuning;
    double growth = actor->action == ACTION_SPECIAL && !frame->state->finished ? tuning->special.size_factor - 1 : 0;
    if (hero_special_is_ending(actor, frame))
        growth *= 1 - 0.6 * hero_picture_pulse(picture, frame);
    approach(&picture->size, 1 + growth, 16, frame);
    bool squashed = actor->action == ACTION_CROUCH && !clip_own(picture->figure->rig, CLIP_CROUCH) &&
                    !(id == CLIP_SLIDE && clip_own(picture->figure->rig, id));
    approach(&picture->height, squashed ? tuning->hero.crouch_height_px / tuning->hero.height_px : 1, 60, frame);
}

static ScarfWind fall_dead(HeroPicture *picture, const ActorContext *context)
{
    const SceneFrame *frame = context->frame;
    if (!picture->animator.playing || picture->animator.id != CLIP_DEATH)
        tumble_begin(picture->tumble, context->contour, &hero_of(picture, frame)->actor,
                     picture->is_ghost ? CAUSE_ROCK : (Cause)frame->state->cause, picture->speed_px_s, picture->angle);
    Tumbled at = tumble_step(picture->tumble, picture->lean, frame->elapsed_s);
    picture->x = at.x;
    picture->y = at.y;
    picture->angle = at.angle;
    approach(&picture->lean, hillside_at(context->sight, at.x, at.y, 0).angle, LEAN_PER_S, frame);
    return (ScarfWind){.x_px_s = -at.vx, .y_px_s = at.vy};
}

/* The rules have stopped, perhaps with the hero in the air. */
static ScarfWind settle(HeroPicture *picture, const ActorContext *context, const Actor *actor)
{
    double floor_y = 0;
    picture->x = actor->x;
    if (sight_floor(context->sight, actor->x - 1, actor->y, &floor_y))
        approach(&picture->y, floor_y, 10, context->frame);
    approach(&picture->angle, 0, 20, context->frame);
    return (ScarfWind){.x_px_s = -2 * BREEZE_PX_S};
}

/* A swing moves at right angles to its rope, and what dives or soars points the way that it goes. */
static double air_angle(const Actor *actor, ClipId id)
{
    if (id == CLIP_SWING)
        return atan2(actor->vy, fabs(actor->vx)) * actor->facing;
    bool flies = id == CLIP_SPRINT || id == CLIP_CROUCH || id == CLIP_SLIDE || id == CLIP_SOAR;
    return flies ? atan2(actor->vy, fabs(actor->vx) + 400) * (id == CLIP_SOAR ? 1 : 0.6) * actor->facing : 0;
}

/* Places the feet, and gives the wind of the hero's own motion. */
static ScarfWind travel(HeroPicture *picture, const ActorContext *context, ClipId id)
{
    const SceneFrame *frame = context->frame;
    const Hero *hero = hero_of(picture, frame);
    const Actor *actor = &hero->actor;
    picture->x = actor->x;
    picture->y = actor->y;
    if (!picture->is_ghost)
        camera_hero(frame, &picture->x, &picture->y);
    picture->speed_px_s = actor->vx;
    Hillside hill = {0};
    /* Looking ahead makes up for the lag of easing, except in a low pose, most of which trails behind the feet. */
    double ahead_px = actor->action == ACTION_CROUCH ? 0 : actor->vx / LEAN_PER_S / 2;
    if (actor->grounded && hero->ride != RIDE_LIFT)
        hill = hillside_at(context->sight, picture->x, picture->y, ahead_px);
    if (hill.found && picture->is_ghost) /* its track cuts corners */
        picture->y = hill.y;
    double angle = actor->grounded ? hill.angle : air_angle(actor, id);
    if (!picture->animator.playing) {
        picture->angle = angle;
        picture->lean = hill.angle;
    }
    picture->angle = remainder(picture->angle, 2 * M_PI);
    approach(&picture->angle, angle, actor->grounded || id == CLIP_SWING ? LEAN_PER_S : 14, frame);
    approach(&picture->lean, hill.angle, actor->grounded ? LEAN_PER_S : 14, frame);
    return (ScarfWind){.x_px_s = -actor->vx - BREEZE_PX_S * actor->facing,
                       .y_px_s = id == CLIP_GLIDE ? -UPDRAFT_PX_S : actor->vy * (actor->grounded ? 1 : 0.6)};
}

double hero_picture_height_px(const HeroPicture *picture, const SceneFrame *frame)
{
    return frame->content->rules.tuning.hero.height_px * TALLER_THAN_BOX * picture->size;
}

Matrix hero_picture_stance(const HeroPicture *picture, const SceneFrame *frame)
{
    RigTransform turned = {
        .rotation = -picture->angle, .scale_x = animator_width(&picture->animator), .scale_y = picture->height};
    Matrix place = matrix_then(figure_fit(picture->figure, hero_picture_height_px(picture, frame)), rig_matrix(turned));
    double grip_px = frame->content->rules.tuning.vine.grip_px;
    int bone = picture->figure->grip_bone;
    Matrix hands = bone < 0 ? matrix_then((Matrix){1, 0, 0, 1, 0, -grip_px}, rig_matrix(turned))
                            : matrix_then(picture->animator.pose.bones[bone].matrix, place);
    place.tx -= picture->hold * hands.tx;
    place.ty -= picture->hold * (hands.ty + grip_px);
    return place;
}

bool hero_picture_step(HeroPicture *picture, const ActorContext *context)
{
    const SceneFrame *frame = context->frame;
    const Actor *actor = &hero_of(picture, frame)->actor;
    Actor resting = {.facing = actor->facing, .grounded = true};
    ClipId id = frame->state->finished && !picture->is_ghost
                    ? CLIP_VICTORY
                    : hero_clip(frame->content, hero_of(picture, frame), &picture->animator, picture->lean);
    ScarfWind wind = id == CLIP_DEATH                                  ? fall_dead(picture, context)
                     : id == CLIP_VICTORY && picture->animator.playing ? settle(picture, context, actor)
                                                                       : travel(picture, context, id);
    ClipRequest request = {id, picture->is_ghost ? actor : &frame->previous->hero.actor, actor,
                           .lean = picture->lean * actor->facing};
    double hold = picture->hold + frame->elapsed_s / (id == CLIP_SWING ? CATCH_S : -LET_GO_S);
    picture->hold = picture->animator.playing ? fmin(fmax(hold, 0), 1) : id == CLIP_SWING;
    picture->clock_s += frame->elapsed_s;
    grow(picture, actor, id, frame);
    request.size = figure_fit(picture->figure, hero_picture_height_px(picture, frame)).d;
    if (request.id == CLIP_VICTORY)
        request.before = request.actor = &resting;
    else if (actor->action == ACTION_STRIKE)
        request.swing = &frame->content->rules.moves.links[request.id - CLIP_STRIKE1];
    bool stepped = animator_step(&picture->animator, request, frame);
    if (figure_knot(picture->figure, &picture->animator.pose, hero_picture_stance(picture, frame), &wind.knot_x,
                    &wind.knot_y))
        scarf_step(picture->scarf, wind, frame->elapsed_s);
    return stepped;
}
