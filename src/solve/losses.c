#include "losses.h"

enum { ROOM = 1024, MOST_BYTES = SOLVE_MEMORY_BYTES / 5 };

Loss loss_of(const Graph *graph, int node, int window)
{
    Situation situation;
    graph_situation(graph, node, &situation);
    return (Loss){situation_hash(&situation), graph_node(graph, node)->key.x, graph_node(graph, node)->key.y, window};
}

void losses_reset(Table *losses)
{
    table_reset(losses, sizeof(Loss), offsetof(Loss, window), ROOM);
}

bool losses_hold(const Table *losses, Loss loss)
{
    const Loss *known = table_find(losses, &loss);
    return known && known->window <= loss.window;
}

void losses_add(Table *losses, Loss loss)
{
    bool added = false;
    int slot = table_bytes(losses) < MOST_BYTES ? table_intern(losses, &loss, &added) : TABLE_FULL;
    Loss *known = slot == TABLE_FULL ? NULL : table_record(losses, slot);
    if (known && (added || loss.window < known->window))
        known->window = loss.window;
}
