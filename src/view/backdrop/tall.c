#include "tall.h"

#include <math.h>

#include "scurry/backdrop.h"

enum {
    DRAWN_FOR_PX = 480, /* the height of the view that biomes are drawn for */
    LEAST_LANDS = 4,
    MOST_STEP_PX = 70,
};

#define LAND_SHARE 0.62 /* of the height that there is to spare; the rest is sky */

double backdrop_scale(Rect window)
{
    return fmin(window.width / DRAWN_FOR_PX, window.height * (1 - UPRIGHT_GROUND_SHARE) / SIGHT_ABOVE_PX);
}

Viewport tall_view(Viewport view)
{
    if (!view.upright)
        return view;
    double scale = backdrop_scale(view.window);
    view.world_x *= view.scale / scale;
    view.world_y *= view.scale / scale;
    view.scale = scale;
    return view;
}

Terraces tall_terraces(const Biome *biome, const Viewport *view)
{
    Terraces terraces = {0};
    if (!view->upright)
        return terraces;
    int lands = 0;
    for (int i = biome->part_count - 1; i >= 0; i--)
        if (part_is_land(&biome->parts[i])) {
            lands++;
            terraces.furthest = i;
        }
    terraces.echoes = lands && lands < LEAST_LANDS ? LEAST_LANDS - lands : 0;
    double spare = fmax(view->window.height * (1 - UPRIGHT_GROUND_SHARE) / view->scale - SIGHT_ABOVE_PX, 0);
    int steps = (lands > LEAST_LANDS ? lands : LEAST_LANDS) - 1;
    terraces.step = fmin(spare * LAND_SHARE / steps, MOST_STEP_PX);
    terraces.sky = terraces.step * steps;
    for (int i = 0; i < biome->part_count; i++) {
        const Part *part = &biome->parts[i];
        terraces.lifts[i] = part_is_land(part)        ? terraces.step * --lands
                            : part->kind == PART_PROP ? terraces.lifts[part->layer]
                                                      : terraces.sky;
    }
    return terraces;
}
