#include "practice_marks.h"

#include <math.h>

#include "scurry/movers.h"

enum { ARC_MAX_TICKS = 3 * TICKS_PER_SECOND, ARC_DOT_TICKS = 3, CIRCLE_SIDES = 24 };

#define SOLID_COLOUR 0xFFFFFFFFU
#define HARM_COLOUR 0xFF2050FFU
#define PRIZE_COLOUR 0xFFE030FFU
#define HERO_COLOUR 0x20F0FFFFU

static void outline(const Context *context, double x, Box box, Colour colour)
{
    const Viewport *view = &context->view;
    double line = ceil(1.5 * view->scale), left = round(viewport_x(view, x + box.left));
    double right = round(viewport_x(view, x + box.right));
    if (right < 0 || left > view->window.width)
        return;
    double top = round(fmax(viewport_y(view, box.top), -line));
    double bottom = round(fmin(viewport_y(view, box.bottom), view->window.height + line));
    canvas_fill(context->canvas, (Rect){left, top, right - left, line}, colour);
    canvas_fill(context->canvas, (Rect){left, bottom - line, right - left, line}, colour);
    canvas_fill(context->canvas, (Rect){left, top, line, bottom - top}, colour);
    canvas_fill(context->canvas, (Rect){right - line, top, line, bottom - top}, colour);
}

static void outline_swing(const Context *context, const Actor *actor, const Swing *swing)
{
    Box box;
    if (sim_hit_box(actor, swing, &box))
        outline(context, 0, box, HARM_COLOUR);
}

static Colour colour_of(const ItemType *type)
{
    return type->hurts                                                        ? HARM_COLOUR
           : type->collected                                                  ? PRIZE_COLOUR
           : type->contact == CONTACT_SOLID || type->contact == CONTACT_FLOOR ? SOLID_COLOUR
                                                                              : HERO_COLOUR;
}

static void draw_side(const Context *context, double x0, double y0, double x1, double y1, Colour colour)
{
    const Viewport *view = &context->view;
    canvas_line(context->canvas, viewport_x(view, x0), viewport_y(view, y0), viewport_x(view, x1), viewport_y(view, y1),
                ceil(1.5 * view->scale), colour);
}

static void outline_slope(const Context *context, double x, const Item *slope)
{
    Outline shape = item_outline(slope);
    for (int i = 0, last = shape.count - 1; i < shape.count; last = i++)
        draw_side(context, x + shape.x[last], shape.y[last], x + shape.x[i], shape.y[i], colour_of(slope->type));
}

static void outline_circle(const Context *context, Box box, Colour colour)
{
    double radius = (box.right - box.left) / 2, x = box.left + radius, y = box.bottom + radius;
    for (int i = 0; i < CIRCLE_SIDES; i++) {
        double from = 2 * M_PI * i / CIRCLE_SIDES, to = 2 * M_PI * (i + 1) / CIRCLE_SIDES;
        draw_side(context, x + radius * cos(from), y + radius * sin(from), x + radius * cos(to), y + radius * sin(to),
                  colour);
    }
}

static void outline_mover(const Context *context, const Stretch *stretch, int mover)
{
    const Run *run = context->run;
    const Chunk *chunk = stretch_chunk(run->content, stretch);
    const ItemType *type = chunk->items[chunk->movers[mover].item].type;
    SceneFrame frame = {run->content, &run->previous, &run->state, fmin(1 + run->owed_ticks, 1)};
    Box box;
    if (!mover_box(run->content, stretch, mover, scene_stretch_time(&frame, stretch), &box))
        return;
    if (type->movement == MOVEMENT_ROLL)
        outline_circle(context, box_moved(box, stretch->start, 0), colour_of(type));
    else
        outline(context, stretch->start, box, colour_of(type));
}

static void outline_stretch(const Context *context, const Stretch *stretch)
{
    const Content *content = context->run->content;
    const Chunk *chunk = stretch_chunk(content, stretch);
    for (int i = 0; chunk && i < chunk->item_count; i++) {
        const Item *item = &chunk->items[i];
        if (item->type->rise)
            outline_slope(context, stretch->start, item);
        else if (!item->type->movement && !stretch_has_taken(stretch, i))
            outline(context, stretch->start, item->box, colour_of(item->type));
    }
    for (int i = 0; chunk && i < chunk->mover_count; i++)
        outline_mover(context, stretch, i);
    for (const Enemy *enemy = stretch->enemies; enemy < stretch->enemies + stretch->enemy_count; enemy++)
        if (enemy->actor.life > 0) {
            outline(context, 0, sim_enemy_box(content, enemy), HARM_COLOUR);
            outline_swing(context, &enemy->actor, sim_enemy_swing(content, enemy));
        }
}

void practice_draw_boxes(const Context *context)
{
    const Run *run = context->run;
    const Actor *hero = &run->state.hero.actor;
    for (int i = 0; i < STRETCH_COUNT; i++)
        outline_stretch(context, &run->state.stretches[i]);
    double lag = (hero->x - run->previous.hero.actor.x) * run->owed_ticks; /* the picture is between ticks */
    outline(context, lag, sim_hero_box(run->content, &run->state.hero), HERO_COLOUR);
    outline_swing(context, hero, &run->content->rules.moves.links[hero->link]);
}

/* It ends where the hero would land or catch a vine. */
void practice_draw_arc(const Context *context)
{
    SimState ahead = context->run->state;
    const Actor *hero = &ahead.hero.actor;
    int hearts = hero->life;
    double scale = ui_scale(context->ui);
    bool swinging = ahead.hero.ride == RIDE_SWING;
    Command command = {.held = BIT(BUTTON_JUMP), .pressed = hero->grounded || swinging ? BIT(BUTTON_JUMP) : 0};
    for (int tick = 1; tick <= ARC_MAX_TICKS; tick++, command.pressed = 0) {
        sim_step(context->run->sim, &ahead, command, NULL);
        double x = viewport_x(&context->view, hero->x) / scale, y = viewport_y(&context->view, hero->y) / scale;
        bool harmed = hero->life < hearts;
        swinging = swinging && ahead.hero.ride == RIDE_SWING;
        if (harmed || hero->grounded || (ahead.hero.ride == RIDE_SWING && !swinging)) {
            ui_icon(context->ui, harmed ? ICON_CROSS : ICON_TICK, x, y - 8,
                    (IconStyle){.size = 16, .tint = harmed ? UI_RED : UI_GREEN, .outline = UI_INK});
            return;
        }
        if (tick % ARC_DOT_TICKS == 0) {
            ui_disc(context->ui, x, y, 2.5, UI_INK);
            ui_disc(context->ui, x, y, 1.5, UI_CREAM);
        }
    }
}
