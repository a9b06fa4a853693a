#include "ride_looks.h"

#include <math.h>

enum { TRUNK_PX = 26, TRUNK_ASIDE_PX = 96, TRUNK_BELOW_PX = 60, STRAND_PX = 16, SWAY_PX = 6, COG_PX = 12, DECK_PX = 8 };
enum { WISP_GAP_PX = 128, WISP_FADE_PX = 36, HAZE_STRIPS = 8 };

#define ROPE_EDGE 0x5A3818FFU
#define HAZE 0x9FE6FFFFU

static const ItemType *cell_of(const SeenItem *item, int column, int row)
{
    return chunk_cell(item->chunk, column, row);
}

/* A height inside the first ground under a point, for what stands behind the course. Endless over a pit. */
static double ground_under(const SeenItem *item, double x, double y)
{
    int column = (int)floor((x - item->stretch->start) / CELL_PX);
    for (int row = (int)ceil(y / CELL_PX); row >= 0; row--)
        if (item_is_solid(cell_of(item, column, row)))
            return (row - (cell_of(item, column, row)->rise ? 1.25 : 0.25)) * CELL_PX;
    return -INFINITY;
}

/* A vine under a roof hangs from that instead. */
void ride_draw_tree(const SeenItem *item)
{
    const Item *vine = item->item;
    if (item_is_floor(cell_of(item, vine->column, vine->row + vine->rows)))
        return;
    double x = item->x - TRUNK_ASIDE_PX, fork = item->cells.top - TRUNK_BELOW_PX;
    double foot = ground_under(item, x, fork);
    brush_within(item->brush, item_picture(item, VINE_TRUNK, 0), x, fork, (Box){-INFINITY, foot, INFINITY, fork});
    if (isinf(foot)) { /* it goes down into the dark of the pit */
        brush_shade(item->brush, (Box){x - TRUNK_PX / 2.0, -2 * CELL_PX, x + TRUNK_PX / 2.0, 0}, 0, 0.85);
        brush_shade(item->brush, (Box){x - TRUNK_PX / 2.0, -INFINITY, x + TRUNK_PX / 2.0, -2 * CELL_PX}, 0.85, 0.85);
    }
    brush_sprite(item->brush, item_picture(item, VINE_BOUGH, 0), item->x, item->cells.top, COLOUR_WHITE);
}

/* `share` of the way down, turned to lie along it. */
static Placing along(const RopeLine *line, double share)
{
    int i = (int)fmin(share * ROPE_LINKS, ROPE_LINKS - 1);
    double part = share * ROPE_LINKS - i, dx = line->x[i + 1] - line->x[i], dy = line->y[i + 1] - line->y[i];
    return (Placing){line->x[i] + dx * part, line->y[i] + dy * part, 1, 1, atan2(dx, -dy)};
}

static void draw_cord(const Brush *brush, const RopeLine *line, double width_px, Colour colour)
{
    RibbonPoint points[ROPE_LINKS + 1];
    for (int i = 0; i <= ROPE_LINKS; i++)
        points[i] = (RibbonPoint){viewport_x(&brush->view, line->x[i]), viewport_y(&brush->view, line->y[i]),
                                  width_px * brush->view.scale, colour};
    canvas_ribbon(brush->canvas, points, COUNT_OF(points));
}

/* It has leaves where it is too near its top to be caught, and grips below. */
void ride_draw_rope(const SeenItem *item)
{
    enum { STRAND, GRIP, TASSEL };
    const Brush *brush = item->brush;
    RopeLine line = ropes_line(item->moment->ropes, item->box, brush->calm ? 0 : SWAY_PX, brush->time_s);
    int strands = (int)((item->cells.top - item->cells.bottom) / STRAND_PX);
    draw_cord(brush, &line, 8.5, ROPE_EDGE);
    for (int i = 0; i < strands; i++) {
        Placing placing = along(&line, (i + 0.5) / strands);
        bool grip = i * STRAND_PX >= VINE_LEAST_ROPE_PX && (strands - i) % 3 == 0;
        brush_placed(brush, item_picture(item, VINE_ROPE, grip ? GRIP : STRAND), placing, COLOUR_WHITE);
        placing.scale_x = i % 2 ? 1 : -1;
        placing.x += 2 * placing.scale_x;
        if (i > 0 && (i * STRAND_PX < VINE_LEAST_ROPE_PX || (strands - i) % 3 == 2))
            brush_placed(brush, item_picture(item, VINE_SPRIG, 0), placing, COLOUR_WHITE);
    }
    brush_placed(brush, item_picture(item, VINE_ROPE, TASSEL), along(&line, 1), COLOUR_WHITE);
}

