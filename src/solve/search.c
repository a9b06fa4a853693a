#include "search.h"

#include <stdlib.h>
#include <string.h>

#include "landing.h"
#include "losses.h"
#include "plunge.h"
#include "probe.h"

enum { MAX_DEPTH = 2000, PATH_ROOM = 1 << 14 };

/* The nodes that waiting passes through, from one that is being decided up to where the hero is lost. */
typedef struct Path {
    int base, length; /* in Search.paths */
    int open;         /* no window starts at this node or after it */
    int window;
    float loss_x, loss_y;
    bool planned; /* which window wins is wanted, and not only whether one does */
} Path;

int solve_fair_window(const Content *content, const Chunk *chunk)
{
    const struct FairTuning *fair = &content->rules.tuning.fair;
    return chunk->tier == 1 ? fair->first_window_ticks : fair->window_ticks;
}

Search search_new(const Content *content, int room)
{
    return (Search){graph_new(content, room), .paths = mem_alloc(PATH_ROOM, sizeof(int)), .path_capacity = PATH_ROOM};
}

void search_free(Search *search)
{
    graph_free(&search->graph);
    free(search->paths);
    table_free(&search->losses);
}

void search_restart(Search *search, bool all_seeing)
{
    search->all_seeing = all_seeing;
    search->in_cut = false;
    search->graph.goal_x = INFINITY;
    losses_reset(&search->losses);
    if (search->graph.nodes.count)
        graph_forget(&search->graph);
}

bool search_is_paused(const Search *search)
{
    return search->graph.steps >= search->graph.step_limit || graph_is_full(&search->graph);
}

static Node *node_at(const Search *search, const Path *path, int index)
{
    return graph_node(&search->graph, search->paths[path->base + index]);
}

static void push(Search *search, Path *path, int node)
{
    if (search->path_count == search->path_capacity) {
        int *paths = mem_alloc(2 * (size_t)search->path_capacity, sizeof(int));
        memcpy(paths, search->paths, (size_t)search->path_count * sizeof(int));
        free(search->paths);
        search->paths = paths;
        search->path_capacity *= 2;
    }
    search->paths[search->path_count++] = node;
    path->length++;
}

static bool is_known_to_lose(const Node *node, int window)
{
    return node->loses_from && node->loses_from <= window;
}

static void mark_winning(const Search *search, const Path *path, int count, int window)
{
    for (int i = 0; i < count; i++)
        if (node_at(search, path, i)->wins_to < window)
            node_at(search, path, i)->wins_to = (uint8_t)window;
}

/* A tick of waiting. In a cut it does not matter where a hero is lost, so a fall is not followed to its end. */
static int wait_at(Search *search, int node)
{
    Graph *graph = &search->graph;
    bool unknown = graph_node(graph, node)->next[MOVE_WAIT] == NODE_UNKNOWN;
    if (search->in_cut && unknown && plunge_is_certain(graph, node))
        graph_node(graph, node)->next[MOVE_WAIT] = NODE_LOST;
    return graph_next(graph, node, MOVE_WAIT);
}

/* Waits from `node`. WINS if that wins, or with `trusting` if it meets a node that is known to. */
static Decision walk(Search *search, int node, bool trusting, Path *path)
{
    path->open = -1;
    for (; node >= 0; node = wait_at(search, node)) {
        const Node *at = graph_node(&search->graph, node);
        if (trusting && at->wins_to >= path->window) {
            mark_winning(search, path, path->length, at->wins_to);
            return WINS;
        }
        if (path->open < 0) {
            bool closed = trusting && is_known_to_lose(at, path->window);
            path->loss_x = closed ? at->loss_x : (float)node_x(at);
            path->loss_y = closed ? at->loss_y : (float)node_y(at);
            path->open = closed ? path->length : -1;
        }
        if (path->open >= 0 && path->length >= path->open + path->window - 1)
            return LOSES;
        push(search, path, node);
    }
    if (node == NODE_WON)
        mark_winning(search, path, path->length, UINT8_MAX);
    path->open = path->open < 0 ? path->length : path->open;
    return node == NODE_WON ? WINS : node == NODE_LOST ? LOSES : OUT_OF_BUDGET;
}

static bool is_in_view(const Search *search, const Path *path, int index)
{
    return search->all_seeing || path->loss_x <= node_x(node_at(search, path, index)) + SIGHT_AHEAD_PX;
}

/* search_wins(), for a node whose loss is kept when the graph is forgotten. */
static Decision wins_noting(Search *search, int index, int window)
{
    Node *node = graph_node(&search->graph, index);
    if (node->noted && node->noted <= window)
        return LOSES;
    if (node->wins_to >= window)
        return WINS;
    Loss loss = loss_of(&search->graph, index, window);
    Decision decision = losses_hold(&search->losses, loss) ? LOSES : search_wins(search, index, window);
    if (decision != LOSES)
        return decision;
    losses_add(&search->losses, loss);
    node->noted = (uint8_t)window;
    return LOSES;
}

