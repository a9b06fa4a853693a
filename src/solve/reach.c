/* Which coins and gems can be had, and where they lead. */
#include <math.h>
#include <stdlib.h>

#include "search.h"

enum { REACH_WINDOW_TICKS = 4, REACH_BUDGET_STEPS = 600000, TRAP_GROUND_TICKS = 30 };

/* Fine timing and moves in the air multiply the states, so they are tried only this many jumps' lengths before a
 * missing prize. */
#define RUN_UP_JUMPS 1.5

/* Cheap ways are tried first, since they find nearly everything. */
static const struct {
    unsigned on_ground, in_air; /* BIT(Move) */
    int stride_ticks;
} passes[] = {
    {BIT(MOVE_JUMP), 0, 6},
    {BIT(MOVE_JUMP) | BIT(MOVE_CROUCH), 0, 3},
    {BIT(MOVE_JUMP) | BIT(MOVE_CROUCH), BIT(MOVE_JUMP) | BIT(MOVE_CROUCH), 5},
    {BIT(MOVE_JUMP) | BIT(MOVE_CROUCH), BIT(MOVE_DASH), 5},
};

typedef struct Hunt {
    Search *search;
    bool *reached;
    int left;
    bool out_of_budget;
    double *prize_x; /* for each column, where the next prize lies that was missing when the sweep began */
    int *queue, queued;
    void (*touch)(struct Hunt *hunt, int node, int item); /* called where the hero touches a missing prize */
    Trap trap;
} Hunt;

/* The bits of Node.visit. */
enum { SWEPT = 1, FLOODED = 2 };

static bool is_prize(const Item *item)
{
    return item->type->collected;
}

static void collect(Hunt *hunt, int node, int item)
{
    Decision decision = search_wins(hunt->search, node, REACH_WINDOW_TICKS);
    hunt->out_of_budget |= decision == OUT_OF_BUDGET;
    hunt->reached[item] = decision == WINS;
    hunt->left -= decision == WINS;
}

/* How far the hero gets from a node, by all the moves that have been tried. Infinite if any of them wins. */
static double furthest_from(Graph *graph, int start)
{
    int *nodes = NULL, count = 0;
    double furthest = 0;
    *MEM_PUSH(nodes, count) = start;
    for (int head = 0; head < count && isfinite(furthest); head++) {
        const Node *node = graph_node(graph, nodes[head]);
        furthest = fmax(furthest, node_x(node));
        for (const int *next = node->next; next < node->next + MOVE_COUNT; next++) {
            furthest = *next == NODE_WON ? INFINITY : furthest;
            if (*next >= 0 && !(graph_node(graph, *next)->visit & FLOODED)) {
                graph_node(graph, *next)->visit |= FLOODED;
                *MEM_PUSH(nodes, count) = *next;
            }
        }
    }
    for (int i = 0; i < count; i++)
        graph_node(graph, nodes[i])->visit &= SWEPT;
    free(nodes);
    return furthest;
}

/* Landing just short of a hazard is a slip of timing, and costly to search. A real trap has ground that lasts. */
static bool is_lost_soon(Graph *graph, int node)
{
    for (int tick = 0; tick < TRAP_GROUND_TICKS && node >= 0; tick++)
        node = graph_next(graph, node, MOVE_WAIT);
    return node == NODE_LOST;
}

/* Follows a hero who has taken a prize to where it next stands. */
static void follow(Hunt *hunt, int node, int item)
{
    Graph *graph = &hunt->search->graph;
    while (node >= 0 && !graph_posture(graph, node)->actor.grounded)
        node = graph_next(graph, node, MOVE_WAIT);
    double in_view = node >= 0 ? node_x(graph_node(graph, node)) + SIGHT_AHEAD_PX : INFINITY;
    if (!hunt->left || in_view >= chunk_width_px(graph->chunk) || is_lost_soon(graph, node) ||
        search_wins(hunt->search, node, solve_fair_window(graph->content, graph->chunk)) != LOSES ||
        search_wins(hunt->search, node, REACH_WINDOW_TICKS) != LOSES)
        return;
    double end_x = furthest_from(graph, node);
    /* One who gets to the last column, however narrowly or untidily, was in no dead end. */
    if (end_x > in_view && end_x < chunk_width_px(graph->chunk) - CELL_PX) {
        hunt->trap = (Trap){&graph->chunk->items[item], end_x};
        hunt->left = 0;
    }
}

static void touch_prizes(Hunt *hunt, int node)
{
    const Graph *graph = &hunt->search->graph;
    Hero whole = graph_hero(graph, node);
    Box hero = sim_hero_box(graph->content, &whole);
    int count = 0;
    const int *near = chunk_near(graph->chunk, hero.left, &count);
    for (int i = 0; i < count; i++) {
        const Item *item = &graph->chunk->items[near[i]];
        if (!hunt->reached[near[i]] && is_prize(item) && box_overlaps(hero, item->box))
            hunt->touch(hunt, node, near[i]);
    }
}

static void locate_prizes(Hunt *hunt)
{
    const Chunk *chunk = hunt->search->graph.chunk;
    double x = INFINITY;
    for (int column = chunk->columns - 1, i = chunk->item_count - 1; column >= 0; column--) {
        for (; i >= 0 && chunk->items[i].column >= column - 2; i--) /* boxes reach over the edges of cells */
            x = is_prize(&chunk->items[i]) && !hunt->reached[i] ? chunk->items[i].box.left : x;
        hunt->prize_x[column] = x;
    }
}

