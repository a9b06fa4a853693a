#include "enemy_picture.h"

#include <math.h>

#define FLASH_S 0.12
#define FLASH_GAP_S 0.34 /* nothing may flash more than three times a second */
#define LINGER_S 1.0
#define VANISH_S 0.25
#define INK 0x2B1714FFU
#define TELL 0xFFD83DFFU
#define PIP 0xFF5A52FFU
#define SPENT_PIP 0x5A4444FFU

enum { MAX_PIPS = 20, SIGN_GAP_PX = 17 };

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

bool enemy_picture_step(EnemyPicture *picture, const Stretch *stretch, const SceneFrame *frame)
{
    const Enemy *enemy = &stretch->enemies[picture->slot];
    const EnemyKind *kind = &frame->content->rules.enemies[enemy->kind];
    bool hit = enemy->actor.life < picture->enemy.actor.life;
    picture->flash_s = hit && picture->flash_s >= FLASH_GAP_S ? 0 : picture->flash_s + frame->elapsed_s;
    picture->dead_s = enemy->actor.life ? 0 : picture->dead_s + frame->elapsed_s;
    picture->enemy = *enemy;
    picture->fighting = enemy->awake && stretch_chunk(frame->content, stretch)->kind == CHUNK_CLEARING;

    Actor *actor = &picture->enemy.actor;
    const Actor *before = a_tick_ago(picture, frame);
    picture->x = before->x + (actor->x - before->x) * frame->blend;
    picture->y = before->y + (actor->y - before->y) * frame->blend;
    if (sim_over(frame->state) && actor->life) /* the rules have stopped, and would leave it frozen in mid-stride */
        *actor = (Actor){actor->x, actor->y, .life = actor->life, .facing = actor->facing};
    ClipRequest request = {choose_clip(&picture->enemy), before, actor,
                           actor->action == ACTION_STRIKE ? &kind->attack : NULL, kind->scale};
    return animator_step(&picture->animator, request, frame);
}

/* From 0 to 1 through the wind-up of an attack, and 0 at any other time. */
static double wound_up(const EnemyPicture *picture, const EnemyKind *kind)
{
    const Actor *actor = &picture->enemy.actor;
    bool winding = actor->action == ACTION_STRIKE && actor->action_ticks < kind->attack.windup_ticks;
    return winding ? (actor->action_ticks + 1.0) / kind->attack.windup_ticks : 0;
}

void enemy_picture_draw(const EnemyPicture *picture, const ActorContext *context)
{
    const EnemyKind *kind = &context->frame->content->rules.enemies[picture->enemy.kind];
    const Viewport *view = context->view;
    double gone = fmax(picture->dead_s - LINGER_S, 0) / VANISH_S;
    if (gone >= 1)
        return;
    double scale = view->scale * kind->scale * (1 - gone * gone);
    FigureStyle style = {.tint = kind->tint};
    if (picture->flash_s < FLASH_S && !context->frame->reduced_motion)
        style.glow = colour_faded(COLOUR_WHITE, 1 - picture->flash_s / FLASH_S);
    else if (wound_up(picture, kind) > 0)
        style.glow = colour_faded(0xFF6030FF, 0.6 * wound_up(picture, kind));
    Matrix place = {scale * animator_width(&picture->animator),
                    0,
                    0,
                    scale,
                    viewport_x(view, picture->x),
                    viewport_y(view, picture->y)};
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
    double x = viewport_x(view, picture->x), y = viewport_y(view, picture->y + kind->height_px + SIGN_GAP_PX);
    double wound = wound_up(picture, kind);
    if (life && (picture->fighting || life < kind->life))
        draw_life(picture->figure->canvas, life, kind->life, x, y, view->scale);
    if (wound > 0)
        draw_tell(picture->figure->canvas, x, y - 4 * view->scale, view->scale * (fmin(wound * 6, 0.9) + 0.35 * wound));
}
