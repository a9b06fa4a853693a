#include "diagram_marks.h"

#include <math.h>

#include "item_looks.h"

enum { TAG_PX = 19, TAG_TEXT_PX = 13, TAG_LANES = 4, BOX_EVERY_TICKS = 10 };

#define ROUTE 0x1553C7FFU
#define LIFT_TOP 0x17699CFFU
#define LOW_ROUTE 0xB326C9FFU

static Rect hero_box(const Diagram *diagram, const Viewport *view, DiagramStep step)
{
    const struct HeroTuning *hero = &diagram->content->rules.tuning.hero;
    double height = step.crouched ? hero->crouch_height_px : hero->height_px;
    return (Rect){viewport_x(view, step.x - hero->width_px / 2), viewport_y(view, step.y + height),
                  hero->width_px * view->scale, height * view->scale};
}

static void draw_frame(Canvas *canvas, Rect box, double thickness, Colour colour)
{
    canvas_fill(canvas, box, colour_faded(colour, 0.22));
    canvas_fill(canvas, (Rect){box.x, box.y, box.width, thickness}, colour);
    canvas_fill(canvas, (Rect){box.x, box.y + box.height - thickness, box.width, thickness}, colour);
    canvas_fill(canvas, (Rect){box.x, box.y, thickness, box.height}, colour);
    canvas_fill(canvas, (Rect){box.x + box.width - thickness, box.y, thickness, box.height}, colour);
}

/* The path of the feet, and now and then the hero's box, which shows the room that it has. */
static void draw_route(const Diagram *diagram, const Brush *brush)
{
    const Viewport *view = &brush->view;
    for (int casing = 1; casing >= 0; casing--)
        for (int i = 1; i < diagram->route_count; i++) {
            DiagramStep from = diagram->route[i - 1], to = diagram->route[i];
            Colour colour = to.crouched ? LOW_ROUTE : ROUTE;
            if (!brush_sees(brush, to.x, 2 * CELL_PX))
                continue;
            if (casing && i % BOX_EVERY_TICKS == 0 && (to.crouched || to.y != from.y))
                draw_frame(brush->canvas, hero_box(diagram, view, to), 1, colour_faded(colour, 0.4));
            canvas_line(brush->canvas, viewport_x(view, from.x), viewport_y(view, from.y), viewport_x(view, to.x),
                        viewport_y(view, to.y), casing ? 6 : 3, casing ? COLOUR_WHITE : colour);
        }
}

/* Tags hang under their places, each in the first lane that has room. `lanes` holds where each is free from. */
static void draw_tag(const Brush *brush, double lanes[TAG_LANES], DiagramStep place, Colour colour, const char *text)
{
    Rect strip = brush->view.window;
    double x = viewport_x(&brush->view, place.x), width = ui_text_width(brush->ui, TAG_TEXT_PX, text) + 14;
    double y = fmin(viewport_y(&brush->view, place.y), strip.y + strip.height - 6);
    double left = fmax(strip.x, fmin(x - width / 2, strip.x + strip.width - width));
    int lane = 0;
    while (lane < TAG_LANES - 1 && lanes[lane] > left)
        lane++;
    lanes[lane] = left + width + 2;
    Rect tag = {left, strip.y + strip.height - (lane + 1) * (TAG_PX + 2), width, TAG_PX};
    canvas_line(brush->canvas, x, y, x, tag.y, 2, colour);
    ui_disc(brush->ui, x, y, 6, COLOUR_WHITE);
    ui_disc(brush->ui, x, y, 4, colour);
    ui_box(brush->ui, tag, 6, colour);
    ui_text(brush->ui, left + width / 2, tag.y + TAG_PX / 2.0, (TextStyle){TAG_TEXT_PX, COLOUR_WHITE, ALIGN_CENTRE},
            text);
}

