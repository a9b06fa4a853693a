/* The states that one chunk can be in at one speed, and the ticks that lead from one to another. It is filled in as
 * it is asked, by the real simulation, and equal states are one node. */
#ifndef SCURRY_SOLVE_GRAPH_H
#define SCURRY_SOLVE_GRAPH_H

#include "barrier.h"
#include "scurry/solve.h"
#include "table.h"

/* What a swiping player can do in a tick. */
typedef enum Move { MOVE_WAIT, MOVE_JUMP, MOVE_CROUCH, MOVE_DASH, MOVE_DODGE, MOVE_STRIKE, MOVE_COUNT } Move;

extern const Button move_buttons[MOVE_COUNT];

/* The command for a move. `crouch_hold` counts down a swipe's hold from one call to the next. */
Command move_command(const Tuning *tuning, const Hero *hero, int *crouch_hold, Move move);

/* A state on the trail, without what cannot change how it ends: coins, score, hearts, and where in a run it is. */
typedef struct Situation {
    Hero hero;
    int crouch_hold;
    int clock; /* 0 again once all that moves is left behind */
    int64_t enemy_count;
    Enemy enemies[CHUNK_MAX_ENEMIES]; /* zeroed once dead or left behind */
} Situation;

void situation_of(const Content *content, const SimState *state, int crouch_hold, Situation *out);
uint64_t situation_hash(const Situation *situation);

/* Edges lead to a node's index, or to one of these. */
enum { NODE_UNKNOWN = -1, NODE_WON = -2, NODE_LOST = -3, NODE_NO_BUDGET = -4 };

/* All of a hero but its place. Many nodes share one, as they do a set of enemies, which keeps a node small. */
typedef struct Posture {
    Hero hero;
    int64_t crouch_hold;
} Posture;

typedef struct NodeKey {
    int32_t x, y;
    int posture, enemy_set, clock;
} NodeKey;

typedef struct Node {
    NodeKey key;
    int next[MOVE_COUNT];
    /* For the search. Winning with a window implies winning with any smaller one. */
    float loss_x, loss_y;        /* where waiting ends, once it is known to lose */
    uint8_t wins_to, loses_from; /* 0 until known */
    uint8_t visit;
    uint8_t noted; /* the window with which it is among the search's losses; 0 for none */
} Node;

/* As far as the hero has got. */
typedef struct Headway {
    double x, y;
    int64_t step; /* at which it did */
    bool at_end;
} Headway;

typedef struct Graph {
    const Content *content;
    Sim *sim;
    const Chunk *chunk;
    double speed_px_s;
    SimState scratch;
    Table nodes, postures, enemy_sets;
    Table strides, moments;    /* see shortcut.h */
    Box reach;                 /* about the feet: what a tick from rest could touch */
    int room;                  /* nodes to make room for from the start */
    int64_t steps, step_limit; /* simulated so far, with a share for those recalled, and where to stop */
    int recalled;
    Headway furthest;
    Landings dead_end;   /* ground from which there is known to be no route; see plunge.h */
    const float *hope_x; /* NULL, or as in brink.h */
    double goal_x;       /* to get this far is to win; INFINITY but in a cut */
    bool literal;        /* every tick is simulated and every move tried, for tests to hold the shortcuts against */
} Graph;

Graph graph_new(const Content *content, int room);
void graph_free(Graph *graph);

/* Forgets everything, unless it is about this chunk and speed already. */
void graph_focus(Graph *graph, int chunk, double speed_px_s);

/* Drops every node, to make room. */
void graph_forget(Graph *graph);
bool graph_is_full(const Graph *graph);

/* The run that the graph is of: this chunk alone. */
SimState graph_start(const Graph *graph);
/* These give NODE_NO_BUDGET when the graph is full, or the system has no more to give. */
int graph_find(Graph *graph, const Situation *situation);
int graph_root(Graph *graph);
int graph_expand(Graph *graph, int node, Move move);

/* Whether a jump pressed here is forgotten before the landing, and so no better than waiting. Leaving those out spares
 * an exhaustive search most of its states. */
bool graph_is_jump_wasted(Graph *graph, int node);

static inline Node *graph_node(const Graph *graph, int node)
{
    return table_record(&graph->nodes, node);
}

static inline double node_x(const Node *node)
{
    return (double)node->key.x / GRID_UNITS_PER_PX;
}

static inline double node_y(const Node *node)
{
    return (double)node->key.y / GRID_UNITS_PER_PX;
}

/* The hero of a node, but for its place. */
static inline const Hero *graph_posture(const Graph *graph, int node)
{
    return &((const Posture *)table_record(&graph->postures, graph_node(graph, node)->key.posture))->hero;
}

/* The whole of it. */
Hero graph_hero(const Graph *graph, int node);
void graph_situation(const Graph *graph, int node, Situation *out);

static inline int graph_next(Graph *graph, int node, Move move)
{
    int next = graph_node(graph, node)->next[move];
    return next == NODE_UNKNOWN ? graph_expand(graph, node, move) : next;
}

#endif