/* A narrow lift has one track, and others have one near each end. Gives how many. */
static int tracks_of(const SeenItem *item, double xs[2])
{
    double aside = item->item->columns < 3 ? 0 : (item->box.right - item->box.left) / 2 - 0.75 * CELL_PX;
    xs[0] = item->x - aside;
    xs[1] = item->x + aside;
    return aside > 0 ? 2 : 1;
}

void ride_draw_tracks(const SeenItem *item)
{
    const Brush *brush = item->brush;
    double xs[2], rest = item->item->box.top - DECK_PX;
    double low = rest - COG_PX, high = rest + item->sight->content->rules.tuning.lift.rise_px + COG_PX;
    for (int i = 0, count = tracks_of(item, xs); i < count; i++) {
        brush_within(brush, item_picture(item, LIFT_MAST, 0), xs[i], low,
                     (Box){-INFINITY, ground_under(item, xs[i], low), INFINITY, low});
        brush_within(brush, item_picture(item, LIFT_TRACK, 0), xs[i], low, (Box){-INFINITY, low, INFINITY, high});
        brush_sprite(brush, item_picture(item, LIFT_STOP, 0), xs[i], low - 4, COLOUR_WHITE);
        brush_sprite(brush, item_picture(item, LIFT_STOP, 0), xs[i], high + 4, COLOUR_WHITE);
    }
}

/* The arrow on it points the way that it is going. */
void ride_draw_deck(const SeenItem *item)
{
    const Brush *brush = item->brush;
    Box box = item->box;
    double xs[2];
    for (int i = 0, count = tracks_of(item, xs); i < count; i++)
        brush_placed(brush, item_picture(item, LIFT_COG, 0),
                     (Placing){xs[i], box.top - DECK_PX - 8, 1, 1, (i ? 1 : -1) * box.top / COG_PX}, COLOUR_WHITE);
    brush_within(brush, item_picture(item, LIFT_DECK, 0), box.left + CELL_PX / 2.0, box.top,
                 (Box){box.left + 2, -INFINITY, box.right - 2, INFINITY});
    brush_sprite(brush, item_picture(item, LIFT_END, 0), box.left + 3, box.top, COLOUR_WHITE);
    brush_sprite(brush, item_picture(item, LIFT_END, 0), box.right - 3, box.top, COLOUR_WHITE);
    double way = fmax(-1, fmin(item->vy / 50, 1));
    brush_placed(brush, SPRITE_CHEVRON,
                 (Placing){item->x, box.top - DECK_PX + 22 * way, 0.7, 0.9, copysign(M_PI / 2, way)},
                 colour_faded(HAZE, fabs(way)));
}

void ride_draw_crumbling(const SeenItem *item)
{
    const Brush *brush = item->brush;
    double strain = 0;
    for (const Crack *crack = item->stretch->cracks; crack < item->stretch->cracks + MAX_CRACKS; crack++)
        if (crack->row == item->item->row && crack->first <= item->item->column && item->item->column <= crack->last)
            strain = fmax(strain, (double)crack->ticks / item->sight->content->rules.tuning.crumble.ticks);
    double shake = strain > 0 && !brush->calm ? 1.2 + 1.5 * strain : 0, phase = brush->time_s * 85 + item->x;
    Rng rng = brush_rng(item->x, item->cells.bottom, 0);
    brush_sprite(brush, item_picture(item, strain > 0 ? CRUMBLING_SPLIT : CRUMBLING_WHOLE, rng_below(&rng, 3)),
                 item->x + shake * sin(phase), item->box.top - 2 * strain + shake / 2 * cos(phase * 1.3), COLOUR_WHITE);
}

