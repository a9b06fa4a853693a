#include "plunge.h"

#include <math.h>

#include "descent.h"

#define SPARE_PX 1.0

static bool may_save(const Descent *descent, const Item *item)
{
    const ItemType *type = item->type;
    if (type->contact == CONTACT_TOUCH && !type->carries)
        return false;
    double spare = type->rise ? 2 * CELL_PX : type->movement ? CELL_PX : 0;
    double y = type->contact == CONTACT_TOUCH ? item->box.bottom - descent->haste->tuning->hero.height_px
                                              : item->box.top - descent->haste->tuning->hero.step_up_px;
    return item->box.right >= descent->left && item->box.left <= descent_reach(descent, y - spare);
}

/* Whether a wall that stands on a dead end keeps the hero from the rest of that floor. */
static bool is_walled_in(const Chunk *chunk, const Descent *descent, const struct Landing *end)
{
    double half = descent->haste->tuning->hero.width_px / 2;
    Box floor = end->floor->box;
    int count = 0;
    const int *near = chunk_near(chunk, end->to_x, &count);
    for (int i = 0; i < count && item_is_solid(end->floor->type); i++) {
        const Item *wall = &chunk->items[near[i]];
        if (item_is_solid(wall->type) && !wall->type->rise && wall->box.bottom <= floor.top &&
            wall->box.top > floor.top && wall->box.left >= fmax(floor.left, descent->left + half) &&
            wall->box.left - half < end->to_x && !may_save(descent, wall))
            return true;
    }
    return false;
}

/* Whether all of this floor that the hero could come down on is a dead end. */
static bool leads_nowhere(const Graph *graph, const Descent *descent, const Item *item)
{
    double half = descent->haste->tuning->hero.width_px / 2;
    for (const struct Landing *end = graph->dead_end.items; end < graph->dead_end.items + graph->dead_end.count; end++)
        if (end->floor == item && fmax(descent->left + half, item->box.left - half - SPARE_PX) >= end->from_x &&
            (fmin(descent_reach(descent, item->box.top - descent->haste->tuning->hero.step_up_px) - half,
                  item->box.right + half) < end->to_x ||
             is_walled_in(graph->chunk, descent, end)))
            return true;
    return false;
}

bool plunge_is_dead_end(const Graph *graph, double x, double y)
{
    for (const struct Landing *end = graph->dead_end.items; end < graph->dead_end.items + graph->dead_end.count; end++)
        if (y == end->floor->box.top && x >= end->from_x && x < end->to_x)
            return true;
    return false;
}

/* For a hero whose back is at `left`. */
static bool is_hopeless(const Graph *graph, int item, double left)
{
    return graph->hope_x && graph->hope_x[item] < left;
}

/* For a hero on the ground. */
static bool stands_hopeless(const Graph *graph, double x, double y)
{
    const Chunk *chunk = graph->chunk;
    double half = graph->content->rules.tuning.hero.width_px / 2 + SPARE_PX;
    if (!graph->hope_x || x <= half || x + half > chunk_width_px(chunk))
        return false;
    int count = 0, floors = 0;
    const int *near = chunk_near(chunk, x, &count);
    for (int i = 0; i < count; i++) {
        const Item *item = &chunk->items[near[i]];
        if (item->type->contact == CONTACT_TOUCH || item->box.left > x + half || item->box.right < x - half ||
            fabs(item_top(item, x) - y) > SPARE_PX)
            continue;
        if (!is_hopeless(graph, near[i], x - half))
            return false;
        floors++;
    }
    return floors > 0;
}

/* The hero cannot press anything for `idle_ticks`. */
static bool is_certain(const Graph *graph, int node, int idle_ticks)
{
    const Chunk *chunk = graph->chunk;
    const Hero *posture = graph_posture(graph, node);
    if (posture->actor.grounded) {
        double x = node_x(graph_node(graph, node)), y = node_y(graph_node(graph, node));
        return (posture->ride != RIDE_LIFT && stands_hopeless(graph, x, y)) ||
               (!posture->ride && posture->actor.vy == 0 && plunge_is_dead_end(graph, x, y));
    }
    Haste haste;
    if (posture->coyote_ticks > (posture->jump_buffer ? 0 : idle_ticks) || posture->ride || posture->shielded ||
        graph->literal || !haste_of(graph, &haste))
        return false;
    Hero hero = graph_hero(graph, node);
    Descent descent = descent_of(&haste, airborne_of(&hero));
    double width = chunk_width_px(chunk);
    if (descent.left <= 0 || descent_reach(&descent, -haste.tuning->hero.step_up_px) >= width)
        return false;
    double end =
        fmin(descent_reach(&descent, -haste.tuning->hero.pit_depth_px) + CHUNK_REACH_PX, width + CHUNK_REACH_PX);
    for (int x = (int)hero.actor.x; x < end; x += CHUNK_REACH_PX) {
        int count = 0;
        const int *near = chunk_near(chunk, fmin(x, width - 1), &count);
        for (int i = 0; i < count; i++)
            if (!is_hopeless(graph, near[i], descent.left) && may_save(&descent, &chunk->items[near[i]]) &&
                !leads_nowhere(graph, &descent, &chunk->items[near[i]]))
                return false;
    }
    for (int i = 0; i < chunk->mover_count; i++)
        if (!is_hopeless(graph, chunk->movers[i].item, descent.left) &&
            may_save(&descent, &chunk->items[chunk->movers[i].item]))
            return false;
    return true;
}

bool plunge_is_certain(const Graph *graph, int node)
{
    return is_certain(graph, node, 0);
}

bool plunge_follows_move(const Graph *graph, int node)
{
    return is_certain(graph, node, graph->content->rules.tuning.fair.gap_ticks - 1);
}

bool plunge_last_ground(const Chunk *chunk, double before_x, double *x, double *y)
{
    const Item *last = NULL;
    for (const Item *item = chunk->items; item < chunk->items + chunk->item_count; item++)
        if ((item->type->carries || item->type->rise) && item->box.left < before_x &&
            (!last || item->box.right > last->box.right))
            last = item;
    for (int cells = 1; last && last->box.right + cells * CELL_PX < before_x; cells++) {
        *x = last->box.right + (cells + 0.5) * CELL_PX;
        if (chunk_floor(chunk, *x + CELL_PX, last->box.top, y))
            return true;
    }
    return false;
}
