#include "enemy_picture.h"

#include <math.h>

#include "lean.h"

#define FLASH_S 0.12
#define FLASH_GAP_S 0.34 /* nothing may flash more than three times a second */
#define LINGER_S 1.0
#define VANISH_S 0.25
#define INK 0x2B1714FFU
#define TELL 0xFFD83DFFU
#define SHADE 0x9C98B4FFU /* of one that waits */
#define DANGER 0xFF3D3DFFU
#define PIP 0xFF5A52FFU
#define SPENT_PIP 0x5A4444FFU

enum { MAX_PIPS = 20, SIGN_GAP_PX = 12, LANE_PX = 3, CHEVRON_GAP_PX = 13 };

void enemy_picture_start(EnemyPicture *picture, const Figure *figure, const Stretch *stretch, int slot)
{
    const Enemy *enemy = &stretch->enemies[slot];
    *picture =
        (EnemyPicture){figure, stretch->serial, slot, *enemy, .animator = picture->animator, .flash_s = FLASH_GAP_S};
    picture->dead_s = enemy->actor.life ? 0 : LINGER_S + VANISH_S;
    animator_start(&picture->animator, figure->rig);
}

static ClipId choose_clip(const Enemy *enemy)
{
    switch (enemy->actor.action) {
    case ACTION_STRIKE:
        return CLIP_ATTACK;
    case ACTION_HURT:
        return (ClipId)(CLIP_FLINCH + enemy->actor.reaction);
    case ACTION_DEAD:
        return CLIP_DEATH;
    default:
        return enemy->awake && enemy->actor.vx != 0 ? CLIP_WALK : CLIP_IDLE;
    }
}

static const Actor *a_tick_ago(const EnemyPicture *picture, const SceneFrame *frame)
{
    for (int i = 0; i < STRETCH_COUNT; i++) {
        const Stretch *stretch = &frame->previous->stretches[i];
        const Actor *before = &stretch->enemies[picture->slot].actor;
        if (stretch->serial == picture->serial && fabs(before->x - picture->enemy.actor.x) < CELL_PX)
            return before;
    }
    return &picture->enemy.actor;
}

bool enemy_picture_step(EnemyPicture *picture, const Stretch *stretch, const ActorContext *context)
{
    const SceneFrame *frame = context->frame;
    const Enemy *enemy = &stretch->enemies[picture->slot];
    const EnemyKind *kind = &frame->content->rules.enemies[enemy->kind];
    bool hit = enemy->actor.life < picture->enemy.actor.life;
    picture->flash_s = hit && picture->flash_s >= FLASH_GAP_S ? 0 : picture->flash_s + frame->elapsed_s;
    picture->dead_s = enemy->actor.life ? 0 : picture->dead_s + frame->elapsed_s;
    picture->enemy = *enemy;
    picture->in_clearing = stretch_chunk(frame->content, stretch)->kind == CHUNK_CLEARING;
    picture->fighting = enemy->awake && picture->in_clearing;

    Actor *actor = &picture->enemy.actor;
    const Actor *before = a_tick_ago(picture, frame);
    picture->x = before->x + (actor->x - before->x) * frame->blend;
    picture->y = before->y + (actor->y - before->y) * frame->blend;
    bool stands = actor->grounded || (!enemy->awake && kind->behaviour != BEHAVIOUR_FLYER);
    double lean = stands ? hillside_at(context->sight, picture->x, picture->y, 0).angle : 0;
    if (!picture->animator.playing) {
        picture->lean = lean;
        picture->depth = picture->in_clearing && !enemy->awake;
    }
    approach(&picture->lean, lean, 20, frame);
    if (sim_over(frame->state) && actor->life) /* the rules have stopped, and would leave it frozen in mid-stride */
        *actor = (Actor){actor->x, actor->y, .life = actor->life, .facing = actor->facing};
    ClipRequest request = {
        choose_clip(&picture->enemy), before, actor, actor->action == ACTION_STRIKE ? &kind->attack : NULL, kind->scale,
        picture->lean * actor->facing};
    return animator_step(&picture->animator, request, frame);
}

/* From 0 to 1 through the wind-up of an attack, and 0 at any other time. */
static double wound_up(const EnemyPicture *picture, const EnemyKind *kind)
{
    const Actor *actor = &picture->enemy.actor;
    bool winding = actor->action == ACTION_STRIKE && actor->action_ticks < kind->attack.windup_ticks;
    return winding ? (actor->action_ticks + 1.0) / kind->attack.windup_ticks : 0;
}

