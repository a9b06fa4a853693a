#include "enemy_signs.h"

#include <math.h>

#define INK 0x2B1714FFU
#define TELL 0xFFD83DFFU
#define DANGER 0xFF3D3DFFU
#define PIP 0xFF5A52FFU
#define SPENT_PIP 0x5A4444FFU
#define STEEL 0xCFE0F5FFU
#define DARK_STEEL 0x8CA6CCFFU
#define UPRIGHT_ZOOM 1.4

enum { MAX_PIPS = 20, SIGN_GAP_PX = 12, OVAL_POINTS = 24 };

/* Arrows over the ground that an attack will cover, at the height of its blow. They light up one by one. */
typedef struct Reach {
    double from_px, to_px, height_px, size;
} Reach;

static void draw_reach(const EnemyPicture *picture, Reach reach, const ActorContext *context)
{
    const Viewport *view = context->view;
    int facing = picture->enemy.actor.facing;
    reach.size *= view->upright ? UPRIGHT_ZOOM : 1;
    double gap_px = 13 * reach.size, scale = reach.size * view->scale, ground_y = picture->y;
    double wound = enemy_picture_wound_up(picture, context->frame->content);
    int count = (int)((reach.to_px - reach.from_px) / gap_px);
    for (int i = 1; i <= count; i++) {
        double world_x = picture->x + facing * (reach.from_px + i * gap_px);
        if (!sight_floor(context->sight, world_x, ground_y + gap_px + 1, &ground_y))
            return;
        double x = viewport_x(view, world_x), y = viewport_y(view, ground_y + reach.height_px);
        for (int pass = 0; pass < 2; pass++) {
            Colour colour = !pass ? INK : i - 1 < wound * count ? DANGER : COLOUR_WHITE;
            double width = (pass ? 2.8 : 5.2) * scale, arm = (pass ? 4.5 : 5.5) * scale;
            RibbonPoint arrow[] = {{x - facing * arm, y - arm, width, colour},
                                   {x, y, width, colour},
                                   {x - facing * arm, y + arm, width, colour}};
            canvas_ribbon(picture->figure->canvas, arrow, COUNT_OF(arrow));
        }
    }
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

/* A fan of triangles round the corner of `place`, whose size scales `corners`: x and y by turns. */
static void fill_shape(Canvas *canvas, Rect place, const double *corners, int count, Colour colour)
{
    for (int i = 0; i < count; i++) {
        const double *a = corners + 2 * (size_t)i, *b = corners + 2 * (size_t)((i + 1) % count);
        Vertex slice[] = {{place.x, place.y, colour},
                          {(place.x + a[0] * place.width), (place.y + a[1] * place.height), colour},
                          {(place.x + b[0] * place.width), (place.y + b[1] * place.height), colour}};
        canvas_triangles(canvas, slice, COUNT_OF(slice));
    }
}

static void draw_shield(Canvas *canvas, double x, double y, double size)
{
    static const double shield[] = {0, -1,  0.85,  -0.75, 0.85,  0.1, 0.55,  0.7,
                                    0, 1.1, -0.55, 0.7,   -0.85, 0.1, -0.85, -0.75};
    fill_shape(canvas, (Rect){x, y, size * 1.3, size * 1.27}, shield, COUNT_OF(shield) / 2, INK);
    fill_shape(canvas, (Rect){x, y, size, size}, shield, COUNT_OF(shield) / 2, STEEL);
    fill_shape(canvas, (Rect){x, y, size, size}, shield, COUNT_OF(shield) / 4 + 1, DARK_STEEL);
}

/* Gold stars that circle its head, and shrink as the opening runs out. */
static void draw_daze(Canvas *canvas, double x, double y, double scale, int ticks_left)
{
    static const double star[] = {0, -1,   0.3,  -0.35, 1,     -0.28, 0.47, 0.2,   0.6,  0.9,
                                  0, 0.55, -0.6, 0.9,   -0.47, 0.2,   -1,   -0.28, -0.3, -0.35};
    for (int i = 0; i < 3; i++) {
        double turn = 2 * M_PI * (i / 3.0 - ticks_left / 100.0),
               size = scale * fmin(2 + ticks_left / 15.0, 5.5 + sin(turn));
        double at_x = x + 15 * scale * cos(turn), at_y = y + 4 * scale * sin(turn);
        fill_shape(canvas, (Rect){at_x, at_y, size + 2.2 * scale, size + 2.2 * scale}, star, COUNT_OF(star) / 2, INK);
        fill_shape(canvas, (Rect){at_x, at_y, size, size}, star, COUNT_OF(star) / 2, TELL);
    }
}

void enemy_signs_mark(Canvas *canvas, const ActorContext *context, double x, double y, double radius_px, double part)
{
    const Viewport *view = context->view;
    double ground_y = 0, oval[2 * OVAL_POINTS];
    if (!sight_floor(context->sight, x, y + 1, &ground_y))
        return;
    for (int i = 0; i < COUNT_OF(oval); i += 2) {
        oval[i] = cos(M_PI * i / OVAL_POINTS);
        oval[i + 1] = sin(M_PI * i / OVAL_POINTS);
    }
    const struct {
        double across, down;
        Colour colour;
    } rings[] = {{radius_px + 4, 10, INK},
                 {radius_px + 2, 8, COLOUR_WHITE},
                 {radius_px, 6, 0x8C1F2BFF},
                 {radius_px * part, 6 * part, DANGER}};
    for (int i = 0; i < COUNT_OF(rings); i++)
        fill_shape(canvas,
                   (Rect){viewport_x(view, x), viewport_y(view, ground_y - 5), rings[i].across * view->scale,
                          rings[i].down * view->scale},
                   oval, OVAL_POINTS, rings[i].colour);
}

static void draw_boss_reach(const EnemyPicture *picture, const EnemyKind *kind, const ActorContext *context)
{
    const Actor *actor = &picture->enemy.actor;
    const BossAttack *attack = &kind->boss.attacks[actor->link];
    const Swing *swing = &attack->swing;
    double leapt = 1 - (double)(swing->windup_ticks - actor->action_ticks) / attack->leap_ticks;
    if (attack->move == MOVE_LEAP) {
        if (leapt >= 0)
            enemy_signs_mark(picture->figure->canvas, context, context->frame->state->boss.target_x,
                             picture->y + CELL_PX, swing->front_px, leapt);
        return;
    }
    bool runs = attack->move == MOVE_CHARGE || attack->shots == SHOTS_WAVE || attack->shots == SHOTS_ROLL;
    double low_px = attack->height_px + swing->bottom_px;
    Reach reach = {kind->width_px / 2, swing->front_px + swing->lunge_px_s * swing->active_ticks / TICKS_PER_SECOND / 2,
                   low_px > 0 ? low_px + 12 : -11, 1.5};
    reach.to_px = runs ? attack->range_px + attack->overrun_px : reach.to_px;
    draw_reach(picture, reach, context);
}

void enemy_signs_draw(const EnemyPicture *picture, const ActorContext *context)
{
    const Content *content = context->frame->content;
    const Enemy *enemy = &picture->enemy;
    const EnemyKind *kind = &content->rules.enemies[enemy->kind];
    const Viewport *view = context->view;
    Canvas *canvas = picture->figure->canvas;
    int life = enemy->actor.life;
    bool boss = kind->behaviour == BEHAVIOUR_BOSS, in_front = picture->fighting && picture->depth < 0.5;
    Matrix fit = enemy_picture_fit(picture->figure, kind);
    double top_px = fmax(kind->height_px, -picture->figure->standing.y * fit.d - fit.ty);
    double x = viewport_x(view, picture->x + picture->aside_px),
           y = viewport_y(view, picture->y + top_px + SIGN_GAP_PX);
    double wound = enemy_picture_wound_up(picture, content),
           scale = view->scale * (boss ? 1.3 : 1) * (view->upright ? UPRIGHT_ZOOM : 1);
    if (life && !boss && (in_front || life < kind->life))
        draw_life(canvas, life, kind->life, x, y, scale);
    if (wound > 0)
        draw_tell(canvas, x, y - 4 * scale, scale * (fmin(wound * 8, 1.2) + 0.4 * wound));
    else if (life && !boss && enemy->open_ticks)
        draw_daze(canvas, x, y - 13 * scale, scale, enemy->open_ticks);
    else if (in_front && !boss && sim_enemy_guards(content, context->frame->state, enemy))
        draw_shield(canvas, x, y - 14 * scale, 7.5 * scale);
    const Swing *attack = &kind->attack;
    if (wound > 0 && boss)
        draw_boss_reach(picture, kind, context);
    else if (wound > 0 && enemy->actor.grounded)
        draw_reach(
            picture,
            (Reach){0, attack->front_px + attack->lunge_px_s * attack->active_ticks / TICKS_PER_SECOND / 2, -9, 1},
            context);
}
