#include "greed.h"

#include "scurry/feats.h"

enum {
    CHOICE_TICKS = 60, /* in which a move is looked for */
    PAUSE_TICKS = 30,  /* between two looks */
    CROUCH_LEAD_TICKS = 24,
    STRIDE_TICKS = 3,
    MARGIN_STRIDES = 2, /* to either side, in which it must still win */
    CHOICES = CHOICE_TICKS / STRIDE_TICKS + 2 * MARGIN_STRIDES,
    MOVE_TICKS = 130, /* after which it has done all that it will */
    MAX_PRIZES = 64,
};

/* In coins. */
#define GEM_WORTH 3.0
#define FEAT_WORTH 6.0
#define LEAST_GAIN 0.9

/* What one way has gathered. */
typedef struct Haul {
    int prizes[MAX_PRIZES], count;
    double worth, close_x;
    int slide_ticks;
} Haul;

static void gather_prizes(const Graph *graph, const Hero *hero, Haul *haul)
{
    Box box = sim_hero_box(graph->content, hero);
    int count = 0;
    const int *near = chunk_near(graph->chunk, hero->actor.x, &count);
    for (int i = 0; i < count && haul->count < MAX_PRIZES; i++) {
        const Item *item = &graph->chunk->items[near[i]];
        bool fresh = item->type->collected && box_overlaps(item->box, box);
        for (int k = 0; fresh && k < haul->count; k++)
            fresh = haul->prizes[k] != near[i];
        if (!fresh)
            continue;
        haul->prizes[haul->count++] = near[i];
        haul->worth += item->type->is_coin ? 1 : GEM_WORTH;
    }
}

static void gather(const Graph *graph, int node, Move move, Haul *haul)
{
    const Content *content = graph->content;
    Hero hero = graph_hero(graph, node);
    gather_prizes(graph, &hero, haul);
    if (!content->rules.tuning.skill.most)
        return;
    double close_x = feat_close_to(content, graph->chunk, &hero, graph->speed_px_s);
    haul->slide_ticks = hero.ride == RIDE_SLIDE ? haul->slide_ticks + 1 : 0;
    bool leaps = move == MOVE_JUMP && hero.coyote_ticks &&
                 (feat_is_on_upswing(content, &hero) || feat_is_on_edge(content, graph->chunk, &hero));
    haul->worth += FEAT_WORTH * (leaps + (close_x > haul->close_x) +
                                 2 * (haul->slide_ticks == content->rules.tuning.skill.slide_ticks));
    haul->close_x = fmax(haul->close_x, close_x);
}

/* Of waiting, making the move, and waiting again, for `ticks` in all or until the hero would be lost. */
static double worth_of(Graph *graph, int node, int wait, Move move, int ticks)
{
    Haul haul;
    haul.count = haul.slide_ticks = 0;
    haul.worth = haul.close_x = 0;
    double settled = 0;
    for (int tick = 0; tick < ticks && node >= 0; tick++) {
        gather(graph, node, tick == wait ? move : MOVE_WAIT, &haul);
        settled = haul.close_x < node_x(graph_node(graph, node)) ? haul.worth : settled;
        node = graph_next(graph, node, tick == wait ? move : MOVE_WAIT);
    }
    return settled;
}

static bool wins_after(Search *search, int node, Move move)
{
    Graph *graph = &search->graph;
    const struct FairTuning *fair = &graph->content->rules.tuning.fair;

    node = graph_next(graph, node, move);
    for (int tick = 1; tick < fair->gap_ticks && node >= 0; tick++)
        node = graph_next(graph, node, MOVE_WAIT);
    return search_wins(search, node, fair->window_ticks) == WINS;
}

typedef struct Choice {
    Move move;
    int wait;
    double worth;
} Choice;

/* Ticks until the next that is a multiple of `ticks` into the chunk. Choosing on those lets plans share their nodes. */
static int until_multiple(const Graph *graph, int node, int ticks)
{
    return ticks - 1 -
           (int)(node_x(graph_node(graph, node)) * TICKS_PER_SECOND / graph->speed_px_s + ticks - 0.5) % ticks;
}

/* A crouch is worth something only downhill, or before what hangs low. */
static bool is_worth_trying(Graph *graph, int node, Move move)
{
    for (int tick = 0; move == MOVE_CROUCH && tick < CROUCH_LEAD_TICKS && node >= 0;
         tick++, node = graph_next(graph, node, MOVE_WAIT))
        if (graph_posture(graph, node)->actor.grounded && graph_posture(graph, node)->actor.vy < 0)
            return true;
    return move == MOVE_JUMP || node == NODE_LOST;
}

static void consider(Search *search, int node, Move move, Choice *best)
{
    enum { SPAN = 2 * MARGIN_STRIDES + 1 };
    Graph *graph = &search->graph;
    int first = until_multiple(graph, node, STRIDE_TICKS), nodes[CHOICES];
    double worths[CHOICES];
    for (int i = 0, tick = 0, at = node; i < CHOICES; i++) {
        for (; tick < first + i * STRIDE_TICKS && at >= 0; tick++)
            at = graph_next(graph, at, MOVE_WAIT);
        nodes[i] = at;
        bool able = at >= 0 && graph_posture(graph, at)->coyote_ticks && is_worth_trying(graph, at, move);
        worths[i] = able ? worth_of(graph, node, tick, move, CHOICE_TICKS + MOVE_TICKS) : -INFINITY;
    }
    for (int i = 0; i + SPAN <= CHOICES; i++) {
        double mean = 0;
        for (int k = i; k < i + SPAN; k++)
            mean += worths[k] / SPAN;
        bool better = mean > best->worth;
        for (int k = i; better && k < i + SPAN; k++)
            better = wins_after(search, nodes[k], move);
        if (better)
            *best = (Choice){move, first + (i + MARGIN_STRIDES) * STRIDE_TICKS, mean};
    }
}

bool greed_improve(Search *search, int node, Plan *plan)
{
    enum { MARGIN_TICKS = MARGIN_STRIDES * STRIDE_TICKS };
    Graph *graph = &search->graph;
    int middle = plan->wait + plan->window / 2, last = plan->wait + plan->window;
    Choice best = {MOVE_WAIT, 0, worth_of(graph, node, middle, plan->move, CHOICE_TICKS + MOVE_TICKS) + LEAST_GAIN};
    consider(search, node, MOVE_JUMP, &best);
    consider(search, node, MOVE_CROUCH, &best);

    /* What is best at the end of the choice may be better still a little later, so it waits while it can. */
    int pause = 1 + (until_multiple(graph, node, PAUSE_TICKS) + PAUSE_TICKS - 1) % PAUSE_TICKS;
    int due = best.move != MOVE_WAIT ? best.wait : plan->move != MOVE_WAIT ? middle : INT32_MAX;
    if (due > pause + 2 * MARGIN_TICKS) {
        *plan = (Plan){MOVE_WAIT, pause};
        return false;
    }
    if (best.move == MOVE_WAIT)
        return true;
    bool needed = best.move == plan->move && best.wait >= plan->wait && best.wait <= last;
    *plan = (Plan){best.move, best.wait - MARGIN_TICKS, 2 * MARGIN_TICKS + 1};
    return needed;
}