/* Arrows over the ground that its attack will cover, which light up one by one until it comes. */
static void draw_reach(const EnemyPicture *picture, const EnemyKind *kind, const ActorContext *context)
{
    const Viewport *view = context->view;
    const Swing *attack = &kind->attack;
    int facing = picture->enemy.actor.facing;
    double reach_px = attack->front_px + attack->lunge_px_s * attack->active_ticks / TICKS_PER_SECOND / 2;
    int count = (int)(reach_px / CHEVRON_GAP_PX);
    double ground_y = picture->y, size = 4.5 * view->scale;
    for (int i = 1; i <= count; i++) {
        double world_x = picture->x + facing * i * CHEVRON_GAP_PX;
        if (!sight_floor(context->sight, world_x, ground_y + CHEVRON_GAP_PX + 1, &ground_y))
            return;
        double x = viewport_x(view, world_x), y = viewport_y(view, ground_y - 9);
        for (int pass = 0; pass < 2; pass++) {
            Colour colour = !pass ? INK : i - 1 < wound_up(picture, kind) * count ? DANGER : COLOUR_WHITE;
            double width = (pass ? 2.8 : 5.2) * view->scale, arm = size + (pass ? 0 : view->scale);
            RibbonPoint arrow[] = {{x - facing * arm, y - arm, width, colour},
                                   {x, y, width, colour},
                                   {x - facing * arm, y + arm, width, colour}};
            canvas_ribbon(picture->figure->canvas, arrow, COUNT_OF(arrow));
        }
    }
}

void enemy_picture_draw(const EnemyPicture *picture, const ActorContext *context)
{
    const EnemyKind *kind = &context->frame->content->rules.enemies[picture->enemy.kind];
    const Viewport *view = context->view;
    double gone = fmax(picture->dead_s - LINGER_S, 0) / VANISH_S;
    if (gone >= 1)
        return;
    double scale = view->scale * kind->scale * (1 - gone * gone) * (1 - 0.12 * picture->depth);
    FigureStyle style = {.tint = colour_times(kind->tint, colour_mix(COLOUR_WHITE, SHADE, picture->depth))};
    if (picture->flash_s < FLASH_S && !context->frame->reduced_motion)
        style.glow = colour_faded(COLOUR_WHITE, 1 - picture->flash_s / FLASH_S);
    else if (wound_up(picture, kind) > 0)
        style.glow = colour_faded(0xFF6030FF, 0.6 * wound_up(picture, kind));
    double lane_px = picture->in_clearing ? LANE_PX * (1 - picture->depth) : 0;
    Matrix place =
        rig_matrix((RigTransform){.x = viewport_x(view, picture->x + picture->aside_px),
                                  .y = viewport_y(view, picture->y + picture->aside_px * tan(picture->lean) - lane_px),
                                  .rotation = -picture->lean,
                                  .scale_x = scale * animator_width(&picture->animator),
                                  .scale_y = scale});
    figure_draw(picture->figure, &picture->animator.pose, place, style);
}

/* Centred on (x, y), in whole pixels so that the pips stay alike as they move. */
static void draw_life(Canvas *canvas, int life, int full, double x, double y, double scale)
{
    int pips = full < MAX_PIPS ? full : MAX_PIPS, lit = (life * pips + full - 1) / full;
    double gap = fmax(round(scale), 1), width = round((pips > 8 ? 3.5 : 6) * scale), height = round(4 * scale);
    double left = round(x - (pips * (width + gap) - gap) / 2), top = round(y);
    canvas_fill(canvas, (Rect){left - gap, top - gap, pips * (width + gap) + gap, height + 2 * gap}, INK);
    for (int i = 0; i < pips; i++) {
        Rect pip = {left + i * (width + gap), top, width, height};
        canvas_fill(canvas, pip, i < lit ? PIP : SPENT_PIP);
        pip.height = gap;
        canvas_fill(canvas, pip, i < lit ? 0xFFFFFF70 : 0);
    }
}

/* An exclamation mark that stands on (x, y). */
static void draw_tell(Canvas *canvas, double x, double y, double scale)
{
    for (int pass = 0; pass < 2; pass++) {
        double border = pass ? 0 : 1.5 * scale;
        Colour colour = pass ? TELL : INK;
        RibbonPoint stem[] = {{x, y - 21 * scale - border, 7 * scale + 2 * border, colour},
                              {x, y - 8 * scale + border, 3.5 * scale + 2 * border, colour}};
        canvas_ribbon(canvas, stem, COUNT_OF(stem));
        canvas_line(canvas, x, y - 5.5 * scale - border, x, y - 1.5 * scale + border, 4 * scale + 2 * border, colour);
    }
}

void enemy_picture_draw_signs(const EnemyPicture *picture, const ActorContext *context)
{
    const EnemyKind *kind = &context->frame->content->rules.enemies[picture->enemy.kind];
    const Viewport *view = context->view;
    int life = picture->enemy.actor.life;
    double top_px = fmax(kind->height_px, -picture->figure->standing.y * kind->scale);
    double x = viewport_x(view, picture->x + picture->aside_px),
           y = viewport_y(view, picture->y + top_px + SIGN_GAP_PX);
    double wound = wound_up(picture, kind);
    if (life && ((picture->fighting && picture->depth < 0.5) || life < kind->life))
        draw_life(picture->figure->canvas, life, kind->life, x, y, view->scale);
    if (wound > 0)
        draw_tell(picture->figure->canvas, x, y - 4 * view->scale, view->scale * (fmin(wound * 8, 1.2) + 0.4 * wound));
    if (wound > 0 && picture->enemy.actor.grounded)
        draw_reach(picture, kind, context);
}
