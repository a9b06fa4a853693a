/* Which coins and gems can be had. */
#include <stdlib.h>

#include "search.h"

enum { REACH_WINDOW_TICKS = 4, REACH_BUDGET_STEPS = 600000 };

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
} Hunt;

static bool is_prize(const Item *item)
{
    return item->kind == ITEM_COIN || item->kind == ITEM_GEM;
}

static void collect(Hunt *hunt, int node)
{
    const Graph *graph = &hunt->search->graph;
    Box hero = sim_hero_box(graph->content, &graph_node(graph, node)->key.hero);
    int count = 0;
    const int *near = chunk_near(graph->chunk, hero.left, &count);
    for (int i = 0; i < count; i++) {
        const Item *item = &graph->chunk->items[near[i]];
        if (hunt->reached[near[i]] || !is_prize(item) || !box_overlaps(hero, item->box))
            continue;
        Answer answer = search_wins(hunt->search, node, REACH_WINDOW_TICKS);
        hunt->out_of_budget |= answer == ANSWER_NO_BUDGET;
        hunt->reached[near[i]] = answer == ANSWER_YES;
        hunt->left -= answer == ANSWER_YES;
    }
}

static unsigned moves_at(const Graph *graph, int node, int pass)
{
    const Actor *actor = &graph_node(graph, node)->key.hero.actor;
    int tick = (int)(actor->x * TICKS_PER_SECOND / graph->speed_px_s + 0.5);
    unsigned moves = actor->grounded ? passes[pass].on_ground : passes[pass].in_air;
    for (int move = MOVE_DASH; move < MOVE_COUNT; move++)
        moves |= graph->chunk->needs & BIT(move_buttons[move]) ? BIT(move) : 0;
    return BIT(MOVE_WAIT) | (tick % passes[pass].stride_ticks ? 0 : moves);
}

static void sweep(Hunt *hunt, int pass)
{
    Graph *graph = &hunt->search->graph;
    int *queue = NULL, count = 0;
    *MEM_PUSH(queue, count) = graph_root(graph);
    for (int head = 0; head < count && hunt->left && !hunt->out_of_budget; head++) {
        collect(hunt, queue[head]);
        unsigned moves = moves_at(graph, queue[head], pass);
        for (int move = 0; move < MOVE_COUNT; move++) {
            int next = moves & BIT(move) ? graph_next(graph, queue[head], (Move)move) : NODE_LOST;
            hunt->out_of_budget |= next == NODE_NO_BUDGET;
            if (next >= 0 && !graph_node(graph, next)->visit) {
                graph_node(graph, next)->visit = true;
                *MEM_PUSH(queue, count) = next;
            }
        }
    }
    for (int i = 0; i < count; i++)
        graph_node(graph, queue[i])->visit = false;
    free(queue);
}

bool solve_reach(Solver *solver, int chunk, double speed_px_s, bool *reached)
{
    Graph *graph = &solver->search.graph;
    graph_focus(graph, chunk, speed_px_s);
    Hunt hunt = {&solver->search, reached};
    for (int i = 0; i < graph->chunk->item_count; i++)
        hunt.left += is_prize(&graph->chunk->items[i]) && !reached[i];
    graph->step_limit = graph->steps + REACH_BUDGET_STEPS;
    for (int pass = 0; pass < COUNT_OF(passes) && hunt.left; pass++)
        sweep(&hunt, pass);
    graph->step_limit = INT64_MAX;
    return !hunt.out_of_budget;
}
