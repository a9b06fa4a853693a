#include "probe.h"

/* Marks are a window of plain running apart. */
static int marks_passed(const Graph *graph, int node, int window)
{
    return (int)(node_x(graph_node(graph, node)) * TICKS_PER_SECOND / graph->speed_px_s + 0.5) / window;
}

/* A dash that is cut short leaves the hero out of step with all those that were not. */
static bool is_dashing(const Graph *graph, int node)
{
    const Actor *actor = &graph_posture(graph, node)->actor;
    return actor->action == ACTION_DASH && actor->action_ticks + 1 < actor->action_length;
}

int probe_before(const Graph *graph, const int *nodes, int later, int window)
{
    int earliest = later - window, plain = -1;
    for (int i = earliest; earliest >= 0 && i < later; i++) {
        if (is_dashing(graph, nodes[i]))
            continue;
        if (i && marks_passed(graph, nodes[i], window) > marks_passed(graph, nodes[i - 1], window))
            return i;
        plain = plain < 0 ? i : plain;
    }
    return earliest < 0 ? -1 : plain < 0 ? earliest : plain;
}
