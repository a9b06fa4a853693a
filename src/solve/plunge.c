#include "plunge.h"

#include <math.h>

#define SPARE_PX 1.0
#define NUDGE_PX 0.25  /* in a tick, by which momentum brings the hero back into step */
#define ROUNDING 0.999 /* of gravity, for speeds that are put on the grid */

enum { SPARE_TICKS = 2 }; /* the physics moves before it pulls, and asks where the feet were a tick ago */

/* No hero gets higher or further than this one. Lengths are pixels, and times ticks. */
typedef struct Fall {
    const Tuning *tuning;
    double left, right; /* of the body, with all that dashes add */
    double highest;
    double apex, apex_ticks; /* from where and when it falls, which may be past */
    double gravity, top_speed;
    double step, momentum, unit; /* as in src/sim/momentum.c */
} Fall;

static Fall fall_of(const Graph *graph, const Hero *hero)
{
    const Tuning *tuning = &graph->content->rules.tuning;
    const Burst *dash = &graph->content->rules.moves.dash;
    const Actor *actor = &hero->actor;
    bool will_dash = (graph->chunk->needs & BIT(BUTTON_DASH)) && !hero->air_dashed;
    double dashing = actor->action == ACTION_DASH ? actor->action_length - actor->action_ticks : 0;
    double level_ticks = dashing + (will_dash ? dash->ticks + SPARE_TICKS : 0);
    double gravity = ROUNDING * gravity_of(tuning) * TICK_S * TICK_S, top_speed = tuning->hero.max_fall_px_s * TICK_S;
    double vy = fmax(actor->vy * TICK_S, level_ticks > 0 ? 0 : -top_speed);
    double step = graph->speed_px_s * TICK_S + 1.0 / GRID_UNITS_PER_PX, half = tuning->hero.width_px / 2 + SPARE_PX;
    double apex = actor->y + vy * dashing + vy * vy / (2 * gravity) + SPARE_PX;
    return (Fall){tuning,
                  actor->x - half,
                  actor->x + half + level_ticks * step * fmax(dash->trail_factor - 1, 0),
                  vy > 0 ? apex + vy : actor->y + SPARE_PX,
                  apex,
                  vy / gravity + level_ticks + SPARE_TICKS,
                  will_dash ? gravity / 2 : gravity, /* a fall that begins afresh half way takes as long */
                  top_speed,
                  step,
                  hero->momentum,
                  on_grid(tuning->slide.decay_px_s2 * TICK_S * TICK_S)};
}

/* How far it gets before its feet are under `y` for good. */
static double reach_at(const Fall *fall, double y)
{
    if (y > fall->highest)
        return -INFINITY;
    double drop = fmax(fall->apex - y, 0);
    double gaining = fmin(drop, fall->top_speed * fall->top_speed / (2 * fall->gravity));
    double ticks = fmax(fall->apex_ticks + sqrt(2 * gaining / fall->gravity) + (drop - gaining) / fall->top_speed, 0);
    double hurried = fmin(ticks, fall->momentum);
    return fall->right + ticks * (fall->step + (fall->momentum > 0 ? NUDGE_PX + 2 * fall->unit : 0)) +
           fall->unit * hurried * (fall->momentum - (hurried - 1) / 2);
}

static bool may_save(const Fall *fall, const Item *item)
{
    const ItemType *type = item->type;
    if (type->contact == CONTACT_TOUCH && !type->carries)
        return false;
    double spare = type->rise ? 2 * CELL_PX : type->movement ? CELL_PX : 0;
    double y = type->contact == CONTACT_TOUCH ? item->box.bottom - fall->tuning->hero.height_px
                                              : item->box.top - fall->tuning->hero.step_up_px;
    return item->box.right >= fall->left && item->box.left <= reach_at(fall, y - spare);
}

/* Whether a wall that stands on a dead end keeps the hero from the rest of that floor. */
static bool is_walled_in(const Chunk *chunk, const Fall *fall, const struct Landing *end)
{
    double half = fall->tuning->hero.width_px / 2;
    Box floor = end->floor->box;
    int count = 0;
    const int *near = chunk_near(chunk, end->to_x, &count);
    for (int i = 0; i < count && item_is_solid(end->floor->type); i++) {
        const Item *wall = &chunk->items[near[i]];
        if (item_is_solid(wall->type) && !wall->type->rise && wall->box.bottom <= floor.top &&
            wall->box.top > floor.top && wall->box.left >= fmax(floor.left, fall->left + half) &&
            wall->box.left - half < end->to_x && !may_save(fall, wall))
            return true;
    }
    return false;
}

/* Whether all of this floor that the hero could come down on is a dead end. */
static bool leads_nowhere(const Graph *graph, const Fall *fall, const Item *item)
{
    double half = fall->tuning->hero.width_px / 2;
    for (const struct Landing *end = graph->dead_end.items; end < graph->dead_end.items + graph->dead_end.count; end++)
        if (end->floor == item && fmax(fall->left + half, item->box.left - half - SPARE_PX) >= end->from_x &&
            (fmin(reach_at(fall, item->box.top - fall->tuning->hero.step_up_px) - half, item->box.right + half) <
                 end->to_x ||
             is_walled_in(graph->chunk, fall, end)))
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

/* The hero cannot press anything for `idle_ticks`. */
static bool is_certain(const Graph *graph, int node, int idle_ticks)
{
    const Chunk *chunk = graph->chunk;
    const Hero *posture = graph_posture(graph, node);
    if (posture->actor.grounded && !posture->ride && posture->actor.vy == 0)
        return plunge_is_dead_end(graph, node_x(graph_node(graph, node)), node_y(graph_node(graph, node)));
    if (posture->coyote_ticks > (posture->jump_buffer ? 0 : idle_ticks) || posture->actor.grounded || posture->ride ||
        posture->shielded || (chunk->needs & ~(BIT(BUTTON_JUMP) | BIT(BUTTON_CROUCH) | BIT(BUTTON_DASH))) ||
        graph->literal)
        return false;
    Hero hero = graph_hero(graph, node);
    Fall fall = fall_of(graph, &hero);
    double width = chunk_width_px(chunk);
    if (fall.left <= 0 || reach_at(&fall, -fall.tuning->hero.step_up_px) >= width)
        return false;
    double end = fmin(reach_at(&fall, -fall.tuning->hero.pit_depth_px) + CHUNK_REACH_PX, width + CHUNK_REACH_PX);
    for (int x = (int)hero.actor.x; x < end; x += CHUNK_REACH_PX) {
        int count = 0;
        const int *near = chunk_near(chunk, fmin(x, width - 1), &count);
        for (int i = 0; i < count; i++)
            if (may_save(&fall, &chunk->items[near[i]]) && !leads_nowhere(graph, &fall, &chunk->items[near[i]]))
                return false;
    }
    for (int i = 0; i < chunk->mover_count; i++)
        if (may_save(&fall, &chunk->items[chunk->movers[i].item]))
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
