#include "hazard_looks.h"

#include <math.h>
#include <string.h>

enum { BOULDER_PICTURE_PX = 44 };

static Box between(double bottom, double top)
{
    return (Box){-INFINITY, bottom, INFINITY, top};
}

/* Of the ground that the item stands on, or 0. */
static double grade_under(const SeenItem *item)
{
    Footing footing = chunk_footing(item->chunk, item->x - item->stretch->start, item->cells.bottom + 1);
    return footing.found && footing.y > item->cells.bottom - 1 ? footing.grade : 0;
}

/* A picture whose middle is `up_px` above the item's foot, lying on the slope there. */
static void draw_seated(const SeenItem *item, int id, double up_px)
{
    double turn = atan(grade_under(item));
    if (turn == 0)
        brush_sprite(item->brush, id, item->x, item->cells.bottom + up_px, COLOUR_WHITE);
    else
        brush_placed(item->brush, id,
                     (Placing){item->x - (up_px - 2) * sin(turn), item->cells.bottom + (up_px - 2) * cos(turn),
                               up_px > 0 ? 1 : 1 / cos(turn), 1, turn},
                     COLOUR_WHITE);
}

/* A tall rock stays upright on a slope, so its shaft goes on down into the ground. */
void hazard_draw_root(const SeenItem *item)
{
    double depth = fabs(grade_under(item)) * CELL_PX * 0.6, neck = item->cells.top - CELL_PX;
    if (item->item->rows > 1)
        brush_within(item->brush, item_picture(item, ROCK_SHAFT, 0), item->x, neck - CELL_PX,
                     between(item->cells.bottom - depth, neck));
}

void hazard_draw_rock(const SeenItem *item)
{
    Rng rng = brush_rng(item->x, item->cells.bottom, 0);
    if (item->item->rows == 1) {
        draw_seated(item, item_picture(item, ROCK_SMALL, rng_below(&rng, SMALL_ROCKS)), CELL_PX / 2.0);
        return;
    }
    brush_within(item->brush, item_picture(item, ROCK_PEAK, 0), item->x, item->cells.top - CELL_PX / 2.0,
                 between(item->cells.top - CELL_PX - 1, INFINITY));
    draw_seated(item, item_picture(item, ROCK_FOOT, 0), 0);
}

/* Up to what the rock hangs from, each with its twists at another height. */
void hazard_draw_thorns(const SeenItem *item)
{
    int id = item_picture(item, HANGING_THORNS, 0);
    if (item->box.top < CHUNK_SKY_PX - CELL_PX * 2)
        brush_within(item->brush, id, item->x, item->x * 1.16,
                     between(item->cells.top, item->box.top + CELL_PX / 2.0 + 4));
    else
        brush_skywards(item->brush, id, item->x, item->x * 1.16, item->cells.top);
}

static bool share_a_folder(const Brush *brush, int id, int other)
{
    const char *path = art_sprite(brush->art, brush->biome, id)->path;
    const char *other_path = art_sprite(brush->art, brush->biome, other)->path;
    return strncmp(path, other_path, (size_t)(path_name(path) - path)) == 0;
}

/* The picture `first` or a frame of the one after it, never the same in neighbouring columns. Frames that were borrowed
 * would not match an author's own rock, and are left out. */
static int one_of(const SeenItem *item, int first, int others)
{
    int64_t column = (int64_t)fabs(floor(item->x / CELL_PX));
    int choice = (int)((column * 2 + column / 7 * (others > 2)) % (others + 1));
    int plain = item_picture(item, first, 0), chosen = choice ? item_picture(item, first + 1, choice - 1) : plain;
    return share_a_folder(item->brush, plain, chosen) ? chosen : plain;
}

/* Its vines hurt as much as it does, so the stone may reach up them by any amount. */
void hazard_draw_hanging_rock(const SeenItem *item)
{
    static const double extra_px[] = {0, 44, 14, 66, 26, 4, 54};
    double x = item->x, neck = item->cells.bottom + CELL_PX, room = item->box.top - item->cells.top;
    double extra = extra_px[(int64_t)fabs(x / CELL_PX) % COUNT_OF(extra_px)];
    double top = item->cells.top + (room > extra + CELL_PX ? extra : 0);
    brush_sprite(item->brush, one_of(item, HANGING_TIP, HANGING_FANGS), x, neck - CELL_PX / 2.0, COLOUR_WHITE);
    brush_within(item->brush, item_picture(item, HANGING_SHAFT, 0), x, neck + CELL_PX, between(neck, top));
    if (room > 0)
        brush_sprite(item->brush, one_of(item, HANGING_KNOT, HANGING_LASHINGS), x, top, COLOUR_WHITE);
}

/* Its light stays where it is as it turns. */
void hazard_draw_boulder(const SeenItem *item)
{
    double size = item->sight->content->rules.tuning.boulder.size_px / BOULDER_PICTURE_PX;
    Placing placing = {item->x, (item->box.bottom + item->box.top) / 2, size, size, item->turn};
    brush_placed(item->brush, item_picture(item, BOULDER_BODY, 0), placing, COLOUR_WHITE);
    placing.turn = 0;
    brush_placed(item->brush, item_picture(item, BOULDER_LIGHT, 0), placing, COLOUR_WHITE);
}
