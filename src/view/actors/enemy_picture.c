#include "enemy_picture.h"

#include <math.h>
#include <stdio.h>

#include "lean.h"

#define FLASH_S 0.12
#define FLASH_GAP_S 0.34 /* nothing may flash more than three times a second */
#define LINGER_S 1.0
#define VANISH_S 0.25
#define SHADE 0x9C98B4FFU /* of one that waits */

enum { LANE_PX = 3 };

void enemy_picture_start(EnemyPicture *picture, const Figure *figure, const Stretch *stretch, int slot)
{
    const Enemy *enemy = &stretch->enemies[slot];
    *picture =
        (EnemyPicture){figure, stretch->serial, slot, *enemy, .animator = picture->animator, .flash_s = FLASH_GAP_S};
    picture->dead_s = enemy->actor.life ? 0 : LINGER_S + VANISH_S;
    animator_start(&picture->animator, figure->rig);
}

Matrix enemy_picture_fit(const Figure *figure, const EnemyKind *kind)
{
    static const EnemyKind plain = {.scale = 1.3, .fit = true};
    double height_px = kind->height_px;
    kind = figure->stands_in ? &plain : kind;
    Rect box = figure->standing;
    double scale = kind->scale * (kind->fit ? height_px / box.height : 1), across = kind->mirror ? -scale : scale;
    double x = kind->fit ? box.x + box.width / 2 : 0, y = kind->fit ? box.y + box.height : 0;
    return (Matrix){across, 0, 0, scale, kind->offset_x_px - x * across, -kind->offset_y_px - y * scale};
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

/* A boss has clips of its own, and a skin for each phase that it has reached. */
static void cast_boss(EnemyPicture *picture, const SceneFrame *frame, ClipRequest *request)
{
    const BossKind *kind = &frame->content->rules.enemies[picture->enemy.kind].boss;
    const Rig *rig = picture->figure->rig;
    const Boss *boss = &frame->state->boss;
    if (!picture->enemy.actor.life || !picture->enemy.awake)
        return;
    if (request->swing)
        request->own = rig_find_clip(rig, kind->attacks[request->actor->link].clip);
    else if (boss->stage == BOSS_FALLING)
        request->id = CLIP_DEATH;
    else if (boss->stage != BOSS_FIGHTING && !sim_over(frame->state))
        request->own = rig_find_clip(rig, boss->stage == BOSS_ROARING ? "roar" : "fall");
    picture->skin = 0;
    for (int phase = 1; phase <= boss->phase; phase++) {
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "phase%d", phase + 1);
        picture->skin = rig_find_skin(rig, name) >= 0 ? rig_find_skin(rig, name) : picture->skin;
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
        picture->depth = picture->in_clearing && !enemy->awake && kind->behaviour != BEHAVIOUR_BOSS;
    }
    approach(&picture->lean, lean, 20, frame);
    if (sim_over(frame->state) && actor->life) /* the rules have stopped, and would leave it frozen in mid-stride */
        *actor = (Actor){actor->x, actor->y, .life = actor->life, .facing = actor->facing};
    ClipRequest request = {choose_clip(&picture->enemy),
                           before,
                           actor,
                           actor->action == ACTION_STRIKE ? sim_enemy_swing(frame->content, enemy) : NULL,
                           enemy_picture_fit(picture->figure, kind).d,
                           picture->lean * actor->facing};
    if (kind->behaviour == BEHAVIOUR_BOSS)
        cast_boss(picture, frame, &request);
    return animator_step(&picture->animator, request, frame);
}

double enemy_picture_wound_up(const EnemyPicture *picture, const Content *content)
{
    const Actor *actor = &picture->enemy.actor;
    int windup_ticks = sim_enemy_swing(content, &picture->enemy)->windup_ticks;
    return actor->action == ACTION_STRIKE && actor->action_ticks < windup_ticks
               ? (actor->action_ticks + 1.0) / windup_ticks
               : 0;
}

void enemy_picture_draw(const EnemyPicture *picture, const ActorContext *context)
{
    const EnemyKind *kind = &context->frame->content->rules.enemies[picture->enemy.kind];
    const Viewport *view = context->view;
    bool boss = kind->behaviour == BEHAVIOUR_BOSS; /* it is not there until it arrives, and lies where it falls */
    double gone = boss ? !picture->enemy.awake : fmax(picture->dead_s - LINGER_S, 0) / VANISH_S;
    double wound = enemy_picture_wound_up(picture, context->frame->content);
    if (gone >= 1)
        return;
    double scale = view->scale * (1 - gone * gone) * (1 - 0.12 * picture->depth);
    FigureStyle style = {picture->skin,
                         .tint = colour_times(kind->tint, colour_mix(COLOUR_WHITE, SHADE, picture->depth))};
    if (picture->flash_s < FLASH_S && !context->frame->reduced_motion)
        style.glow = colour_faded(COLOUR_WHITE, 1 - picture->flash_s / FLASH_S);
    else if (wound > 0)
        style.glow = colour_faded(0xFF6030FF, (boss ? 0.3 : 0.6) * wound);
    style.outline = figure_outline(view);
    double lane_px = picture->in_clearing ? LANE_PX * (1 - picture->depth) : 0;
    Matrix place =
        rig_matrix((RigTransform){.x = viewport_x(view, picture->x + picture->aside_px),
                                  .y = viewport_y(view, picture->y + picture->aside_px * tan(picture->lean) - lane_px),
                                  .rotation = -picture->lean,
                                  .scale_x = scale * animator_width(&picture->animator),
                                  .scale_y = scale});
    Matrix fit = enemy_picture_fit(picture->figure, kind);
    if (!picture->enemy.actor.life && picture->figure->rig->is_sheet && !clip_own(picture->figure->rig, CLIP_DEATH)) {
        Rect box = picture->figure->standing; /* it lies on its back */
        fit = matrix_then((Matrix){1, 0, 0, -1, 0, 2 * box.y + box.height}, fit);
    }
    figure_draw(picture->figure, &picture->animator.pose, matrix_then(fit, place), style);
}
