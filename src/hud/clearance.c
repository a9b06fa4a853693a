/* Keeps the HUD from hiding the hero or a boss. */
#include <math.h>

#include "hud_parts.h"

#define FAINTEST 0.3
enum { FADE_UNITS = 20, UNDER_TRAIL_PX = 3 * CELL_PX /* the lowest that a landing is seen */ };

Rect hud_units_of(const Context *context, Box box)
{
    double unit = ui_scale(context->ui), scale = context->view.scale / unit;
    return (Rect){viewport_x(&context->view, box.left) / unit, viewport_y(&context->view, box.top) / unit,
                  (box.right - box.left) * scale, (box.top - box.bottom) * scale};
}

/* Less than 0 where they overlap. */
static double gap_between(Rect a, Rect b)
{
    return fmax(fmax(a.x - b.x - b.width, b.x - a.x - a.width), fmax(a.y - b.y - b.height, b.y - a.y - a.height));
}

double hud_opacity_at(const Context *context, Rect area)
{
    const Run *run = context->run;
    const Enemy *boss = sim_boss(run->content, &run->state);
    double gap = gap_between(area, hud_units_of(context, sim_hero_box(run->content, &run->state.hero)));
    if (boss && boss->awake)
        gap = fmin(gap, gap_between(area, hud_units_of(context, sim_enemy_box(run->content, boss))));
    return FAINTEST + (1 - FAINTEST) * fmax(0, fmin(gap / FADE_UNITS, 1));
}

double hud_under_trail(const Context *context)
{
    Rect window = ui_window(context->ui);
    return window.height * (1 - UPRIGHT_GROUND_SHARE) + UNDER_TRAIL_PX * context->view.scale / ui_scale(context->ui);
}
