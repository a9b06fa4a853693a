/* Which coins and gems can be had, and where they lead. */
#include <math.h>
#include <stdlib.h>

#include "prove.h"
#include "reach.h"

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

struct Hunt {
    Search *search;
    bool *reached;
    int left;
    bool out_of_budget;
    double *prize_x; /* for each column, where the next prize lies that was missing when the sweep began */
    int *queue, queued, head;
    int pass, pass_count;
    int64_t give_up;                                      /* the count of steps at which it does */
    void (*touch)(struct Hunt *hunt, int node, int item); /* called where the hero touches a missing prize */
    Trap trap;
};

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

static void end_sweep(Hunt *hunt)
{
    for (int i = 0; i < hunt->queued; i++)
        graph_node(&hunt->search->graph, hunt->queue[i])->visit = 0;
    free(hunt->queue);
    hunt->queue = NULL;
    hunt->queued = hunt->head = 0;
    hunt->pass++;
}

/* Goes on for at most `*nodes`. One at which the steps ran out is taken again the next time. */
static void sweep(Hunt *hunt, int64_t *nodes)
{
    Graph *graph = &hunt->search->graph;
    if (!hunt->head) {
        locate_prizes(hunt);
        visit_route(hunt);
    }
    for (; hunt->head < hunt->queued && hunt->left && !hunt->out_of_budget && *nodes > 0; --*nodes) {
        touch_prizes(hunt, hunt->queue[hunt->head]);
        unsigned moves = moves_at(hunt, hunt->queue[hunt->head], hunt->pass);
        for (int move = 0; move < MOVE_COUNT; move++)
            if (moves & BIT(move))
                visit(hunt, graph_next(graph, hunt->queue[hunt->head], (Move)move));
        hunt->out_of_budget |= graph->steps >= graph->step_limit;
        hunt->head += !hunt->out_of_budget;
    }
    if (hunt->head == hunt->queued && !hunt->out_of_budget)
        end_sweep(hunt);
}

bool hunt_work(Hunt *hunt, int64_t steps)
{
    Graph *graph = &hunt->search->graph;
    int64_t limit = graph->step_limit = steps < hunt->give_up - graph->steps ? graph->steps + steps : hunt->give_up;
    hunt->out_of_budget = false;
    while (hunt->pass < hunt->pass_count && hunt->left && !hunt->out_of_budget && steps > 0)
        sweep(hunt, &steps);
    graph->step_limit = INT64_MAX;
    if (hunt->out_of_budget) /* of memory, if there were steps left */
        return hunt->left && graph->steps >= limit && limit < hunt->give_up;
    return hunt->left && hunt->pass < hunt->pass_count;
}

static Hunt *begin(Solver *solver, int chunk, double speed_px_s, Hunt kind)
{
    Graph *graph = &solver->search.graph;
    Hunt *hunt = mem_alloc(1, sizeof *hunt);
    graph_focus(graph, chunk, speed_px_s);
    *hunt = kind;
    hunt->search = &solver->search;
    hunt->prize_x = mem_alloc((size_t)graph->chunk->columns, sizeof(double));
    hunt->give_up = graph->steps + REACH_BUDGET_STEPS;
    for (int i = 0; i < graph->chunk->item_count; i++)
        hunt->left += is_prize(&graph->chunk->items[i]) && !hunt->reached[i];
    return hunt;
}

bool hunt_end(Hunt *hunt, Trap *trap)
{
    bool sure = !hunt->out_of_budget;
    *trap = hunt->trap;
    end_sweep(hunt);
    if (hunt->touch == follow)
        free(hunt->reached);
    free(hunt->prize_x);
    free(hunt);
    return sure;
}

Hunt *hunt_prizes(Solver *solver, int chunk, double speed_px_s, bool *reached)
{
    return begin(solver, chunk, speed_px_s,
                 (Hunt){.reached = reached, .pass_count = COUNT_OF(passes), .touch = collect});
}

bool solve_reach(Solver *solver, int chunk, double speed_px_s, bool *reached)
{
    Hunt *hunt = hunt_prizes(solver, chunk, speed_px_s, reached);
    hunt_work(hunt, INT64_MAX);
    return hunt_end(hunt, &(Trap){0});
}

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

/* A player who follows coins does nothing clever, so the first pass is enough. */
Hunt *hunt_traps(Solver *solver, int index, double speed_px_s)
{
    const Chunk *chunk = &solver->search.graph.content->chunks[index];
    if (!has_fork(chunk))
        return NULL;
    bool *harmless = mem_alloc((size_t)chunk->item_count, sizeof(bool));
    for (int i = 0; i < chunk->item_count; i++) /* from these, the whole rest of the chunk is in view */
        harmless[i] = chunk->items[i].box.left + SIGHT_AHEAD_PX >= chunk_width_px(chunk);
    return begin(solver, index, speed_px_s, (Hunt){.reached = harmless, .pass_count = 1, .touch = follow});
}

bool solve_find_trap(Solver *solver, int chunk, double speed_px_s, Trap *out)
{
    Hunt *hunt = hunt_traps(solver, chunk, speed_px_s);
    if (!hunt)
        return false;
    hunt_work(hunt, INT64_MAX);
    hunt_end(hunt, out);
    return out->bait;
}