/* None at all once the last missing prize is behind. */
static unsigned moves_at(const Hunt *hunt, int node, int pass)
{
    Graph *graph = &hunt->search->graph;
    Actor actor = graph_hero(graph, node).actor;
    double ahead = hunt->prize_x[(int)fmax(actor.x / CELL_PX, 0)] - actor.x;
    if (isinf(ahead))
        return 0;
    bool near = ahead < RUN_UP_JUMPS * 2 * graph->content->rules.tuning.jump.apex_s * graph->speed_px_s;
    if ((int)(actor.x * TICKS_PER_SECOND / graph->speed_px_s + 0.5) % passes[near ? pass : 0].stride_ticks)
        return BIT(MOVE_WAIT);
    unsigned moves = actor.grounded ? passes[pass].on_ground : near ? passes[pass].in_air : 0;
    if ((moves & BIT(MOVE_JUMP)) && graph_is_jump_wasted(graph, node))
        moves &= ~BIT(MOVE_JUMP);
    for (int move = MOVE_DASH; move < MOVE_COUNT; move++)
        moves |= graph->chunk->needs & BIT(move_buttons[move]) ? BIT(move) : 0;
    return BIT(MOVE_WAIT) | moves;
}

static int visit(Hunt *hunt, int node)
{
    Graph *graph = &hunt->search->graph;
    hunt->out_of_budget |= node == NODE_NO_BUDGET;
    if (node >= 0 && !graph_node(graph, node)->visit) {
        graph_node(graph, node)->visit = SWEPT;
        *MEM_PUSH(hunt->queue, hunt->queued) = node;
    }
    return node;
}

/* A sweep sets out from all along a proved route, so that it gets past whatever its own moves cannot. */
static void visit_route(Hunt *hunt)
{
    Graph *graph = &hunt->search->graph;
    int window = solve_fair_window(graph->content, graph->chunk);
    Plan plan;
    for (int node = visit(hunt, graph_root(graph));
         node >= 0 && search_plan(hunt->search, node, window, window, &plan) == WINS && plan.move != MOVE_WAIT;)
        for (int tick = -plan.wait; tick < graph->content->rules.tuning.fair.gap_ticks && node >= 0; tick++)
            node = visit(hunt, graph_next(graph, node, tick ? MOVE_WAIT : plan.move));
}

static void sweep(Hunt *hunt, int pass)
{
    Graph *graph = &hunt->search->graph;
    locate_prizes(hunt);
    visit_route(hunt);
    for (int head = 0; head < hunt->queued && hunt->left && !hunt->out_of_budget; head++) {
        touch_prizes(hunt, hunt->queue[head]);
        unsigned moves = moves_at(hunt, hunt->queue[head], pass);
        for (int move = 0; move < MOVE_COUNT; move++)
            if (moves & BIT(move))
                visit(hunt, graph_next(graph, hunt->queue[head], (Move)move));
    }
    for (int i = 0; i < hunt->queued; i++)
        graph_node(graph, hunt->queue[i])->visit = 0;
    free(hunt->queue);
    hunt->queue = NULL;
    hunt->queued = 0;
}

/* Sweeps until nothing is `left` to find. */
static void hunt_prizes(Hunt *hunt, int pass_count)
{
    Graph *graph = &hunt->search->graph;
    hunt->prize_x = mem_alloc((size_t)graph->chunk->columns, sizeof(double));
    for (int i = 0; i < graph->chunk->item_count; i++)
        hunt->left += is_prize(&graph->chunk->items[i]) && !hunt->reached[i];
    graph->step_limit = graph->steps + REACH_BUDGET_STEPS;
    for (int pass = 0; pass < pass_count && hunt->left; pass++)
        sweep(hunt, pass);
    graph->step_limit = INT64_MAX;
    free(hunt->prize_x);
}

bool solve_reach(Solver *solver, int chunk, double speed_px_s, bool *reached)
{
    graph_focus(&solver->search.graph, chunk, speed_px_s);
    Hunt hunt = {&solver->search, reached, .touch = collect};
    hunt_prizes(&hunt, COUNT_OF(passes));
    return !hunt.out_of_budget;
}

/* A player who follows coins does nothing clever, so the first pass is enough. */
/* A dead end that is out of view is a long branch, with the way on above or below it. */
static bool has_fork(const Chunk *chunk)
{
    enum { LEAST_COLUMNS = 6 };
    int columns = 0;
    for (int column = 0; column < chunk->columns; column++) {
        int ways = 0;
        for (int row = 0; row < chunk->rows; row++) {
            const ItemType *cell = chunk_cell(chunk, column, row), *above = chunk_cell(chunk, column, row + 1);
            ways += (cell->contact != CONTACT_TOUCH || cell->carries) && above != cell && !item_is_solid(above);
        }
        columns += ways > 1;
    }
    return columns >= LEAST_COLUMNS;
}

bool solve_find_trap(Solver *solver, int chunk, double speed_px_s, Trap *out)
{
    Graph *graph = &solver->search.graph;
    if (!has_fork(&graph->content->chunks[chunk]))
        return false;
    graph_focus(graph, chunk, speed_px_s);
    Hunt hunt = {&solver->search, mem_alloc((size_t)graph->chunk->item_count, sizeof(bool)), .touch = follow};
    for (int i = 0; i < graph->chunk->item_count; i++) /* from these, the whole rest of the chunk is in view */
        hunt.reached[i] = graph->chunk->items[i].box.left + SIGHT_AHEAD_PX >= chunk_width_px(graph->chunk);
    hunt_prizes(&hunt, 1);
    free(hunt.reached);
    *out = hunt.trap;
    return hunt.trap.bait;
}
