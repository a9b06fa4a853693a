#include "landing.h"

#include <math.h>

int landing_of(Graph *graph, int node)
{
    for (bool falling = false; node >= 0; node = graph_next(graph, node, MOVE_WAIT)) {
        const Actor *actor = &graph_posture(graph, node)->actor;
        if (actor->grounded || graph_posture(graph, node)->ride || (falling && actor->vy > 0))
            break;
        falling = actor->vy < 0;
    }
    return node;
}

bool landing_is_in_view(const Graph *graph, const Node *from, const Node *landing)
{
    double x = node_x(landing), y = node_y(landing);
    if (y < node_y(from) - SIGHT_BELOW_PX && y > 0)
        return false;
    int count = 0;
    const int *near = chunk_near(graph->chunk, x, &count);
    double begins = x, half = graph->content->rules.tuning.hero.width_px / 2;
    for (int i = 0; i < count; i++) {
        const Box *box = &graph->chunk->items[near[i]].box;
        if (fabs(item_top(&graph->chunk->items[near[i]], x) - y) < 0.01 && box->left <= x + half &&
            box->right >= x - half)
            begins = fmin(begins, box->left);
    }
    return begins <= node_x(from) + SIGHT_AHEAD_PX;
}
