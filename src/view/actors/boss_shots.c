#include "boss_shots.h"

#include <math.h>

enum { SHOT_UNITS = 24 /* of the armature, across the shot's box */, GROW_TICKS = 10 };

static void draw_mark(Canvas *canvas, const Shot *shot, const BossAttack *attack, const ActorContext *context)
{
    double ground_y = 0;
    if (!sight_floor(context->sight, shot->x, shot->y, &ground_y))
        return;
    double drop = fmax(shot->y - ground_y, 0), pull = attack->shots == SHOTS_LOB ? LOB_GRAVITY_PX_S2 : 0;
    double left_s = pull > 0 ? (shot->vy + sqrt(shot->vy * shot->vy + 2 * pull * drop)) / pull : drop / -shot->vy;
    double age_s = (shot->ticks + 1.0) / TICKS_PER_SECOND;
    enemy_signs_mark(canvas, context, shot->x + shot->vx * left_s, shot->y, attack->shot_px, age_s / (age_s + left_s));
}

void boss_shot_draw(const Figure *figure, RigPose *pose, int index, const ActorContext *context)
{
    const SceneFrame *frame = context->frame;
    const Viewport *view = context->view;
    const Shot *shot = &frame->state->shots[index], *was = &frame->previous->shots[index];
    const BossAttack *attack = sim_shot_attack(frame->content, shot);
    if (attack->shots == SHOTS_LOB || attack->shots == SHOTS_RAIN)
        draw_mark(figure->canvas, shot, attack, context);
    was = was->live && was->ticks < shot->ticks ? was : shot;
    double ticks = shot->ticks + frame->blend, way = shot->vx < 0 ? -1 : 1;
    double scale = view->scale * attack->shot_px / SHOT_UNITS * fmin(0.4 + 0.6 * ticks / GROW_TICKS, 1);
    bool points = attack->shots == SHOTS_LOB || attack->shots == SHOTS_AIMED;
    rig_sample(figure->rig, clip_find(figure->rig, CLIP_IDLE), ticks / TICKS_PER_SECOND, pose);
    RigTransform place = {.x = viewport_x(view, was->x + (shot->x - was->x) * frame->blend),
                          .y = viewport_y(view, was->y + (shot->y - was->y) * frame->blend),
                          .rotation = points ? -way * atan2(shot->vy, fabs(shot->vx)) : 0,
                          .scale_x = way * scale,
                          .scale_y = scale};
    figure_draw(figure, pose, rig_matrix(place), (FigureStyle){.tint = COLOUR_WHITE, .outline = figure_outline(view)});
}