/* Whether `move`, made at this node of the path and followed by the least pause, wins. */
static Decision try_move(Search *search, const Path *path, int index, Move move)
{
    if (index < 0 || index >= path->length || !is_in_view(search, path, index))
        return LOSES;
    Graph *graph = &search->graph;
    if (plunge_is_certain(graph, search->paths[path->base + index]))
        return LOSES;
    int first = graph_next(graph, search->paths[path->base + index], move), node = first;
    /* Any other shows how far the hero gets, until that is known. */
    if ((move == MOVE_CROUCH || search->in_cut || search->notes_losses || graph->dead_end.count) && first >= 0 &&
        plunge_follows_move(graph, first))
        return LOSES;
    for (int tick = 1; tick < graph->content->rules.tuning.fair.gap_ticks && node >= 0; tick++)
        node = wait_at(search, node);
    /* No way goes far without a jump, or a move on the ground. */
    bool notes = search->notes_losses && node >= 0 &&
                 (move == MOVE_JUMP || graph_posture(graph, search->paths[path->base + index])->coyote_ticks);
    Decision decision = (notes ? wins_noting : search_wins)(search, node, path->window);
    if (decision != WINS || move != MOVE_JUMP || search->all_seeing)
        return decision;
    node = landing_of(graph, first);
    if (node == NODE_NO_BUDGET)
        return OUT_OF_BUDGET;
    return node < 0 || landing_is_in_view(graph, node_at(search, path, index), graph_node(graph, node)) ? WINS : LOSES;
}

/* Whether waiting after the move gets the hero past what the move answers. */
static bool is_enough(Search *search, const Path *path, int index, Move move)
{
    Graph *graph = &search->graph;
    if (index < 0 || index >= path->length)
        return false;
    int node = graph_next(graph, search->paths[path->base + index], move);
    while (node >= 0 && node_x(graph_node(graph, node)) < path->loss_x + CELL_PX)
        node = graph_next(graph, node, MOVE_WAIT);
    return node != NODE_LOST;
}

/* Widens a window, later ticks first, until it is `wanted` ticks long or both its ends lose. If it is `plain`,
 * it takes in no tick that would need a second move where one is enough. */
static Decision widen(Search *search, const Path *path, int wanted, bool plain, Plan *plan)
{
    plain = plain && is_enough(search, path, plan->wait + plan->window / 2, plan->move);
    for (int side = 0; side < 2; side++)
        while (plan->window < wanted) {
            int index = side ? plan->wait - 1 : plan->wait + plan->window;
            Decision decision = plain && !is_enough(search, path, index, plan->move)
                                    ? LOSES
                                    : try_move(search, path, index, plan->move);
            if (decision == OUT_OF_BUDGET)
                return decision;
            if (decision == LOSES)
                break;
            plan->wait -= side;
            plan->window++;
        }
    return plan->window >= wanted ? WINS : LOSES;
}

/* Every window holds one tick that is a multiple of its length. */
static int next_probe(const Search *search, const Path *path, int later)
{
    const Graph *graph = &search->graph;
    if (!path->planned && !graph->literal)
        return probe_before(graph, search->paths + path->base, later, path->window);
    int first_tick = (int)(node_x(node_at(search, path, 0)) * TICKS_PER_SECOND / graph->speed_px_s + 0.5);
    return later - 1 - (first_tick + later - 1 + path->window) % path->window;
}

/* Probes one tick of every window, latest first. */
static Decision find_window(Search *search, const Path *path, Plan *plan)
{
    Graph *graph = &search->graph;
    unsigned buttons = graph->chunk->needs | BIT(BUTTON_JUMP) | BIT(BUTTON_CROUCH);
    for (int probe = next_probe(search, path, path->length); probe >= 0 && is_in_view(search, path, probe);
         probe = next_probe(search, path, probe))
        for (int move = MOVE_JUMP; move < MOVE_COUNT; move++) {
            if (!(buttons & BIT(move_buttons[move])) ||
                (move == MOVE_JUMP && graph_is_jump_wasted(graph, search->paths[path->base + probe])))
                continue;
            *plan = (Plan){(Move)move, probe, 1, path->loss_x, path->loss_y};
            Decision decision = try_move(search, path, probe, (Move)move);
            if (decision == WINS)
                decision = widen(search, path, path->window, false, plan);
            if (decision != LOSES)
                return decision;
        }
    return LOSES;
}

static void mark_losing(const Search *search, const Path *path)
{
    for (int i = 0; i < path->open; i++) {
        Node *node = node_at(search, path, i);
        node->loses_from = is_known_to_lose(node, path->window) ? node->loses_from : (uint8_t)path->window;
        node->loss_x = path->loss_x;
        node->loss_y = path->loss_y;
    }
}

/* With `widest` 0, only the decision is wanted, and what is known of later nodes can settle it. */
static Decision decide(Search *search, int node, int window, int widest, Plan *plan)
{
    if (search->depth == MAX_DEPTH)
        return OUT_OF_BUDGET;
    search->depth++;
    Path path = {.base = search->path_count, .window = window, .planned = widest > 0};
    *plan = (Plan){MOVE_WAIT};
    Decision decision = walk(search, node, widest == 0, &path);
    if (decision == LOSES) {
        decision = path.length >= window ? find_window(search, &path, plan) : LOSES;
        if (decision == LOSES)
            mark_losing(search, &path);
        if (decision == WINS)
            mark_winning(search, &path, plan->wait + 1, window);
        if (decision == WINS && widen(search, &path, widest, search->plain, plan) == OUT_OF_BUDGET)
            decision = OUT_OF_BUDGET;
    }
    search->path_count = path.base;
    search->depth--;
    return decision;
}

Decision search_wins(Search *search, int node, int window)
{
    if (node < 0)
        return node == NODE_WON ? WINS : node == NODE_LOST ? LOSES : OUT_OF_BUDGET;
    if (is_known_to_lose(graph_node(&search->graph, node), window))
        return LOSES;
    Plan plan;
    return decide(search, node, window, 0, &plan);
}

Decision search_plan(Search *search, int node, int window, int widest, Plan *plan)
{
    return node == NODE_NO_BUDGET ? OUT_OF_BUDGET : decide(search, node, window, widest, plan);
}
