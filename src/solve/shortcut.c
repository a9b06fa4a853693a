#include "shortcut.h"

#include <math.h>

#include "scurry/movers.h"

enum {
    ROOM = 1 << 12,
    MOST_RECORDS = 1 << 16,
    NO_FLOOR = INT32_MIN,
    SLOPE_REACH_PX = 32, /* a slope changes the ground this far beyond where the hero could touch it */
    SPARE_PX = 1,
};

typedef struct Stride {
    StrideKey key;
    int32_t dx, y;
    int posture;
} Stride;

typedef struct MomentKey {
    int32_t x, dx;
    int clock, enemy_set;
} MomentKey;

/* A tick of all that moves. */
typedef struct Moment {
    MomentKey key;
    int clock, enemy_set;
    double low, high; /* a hero who keeps out from between these meets none of it */
} Moment;

void shortcuts_reset(Graph *graph)
{
    table_reset(&graph->strides, sizeof(Stride), sizeof(StrideKey), ROOM);
    table_reset(&graph->moments, sizeof(Moment), sizeof(MomentKey), ROOM);
}

Box shortcut_reach(const Graph *graph)
{
    const Tuning *tuning = &graph->content->rules.tuning;
    const Moves *moves = &graph->content->rules.moves;
    double factor = fmax(graph->chunk->needs & BIT(BUTTON_DASH) ? moves->dash.trail_factor : 1,
                         graph->chunk->needs & BIT(BUTTON_DODGE) ? moves->dodge.trail_factor : 1);
    double half = tuning->hero.width_px / 2 + SPARE_PX, jump_px_s = 2 * tuning->jump.height_px / tuning->jump.apex_s;
    return (Box){-half, -tuning->crouch.fast_fall_px_s * TICK_S - SPARE_PX,
                 half + fmax(factor, 1) * graph->speed_px_s * TICK_S,
                 tuning->hero.height_px + jump_px_s * TICK_S + SPARE_PX};
}

static bool has_moments(const Graph *graph)
{
    return graph->chunk->mover_count || graph->chunk->spawn_count;
}

/* All that the hero could touch in the next tick, or be kept from standing by. */
static Box reach_of(const Graph *graph, NodeKey key)
{
    const Hero *hero = table_record(&graph->postures, key.posture);
    double x = (double)key.x / GRID_UNITS_PER_PX, y = (double)key.y / GRID_UNITS_PER_PX, vy = hero->actor.vy * TICK_S;
    Box reach = box_moved(graph->reach, x, y);
    reach.right += hero->momentum ? graph->content->rules.tuning.slide.most_px_s * TICK_S + SPARE_PX : 0;
    reach.bottom += vy < 0 ? vy : 0;
    reach.top += vy > 0 ? 2 * vy : 0;
    return reach;
}

bool shortcut_applies(const Graph *graph, int from, Move move, StrideKey *out)
{
    const Hero *hero = graph_posture(graph, from);
    NodeKey key = graph_node(graph, from)->key;
    if (hero->ride || hero->crack_ticks || hero->hit_stop_ticks || hero->strike_buffer ||
        hero->actor.action == ACTION_STRIKE || move == MOVE_STRIKE)
        return false;
    Box reach = reach_of(graph, key);
    *out = (StrideKey){key.y,       NO_FLOOR, NO_FLOOR, hero->momentum ? key.x % (int32_t)graph->nodes.grain : 0,
                       key.posture, (int)move};
    int count = 0;
    const int *near = chunk_near(graph->chunk, (double)key.x / GRID_UNITS_PER_PX, &count);
    for (int i = 0; i < count; i++) {
        const Item *item = &graph->chunk->items[near[i]];
        const Box *box = &item->box;
        if (item->type->rise && box_overlaps(reach, (Box){box->left - SLOPE_REACH_PX, box->bottom - 2 * SLOPE_REACH_PX,
                                                          box->right + SLOPE_REACH_PX, box->top + 2 * SLOPE_REACH_PX}))
            return false;
        if (!box_overlaps(reach, *box) || item->type->collected)
            continue;
        int32_t top = (int32_t)(box->top * GRID_UNITS_PER_PX), bottom = (int32_t)(box->bottom * GRID_UNITS_PER_PX);
        bool level =
            (item->type->contact == CONTACT_SOLID || item->type->contact == CONTACT_FLOOR) && !item->type->ride;
        bool roof = item->type->contact == CONTACT_SOLID && bottom > key.y && box->top > reach.top;
        int32_t *height = roof ? &out->roof : &out->floor;
        if (!level || (top > key.y && !roof) || box->left > reach.left || box->right < reach.right ||
            *height != NO_FLOOR)
            return false;
        *height = roof ? bottom : top;
    }
    /* Momentum is braked before the end. */
    double braking = hero->momentum * graph->speed_px_s * TICK_S / 2;
    return reach.left > 0 && reach.right + braking < chunk_width_px(graph->chunk) && reach.right < graph->goal_x;
}