static void draw_command(const Diagram *diagram, const Brush *brush, double lanes[TAG_LANES], int index)
{
    const DiagramCommand *command = &diagram->commands[index];
    bool tightest = index == diagram->tightest;
    Colour colour = tightest ? 0xD9540BFFU : command->button == BUTTON_CROUCH ? LOW_ROUTE : ROUTE;
    double reach = command->window_ms / 2000.0 * diagram->speed_px_s * brush->view.scale;
    double x = viewport_x(&brush->view, command->x), y = viewport_y(&brush->view, command->y);
    char text[64], window[24] = "";
    if (command->window_ms) {
        snprintf(window, sizeof window, " %d ms", command->window_ms);
        canvas_fill(brush->canvas, (Rect){x - reach, y + 4, 2 * reach, 5}, colour);
    }
    if (tightest)
        ui_ring(brush->ui, x, y, 15, 3, colour);
    snprintf(text, sizeof text, "%s%s%s", tightest ? "tightest: " : "", button_names[command->button], window);
    draw_tag(brush, lanes, (DiagramStep){command->x, command->y}, colour, text);
}

static void draw_dot(const Brush *brush, double x, double y, Colour colour)
{
    ui_disc(brush->ui, viewport_x(&brush->view, x), viewport_y(&brush->view, y), 3.5, COLOUR_WHITE);
    ui_disc(brush->ui, viewport_x(&brush->view, x), viewport_y(&brush->view, y), 2.5, colour);
}

/* A dot every twelfth of a second, and a ring where it ends. */
static void draw_roll(const Brush *brush, Box box, const Roll *roll)
{
    double x = (box.left + box.right) / 2, y = (box.bottom + box.top) / 2;
    for (int i = 0; i < roll->count; i += BOX_EVERY_TICKS / ROLL_TICKS)
        if (fabs(roll->points[i].x) > CELL_PX / 2.0 || fabs(roll->points[i].y) > CELL_PX / 2.0)
            draw_dot(brush, x + roll->points[i].x, y + roll->points[i].y, UI_RED);
    const RollPoint *last = &roll->points[roll->count - 1];
    ui_ring(brush->ui, viewport_x(&brush->view, x + last->x), viewport_y(&brush->view, y + last->y),
            (x - box.left) * brush->view.scale, 2, UI_RED);
}

static Rect pixels_of(const Viewport *view, Box box)
{
    return (Rect){viewport_x(view, box.left), viewport_y(view, box.top), (box.right - box.left) * view->scale,
                  (box.top - box.bottom) * view->scale};
}

/* The cells of the wind, the way of each boulder, and each lift at its highest. */
static void draw_travel(const Diagram *diagram, const Brush *brush)
{
    const Chunk *chunk = diagram->chunk;
    const Viewport *view = &brush->view;
    for (int i = 0; i < chunk->item_count; i++)
        if (item_looks[item_kind(chunk->items[i].type)].blows)
            canvas_fill(brush->canvas, pixels_of(view, chunk->items[i].box), colour_faded(LIFT_TOP, 0.14));
    for (const Mover *mover = chunk->movers; mover < chunk->movers + chunk->mover_count; mover++) {
        Box box = chunk->items[mover->item].box;
        if (mover->boulder)
            draw_roll(brush, box, chunk_roll(chunk, (int)(mover - chunk->movers)));
        else
            draw_frame(brush->canvas, pixels_of(view, box_moved(box, 0, diagram->content->rules.tuning.lift.rise_px)),
                       2, LIFT_TOP);
    }
}

void diagram_draw_marks(const Diagram *diagram, const Brush *brush)
{
    double lanes[TAG_LANES] = {0};
    draw_travel(diagram, brush);
    draw_route(diagram, brush);
    for (int i = 0; i < diagram->command_count; i++)
        if (brush_sees(brush, diagram->commands[i].x, 1))
            draw_command(diagram, brush, lanes, i);
    if (diagram->failure && brush_sees(brush, diagram->failure->x, 1)) {
        draw_frame(brush->canvas, hero_box(diagram, &brush->view, *diagram->failure), 3, UI_RED);
        draw_tag(brush, lanes, *diagram->failure, UI_RED, "no route gets further");
    }
}