/* All the wind of one column that joins the item's, whichever items it belongs to. */
static Box shaft_of(const SeenItem *item, int column)
{
    int low = item->item->row, high = low;
    while (cell_of(item, column, low - 1) == item->item->type)
        low--;
    while (cell_of(item, column, high + 1) == item->item->type)
        high++;
    double left = item->stretch->start + column * CELL_PX;
    return (Box){left, (low - 1.0) * CELL_PX, left + CELL_PX, high * CELL_PX};
}

/* It thins upwards, and towards a side that has no wind beside it. It reaches down into a slope under it. */
static void draw_haze(const SeenItem *item, int column, Box shaft)
{
    const Viewport *view = &item->brush->view;
    int row = (int)((shaft.bottom + shaft.top) / 2 / CELL_PX) + 1;
    bool first = cell_of(item, column - 1, row) != item->item->type,
         last = cell_of(item, column + 1, row) != item->item->type;
    int strips = first || last ? HAZE_STRIPS : 1;
    double top = viewport_y(view, shaft.top), width = CELL_PX * view->scale / strips;
    double height = (shaft.top - shaft.bottom) * view->scale, foot = CELL_PX * view->scale;
    for (int i = 0; i < strips; i++) {
        double inside = fmin(first ? i + 1 : strips, last ? strips - i : strips) / strips;
        Colour colour = colour_faded(HAZE, inside * (item->brush->art->high_contrast ? 0.55 : 0.38));
        double x = viewport_x(view, shaft.left) + i * width;
        canvas_gradient(item->brush->canvas, (Rect){x, top, width, height}, colour_faded(colour, 0.1), colour);
        canvas_gradient(item->brush->canvas, (Rect){x, top + height, width, foot}, colour, colour_faded(colour, 0));
    }
}

/* Wisps, with a leaf between each two, that fade in at the bottom and out at the top. */
static void draw_wind(const SeenItem *item, int column, Box shaft)
{
    const Brush *brush = item->brush;
    Rng rng = brush_rng(shaft.left, 0, 0);
    double speed = item->sight->content->rules.tuning.updraft.speed_px_s * rng_between(&rng, 0.5, 0.7);
    double risen = (brush->calm ? 0 : brush->time_s * speed) + column * 0.382 * WISP_GAP_PX, gap = WISP_GAP_PX / 2.0;
    double low = fmax(shaft.bottom, brush->bounds.bottom - gap), high = fmin(shaft.top, brush->bounds.top + gap);
    for (int64_t i = (int64_t)ceil((low - risen) / gap); (double)i * gap + risen < high; i++) {
        double y = (double)i * gap + risen, x = (shaft.left + shaft.right) / 2, phase = y / 40 + column;
        Colour tint = colour_faded(COLOUR_WHITE, fmin(fmin(y - shaft.bottom, shaft.top - y) / WISP_FADE_PX, 1));
        Rng own = brush_rng(shaft.left, (double)i, 1);
        if (i % 2 == 0)
            brush_sprite(brush, item_picture(item, UPDRAFT_WISP, rng_below(&own, 3)), x, y, tint);
        else if (rng_below(&own, 2))
            brush_placed(brush, item_picture(item, UPDRAFT_LEAF, 0),
                         (Placing){x + 9 * sin(phase), y, 1, 0.8 + 0.2 * cos(2 * phase), 1.5 * phase}, tint);
    }
}

/* A column's wind is drawn whole, by the item at its bottom. */
void ride_draw_updraft(const SeenItem *item)
{
    for (int layer = 0; layer < 2; layer++)
        for (int column = item->item->column; column < item->item->column + item->item->columns; column++) {
            Box shaft = shaft_of(item, column);
            if (shaft.bottom == item->cells.bottom && brush_sees(item->brush, shaft.left, 2 * CELL_PX))
                (layer ? draw_wind : draw_haze)(item, column, shaft);
        }
}
