/* Which nodes of a graph win with a window, and by what. Results are kept in the nodes, so a search that stops for
 * lack of budget goes on from about where it was when it is asked again. */
#ifndef SCURRY_SOLVE_SEARCH_H
#define SCURRY_SOLVE_SEARCH_H

#include "graph.h"
#include "scurry/solve.h"

typedef enum Decision { LOSES, WINS, OUT_OF_BUDGET } Decision;

typedef struct Search {
    Graph graph;
    bool all_seeing, in_cut;
    bool plain; /* a plan's window is widened only over ticks that need no further move to put right */
    int *paths; /* a stack of the nodes that waiting passes through, one run of them for each level of the search */
    int path_count, path_capacity;
    int depth;
    bool notes_losses;
    Table losses; /* those that every other is soon found from, which outlast graph_forget() */
} Search;

/* What to do next: `move` on any of `window` ticks, the first of which is `wait` ticks away. */
typedef struct Plan {
    Move move; /* MOVE_WAIT if nothing more is needed */
    int wait, window;
    float loss_x, loss_y;
} Plan;

Search search_new(const Content *content, int room);
void search_free(Search *search);

/* Forgets all. With `all_seeing`, lifts the rule that a command responds to only what is in view. */
void search_restart(Search *search, bool all_seeing);

/* Whether it stopped only for lack of steps or of room, and so can go on. */
bool search_is_paused(const Search *search);

Decision search_wins(Search *search, int node, int window);

/* The latest window that wins, widened as far as it goes or to `widest`. It depends on the node alone, and not on
 * what was searched before. */
Decision search_plan(Search *search, int node, int window, int widest, Plan *plan);

#endif