static bool keeps_clear(const Graph *graph, NodeKey from, const Moment *moment)
{
    Box reach = reach_of(graph, from);
    return reach.top < moment->low || reach.bottom > moment->high;
}

bool shortcut_recall(const Graph *graph, NodeKey from, StrideKey key, NodeKey *out)
{
    const Stride *stride = table_find(&graph->strides, &key);
    if (!stride)
        return false;
    *out = (NodeKey){from.x + stride->dx, stride->y, stride->posture};
    if (!has_moments(graph))
        return true;
    const Moment *moment = table_find(&graph->moments, &(MomentKey){from.x, stride->dx, from.clock, from.enemy_set});
    if (!moment || !keeps_clear(graph, from, moment))
        return false;
    out->clock = moment->clock;
    out->enemy_set = moment->enemy_set;
    return true;
}

static void take_in(Moment *moment, Box reach, Box box, double spare_px)
{
    if (box.left > reach.right || box.right < reach.left)
        return;
    moment->low = fmin(moment->low, box.bottom - spare_px);
    moment->high = fmax(moment->high, box.top + spare_px);
}

static Moment moment_of(const Graph *graph, NodeKey from, NodeKey to)
{
    const Stretch *here = &graph->scratch.stretches[STRETCH_HERE];
    Moment moment = {{from.x, to.x - from.x, from.clock, from.enemy_set}, to.clock, to.enemy_set, INFINITY, -INFINITY};
    Box reach = reach_of(graph, from), box;
    for (int i = 0; here->clock && i < graph->chunk->mover_count; i++)
        if (mover_box(graph->content, here, i, stretch_time(graph->content, here, 0), &box))
            take_in(&moment, reach, box, CELL_PX / 4.0); /* a lift holds on to a hero as it sinks */
    for (int i = 0; i < here->enemy_count; i++)
        if (here->enemies[i].actor.life)
            take_in(&moment, reach, sim_enemy_box(graph->content, &here->enemies[i]), SPARE_PX);
    return moment;
}

/* The record to fill in, or NULL. */
static void *note(Table *table, const void *key)
{
    bool added = false;
    if (table->count == MOST_RECORDS)
        table_reset(table, table->record_size, table->key_size, ROOM);
    int index = table_intern(table, key, &added);
    return added ? table_record(table, index) : NULL;
}

void shortcut_learn(Graph *graph, NodeKey from, StrideKey key, NodeKey to)
{
    if (has_moments(graph)) {
        Moment moment = moment_of(graph, from, to);
        if (!keeps_clear(graph, from, &moment))
            return;
        Moment *record = note(&graph->moments, &moment.key);
        if (record)
            *record = moment;
    }
    Stride *stride = note(&graph->strides, &key);
    if (stride)
        *stride = (Stride){key, to.x - from.x, to.y, to.posture};
}
