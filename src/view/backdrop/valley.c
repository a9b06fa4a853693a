/* The foot of an upright window, where the thumb goes. It is dark and quiet, so that the eye stays on the trail. */
#include "scenery.h"

enum { BRINK_PX = -44 }; /* nothing here reaches above it */

static const struct Row {
    double foot; /* the share of the way down from the brink to the window's foot, at rest */
    double rate, shade;
} rows[] = {{0.56, 1.08, 0.45}, {0.8, 1.18, 0.66}, {1.04, 1.3, 0.86}};

/* The nearest layer of land that is no taller than `room_px`, or else the lowest. One with props, such as a mill
 * that would lack its sails, is passed over if there is another. -1 if there is none. */
static int land_for(const Scenery *scenery, double room_px)
{
    const Part *parts = scenery->biome->parts;
    int lowest = -1, with_props = -1;
    for (int i = scenery->done - 1; i >= 0; i--) {
        if (!part_is_land(&parts[i]))
            continue;
        if (i + 1 < scenery->done && parts[i + 1].kind == PART_PROP && !parts[i + 1].glow)
            with_props = i;
        else if (parts[i].height_px <= room_px)
            return i;
        else if (lowest < 0 || parts[i].height_px < parts[lowest].height_px)
            lowest = i;
    }
    return lowest < 0 ? with_props : lowest;
}

/* Without land to borrow, there is still the mist. */
static Colour floor_of(const Scenery *scenery, int index, const SceneryView *at)
{
    return index < 0 ? at->hour.sky[SKY_LOW] | 0xFF : scenery->biome->parts[index].floor | 0xFF;
}

void valley_draw(const Scenery *scenery, const SceneryView *at, double opacity)
{
    Rect window = at->view.window;
    double depth_px = window.height * UPRIGHT_GROUND_SHARE / at->view.scale + BRINK_PX, sunk_px = 0;
    double tops[COUNT_OF(rows) + 1] = {[COUNT_OF(rows)] = window.y + window.height};
    int lands[COUNT_OF(rows)];
    for (int i = 0; i < COUNT_OF(rows); i++) {
        double foot_px = rows[i].foot * depth_px;
        lands[i] = land_for(scenery, foot_px);
        if (lands[i] >= 0) /* one that is too tall stands lower, and so do those in front of it */
            sunk_px = fmax(sunk_px, scenery->biome->parts[lands[i]].height_px - foot_px);
        tops[i] = round(scenery_y(at, BRINK_PX - foot_px - sunk_px, rows[i].rate));
    }
    canvas_clip(at->canvas, &at->part);
    for (int i = 0; i < COUNT_OF(rows); i++) {
        double shade = at->high_contrast ? (2 + rows[i].shade) / 3 : rows[i].shade;
        Colour tint = colour_faded(colour_mix(at->hour.tint, scenery->biome->depth, shade) | 0xFF, opacity);
        Colour floor = colour_times(floor_of(scenery, lands[i], at), tint);
        double brink = viewport_y(&at->view, BRINK_PX);
        if (i == 0) /* the soil's foot is lost in mist */
            canvas_gradient(at->canvas, (Rect){window.x, brink, window.width, tops[0] - brink}, colour_faded(floor, 0),
                            floor);
        if (lands[i] >= 0) {
            Part layer = scenery->biome->parts[lands[i]];
            layer.rate = rows[i].rate;
            scenery_draw_tiles(&layer, &scenery->pictures[lands[i]], at, tops[i], 0.29 * (i + 1), tint);
        }
        canvas_fill(at->canvas, (Rect){window.x, tops[i], window.width, tops[i + 1] - tops[i]}, floor);
    }
    canvas_clip(at->canvas, NULL);
}
